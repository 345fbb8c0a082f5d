//! The requests that deliver one post.
//!
//! A new message must not appear twice. Its nonce makes Discord drop a repeat for a few minutes.
//! For longer than that, an attempt that follows one in doubt first looks for the message.

use std::time::Duration;

use data_encoding::HEXLOWER;
use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all as model;
use sha2::{Digest, Sha256};

use super::outcome::Undelivered;
use crate::clock::Moment;
use crate::discord::message::OutgoingMessage;
use crate::discord::rest::{Prepared, Rest, RestError, Retry};
use crate::ids::{ChannelId, MessageId, PlayerId, ReplyToken};
use crate::store::{Destination, DuePost, Recipient};

/// The store does the retrying, so that every request has its turn within the rate limit.
const ONCE: Retry = Retry::Never { timeout: Duration::from_secs(10) };
const NONCE_CHARS: usize = 25;
/// The first moment of 2015, from which Discord's ids count.
const DISCORD_EPOCH: Moment = Moment(1_420_070_400_000);

pub(super) struct Courier<'a> {
    pub rest: &'a Rest,
    pub application: u64,
    pub post: &'a DuePost,
    pub message: &'a OutgoingMessage,
}

/// What matters here of a message as Discord has it.
#[derive(Deserialize)]
struct SeenMessage {
    id: model::MessageId,
    #[serde(default)]
    author: Value,
    embeds: Option<Vec<Value>>,
}

impl Courier<'_> {
    /// Returns the id of a message that may be edited again.
    pub async fn send(&self) -> Result<Option<MessageId>, Undelivered> {
        let Self { rest, application, .. } = self;
        let edit = match &self.post.destination {
            Destination::New(recipient) => return self.create(*recipient).await.map(|()| None),
            Destination::OutOfReach => return Ok(None),
            Destination::EditByToken(ReplyToken(token)) => rest.prepare(
                Method::PATCH,
                format_args!("/webhooks/{application}/{token}/messages/@original"),
            ),
            Destination::EditInChannel(ChannelId(channel), MessageId(id)) => {
                rest.prepare(Method::PATCH, format_args!("/channels/{channel}/messages/{id}"))
            }
        };
        let edit = edit.json(&self.message.body(false)).files(&self.message.files);
        let edited: SeenMessage = self.ask(edit).await?;
        Ok(Some(MessageId(edited.id.get())))
    }

    async fn create(&self, recipient: Recipient) -> Result<(), Undelivered> {
        let channel = match recipient {
            Recipient::Channel(ChannelId(channel)) => channel,
            Recipient::Player(player) => self.direct_channel(player).await?,
        };
        // Only a reply can be private, so this is the body without flags.
        let mut body = json!(self.message.body(false));
        let title = body["embeds"][0]["title"].clone();
        if let Some(since) = self.post.in_doubt_since
            && self.has_arrived(channel, &title, since).await?
        {
            return Ok(());
        }
        body["nonce"] = self.nonce(channel, &title).into();
        body["enforce_nonce"] = true.into();
        let request = self.rest.prepare(Method::POST, format_args!("/channels/{channel}/messages"));
        let posted: SeenMessage = self.ask(request.json(&body).files(&self.message.files)).await?;
        match posted.embeds.is_some_and(|embeds| embeds.is_empty()) {
            true => Err(Undelivered::EmbedDropped),
            false => Ok(()),
        }
    }

    async fn direct_channel(&self, PlayerId(player): PlayerId) -> Result<u64, RestError> {
        #[derive(Deserialize)]
        struct Opened {
            id: model::ChannelId,
        }
        let request = self.rest.prepare(Method::POST, format_args!("/users/@me/channels"));
        let request = request.json(&json!({"recipient_id": player.to_string()}));
        self.ask(request).await.map(|opened: Opened| opened.id.get())
    }

    /// False too if the bot may not read the channel's history, which leaves only the nonce.
    async fn has_arrived(
        &self,
        channel: u64,
        title: &Value,
        since: Moment,
    ) -> Result<bool, RestError> {
        // Discord's clock may be behind ours.
        let after = since.plus_minutes(-1).since(DISCORD_EPOCH).as_millis() << 22;
        let request = self.rest.prepare(
            Method::GET,
            format_args!("/channels/{channel}/messages?after={after}&limit=100"),
        );
        let messages: Vec<SeenMessage> = match self.ask(request).await {
            Err(error) if !error.is_transient() => return Ok(false),
            messages => messages?,
        };
        let bot = self.application.to_string();
        let ours = messages.iter().filter(|message| message.author["id"] == bot);
        Ok(ours.filter_map(|it| it.embeds.as_ref()?.first()).any(|it| it["title"] == *title))
    }

    /// The same for every attempt at one post, in whichever process.
    fn nonce(&self, channel: u64, title: &Value) -> String {
        let DuePost { key, due_at, .. } = self.post;
        let name = format!("{}/{}/{}/{channel}/{title}", key.kind, key.subject, due_at.0);
        HEXLOWER.encode(&Sha256::digest(name)).chars().take(NONCE_CHARS).collect()
    }

    async fn ask<T: DeserializeOwned>(&self, request: Prepared<'_>) -> Result<T, RestError> {
        self.rest.read(request.retry(ONCE)).await
    }
}
