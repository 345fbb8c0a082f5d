//! The language of a player's own replies and games, and what is stored of them.

use super::harness::{PSEUDO, TestApp, TestPlayer};
use super::mornings::{at_hour, posts_after};
use super::pseudo_language::CASE;
use crate::api::Solution;
use crate::screen::capitalised;
use crate::session::Reply;
use crate::store::GameResult;
use crate::words::{Languages, Table, pseudo, say};

const DAY: i64 = 24 * 60;
/// A locale that the bot has no language for.
const KOREAN: &str = "ko";

async fn choose(player: &TestPlayer<'_>, code: &str) -> Reply {
    player.command("language", &[("language", code)]).await
}

async fn assert_present(player: &TestPlayer<'_>, is_pseudo: bool, reason: &str) {
    let shown = player.command("language", &[]).await;
    shown.assert_private().assert_says(&if is_pseudo {
        pseudo::widened(reason)
    } else {
        reason.into()
    });
    let help = player.command("help", &[]).await;
    if is_pseudo {
        help.assert_pseudo()
    } else {
        help.assert_english()
    };
}

#[tokio::test]
async fn a_choice_comes_before_the_front_end_and_that_before_the_server() {
    let app = TestApp::new();
    let (mut ana, manager) = (app.speaker("Ана", KOREAN), app.player("Бо"));
    assert_present(&ana, false, "since the bot does not have the language").await;
    manager.command("server language", &[("language", PSEUDO)]).await.assert_english();
    assert_present(&ana, true, "this server's language").await;
    assert_present(&manager, false, "the language that your Discord is set to").await;
    let server = ana.player.server.take();
    assert_present(&ana, false, "since the bot does not have the language").await;

    (ana.player.server, ana.locale) = (server, PSEUDO);
    choose(&ana, "ENGLISH").await.assert_english();
    assert_present(&ana, false, "which you chose").await;
    choose(&ana, "auto").await.assert_pseudo();
    assert_present(&ana, true, "the language that your Discord is set to").await;
}

#[tokio::test]
async fn the_menu_chooses_too_and_an_unknown_language_changes_nothing() {
    let app = TestApp::new();
    let ana = app.player("Ана");
    let chosen = ana.use_control(&ana.command("language", &[]).await, PSEUDO).await;
    choose(&ana, "Klingon").await.assert_private().assert_pseudo().assert_says("English");
    assert_present(&ana, true, "which you chose").await;
    ana.use_control(&chosen, "null").await.assert_english();
}

#[tokio::test]
async fn a_stored_language_that_has_been_removed_falls_back_and_is_mentioned() {
    let app = TestApp::new();
    let (ana, store) = (app.player("Ана"), app.app.store());
    for chooser in [ana.player.id.into(), ana.player.server.unwrap().into()] {
        store.choose_language(chooser, Some("tlh".into())).await.unwrap();
    }
    app.app.catch_up().await.unwrap();
    assert_present(&ana, false, "is set to. You once chose tlh").await;
    ana.command("server status", &[]).await.assert_says("It was set to tlh");
    ana.command("leaderboard", &[]).await.assert_english();
}

