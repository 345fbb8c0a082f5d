//! The language of what everyone sees, when those who look at it speak different ones.

use std::collections::HashSet;

use super::harness::{PSEUDO, TestApp, TestPlayer};
use super::mornings::{posts_after, set_up};
use super::pseudo_language::CASE;
use super::races::redrawn;
use crate::api::Solution;
use crate::app::{OptionValue, Options};
use crate::engine::case::Move;
use crate::screen::{Choice, Tone};
use crate::words::{Languages, pseudo};

const DAY: i64 = 24 * 60;
const THEFT: [(&str, &str); 1] = [("case", "кража")];

/// A speaker of the pseudo-language and one of English, whose server has a case with no English.
async fn pair(app: &TestApp) -> [TestPlayer<'_>; 2] {
    let pair = [app.speaker("Ана", PSEUDO), app.player("Бо")];
    pair[1].upload("кража.json", CASE, &[]).await;
    pair
}

async fn set_language(manager: &TestPlayer<'_>, code: &str) {
    manager.command("server language", &[("language", code)]).await.assert_private();
}

#[tokio::test]
async fn only_a_manager_sets_the_servers_language_and_the_status_shows_it() {
    let app = TestApp::new();
    let (ana, mut bo) = (app.player("Ана"), app.player("Бо"));
    bo.player.manages_server = false;
    bo.command("server language", &[("language", "fr")]).await.assert_says("Manage Server");
    let status = async || ana.command("server status", &[]).await.field("Language");
    assert!(status().await.starts_with("That of whoever"));
    set_language(&ana, "en").await;
    ana.command("server language", &[]).await.assert_says("does not have that language");
    assert!(status().await.starts_with("English, for all"));
    set_language(&ana, "auto").await;
    assert!(status().await.starts_with("That of whoever"));
}

#[tokio::test]
async fn a_squads_scene_and_ballots_keep_its_language_and_a_members_own_views_have_theirs() {
    let app = TestApp::new();
    let [ana, bo] = pair(&app).await;
    let scene = ana.command("squad", &THEFT).await;
    bo.use_control(&scene, "leave").await.assert_private().assert_english();
    let joined = bo.use_control(&scene, "join").await;
    assert_eq!(joined.assert_pseudo().language, Some(pseudo::language()));
    bo.command("talk", &[("person", "Анна")]).await.assert_pseudo();
    bo.command("talk", &[("person", "Никто")]).await.assert_private().assert_english();
    bo.command("hint", &[]).await.assert_private().assert_english();

    let ballot = bo.command("travel", &[("destination", "Маяк")]).await;
    ballot.assert_pseudo();
    let scene = bo.command("look", &[]).await;
    bo.use_control(scene.assert_pseudo(), "show_ballot").await.assert_private().assert_english();
    bo.use_control(&scene, "notebook").await.assert_private().assert_english();
    bo.use_control(&ballot, "not_yet").await.assert_pseudo();

    set_language(&bo, "en").await;
    ana.command("look", &[]).await.assert_english();
    ana.use_control(&scene, "notebook").await.assert_private().assert_pseudo();
}

#[tokio::test]
async fn a_private_witness_speaks_the_listeners_language() {
    let app = TestApp::new();
    let [ana, bo] = pair(&app).await;
    ana.command("squad", &[THEFT[0], ("private-witnesses", "true")]).await;
    bo.command("squad", &[]).await.assert_pseudo();
    let heard = bo.command("talk", &[("person", "Анна")]).await;
    heard.assert_private().assert_english().assert_says("Там.");
}

#[tokio::test]
async fn a_race_has_one_board_in_its_openers_language_and_each_game_in_its_players() {
    let app = TestApp::new();
    let [ana, bo] = pair(&app).await;
    let lobby = ana.command("race", &THEFT).await;
    bo.use_control(&lobby, "start_race").await.assert_private().assert_english();
    bo.use_control(&lobby, "join_race").await.assert_pseudo();
    ana.command("language", &[("language", "en")]).await;
    let board = ana.use_control(&lobby, "start_race").await;
    ana.command("language", &[("language", "auto")]).await;

    let game = bo.use_control(board.assert_pseudo(), "play_entry").await;
    bo.use_control(game.assert_english(), "standings").await.assert_private().assert_english();
    bo.win(game).await.assert_english();
    redrawn(&app, 1).await.assert_pseudo();
    ana.win(ana.use_control(&board, "play_entry").await).await.assert_pseudo();
    let podium = bo.use_control(&board, "refresh").await;
    assert_eq!(podium.assert_pseudo().text().matches('🥇').count(), 2);

    set_language(&bo, "en").await;
    ana.use_control(&board, "refresh").await.assert_english();
}

#[tokio::test]
async fn a_contests_board_and_verdict_are_the_servers_and_its_spreadsheet_the_managers() {
    let app = TestApp::new();
    let [ana, bo] = pair(&app).await;
    set_language(&bo, PSEUDO).await;
    let case = ("case".into(), OptionValue::Text(THEFT[0].1.into()));
    let options = Options(vec![case, ("hours".into(), OptionValue::Number(1))]);
    let board = bo.run("contest open", options).await;
    bo.win(bo.use_control(board.assert_pseudo(), "play_entry").await).await.assert_english();
    let [one, other] = posts_after(&app, 61).await.try_into().unwrap();
    one.assert_pseudo();
    other.assert_pseudo();
    for (manager, heading) in [(&ana, "Ｐｌａｃｅ,"), (&bo, "Place,")] {
        let results = manager.command("contest results", &[]).await;
        assert!(results.documents[0].text.contains(heading));
        manager.use_control(&results, "post_board").await.assert_pseudo();
    }
}

