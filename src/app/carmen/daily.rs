//! The day's case: one for everyone, one attempt each.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::career::{Earned, Streak};
use super::catalog::Catalog;
use super::challenge_button::challenge_button;
use super::origin::evictable_world;
use super::{entering, records, wins};
use crate::app::command::{Command, HelpSection};
use crate::app::open_control::open_to_all;
use crate::app::options::Options;
use crate::app::router::{Action, Router};
use crate::app::shortcut::Shortcut;
use crate::clock::Moment;
use crate::engine::case::wording::Presenter;
use crate::engine::case::{Investigation, Move};
use crate::engine::day::Day;
use crate::engine::mystery;
use crate::ids::Slot;
use crate::screen::{Button, Choice, Screen, Style, Text, Tone};
use crate::session::{
    Change, Context, LockedSession, Mode, Placement, Reply, Request, RequestError, Result, Ruling,
    Session, World, WorldError,
};
use crate::store::{CaseHash, Effect, Pin};
use crate::words::{Language, message, say};

pub(super) const SLOT: Slot = Slot::personal("daily", ['d', 'a']);

#[derive(Clone)]
pub(super) struct Daily {
    catalog: Arc<Catalog>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DailyMeta {
    origin: DailyOrigin,
    /// When the result was last posted to a channel.
    #[serde(rename = "shared", default, skip_serializing_if = "Option::is_none")]
    posted_at: Option<Moment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earned: Option<Earned>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct DailyOrigin {
    #[serde(rename = "daily")]
    day: Day,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DailyAction {
    /// Opens today's case in place of an earlier day's.
    TodaysDaily,
    Share,
}

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    let mode = Daily::new(catalog);
    router.commands.push(
        Command::new("daily", message!("command-daily"), mode.clone(), open)
            .help(HelpSection::FindingACase, message!("help-daily")),
    );
    entering::install(router, catalog, &mode, "daily");
    router.add_action(SLOT, mode, act);
}

/// Does what /daily does, for whoever presses it.
pub(in crate::app) fn daily_button(language: Language) -> Button {
    Shortcut::to("daily").button(say!(language, "daily-invitation")).emoji("🌅").primary()
}

impl Daily {
    pub fn new(catalog: &Arc<Catalog>) -> Self {
        Self { catalog: Arc::clone(catalog) }
    }
}

impl Mode for Daily {
    type Game = Investigation;
    type Meta = DailyMeta;

    fn slot(&self) -> Slot {
        SLOT
    }

    async fn world(
        &self,
        context: &mut Context,
        _: &DailyMeta,
        case: Option<CaseHash>,
    ) -> std::result::Result<World<Investigation>, WorldError> {
        self.catalog.pinned(context, case).await.map(evictable_world)
    }

    fn rule(
        &self,
        request: &Request,
        session: &Session<Self>,
        _: &Move,
    ) -> Result<Ruling<DailyMeta>> {
        Ok(entering::allow_and_focus(self, request, session))
    }

    async fn earnings(
        &self,
        context: &mut Context,
        session: &mut Session<Self>,
    ) -> Result<Vec<Effect>> {
        let (state, day) = (session.english_state(&context.request), session.save.meta.origin.day);
        let (earned, effects) = wins::for_daily(context, state, day).await?;
        session.save.meta.earned = earned;
        Ok(effects)
    }

    fn decorate(&self, request: &Request, session: &Session<Self>, reply: Reply) -> Reply {
        if reply.screen.secret {
            return reply;
        }
        let (save, state) = (&session.save, session.state(request));
        let mut reply =
            wins::with_earned(reply, save.meta.earned.as_ref(), state, &self.catalog.atlas);
        let (language, mut screen) = (request.language, reply.screen);
        let day = save.meta.origin.day.written(language);
        screen.footer = say!(language, "daily-footer", day = day, title = screen.footer).into();
        if save.turn == 0 {
            let (difficulty, _) = mystery::of_the_day(save.meta.origin.day);
            let week = state
                .world
                .chase
                .as_ref()
                .map(|_| say!(language, "daily-week", difficulty = difficulty.name()));
            let rules = [say!(language, "daily-rules")].into_iter().chain(week);
            screen = screen.field(say!(language, "daily-rules-name"), Text::joined(rules, " "));
        }
        if save.turn == 0 || save.is_over() {
            screen = screen
                .field(say!(language, "daily-next"), next_case(save.meta.origin.day, request));
        }
        if save.is_over() {
            let share =
                Button::new(say!(language, "daily-share"), Choice::action(&DailyAction::Share));
            reply.extras.push(share.emoji("📣").primary());
        }
        if save.is_over() && save.meta.origin.day < request.at.day() {
            let todays = Choice::action(&DailyAction::TodaysDaily);
            reply
                .extras
                .push(Button::new(say!(language, "daily-todays"), todays).emoji("🌅").primary());
        }
        reply.extras.extend(save.is_over().then(|| challenge_button(language)));
        Reply { screen, ..reply }
    }
}

/// When a case later than that of `day` can be played.
fn next_case(day: Day, request: &Request) -> Text {
    let tomorrow = request.at.day().next();
    let fallback =
        say!(request.language, "daily-midnight", day = tomorrow.written(request.language));
    let midnight = Text::new().styled(Style::Moment(tomorrow.start()), String::from(fallback));
    match day < request.at.day() {
        true => say!(request.language, "daily-open-now", midnight = midnight),
        false => midnight,
    }
}

async fn open(mode: &Daily, context: &mut Context, _: &Options) -> Result<Reply> {
    let mut locked = LockedSession::open(context, mode).await?;
    let request = context.request.clone();
    let Some(earlier) = locked.unfinished().filter(|session| !is_todays(session, &request)) else {
        return enter_todays(&mut locked, context).await;
    };
    let day = earlier.save.meta.origin.day;
    let results = context.store().results(context.player()?.id).await?;
    // Only yesterday's case can still join a streak to today.
    let streak = Streak::of(records::daily_wins(&results), day).current;
    let days = if day.next() == request.at.day() { streak } else { 0 };
    let day = day.written(request.language);
    let cost = say!(request.language, "daily-replace-warning", day = day, days = days);
    let replace = Choice::action(&DailyAction::TodaysDaily);
    entering::confirm_replacing(&locked, &request, replace, cost, true)
}

async fn act(mode: &Daily, context: &mut Context, action: &Action<DailyAction>) -> Result<Reply> {
    let mut locked = LockedSession::open(context, mode).await?;
    let is_current = action.address == locked.address();
    match action.wanted {
        DailyAction::TodaysDaily if is_current || locked.unfinished().is_none() => {
            enter_todays(&mut locked, context).await
        }
        DailyAction::Share if is_current => share(&mut locked, context).await,
        _ => Err(locked.stale(&context.request)),
    }
}

/// A later day's counts too: another process's clock may be ahead.
pub(super) fn is_todays(session: &Session<Daily>, request: &Request) -> bool {
    session.save.meta.origin.day >= request.at.day()
}

async fn enter_todays(locked: &mut LockedSession<Daily>, context: &mut Context) -> Result<Reply> {
    let catalog = Arc::clone(&locked.mode.catalog);
    let mut change = match locked.session() {
        Some(session) if is_todays(session, &context.request) => session.to_change(),
        _ => begin_todays(&catalog, context).await?,
    };
    change.session.save.private = true;
    entering::enter(&catalog, locked, context, change).await
}

async fn begin_todays(catalog: &Catalog, context: &mut Context) -> Result<Change<Daily>> {
    let day = context.request.at.day();
    let hash = catalog.daily(context, day).await?;
    let case = catalog.pinned(context, Some(hash.clone())).await.map_err(|error| match error {
        WorldError::Damaged(cause) => RequestError::Internal(format!("the daily case: {cause}")),
        WorldError::Failed(error) => error,
    })?;
    let pin = Some(Pin { hash, text: Some(case.pinned().to_owned()) });
    let meta = DailyMeta { origin: DailyOrigin { day }, posted_at: None, earned: None };
    let change = Change::begin(SLOT.name, Investigation::new(&case), meta, evictable_world(case));
    Ok(Change { pin, ..change })
}

/// Posts the result for the channel to see. It names nothing in the case, not even its title.
async fn share(locked: &mut LockedSession<Daily>, context: &mut Context) -> Result<Reply> {
    let (request, player) = (context.request.clone(), context.player()?.clone());
    let (session, language) = (locked.existing()?, request.public_language());
    let card = Presenter::new(session.state(&request.in_language(language))).scorecard();
    let card = card.ok_or_else(|| locked.stale(&request))?;
    let DailyMeta { origin: DailyOrigin { day }, posted_at, .. } = session.save.meta;
    if posted_at.is_some_and(|posted_at| request.at < posted_at.plus_minutes(1)) {
        return Err(message!("daily-just-shared").into());
    }
    let results = context.store().results(player.id).await?;
    let mut change = session.to_change();
    change.session.save.meta.posted_at = Some(request.at);
    locked.commit(context, change).await?;
    let days = Streak::of(records::daily_wins(&results), request.at.day()).current;
    let streak = (days > 1).then(|| say!(language, "daily-streak", days = days));
    let lines = [Text::new().bold(player.name), card.into()].into_iter().chain(streak);
    let screen = Screen::titled(say!(language, "daily-card-title", day = day.written(language)))
        .say(Text::lines(lines))
        .footer(say!(language, "daily-card-footer"))
        .tone(Tone::Discovery)
        .buttons([daily_button(language)]);
    Ok(open_to_all(Reply::page(screen).in_language(language)).placed(Placement::Beside))
}
