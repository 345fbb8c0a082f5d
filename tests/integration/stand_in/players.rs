//! Players, and what they can do.
//!
//! Asking for what Discord's client would not offer, such as an unregistered command or a button
//! that is not there, fails the test. The `forge_` methods are the way round that.

use std::sync::Arc;

use serde_json::{Value, json};

use super::commands::Typed;
use super::interaction::{Interaction, Kind};
use super::messages::{EPHEMERAL, Posted};
use super::payloads;
use super::reply::{Content, Reply};
use super::validation::{LOCALES, items};
use super::world::{World, snowflake};

const MANAGE_SERVER: u64 = 1 << 5;
/// View channels, send messages and use commands.
const MEMBER: u64 = 1 << 10 | 1 << 11 | 1 << 31;

#[derive(Clone)]
pub(crate) struct Player {
    world: Arc<World>,
    profile: Profile,
    seat: Seat,
}

#[derive(Clone)]
pub(super) struct Profile {
    pub name: String,
    pub display_name: Option<String>,
    pub permissions: u64,
    /// What their Discord is set to.
    pub locale: &'static str,
    /// The bot is not where they are, and they have it on their own account.
    pub brings_the_bot: bool,
}

/// A user in a channel.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub user: u64,
    pub guild: Option<u64>,
    pub channel: u64,
}

impl Profile {
    /// 0 in a guild, 1 in the bot's own DM, and 2 in any other.
    pub fn context(&self, seat: Seat) -> u8 {
        if seat.guild.is_some() { 0 } else { 1 + u8::from(self.brings_the_bot) }
    }
}

impl Seat {
    pub fn in_dm(user: u64) -> Self {
        Self { user, guild: None, channel: user | 1 << 61 }
    }
}

impl Player {
    pub(super) fn new(world: Arc<World>, name: &str) -> Self {
        // FNV-1a, which never changes: a stored database may hold these ids.
        let hash = name.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let seat = Seat { user: hash & (u64::MAX >> 4) | 1 << 60, guild: None, channel: 0 };
        let profile = Profile {
            name: name.to_owned(),
            display_name: None,
            permissions: MEMBER,
            locale: "en-GB",
            brings_the_bot: false,
        };
        Self { world, profile, seat }.in_guild(1)
    }

    pub fn id(&self) -> u64 {
        self.seat.user
    }

    pub fn channel_id(&self) -> u64 {
        self.seat.channel
    }

    pub fn guild_id(&self) -> u64 {
        self.seat.guild.expect("a DM is in no guild")
    }

    pub(super) fn seat(&self) -> Seat {
        self.seat
    }

    /// The same user in channel 1 of this guild, which belongs to shard `guild % shards`.
    pub fn in_guild(&self, guild: u64) -> Self {
        self.with(|player| player.seat.guild = Some(guild << 22 | 1)).in_channel(1)
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        let guild = self.seat.guild.expect("a DM has only one channel");
        self.with(|player| player.seat.channel = guild + 1 + channel)
    }

    pub fn in_dm(&self) -> Self {
        self.with(|player| player.seat = Seat::in_dm(self.seat.user))
    }

    /// The same user and place, where the bot is installed only on their own account.
    pub fn with_own_install(&self) -> Self {
        self.with(|player| player.profile.brings_the_bot = true)
    }

    pub fn with_manage_server(&self) -> Self {
        self.with(|player| player.profile.permissions |= MANAGE_SERVER)
    }

    pub fn with_locale(&self, locale: &'static str) -> Self {
        assert!(LOCALES.contains(&locale), "Discord has no locale {locale:?}");
        self.with(|player| player.profile.locale = locale)
    }

    pub fn with_display_name(&self, name: &str) -> Self {
        self.with(|player| player.profile.display_name = Some(name.to_owned()))
    }

    /// A slash command, such as `talk` or `case add`. Each value is given its option's type.
    #[track_caller]
    pub fn command(&self, path: &str, options: &[(&str, &str)]) -> Interaction {
        self.invoke(Kind::Command, path, options, None)
    }

    /// The slash command for a typed one, such as `go to Bern` or `catch carmen`.
    #[track_caller]
    pub fn typed(&self, line: &str) -> Interaction {
        let verbs = [
            ("talk to ", "talk", "person"),
            ("investigate ", "investigate", "clue"),
            ("go to ", "travel", "destination"),
            ("answer ", "answer", "text"),
            ("warrant ", "warrant", "suspect"),
        ];
        let named = verbs.iter().find_map(|(words, command, option)| {
            Some(self.command(command, &[(option, line.strip_prefix(words)?)]))
        });
        named.unwrap_or_else(|| {
            self.command(if line.starts_with("catch ") { "catch" } else { line }, &[])
        })
    }

    /// A request for suggestions, with `text` typed into `option`.
    #[track_caller]
    pub fn typing(&self, path: &str, option: &str, text: &str) -> Interaction {
        self.invoke(Kind::Autocomplete, path, &[(option, text)], Some(option))
    }

