//! Hackers, NPCs, puzzles and StackOverflow.

use crate::engine::game::GameState;
use crate::engine::hackers::battle::THROWS;
use crate::engine::hackers::room::Room;
use crate::engine::hackers::state::Hackers;
use crate::engine::hackers::world::{Puzzle, PuzzleKind};
use crate::screen::{Screen, Text, Tone};
use crate::words::{Language, say};

/// How many taunts, and how many NPCs, the messages have.
const VARIANTS: u8 = 7;

/// The same for as long as the player stands here, without a roll of the dice.
fn variant(room: &Room) -> u8 {
    (room.player.ordinal() + room.number.get()) % VARIANTS
}

/// Adds the hacker in the player's cell, and the odds of beating them.
pub fn hacker(screen: Screen, GameState { game, language, .. }: GameState<'_, Hackers>) -> Screen {
    let matchup = game.matchup();
    screen
        .say(say!(
            language,
            "hackers-ran-into",
            hacker = game.room.hacker_here().unwrap_or_default()
        ))
        .quote(say!(language, "hackers-taunt", variant = variant(&game.room)))
        .say(say!(
            language,
            "hackers-fight-odds",
            percent = matchup.percent_won(),
            wins = matchup.winning_throws(),
            throws = THROWS,
            internet = matchup.internet,
            vpns = matchup.vpns,
            room = matchup.room,
        ))
}

/// The NPC in the player's cell, if there is one.
pub fn npc(GameState { game, language, .. }: GameState<'_, Hackers>) -> Option<Text> {
    let npc = || say!(language, "hackers-npc", variant = variant(&game.room));
    game.room.at_npc().then(|| offering_puzzles(npc(), language))
}

/// What StackOverflow offers, and at what cost.
pub fn overflow_terms(GameState { world, language, .. }: GameState<'_, Hackers>) -> Text {
    let terms = say!(
        language,
        "hackers-overflow-terms",
        relief = world.rules.stackoverflow.relief.get(),
        frustration = world.rules.action.frustration.get(),
    );
    offering_puzzles(terms, language)
}

/// The puzzles are not translated, which a player should know before paying for one.
fn offering_puzzles(offer: Text, language: Language) -> Text {
    match language.is_english() {
        true => offer,
        false => offer.plain(" ").then(say!(language, "hackers-puzzles-in-english")),
    }
}

pub(in crate::engine::hackers) fn puzzle(puzzle: &Puzzle, language: Language) -> Screen {
    let title = match puzzle.kind {
        PuzzleKind::Bug => say!(language, "hackers-puzzle-bug"),
        PuzzleKind::Choice => say!(language, "hackers-puzzle-choice"),
    };
    let mut screen = Screen::titled(title).tone(Tone::Discovery).say(puzzle.question.clone());
    if !puzzle.code.is_empty() {
        screen = screen.code("cpp", puzzle.code.clone());
    }
    let choices = puzzle.options().filter(|_| puzzle.kind == PuzzleKind::Choice);
    screen.say(Text::lines(
        choices
            .map(|(label, text)| Text::new().bold(format!("{label})")).plain(format!(" {text}"))),
    ))
}
