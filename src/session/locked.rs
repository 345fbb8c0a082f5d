//! One slot, locked and loaded, and the screens that show its game.

use super::address::Address;
use super::cache::Held;
use super::context::Context;
use super::error::{Damage, RequestError, Result};
use super::mode::{Mode, Session, WorldError};
use super::reply::{Placement, Reply};
use super::request::{Request, Visibility};
use super::save::UncheckedSave;
use super::sessions::CachedSlot;
use crate::engine::game::Game;
use crate::ids::SaveKey;
use crate::screen::{Choice, Screen};
use crate::store::{StoredSave, Version};
use crate::words::Language;

/// The only way to change what it holds is to commit a `Transaction`.
pub(crate) struct LockedSession<M: Mode> {
    pub mode: M,
    pub key: SaveKey,
    pub(super) held: Held<CachedSlot>,
}

impl<M: Mode> LockedSession<M> {
    /// Locks the player's slot in `mode`, or their channel's if the slot is shared.
    pub async fn open(context: &mut Context, mode: &M) -> Result<Self> {
        Self::open_for(context, mode, context.key(mode.slot())?.owner).await
    }

    pub async fn open_for(context: &mut Context, mode: &M, owner: u64) -> Result<Self> {
        context.lock_player().await?;
        let key = SaveKey { owner, slot: mode.slot() };
        let mut held = context.sessions.slots.hold(key, context.request.at).await?;
        if held.is_none() || context.sessions.is_store_shared {
            let stored = context.store().load(key).await?;
            let version = stored.as_ref().map(|stored| stored.version);
            if held.as_ref().is_none_or(|cached| cached.version != version) {
                *held = None;
                *held = Some(match stored {
                    Some(stored) => Box::pin(load(context, mode, key, stored)).await?,
                    None => CachedSlot::default(),
                });
            }
        }
        Ok(Self { mode: mode.clone(), key, held })
    }

    pub fn session(&self) -> Option<&Session<M>> {
        self.held.as_ref()?.session.as_ref()?.downcast_ref()
    }

    /// # Errors
    /// If the slot holds no game.
    pub fn existing(&self) -> Result<&Session<M>> {
        self.session().ok_or(RequestError::NoGame)
    }

    /// The game, unless there is none or it has ended.
    pub fn unfinished(&self) -> Option<&Session<M>> {
        self.session().filter(|session| !session.save.is_over())
    }

    pub fn address(&self) -> Address {
        match self.session() {
            Some(Session { save, .. }) => {
                Address { key: self.key, playthrough: save.playthrough, turn: save.turn }
            }
            None => Address::of_empty(self.key),
        }
    }

    /// Whether this very request has been carried out before.
    pub fn has_served(&self, request: &Request) -> bool {
        self.session().is_some_and(|session| session.save.requests.contains(&request.id))
    }

    pub fn scene(&self, request: &Request) -> Result<Reply> {
        self.render(request, &Default::default(), Choice::scene())
    }

    pub fn show(&self, request: &Request, view: &<M::Game as Game>::View) -> Result<Reply> {
        self.render(request, view, Choice::view(view))
    }

    /// A screen of the mode's own, in the scene's language, with controls that act on this game.
    /// It has no pages.
    pub fn present(&self, request: &Request, screen: Screen) -> Result<Reply> {
        let session = self.existing()?;
        let reply = Reply { private: !self.is_public(request, session), ..Reply::page(screen) };
        let reply = reply.in_language(self.scene_language(request, session));
        Ok(reply.with_controls(self.address()).placed(Placement::Announce))
    }

    /// Whether `session`'s scene may be shown to everyone where the request was made.
    pub fn is_public(&self, request: &Request, session: &Session<M>) -> bool {
        let is_kept_quiet = request.visibility() == Visibility::PrivateByDefault
            && !(self.key.slot.is_shared || session.save.is_shown);
        !(session.save.private || is_kept_quiet || self.mode.is_secret(request, &session.save.meta))
    }

    /// A shared game's scene is in the player's own language only if no one else sees it.
    pub fn scene_language(&self, request: &Request, session: &Session<M>) -> Language {
        let shared = self.mode.shared_language(request, &session.save.meta);
        shared.filter(|_| self.is_public(request, session)).unwrap_or(request.language)
    }

    /// The error for a control that is out of date.
    pub fn stale(&self, request: &Request) -> RequestError {
        self.scene(request).map_or_else(|error| error, |scene| RequestError::Stale(scene.into()))
    }

    fn render(
        &self,
        request: &Request,
        view: &<M::Game as Game>::View,
        source: Choice,
    ) -> Result<Reply> {
        let session = self.existing()?;
        let draw = |request: &Request, source| {
            let screen = self.mode.screen(request, session, view);
            let private = screen.secret || !self.is_public(request, session);
            let reply = Reply { private, ..Reply::page(screen) }.at(self.address(), source);
            self.mode.decorate(request, session, reply)
        };
        // Only the screen itself says whether it is secret, and so for the player alone.
        let language = self.scene_language(request, session);
        let shared = (language != request.language)
            .then(|| draw(&request.in_language(language), source.clone()).in_language(language));
        Ok(shared.filter(|reply| !reply.private).unwrap_or_else(|| draw(request, source)))
    }
}

pub(super) fn cached<M: Mode>(session: Session<M>, version: Version) -> CachedSlot {
    let world_bytes = session.world.evictable_bytes;
    CachedSlot { version: Some(version), session: Some(Box::new(session)), world_bytes }
}

async fn load<M: Mode>(
    context: &mut Context,
    mode: &M,
    key: SaveKey,
    StoredSave { version, case, body }: StoredSave,
) -> Result<CachedSlot> {
    let damaged = |cause: String| RequestError::Damaged(Damage { key, version, cause });
    let save: UncheckedSave<M::Game, M::Meta> =
        serde_json::from_str(&body).map_err(|error| damaged(error.to_string()))?;
    let world = mode.world(context, &save.meta, case).await.map_err(|error| match error {
        WorldError::Damaged(cause) => damaged(cause),
        WorldError::Failed(error) => error,
    })?;
    let save = save.validate(&world.data).map_err(|fault| damaged(fault.to_string()))?;
    Ok(cached(Session::<M> { save, world }, version))
}