#[tokio::test]
async fn a_choice_is_exported_and_forgotten_and_one_made_elsewhere_is_caught_up_with() {
    let app = TestApp::new();
    let (ana, store) = (app.player("Ана"), app.app.store());
    app.app.catch_up().await.unwrap();
    store.choose_language(ana.player.id.into(), Some(PSEUDO.into())).await.unwrap();
    ana.command("help", &[]).await.assert_english();
    app.app.catch_up().await.unwrap();
    let file = ana.command("my-data", &[]).await.assert_pseudo().documents[0].text.clone();
    assert!(file.contains(r#""language": "en-XA""#), "{file}");

    ana.use_control(&ana.command("forget-me", &[]).await, "forget").await.assert_pseudo();
    ana.command("my-data", &[]).await.assert_says("keeps nothing");
}

#[tokio::test]
async fn a_reminder_follows_the_players_choice_and_else_their_front_end_when_they_asked() {
    let app = TestApp::new();
    let ana = app.speaker("Ана", PSEUDO);
    choose(&ana, "en").await;
    ana.run("remind", at_hour(12)).await.assert_english();
    posts_after(&app, DAY).await[0].assert_english();
    choose(&ana, "auto").await;
    let reminder = posts_after(&app, DAY).await.remove(0);
    assert_eq!(reminder.assert_pseudo().language, Some(pseudo::language()));
}

#[tokio::test]
async fn help_adds_the_names_that_the_front_end_shows_whatever_the_player_chose() {
    let app = TestApp::new();
    let (ana, bo) = (app.speaker("Ана", PSEUDO), app.player("Бо"));
    choose(&ana, "en").await;
    choose(&bo, PSEUDO).await;
    let list = async |it: &TestPlayer<'_>| {
        it.use_control(&it.command("help", &[]).await, "commands").await
    };
    list(&ana).await.assert_says("/ｔａｌｋ (/talk) hear what");
    list(&bo).await.assert_says("\n/investigate ｅｘａｍｉｎｅ");
}

#[tokio::test]
async fn what_stays_english_is_marked_in_other_languages_only() {
    let app = TestApp::new();
    for (player, is_marked) in [(app.speaker("Ана", PSEUDO), true), (app.player("Бо"), false)]
    {
        let picker = player.use_control(&player.command("start", &[]).await, "written").await;
        let report = player.upload("кража.json", &CASE.replace("Маяк\": {", "Мая\": {"), &[]).await;
        for reply in [player.command("language", &[]).await, picker, report] {
            let text = reply.text().to_lowercase();
            let marks = ["in english only", "(in english)", "in english.", "ｉｎ ｅｎｇｌｉｓｈ"];
            assert_eq!(marks.iter().any(|mark| text.contains(mark)), is_marked, "{text}");
        }
    }
}

#[tokio::test]
async fn the_daily_is_one_case_on_one_board_and_leaves_the_same_results_in_every_language() {
    let app = TestApp::new();
    let mut stored = Vec::<Vec<GameResult>>::new();
    for language in Languages::default().all() {
        let player = app.speaker(language.code(), language.code());
        let opening = player.command("daily", &[]).await;
        player.win(opening).await.assert_says(&say!(language, "career-title").to_string());
        player.win(player.command("start", &[("case", "tutorial")]).await).await;
        let mut results = app.app.store().results(player.player.id).await.unwrap();
        results.sort_by_key(|it| (it.kind.clone(), it.subject.clone()));
        stored.push(results);
    }
    assert!(stored.iter().all(|results| *results == stored[0]), "{stored:#?}");
    let board = app.player("Ана").command("leaderboard", &[("game", "daily")]).await;
    assert_eq!(board.text().matches('🥇').count(), stored.len());
}

#[tokio::test]
async fn changing_language_at_every_move_loses_nothing() {
    let app = TestApp::new();
    let ana = app.player("Ана");
    let mut scene = ana.command("mystery", &[]).await;
    let case = ana.case_of(&scene).await;
    let Solution::Winnable { commands, .. } = Solution::of(&case) else { panic!() };
    let languages = Languages::default();
    for (line, language) in commands.iter().zip(languages.all().cycle()) {
        choose(&ana, language.code()).await;
        scene = ana.types(&scene, &case, line).await;
    }
    choose(&ana, "en").await;
    ana.command("look", &[]).await.assert_says("You have caught").assert_says("New stamps");
}

#[tokio::test]
async fn a_mystery_is_won_by_its_translated_names_and_the_passport_is_translated_when_shown() {
    for language in Languages::default().all().skip(1) {
        let app = TestApp::new();
        let ana = app.speaker("Ана", language.code());
        let mut scene = ana.command("mystery", &[]).await;
        let (english, told) =
            (ana.case_of(&scene).await, ana.translation_of(&scene, language).await);
        let people = app.app.suggest(&ana.request(), &["talk"], "person", "").await.unwrap();
        let is_told = |name: &String| told.lead_ids().any(|id| told[id].name.as_str() == name);
        assert!(!people.is_empty() && people.iter().all(is_told), "{people:?}");
        let Solution::Winnable { commands, .. } = Solution::of(&told) else { panic!() };
        for line in commands {
            scene = ana.types(&scene, &told, &line).await;
        }

        let (english, told) = (english.chase.as_ref().unwrap(), told.chase.as_ref().unwrap());
        assert_ne!(english.treasure, told.treasure);
        let passport = ana.command("passport", &[]).await;
        passport.assert_says(&capitalised(&told.treasure)).assert_says(&told.accomplice);
        for id in english.trail() {
            passport.assert_says(language.phrase(Table::Countries, &english.city(id).country));
        }
        choose(&ana, "en").await;
        let passport = ana.command("passport", &[]).await;
        passport.assert_says(&capitalised(&english.treasure)).assert_says(&english.accomplice);
    }
}

#[tokio::test]
async fn a_stored_title_is_shown_translated() {
    let app = TestApp::new();
    let (cases, _) = app.games.cases();
    for language in Languages::default().all().skip(1) {
        let (english, title) = (&cases[0].case.title, &cases[0].case.in_language(language).title);
        assert_ne!(english, title, "{language:?} has no tutorial");
        let mut ana = app.speaker("Ана", language.code());
        ana.player.channel.0 = ana.player.id.0;
        let tutorial = [("case", "tutorial")];
        ana.win(ana.command("start", &tutorial).await).await;
        ana.win(ana.command("squad", &tutorial).await).await;
        let mystery = ana.command("squad", &[]).await;
        let mysterys_title = ana.case_of(&mystery).await.title.clone();
        ana.win(mystery).await;
        let profile = ana.command("profile", &[]).await.text();
        assert_eq!(profile.matches(title).count(), 2, "{profile}");
        assert!(!profile.contains(&mysterys_title), "{profile}");
        ana.command("race", &tutorial).await.assert_says(title);
        choose(&ana, "en").await;
        ana.command("profile", &[]).await.assert_says(english).assert_says(&mysterys_title);
    }
}
