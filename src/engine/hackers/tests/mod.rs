//! Helpers that the tests share.

mod conversation;
mod data_files;
mod encounters;
mod fights;
mod random_play;
mod saves;
mod scenes;
mod shopping;
mod simulation;
mod translation;
mod trips;

use super::grid::{Cell, Route};
use super::room::{Lair, RoomNumber};
use super::state::{Asker, Pending};
use super::stock::{Item, Stock};
use super::*;
use crate::data::{BuiltIn, Edited};
use crate::engine::dice::Dice;
use crate::engine::test_game::{self, TODAY};

/// Rules under which nothing happens by chance, the dice of a fight aside.
const CALM: &str = "step.mishap_chance = 0\nmisfortune.chance = 0\n\
                    fight.wear_chance = 0\nfight.virus_chance = 0\n";

fn built_in() -> World {
    World::load(&BuiltIn(Hackers::NAME)).unwrap()
}

/// The built-in data, with these files in place of theirs.
fn load_with(files: &[(&str, &str)]) -> Result<World, DataError> {
    World::load(&Edited(BuiltIn(Hackers::NAME), files))
}

fn ruled(rules: &str) -> World {
    load_with(&[("rules.toml", rules)]).unwrap()
}

fn cell(row: u8, column: u8) -> Cell {
    (row, column).try_into().unwrap()
}

fn walk(keys: &str) -> Move {
    Move::Walk(Route::parse(keys).unwrap())
}

type TestGame<'a> = test_game::TestGame<'a, Hackers>;

impl<'a> TestGame<'a> {
    /// A named player in the first shop.
    fn dealt(world: &'a World, seed: u64) -> Self {
        let game = Hackers::begin(world, Seed(seed), Some("Ada"));
        let mut run = Self::of(game, world);
        run.play(Move::KeepName);
        run
    }

    /// The same, in a room with an NPC at (2, 0) and one hacker, at (4, 8).
    fn new(world: &'a World) -> Self {
        let mut run = Self::dealt(world, 1);
        run.game.deal = [1, 2, 2, 2, 1];
        run.game.room.npcs = vec![cell(2, 0)];
        run.game.room.lairs = vec![Lair { cell: cell(4, 8), hacker: None }];
        run
    }

    fn seeded(&self, seed: u64) -> Self {
        let mut run = self.clone();
        run.game.dice = Dice::new(Seed(seed));
        run
    }

    fn holding(mut self, item: Item, count: u8) -> Self {
        self.game.stock.set(item, count);
        self
    }

    fn at_npc(mut self) -> Self {
        self.game.room.player = cell(2, 0);
        self
    }

    fn in_room(mut self, number: u8) -> Self {
        self.game.room.number = number.try_into().unwrap();
        self
    }

    fn facing_hacker(mut self) -> Self {
        self.game.room.player = cell(4, 8);
        self.game.room.lairs[0].hacker = Some("script_kiddo".to_owned());
        self.game.pending = Some(Pending::Fight);
        self
    }

    /// Also checks that the refusal was free.
    fn refusal(&mut self, game_move: Move) -> Refusal {
        let before = self.game.clone();
        let refusal = self.driver.play(self.world, game_move, TODAY, self.language).err().unwrap();
        assert_eq!(self.game, before);
        refusal
    }

    fn answer(&mut self, rightly: bool) -> &Hackers {
        let (_, puzzle) = self.game.open_puzzle(self.world).unwrap();
        let mut labels = puzzle.options().map(|(label, _)| label);
        let label = labels.find(|label| puzzle.is_solved_by(label) == rightly).unwrap();
        self.play(Move::Answer(label))
    }

    fn parts(&self) -> usize {
        self.game.stock.parts().len()
    }

    /// The move made from here under many seeds.
    fn trials(&self, game_move: &Move) -> Vec<Self> {
        let trial = |seed| {
            let mut run = self.seeded(seed);
            run.play(game_move.clone());
            run
        };
        (0..3000).map(trial).collect()
    }
}

/// Checks a share of the trials, to within three standard errors.
#[track_caller]
fn assert_share(trials: &[TestGame<'_>], percent: f64, happened: impl Fn(&TestGame<'_>) -> bool) {
    let (count, expected) = (trials.len() as f64, percent / 100.0);
    let seen = trials.iter().filter(|run| happened(run)).count() as f64 / count;
    let margin = 3.0 * (expected * (1.0 - expected) / count).sqrt();
    assert!((seen - expected).abs() <= margin, "expected {expected:.3}, saw {seen:.3}");
}
