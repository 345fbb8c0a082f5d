//! The JSON that Discord sends.

use serde_json::{Map, Value, json};

use super::interaction::Kind;
use super::messages::Message;
use super::players::{Profile, Seat};
use super::validation::{MAX_FILE_BYTES, items};

pub(crate) const APPLICATION_ID: &str = "100";

const TOKEN_PREFIX: &str = "interaction-token-";
const TIMESTAMP: &str = "2026-01-01T00:00:00Z";

pub(super) fn interaction_of(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

pub(super) fn bot_user() -> Value {
    json!({"id": APPLICATION_ID, "username": "carmen", "discriminator": "0", "bot": true})
}

pub(super) fn application(settings: &Map<String, Value>) -> Value {
    let mut application = json!({
        "id": APPLICATION_ID, "name": "carmen", "icon": null, "description": "", "flags": 0,
        "bot": bot_user(), "bot_public": true, "bot_require_code_grant": false, "verify_key": "00",
        "approximate_guild_count": 1, "privacy_policy_url": "https://example.com/privacy",
    });
    application.as_object_mut().unwrap().extend(settings.clone());
    application
}

pub(super) fn gateway_bot(url: &str, shards: u64, starts_spent: u64) -> Value {
    let limit = json!({
        "total": 1000, "remaining": 1000_u64.saturating_sub(starts_spent),
        "reset_after": 3_600_000, "max_concurrency": 1,
    });
    json!({"url": url, "shards": shards, "session_start_limit": limit})
}

pub(super) fn ready(session: &str, shard: [u64; 2], url: &str) -> Value {
    json!({
        "v": 10, "user": bot_user(), "guilds": [], "session_id": session, "shard": shard,
        "resume_gateway_url": url, "application": {"id": APPLICATION_ID, "flags": 0},
    })
}

pub(super) fn interaction(id: u64, kind: Kind, who: &Profile, seat: Seat, data: Value) -> Value {
    let mut payload = json!({
        "type": kind as u8, "id": id.to_string(), "token": format!("{TOKEN_PREFIX}{id}"),
        "application_id": APPLICATION_ID, "version": 1, "channel_id": seat.channel.to_string(),
        "locale": who.locale, "entitlements": [], "attachment_size_limit": MAX_FILE_BYTES,
        "app_permissions": "311296", "context": who.context(seat),
        "authorizing_integration_owners": {"0": seat.guild.unwrap_or(0).to_string()},
    });
    if who.brings_the_bot {
        payload["authorizing_integration_owners"] = json!({"1": seat.user.to_string()});
    }
    payload["data"] = data;
    let user = json!({
        "id": seat.user.to_string(), "username": who.name, "global_name": who.display_name,
        "discriminator": "0", "avatar": null, "avatar_decoration_data": null, "public_flags": 0,
    });
    payload["channel"] = json!({"id": seat.channel.to_string(), "type": 1, "flags": 0});
    if let Some(guild) = seat.guild {
        payload["guild_id"] = guild.to_string().into();
        payload["member"] = json!({
            "roles": [], "deaf": false, "mute": false, "flags": 0, "joined_at": TIMESTAMP,
            "permissions": who.permissions.to_string(), "nick": null, "avatar": null,
            "pending": false, "premium_since": null, "communication_disabled_until": null,
        });
        payload["guild"] = json!({"id": guild.to_string(), "locale": "en-US", "features": []});
        payload["channel"] = json!({
            "id": seat.channel.to_string(), "type": 0, "flags": 0, "guild_id": guild.to_string(),
            "name": "games", "topic": null, "nsfw": false, "position": 0, "parent_id": null,
            "rate_limit_per_user": 0, "permissions": who.permissions.to_string(),
        });
        payload["member"]["user"] = user;
    } else {
        payload["user"] = user;
    }
    payload
}

pub(super) fn message(message: &Message, api_url: &str) -> Value {
    let files = message.files.iter();
    let files: Vec<_> = files.map(|f| attachment(f.id, &f.name, f.bytes.len(), api_url)).collect();
    let mut embeds = message.embeds().to_vec();
    for embed in &mut embeds {
        link_pictures(embed, &files);
    }
    let mut payload = json!({
        "id": message.id.to_string(), "channel_id": message.seat.channel.to_string(), "type": 20,
        "author": bot_user(), "application_id": APPLICATION_ID, "webhook_id": APPLICATION_ID,
        "timestamp": TIMESTAMP, "tts": false, "pinned": false, "flags": message.flags,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": files,
        "content": message.shown["content"].as_str().unwrap_or_default(),
        "components": items(&message.shown["components"]),
    });
    payload["embeds"] = embeds.into();
    payload
}

/// Discord turns each `attachment://` into the file's own address.
fn link_pictures(embed: &mut Value, files: &[Value]) {
    for key in ["image", "thumbnail"] {
        let name = embed[key]["url"].as_str().and_then(|url| url.strip_prefix("attachment://"));
        if let Some(file) = name.and_then(|name| files.iter().find(|f| f["filename"] == name)) {
            embed[key] = json!({"url": file["url"], "proxy_url": file["url"]});
        }
    }
}

pub(super) fn attachment(id: u64, filename: &str, size: usize, api_url: &str) -> Value {
    let safe = filename.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "_");
    let url = format!("{api_url}/attachments/{id}/{safe}?ex=ffffffff&is=0&hm=0");
    json!({"id": id.to_string(), "filename": filename, "size": size, "url": url, "proxy_url": url})
}
