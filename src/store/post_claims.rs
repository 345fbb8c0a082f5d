//! Due posts, as a sender takes them: each by one process, and all at a pace that Discord allows.

use std::time::Duration;

use super::posts::{PostKey, PostRefusal, Recipient};
use super::sql::{Sql, params};
use super::{Result, Store};
use crate::clock::{self, Moment};
use crate::ids::{ChannelId, MessageId, PlayerId, ReplyToken};

/// 25 requests a second, which is half of Discord's global limit.
const REQUEST_GAP: Duration = Duration::from_millis(40);
/// How far ahead turns are given out.
const HORIZON: Duration = Duration::from_secs(1);
/// A next turn further off than this was set by a clock that was wrong.
const CLOCK_ERROR: Duration = Duration::from_secs(30);
/// Changes that come sooner than this after an edit are gathered into the next.
const EDIT_GAP: Duration = Duration::from_secs(2);
/// No Discord id and no day is as large.
const CLAIMING: u64 = u64::MAX;

/// A post that this process has claimed, and must settle.
#[derive(Clone, Debug)]
pub(crate) struct DuePost {
    pub key: PostKey,
    pub destination: Destination,
    /// When it was meant to go, which may be long ago.
    pub due_at: Moment,
    /// Its turn within the rate limit.
    pub send_at: Moment,
    pub last_sent: Option<Moment>,
    pub failures: u32,
    /// When an earlier attempt began that may have arrived.
    pub in_doubt_since: Option<Moment>,
    /// The code of the language that it was ordered in.
    pub language: Option<String>,
    revision: i64,
    claim: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    New(Recipient),
    EditByToken(ReplyToken),
    EditInChannel(ChannelId, MessageId),
    /// A message that can no longer be edited. Its handler still runs, since it may keep time.
    OutOfReach,
}

/// When a post is next composed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// Then, or sooner if it is refreshed.
    At(Moment),
    WhenRefreshed,
    /// The post is done with, and is deleted.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PostOutcome {
    Sent(Option<MessageId>, Next),
    /// There was nothing to send, or no way to.
    Skipped(Next),
    Failed {
        retry_in: Duration,
        may_have_arrived: bool,
    },
    /// A new message is turned off. An edit loses the way that it went by.
    Refused(PostRefusal),
}

impl DuePost {
    /// After this, another process may take the post.
    pub const LEASE: Duration = Duration::from_secs(45);

    /// How many requests sending it takes that count towards the global limit.
    fn requests(&self) -> u32 {
        let search = u32::from(self.in_doubt_since.is_some());
        match self.destination {
            Destination::New(Recipient::Channel(_)) => 1 + search,
            Destination::New(Recipient::Player(_)) => 2 + search,
            Destination::EditInChannel(..) => 1,
            Destination::EditByToken(_) | Destination::OutOfReach => 0,
        }
    }
}

impl Store {
    /// Takes up to `room` posts that are due. Edits and new messages take turns, so that a crowd
    /// of one kind cannot hold the other up.
    pub async fn claim_posts(&self, now: Moment, room: u32) -> Result<Vec<DuePost>> {
        // Most of the time nothing is due, and nothing need be written.
        let any = "SELECT 1 FROM due_posts
                   WHERE is_edit IN (0, 1) AND due_at <= ?1 AND held_until <= ?1 LIMIT 1";
        if self.read(move |sql| sql.first(any, params![now])).await?.is_none() {
            return Ok(Vec::new());
        }
        self.write(move |sql| claim(sql, now, room)).await
    }

    /// Records what came of a post, unless its lease ran out and another process has taken it.
    pub async fn settle_post(
        &self,
        post: DuePost,
        outcome: PostOutcome,
        now: Moment,
    ) -> Result<()> {
        self.write(move |sql| settle(sql, &post, outcome, now)).await
    }

    /// Frees what an earlier run had claimed. Call it only if no other process uses the store.
    pub async fn release_posts(&self) -> Result<()> {
        let statement = "UPDATE due_posts SET claim = NULL, held_until = 0 WHERE claim IS NOT NULL";
        self.write(|sql| sql.execute(statement, &[]).map(drop)).await
    }
}

fn due(sql: &mut dyn Sql, now: Moment, most: u32) -> Result<Vec<DuePost>> {
    type Way = (Option<PlayerId>, Option<ChannelId>, Option<MessageId>, Option<String>);
    let mut posts = Vec::new();
    for is_edit in [true, false] {
        let rows = sql.sound_rows(
            "SELECT kind, subject, due_at, sent_at, failures, in_doubt_since, revision,
                    player, channel, message, CASE WHEN token_until > ?2 THEN token END, language
             FROM due_posts WHERE is_edit = ?1 AND due_at <= ?2 AND held_until <= ?2
             ORDER BY due_at LIMIT ?3",
            params![is_edit, now, most],
        )?;
        let destination = |way: Way| match (is_edit, way) {
            (false, (Some(player), ..)) => Destination::New(Recipient::Player(player)),
            (false, (_, Some(channel), ..)) => Destination::New(Recipient::Channel(channel)),
            (true, (.., Some(token))) => Destination::EditByToken(ReplyToken(token)),
            (true, (_, Some(channel), Some(id), _)) => Destination::EditInChannel(channel, id),
            _ => Destination::OutOfReach,
        };
        for (place, row) in rows.into_iter().enumerate() {
            let (
                kind,
                subject,
                due_at,
                last_sent,
                failures,
                doubt,
                revision,
                player,
                channel,
                message,
                token,
                language,
            ) = row;
            posts.push((
                place,
                DuePost {
                    key: PostKey { kind: String::into(kind), subject },
                    destination: destination((player, channel, message, token)),
                    due_at,
                    send_at: now,
                    last_sent,
                    failures,
                    in_doubt_since: Option::filter(doubt, |_| !is_edit),
                    language,
                    revision,
                    claim: 0,
                },
            ));
        }
    }
    posts.sort_by_key(|&(place, _)| place);
    Ok(posts.into_iter().take(most as usize).map(|(_, post)| post).collect())
}

