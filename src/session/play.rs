//! A move, a click, and the start of a game, for any mode.

use super::address::{Address, Press};
use super::context::Context;
use super::error::{RequestError, Result};
use super::locked::LockedSession;
use super::mode::{Attempt, Change, Mode, Ruling, Session};
use super::reply::{Placement, Reply};
use super::request::Request;
use crate::engine::driver::{Driver, Intent, Played};
use crate::engine::game::{Game, GameState};
use crate::metrics::{self, Count};
use crate::words::Language;

impl<M: Mode> LockedSession<M> {
    /// Makes one move, stores it, and shows what came of it. `offered_at` is the address of the
    /// control that asks for it; a command has none.
    pub async fn play(
        &mut self,
        context: &mut Context,
        game_move: <M::Game as Game>::Move,
        offered_at: Option<Address>,
    ) -> Result<Reply> {
        let request = context.request.clone();

        // A control counts only at the turn at which it was offered, and a request only once.
        if offered_at.is_some_and(|address| address != self.address()) {
            return Err(self.stale(&request));
        }
        if self.has_served(&request) {
            return self.after_move(&request, M::Game::side_view(&game_move));
        }

        // The mode has its say, and then the rules have theirs, on a copy of the game.
        let before = self.existing()?;
        let ruling = self.mode.rule(&request, before, &game_move)?;
        let shared = self.mode.shared_language(&request, &before.save.meta);
        let (mut session, played) = try_move(context, before, game_move.clone(), shared).await?;
        let side_view = match played {
            Played::NewScene => None,
            Played::SideView(view) => Some(view),
        };
        let is_on_the_side = side_view.is_some();
        let attempt = Attempt { game_move: &game_move, before, after: &session, is_on_the_side };
        let Ruling { meta, effects, notice, side_notice, postponed } =
            self.mode.review(&request, attempt, ruling);
        if postponed.is_some() {
            session = before.clone();
        }
        session.save.meta = meta;
        let mut change = Change { session, pin: None, effects };
        if side_view.is_none() && postponed.is_none() {
            change.session.save.turn = change.session.save.turn.wrapping_add(1);
            change.effects.extend(self.mode.earnings(context, &mut change.session).await?);
        }
        change.effects.extend(self.mode.report(context, &change.session).await?);

        // The copy is stored with the version that was read, and only then is the player answered.
        request.expect_public(side_view.is_none() && self.is_public(&request, &change.session));
        self.commit(context, change).await?;
        metrics::count(Count::Moves);
        let side_notice = side_notice.filter(|_| side_view.is_some());
        let reply = match postponed {
            Some(screen) => self.present(&request, *screen)?,
            None => self.after_move(&request, side_view)?,
        };
        Ok(match side_notice {
            Some(_) => reply.with_message(&request, side_notice),
            None => reply.with_notice(notice),
        })
    }

    /// Answers one of the game's own controls. A view is free at any turn of the same game.
    pub async fn press(&mut self, context: &mut Context, press: &Press) -> Result<Reply> {
        let is_same_game = press.address.is_same_game(self.address());
        match Intent::<M::Game>::of(&press.choice, press.typed.as_deref()) {
            Some(Intent::Play(game_move)) => {
                self.play(context, game_move, Some(press.address)).await
            }
            Some(Intent::Show(view)) if is_same_game => self.show(&context.request, &view),
            Some(Intent::Scene) if is_same_game => self.scene(&context.request),
            _ => Err(self.stale(&context.request)),
        }
    }

    /// Stores a new game, or a return to this one, and shows its scene.
    pub async fn enter(&mut self, context: &mut Context, change: Change<M>) -> Result<Reply> {
        self.expect_scene(&context.request, &change);
        self.commit(context, change).await?;
        self.announce(&context.request)
    }

    /// Call this before committing `change`, if its scene is to be the reply.
    pub fn expect_scene(&self, request: &Request, change: &Change<M>) {
        request.expect_public(self.is_public(request, &change.session));
    }

    /// The scene, as news for all who may see it.
    pub fn announce(&self, request: &Request) -> Result<Reply> {
        Ok(self.scene(request)?.placed(Placement::Announce))
    }

    fn after_move(
        &self,
        request: &Request,
        side_view: Option<<M::Game as Game>::View>,
    ) -> Result<Reply> {
        side_view.map_or_else(|| self.announce(request), |view| self.show(request, &view))
    }
}

/// A copy of `session` after the move. One that needs the solver is made on a worker's thread.
///
/// Words that come to nothing in the player's language are tried in the `shared` one, which they
/// may have read them in.
async fn try_move<M: Mode>(
    context: &mut Context,
    session: &Session<M>,
    game_move: <M::Game as Game>::Move,
    shared: Option<Language>,
) -> Result<(Session<M>, Played<M::Game>)> {
    let (mut copy, today) = (session.clone(), context.request.at.day());
    let GameState { game, world, language, .. } = session.state(&context.request);
    let is_heavy = game.is_heavy(world, &game_move);
    let other_reading =
        shared.filter(|&it| it != language).map(|it| (it, copy.save.driver.clone()));
    let apply = move || {
        let play = |driver: &mut Driver<M::Game>, language| {
            let result = driver.play(&copy.world.data, game_move.clone(), today, language);
            let is_miss = match &result {
                Ok(Played::NewScene) => M::is_miss(Ok(&driver.events)),
                Ok(Played::SideView(_)) => false,
                Err(refusal) => M::is_miss(Err(refusal)),
            };
            (!is_miss, result)
        };
        let (is_understood, mut result) = play(&mut copy.save.driver, language);
        if let Some((shared, mut driver)) = other_reading.filter(|_| !is_understood)
            && let (true, better) = play(&mut driver, shared)
        {
            (copy.save.driver, result) = (driver, better);
        }
        (result, copy)
    };
    let (result, copy) = match is_heavy {
        true => Box::pin(context.run_blocking(session.world.lane, apply)).await?,
        false => apply(),
    };
    let explain = |refusal| session.state(&context.request).explain(&refusal);
    Ok((copy, result.map_err(explain).map_err(RequestError::AgainstRules)?))
}
