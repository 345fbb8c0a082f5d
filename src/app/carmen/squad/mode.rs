//! How a squad plays: what goes to a vote, who is told what, and what surrounds the case.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ballot_screen::{self, BallotPresenter, Voting};
use super::meta::SquadMeta;
use super::motion::Motion;
use super::{briefing, wins};
use crate::app::carmen::catalog::Catalog;
use crate::app::carmen::challenge_button::challenge_button;
use crate::engine::case::model::PassageId;
use crate::engine::case::wording::Presenter;
use crate::engine::case::{Event, Investigation, Move, Refusal, View};
use crate::engine::game::{Game, Outcome};
use crate::ids::{PlayerId, Slot};
use crate::screen::{Button, Choice, Screen, Text};
use crate::session::{
    Attempt, Context, LockedSession, Mode, Reply, Request, Result, Ruling, Session, World,
    WorldError,
};
use crate::store::{CaseHash, Effect};
use crate::words::{Language, message, say};

pub(crate) const SLOT: Slot = Slot::shared("squad", ['s', 'q']);

#[derive(Clone)]
pub(crate) struct Squad {
    pub(super) catalog: Arc<Catalog>,
    /// The reply is for one member, since it has no news for the others.
    pub(super) replies_privately: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Membership {
    Join,
    Leave,
}

impl Squad {
    pub fn new(catalog: &Arc<Catalog>) -> Self {
        Self { catalog: Arc::clone(catalog), replies_privately: false }
    }

    /// The language that the scene will be shown in, once `meta` is stored.
    fn scene_language(&self, request: &Request, meta: &SquadMeta) -> Language {
        let shared = self.shared_language(request, meta);
        shared.filter(|_| !self.is_secret(request, meta)).unwrap_or(request.language)
    }
}

pub(crate) fn has_member(locked: &LockedSession<Squad>, player: PlayerId) -> bool {
    locked.session().is_some_and(|session| session.save.meta.roster.member(player).is_some())
}

/// Giving up can be taken back, so it does not close a case.
fn is_closed(session: &Session<Squad>) -> bool {
    session.save.is_over() && !session.save.game().is_given_up()
}

impl Mode for Squad {
    type Game = Investigation;
    type Meta = SquadMeta;

    fn slot(&self) -> Slot {
        SLOT
    }

    async fn world(
        &self,
        context: &mut Context,
        meta: &SquadMeta,
        case: Option<CaseHash>,
    ) -> std::result::Result<World<Investigation>, WorldError> {
        Ok(meta.origin.world(self.catalog.pinned(context, case).await?))
    }

    fn rule(&self, _: &Request, session: &Session<Self>, _: &Move) -> Result<Ruling<SquadMeta>> {
        match is_closed(session) {
            true => Err(message!("squad-closed").into()),
            false => Ok(Ruling::allow(session.save.meta.clone())),
        }
    }

    fn review(
        &self,
        request: &Request,
        Attempt { game_move, before, after, is_on_the_side }: Attempt<'_, Self>,
        mut ruling: Ruling<SquadMeta>,
    ) -> Ruling<SquadMeta> {
        let Some(player) = request.player() else { return ruling };
        let (name, case) = (&player.name, &before.world.data);
        let SquadMeta { roster, witnesses, history, .. } = &mut ruling.meta;
        roster.greet(player, request.at);
        if is_on_the_side {
            let is_paid = after.save.game().moves() > before.save.game().moves();
            ruling.side_notice = is_paid.then(|| message!("squad-bought-hint", name = name));
            return ruling;
        }

        let games = [before.save.game(), after.save.game()];
        let motion = Motion::of(game_move, games[0], games[1]);
        let votes = motion.and_then(|motion| roster.vote(player.id, Some(motion), request.at));
        if let (Some(motion), None) = (motion, votes) {
            witnesses.listener = None;
            let language = self.scene_language(request, &ruling.meta);
            let state = before.state(&request.in_language(language));
            ruling.notice = language.say(ballot_screen::proposal(state, name, motion));
            let ballot = BallotPresenter::new(state, &ruling.meta.roster, request.at);
            ruling.postponed = Some(ballot.map(|it| it.screen()).unwrap_or_default().into());
            return ruling;
        }

        // Playing on is one way to say no to a catch, or to giving up.
        roster.ballot.drop_motions(|it| it.is_final() || it.is_ruled_out(after.state(request)));
        history.record(case, before.save.turn, game_move, games);
        witnesses.record(case, after.save.driver.events.last(), player.id);
        let (is_whispered, language) =
            (witnesses.listener.is_some(), self.scene_language(request, &ruling.meta));
        ruling.notice = match (game_move, votes) {
            (Move::Reopen, _) => say!(language, "squad-reopened", name = name),
            (_, Some(votes @ 2..)) => say!(language, "squad-carried", name = name, votes = votes),
            _ if !is_whispered => say!(language, "squad-moved", name = name),
            _ if games[1].moves() > games[0].moves() => say!(language, "squad-told-in-private"),
            _ => Text::new(),
        };
        ruling
    }

