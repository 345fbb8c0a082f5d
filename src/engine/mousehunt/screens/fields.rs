//! The fields that several screens have.

use crate::engine::game::GameState;
use crate::engine::mousehunt::hunter::Hunter;
use crate::engine::mousehunt::tally::RANKED_HORNS;
use crate::engine::mousehunt::wording::{names, traps};
use crate::screen::{Screen, Style, Text, gauge};
use crate::words::say;

/// Adds the trap, and what it is armed with.
pub(super) fn with_trap(screen: Screen, state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let trap = traps::held_by(hunter, language);
    let description = match hunter.armed_with(kingdom) {
        None => say!(language, "mousehunt-trap-unarmed", trap = trap),
        Some(cheese) if hunter.stock(cheese) == 0 => {
            say!(
                language,
                "mousehunt-trap-empty",
                trap = trap,
                cheese = names::cheese(&cheese.name, language)
            )
        }
        Some(cheese) => say!(
            language,
            "mousehunt-trap-armed",
            trap = trap,
            cheese = names::cheese(&cheese.name, language)
        ),
    };
    screen.field(say!(language, "mousehunt-field-trap"), description)
}

/// Adds the day's horns and points.
pub(super) fn with_score(screen: Screen, state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, today, language, .. } = state;
    let tally = hunter.tally.on(today);
    let (horns, most, count) = (tally.horns, RANKED_HORNS, tally.points.0);
    let points = language.grouped(count);
    let score = if horns < most {
        say!(
            language,
            "mousehunt-score",
            points = points,
            count = count,
            horns = horns,
            most = most
        )
    } else {
        let midnight = String::from(say!(language, "mousehunt-midnight"));
        say!(
            language,
            "mousehunt-final-score",
            points = points,
            count = count,
            horns = horns,
            most = most,
            time = Text::new().styled(Style::Moment(today.next().start()), midnight),
        )
    };
    let bar = gauge(horns.into(), most.into());
    screen.field(say!(language, "mousehunt-score-title"), Text::lines([bar.into(), score]))
}
