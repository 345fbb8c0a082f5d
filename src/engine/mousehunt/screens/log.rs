//! The mouse log: what was caught, and how to catch the rest.

use super::fields::with_score;
use crate::engine::game::GameState;
use crate::engine::mousehunt::hunter::Hunter;
use crate::engine::mousehunt::kingdom::Mouse;
use crate::engine::mousehunt::wording::figures;
use crate::engine::mousehunt::wording::names;
use crate::screen::{Screen, Text, Tone, nickname};
use crate::words::say;

pub fn show(state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let (caught, kinds) = (hunter.kinds_caught(kingdom), kingdom.mice.len());
    let screen = Screen::titled(say!(
        language,
        "mousehunt-log-title",
        name = nickname(hunter.name.as_str())
    ))
    .tone(if caught == kinds { Tone::Victory } else { Tone::Discovery })
    .say(say!(language, "mousehunt-log-progress", caught = caught, kinds = kinds));
    with_score(kingdom.mice.iter().fold(screen, |screen, mouse| entry(screen, state, mouse)), state)
}

fn entry(screen: Screen, state: GameState<'_, Hunter>, mouse: &Mouse) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let bait = match kingdom.best_bait(mouse) {
        Some(cheese) => {
            let percent = cheese.odds_of(mouse);
            say!(
                language,
                "mousehunt-log-best-bait",
                cheese = names::cheese(&cheese.name, language),
                percent = percent
            )
        }
        None => say!(language, "mousehunt-log-no-bait"),
    };
    if hunter.caught(mouse) == 0 {
        let title = say!(
            language,
            "mousehunt-log-missing-title",
            mouse = names::mouse(&mouse.name, language)
        );
        return screen.field(title, say!(language, "mousehunt-log-missing").plain(" ").then(bait));
    }
    let caught = language.grouped(hunter.caught(mouse));
    let drops = say!(language, "mousehunt-log-drops", loot = figures::loot(mouse.loot, language));
    let lines =
        [Text::new().italic(names::about(&mouse.about, language)), drops.plain(" ").then(bait)];
    screen.field(
        say!(
            language,
            "mousehunt-log-caught-title",
            mouse = names::mouse(&mouse.name, language),
            caught = caught
        ),
        Text::lines(lines.into_iter().filter(|line| !line.is_blank())),
    )
}
