//! Languages over Discord, with two that a host has added: a little German, and faulty Italian.

mod monkey;
mod registration;

use std::fs;

use crate::stand_in::{Answer, Discord, Launcher};
use crate::support::*;

const GERMAN: &str = "
language-name = Deutsch
language-chosen = Du spielst auf { $language }.
name-talk = reden
name-server-language = sprache
name-option-person = wem
command-talk = Sprich mit jemandem
command-talk-person = Wer hier ist
board-daily = Der Fall des Tages
home-title = Wo ist Carmen?
case-moves = Züge
date = { $day }.{ $month }.{ $year }
draft-name = { $name } (Entwurf)
page-next = Weiter
race-join = Mitmachen
failure-store = Kein Speicher.
refusal-flooding = Langsam!
refusal-unknown-control = Das geht nicht mehr.
mousehunt-name-form-label = Dein Name
";

/// Each line but the first and the last is one that Discord would refuse.
fn italian() -> String {
    format!(
        "name-talk = parla\nname-look = parla\nname-map = hint\nname-quit = Lascia stare\n\
         name-option-private = case\ncommand-look = {}\ncommand-map = Guarda la mappa\n",
        "a".repeat(101)
    )
}

pub fn with_hosts_languages(discord: &Discord) -> Launcher {
    let launcher = launcher(discord);
    let games = launcher.folder().join("games");
    for (path, text) in [
        ("locales/de/all.ftl", GERMAN),
        ("locales/it/all.ftl", &italian()),
        ("locales/eo/all.ftl", "language-name = Esperanto\nname-talk = parolu\n"),
        ("cases/harbour.json", HARBOUR),
    ] {
        fs::create_dir_all(games.join(path).parent().unwrap()).unwrap();
        fs::write(games.join(path), text).unwrap();
    }
    launcher.env("CARMEN_GAMES_DIR", games)
}

#[tokio::test]
async fn a_choice_outlasts_a_restart_and_falls_back_once_its_language_is_removed() {
    let discord = Discord::start();
    let launcher = with_hosts_languages(&discord);
    let mut bot = launcher.start().await;
    let (ana, scene) = on_case(&discord, "ana", "harbour").await;
    let menu = ana.command("language", &[]).await;
    ana.choose(&menu, "Deutsch").await.assert_is(Answer::Update).assert_says("auf Deutsch");
    assert_eq!(ana.choose(&scene, "Anna").await.field("Züge"), "1");
    bot.kill().await;
    bot.restart().await;
    assert_eq!(ana.in_dm().command("look", &[]).await.field("Züge"), "1");

    bot.kill().await;
    fs::remove_dir_all(launcher.folder().join("games/locales/de")).unwrap();
    bot.restart().await;
    assert_eq!(moves(&ana).await, 1);
    ana.command("language", &[]).await.assert_says("You once chose `de`");
    discord.finish().await;
}

#[tokio::test]
async fn forms_suggestions_help_and_refusals_are_in_the_players_language() {
    let discord = Discord::start();
    let _bot = with_hosts_languages(&discord).start().await;
    let (ana, bo) = (discord.user("ana").with_locale("de"), discord.user("bo"));
    bo.command("language", &[("language", "de")]).await;
    let draft = discord.upload("docks.json", HARBOUR);
    bo.with_manage_server().command("case add", &[("file", draft.id()), ("draft", "true")]).await;
    for player in [ana.with_manage_server(), bo.with_manage_server()] {
        let help = player.command("help", &[]).await;
        assert_eq!(help.title(), "Wo ist Carmen?");
        player.forge_click(&help, "nonsense").await.assert_says("Das geht nicht mehr.");
        assert_eq!(player.autocomplete("start", "case", "dock").await, ["docks (Entwurf)"]);
        let naming = player.command("mousehunt", &[]).await;
        player.click(&naming, "Type a name").await.assert_is(Answer::Form).assert_says("Dein Name");
        let footer = player.command("daily", &[]).await.json()["embeds"][0]["footer"].to_string();
        assert_has(&footer, ".20");
    }
    discord.finish().await;
}

#[tokio::test]
async fn a_flood_is_refused_in_the_chosen_language() {
    let discord = Discord::start();
    let launcher = with_hosts_languages(&discord).env("CARMEN_FLOOD_RATE", "1");
    let _bot = launcher.env("CARMEN_FLOOD_BURST", "3").start().await;
    let ana = discord.user("ana");
    ana.command("language", &[("language", "de")]).await;
    let sent: Vec<_> = (0..5).map(|_| ana.command("help", &[]).send_optional()).collect();
    let replies = futures_util::future::join_all(sent.iter().map(|it| it.outcome())).await;
    assert!(replies.iter().flatten().any(|reply| reply.text() == "Langsam!"));
}

#[tokio::test]
async fn a_click_leaves_a_shared_message_and_its_page_buttons_in_their_language() {
    let discord = Discord::start();
    let _bot = with_hosts_languages(&discord).start().await;
    let (ana, bo) =
        (discord.user("ana").with_locale("de"), discord.user("bo").with_manage_server());
    let lobby = ana.command("race", &[("case", "harbour")]).await;
    let joined = bo.click(&lobby, "Mitmachen").await;
    assert!(joined.assert_is(Answer::Update).buttons().contains(&"Mitmachen"));

    let speech = HARBOUR.replacen(
        "\"conversation\": \"",
        &format!("\"conversation\": \"{}", "bla ".repeat(1500)),
        9,
    );
    bo.command("case add", &[("file", discord.upload("speech.json", speech).id())]).await;
    let (ana, bo) = (ana.in_channel(2), bo.in_channel(2));
    ana.command("squad", &[("case", "speech")]).await;
    bo.command("squad", &[]).await;
    let heard = bo.typed("talk to Anna").await;
    assert_eq!(heard.assert_public().field("Züge"), "1");
    let own_copy = bo.click(&heard, "Weiter").await;
    assert!(own_copy.assert_private().buttons().contains(&"Previous page"));
    discord.finish().await;
}

#[tokio::test]
async fn no_request_reads_the_choices_and_a_failure_of_the_store_is_told_in_the_chosen_language() {
    let discord = Discord::start();
    let bot = with_hosts_languages(&discord).start().await;
    let (ana, _) = on_case(&discord, "ana", "harbour").await;
    ana.command("language", &[("language", "de")]).await;
    let hide = |table| {
        let script = format!("ALTER TABLE {table} RENAME TO hidden_{table}");
        database(&bot.database()).execute_batch(&script).unwrap();
    };
    hide("languages");
    assert_eq!(ana.typed("talk to Anna").await.field("Züge"), "1");
    hide("saves");
    ana.typed("go to Bay").await.assert_private().assert_says("Kein Speicher.");
    discord.finish().await;
}
