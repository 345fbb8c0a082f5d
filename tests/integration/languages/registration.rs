//! The commands' names and descriptions, as Discord is told of them.

use serde_json::{Value, json};

use super::with_hosts_languages;
use crate::stand_in::{Discord, Fault, Route};
use crate::support::*;

fn named(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
}

#[tokio::test]
async fn the_built_in_languages_are_registered_whole_under_each_of_their_locales() {
    fn assert_described(entry: &Value) {
        let descriptions = &entry["description_localizations"];
        for locale in ["es-ES", "es-419", "pt-BR", "fr"] {
            assert!(descriptions[locale].is_string(), "{} lacks {locale}", entry["name"]);
        }
        assert_eq!(descriptions.as_object().unwrap().len(), 4);
        entry["options"].as_array().into_iter().flatten().for_each(assert_described);
    }
    let (discord, bot) = start().await;
    discord.commands().as_array().unwrap().iter().for_each(assert_described);
    assert!(!bot.log().contains("translation was left out"), "{}", bot.log());
    discord.finish().await;
}

#[tokio::test]
async fn a_hosts_language_is_registered_and_both_names_work() {
    let discord = Discord::start();
    let _bot = with_hosts_languages(&discord).start().await;
    let commands = discord.commands();
    let talk = named(&commands, "talk");
    assert_eq!(talk["description_localizations"]["de"], "Sprich mit jemandem");
    assert_eq!(talk["options"][0]["description_localizations"]["de"], "Wer hier ist");
    let boards = named(&named(&commands, "leaderboard")["options"], "game");
    assert_eq!(boards["choices"][0]["name_localizations"]["de"], "Der Fall des Tages");
    assert!(named(&commands, "hint")["description_localizations"]["de"].is_null());
    // Discord has no locale for it, so it can only be chosen.
    assert!(!commands.to_string().contains("parolu"));
    let languages = &named(&commands, "language")["options"][0]["choices"];
    assert_eq!(named(languages, "Esperanto")["value"], "eo");

    let ana = discord.user("ana").with_locale("de").with_manage_server();
    ana.command("start", &[("case", "harbour")]).await;
    assert_eq!(ana.command("reden", &[("wem", "Anna")]).await.field("Züge"), "1");
    ana.command("talk", &[("person", "Anna")]).await.assert_says("Anna");
    ana.command("server sprache", &[("language", "eo")]).await.assert_says("Esperanto");
    let list = ana.click(&ana.command("help", &[]).await, "All commands").await;
    list.assert_says("`/reden` (`/talk`)");
    discord.finish().await;
}

#[tokio::test]
async fn what_discord_would_refuse_is_left_out_and_logged() {
    let discord = Discord::start();
    let bot = with_hosts_languages(&discord).start().await;
    let commands = discord.commands();
    let italian =
        |name, key: &str| named(&commands, name)[format!("{key}_localizations")]["it"].clone();
    assert_eq!(italian("talk", "name"), "parla");
    assert_eq!(italian("map", "description"), "Guarda la mappa");
    for (name, key, logged) in [
        ("look", "name", "\"parla\" is also the name"),
        ("map", "name", "\"hint\" is also the name"),
        ("quit", "name", "\"Lascia stare\" is not 1 to 32 lower-case"),
        ("look", "description", "has 101 characters"),
    ] {
        assert_eq!(italian(name, key), Value::Null);
        assert_has(&bot.log(), logged);
    }
    assert_has(&bot.log(), "/start private");
    assert_eq!(discord.requests(Route::Commands).len(), 1);
    discord.finish().await;
}

#[tokio::test]
async fn a_translation_that_discord_refuses_all_the_same_costs_only_the_translations() {
    let discord = Discord::start();
    discord.fail(Route::Commands, 1, Fault::InvalidField("3.name_localizations.de"));
    let bot = with_hosts_languages(&discord).start().await;
    assert_has(&bot.log(), "3.name_localizations.de");
    assert!(!discord.commands().to_string().contains("reden"));
    discord.user("ana").with_locale("de").command("help", &[]).await.assert_says("Wo ist Carmen?");
}

#[tokio::test]
async fn the_doctor_sees_a_translation_that_is_out_of_date() {
    let discord = Discord::start();
    let launcher = with_hosts_languages(&discord);
    launcher.start().await.terminate().await;
    let diagnosis = async || {
        let mut doctor = launcher.clone().args(["doctor"]).spawn();
        doctor.exit().await;
        doctor.log()
    };
    assert_has(&diagnosis().await, "registered and up to date");
    let mut commands = discord.commands();
    commands[1]["options"][0]["name_localizations"]["de"] = json!("wen");
    discord.register(&commands);
    assert_has(&diagnosis().await, "Out of date: /talk.");
}

#[tokio::test]
async fn more_languages_than_a_list_holds_are_suggested() {
    let discord = Discord::start();
    let launcher = with_hosts_languages(&discord);
    for letter in 'a'..='t' {
        let folder = launcher.folder().join(format!("games/locales/qa{letter}"));
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("all.ftl"), format!("language-name = Local {letter}\n"))
            .unwrap();
    }
    let _bot = launcher.start().await;
    let ana = discord.user("ana");
    assert_eq!(ana.autocomplete("language", "language", "deu").await, ["Deutsch"]);
    ana.command("language", &[("language", "Deutsch")]).await.assert_says("auf Deutsch");
    let second_page = ana.click(&ana.command("language", &[]).await, "Weiter").await;
    ana.choose(&second_page, "Local t").await.assert_says("You play in Local t");
    discord.finish().await;
}
