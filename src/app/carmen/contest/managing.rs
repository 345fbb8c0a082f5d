//! /contest open and /contest close.

use std::sync::Arc;

use super::board::{self, moment};
use super::opening::NewContest;
use super::posts;
use super::rules::{CONTEST_HOURS, games_kept_until};
use crate::app::carmen::catalog::{self, Catalog, Pick};
use crate::app::command::server_of;
use crate::app::options::Options;
use crate::engine::case::name::Name;
use crate::engine::mystery::Difficulty;
use crate::session::{Context, Reply, RequestError, Result};
use crate::store::{Contest, ContestChange, ContestKind, Effect, PostOrder, Recipient};
use crate::words::{Language, message, say};

pub(super) async fn open(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    options: &Options,
) -> Result<Reply> {
    let request = context.request.clone();
    request.expect_new_public_message();
    match running(context).await? {
        Some(this) if this.id.0 == request.id.0 => {
            return posts::commit_and_show(catalog, context, this.id, Vec::new()).await;
        }
        Some(other) => {
            let (case, when) =
                (board::case_label(catalog, &other, request.language)?, moment(other.ends_at));
            return Err(message!("contest-already-open", case = case, when = when).into());
        }
        None => {}
    }
    let hours = options.number("hours").and_then(|hours| u32::try_from(hours).ok());
    let hours = hours.filter(|hours| CONTEST_HOURS.contains(hours)).ok_or_else(|| {
        message!("contest-bad-hours", least = *CONTEST_HOURS.start(), most = *CONTEST_HOURS.end())
    })?;
    let pick = find(catalog, context, options.text("case").unwrap_or_default()).await?;
    let opened = catalog.open(context, &pick).await?;
    let mut new = NewContest::new(context, ContestKind::Contest, &opened, i64::from(hours) * 60)?;
    new.contest.allows_hints = options.flag("hints").unwrap_or(true);
    let Contest { id, channel, ends_at, .. } = new.contest;
    let mut effects = new.into_effects();
    let verdict = PostOrder::Send(Recipient::Channel(channel), ends_at);
    effects.push(posts::order(posts::VERDICT, id, verdict));
    posts::commit_and_show(catalog, context, id, effects).await
}

/// The reply has the final standings, so the bot need not post them.
pub(super) async fn close(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    _: &Options,
) -> Result<Reply> {
    let now = context.request.at;
    context.request.expect_new_public_message();
    let contest = running(context).await?.ok_or_else(|| message!("contest-none-open"))?;
    let (id, closed) = (contest.id, Contest { is_closed: true, ends_at: now, ..contest });
    let effects = vec![
        Effect::Contest(id, ContestChange::Close),
        posts::redraw(id, now),
        posts::order(posts::VERDICT, id, PostOrder::Cancel),
        posts::order(posts::CLEARING, id, PostOrder::Wake(games_kept_until(&closed))),
    ];
    context.commit(effects).await?;
    board::show(catalog, context, &closed).await
}

async fn running(context: &Context) -> Result<Option<Contest>> {
    let newest = context.store().server_contests(server_of(&context.request)?, 1).await?;
    Ok(newest.into_iter().find(|contest| contest.is_open(context.request.at)))
}

/// What is typed for a new mystery of each difficulty.
fn mysteries(language: Language) -> [(String, Difficulty); Difficulty::ALL.len()] {
    Difficulty::ALL
        .map(|level| (say!(language, "contest-mystery", difficulty = level.name()).into(), level))
}

async fn find(catalog: &Catalog, context: &Context, typed: &str) -> Result<Pick> {
    let languages = [context.request.language, Language::english()];
    if let Some((_, level)) = languages.into_iter().flat_map(mysteries).find(|it| it.0 == typed) {
        return Ok(Pick::Mystery(level));
    }
    let found = catalog.find(context, typed).await;
    if !matches!(found, Err(RequestError::Refused(_))) {
        return found;
    }
    let levels = languages.map(|it| Vec::from_iter(completing(it, typed).map(|(_, level)| level)));
    let mut levels = levels.into_iter().find(|it| !it.is_empty()).unwrap_or_default().into_iter();
    match (levels.next().filter(|_| !typed.is_empty()), levels.next()) {
        (Some(level), None) => Ok(Pick::Mystery(level)),
        (Some(_), Some(_)) => Ok(Pick::Mystery(Difficulty::default())),
        (None, _) => Err(message!("contest-no-such-case").into()),
    }
}

fn completing(language: Language, typed: &str) -> impl Iterator<Item = (String, Difficulty)> {
    let typed = Name::new(typed);
    mysteries(language).into_iter().filter(move |(name, _)| Name::new(name).completes(&typed))
}

/// The mysteries come first, so that a long list of cases does not push them off it.
pub(super) async fn suggest(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    typed: &str,
) -> Result<Vec<String>> {
    let cases = catalog::suggest(catalog, context, typed).await?;
    Ok(completing(context.request.language, typed).map(|(name, _)| name).chain(cases).collect())
}
