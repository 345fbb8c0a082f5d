//! The mode in which an entrant plays their own copy of a contest's case.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{hints, kind_of, moment};
use super::posts;
use super::rules::{WAITING_MINUTES, race_end};
use crate::app::carmen::career::Earned;
use crate::app::carmen::catalog::Catalog;
use crate::app::carmen::challenge_button::challenge_button;
use crate::app::carmen::origin::Origin;
use crate::app::carmen::standings::figures;
use crate::app::carmen::{entering, wins};
use crate::clock::Moment;
use crate::engine::case::{Investigation, Move, View};
use crate::ids::{PlayerId, Slot};
use crate::screen::{Button, Choice, ChoiceKind, Row, Screen, Text};
use crate::session::{
    Context, LockedSession, Mode, Reply, Request, RequestError, Result, Ruling, Session, World,
    WorldError,
};
use crate::store::{
    CONTEST_SLOT, CaseHash, Contest, ContestChange, ContestKind, Effect, EntrantOutcome, Figures,
    Participation,
};
use crate::words::{message, say};

#[derive(Clone)]
pub(in crate::app::carmen) struct EntrantGame {
    pub(super) catalog: Arc<Catalog>,
    /// The contest and the entrant, as this request found them. The router's copy has none.
    part: Option<Arc<Participation>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app::carmen) struct EntrantMeta {
    pub(super) origin: Origin,
    /// Says whose the save is, should it be set aside.
    pub(super) player: PlayerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) earned: Option<Earned>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StandingsPage {
    Standings,
}

impl EntrantGame {
    pub(super) fn unplaced(catalog: &Arc<Catalog>) -> Self {
        Self { catalog: Arc::clone(catalog), part: None }
    }

    /// Locks the entrant's game, which may not have begun.
    pub async fn open(
        catalog: &Arc<Catalog>,
        context: &mut Context,
        part: Participation,
    ) -> Result<LockedSession<Self>> {
        let game = part.entrant.game.ok_or_else(|| message!("challenge-is-yours"))?;
        let mode = Self { catalog: Arc::clone(catalog), part: Some(part.into()) };
        LockedSession::open_for(context, &mode, game).await
    }

    fn part(&self) -> Result<&Participation> {
        self.part.as_deref().ok_or_else(|| RequestError::internal("a game has no contest"))
    }
}

fn figures_of(part: &Participation, Session { save, world }: &Session<EntrantGame>) -> Figures {
    let mut figures = figures(save.game(), &world.data);
    // Asking for the solution makes giving up final, and does not turn it into something else.
    if figures.outcome.is_some() && part.entrant.figures.outcome == Some(EntrantOutcome::GaveUp) {
        figures.outcome = Some(EntrantOutcome::GaveUp);
    }
    figures
}

impl Mode for EntrantGame {
    type Game = Investigation;
    type Meta = EntrantMeta;

    fn slot(&self) -> Slot {
        CONTEST_SLOT
    }

    async fn world(
        &self,
        context: &mut Context,
        meta: &EntrantMeta,
        case: Option<CaseHash>,
    ) -> std::result::Result<World<Investigation>, WorldError> {
        Ok(meta.origin.world(self.catalog.pinned(context, case).await?))
    }

    fn rule(
        &self,
        request: &Request,
        session: &Session<Self>,
        game_move: &Move,
    ) -> Result<Ruling<EntrantMeta>> {
        if game_move.is_hint() && forbids_hints(&self.part()?.contest, request.at) {
            return Err(message!("contest-no-hints").into());
        }
        Ok(entering::allow_and_focus(self, request, session))
    }

    async fn earnings(
        &self,
        context: &mut Context,
        session: &mut Session<Self>,
    ) -> Result<Vec<Effect>> {
        // A challenge's solution may stand just above it in the channel.
        if self.part()?.contest.kind == ContestKind::Challenge {
            return Ok(Vec::new());
        }
        let (state, origin) = (session.english_state(&context.request), &session.save.meta.origin);
        let (earned, effects) = wins::for_case(context, state, origin).await?;
        session.save.meta.earned = earned;
        Ok(effects)
    }

