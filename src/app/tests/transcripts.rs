//! An evening's play in each language, written out so that a translator can read it.

use std::fmt::Write;
use std::path::Path;

use super::harness::{TestApp, TestPlayer};
use crate::app::{OptionValue, Options};
use crate::engine::dice::{Dice, Seed};
use crate::screen::ChoiceKind;
use crate::session::{Press, Reply};
use crate::words::{Language, Languages};

struct Transcript<'a> {
    app: &'a TestApp,
    language: Language,
    text: String,
    dice: Dice,
}

impl Transcript<'_> {
    /// A reply that has been written already is left out.
    fn add(&mut self, heading: &str, reply: Reply) -> Reply {
        let shown = reply.text();
        if !self.text.contains(&shown) {
            writeln!(self.text, "\n===== {heading}\n{shown}").unwrap();
        }
        reply
    }

    async fn command(
        &mut self,
        player: &TestPlayer<'_>,
        path: &str,
        options: &[(&str, &str)],
    ) -> Reply {
        let values = options.iter().map(|&(name, value)| {
            let value = value.parse().map_or(OptionValue::Text(value.into()), OptionValue::Number);
            (name.to_owned(), value)
        });
        let reply = player.run(path, Options(values.collect())).await;
        self.add(&format!("{} types /{path} {options:?}", player.player.name), reply)
    }

    /// Presses controls at random, starting again from `command` at each dead end.
    async fn wander(&mut self, player: &TestPlayer<'_>, command: &str, presses: usize) {
        let mut reply = self.command(player, command, &[]).await;
        for _ in 0..presses {
            let Some((&(label, choice), address)) =
                self.dice.pick(&reply.controls()).zip(reply.address)
            else {
                reply = self.command(player, command, &[]).await;
                continue;
            };
            let press = Press { address, choice: choice.clone(), typed: None };
            if let Some(form) = self.app.app.form(&player.request(), &press) {
                writeln!(
                    self.text,
                    "\n===== a form\n{} / {} / {}",
                    form.title, form.label, form.placeholder
                )
                .unwrap();
            }
            let typed = (choice.kind() == ChoiceKind::Form).then_some("3");
            let next = player.press(&reply, choice, typed).await;
            reply = self.add(&format!("{} presses {label}", player.player.name), next);
        }
    }

    async fn win(&mut self, player: &TestPlayer<'_>, scene: Reply) -> Reply {
        let ending = player.win(scene).await;
        self.add(&format!("{} wins", player.player.name), ending)
    }

    async fn posts(&mut self) {
        for (_, post) in self.app.due_posts().await {
            self.add("the bot posts", post);
        }
    }

    async fn play(&mut self) {
        let [ana, bo] = ["Ana", "Bo"].map(|name| self.app.speaker(name, self.language.code()));
        for command in ["help", "start", "profile", "hint", "language", "remind", "server status"] {
            self.command(&ana, command, &[]).await;
        }
        self.wander(&ana, "look", 25).await;
        self.command(&ana, "start", &[]).await;
        self.command(&bo, "mystery", &[("difficulty", "hard")]).await;
        self.wander(&bo, "look", 45).await;
        for player in [&ana, &bo] {
            let daily = self.command(player, "daily", &[]).await;
            self.win(player, daily).await;
        }
        let lobby = self.command(&ana, "race", &[]).await;
        let lobby = self.add("Bo joins", bo.use_control(&lobby, "join").await);
        let board = self.add("Ana starts", ana.use_control(&lobby, "start").await);
        let entry = self.add("Ana plays", ana.use_control(&board, "play").await);
        self.win(&ana, entry).await;
        self.command(&ana, "contest open", &[("case", "tutorial-warrant"), ("hours", "2")]).await;
        self.posts().await;
        let (answer, greeting) = super::mornings::set_up(self.app, &ana, 6).await;
        self.add("Ana sets up the morning post", answer);
        self.add("the bot posts", greeting);
        self.app.pass_minutes(24 * 60);
        self.posts().await;
        for command in
            ["contest results", "leaderboard", "profile", "case list", "case new", "my-data"]
        {
            self.command(&ana, command, &[]).await;
        }
        self.command(&ana, "almanac", &[("city", "Cairo")]).await;
        for player in [&ana, &bo] {
            self.command(player, "squad", &[("case", "tutorial-warrant")]).await;
        }
        for (player, command, presses) in [
            (&bo, "look", 12),
            (&ana, "look", 12),
            (&ana, "hackers", 150),
            (&ana, "mousehunt", 70),
            (&bo, "forget-me", 3),
        ] {
            self.wander(player, command, presses).await;
        }
    }
}

#[tokio::test]
#[ignore = "it writes target/transcripts, for a person to read"]
async fn write_the_transcripts() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/transcripts");
    std::fs::create_dir_all(&folder).unwrap();
    for language in Languages::default().all() {
        let (app, dice) = (TestApp::new(), Dice::new(Seed(3)));
        let mut transcript = Transcript { app: &app, language, text: String::new(), dice };
        transcript.play().await;
        assert!(transcript.text.matches("\n===== ").count() > 100, "{}", transcript.text);
        std::fs::write(folder.join(format!("{}.txt", language.code())), transcript.text).unwrap();
    }
}
