//! What time, deadlines and long games do to a squad.

use serde_json::{Map, Value, json};

use super::harness::{TestApp, TestPlayer};
use crate::session::Reply;
use crate::words::pseudo::{self, assert_no_english};

async fn trio<'a>(app: &'a TestApp, options: &[(&str, &str)]) -> ([TestPlayer<'a>; 3], Reply) {
    let members = ["Ана", "Бо", "Си"].map(|name| app.player(name));
    let scene = members[0].command("squad", options).await;
    for member in &members[1..] {
        member.command("squad", &[]).await;
    }
    (members, scene)
}

async fn upload(app: &TestApp, case: Value) {
    app.player("admin").upload("зал.json", &case.to_string(), &[]).await;
}

/// Each of `count` people brings out the one before them in the list.
fn queue(count: usize) -> Value {
    let person = |n: usize| {
        let next = Vec::from_iter(n.checked_sub(1).map(|next| format!("Гость {next:02}")));
        let entry = json!({
            "location": "Зал", "conversation": format!("Я {n}."),
            "starts-hidden": n + 1 < count, "unlock-people": next,
        });
        (format!("Гость {n:02}"), entry)
    };
    json!({
        "title": "Зал", "starting-location": "Зал", "people": Map::from_iter((0..count).map(person)),
        "locations": {
            "Зал": {"connections": ["Двор"]}, "Двор": {"connections": ["Зал"], "carmen": true},
        },
    })
}

#[tokio::test]
async fn a_trip_stops_waiting_for_silent_members_and_a_catch_only_for_absent_ones() {
    let app = TestApp::new();
    let ([ana, ..], _) = trio(&app, &[("case", "treadmill")]).await;
    let ballot = ana.command("travel", &[("destination", "East")]).await;
    app.pass_minutes(1);
    assert_eq!(ana.click(&ballot, "Go to East").await.field("Location"), "North");
    app.pass_minutes(1);
    assert_eq!(ana.click(&ballot, "Go to East").await.field("Location"), "East");

    let ballot = ana.command("catch", &[]).await;
    app.pass_minutes(2);
    assert_eq!(ana.click(&ballot, "Agree").await.field("Catches left"), "3");
    app.pass_minutes(1);
    ana.click(&ana.command("look", &[]).await, "Vote").await.assert_says("The others are away");
    let missed = ana.click(&ballot, "Agree").await;
    assert_eq!(missed.field("Catches left"), "2");
    assert_eq!(missed.field("Squad"), "Ана · Бо (away) · Си (away)");
}

#[tokio::test]
async fn the_notes_of_a_member_who_walks_away_open_to_the_others_in_private() {
    let app = TestApp::new();
    let ([ana, bo, _], _) = trio(&app, &[("case", "harbour"), ("private-witnesses", "true")]).await;
    ana.command("talk", &[("person", "Anna")]).await.assert_private();
    for (minutes, is_open) in [(14, false), (1, true)] {
        app.pass_minutes(minutes);
        assert_eq!(bo.command("notebook", &[]).await.text().contains("Ask at the bay"), is_open);
    }
    let public = bo.command("squad", &[]).await;
    assert!(!public.private && !public.text().contains("Ask at the bay"));
}

#[tokio::test]
async fn a_click_of_any_age_reaches_the_person_it_named_or_no_one() {
    let app = TestApp::new();
    upload(&app, queue(60)).await;
    let ([ana, bo, _], first) = trio(&app, &[("case", "зал")]).await;
    let mut scenes = vec![(59, first)];
    for n in (1..60).rev() {
        let next = ana.command("talk", &[("person", &format!("Гость {n:02}"))]).await;
        scenes.push((n - 1, next));
    }
    let mut carried_out = 0;
    for (n, scene) in &scenes {
        let name = format!("Гость {n:02}");
        let reply = bo.click(scene, &name).await;
        assert!(reply.private || reply.screen.title.ends_with(&name), "{}", reply.text());
        carried_out += usize::from(!reply.private);
    }
    assert_eq!(carried_out, 49);
}

#[tokio::test]
async fn an_earlier_scene_spends_none_of_the_last_moves_before_a_deadline() {
    let app = TestApp::new();
    let mut case = queue(5);
    case["deadline"] = 5.into();
    upload(&app, case).await;
    let ([ana, bo, _], first) = trio(&app, &[("case", "зал")]).await;
    let second = ana.click(&first, "Гость 04").await;
    assert!(!bo.click(&first, "Двор").await.private);
    let third = ana.click(&second, "Гость 03").await;
    bo.click(&second, "Гость 03").await.assert_private().assert_says("had moved on");
    bo.click(&third, "Гость 02").await.assert_says("Я 2.");
}

#[tokio::test]
async fn votes_secrets_and_wins_leave_no_english() {
    let mut app = TestApp::new();
    app.locale = pseudo::language().code();
    upload(&app, queue(3)).await;
    let ([ana, bo, cy], first) =
        trio(&app, &[("case", "зал"), ("private-witnesses", "true")]).await;
    let mut replies = vec![ana.click(&first, "Гость 02").await, bo.command("quit", &[]).await];
    let ballot = ana.click(&first, "Двор").await;
    let (_, not_yet) = *ballot.controls().last().unwrap();
    replies.extend([cy.press(&ballot, not_yet, None).await, cy.command("look", &[]).await]);
    replies.push(bo.click(&first, "Двор").await);
    for member in [&ana, &bo] {
        replies.push(member.command("catch", &[]).await);
    }
    replies.push(cy.command("profile", &[]).await);
    assert!(replies[6].screen.title.starts_with('🏆'), "{}", replies[6].text());
    let names = ["Carmen", "/start", "/profile", "/hackers", "/mousehunt", "/race", "/daily"];
    for reply in replies.iter().chain([&first, &ballot]) {
        assert_no_english(&reply.text(), &names);
    }
}
