//! Where's Carmen: the case format, the rules, the solver and the wording.

pub(crate) mod chart;
pub(crate) mod check;
mod dialogue;
mod ending;
pub(crate) mod file;
mod game;
mod hint;
mod investigation;
pub(crate) mod limits;
mod load;
mod lookup;
pub(crate) mod model;
mod moves;
pub(crate) mod name;
pub(crate) mod progress;
mod report;
pub(crate) mod route;
pub(crate) mod solver;
mod suspects;
mod translator;
pub(crate) mod typed;
pub(crate) mod wording;
mod world;

#[cfg(test)]
pub(crate) mod sample;
#[cfg(test)]
mod tests;

pub(crate) use check::check;
pub(crate) use dialogue::CaseDialogue;
pub(crate) use ending::Par;
pub(crate) use investigation::Investigation;
pub(crate) use load::load;
pub(crate) use moves::{Event, Move, Refusal, Target, View};
pub(crate) use report::Report;
pub(crate) use suspects::suspect_view;
pub(crate) use translator::Translator;
pub(crate) use wording::address_lines;
pub(crate) use world::Case;
