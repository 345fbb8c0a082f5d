//! Due posts, as a feature orders them: what the bot is to send by itself, where and when.

use std::borrow::Cow;
use std::time::Duration;

use super::row::{Column, Value};
use super::sql::{Sql, params};
use super::{Result, Store};
use crate::clock::Moment;
use crate::ids::{ChannelId, PlayerId, ReplyToken};

/// Discord's 15 minutes, less a margin, since a request with a dead token counts towards a ban.
const TOKEN_LIFETIME: Duration = Duration::from_secs(14 * 60);
/// A reply cannot be edited until it has been sent, or deferred.
const REPLY_SENT_WITHIN: Duration = Duration::from_secs(2);

/// Names one post. Both parts are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PostKey {
    /// Says which handler composes it.
    pub kind: Cow<'static, str>,
    /// What it is about, such as a server's id.
    pub subject: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum PostOrder {
    /// Sends a new message at that moment, in place of whatever the key was to send.
    Send(Recipient, Moment),
    /// Takes the reply that this token answers for the key's message, and edits it soon. Once the
    /// token has died, edits go through the channel, if the bot is there.
    Follow(ReplyToken, Option<ChannelId>),
    /// Composes the key's post again, no later than that moment. Many such orders make one edit.
    Refresh(Moment),
    /// Runs the key's handler at that moment, with no message to send.
    Wake(Moment),
    /// Keeps the code of a language with the key's post, for its handler.
    InLanguage(Option<String>),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recipient {
    Channel(ChannelId),
    /// By direct message.
    Player(PlayerId),
}

/// Why Discord will not take a post, however often it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PostRefusal {
    ChannelGone,
    NoPermission,
    /// A locked thread, or a channel that takes no messages.
    ChannelClosed,
    PlayerUnreachable,
}

/// Where a post stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PostStatus {
    pub channel: Option<ChannelId>,
    pub due_at: Option<Moment>,
    pub sent_at: Option<Moment>,
    pub refusal: Option<PostRefusal>,
    pub language: Option<String>,
}

impl PostKey {
    pub const fn new(kind: &'static str, subject: u64) -> Self {
        Self { kind: Cow::Borrowed(kind), subject }
    }
}

impl PostRefusal {
    const ALL: [Self; 4] =
        [Self::ChannelGone, Self::NoPermission, Self::ChannelClosed, Self::PlayerUnreachable];

    /// What the database calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::ChannelGone => "channel-gone",
            Self::NoPermission => "no-permission",
            Self::ChannelClosed => "channel-closed",
            Self::PlayerUnreachable => "player-unreachable",
        }
    }
}

impl Column for PostRefusal {
    fn from_value(value: Value) -> Option<Self> {
        let name = String::from_value(value)?;
        Self::ALL.into_iter().find(|refusal| refusal.name() == name)
    }
}

impl Store {
    pub async fn post_status(&self, key: PostKey) -> Result<Option<PostStatus>> {
        self.read(move |sql| {
            let rows = sql.sound_rows(
                "SELECT channel, due_at, sent_at, refusal, language FROM due_posts
                 WHERE kind = ?1 AND subject = ?2",
                params![&*key.kind, key.subject],
            )?;
            Ok(rows.into_iter().next().map(|(channel, due_at, sent_at, refusal, language)| {
                PostStatus { channel, due_at, sent_at, refusal, language }
            }))
        })
        .await
    }
}

pub(super) fn order(
    sql: &mut dyn Sql,
    key: &PostKey,
    order: &PostOrder,
    now: Moment,
) -> Result<()> {
    let (kind, subject) = (&*key.kind, key.subject);
    match order {
        PostOrder::Send(recipient, at) => {
            let (channel, player) = match *recipient {
                Recipient::Channel(channel) => (Some(channel), None),
                Recipient::Player(player) => (None, Some(player)),
            };
            sql.execute(
                "INSERT INTO due_posts (kind, subject, is_edit, channel, player, due_at)
                 VALUES (?1, ?2, 0, ?3, ?4, ?5)
                 ON CONFLICT (kind, subject) DO UPDATE
                 SET is_edit = 0, channel = ?3, player = ?4, due_at = ?5, refusal = NULL,
                     failures = 0, in_doubt_since = NULL, revision = due_posts.revision + 1",
                params![kind, subject, channel, player, *at],
            )
        }
        PostOrder::Follow(ReplyToken(token), channel) => sql.execute(
            "INSERT INTO due_posts (kind, subject, is_edit, channel, token, token_until, due_at)
             VALUES (?1, ?2, 1, ?3, ?4, ?5, ?6)
             ON CONFLICT (kind, subject) DO UPDATE
             SET is_edit = 1, channel = ?3, token = ?4, token_until = ?5, refusal = NULL,
                 due_at = CASE WHEN due_posts.due_at < ?6 THEN due_posts.due_at ELSE ?6 END,
                 failures = 0, revision = due_posts.revision + 1",
            params![
                kind,
                subject,
                *channel,
                token,
                now.plus(TOKEN_LIFETIME),
                now.plus(REPLY_SENT_WITHIN)
            ],
        ),
        PostOrder::Refresh(at) => sql.execute(
            "UPDATE due_posts
             SET due_at = CASE WHEN due_at < ?3 THEN due_at ELSE ?3 END, revision = revision + 1
             WHERE kind = ?1 AND subject = ?2",
            params![kind, subject, *at],
        ),
        PostOrder::Wake(at) => sql.execute(
            "INSERT INTO due_posts (kind, subject, is_edit, due_at) VALUES (?1, ?2, 1, ?3)
             ON CONFLICT (kind, subject) DO UPDATE
             SET due_at = ?3, revision = due_posts.revision + 1",
            params![kind, subject, *at],
        ),
        PostOrder::InLanguage(code) => sql.execute(
            "UPDATE due_posts SET language = ?3 WHERE kind = ?1 AND subject = ?2",
            params![kind, subject, code.as_ref()],
        ),
        PostOrder::Cancel => sql.execute(
            "DELETE FROM due_posts WHERE kind = ?1 AND subject = ?2",
            params![kind, subject],
        ),
    }
    .map(drop)
}
