//! A squad's win, in the profile of each member.

use std::sync::Arc;

use super::meta::SquadMeta;
use crate::app::carmen::catalog::Catalog;
use crate::app::carmen::origin::Origin;
use crate::app::carmen::records::mystery_kind;
use crate::engine::case::Investigation;
use crate::engine::case::wording::Presenter;
use crate::engine::game::{Game, GameState, Outcome};
use crate::engine::mystery::Difficulty;
use crate::screen::{Screen, Text};
use crate::session::{Context, Playthrough, Result};
use crate::store::{Effect, GameResult};
use crate::words::{Language, say};

/// The kind of result that a squad's win leaves. This is stored.
const KIND: &str = "squad";
const WINS_SHOWN: usize = 3;

/// It is worth no points, since anyone can join a squad at its last move.
pub(super) fn record(
    state: GameState<'_, Investigation>,
    meta: &SquadMeta,
    playthrough: Playthrough,
) -> Vec<Effect> {
    if state.game.outcome() != Some(Outcome::Won) {
        return Vec::new();
    }
    // A profile is shown in any server, and the title of a server's own case is not.
    let is_upload = matches!(meta.origin, Origin::Upload(_));
    let result = GameResult {
        kind: KIND.into(),
        subject: match meta.origin {
            Origin::Mystery(difficulty) => {
                format!("{}/{}", mystery_kind(difficulty), playthrough.0)
            }
            _ => playthrough.0.to_string(),
        },
        won: true,
        score: state.game.moves(),
        points: 0,
        summary: if is_upload { String::new() } else { Presenter::new(state).title() },
    };
    meta.roster.members().iter().map(|it| Effect::Result(it.player, result.clone())).collect()
}

pub(super) async fn profile_part(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    results: &[GameResult],
) -> Result<Screen> {
    let language = context.request.language;
    let wins: Vec<_> = results.iter().filter(|result| result.kind == KIND).collect();
    let latest = wins.iter().rev().take(WINS_SHOWN).map(|win| {
        say!(
            language,
            "squad-profile-win",
            title = title(catalog, win, language),
            moves = win.score
        )
    });
    let heading = say!(language, "squad-profile-name", count = wins.len());
    Ok(Screen::default().field(heading, Text::lines(latest)))
}

/// A mystery's title can be told only from its case, which is gone, so other languages give its kind.
fn title(catalog: &Catalog, win: &GameResult, language: Language) -> Text {
    let level = Difficulty::ALL.into_iter().find(|&it| win.subject.starts_with(&mystery_kind(it)));
    match level.filter(|_| !language.is_english()) {
        Some(level) => say!(language, "picker-mystery", difficulty = level.name()),
        None if win.summary.is_empty() => say!(language, "squad-profile-upload"),
        None => catalog.title_in(language, &win.summary).to_owned().into(),
    }
}