fn claim(sql: &mut dyn Sql, now: Moment, room: u32) -> Result<Vec<DuePost>> {
    sql.take_turn(CLAIMING)?;
    let stored: Vec<Moment> = sql.sound_rows("SELECT free_at FROM post_pace", &[])?;
    let stored = stored.first().filter(|&&free_at| free_at < now.plus(CLOCK_ERROR));
    let mut free_at = stored.map_or(now, |&free_at| free_at.max(now));
    let mut claimed = Vec::new();
    for mut post in due(sql, now, room)? {
        let requests = post.requests();
        if requests > 0 && free_at >= now.plus(HORIZON) {
            continue;
        }
        post.claim = clock::random();
        // It is in doubt from now on, in case this process dies before it can say otherwise.
        let changed = sql.execute(
            "UPDATE due_posts
             SET claim = ?3, held_until = ?4, in_doubt_since = COALESCE(in_doubt_since, ?5)
             WHERE kind = ?1 AND subject = ?2 AND revision = ?6 AND due_at <= ?5",
            params![
                &*post.key.kind,
                post.key.subject,
                post.claim,
                now.plus(DuePost::LEASE),
                now,
                post.revision
            ],
        )?;
        if changed == 1 {
            post.send_at = if requests > 0 { free_at } else { now };
            free_at = free_at.plus(REQUEST_GAP * requests);
            claimed.push(post);
        }
    }
    sql.execute(
        "INSERT INTO post_pace VALUES (0, ?1) ON CONFLICT (id) DO UPDATE SET free_at = ?1",
        params![free_at],
    )?;
    Ok(claimed)
}

fn settle(sql: &mut dyn Sql, post: &DuePost, outcome: PostOutcome, now: Moment) -> Result<()> {
    let (kind, subject) = (&*post.key.kind, post.key.subject);
    let is_new = matches!(post.destination, Destination::New(_));
    let (held_until, failures, in_doubt_since) = match outcome {
        PostOutcome::Failed { retry_in, may_have_arrived } => {
            let doubt = post.in_doubt_since.or(may_have_arrived.then_some(post.send_at));
            (now.plus(retry_in), post.failures.saturating_add(1), doubt)
        }
        _ => (if is_new { now } else { now.plus(EDIT_GAP) }, 0, None),
    };
    let (sent_at, message) = match outcome {
        PostOutcome::Sent(message, _) => (Some(now), message),
        _ => (None, None),
    };
    let revision: Option<i64> = sql.row(
        "UPDATE due_posts
         SET claim = NULL, held_until = ?4, failures = ?5, in_doubt_since = ?6,
             sent_at = COALESCE(?7, sent_at), message = COALESCE(?8, message),
             token = CASE WHEN token_until > ?9 THEN token END
         WHERE kind = ?1 AND subject = ?2 AND claim = ?3 RETURNING revision",
        params![
            kind,
            subject,
            post.claim,
            held_until,
            failures,
            in_doubt_since,
            sent_at,
            message,
            now
        ],
    )?;
    // An order that came meanwhile stands.
    if revision != Some(post.revision) {
        return Ok(());
    }
    let this_one = "WHERE kind = ?1 AND subject = ?2";
    let mut set = |columns: &str| {
        sql.execute(&format!("UPDATE due_posts SET {columns} {this_one}"), params![kind, subject])
    };
    match outcome {
        PostOutcome::Failed { .. } => Ok(0),
        PostOutcome::Refused(refusal) => match post.destination {
            Destination::New(_) => set(&format!("due_at = NULL, refusal = '{}'", refusal.name())),
            Destination::EditByToken(_) => set("token = NULL"),
            Destination::EditInChannel(..) | Destination::OutOfReach => set("channel = NULL"),
        },
        PostOutcome::Sent(_, next) | PostOutcome::Skipped(next) => match next {
            Next::At(at) => sql.execute(
                &format!("UPDATE due_posts SET due_at = ?3 {this_one}"),
                params![kind, subject, at],
            ),
            Next::WhenRefreshed => set("due_at = NULL"),
            Next::Never => {
                sql.execute(&format!("DELETE FROM due_posts {this_one}"), params![kind, subject])
            }
        },
    }
    .map(drop)
}
