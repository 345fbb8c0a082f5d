//! The leaderboards that wins reach, and their part of a profile.

use std::sync::Arc;

use super::career::{self, Career, Rank, Streak};
use super::catalog::Catalog;
use crate::app::board::Leaderboard;
use crate::app::router::Router;
use crate::engine::day::Day;
use crate::engine::game::{Measure, Score};
use crate::engine::mystery::Difficulty;
use crate::screen::{Screen, Text};
use crate::session::{Context, Handler, Result};
use crate::store::GameResult;
use crate::words::{Language, message, say};

/// The kinds of result that a case leaves. These and the boards' names are stored.
pub(super) const BUILT_IN: &str = "built-in";
pub(crate) const DAILY: &str = "daily";

pub(super) fn mystery_kind(difficulty: Difficulty) -> String {
    format!("mystery-{difficulty}")
}

pub(super) const DAILY_BOARD: Leaderboard = Leaderboard {
    name: "daily",
    title: message!("board-daily"),
    measure: Measure {
        rule: message!("board-daily-rule"),
        figure: |Score(score)| message!("board-daily-figure", score = score),
        fewer_is_better: true,
        daily: true,
    },
};

pub(super) const ALL_TIME_BOARD: Leaderboard = Leaderboard {
    name: "all-time",
    title: message!("board-all-time"),
    measure: Measure {
        rule: message!("board-all-time-rule"),
        figure: |Score(points)| message!("count-points", count = points),
        fewer_is_better: false,
        daily: false,
    },
};

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    router.leaderboards.extend([DAILY_BOARD, ALL_TIME_BOARD]);
    router.profile_parts.push(Handler::new(Arc::clone(catalog), profile_part));
}

pub(super) fn daily_wins(results: &[GameResult]) -> impl Iterator<Item = Day> {
    let dailies = results.iter().filter(|result| result.kind == DAILY && result.won);
    dailies.filter_map(|result| result.subject.parse().ok().map(Day))
}

async fn profile_part(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    results: &[GameResult],
) -> Result<Screen> {
    let (language, career) = (context.request.language, Career(results));
    let (points, rank) = (career.points(), Rank::at(career.points()));
    let prospects = career::prospects(points, career.is_complete(), language);
    let Streak { current, best } = Streak::of(daily_wins(results), context.request.at.day());
    let streak = say!(language, "profile-streak", current = current, best = best);
    Ok(Screen::saying(prospects)
        .figure(say!(language, "profile-rank-name"), language.say(rank.title))
        .figure(say!(language, "profile-points-name"), points.to_string())
        .figure(say!(language, "profile-streak-name"), streak)
        .field(say!(language, "profile-passport-name"), career.collection(&catalog.atlas, language))
        .field(say!(language, "profile-scores-name"), best_scores(catalog, results, language)))
}

fn best_scores(catalog: &Catalog, results: &[GameResult], language: Language) -> Text {
    let written = results.iter().filter(|result| result.kind == BUILT_IN).map(|result| {
        let title = catalog.title_in(language, &result.summary);
        say!(language, "profile-written-case", title = title, moves = result.score)
    });
    let tally = |kind: &str| {
        let scores = results
            .iter()
            .filter(|result| result.kind == kind && result.won)
            .map(|result| result.score);
        Some((scores.clone().count(), scores.min()?))
    };
    let mysteries = Difficulty::ALL.into_iter().filter_map(|level| {
        let (won, score) = tally(&mystery_kind(level))?;
        Some(say!(
            language,
            "profile-mysteries",
            difficulty = level.name(),
            won = won,
            score = score
        ))
    });
    let dailies = tally(DAILY)
        .map(|(won, score)| say!(language, "profile-dailies", won = won, score = score));
    let lines = Text::lines(written.chain(mysteries).chain(dailies));
    if lines.is_blank() { say!(language, "profile-no-wins") } else { lines }
}
