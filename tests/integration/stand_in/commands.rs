//! The registered commands, and what Discord's client lets a player type.

use serde_json::{Value, json};

use super::payloads::APPLICATION_ID;
use super::refusal::Refusal;
use super::validation::{self, items};
use super::world::{State, snowflake};

/// A command as a player types it.
pub(super) struct Typed<'a> {
    /// Such as `talk` or `case add`.
    pub path: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    /// The option being completed, if the command is not yet sent.
    pub focused: Option<&'a str>,
    pub context: u8,
    pub is_own_install: bool,
    /// The names of this locale can be typed too. The bot is sent the default ones all the same.
    pub locale: &'a str,
}

impl State {
    pub fn register(&mut self, commands: &Value) -> Result<Value, Refusal> {
        let mut commands = (commands.as_array().cloned())
            .filter(|commands| commands.iter().all(Value::is_object))
            .ok_or_else(|| Refusal::invalid("expected a list of commands"))?;
        for command in &mut commands {
            command["id"] = snowflake().to_string().into();
            command["application_id"] = APPLICATION_ID.into();
            command["version"] = "1".into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            command["description"] = command["description"].as_str().unwrap_or_default().into();
        }
        validation::commands(&commands)?;
        let installs = self.application.get("integration_types_config");
        let is_for_users = |it: &Value| items(&it["integration_types"]).contains(&1.into());
        if installs.is_some_and(|it| it["1"].is_null()) && commands.iter().any(is_for_users) {
            return Err(Refusal::invalid_field("0.integration_types", "Not enabled"));
        }
        Ok(self.commands.insert(commands).clone().into())
    }

    /// The `data` of the interaction, or why no player could send it.
    pub fn invocation(&self, typed: &Typed<'_>) -> Result<Value, String> {
        let mut levels: Vec<&Value> = Vec::new();
        let mut offered = self.commands.as_deref().unwrap_or_default();
        for word in typed.path.split(' ') {
            let level = named(offered, word, typed.locale)?;
            offered = items(&level["options"]);
            levels.push(level);
        }
        if offered.iter().any(validation::is_subcommand) {
            return Err("it needs a subcommand".to_owned());
        }
        let contexts = levels[0]["contexts"].as_array();
        if contexts.is_some_and(|contexts| !contexts.contains(&typed.context.into())) {
            return Err("its contexts do not offer it here".to_owned());
        }
        if typed.is_own_install && !items(&levels[0]["integration_types"]).contains(&1.into()) {
            return Err("it cannot be installed on an account".to_owned());
        }
        let given = |option: &Value| {
            typed.options.iter().any(|(name, _)| is_called(option, name, typed.locale))
        };
        let missing = offered.iter().find(|option| option["required"] == true && !given(option));
        if let (Some(missing), None) = (missing, typed.focused) {
            return Err(format!("{} is required", missing["name"]));
        }

        let options =
            typed.options.iter().map(|&(name, text)| match named(offered, name, typed.locale)? {
                option if typed.focused == Some(name) => focused(option, text),
                option => filled(option, text),
            });
        let mut options = options.collect::<Result<Vec<_>, _>>()?;
        let resolved = self.attachments(&options)?;
        for level in levels.iter().rev() {
            options =
                vec![json!({"name": level["name"], "type": level["type"], "options": options})];
        }
        let mut data = options.remove(0);
        data["id"] = levels[0]["id"].clone();
        if !resolved.is_empty() {
            data["resolved"] = json!({"attachments": resolved});
        }
        Ok(data)
    }

    fn attachments(&self, options: &[Value]) -> Result<serde_json::Map<String, Value>, String> {
        let files = options.iter().filter(|option| option["type"] == 11);
        (files.filter_map(|option| option["value"].as_str()))
            .map(|id| match self.uploads.get(id) {
                Some(hosted) => Ok((id.to_owned(), hosted.attachment.clone())),
                None => Err(format!("{id:?} is not the id of an upload")),
            })
            .collect()
    }
}

fn named<'a>(offered: &'a [Value], name: &str, locale: &str) -> Result<&'a Value, String> {
    let found = offered.iter().find(|entry| is_called(entry, name, locale));
    found.ok_or_else(|| format!("{name:?} is not registered"))
}

fn is_called(entry: &Value, name: &str, locale: &str) -> bool {
    entry["name"] == name || entry["name_localizations"][locale] == name
}

fn focused(option: &Value, text: &str) -> Result<Value, String> {
    if option["autocomplete"] != true {
        return Err(format!("{} does not autocomplete", option["name"]));
    }
    Ok(json!({"name": option["name"], "type": option["type"], "value": text, "focused": true}))
}

/// Gives `text` the option's registered type, and holds it to the option's bounds.
fn filled(option: &Value, text: &str) -> Result<Value, String> {
    let within = |n: f64, min: &str, max: &str, ceiling: f64| {
        (option[min].as_f64().unwrap_or(f64::MIN)..=option[max].as_f64().unwrap_or(ceiling))
            .contains(&n)
    };
    let in_range = |n: f64| within(n, "min_value", "max_value", f64::MAX);
    let length = text.chars().count() as f64;
    let value: Option<Value> = match option["type"].as_u64() {
        Some(3) => within(length, "min_length", "max_length", 6000.0).then(|| text.into()),
        Some(4) => text.parse::<i64>().ok().filter(|&n| in_range(n as f64)).map(Value::from),
        Some(5) => text.parse::<bool>().ok().map(Value::from),
        Some(10) => text.parse::<f64>().ok().filter(|&n| in_range(n)).map(Value::from),
        Some(6 | 7) => text.parse::<u64>().ok().map(|_| text.into()),
        Some(11) => Some(text.into()),
        _ => return Err(format!("the stand-in cannot fill in {option}")),
    };
    let choices = items(&option["choices"]);
    let value = value
        .filter(|value| choices.is_empty() || choices.iter().any(|c| c["value"] == *value))
        .ok_or_else(|| format!("{text:?} does not fit {option}"))?;
    Ok(json!({"name": option["name"], "type": option["type"], "value": value}))
}
