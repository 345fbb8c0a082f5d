//! The mode in which one player works on a written case or a mystery.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::career::Earned;
use super::catalog::{Catalog, Pick};
use super::challenge_button::challenge_button;
use super::origin::Origin;
use super::{best_results, entering, tutorial, wins};
use crate::app::router::MAIN_SLOT;
use crate::engine::case::{Investigation, Move};
use crate::engine::game::Game;
use crate::ids::Slot;
use crate::screen::{Button, Choice};
use crate::session::{
    Context, LockedSession, Mode, Reply, Request, Result, Ruling, Session, World, WorldError,
};
use crate::store::{CaseHash, Effect};
use crate::words::say;

#[derive(Clone)]
pub(super) struct OwnCase {
    pub catalog: Arc<Catalog>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OwnCaseMeta {
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earned: Option<Earned>,
}

/// The controls for choosing a case. Each `bool` says whether the game is to be private.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Choosing {
    Picker(bool),
    /// The picker, leaving an ending where it is.
    Another(bool),
    Begin(Pick, bool),
    /// Begins it in place of an unfinished case.
    Replace(Pick, bool),
}

impl OwnCase {
    pub fn new(catalog: &Arc<Catalog>) -> Self {
        Self { catalog: Arc::clone(catalog) }
    }
}

impl Mode for OwnCase {
    type Game = Investigation;
    type Meta = OwnCaseMeta;

    fn slot(&self) -> Slot {
        MAIN_SLOT
    }

    async fn world(
        &self,
        context: &mut Context,
        meta: &OwnCaseMeta,
        case: Option<CaseHash>,
    ) -> std::result::Result<World<Investigation>, WorldError> {
        Ok(meta.origin.world(self.catalog.pinned(context, case).await?))
    }

    fn rule(
        &self,
        request: &Request,
        session: &Session<Self>,
        _: &Move,
    ) -> Result<Ruling<OwnCaseMeta>> {
        Ok(entering::allow_and_focus(self, request, session))
    }

    async fn earnings(
        &self,
        context: &mut Context,
        session: &mut Session<Self>,
    ) -> Result<Vec<Effect>> {
        let request = &context.request;
        let (state, origin) = (session.english_state(request), &session.save.meta.origin);
        let best = best_results::earned(request, state, origin);
        let (earned, effects) = wins::for_case(context, state, origin).await?;
        session.save.meta.earned = earned;
        Ok(effects.into_iter().chain(best).collect())
    }

    fn is_secret(&self, request: &Request, meta: &OwnCaseMeta) -> bool {
        meta.origin.is_secret(request)
    }

    fn decorate(&self, request: &Request, session: &Session<Self>, reply: Reply) -> Reply {
        let (earned, state) = (session.save.meta.earned.as_ref(), session.state(request));
        let mut reply = wins::with_earned(reply, earned, state, &self.catalog.atlas);
        if session.save.is_over() && !reply.screen.secret {
            let picker = Choice::action(&Choosing::Another(session.save.private));
            let button = Button::new(say!(request.language, "picker-another"), picker);
            reply.extras.extend([button.emoji("📁").primary(), challenge_button(request.language)]);
            reply.extras.extend(best_results::button(request, &session.save.meta.origin));
        }
        let (origin, outcome) = (&session.save.meta.origin, session.save.game().outcome());
        tutorial::decorate(reply, origin, outcome, request.language)
    }
}

/// Begins `pick` in place of whatever the slot holds.
pub(super) async fn begin(
    locked: &mut LockedSession<OwnCase>,
    context: &mut Context,
    pick: &Pick,
    private: bool,
) -> Result<Reply> {
    let catalog = Arc::clone(&locked.mode.catalog);
    let opened = catalog.open(context, pick).await?;
    let kind = if matches!(pick, Pick::Case(_)) { "case" } else { "mystery" };
    let meta = OwnCaseMeta { origin: opened.origin.clone(), earned: None };
    // Trying a draft in public would spoil it.
    let private = private || opened.is_draft;
    let mut change = opened.begin::<OwnCase>(kind, meta);
    change.session.save.private = private;
    entering::enter(&catalog, locked, context, change).await
}

/// Drops a player who has no case into the tutorial.
pub(super) async fn welcome(
    locked: &mut LockedSession<OwnCase>,
    context: &mut Context,
) -> Result<Reply> {
    let tutorial = locked.mode.catalog.tutorial()?;
    let reply = begin(locked, context, &tutorial, false).await?;
    Ok(reply.with_notice(say!(context.request.language, "notice-welcome")))
}
