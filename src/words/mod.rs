//! What the games say to players, in each language.
//!
//! The sentences are in the Fluent files under `games/locales/`. Code names one with [`message!`],
//! and a [`Language`] turns it into styled text. A test checks every name and argument in the
//! source against the English files, so both must be written as literals.

mod bundle;
mod files;
mod grammar;
mod language;
mod languages;
mod markup;
mod message;
mod per_language;
mod phrases;
#[cfg(test)]
pub(crate) mod pseudo;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use files::{LOCALES, LanguageFile, despite_faults};
pub(crate) use language::Language;
pub(crate) use languages::Languages;
pub(crate) use message::{Keyword, Message, message, say};
pub(crate) use per_language::PerLanguage;
pub(crate) use phrases::Table;
pub(crate) use review::Review;
