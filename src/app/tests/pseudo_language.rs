//! Every command and all three games, played in a language that has no English letter.
//!
//! Each game's own tests do the same for all of its screens, and hold its data to account exactly.

use std::collections::HashSet;

use super::harness::{TestApp, TestPlayer};
use crate::app::{Command, CommandBody, OptionKind};
use crate::data::BuiltIn;
use crate::engine::dice::{Dice, Seed};
use crate::screen::{ChoiceKind, single_spaced};
use crate::session::{Press, Reply};
use crate::words::pseudo::{self, assert_no_english};
use crate::words::{Language, Languages};

pub(super) const CASE: &str = r#"{
    "title": "Кража", "starting-location": "Порт",
    "locations": {
        "Порт": {"connections": ["Маяк"]},
        "Маяк": {"connections": ["Порт"], "starts-locked": true, "carmen": true}
    },
    "people": {"Анна": {"location": "Порт", "conversation": "Там.", "unlock-locations": ["Маяк"]}}
}"#;

fn app() -> TestApp {
    let mut app = TestApp::new();
    app.locale = pseudo::language().code();
    app
}

/// What may stay as it is: the names of the commands, and what the cases on offer say of themselves.
fn names(app: &TestApp) -> Vec<String> {
    let commands = app.app.commands().iter().map(|command| format!("/{}", command.name));
    let cases = app.games.cases().0.into_iter().map(|found| found.case);
    let offers = cases.flat_map(|case| {
        let blurb = case.introduction.split_inclusive(['.', '!', '?']).next().map(str::to_owned);
        [case.title.clone(), blurb.unwrap_or_default()]
    });
    commands.chain(offers).chain(["tutorial", "Carmen"].map(String::from)).collect()
}

/// Presses controls at random, starting again from `command` at each dead end.
async fn wander(app: &TestApp, player: &TestPlayer<'_>, command: &str, data: &[String]) -> usize {
    let (mut dice, mut seen) = (Dice::new(Seed(7)), HashSet::new());
    let mut reply = player.command(command, &[]).await;
    for _ in 0..150 {
        assert_no_english(&reply.text(), data);
        seen.insert(reply.screen.title.clone());
        let mut controls = reply.controls();
        // Those would open cases that are written in English.
        controls.retain(|(_, choice)| !choice.as_str().contains("begin"));
        let Some(&(_, choice)) = dice.pick(&controls) else {
            reply = player.command(command, &[]).await;
            continue;
        };
        let press = Press { address: reply.address.unwrap(), choice: choice.clone(), typed: None };
        if let Some(form) = app.app.form(&player.request(), &press) {
            assert_no_english(&[form.title, form.label, form.placeholder].concat(), data);
        }
        let typed = (choice.kind() == ChoiceKind::Form).then_some("3");
        reply = player.press(&reply, choice, typed).await;
    }
    seen.len()
}

#[test]
fn every_description_is_a_message() {
    fn check(command: &Command) {
        let languages = Vec::from_iter(Languages::default().all().map(Language::name));
        let say = |message: &crate::words::Message| pseudo::language().say(message.clone());
        let mut texts = vec![say(&command.description)];
        match &command.body {
            CommandBody::Group(members) => members.iter().for_each(check),
            CommandBody::Runs { options, .. } => options.iter().for_each(|option| {
                texts.push(say(&option.description));
                if let OptionKind::Choice(choices) = &option.kind {
                    texts.extend(choices.iter().map(|(_, label)| say(label)));
                }
            }),
        }
        texts.iter().for_each(|text| assert_no_english(&text.to_string(), &languages));
    }
    app().app.commands().iter().for_each(check);
}