    async fn earnings(
        &self,
        context: &mut Context,
        session: &mut Session<Self>,
    ) -> Result<Vec<Effect>> {
        let save = &session.save;
        Ok(wins::record(session.english_state(&context.request), &save.meta, save.playthrough))
    }

    fn is_secret(&self, request: &Request, meta: &SquadMeta) -> bool {
        let is_listener = request.player().is_some_and(|it| meta.witnesses.listener == Some(it.id));
        self.replies_privately || is_listener || meta.origin.is_secret(request)
    }

    fn shared_language(&self, request: &Request, meta: &SquadMeta) -> Option<Language> {
        Some(request.locale.of_stored(request.server(), meta.language.as_deref()))
    }

    fn is_miss(outcome: std::result::Result<&[Event], &Refusal>) -> bool {
        matches!(
            outcome,
            Ok([.., Event::WrongAnswer(_)]) | Err(Refusal::Unknown | Refusal::UnknownSuspect)
        )
    }

    fn screen(&self, request: &Request, session: &Session<Self>, view: &View) -> Screen {
        let (state, meta) = (session.state(request), &session.save.meta);
        let has_secrets = meta.witnesses.is_private && !is_closed(session);
        // Any view but the scene is asked for by a member who wants to read, so it has their notes.
        let is_personal = (has_secrets && *view != View::Scene) || self.is_secret(request, meta);
        let viewer = request.player().filter(|_| is_personal).map(|player| player.id);
        let withheld = match has_secrets {
            true => meta.witnesses.withheld(state.world, &meta.roster, viewer, request.at),
            false => Vec::new(),
        };
        let presenter = Presenter::new(state).withholding(&withheld);
        let mut screen = presenter.screen(*view, state.events.last());
        if matches!(view, View::Scene | View::Look) {
            screen = with_briefing(screen, request, session, &withheld);
        }
        let (size, title) = (meta.roster.members().len(), screen.footer);
        screen.footer = say!(request.language, "squad-footer", size = size, title = title).into();
        screen.secret |= is_personal;
        screen
    }

    fn decorate(&self, request: &Request, session: &Session<Self>, mut reply: Reply) -> Reply {
        if reply.source != Some(Choice::scene()) && reply.source != Some(Choice::view(&View::Look))
        {
            return reply;
        }
        let language = request.language;
        if open_ballot(request, session).is_some() {
            let vote =
                Button::new(say!(language, "squad-vote"), Choice::action(&Voting::ShowBallot));
            reply.extras.push(vote.emoji("🗳️").primary());
        }
        if session.save.is_over() {
            reply.extras.push(challenge_button(language));
        } else if !reply.private {
            let join = Button::new(say!(language, "squad-join"), Choice::action(&Membership::Join));
            reply.extras.push(join.emoji("🙋").primary());
        }
        let leave = Choice::action(&Membership::Leave);
        reply.extras.push(Button::new(say!(language, "squad-leave"), leave));
        reply
    }
}

/// The vote that is going on, if there is one.
pub(super) fn open_ballot<'a>(
    request: &Request,
    session: &'a Session<Squad>,
) -> Option<BallotPresenter<'a>> {
    let ballot =
        BallotPresenter::new(session.state(request), &session.save.meta.roster, request.at);
    ballot.filter(|_| !is_closed(session))
}

fn with_briefing(
    mut screen: Screen,
    request: &Request,
    session: &Session<Squad>,
    withheld: &[PassageId],
) -> Screen {
    let (language, state, meta) = (request.language, session.state(request), &session.save.meta);
    match state.game.outcome() {
        None => {
            let discoveries = briefing::discoveries(state, meta, withheld);
            screen = screen.field(say!(language, "squad-discoveries-name"), discoveries);
        }
        Some(Outcome::Won) => screen = screen.say(say!(language, "squad-won")),
        Some(Outcome::Lost) => {}
    }
    if meta.witnesses.is_private && session.save.turn == 0 {
        screen =
            screen.field(say!(language, "squad-private-name"), say!(language, "squad-private"));
    }
    let tally = open_ballot(request, session).map(|ballot| ballot.tally());
    let members = briefing::roll_call(&meta.roster, request.at, language);
    screen
        .field(say!(language, "squad-ballot-name"), tally.unwrap_or_default())
        .field(say!(language, "squad-roster-name"), members)
}
