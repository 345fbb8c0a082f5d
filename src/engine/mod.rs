//! The games' rules, and the screens that show them.
//!
//! Nothing here touches the network, a file, the clock or a global source of randomness.

pub(crate) mod case;
pub(crate) mod day;
pub(crate) mod dialogue;
pub(crate) mod dice;
pub(crate) mod driver;
pub(crate) mod game;
pub(crate) mod hackers;
pub(crate) mod mousehunt;
pub(crate) mod mystery;
#[cfg(test)]
pub(crate) mod test_game;
mod within;
