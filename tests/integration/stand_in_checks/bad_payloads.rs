//! Each limit, met exactly and then broken.

use serde_json::{Value, json};

use super::{ACCEPTED, INVALID, OK, RawClient, button, form, quiet, rows, sent};

/// Two bytes each, so that a check that counts bytes fails at the limit.
fn text(length: usize) -> Value {
    "é".repeat(length).into()
}

fn many(count: usize, item: impl Fn(String) -> Value) -> Vec<Value> {
    (0..count).map(|n| item(format!("n{n}"))).collect()
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn embed(embed: Value) -> Value {
    json!({"embeds": [embed]})
}

fn field(name: Value, value: Value) -> Value {
    embed(json!({"fields": [{"name": name, "value": value}]}))
}

fn row(controls: Vec<Value>) -> Value {
    json!({"components": rows(&[controls])})
}

fn button_with(key: &str, value: impl Into<Value>) -> Value {
    row(vec![with(button("go"), key, value)])
}

fn option(value: String) -> Value {
    json!({"label": "Luca", "value": value})
}

fn menu() -> Value {
    json!({"type": 3, "custom_id": "menu", "options": many(2, option)})
}

fn menu_with(key: &str, value: impl Into<Value>) -> Value {
    row(vec![with(menu(), key, value)])
}

fn option_with(key: &str, value: Value) -> Value {
    menu_with("options", vec![with(option("a".into()), key, value)])
}

fn input_with(key: &str, value: impl Into<Value>) -> Value {
    let mut form = form();
    form["components"][0]["components"][0][key] = value.into();
    form
}

/// The word that the refusal names, the limit, and a payload of any given size.
type Limit = (&'static str, usize, fn(usize) -> Value);

const MESSAGE_LIMITS: &[Limit] = &[
    ("content", 2000, |n| json!({"content": text(n)})),
    ("embeds", 10, |n| json!({"embeds": many(n, |title| json!({"title": title}))})),
    ("title", 256, |n| embed(json!({"title": text(n)}))),
    ("description", 4096, |n| embed(json!({"description": text(n)}))),
    ("name", 256, |n| embed(json!({"author": {"name": text(n)}}))),
    ("text", 2048, |n| embed(json!({"footer": {"text": text(n)}}))),
    ("name", 256, |n| field(text(n), text(1))),
    ("value", 1024, |n| field(text(1), text(n))),
    ("fields", 25, |n| embed(json!({"fields": many(n, |s| json!({"name": s, "value": s}))}))),
    (
        "together",
        6000,
        |n| json!({"embeds": [{"description": text(3000)}, {"description": text(n - 3000)}]}),
    ),
    ("color", 0xFF_FFFF, |n| embed(json!({"title": "a", "color": n}))),
    ("url", 2048, |n| embed(json!({"title": "a", "url": format!("http://{}", "a".repeat(n - 7))}))),
    (
        "components",
        5,
        |n| json!({"components": many(n, |id| json!({"type": 1, "components": [button(&id)]}))}),
    ),
    ("components", 5, |n| row(many(n, |id| button(&id)))),
    ("custom_id", 100, |n| button_with("custom_id", text(n))),
    ("label", 80, |n| button_with("label", text(n))),
    ("options", 25, |n| menu_with("options", many(n, option))),
    ("placeholder", 150, |n| menu_with("placeholder", text(n))),
    ("max_values", 2, |n| menu_with("max_values", n)),
    ("min_values", 1, |n| menu_with("min_values", n)),
    ("label", 100, |n| option_with("label", text(n))),
    ("value", 100, |n| option_with("value", text(n))),
    ("description", 100, |n| option_with("description", text(n))),
];

const FORM_LIMITS: &[Limit] = &[
    ("title", 45, |n| with(form(), "title", text(n))),
    ("custom_id", 100, |n| with(form(), "custom_id", text(n))),
    ("components", 5, |n| {
        with(
            form(),
            "components",
            many(n, |id| input_with("custom_id", id)["components"][0].take()),
        )
    }),
    ("label", 45, |n| input_with("label", text(n))),
    ("placeholder", 100, |n| input_with("placeholder", text(n))),
    ("value", 4000, |n| input_with("value", text(n))),
    ("max_length", 4000, |n| input_with("max_length", n)),
    ("min_length", 4000, |n| input_with("min_length", n)),
];

const SUGGESTION_LIMITS: &[Limit] = &[
    ("choices", 25, |n| json!({"choices": many(n, choice)})),
    ("name", 100, |n| json!({"choices": [{"name": text(n), "value": "a"}]})),
    ("value", 100, |n| json!({"choices": [{"name": "a", "value": text(n)}]})),
];

#[tokio::test]
async fn a_callback_may_meet_each_limit_but_not_pass_it() {
    let client = RawClient::start().await;
    for (kind, limits) in [(4, MESSAGE_LIMITS), (9, FORM_LIMITS), (8, SUGGESTION_LIMITS)] {
        for &(cause, limit, payload) in limits {
            let asked = if kind == 8 {
                sent(client.ana.typing("talk", "person", ""))
            } else {
                client.talk()
            };
            let over = client.callback(&asked, kind, quiet(payload(limit + 1))).await;
            assert_eq!(over, INVALID, "{cause}");
            client.assert_violations(&[&format!("{cause}:")]);
            let at_limit = client.callback(&asked, kind, quiet(payload(limit))).await;
            assert_eq!(at_limit, ACCEPTED, "{cause}");
        }
    }
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let client = RawClient::start().await;
    let disabled_twin = with(button("a"), "disabled", true);
    for (cause, message) in [
        ("empty message", json!({"content": " "})),
        ("one is empty", embed(json!({"color": 1}))),
        ("name:", field(" ".into(), text(1))),
        ("value:", field(text(1), "".into())),
        ("no such file", embed(json!({"image": {"url": "attachment://map.png"}}))),
        ("not a URL", embed(json!({"image": {"url": "map.png"}}))),
        ("no file for", json!({"content": "a", "attachments": [{"id": 0}]})),
        ("flags:", json!({"content": "a", "flags": 2})),
        ("components:", row(vec![])),
        ("or one menu", row(vec![menu(), button("a")])),
        ("repeated", row(vec![button("a"), disabled_twin])),
        ("repeated", menu_with("options", many(2, |_| option("same".into())))),
        ("options:", menu_with("options", json!([]))),
        ("label:", button_with("label", Value::Null)),
        ("custom_id:", button_with("custom_id", "")),
        ("url:", button_with("url", "http://127.0.0.1")),
        ("url:", button_with("style", 5)),
        ("emoji:", button_with("emoji", json!({"name": "✓"}))),
        ("emoji:", option_with("emoji", json!({"name": ":mag:"}))),
        ("twilight", button_with("disabled", "yes")),
    ] {
        assert_eq!(client.callback(&client.talk(), 4, quiet(message)).await.0, 400, "{cause}");
        client.assert_violations(&[cause]);
    }
}

#[tokio::test]
async fn real_emoji_are_accepted() {
    let client = RawClient::start().await;
    for emoji in ["🔍", "✈️", "◀", "🕵️‍♀️", "👍🏽", "🇮🇹", "1️⃣"] {
        let message = quiet(button_with("emoji", json!({"name": emoji})));
        assert_eq!(client.callback(&client.talk(), 4, message).await, ACCEPTED, "{emoji}");
    }
}

#[tokio::test]
async fn a_message_that_could_ping_is_delivered_but_is_a_violation() {
    let client = RawClient::start().await;
    for mentions in [Value::Null, json!({"parse": ["everyone"]}), json!({"users": ["1"]})] {
        let (talk, message) =
            (client.talk(), json!({"content": "a", "allowed_mentions": mentions}));
        assert_eq!(client.callback(&talk, 4, message.clone()).await, ACCEPTED);
        assert_eq!(client.edit(&talk, message.clone()).await, OK);
        assert_eq!(client.follow_up(&talk, message).await, OK);
        client.assert_violations(&["could ping"; 3]);
    }
}

fn choice(name: String) -> Value {
    json!({"name": name, "value": name})
}

fn command(name: String) -> Value {
    json!({"name": name, "description": "d"})
}

fn typed(kind: u8, name: &str) -> Value {
    with(command(name.into()), "type", kind)
}

fn taking(options: Vec<Value>) -> Value {
    json!([with(command("c".into()), "options", options)])
}

#[tokio::test]
async fn faulty_commands_are_refused() {
    let client = RawClient::start().await;
    let choosing = |name: &str, n| with(typed(3, name), "choices", many(n, choice));
    let long = |name: String| with(choice(name), "name", text(100));
    let called = |name: &str, locale: &str, local: &str| {
        with(command(name.into()), "name_localizations", json!({locale: local}))
    };
    let described =
        |text: Value| with(command("a".into()), "description_localizations", json!({"fr": text}));
    let wordy = |name: String| with(typed(3, &name), "choices", many(25, long));
    for (cause, commands) in [
        ("more than 100", many(101, command).into()),
        ("repeated", many(2, |_| command("same".into())).into()),
        ("lower-case", json!([command("Talk".into())])),
        ("lower-case", json!([command("a b".into())])),
        ("name:", json!([command("a".repeat(33))])),
        ("description:", json!([{"name": "a"}])),
        ("description:", json!([{"name": "a", "description": text(101)}])),
        ("options:", taking(many(26, |name| typed(3, &name)))),
        ("repeated", taking(vec![typed(3, "a"), typed(4, "a")])),
        ("required:", taking(vec![typed(3, "a"), with(typed(3, "b"), "required", true)])),
        ("mixed", taking(vec![typed(1, "a"), typed(3, "b")])),
        ("nested", taking(vec![with(typed(1, "a"), "options", vec![typed(1, "b")])])),
        ("choices:", taking(vec![choosing("a", 26)])),
        ("autocomplete:", taking(vec![with(choosing("a", 1), "autocomplete", true)])),
        ("max_length:", taking(vec![with(typed(3, "a"), "max_length", 6001)])),
        ("max_value:", taking(vec![with(typed(4, "a"), "max_value", 1_u64 << 53)])),
        ("not a locale", json!([called("a", "es", "b")])),
        ("name_localizations: only lower-case", json!([called("a", "fr", "B")])),
        ("name_localizations: fr: a length", json!([called("a", "fr", &"b".repeat(33))])),
        ("repeated in fr", json!([called("a", "fr", "c"), called("b", "fr", "c")])),
        ("repeated in fr", taking(vec![with(called("a", "fr", "b"), "type", 3), typed(3, "b")])),
        ("description_localizations: fr", json!([described(text(101))])),
        ("whole command", taking(many(4, wordy))),
    ] {
        assert_eq!(client.register(&commands).await.0, 400, "{cause}");
        client.assert_violations(&[cause]);
    }
    assert_eq!(client.discord.commands()[0]["name"], "talk");
    assert_eq!(client.register(&taking(many(3, wordy))).await, OK);
    assert_eq!(client.discord.commands()[0]["name"], "c");
}
