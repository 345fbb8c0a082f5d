//! What a request meets before its handler: the host's blocks, and a server's wish for privacy.

use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

use crate::ids::ServerId;
use crate::session::{Request, Result, Sessions, Visibility};
use crate::store::{self, ChangeCounts, Restrictions};
use crate::words::message;

/// A copy of what the store has, so that no request waits to be let in.
#[derive(Default)]
pub(super) struct Gate {
    restrictions: RwLock<Restrictions>,
    /// What the store had counted when it was last read.
    seen: Mutex<Option<ChangeCounts>>,
}

impl Gate {
    /// Catches up with what the host's commands and other processes have changed.
    pub async fn refresh(&self, sessions: &Sessions) -> store::Result<()> {
        let counts = sessions.store.change_counts().await?;
        let seen = *self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.is_none_or(|seen| seen.restrictions != counts.restrictions) {
            let restrictions = sessions.store.restrictions().await?;
            *self.restrictions.write().unwrap_or_else(PoisonError::into_inner) = restrictions;
        }
        sessions.languages.catch_up(&sessions.store, counts.languages).await?;
        if seen.is_some_and(|seen| seen.players != counts.players) {
            sessions.evict_all();
        }
        *self.seen.lock().unwrap_or_else(PoisonError::into_inner) = Some(counts);
        Ok(())
    }

    /// # Errors
    /// If the host has blocked the player, or the server that they are in.
    pub fn check(&self, request: &Request) -> Result<()> {
        if request.player().is_some_and(|player| self.is_blocked(player.id.0)) {
            return Err(message!("refusal-blocked-player").into());
        }
        if request.server().or(request.guest_of).is_some_and(|server| self.is_blocked(server.0)) {
            return Err(message!("refusal-blocked-server").into());
        }
        Ok(())
    }

    /// Tells the kernel who is to see the request's game. `private` is what the player asked for.
    pub fn set_visibility(&self, request: &Request, private: Option<bool>) {
        if request.server().is_some_and(|server| self.is_private(server)) {
            request.set_visibility(match private {
                Some(false) => Visibility::AskedToShow,
                _ => Visibility::PrivateByDefault,
            });
        }
    }

    pub fn is_blocked(&self, id: u64) -> bool {
        self.read().blocked.contains(&id)
    }

    pub fn is_private(&self, server: ServerId) -> bool {
        self.read().private_servers.contains(&server)
    }

    /// Takes a change that has been stored into account at once.
    pub fn note_private(&self, server: ServerId, is_private: bool) {
        let mut restrictions = self.restrictions.write().unwrap_or_else(PoisonError::into_inner);
        match is_private {
            true => restrictions.private_servers.insert(server),
            false => restrictions.private_servers.remove(&server),
        };
    }

    fn read(&self) -> RwLockReadGuard<'_, Restrictions> {
        self.restrictions.read().unwrap_or_else(PoisonError::into_inner)
    }
}
