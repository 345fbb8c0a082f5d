//! Chooses the messages that Discord and the terminal share. Their words are in
//! `games/locales/*/mousehunt*.ftl`.

pub(super) mod figures;
pub(super) mod names;
pub(super) mod refusals;
pub(super) mod story;
pub(super) mod traps;
