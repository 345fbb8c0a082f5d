use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::png;
use crate::engine::case::progress::Progress;
use crate::engine::case::route::Routes;
use crate::engine::case::{Case, Investigation, Move, Target, View, chart};
use crate::engine::dice::Seed;
use crate::engine::mystery::{self, Commission, Difficulty, History};
use crate::engine::test_game::TestGame;
use crate::games_folder::GamesFolder;
use crate::picture;

/// Where the player stops, following every lead.
const STOPS: [&str; 4] = ["Sèvres", "Gaithersburg", "Hammerfest", "Istanbul"];

#[test]
#[ignore = "rewrites docs/map.png"]
fn redraw_the_manuals_map() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let file = fs::read_to_string(root.join("games/cases/runaway-kilogram.json")).unwrap();
    let case = Case::restore(file).unwrap();
    let (mut progress, mut travelled) = (Progress::new(&case), Vec::new());
    for name in STOPS {
        let stop = case.location_ids().find(|&id| case[id].name.as_str() == name).unwrap();
        let way = Routes::from(&case, &progress, progress.at()).to(stop).unwrap();
        travelled.extend(way.windows(2).map(|hop| (hop[0], hop[1])));
        progress.arrive(stop);
        case[stop].leads.iter().for_each(|&lead| drop(progress.read(&case, lead)));
    }
    let map = png(&chart::known(&case, &progress, &travelled, &[])).unwrap();
    fs::write(root.join("docs/map.png"), map).unwrap();
}

#[test]
#[ignore = "rewrites docs/chase.png"]
fn redraw_the_map_of_the_readmes_transcript() {
    let atlas = Arc::new(GamesFolder::default().atlas().unwrap());
    let commission =
        Commission { seed: Seed(9), difficulty: Difficulty::Easy, length: Default::default() };
    let mystery = mystery::generate(&atlas, commission, &History::default()).unwrap();
    let case = mystery.into_case(atlas).unwrap();
    let mut game = TestGame::of(Investigation::new(&case), &case);
    game.play(Move::Talk(Target::Named("Radio Host".into())));
    let map = picture::png(&game.screen(&View::Map).drawing.unwrap(), game.language).unwrap();
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/chase.png"), map).unwrap();
}
