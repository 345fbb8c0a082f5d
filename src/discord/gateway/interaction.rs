//! Reads an interaction into serenity's types, without the parts that the bot never looks at.
//!
//! A click carries its whole message. serenity would copy all of it into a tree of values, and each
//! control several times more, which costs more than the move does.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::Error;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;
use serenity::all::{Interaction, InteractionType, Message, MessageFlags, MessageId};

const UNUSED_FIELDS: [&str; 2] = ["channel", "guild"];
/// The least that serenity takes for a message.
const EMPTY_MESSAGE: &str = r#"{"id":"1","channel_id":"1","type":0,"content":"","tts":false,
"author":{"id":"1","username":""},"timestamp":"2015-01-01T00:00:00Z","pinned":false,
"mention_everyone":false,"mentions":[],"mention_roles":[],"attachments":[],"embeds":[]}"#;

pub(super) type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// All that is kept of the message whose control was used.
#[derive(Deserialize)]
struct SourceMessage {
    id: MessageId,
    flags: Option<MessageFlags>,
}

pub(super) fn read(mut fields: Fields<'_>) -> serde_json::Result<Interaction> {
    let kind = fields.get("type").ok_or_else(|| Error::missing_field("type"))?;
    let kind = InteractionType::deserialize(*kind)?;
    let source = fields.remove("message").map(Option::<SourceMessage>::deserialize);
    let source = source.transpose()?.flatten();
    if source.is_some() {
        fields.insert("message", serde_json::from_str(EMPTY_MESSAGE)?);
    }
    let used = fields.into_iter().filter(|(name, _)| !UNUSED_FIELDS.contains(name));
    let used = MapDeserializer::<_, serde_json::Error>::new(used);
    let mut interaction = match kind {
        InteractionType::Command => Interaction::Command(Deserialize::deserialize(used)?),
        InteractionType::Autocomplete => Interaction::Autocomplete(Deserialize::deserialize(used)?),
        InteractionType::Component => Interaction::Component(Deserialize::deserialize(used)?),
        InteractionType::Modal => Interaction::Modal(Deserialize::deserialize(used)?),
        InteractionType::Ping => Interaction::Ping(Deserialize::deserialize(used)?),
        _ => return Err(Error::custom("an unknown type of interaction")),
    };
    if let (Some(message), Some(source)) = (message_of(&mut interaction), source) {
        (message.id, message.flags) = (source.id, source.flags);
    }
    Ok(interaction)
}

fn message_of(interaction: &mut Interaction) -> Option<&mut Message> {
    match interaction {
        Interaction::Component(click) => Some(&mut click.message),
        Interaction::Modal(form) => form.message.as_deref_mut(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn with(kind: u8, message: Value) -> serde_json::Result<Interaction> {
        let payload = json!({
            "type": kind, "id": "7", "application_id": "8", "token": "t", "version": 1,
            "guild_id": "9", "channel_id": "10", "channel": {"type": "of a new kind"},
            "locale": "fr", "entitlements": [], "attachment_size_limit": 1, "message": message,
            "data": {"component_type": 2, "custom_id": "go", "components": []},
            "member": {
                "user": {"id": "11", "username": "ana"},
                "roles": [], "deaf": false, "mute": false, "flags": 0,
            },
        });
        read(serde_json::from_str(&payload.to_string())?)
    }

    #[test]
    fn a_click_keeps_its_player_and_its_messages_id_and_flags_whatever_else_the_message_holds() {
        let message = json!({"id": "12", "flags": 64, "components": [{"type": "of a new kind"}]});
        let click = with(3, message).unwrap().message_component().unwrap();
        assert_eq!((click.user.id.get(), &*click.data.custom_id), (11, "go"));
        assert_eq!(click.message.id.get(), 12);
        assert_eq!(click.message.flags, Some(MessageFlags::EPHEMERAL));
    }

    #[test]
    fn a_form_needs_no_message_but_a_click_does() {
        assert!(with(5, Value::Null).unwrap().modal_submit().unwrap().message.is_none());
        for (kind, message) in [(3, Value::Null), (3, json!({})), (99, json!({"id": "12"}))] {
            assert!(with(kind, message).is_err(), "{kind}");
        }
    }
}
