//! Who is asking, when, and in which language.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::languages::Locale;
use crate::clock::{self, Moment};
use crate::ids::{ChannelId, PlayerId, ReplyToken, RequestId, ServerId};
use crate::words::Language;

pub(crate) struct Request {
    pub id: RequestId,
    pub actor: Actor,
    /// The only time that the kernel, the features and the store go by.
    pub at: Moment,
    /// The player's own. What is posted for everyone may be in another.
    pub language: Language,
    pub locale: Locale,
    /// A number that no one can predict, for any game that the request begins.
    pub seed: u64,
    /// Edits the reply later, if the front end has such a thing.
    pub token: Option<ReplyToken>,
    /// The bot is not a member here, and came along on a player's own account. Such a request
    /// has no server, wherever it was made.
    pub is_guest: bool,
    /// The server in which it is a guest, if that is not a direct message.
    pub guest_of: Option<ServerId>,
    visibility: OnceLock<Visibility>,
    will_be_public: AtomicBool,
    needs_own_message: AtomicBool,
    is_on_long_task: AtomicBool,
}

/// What the server where a request is made wants of a player's own games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Visibility {
    /// Each is as its save says.
    #[default]
    AsSaved,
    PrivateByDefault,
    /// They are private by default, and this request asks for its game to be seen.
    AskedToShow,
}

#[derive(Clone)]
pub(crate) enum Actor {
    Player(Player),
    /// The bot itself, on a timer.
    Bot,
}

/// A player, and where they are asking from.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: PlayerId,
    /// Their display name there, made safe to show.
    pub name: String,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub manages_server: bool,
}

impl Request {
    pub fn new(id: RequestId, actor: Actor, at: Moment, language: Language) -> Self {
        let (visibility, will_be_public, needs_own_message, is_on_long_task) = Default::default();
        let (seed, token, is_guest, guest_of) = (clock::random(), None, false, None);
        Self {
            id,
            actor,
            at,
            language,
            locale: Locale::default(),
            seed,
            token,
            is_guest,
            guest_of,
            visibility,
            will_be_public,
            needs_own_message,
            is_on_long_task,
        }
    }

    pub fn by_bot(at: Moment) -> Self {
        Self::new(RequestId(clock::random()), Actor::Bot, at, Language::default())
    }

    pub fn player(&self) -> Option<&Player> {
        match &self.actor {
            Actor::Player(player) => Some(player),
            Actor::Bot => None,
        }
    }

    pub fn server(&self) -> Option<ServerId> {
        self.player()?.server
    }

    /// Settles the player's language.
    pub fn set_locale(&mut self, locale: Locale) {
        if let Some(player) = self.player() {
            (self.language, _) = locale.of_player(player.id, player.server);
        }
        self.locale = locale;
    }

    /// The language of a reply that is meant for everyone, such as a leaderboard.
    pub fn public_language(&self) -> Language {
        self.server().and_then(|server| self.locale.chosen_by(server)).unwrap_or(self.language)
    }

    /// A copy to draw a screen with. The front end learns nothing of what is noted on it.
    pub fn in_language(&self, language: Language) -> Self {
        Self {
            locale: self.locale.clone(),
            seed: self.seed,
            is_guest: self.is_guest,
            guest_of: self.guest_of,
            visibility: self.visibility.clone(),
            ..Self::new(self.id, self.actor.clone(), self.at, language)
        }
    }

    pub fn visibility(&self) -> Visibility {
        self.visibility.get().copied().unwrap_or_default()
    }

    /// Only the first call counts.
    pub fn set_visibility(&self, visibility: Visibility) {
        self.visibility.get_or_init(|| visibility);
    }

    /// Whether all that stands between the request and a public reply is the commit. A front end
    /// that must defer the reply asks this.
    pub fn is_known_public(&self) -> bool {
        self.will_be_public.load(Relaxed)
    }

    pub(super) fn expect_public(&self, public: bool) {
        self.will_be_public.store(public, Relaxed);
    }

    /// Call this first if the reply is meant to be a new public message that the bot edits later.
    /// However slow it is, the request's token then edits that message and not the one pressed.
    pub fn expect_new_public_message(&self) {
        self.will_be_public.store(true, Relaxed);
        self.needs_own_message.store(true, Relaxed);
    }

    pub fn needs_own_message(&self) -> bool {
        self.needs_own_message.load(Relaxed)
    }

    /// Whether a slow request is waiting for something other than the store.
    pub fn is_on_long_task(&self) -> bool {
        self.is_on_long_task.load(Relaxed)
    }

    /// Waits for a download or a worker, so that the store is not blamed for the delay.
    pub async fn long_task<T>(&self, task: impl Future<Output = T>) -> T {
        let outer = self.is_on_long_task.swap(true, Relaxed);
        let result = task.await;
        self.is_on_long_task.store(outer, Relaxed);
        result
    }
}
