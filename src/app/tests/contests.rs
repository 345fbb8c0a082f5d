//! A manager's contests, and the best results on a server's own cases.

use super::harness::{TestApp, TestPlayer};
use super::races::redrawn;
use crate::app::{OptionValue, Options};
use crate::ids::{ChannelId, ServerId};
use crate::session::Reply;
use crate::words::pseudo::{self, assert_no_english};

pub(super) const HARBOUR: &str = include_str!("../../../tests/fixtures/games/cases/harbour.json");
const A_DAY: i64 = 24 * 60;

async fn open(manager: &TestPlayer<'_>, case: &str, hours: i64, hints: bool) -> Reply {
    let options = [
        ("case", OptionValue::Text(case.into())),
        ("hours", OptionValue::Number(hours)),
        ("hints", OptionValue::Flag(hints)),
    ];
    manager.run("contest open", Options(options.map(|(name, it)| (name.into(), it)).into())).await
}

/// The file's rows, without their headings and the players' ids.
async fn rows(manager: &TestPlayer<'_>) -> Vec<String> {
    let results = manager.command("contest results", &[]).await;
    let rows = results.assert_private().documents[0].text.lines().skip(1);
    let cells =
        |row: &str| Vec::from_iter(row.split(',').filter(|it| !it.starts_with("<@"))).join(",");
    rows.map(cells).collect()
}

#[tokio::test]
async fn a_contest_closes_on_time_and_its_results_outlast_its_games() {
    let app = TestApp::new();
    let [teacher, ana, bo, cy] = ["teacher", "ana", "bo", "cy"].map(|name| app.player(name));
    let board = open(&teacher, "harbour", 2, true).await;
    open(&teacher, "treadmill", 1, true).await.assert_private().assert_says("open already");
    let scenes = [ana.click(&board, "Play").await, bo.click(&board, "Play").await];
    bo.command("hint", &[]).await;
    app.pass_minutes(3);
    ana.win(scenes[0].clone()).await;
    ana.click(&board, "Play").await.assert_says("You have caught Carmen");

    let verdict = redrawn(&app, 117).await;
    assert!(!verdict.assert_says("ana wins").text().contains("bo:"));
    cy.click(&board, "Play").await.assert_private().assert_says("has closed");
    bo.win(scenes[1].clone()).await.assert_says("no longer count");
    let expected = [
        "1,ana,solved,6,6,0,0,2027-01-15 12:00:00,2027-01-15 12:03:00,180",
        ",bo,unfinished,,1,1,0,2027-01-15 12:00:00,,",
    ];
    for days in [0, 1, 88] {
        app.pass_minutes(days * A_DAY);
        app.due_posts().await;
        assert_eq!(rows(&teacher).await, expected);
    }
    ana.click(&scenes[0], "Notebook").await.assert_says("no longer stored");
    app.pass_minutes(A_DAY);
    app.due_posts().await;
    teacher.command("contest results", &[]).await.assert_says("no contest in the last 90 days");
}

#[tokio::test]
async fn a_contest_without_hints_offers_none_and_charges_for_none() {
    let app = TestApp::new();
    let [teacher, ana] = ["teacher", "ana"].map(|name| app.player(name));
    for case in ["harbour", "mystery"] {
        let scene = ana.click(&open(&teacher, case, 1, false).await, "Play").await;
        assert!(
            scene.controls().iter().all(|(label, _)| !label.contains("Hint")),
            "{}",
            scene.text()
        );
        ana.command("hint", &[]).await.assert_says("Hints are off");
        assert!(ana.command("look", &[]).await.field("Moves").starts_with('0'));
        app.pass_minutes(1);
        teacher.command("contest close", &[]).await.assert_says("no one solved it");
    }
    let results = teacher.command("contest results", &[]).await;
    teacher
        .click(results.assert_says("Mystery, normal"), "The Harbour Job")
        .await
        .assert_says("ana");
    teacher.command("contest close", &[]).await.assert_private().assert_says("No contest is open");
}

#[tokio::test]
async fn bad_options_and_other_members_are_refused() {
    let app = TestApp::new();
    let (teacher, mut ana) = (app.player("teacher"), app.player("ana"));
    ana.player.manages_server = false;
    for hours in [0, 721, -1, i64::MAX] {
        open(&teacher, "harbour", hours, true).await.assert_says("from 1 to 720 hours");
    }
    open(&teacher, "nonesuch", 1, true).await.assert_says("no case by that name");
    open(&ana, "harbour", 1, true).await.assert_says("Manage Server");
    let board = open(&teacher, "hard", 1, true).await;
    for command in ["contest results", "contest close"] {
        ana.command(command, &[]).await.assert_says("Manage Server");
    }
    let scene = teacher.click(board.assert_says("Mystery, hard"), "Play").await;
    ana.click(&scene, "Notebook").await.assert_says("no longer stored");
    ana.player.server = Some(ServerId(2));
    ana.click(&board, "Play").await.assert_says("no longer stored");
}

#[tokio::test]
async fn commands_go_to_the_contest_of_the_server_where_they_are_typed() {
    let app = TestApp::new();
    let home = app.player("ana");
    let mut away = home.clone();
    (away.player.server, away.player.channel) = (Some(ServerId(2)), ChannelId(2));
    for (ana, case) in [(&home, "harbour"), (&away, "treadmill")] {
        ana.click(&open(ana, case, 1, true).await, "Play").await;
    }
    home.command("talk", &[("person", "Anna")]).await.assert_says("The Harbour Job");
    for place in ["East", "North"] {
        away.command("travel", &[("destination", place)]).await.assert_says("The Treadmill");
    }
    let (bo, lobby) = (app.player("bo"), home.command("race", &[("case", "treadmill")]).await);
    bo.click(&lobby, "Join").await;
    home.click(&home.click(&lobby, "Start").await, "Play").await;
    assert_eq!(home.command("look", &[]).await.assert_says("Race · ").field("Moves"), "0");
    for (ana, moves) in [(&home, ",playing,,1,"), (&away, ",playing,,2,")] {
        assert!(rows(ana).await[0].contains(moves));
    }
}

