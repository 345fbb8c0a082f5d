//! /leaderboard.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Leaderboard, place_marks};
use super::carmen::{Catalog, case_option, show_best_results};
use super::command::{Access, Command, CommandOption, HelpSection, OptionKind, server_of};
use super::options::Options;
use super::router::{Action, MAIN_SLOT, Router, page_address};
use super::winners;
use crate::screen::{Choice, Screen, Text, Tone, nickname};
use crate::session::{Context, Reply, Result};
use crate::store::{Effect, Season};
use crate::words::{message, say};

const PLACES_ALONE: u32 = 10;
const PLACES_IN_OVERVIEW: u32 = 5;
/// What the option calls the page of past seasons, which is no board.
const SEASONS: &str = "seasons";
const SEASONS_SHOWN: u32 = 100;

type Boards = Arc<[Leaderboard]>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LeaderboardPage {
    Leaderboard(Option<String>),
}

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    let boards: Boards = router.leaderboards.as_slice().into();
    let choices = boards.iter().map(|board| (board.name.to_owned(), board.title.clone()));
    let choices = choices.chain([(SEASONS.to_owned(), message!("seasons-choice"))]);
    let game = OptionKind::Choice(choices.collect());
    let state = (Arc::clone(&boards), Arc::clone(catalog));
    router.commands.push(
        Command::new("leaderboard", message!("command-leaderboard"), state, command)
            .access(Access::InServers)
            .option(CommandOption::new("game", message!("command-leaderboard-game"), game))
            .option(case_option(catalog))
            .help(HelpSection::AboutYou, message!("help-leaderboard")),
    );
    router.add_action(MAIN_SLOT, boards, turn_page);
}

async fn command(
    (boards, catalog): &(Boards, Arc<Catalog>),
    context: &mut Context,
    options: &Options,
) -> Result<Reply> {
    match options.text("case") {
        Some(case) => show_best_results(catalog, context, case).await,
        None => show(boards, context, options.text("game")).await,
    }
}

async fn turn_page(
    boards: &Boards,
    context: &mut Context,
    turn: &Action<LeaderboardPage>,
) -> Result<Reply> {
    let LeaderboardPage::Leaderboard(name) = &turn.wanted;
    show(boards, context, name.as_deref()).await
}

/// The board of this name, or the top of every board.
async fn show(boards: &[Leaderboard], context: &mut Context, name: Option<&str>) -> Result<Reply> {
    let language = context.request.public_language();
    if name == Some(SEASONS) {
        return past_seasons(boards, context).await;
    }
    let named = boards.iter().find(|board| Some(board.name) == name);
    let (shown, places) = match named {
        Some(board) => (std::slice::from_ref(board), PLACES_ALONE),
        None => (boards, PLACES_IN_OVERVIEW),
    };
    let mut screen = Screen::titled(say!(language, "leaderboard-title")).tone(Tone::Victory);
    let server = server_of(&context.request)?;
    if let Season { number, began: Some(began) } = context.store().season(server).await? {
        let day = began.day().written(language);
        let last = context.store().season_winners(server, 1).await?;
        let firsts = Vec::from_iter(last.into_iter().filter(|winner| winner.place == 1));
        let firsts = winners::of_season(&firsts, shown, language);
        screen = screen
            .say(say!(language, "season-running", season = number, day = day))
            .field(say!(language, "seasons-last-winners"), firsts);
    }
    for board in shown {
        let (title, rule) = (board.title.clone(), board.measure.rule.clone());
        let heading = say!(language, "leaderboard-heading", title = title, rule = rule);
        screen = screen.say(Text::lines([heading, table(context, board, places).await?]));
    }
    let screen = screen.footer(say!(language, "leaderboard-footer"));
    let source =
        Choice::action(&LeaderboardPage::Leaderboard(named.map(|board| board.name.to_owned())));
    Ok(Reply::page(screen).in_language(language).at(page_address(context.player()?), source))
}

async fn past_seasons(boards: &[Leaderboard], context: &Context) -> Result<Reply> {
    let (server, language) = (server_of(&context.request)?, context.request.public_language());
    let past = context.store().season_winners(server, SEASONS_SHOWN).await?;
    let mut screen = Screen::titled(say!(language, "seasons-title")).tone(Tone::Victory);
    for season in past.chunk_by(|one, other| one.season == other.season) {
        screen = screen.say(winners::of_season(season, boards, language));
    }
    if past.is_empty() {
        screen = screen.say(say!(language, "seasons-none"));
    }
    let source = Choice::action(&LeaderboardPage::Leaderboard(Some(SEASONS.to_owned())));
    Ok(Reply::page(screen).in_language(language).at(page_address(context.player()?), source))
}

async fn table(context: &mut Context, leaderboard: &Leaderboard, places: u32) -> Result<Text> {
    let (request, player) = (context.request.clone(), context.player()?.clone());
    let (server, language) = (server_of(&request)?, request.public_language());
    let board = leaderboard.on(request.at.day());
    let mut leaders = context.store().leaders(server, board, places).await?;
    if leaders.is_empty() {
        return Ok(say!(language, "leaderboard-empty"));
    }
    let is_full = leaders.len() == places as usize;
    let mut own_score = None;
    match leaders.iter_mut().find(|leader| leader.player == player.id) {
        // Every move records the player's name, but they may have changed it since their last.
        Some(own) if own.name != player.name => {
            own.name.clone_from(&player.name);
            let rename = Effect::Member { player: player.id, server, name: own.name.clone() };
            context.commit(vec![rename]).await?;
        }
        None if is_full => own_score = context.store().standing(player.id, server, board).await?,
        _ => {}
    }
    let row = |mark: String, name: String, score| {
        let score = leaderboard.figure(score, language);
        say!(language, "leaderboard-row", mark = mark, name = name, score = score)
    };
    let marks = place_marks(leaders.iter().map(|leader| leader.score));
    let rows =
        marks.into_iter().zip(leaders).map(|(mark, it)| row(mark, nickname(&it.name), it.score));
    Ok(Text::lines(rows.chain(own_score.map(|score| row("…".into(), player.name, score)))))
}
