//! The four kinds of interaction, reduced to what they have in common.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelId,
    CommandData, ComponentInteractionDataKind, GuildId, Interaction, InteractionContext, Member,
    Message, MessageFlags, ModalInteraction, User,
};

use super::custom_id;
use super::responder::Source;
use crate::app::App;
use crate::clock::Moment;
use crate::ids::{self, PlayerId, ReplyToken, RequestId, ServerId};
use crate::screen::nickname;
use crate::session::{Actor, Player, Request};
use crate::words::Language;

pub(super) struct Incoming<'a> {
    pub request: Arc<Request>,
    pub source: Source,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Command(&'a CommandData),
    Typing(&'a CommandData),
    Control { id: &'a str, picked: Option<&'a str>, typed: Option<&'a str> },
}

impl<'a> Incoming<'a> {
    pub fn read(app: &App, interaction: &'a Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => Self {
                request: request(
                    app,
                    interaction,
                    &it.user,
                    it.member.as_deref(),
                    it.guild_id,
                    it.channel_id,
                ),
                source: Source::Command,
                content: match interaction {
                    Interaction::Command(_) => Content::Command(&it.data),
                    _ => Content::Typing(&it.data),
                },
            },
            Interaction::Component(it) => {
                let picked = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        values.first().map(String::as_str)
                    }
                    _ => None,
                };
                Self {
                    request: request(
                        app,
                        interaction,
                        &it.user,
                        it.member.as_ref(),
                        it.guild_id,
                        it.channel_id,
                    ),
                    source: source(&it.message),
                    content: Content::Control { id: &it.data.custom_id, picked, typed: None },
                }
            }
            Interaction::Modal(it) => Self {
                request: request(
                    app,
                    interaction,
                    &it.user,
                    it.member.as_ref(),
                    it.guild_id,
                    it.channel_id,
                ),
                source: it.message.as_deref().map_or(Source::Command, source),
                content: Content::Control {
                    id: &it.data.custom_id,
                    picked: None,
                    typed: Some(answer(it)),
                },
            },
            _ => return None,
        })
    }
}

fn request(
    app: &App,
    interaction: &Interaction,
    user: &User,
    member: Option<&Member>,
    server: Option<GuildId>,
    channel: ChannelId,
) -> Arc<Request> {
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    let (is_guest, server) = (is_guest(interaction), server.map(|id| ServerId(id.get())));
    let player = Player {
        id: PlayerId(user.id.get()),
        name: nickname(member.map_or(user.display_name(), Member::display_name)),
        server: server.filter(|_| !is_guest),
        channel: ids::ChannelId(channel.get()),
        manages_server: permissions.manage_guild() || permissions.administrator(),
    };
    let id = RequestId(interaction.id().get());
    let mut request = Request::new(id, Actor::Player(player), Moment::now(), Language::english());
    request.set_locale(app.locale(locale(interaction)));
    request.token = Some(ReplyToken(interaction.token().to_owned()));
    (request.is_guest, request.guest_of) = (is_guest, server.filter(|_| is_guest));
    Arc::new(request)
}

/// What the player's Discord is set to. A server's own locale is not used, since only a Community
/// server can set it.
fn locale(interaction: &Interaction) -> Option<&str> {
    match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => Some(&it.locale),
        Interaction::Component(it) => Some(&it.locale),
        Interaction::Modal(it) => Some(&it.locale),
        _ => None,
    }
}

/// Whether only a player's own install brings the bot here. A server's id does not say.
fn is_guest(interaction: &Interaction) -> bool {
    let (AuthorizingIntegrationOwners(owners), context) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            (&it.authorizing_integration_owners, it.context)
        }
        Interaction::Component(it) => (&it.authorizing_integration_owners, it.context),
        Interaction::Modal(it) => return custom_id::is_guests_form(&it.data.custom_id),
        _ => return false,
    };
    let is_a_players = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
    match context {
        Some(InteractionContext::BotDm) => false,
        Some(InteractionContext::PrivateChannel) => true,
        _ => !owners.is_empty() && owners.iter().all(is_a_players),
    }
}

fn source(message: &Message) -> Source {
    Source::Message {
        private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    }
}

fn answer(form: &ModalInteraction) -> &str {
    let mut inputs = form.data.components.iter().flat_map(|row| &row.components);
    let typed = inputs.find_map(|input| match input {
        ActionRowComponent::InputText(input) => input.value.as_deref(),
        _ => None,
    });
    typed.unwrap_or_default()
}
