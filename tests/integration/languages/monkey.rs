//! Every command, and then controls at random, in each built-in language. The stand-in refuses any
//! reply that breaks one of Discord's limits, and this fails on a label that was cut to fit one,
//! and on English that is left.

use std::collections::BTreeSet;

use crate::stand_in::{Answer, Discord, Player, Reply};
use crate::support::*;

type Options = &'static [(&'static str, &'static str)];

/// Each command, its options, and how many controls are then used.
const TOUR: [(&str, Options, usize); 27] = [
    ("help", &[], 6),
    ("start", &[("case", "tutorial")], 25),
    ("start", &[], 6),
    ("mystery", &[("difficulty", "hard")], 40),
    ("daily", &[], 40),
    ("compare", &[], 2),
    ("warrant", &[], 4),
    ("notebook", &[], 2),
    ("map", &[], 0),
    ("hint", &[], 2),
    ("quit", &[], 6),
    ("almanac", &[("city", "Paris")], 0),
    ("squad", &[], 25),
    ("race", &[], 4),
    ("contest open", &[("case", "mystery"), ("hours", "1")], 12),
    ("contest results", &[], 2),
    ("hackers", &[], 100),
    ("mousehunt", &[], 70),
    ("case new", &[], 0),
    ("case list", &[], 0),
    ("passport", &[], 0),
    ("profile", &[], 0),
    ("leaderboard", &[], 0),
    ("server status", &[], 0),
    ("server season", &[], 1),
    ("remind", &[], 1),
    ("forget-me", &[], 1),
];

/// The same clicks at every run, as far as the games' own dice allow.
struct Monkey {
    player: Player,
    state: u64,
}

impl Monkey {
    fn below(&mut self, count: usize) -> Option<usize> {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((self.state >> 33) as usize).checked_rem(count)
    }

    /// `None` at a dead end.
    async fn use_a_control(&mut self, reply: &Reply) -> Option<Reply> {
        if reply.answer == Answer::Form {
            return Some(self.player.submit(reply, "3").await);
        }
        let (mut buttons, options) = (reply.buttons(), reply.options());
        buttons.retain(|label| reply.button(label)["url"].is_null());
        let index = self.below(buttons.len() + options.len())?;
        Some(match buttons.get(index) {
            Some(label) => self.player.click(reply, label).await,
            None => self.player.choose(reply, options[index - buttons.len()]).await,
        })
    }
}

#[track_caller]
fn assert_nothing_is_cut(reply: &Reply) {
    let json = reply.json();
    let input = &json["components"][0]["components"][0];
    let form = [(&json["title"], 45), (&input["label"], 45), (&input["placeholder"], 100)];
    let form = form.into_iter().filter(|_| reply.answer == Answer::Form);
    let texts = (form.filter_map(|(text, limit)| Some((text.as_str()?, limit))))
        .chain(reply.buttons().into_iter().map(|label| (label, 80)))
        .chain(reply.options().into_iter().map(|label| (label, 100)));
    for (text, limit) in texts {
        assert!(!(text.ends_with('…') && text.chars().count() == limit), "{text:?} in {reply}");
    }
}

/// The tour's other commands lead to no written case and no code puzzle.
const PARTLY_ENGLISH: [&str; 4] = ["help", "start", "mystery", "hackers"];

#[track_caller]
fn assert_no_english(reply: &Reply) {
    let shown = [reply.text(), reply.buttons().join(" "), reply.options().join(" ")].join(" ");
    let mut words = shown.split(|c: char| !c.is_alphabetic());
    let english = words.find(|it| ["the", "you", "your", "with", "moves", "was"].contains(it));
    assert_eq!(english, None, "{reply}");
}

async fn tour(locale: &'static str) {
    let discord = Discord::start();
    let bot = launcher(&discord).without_env("CARMEN_GAMES_DIR").start().await;
    let player = discord.user("ana").with_locale(locale).with_manage_server();
    let (mut monkey, mut titles) = (Monkey { player, state: 7 }, BTreeSet::new());
    for (command, options, controls) in TOUR {
        let mut reply = monkey.player.command(command, options).await;
        let mut last_with_controls = reply.clone();
        let check = |reply: &Reply| {
            assert_nothing_is_cut(reply);
            if !locale.starts_with("en") && !PARTLY_ENGLISH.contains(&command) {
                assert_no_english(reply);
            }
        };
        for _ in 0..controls {
            check(&reply);
            titles.insert(reply.title());
            reply = match monkey.use_a_control(&reply).await {
                Some(next) if reply.answer == Answer::Form => next,
                Some(next) => {
                    last_with_controls = reply;
                    next
                }
                None => last_with_controls.clone(),
            };
        }
        check(&reply);
    }
    assert!(titles.len() > 15, "{titles:?}");
    assert!(!bot.log().contains("ERROR"), "{}", bot.log());
    discord.finish().await;
}

#[tokio::test]
async fn in_english() {
    tour("en-US").await;
}

#[tokio::test]
async fn in_spanish() {
    tour("es-419").await;
}

#[tokio::test]
async fn in_portuguese() {
    tour("pt-BR").await;
}

#[tokio::test]
async fn in_french() {
    tour("fr").await;
}
