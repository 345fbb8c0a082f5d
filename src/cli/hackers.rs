//! `carmen hackers`.

use std::fs::OpenOptions;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::{Failure, SeededGame, terminal};
use crate::clock::Moment;
use crate::engine::game::{Game, Standalone};
use crate::engine::hackers::{Hackers, HackersDialogue};
use crate::games_folder::GamesFolder;

const RESULTS: &str = "results.txt";

pub(super) fn play(games: &GamesFolder, options: SeededGame) -> Result<(), Failure> {
    let (world, language) = (games.world::<Hackers>()?, options.language.choose(games)?);
    let game = terminal::play_standalone::<HackersDialogue>(&world, options, language)?;
    if game.outcome().is_some() {
        let result = format!("{} {}", Moment::now().day(), game.summary(&world, language));
        append_line(Path::new(RESULTS), &result).map_err(|error| {
            format!("cannot add to {RESULTS} in this folder: {error}. The result was: {result}")
        })?;
    }
    Ok(())
}

/// Starts a new line first if an editor left the last one unfinished.
fn append_line(path: &Path, line: &str) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let gap = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{gap}{line}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_result_gets_a_line_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(RESULTS);
        append_line(&path, "first").unwrap();
        append_line(&path, "second").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "first\nsecond\n");
        fs::write(&path, "edited").unwrap();
        append_line(&path, "third").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "edited\nthird\n");
    }
}
