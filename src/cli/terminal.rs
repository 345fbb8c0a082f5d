//! The loop that plays any game in a terminal or from a pipe.

use super::console::Console;
use super::save_file::SaveFile;
use super::{Failure, SeededGame, note};
use crate::clock::{self, Moment};
use crate::engine::dialogue::Dialogue;
use crate::engine::dice::Seed;
use crate::engine::driver::Driver;
use crate::engine::game::{Game, Standalone};
use crate::screen::{Style, Text};
use crate::words::Language;

/// Plays a game that has one world, resuming it if `options` name a save.
pub(super) fn play_standalone<D: Dialogue<Game: Standalone> + Default>(
    world: &<D::Game as Game>::World,
    options: SeededGame,
    language: Language,
) -> Result<D::Game, Failure> {
    let save = options.save.map(|path| SaveFile::new(path, D::Game::NAME));
    let resumed = save.as_ref().map(SaveFile::read::<D::Game>).transpose()?.flatten();
    let driver = match (resumed, &save) {
        (Some(saved), Some(save)) if saved.game.outcome().is_none() => save.resume(saved, world)?,
        (finished, _) => {
            let seed = Seed(options.seed.unwrap_or_else(clock::random));
            let mut game = D::Game::begin(world, seed, None);
            if let Some(finished) = finished {
                game.inherit(&finished.game);
            }
            Driver::new(game)
        }
    };
    play(D::default(), driver, world, save.as_ref(), language)
}

/// Plays until the game ends, the player leaves or the input runs out, and returns the game.
pub(super) fn play<D: Dialogue>(
    mut dialogue: D,
    mut driver: Driver<D::Game>,
    world: &<D::Game as Game>::World,
    save: Option<&SaveFile>,
    language: Language,
) -> Result<D::Game, Failure> {
    let keep = |driver: &Driver<D::Game>| save.map_or(Ok(()), |save| save.write(driver));
    let today = || Moment::now().day();
    let mut console = Console::open(language)?;
    keep(&driver)?;
    console.show(&dialogue.open(driver.state(world, today(), language)));
    while driver.game.outcome().is_none() {
        let state = driver.state(world, today(), language);
        let Some(line) = console.ask(&dialogue.prompt(state), || dialogue.completions(state))?
        else {
            break;
        };
        let reply = driver.type_line(&mut dialogue, &line, world, today(), language);
        if reply.has_moved {
            keep(&driver)?;
        }
        console.show(&reply.screen);
        if reply.is_leaving {
            break;
        }
    }
    Ok(driver.game)
}

/// A remark on standard error, where there are no styles, so what can be typed is in backticks.
pub(super) fn remark(text: Text) {
    let spans = text.spans().iter().map(|span| match span.style {
        Style::Code => format!("`{}`", span.content),
        _ => span.content.to_string(),
    });
    note(&spans.collect::<String>());
}
