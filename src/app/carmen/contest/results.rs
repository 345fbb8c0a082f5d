//! /contest results: a manager's view of a contest, with everyone in it and a file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{case_label, hints, moment};
use super::posts;
use super::rules::{RESULTS_DAYS, results_kept_until};
use crate::app::carmen::catalog::Catalog;
use crate::app::carmen::spreadsheet;
use crate::app::carmen::standings::Standings;
use crate::app::command::{Access, server_of};
use crate::app::options::Options;
use crate::app::router::{Action, page_address};
use crate::screen::{Button, Choice, Entry, Screen, Text};
use crate::session::{Context, Placement, Reply, Result};
use crate::store::{Contest, ContestId};
use crate::words::{Language, message, say};

/// The file has the others.
const LINES_SHOWN: usize = 100;
const CONTESTS_LISTED: u32 = 100;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ResultsAction {
    ResultsOf(ContestId),
    /// Posts the contest's board in this channel.
    PostBoard(ContestId),
}

pub(super) async fn command(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    _: &Options,
) -> Result<Reply> {
    let all = contests(context).await?;
    let newest = all.first().ok_or_else(|| message!("contest-none", days = RESULTS_DAYS))?;
    show(catalog, context, newest, &all).await
}

pub(super) async fn act(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<ResultsAction>,
) -> Result<Reply> {
    Access::Managers.check(&context.request)?;
    let (ResultsAction::ResultsOf(id) | ResultsAction::PostBoard(id)) = action.wanted;
    let is_posting = matches!(action.wanted, ResultsAction::PostBoard(_));
    if is_posting {
        context.request.expect_new_public_message();
    }
    let all = contests(context).await?;
    let contest = all.iter().find(|it| it.id == id).ok_or_else(|| message!("contest-gone"))?;
    match is_posting {
        true => Ok(posts::commit_and_show(catalog, context, id, Vec::new())
            .await?
            .placed(Placement::Beside)),
        false => show(catalog, context, contest, &all).await,
    }
}

async fn contests(context: &Context) -> Result<Vec<Contest>> {
    Ok(context.store().server_contests(server_of(&context.request)?, CONTESTS_LISTED).await?)
}

async fn show(
    catalog: &Catalog,
    context: &Context,
    contest: &Contest,
    all: &[Contest],
) -> Result<Reply> {
    let (language, is_open) = (context.request.language, contest.is_open(context.request.at));
    let standings = Standings::new(context.store().entrants(contest.id).await?);
    let (entered, hints) = (standings.all().len(), hints(contest));
    let (when, kept) = (moment(contest.ends_at), moment(results_kept_until(contest)));
    let state = match is_open {
        true => say!(language, "results-open", when = when, hints = hints),
        false => say!(language, "results-closed", when = when, hints = hints, kept = kept),
    };
    let rest = match entered.checked_sub(LINES_SHOWN) {
        _ if entered == 0 => say!(language, "results-empty"),
        Some(more @ 1..) => say!(language, "results-more", count = more),
        _ => Text::new(),
    };
    let others = all.iter().filter(|other| other.id != contest.id);
    let others: Result<Vec<Entry>> = others.map(|other| entry(catalog, other, language)).collect();
    let post = Choice::action(&ResultsAction::PostBoard(contest.id));
    let screen = Screen::titled(say!(
        language,
        "results-title",
        case = case_label(catalog, contest, language)?
    ))
    .say(state)
    .say(standings.lines(LINES_SHOWN, None, is_open, language))
    .say(rest)
    .figure(say!(language, "contest-entered"), entered.to_string())
    .figure(say!(language, "contest-solved"), standings.solvers().len().to_string())
    .footer(say!(language, "contest-footer"))
    .menu(say!(language, "results-others"), others?)
    .buttons([Button::new(say!(language, "results-post"), post).emoji("📣")]);
    let source = Choice::action(&ResultsAction::ResultsOf(contest.id));
    let file = spreadsheet::csv(&standings, is_open, language)?;
    Ok(Reply::page(screen)
        .private()
        .at(page_address(context.player()?), source)
        .with_document(format!("contest-{}.csv", contest.opened_at.day()), file))
}

fn entry(catalog: &Catalog, contest: &Contest, language: Language) -> Result<Entry> {
    let opened =
        say!(language, "results-opened-on", day = contest.opened_at.day().written(language));
    let choice = Choice::action(&ResultsAction::ResultsOf(contest.id));
    Ok(Entry::new(language.say(case_label(catalog, contest, language)?), choice).detail(opened))
}