#[tokio::test]
async fn a_draft_makes_a_contest_that_no_one_can_rehearse() {
    let app = TestApp::new();
    let (teacher, mut ana) = (app.player("teacher"), app.player("ana"));
    ana.player.manages_server = false;
    teacher.upload("quiz.json", HARBOUR, &["draft"]).await;
    let board = open(&teacher, "quiz", 1, true).await;
    ana.command("start", &[("case", "quiz")]).await.assert_says("no case by that name");
    teacher.upload("quiz.json", &HARBOUR.replace("Harbour Job", "Mended Job"), &["draft"]).await;
    let scene = ana.click(&board, "Play").await;
    teacher.command("case remove", &[("case", "quiz")]).await;
    ana.win(scene).await.assert_says("You have caught Carmen").assert_says("Mended Job");

    let question = teacher.command("case remove", &[("case", "quiz"), ("purge", "true")]).await;
    teacher.press(&question, question.controls()[0].1, None).await;
    redrawn(&app, 1).await.assert_says("has since deleted");
    ana.command("look", &[]).await.assert_says("Welcome");
}

#[tokio::test]
async fn a_servers_case_keeps_each_players_best_outside_contests() {
    let app = TestApp::new();
    let [teacher, ana, bo] = ["teacher", "ana", "bo"].map(|name| app.player(name));
    teacher.upload("quiz.json", HARBOUR, &[]).await;
    let quiz = [("case", "quiz")];
    teacher.command("leaderboard", &quiz).await.assert_says("No one has solved it");
    bo.win(bo.click(&open(&teacher, "quiz", 1, true).await, "Play").await).await;
    for (detour, best) in [(true, 7), (false, 6), (true, 6)] {
        let mut scene = ana.command("start", &quiz).await;
        if detour {
            scene = ana.command("talk", &[("person", "Anton")]).await;
        }
        let board = ana.click(&ana.win(scene).await, "Best results").await;
        board.assert_says(&format!("🥇 ana: {best} moves")).assert_says("One detective");
    }
    let file = teacher.click(&teacher.command("leaderboard", &quiz).await, "Everyone").await;
    assert!(file.assert_private().documents[0].text.contains("solved,6,6,0,0"));
    teacher
        .command("leaderboard", &[("case", "harbour job?!x")])
        .await
        .assert_says("no case of its own");
}

#[tokio::test]
async fn races_and_contests_leave_no_english() {
    let mut app = TestApp::new();
    app.locale = pseudo::language().code();
    let [ana, bo] = ["Ана", "Бо"].map(|name| app.player(name));
    let case = r#"{"title": "Кража", "starting-location": "Порт",
                   "locations": {"Порт": {"connections": [], "carmen": true}}}"#;
    ana.upload("кража.json", case, &[]).await;
    let first = async |player: &TestPlayer<'_>, reply: &Reply, nth: usize| {
        player.press(reply, reply.controls()[nth].1, None).await
    };
    let lobby = ana.command("race", &[("case", "кража")]).await;
    let mut replies = vec![first(&ana, &lobby, 1).await, first(&bo, &lobby, 0).await];
    for board in [first(&ana, &lobby, 1).await, open(&ana, "кража", 1, false).await] {
        for (player, command) in [(&ana, "catch"), (&bo, "quit")] {
            replies.extend([first(player, &board, 0).await, first(player, &board, 1).await]);
            let ending = player.command(command, &[]).await;
            replies.extend([player.press(&ending, &ending.extras[0].choice, None).await, ending]);
        }
    }
    for command in ["contest results", "contest close", "contest results"] {
        replies.push(ana.command(command, &[]).await);
    }
    replies.push(ana.command("leaderboard", &[("case", "кража")]).await);
    for reply in &replies {
        let files = reply.documents.iter().map(|it| it.text.as_str());
        assert_no_english(&(reply.text() + &String::from_iter(files)), &["Carmen"]);
    }
}

#[tokio::test]
async fn a_removed_member_leaves_the_standings_and_gets_no_second_attempt() {
    let app = TestApp::new();
    let [teacher, ana] = ["teacher", "ana"].map(|name| app.player(name));
    let board = open(&teacher, "harbour", 1, true).await;
    ana.win(ana.click(&board, "Play").await).await;
    redrawn(&app, 1).await.assert_says("🥇 ana");
    let member = ("member".into(), OptionValue::User(ana.player.id));
    teacher.run("server remove", Options(vec![member])).await;
    ana.click(&board, "Play").await.assert_says("You have caught Carmen");
    assert_eq!(redrawn(&app, 1).await.field("Entered"), "0");
    assert!(rows(&teacher).await.is_empty());
}

#[tokio::test]
async fn an_entrants_data_has_their_game_and_keeps_their_mistakes_until_its_end() {
    let app = TestApp::new();
    let ana = app.player("ana");
    let scene = ana.click(&open(&ana, "harbour", 1, true).await, "Play").await;
    let stored = async || {
        let file = ana.command("my-data", &[]).await.documents.remove(0).text;
        serde_json::from_str::<serde_json::Value>(&file).unwrap()["stored"].take()
    };
    let playing = stored().await;
    assert!(playing["entrants"][0]["wrong_answers"].is_null(), "{playing}");
    assert!(playing.to_string().contains("\"playthrough\""), "{playing}");
    ana.win(scene).await;
    assert_eq!(stored().await["entrants"][0]["wrong_answers"], 0);
}
