//! The checks that need no Discord.

use std::num::NonZeroU32;

use crate::bot::open_files::{self, Fitted};
use crate::cli::language_report::review;
use crate::discord::Diagnosis;
use crate::discord::Severity::{Failed, Fine, Warning};
use crate::engine::hackers::Hackers;
use crate::engine::mousehunt::Hunter;
use crate::games_folder::GamesFolder;
use crate::store::{AtStart, Location};

pub(super) const DATABASE: &str = "Database";
pub(super) const GAMES: &str = "Games";
const OPEN_FILES: &str = "Open files";

pub(super) fn database(database: &Location) -> Diagnosis {
    match database.examine() {
        Ok(AtStart::Used) => Fine.on(DATABASE, format!("{database} is up to date, and can be written to.")),
        Ok(AtStart::Created) => Fine.on(DATABASE, format!(
            "{database} has no games yet, and will be set up at start. If you expected games there, check DATABASE_URL and the working folder."
        )),
        Ok(AtStart::Upgraded { from, to }) => Warning.on(DATABASE, format!(
            "{database} will be upgraded at start, from format {from} to {to}. An older carmen cannot use it after that, so back it up first."
        )),
        Err(error) => Failed.on(DATABASE, format!(
            "The bot would not start, because it cannot use {database}: {error}\nMend that, or set DATABASE_URL to another database."
        )),
    }
}

pub(super) fn games(games: &GamesFolder) -> Vec<Diagnosis> {
    let (cases, left_out) = games.cases();
    let own = cases.iter().filter(|found| !found.built_in).count();
    let left_out = left_out
        .iter()
        .map(|report| format!("A case will be left out until this is mended:\n{report}"));
    let data = [games.atlas().err(), games.world::<Hackers>().err(), games.world::<Hunter>().err()];
    let replaced = data
        .into_iter()
        .flatten()
        .map(|error| format!("A game will use its built-in data until this is mended:\n{error}"));
    let languages = match games.language_folders() {
        Ok(folders) => folders.iter().flat_map(|it| review(games, it).faults).collect(),
        Err(fault) => vec![fault],
    };
    let untranslated = languages.iter().map(|fault| format!("A language has a fault:\n{fault}"));
    let faults: Vec<_> =
        left_out.chain(replaced).chain(untranslated).map(|text| Failed.on(GAMES, text)).collect();
    if !faults.is_empty() {
        return faults;
    }
    let text = format!(
        "Every game's data loads, with {} cases, {own} of them from your games folder.",
        cases.len()
    );
    vec![Fine.on(GAMES, text)]
}

pub(super) fn open_files(capacity: NonZeroU32) -> Diagnosis {
    match open_files::fit(capacity) {
        Ok(Fitted { shortfall: Some(shortfall), .. }) => {
            Warning.on(OPEN_FILES, format!("Here {shortfall}."))
        }
        Ok(Fitted { limit: Some(limit), .. }) => Fine.on(
            OPEN_FILES,
            format!(
                "The bot can open {limit}, which is enough for {capacity} interactions at once."
            ),
        ),
        Ok(_) => Fine.on(OPEN_FILES, "This system sets no limit."),
        Err(cause) => Failed.on(OPEN_FILES, format!("The bot would not start: {cause}.")),
    }
}
