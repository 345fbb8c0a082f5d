//! The kernel: it finds a game, locks it, makes one move in it, stores that, and only then answers.
//!
//! It names no game and holds no sentence. A [`Mode`] tells it about one way to play one game.
//! [`LockedSession::play`] is a move from top to bottom.

mod address;
mod cache;
mod context;
mod error;
mod handler;
mod languages;
mod locked;
mod mode;
mod play;
mod reply;
mod request;
mod save;
mod sessions;
#[cfg(test)]
mod tests;
mod transaction;

pub(crate) use address::{Address, Playthrough, Press};
pub(crate) use context::Context;
pub(crate) use error::{RequestError, Result};
pub(crate) use handler::{AsyncHandler, Handler};
pub(crate) use languages::{LanguageSource, Locale};
pub(crate) use locked::LockedSession;
pub(crate) use mode::{Attempt, Change, Mode, Ruling, Session, World, WorldError};
pub(crate) use reply::{Placement, Reply};
pub(crate) use request::{Actor, Player, Request, Visibility};
pub(crate) use sessions::Sessions;
pub(crate) use transaction::Transaction;
