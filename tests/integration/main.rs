//! Every integration test, in one binary so that it is linked once.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod anywhere;
mod arcade;
mod cases;
mod command_line;
mod daily;
mod discord_faults;
mod guards;
mod home;
mod hosting;
mod languages;
mod layers;
mod limits;
mod mechanics;
mod moderation;
mod morning;
mod mysteries;
mod overload;
mod postgres;
mod privacy;
mod races;
mod squads;
mod stand_in;
mod stand_in_checks;
mod store_faults;
mod support;
mod terminal_languages;
mod upgrades;
mod uploads;
mod writing;
