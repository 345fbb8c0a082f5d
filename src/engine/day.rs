//! Calendar days, which the engine is told and never looks up.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::screen::Text;
use crate::words::{Language, say};

const SECONDS_A_DAY: i64 = 86_400;

/// A day in UTC, counted from 1970-01-01.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) struct Day(pub u32);

impl Day {
    pub fn containing(unix_seconds: i64) -> Self {
        Self(u32::try_from(unix_seconds / SECONDS_A_DAY).unwrap_or_default())
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// In digits, in the order that the language has them.
    pub fn written(self, language: Language) -> Text {
        let Ok(midnight) = time::OffsetDateTime::from_unix_timestamp(self.start()) else {
            return self.0.to_string().into();
        };
        let (year, month, day) = midnight.to_calendar_date();
        let [month, day] = [month.into(), day].map(|number: u8| format!("{number:02}"));
        say!(language, "date", year = year.to_string(), month = month, day = day)
    }

    /// The day's first moment, in Unix seconds.
    pub fn start(self) -> i64 {
        i64::from(self.0) * SECONDS_A_DAY
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match time::OffsetDateTime::from_unix_timestamp(self.start()) {
            Ok(midnight) => midnight.date().fmt(formatter),
            Err(_) => write!(formatter, "day {}", self.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_utc() {
        assert_eq!(Day::containing(1_767_225_599).to_string(), "2025-12-31");
        assert_eq!(Day::containing(1_767_225_600).to_string(), "2026-01-01");
        assert_eq!(Day::containing(1_767_225_599).next().start(), 1_767_225_600);
    }
}
