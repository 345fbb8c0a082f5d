//! /server season: ending one season of the leaderboards, and beginning the next.

use serde::{Deserialize, Serialize};

use super::ServerTools;
use crate::app::board::Leaderboard;
use crate::app::command::{Access, Command, server_of};
use crate::app::options::Options;
use crate::app::router::{Action, MAIN_SLOT, Router, page_address};
use crate::app::winners;
use crate::screen::{Button, Choice, Screen, Tone};
use crate::session::{Context, Placement, Reply, Result};
use crate::words::{message, say};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SeasonDecision {
    /// It names the season, so that a second click does not end the next one too.
    EndSeason(u32),
    KeepSeason,
}

pub(super) fn command(tools: &ServerTools) -> Command {
    Command::new("season", message!("command-server-season"), tools.clone(), ask)
}

pub(super) fn install(router: &mut Router, tools: &ServerTools) {
    router.add_action(MAIN_SLOT, tools.clone(), decide);
}

/// A daily board starts afresh by itself.
fn seasonal(tools: &ServerTools) -> impl Iterator<Item = &Leaderboard> {
    tools.boards.iter().filter(|board| !board.measure.daily)
}

async fn ask(tools: &ServerTools, context: &mut Context, _: &Options) -> Result<Reply> {
    let language = context.request.language;
    let season = context.store().season(server_of(&context.request)?).await?.number;
    let boards = language.all_of(seasonal(tools).map(|board| language.say(board.title.clone())));
    let end = Choice::action(&SeasonDecision::EndSeason(season));
    let screen = Screen::titled(say!(language, "season-question", season = season))
        .say(say!(language, "season-warning", boards = boards))
        .tone(Tone::Warning)
        .buttons([
            Button::new(say!(language, "season-yes", season = season.saturating_add(1)), end)
                .danger(),
            Button::new(say!(language, "season-no"), Choice::action(&SeasonDecision::KeepSeason)),
        ]);
    Ok(Reply::page(screen).private().with_controls(page_address(context.player()?)))
}

async fn decide(
    tools: &ServerTools,
    context: &mut Context,
    action: &Action<SeasonDecision>,
) -> Result<Reply> {
    let (request, language) = (&context.request, context.request.language);
    let SeasonDecision::EndSeason(season) = action.wanted else {
        return Ok(Reply::page(Screen::saying(say!(language, "season-kept"))).private());
    };
    Access::Managers.check(request)?;
    let server = server_of(request)?;
    let boards = seasonal(tools).map(|board| board.on(request.at.day())).collect();
    if !context.store().end_season(server, season, boards, request.at).await? {
        return Err(message!("season-ended-already", season = season).into());
    }
    let language = request.public_language();
    let past = context.store().season_winners(server, 1).await?;
    let screen = Screen::titled(say!(language, "season-begun", season = season.saturating_add(1)))
        .tone(Tone::Victory)
        .say(say!(language, "season-begun-text"))
        .say(winners::of_season(&past, &tools.boards, language));
    Ok(Reply::page(screen).in_language(language).placed(Placement::Announce))
}
