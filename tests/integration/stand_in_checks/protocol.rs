//! The order of things: callbacks, edits, deadlines, sessions and scripted faults.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::{
    ACCEPTED, INVALID, OK, RawClient, Socket, form, json_of, outcome, says, sent, with_json,
};
use crate::stand_in::{Answer, Discord, Disruption, Fault, Interaction, Route, TOKEN};

#[tokio::test]
async fn each_kind_of_interaction_takes_only_its_own_callbacks() {
    let client = RawClient::start().await;
    let (ana, scene) = (&client.ana, client.scene(0).await);
    let opener = client.talk();
    client.callback(&opener, 9, form()).await;
    let opened = opener.send().await;
    let kinds: [(&dyn Fn() -> Interaction, &[u8]); 4] = [
        (&|| ana.command("talk", &[]), &[4, 5, 9]),
        (&|| ana.click(&scene, "Go"), &[4, 5, 6, 7, 9]),
        (&|| ana.typing("talk", "person", ""), &[8]),
        (&|| ana.submit(&opened, "Luca"), &[4, 5]),
    ];
    for (interaction, allowed) in kinds {
        for kind in 1..=10 {
            let data = match kind {
                8 => json!({"choices": []}),
                9 => form(),
                _ => says("a"),
            };
            let outcome = client.callback(&sent(interaction()), kind, data).await;
            assert_eq!(outcome == ACCEPTED, allowed.contains(&kind), "{kind} of {allowed:?}");
            client.discord.take_violations();
        }
    }
}

#[tokio::test]
async fn answers_out_of_order_or_out_of_time_are_refused() {
    let client = RawClient::start().await;
    let talk = client.talk();
    assert_eq!(client.edit(&talk, says("early")).await, (404, 10015));
    assert_eq!(client.follow_up(&talk, says("early")).await, (404, 10015));
    assert_eq!(client.callback(&talk, 5, json!({"flags": 4})).await, INVALID);
    assert_eq!(client.callback(&talk, 4, says("first")).await, ACCEPTED);
    assert_eq!(client.callback(&talk, 4, says("second")).await, (400, 40060));
    let slow = client.talk();
    client.discord.age_tokens(Duration::from_secs(3));
    assert_eq!(client.callback(&slow, 4, says("late")).await, (404, 10062));
    assert_eq!(client.edit(&talk, says("in time")).await, OK);
    client.discord.age_tokens(Duration::from_secs(15 * 60));
    assert_eq!(client.edit(&talk, says("expired")).await, (401, 50027));
    client.assert_violations(&["10015", "10015", "flags", "40060", "10062", "50027"]);
}

#[tokio::test]
async fn silence_is_a_violation() {
    let client = RawClient::start().await;
    client.ana.command("talk", &[]).send();
    client.assert_violations(&["never answered"]);
    client.callback(&client.talk(), 5, Value::Null).await;
    client.assert_violations(&["never completed"]);
    client.ana.command("talk", &[]).send_optional();
    client.assert_violations(&[]);
}

#[tokio::test]
#[should_panic(expected = "ana types /talk []: never answered")]
async fn a_violation_fails_the_test_without_being_asked_for() {
    RawClient::start().await.ana.command("talk", &[]).send();
}

#[tokio::test]
async fn each_delivery_may_be_answered_once() {
    let client = RawClient::start().await;
    let twice = sent(client.talk());
    assert_eq!(client.callback(&twice, 4, says("a")).await, ACCEPTED);
    assert_eq!(client.callback(&twice, 4, says("a")).await, (400, 40060));
    client.assert_violations(&[]);
    client.callback(&twice, 4, says("a")).await;
    client.assert_violations(&["40060"]);
}

#[tokio::test]
async fn a_deferral_fixes_privacy_until_its_message_is_filled_or_deleted() {
    let client = RawClient::start().await;
    let talk = client.ana.command("talk", &[]);
    let pending = talk.send();
    let private = super::quiet(json!({"content": "Secret", "flags": 64}));
    client.callback(&talk, 5, Value::Null).await;
    client.follow_up(&talk, private.clone()).await;
    client.follow_up(&talk, private).await;
    let first = pending.outcome().await.unwrap();
    assert!(first.assert_is(Answer::Message).assert_public().deferred);
    assert!(pending.acknowledged().await < first.took);
    pending.nth(1).await.unwrap().assert_is(Answer::FollowUp).assert_private();

    let talk = client.talk();
    client.callback(&talk, 5, json!({"flags": 64})).await;
    assert_eq!(
        outcome(client.webhook(Method::DELETE, &talk, "/messages/@original")).await,
        ACCEPTED
    );
    client.follow_up(&talk, says("For all")).await;
    talk.await.assert_is(Answer::FollowUp).assert_public();
}