#[tokio::test]
async fn the_bots_pages_and_modes_leave_no_english() {
    let app = app();
    let (ana, mut bo) = (app.player("Ана"), app.player("Бо"));
    let mut data = names(&app);
    let mut replies: Vec<Reply> = Vec::new();
    for command in
        ["help", "profile", "leaderboard", "start", "hint", "case list", "case new", "retired"]
    {
        replies.push(ana.command(command, &[]).await);
    }
    for (name, flags) in
        [("кража", &[][..]), ("кража", &[]), ("кража", &["draft"]), ("!", &[]), ("tutorial", &[])]
    {
        replies.push(ana.upload(&format!("{name}.json"), CASE, flags).await);
    }
    let report = ana.upload("кража.json", CASE, &["draft"]).await;
    let solution = ana.press(&report, report.controls()[0].1, None).await;
    assert_no_english(&solution.text(), &["talk to", "go to", "catch carmen"]);
    let case = [("case", "кража")];
    for (player, command, options) in [
        (&ana, "start", &[("case", "нет")][..]),
        (&ana, "start", &case),
        (&ana, "start", &case),
        (&ana, "start", &[("private", "true")]),
        (&ana, "start", &[("private", "false")]),
        (&bo, "start", &case),
        (&ana, "squad", &case),
        (&bo, "squad", &case),
        (&bo, "squad", &[]),
        (&bo, "talk", &[("person", "Анна")]),
        (&bo, "hint", &[]),
        (&bo, "quit", &[]),
        (&bo, "catch", &[]),
        (&ana, "catch", &[]),
        (&ana, "start", &[("private", "false")]),
        (&ana, "case list", &[]),
        (&ana, "case get", &case),
        (&ana, "start", &[]),
    ] {
        replies.push(player.command(command, options).await);
    }
    assert!(wander(&app, &bo, "look", &data).await > 3);
    bo.player.channel.0 += 1;
    assert!(wander(&app, &ana, "look", &data).await > 3);

    let daily = bo.command("daily", &[]).await;
    let ending = bo.win(daily.clone()).await;
    let share = &ending.extras[0].choice;
    replies.extend([bo.press(&ending, share, None).await, bo.press(&ending, share, None).await]);
    replies.push(ana.press(&ending, share, None).await);
    let mystery = bo.case_of(&daily).await;
    let places = mystery.location_ids().map(|id| &mystery[id]);
    data.extend(places.flat_map(|place| [place.name.to_string(), place.description.clone()]));
    data.extend(mystery.lead_ids().map(|id| mystery[id].name.to_string()));
    data.extend([&mystery.title, &mystery.introduction, &mystery.ending].map(String::clone));
    data.extend(mystery.suspect_ids().map(|id| mystery[id].name.to_string()));
    let chase = mystery.chase.as_ref().unwrap();
    data.extend(
        chase.trail().flat_map(|id| [&chase.city(id).note, &chase.city(id).country]).cloned(),
    );
    data.extend([chase.treasure.clone(), chase.accomplice.clone()]);
    // The atlas's own words are in these, and the mystery's tests check the rest of them.
    let told = bo.translation_of(&daily, pseudo::language()).await;
    let legs = &told.chase.as_ref().unwrap().legs;
    data.extend(legs.iter().flat_map(|leg| leg.testimonies()).map(|it| it.says.clone()));
    replies.extend([daily, ending]);
    for (command, options) in [
        ("profile", &[][..]),
        ("leaderboard", &[]),
        ("case remove", &case),
        ("case list", &[]),
        ("case remove", &[("case", "кража"), ("purge", "true")]),
    ] {
        replies.push(bo.command(command, options).await);
    }
    replies.iter().for_each(|reply| assert_no_english(&reply.text(), &data));
    assert_eq!(wander(&app, &bo, "forget-me", &data).await, 3);
}

#[tokio::test]
async fn the_other_games_leave_no_english() {
    let app = app();
    let ana = app.player("Ана");
    let mut data = names(&app);
    // A multiple choice's letters, a nameless hunter's name, and a cheese's name in mid-sentence.
    data.extend(["A", "B", "C", "D", "Bob", "cheddar"].map(String::from));
    for game in ["hackers", "mousehunt"] {
        let texts = BuiltIn(game).files().map(|file| String::from_utf8_lossy(file.contents()));
        for text in texts {
            let lines = text.lines().filter(|line| !line.starts_with("# "));
            let pieces = lines.flat_map(|line| line.split(['"', ',']).chain([line]));
            data.extend(pieces.map(|piece| piece.trim().to_owned()).filter(|it| it.len() > 2));
            data.extend(text.lines().map(single_spaced).filter(|line| line.len() > 2));
        }
        assert!(wander(&app, &ana, game, &data).await > 3);
    }
    assert_no_english(&ana.command("profile", &[]).await.text(), &data);
}