#[tokio::test]
async fn the_morning_post_is_in_its_managers_language_until_the_server_has_one() {
    let app = TestApp::new();
    let [ana, bo] = pair(&app).await;
    set_up(&app, &ana, 12).await.1.assert_pseudo();
    let post = posts_after(&app, DAY).await.remove(0);
    bo.use_control(post.assert_pseudo(), "daily").await.assert_private().assert_english();
    set_language(&bo, "en").await;
    posts_after(&app, DAY).await[0].assert_english();
    set_language(&bo, "auto").await;
    posts_after(&app, DAY).await[0].assert_pseudo();
}

#[tokio::test]
async fn boards_and_announcements_are_in_the_servers_language_or_else_the_askers() {
    let app = TestApp::new();
    let [ana, bo] = pair(&app).await;
    ana.command("leaderboard", &[]).await.assert_pseudo();
    bo.command("leaderboard", &[]).await.assert_english();

    set_language(&bo, PSEUDO).await;
    for options in [&[][..], &[("game", "seasons")], &THEFT] {
        bo.command("leaderboard", options).await.assert_pseudo();
    }
    let ending = bo.win(bo.command("daily", &[]).await).await;
    bo.use_control(ending.assert_english(), "share").await.assert_pseudo();
    let question = bo.command("server season", &[]).await;
    bo.use_control(question.assert_english(), "end_season").await.assert_pseudo();
    let own_game = bo.command("start", &THEFT).await;
    assert!(!own_game.assert_english().private);
}

#[tokio::test]
async fn a_member_may_type_a_name_in_the_squads_language_their_own_or_english() {
    let app = TestApp::new();
    let (ana, bo) = (app.speaker("Ана", "es-419"), app.speaker("Бо", "fr"));
    let scene = ana.command("squad", &[]).await;
    bo.command("squad", &[]).await;
    let [spanish, french] = ["es", "fr"].map(|code| Languages::default().find(code).unwrap());
    let shown = ana.translation_of(&scene, spanish).await;
    let witness = shown.lead_ids().find(|&id| shown[id].location == shown.start).unwrap();
    for case in [&shown, &ana.translation_of(&scene, french).await, &ana.case_of(&scene).await] {
        let name = Move::Ask(case[witness].name.to_string());
        let scene = bo.command("look", &[]).await;
        let heard = bo.press(&scene, &Choice::play(&name), None).await;
        assert!(!heard.assert_says(shown[witness].name.as_str()).private);
    }
}

#[tokio::test]
async fn racers_of_four_languages_play_one_mystery_and_tie_on_one_board() {
    let app = TestApp::new();
    let racers = ["fr", "es-ES", "pt-BR", "en-US"].map(|locale| app.speaker(locale, locale));
    let lobby = racers[0].command("race", &[]).await;
    for racer in &racers[1..] {
        racer.use_control(&lobby, "join_race").await;
    }
    let board = racers[0].use_control(&lobby, "start_race").await;
    let mut openings = HashSet::new();
    for racer in &racers {
        let opening = racer.use_control(&board, "play_entry").await;
        openings.insert(opening.screen.to_string());
        racer.win(opening).await;
    }
    assert_eq!(openings.len(), racers.len());
    let podium = racers[3].use_control(&board, "refresh").await;
    assert_eq!(podium.text().matches('🥇').count(), racers.len());
    assert_eq!(podium.text(), racers[0].use_control(&board, "refresh").await.text());
}

#[tokio::test]
async fn a_riddle_takes_an_answer_in_the_squads_language_and_a_wrong_one_costs_one_move() {
    let app = TestApp::new();
    let (ana, bo) = (app.speaker("Ана", "es-419"), app.speaker("Бо", "fr"));
    let lesson = app.games.cases().0.into_iter().find(|it| it.name == "tutorial-warrant").unwrap();
    let spanish = lesson.case.in_language(Languages::default().find("es").unwrap());
    let Solution::Winnable { commands, .. } = Solution::of(spanish) else { panic!() };
    assert!(commands.iter().any(|line| line.starts_with("answer ")), "{commands:?}");
    let mut scene = ana.command("squad", &[("case", "tutorial-warrant")]).await;
    bo.command("squad", &[]).await;
    ana.use_control(&scene, "leave").await;
    for line in &commands {
        if line.starts_with("answer ") {
            bo.command("answer", &[("text", "нет")]).await;
        }
        scene = bo.types(&bo.command("look", &[]).await, spanish, line).await;
    }
    assert_eq!(scene.screen.tone, Tone::Victory);
    let results = app.app.store().results(bo.player.id).await.unwrap();
    assert_eq!(results[0].score as usize, commands.len() + 1);
}

#[tokio::test]
async fn a_name_in_the_squads_language_is_refused_for_its_real_cause() {
    let app = TestApp::new();
    let (ana, bo) = (app.speaker("Ана", "fr"), app.player("Бо"));
    let scene = ana.command("squad", &[("case", "tutorial")]).await;
    bo.use_control(&scene, "join").await;
    let refusal = bo.command("investigate", &[("clue", "M. Tictac")]).await;
    refusal.assert_private().assert_says("Mr Tock");
}