#[tokio::test]
async fn an_update_changes_only_what_it_names_and_later_clicks_carry_it() {
    let client = RawClient::start().await;
    let scene = client.scene(64).await;
    let click = sent(client.ana.click(&scene, "Go"));
    client.callback(&click, 7, says(r"**Two** \*\* a\\b")).await;
    let updated = click.await;
    updated.assert_is(Answer::Update).assert_private().assert_omits("One");
    assert_eq!((updated.message_id(), updated.buttons()), (scene.message_id(), vec!["Go"]));
    assert_eq!([scene.text(), scene.latest().unwrap().text()], ["One", r"Two ** a\b"]);
    let host = &client.ana.click(&scene, "Go").payload["message"];
    assert_eq!((&host["flags"], &host["content"]), (&json!(64), &updated.json()["content"]));
}

#[tokio::test]
async fn an_edit_keeps_replaces_or_removes_files() {
    let client = RawClient::start().await;
    let talk = client.talk();
    client.callback(&talk, 5, Value::Null).await;
    let shows_c = json!([{"image": {"url": "attachment://c.png"}}]);
    for (edit, files, expected, left) in [
        (json!({}), &[("a.png", 1)][..], OK, &["a.png"][..]),
        (json!({}), &[("b.png", 1)], OK, &["a.png", "b.png"]),
        (json!({"attachments": [{"id": 0}], "embeds": shows_c}), &[("c.png", 1)], OK, &["c.png"]),
        (json!({"attachments": []}), &[], INVALID, &["c.png"]),
        (json!({}), &[("big.png", (10 << 20) + 1)], (400, 50045), &["c.png"]),
        (json!({}), &[("d.png", 1); 10], (400, 30015), &["c.png"]),
        (json!({"attachments": [], "embeds": [], "content": "a"}), &[], OK, &[]),
    ] {
        assert_eq!(client.edit_with(&talk, edit, files).await, expected);
        let message = talk.send().await.latest().unwrap();
        assert_eq!(message.files().iter().map(|file| file.0).collect::<Vec<_>>(), left);
    }
    client.assert_violations(&["no such file", "50045", "30015"]);
}

#[tokio::test]
async fn players_cannot_do_what_the_client_would_not_offer() {
    let client = RawClient::start().await;
    let (ana, bo, private) = (&client.ana, client.discord.user("bo"), client.scene(64).await);
    let upload = client.discord.upload("a.game", "{}");
    let attempts: [(&str, &dyn Fn() -> Interaction); 9] = [
        ("not registered", &|| ana.command("dance", &[])),
        ("not registered", &|| ana.command("talk", &[("who", "Luca")])),
        ("does not fit", &|| ana.command("talk", &[("private", "maybe")])),
        ("needs a subcommand", &|| ana.command("case", &[])),
        ("is required", &|| ana.command("case add", &[])),
        ("contexts", &|| ana.in_dm().command("case add", &[("file", upload.id())])),
        ("does not autocomplete", &|| ana.typing("talk", "private", "")),
        ("no button", &|| ana.click(&private, "Stop")),
        ("cannot see", &|| bo.click(&private, "Go")),
    ];
    for (cause, attempt) in attempts {
        let panic = catch_unwind(AssertUnwindSafe(attempt)).err().expect(cause);
        assert!(panic.downcast_ref::<String>().unwrap().contains(cause), "{cause}");
    }
}