    /// The names that the bot suggests.
    pub async fn autocomplete(&self, path: &str, option: &str, text: &str) -> Vec<String> {
        let reply = self.typing(path, option, text).await;
        reply.suggestions().into_iter().map(|(name, _)| name.to_owned()).collect()
    }

    /// Clicks a button as `reply` showed it, even if its message has changed since.
    #[track_caller]
    pub fn click(&self, reply: &Reply, label: &str) -> Interaction {
        let button = reply.button(label);
        assert!(button["disabled"] != true, "{label:?} is disabled in {reply}");
        self.press(reply, label, json!({"component_type": 2, "custom_id": button["custom_id"]}))
    }

    /// Picks the option with this label, in whichever menu has it.
    #[track_caller]
    pub fn choose(&self, reply: &Reply, label: &str) -> Interaction {
        let (menu, value) = reply.option(label);
        self.forge_choice(reply, menu, value)
    }

    /// Fills in a form's only input.
    #[track_caller]
    pub fn submit(&self, form: &Reply, text: &str) -> Interaction {
        let [input] = form.controls(4).collect::<Vec<_>>()[..] else {
            panic!("expected a form with one input, but got {form}");
        };
        let least = input["min_length"].as_u64().unwrap_or(0).max(1);
        let allowed = least..=input["max_length"].as_u64().unwrap_or(4000);
        let skipped = text.is_empty() && input["required"] == false;
        let fits = skipped || allowed.contains(&(text.chars().count() as u64));
        assert!(fits, "{text:?} does not fit {form}");
        self.forge_submit(form, form.json()["custom_id"].as_str().unwrap(), &[text])
    }

    #[track_caller]
    pub fn forge_click(&self, reply: &Reply, custom_id: &str) -> Interaction {
        self.press(reply, custom_id, json!({"component_type": 2, "custom_id": custom_id}))
    }

    #[track_caller]
    pub fn forge_choice(&self, reply: &Reply, custom_id: &str, value: &str) -> Interaction {
        let data = json!({"component_type": 3, "custom_id": custom_id, "values": [value]});
        self.press(reply, value, data)
    }

    /// Submits a form under any custom id, with any texts for its inputs.
    #[track_caller]
    pub fn forge_submit(&self, form: &Reply, custom_id: &str, texts: &[&str]) -> Interaction {
        let Content::Form(host, shown) = &form.content else { panic!("not a form: {form}") };
        let rows = items(&shown["components"]).iter().zip(texts).map(|(row, text)| {
            let id = &row["components"][0]["custom_id"];
            json!({"type": 1, "components": [{"type": 4, "custom_id": id, "value": text}]})
        });
        let data = json!({"custom_id": custom_id, "components": rows.collect::<Vec<_>>()});
        let seat = Seat { user: self.seat.user, ..form.seat };
        self.act(Kind::Submit, &format!("submits {texts:?}"), seat, host.clone(), data)
    }

    #[track_caller]
    fn invoke(
        &self,
        kind: Kind,
        path: &str,
        options: &[(&str, &str)],
        focused: Option<&str>,
    ) -> Interaction {
        let (context, is_own_install) =
            (self.profile.context(self.seat), self.profile.brings_the_bot);
        let typed =
            Typed { path, options, focused, context, is_own_install, locale: self.profile.locale };
        let data = self.world.state().invocation(&typed);
        match data {
            Ok(data) => {
                self.act(kind, &format!("types /{path} {options:?}"), self.seat, None, data)
            }
            Err(why) => panic!("nobody could send /{path}: {why}"),
        }
    }

    /// A component is used in its message's channel, wherever the player was before.
    #[track_caller]
    fn press(&self, reply: &Reply, what: &str, data: Value) -> Interaction {
        let Content::Message(host, message) = &reply.content else {
            panic!("not a message: {reply}");
        };
        let private = message.flags & EPHEMERAL != 0 || message.seat.guild.is_none();
        let visible = !private || message.seat.user == self.seat.user;
        assert!(visible, "{} cannot see {reply}", self.profile.name);
        let seat = Seat { user: self.seat.user, ..message.seat };
        self.act(Kind::Component, &format!("picks {what:?}"), seat, Some(host.clone()), data)
    }

    #[track_caller]
    fn act(
        &self,
        kind: Kind,
        what: &str,
        seat: Seat,
        host: Option<Posted>,
        data: Value,
    ) -> Interaction {
        let id = snowflake();
        let mut payload = payloads::interaction(id, kind, &self.profile, seat, data);
        if let Some(host) = &host {
            let message = host.latest().expect("the message has been deleted");
            payload["message"] = payloads::message(&message, &self.world.api_url);
        }
        let label = format!("{} {what}", self.profile.name).into();
        Interaction { world: self.world.clone(), id, kind, label, seat, host, payload }
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut player = self.clone();
        change(&mut player);
        player
    }
}