    async fn report(&self, context: &mut Context, session: &Session<Self>) -> Result<Vec<Effect>> {
        let (part, now) = (self.part()?, context.request.at);
        let Participation { contest, entrant } = part;
        let (id, player, figures) = (contest.id, entrant.player, figures_of(part, session));
        let mut effects = vec![Effect::Contest(id, ContestChange::Take(player))];
        if !contest.is_open(now) {
            return Ok(effects);
        }
        let mut ends_at = None;
        if let (ContestKind::Race, Some(started_at)) = (contest.kind, contest.started_at) {
            let racers = context.store().entrants(id).await?;
            let is_anyone_waiting = figures.outcome.is_some()
                || racers.iter().any(|it| it.player != player && it.figures.outcome.is_some());
            ends_at = Some(race_end(started_at, now, is_anyone_waiting));
        }
        effects.push(Effect::Contest(id, ContestChange::Report { player, figures, ends_at }));
        // A contest's board shows no one's progress, so most moves leave it as it is.
        let is_news = entrant.begun_at.is_none() || figures.outcome != entrant.figures.outcome;
        if is_news || contest.kind != ContestKind::Contest {
            effects.push(posts::redraw(id, now));
        }
        Ok(effects)
    }

    fn is_secret(&self, _: &Request, _: &EntrantMeta) -> bool {
        true
    }

    fn decorate(&self, request: &Request, session: &Session<Self>, reply: Reply) -> Reply {
        let (earned, state) = (session.save.meta.earned.as_ref(), session.state(request));
        let mut reply = wins::with_earned(reply, earned, state, &self.catalog.atlas);
        let Ok(part) = self.part() else { return reply };
        let (language, kind) = (request.language, kind_of(&part.contest));
        if forbids_hints(&part.contest, request.at) {
            remove_hint_buttons(&mut reply.screen);
        }
        let title = std::mem::take(&mut reply.screen.footer);
        reply.screen.footer = say!(language, "entrant-footer", kind = kind, title = title).into();
        let scenes = [Choice::scene(), Choice::view(&View::Look)];
        if !reply.source.as_ref().is_some_and(|source| scenes.contains(source)) {
            return reply;
        }
        let name = say!(language, "entrant-terms-name", kind = kind);
        reply.screen = reply.screen.field(name, terms(request, part, session).unwrap_or_default());
        let standings = Choice::action(&StandingsPage::Standings);
        reply.extras.push(Button::new(say!(language, "entrant-standings"), standings).emoji("📊"));
        reply.extras.extend(session.save.is_over().then(|| challenge_button(language)));
        reply
    }
}

fn forbids_hints(contest: &Contest, now: Moment) -> bool {
    !contest.allows_hints && contest.is_open(now)
}

fn remove_hint_buttons(screen: &mut Screen) {
    let is_hint = |choice: &Choice| match choice.kind() {
        ChoiceKind::Move => choice.read().is_some_and(|it: Move| it.is_hint()),
        _ => *choice == Choice::view(&View::Hint),
    };
    screen.rows.retain_mut(|row| match row {
        Row::Buttons(buttons) => {
            buttons.retain(|button| !is_hint(&button.choice));
            !buttons.is_empty()
        }
        Row::Menu(_) => true,
    });
}

/// What the entrant should know of the contest at this point of their game, if anything.
fn terms(request: &Request, part: &Participation, session: &Session<EntrantGame>) -> Option<Text> {
    let (Participation { contest, entrant }, save) = (part, &session.save);
    let is_open = contest.is_open(request.at);
    let was_counted = save.is_over() && figures_of(part, session) == entrant.figures;
    let message = match (is_open, save.is_over()) {
        (false, _) if was_counted => message!("entrant-counted"),
        (false, _) => message!("entrant-too-late"),
        (true, true) if save.game().is_given_up() => message!("entrant-gave-up"),
        (true, true) => message!("entrant-keep-quiet"),
        (true, false) if save.turn > 0 => return None,
        (true, false) if contest.kind == ContestKind::Race => {
            message!("entrant-race-terms", minutes = WAITING_MINUTES)
        }
        (true, false) => {
            message!("entrant-terms", hints = hints(contest), when = moment(contest.ends_at))
        }
    };
    Some(request.language.say(message))
}