#[tokio::test]
async fn scripted_faults_come_in_order_and_are_logged() {
    let client = RawClient::start().await;
    let talk = client.talk();
    let request =
        || with_json(client.callback_route(&talk), &json!({"type": 4, "data": says("a")}));
    client.discord.fail(Route::Callback, 1, Fault::RateLimit(Duration::from_millis(250)));
    client.discord.fail(Route::Callback, 1, Fault::Hang);
    client.discord.fail(Route::Callback, 2, Fault::Status(503));
    client.discord.fail(Route::Callback, 1, Fault::Error { status: 404, code: 10062 });
    client.discord.fail(Route::Callback, 9, Fault::LoseResponse);

    let limited = request().send().await.unwrap();
    assert_eq!(limited.headers()["retry-after"], "1");
    assert_eq!(json_of(limited).await["retry_after"], 0.25);
    let hanging = tokio::spawn(request().send());
    client.discord.until_requested(Route::Callback, 2).await;
    for expected in [(503, 0), (503, 0), (404, 10062), (502, 0)] {
        assert_eq!(outcome(request()).await, expected);
    }
    client.discord.heal();
    assert_eq!(outcome(request()).await, (400, 40060));

    assert!(!hanging.is_finished());
    let log = client.discord.requests(Route::Callback);
    let statuses: Vec<_> = log.iter().map(|request| request.status.unwrap_or(0)).collect();
    assert_eq!(statuses, [429, 0, 503, 503, 404, 502, 400]);
    assert!(log.is_sorted_by_key(|request| request.at) && log[0].interaction == Some(talk.id()));
}

#[tokio::test]
async fn a_wrong_token_or_identify_is_turned_away() {
    let client = RawClient::start().await;
    for path in ["users/@me", "applications/@me", "oauth2/applications/@me", "gateway/bot"] {
        let get = |token| client.request(Method::GET, path).header("authorization", token);
        assert_eq!(outcome(get(format!("Bot {TOKEN}"))).await, OK);
        assert_eq!(outcome(get(format!("Bot {TOKEN}x"))).await, (401, 0));
    }
    for (identify, code) in [
        (json!({"token": "wrong", "intents": 0}), 4004),
        (json!({"token": TOKEN, "intents": 0, "shard": [2, 2]}), 4010),
        (json!({"token": TOKEN, "intents": 1 << 15}), 4014),
    ] {
        let mut socket = Socket::open(&client.discord).await;
        socket.send(2, identify).await;
        assert_eq!(socket.next().await, Err(code));
    }
    client.assert_violations(&["4010", "4014"]);
}

#[tokio::test]
async fn a_guild_goes_to_its_shard_and_a_dm_to_shard_zero() {
    let discord = Discord::start();
    discord.register(&super::commands());
    let mut shards = [Socket::open(&discord).await, Socket::open(&discord).await];
    for (shard, socket) in shards.iter_mut().enumerate() {
        socket.send(2, json!({"token": TOKEN, "intents": 0, "shard": [shard, 2]})).await;
        assert_eq!(socket.next().await.unwrap()["d"]["shard"], json!([shard, 2]));
    }
    let ana = discord.user("ana");
    for (player, shard) in [(ana.in_guild(1), 1), (ana.in_guild(2), 0), (ana.in_dm(), 0)] {
        let id = player.command("talk", &[]).send_optional().id();
        assert_eq!(shards[shard].next().await.unwrap()["d"]["id"], id.to_string());
    }
    for socket in &mut shards {
        socket.send(1, Value::Null).await;
        assert_eq!(socket.next().await.unwrap()["op"], 11);
    }
}

#[tokio::test]
async fn an_ended_session_takes_no_more_interactions() {
    for (disruption, heard) in
        [(Disruption::InvalidateSession, Ok(json!(9))), (Disruption::Close(4009), Err(4009))]
    {
        let mut client = RawClient::start().await;
        client.discord.disrupt(disruption);
        assert_eq!(client.socket.next().await.map(|frame| frame["op"].clone()), heard);
        let lost = client.ana.command("talk", &[]).send().outcome().await;
        assert_eq!(lost.unwrap_err(), "no session owns its shard");
    }
}

#[tokio::test]
async fn a_lean_stand_in_forgets_an_interaction_once_it_has_its_reply() {
    let client = RawClient::on(Discord::start().lean()).await;
    let click = client.ana.click(&client.scene(0).await, "Go");
    let pending = click.send();
    client.callback(&click, 6, Value::Null).await;
    assert_eq!(client.discord.remembered(), 1);
    client.edit(&click, says("Two")).await;
    pending.await.assert_is(Answer::Update).assert_says("Two");
    assert_eq!(
        (client.discord.remembered(), client.discord.requests(Route::Callback).len()),
        (0, 0)
    );
}
