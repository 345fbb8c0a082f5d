//! Standings as a CSV file that a spreadsheet opens as it was meant.

use super::standings::{Standings, seconds_taken};
use crate::clock::Moment;
use crate::screen::bare_nickname;
use crate::session::{RequestError, Result};
use crate::store::{Entrant, EntrantOutcome};
use crate::words::{Language, Message, message};

/// Without it Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A spreadsheet reads these in the language that it is set to, whichever the file is in.
const TRUTH_VALUES: [&str; 7] =
    ["true", "false", "verdadero", "verdadeiro", "falso", "vrai", "faux"];

const HEADINGS: [Message; 11] = [
    message!("sheet-place"),
    message!("sheet-player"),
    message!("sheet-user"),
    message!("sheet-outcome"),
    message!("sheet-score"),
    message!("sheet-moves"),
    message!("sheet-hints"),
    message!("sheet-wrong-answers"),
    message!("sheet-started"),
    message!("sheet-finished"),
    message!("sheet-seconds"),
];

/// A row a player. `is_open` says that those who have not finished still can.
pub(super) fn csv(standings: &Standings, is_open: bool, language: Language) -> Result<String> {
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let headings = HEADINGS.map(|heading| String::from(language.say(heading)));
    let rows = standings.placed().map(|(place, entrant)| row(place, entrant, is_open, language));
    for cells in [headings].into_iter().chain(rows) {
        file.write_record(cells).map_err(RequestError::internal)?;
    }
    let bytes = file.into_inner().map_err(RequestError::internal)?;
    String::from_utf8(bytes).map_err(RequestError::internal)
}

fn row(place: Option<usize>, entrant: &Entrant, is_open: bool, language: Language) -> [String; 11] {
    let figures = entrant.figures;
    let outcome = match figures.outcome {
        Some(EntrantOutcome::Won) => message!("sheet-solved"),
        Some(EntrantOutcome::Lost) => message!("sheet-lost"),
        Some(EntrantOutcome::GaveUp) => message!("sheet-gave-up"),
        None if is_open => message!("sheet-playing"),
        None => message!("sheet-unfinished"),
    };
    [
        cell(place),
        as_text(&bare_nickname(&entrant.name)),
        // A spreadsheet would round the bare id to 15 digits. This form can be pasted into Discord.
        format!("<@{}>", entrant.player.0),
        language.say(outcome).into(),
        cell(place.map(|_| figures.score)),
        figures.moves.to_string(),
        figures.hints.to_string(),
        figures.wrong_answers.to_string(),
        cell(entrant.begun_at.map(date_and_time)),
        cell(entrant.finished_at.map(date_and_time)),
        cell(seconds_taken(entrant)),
    ]
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// In UTC, in the one form that spreadsheets read the same way in every country.
fn date_and_time(moment: Moment) -> String {
    let seconds = moment.0 / 1000 - moment.day().start();
    format!("{} {:02}:{:02}:{:02}", moment.day(), seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Puts an apostrophe before what would be taken for a formula, a number, a date or a truth value.
fn as_text(name: &str) -> String {
    let is_number = !name.starts_with(char::is_alphabetic) && name.contains(char::is_numeric);
    let is_truth = TRUTH_VALUES.iter().any(|word| name.eq_ignore_ascii_case(word));
    // Where the list separator is a semicolon, Excel starts a new cell after each.
    let parts = name.split(';').enumerate().map(|(index, part)| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        let is_misread = is_formula || index == 0 && (is_number || is_truth);
        format!("{}{part}", if is_misread { "'" } else { "" })
    });
    parts.collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for (name, cell) in [
            ("Zoë 2", "Zoë 2"),
            ("_ana_", "_ana_"),
            ("=1+1", "'=1+1"),
            ("+a", "'+a"),
            ("-a", "'-a"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("＝A1", "'＝A1"),
            ("007", "'007"),
            ("1/2", "'1/2"),
            ("True", "'True"),
            ("Faux", "'Faux"),
            ("a;b; =A1;\"=A2", "a;b;' =A1;'\"=A2"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }

    #[test]
    fn a_moment_is_a_date_and_a_time_in_utc() {
        assert_eq!(date_and_time(Moment(1_767_225_599_999)), "2025-12-31 23:59:59");
    }
}
