//! `carmen generate`: a new case file.

use clap::Args;

use super::language::LanguageOption;
use super::{Failure, print_json};
use crate::clock;
use crate::engine::dice::Seed;
use crate::engine::mystery::{self, Atlas, Commission, Difficulty, History, Mystery, TrailLength};
use crate::games_folder::GamesFolder;

/// Which mystery to make.
#[derive(Args, Default, PartialEq)]
pub(super) struct Options {
    /// Give the same mystery every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How alike a mystery's cities are, and how tight its deadline [default: normal]
    #[arg(long, value_name = "easy|normal|hard")]
    difficulty: Option<Difficulty>,
    /// Long adds one flight to a mystery's trail, and epic two. The finale ends the story
    /// [default: standard]
    #[arg(long, value_name = "standard|long|epic|finale")]
    length: Option<TrailLength>,
}

impl Options {
    pub fn generate(&self, atlas: &Atlas) -> Result<Mystery, Failure> {
        let commission = Commission {
            seed: Seed(self.seed.unwrap_or_else(clock::random)),
            difficulty: self.difficulty.unwrap_or_default(),
            length: self.length.unwrap_or_default(),
        };
        Ok(mystery::generate(atlas, commission, &History::default())?)
    }
}

pub(super) fn run(
    games: &GamesFolder,
    options: &Options,
    language: &LanguageOption,
) -> Result<(), Failure> {
    let (language, atlas) = (language.choose(games)?, games.atlas()?);
    print_json(&options.generate(&atlas)?.file_in(&atlas, language))
}
