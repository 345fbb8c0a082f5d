//! The hour at which something is sent each day.

use super::command::{CommandOption, OptionKind};
use super::options::Options;
use crate::clock::Moment;
use crate::engine::day::Day;
use crate::screen::{Style, Text};
use crate::session::{Request, Result};
use crate::words::{Message, message, say};

const LAST: u32 = 23;
const MILLISECONDS: i64 = 3_600_000;

/// An hour of the day in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hour(u32);

impl Hour {
    pub fn option(description: Message) -> CommandOption {
        CommandOption::new("hour", description, OptionKind::Number(0..=LAST))
    }

    /// # Errors
    /// If a day has no such hour.
    pub fn given(options: &Options) -> Result<Option<Self>> {
        let hour = options.number("hour").map(|number| {
            let hour = u32::try_from(number).ok().filter(|&hour| hour <= LAST);
            hour.map(Self).ok_or_else(|| message!("refusal-no-such-hour").into())
        });
        hour.transpose()
    }

    pub fn of(moment: Moment) -> Self {
        Self((moment.0 / MILLISECONDS).rem_euclid(24) as u32)
    }

    pub fn on(self, day: Day) -> Moment {
        Moment(day.start() * 1000 + i64::from(self.0) * MILLISECONDS)
    }

    pub fn next_after(self, now: Moment) -> Moment {
        Some(self.on(now.day())).filter(|&today| today > now).unwrap_or(self.on(now.day().next()))
    }

    /// "09:00 UTC".
    pub fn label(self, request: &Request) -> Text {
        say!(request.language, "hour-utc", hour = format!("{:02}", self.0))
    }
}

/// A moment on the hour, in the reader's own time where the front end can.
pub(super) fn local_time(moment: Moment, request: &Request) -> Text {
    let fallback =
        format!("{} {}", moment.day().written(request.language), Hour::of(moment).label(request));
    Text::new().styled(Style::Moment(moment.unix_seconds()), fallback)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_time_is_today_until_the_hour_strikes() {
        let (nine, today) = (Hour(9), Day(20_000));
        assert_eq!(Hour::of(nine.on(today).plus_minutes(59)), nine);
        assert_eq!(nine.next_after(nine.on(today).plus_minutes(-1)), nine.on(today));
        assert_eq!(nine.next_after(nine.on(today)), nine.on(today.next()));
    }
}
