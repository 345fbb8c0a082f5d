//! Where's Carmen on the bot: its modes, its commands and its records.

mod almanac;
mod best_results;
mod career;
mod catalog;
mod challenge_button;
mod contest;
mod current;
mod daily;
mod entering;
mod in_progress;
mod mystery;
mod origin;
mod own_case;
mod picker;
mod records;
mod reminder;
mod spreadsheet;
mod squad;
mod standings;
mod tutorial;
mod uploads;
mod welcome;
mod wins;

use std::sync::Arc;

pub(super) use best_results::{case_option, show_best_results};
pub(super) use catalog::Catalog;
pub(super) use daily::daily_button;
pub(super) use picker::{picker_choice, start_command};
pub(super) use records::DAILY;
pub(super) use squad::{Departure, Squad};
pub(super) use welcome::Welcome;

use super::router::{MAIN_SLOT, Router};
use crate::store::CONTEST_SLOT;

/// /help lists the commands in this order.
pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    current::install(router, catalog);
    picker::install(router, catalog);
    mystery::install(router, catalog);
    daily::install(router, catalog);
    almanac::install(router, catalog);
    squad::install(router, catalog);
    contest::install(router, catalog);
    best_results::install(router, catalog);
    uploads::install(router, catalog);
    reminder::install(router, catalog);
    career::install(router, &catalog.atlas, &[MAIN_SLOT, daily::SLOT, CONTEST_SLOT]);
    records::install(router, catalog);
}
