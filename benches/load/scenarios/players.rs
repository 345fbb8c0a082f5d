//! Simulated players, who use only what their last reply offers.

use std::sync::LazyLock;
use std::time::Duration;

use carmen::{Case, Solution};
use futures_util::{StreamExt, stream};
use serde_json::Value;

use super::baseline::{self, Shape};
use super::measure::at_rate;
use crate::stand_in::{Bot, Discord, Interaction, Player, Reply};

pub const CASE: &str = "runaway-kilogram";
pub const MIXED: [Role; 3] = [Role::Detective, Role::Hacker, Role::Hunter];

/// A shortest win of [`CASE`].
pub static WIN: LazyLock<Vec<String>> =
    LazyLock::new(|| solve(include_bytes!("../../../games/cases/runaway-kilogram.json")));

fn solve(case: &[u8]) -> Vec<String> {
    let solution = Case::load(case).unwrap().solve();
    let Solution::Winnable { commands, .. } = solution else { panic!("{solution:?}") };
    commands
}

/// Solves the stored copy of the player's own case.
pub fn shortest_win(bot: &Bot, player: &Player) -> Vec<String> {
    let query = "SELECT cases.body FROM saves JOIN cases ON hash = case_hash
                 WHERE owner = ?1 AND slot = 'case'";
    let database = rusqlite::Connection::open(bot.database()).unwrap();
    let case = database.query_row(query, [player.id().cast_signed()], |row| row.get(0));
    solve(String::as_bytes(&case.unwrap()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Wins a case by slash commands, again and again.
    Detective,
    /// These two press a random control that is a move.
    Hacker,
    Hunter,
    /// For the baseline.
    Commander,
    Clicker,
}

impl Role {
    /// The baseline's player who sends the same kind of interaction.
    pub fn lookalike(self) -> Self {
        if self == Self::Detective { Self::Commander } else { Self::Clicker }
    }
}

pub struct Crowd(Vec<Simulated>);

impl FromIterator<Simulated> for Crowd {
    fn from_iter<I: IntoIterator<Item = Simulated>>(players: I) -> Self {
        Self(players.into_iter().collect())
    }
}

impl Crowd {
    pub fn new(discord: &Discord, roles: &[Role], size: usize) -> Self {
        let roles = roles.iter().cycle().zip(0..size);
        roles.map(|(&role, n)| Simulated::new(discord.user(&format!("p{n}")), role)).collect()
    }

    /// Each player takes `turns` turns, `in_flight` players at a time. Returns the times to answer.
    pub async fn play(&mut self, in_flight: usize, turns: usize) -> Vec<Duration> {
        let runs = stream::iter(&mut self.0).map(async |player| {
            let mut times = Vec::with_capacity(turns);
            for _ in 0..turns {
                times.push(player.take_turn().await.took);
            }
            times
        });
        runs.buffer_unordered(in_flight).concat().await
    }

    /// Each player takes one turn.
    pub async fn play_at_rate(&mut self, a_second: u32) -> Vec<Duration> {
        at_rate(a_second, self.0.iter_mut().map(async |it| it.take_turn().await.took)).await
    }

    /// Plays on for long enough to see every scene of the case.
    pub async fn mean_shape(&mut self) -> Shape {
        let mut replies = Vec::new();
        for player in &mut self.0 {
            for _ in 0..=WIN.len() {
                replies.push(player.take_turn().await);
            }
        }
        mean_shape(&replies)
    }

    pub fn shape_of_scenes(&self) -> Shape {
        mean_shape(&Vec::from_iter(self.0.iter().filter_map(|player| player.scene.clone())))
    }
}

fn mean_shape(replies: &[Reply]) -> Shape {
    let mean = |of: fn(&Reply) -> usize| replies.iter().map(of).sum::<usize>() / replies.len();
    Shape {
        bytes: mean(|reply| reply.json().to_string().len()),
        buttons: mean(|reply| reply.buttons().len()),
        options: mean(|reply| reply.options().len()),
    }
}

pub struct Simulated {
    player: Player,
    role: Role,
    scene: Option<Reply>,
    turns: usize,
    luck: u64,
}

impl Simulated {
    pub fn new(player: Player, role: Role) -> Self {
        Self { luck: player.id(), player, role, scene: None, turns: 0 }
    }

    pub async fn take_turn(&mut self) -> Reply {
        let reply = self.next_interaction().await;
        self.turns += 1;
        // Only a refusal is private, and it leaves the scene as it was.
        if !reply.is_ephemeral() {
            self.scene = Some(reply.clone());
        }
        reply
    }

    fn next_interaction(&mut self) -> Interaction {
        match (self.role, self.scene.clone()) {
            (Role::Detective, _) => detective_turn(&self.player, self.turns % (WIN.len() + 1)),
            (Role::Hacker, None) => self.player.command("hackers", &[]),
            (Role::Hunter, None) => self.player.command("mousehunt", &[]),
            (Role::Hacker | Role::Hunter, Some(scene)) => self.random_move(&scene),
            (Role::Clicker, Some(scene)) => self.player.click(&scene, baseline::BUTTON),
            (Role::Commander | Role::Clicker, _) => detective_turn(&self.player, 1),
        }
    }

    fn random_move(&mut self, scene: &Reply) -> Interaction {
        let id = |control: &Value| control["custom_id"].as_str().unwrap().to_owned();
        let rows = scene.json()["components"].as_array().unwrap();
        let controls = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
        let mut moves: Vec<(&Value, Option<&str>)> = Vec::new();
        for control in controls.filter(|control| control["disabled"] != true) {
            match control["options"].as_array() {
                Some(options) => {
                    let mut values = options.iter().filter_map(|option| option["value"].as_str());
                    moves.extend(
                        values
                            .find(|value| value.starts_with('m'))
                            .map(|value| (control, Some(value))),
                    );
                }
                None if id(control).contains("::m") || id(control).contains("::e") => {
                    moves.push((control, None))
                }
                None => {}
            }
        }
        if moves.is_empty() {
            // Out of cheese, or out of money in a shop: the first other screen has a move.
            return self.player.click(scene, scene.buttons()[0]);
        }
        self.luck = self.luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        match moves[(self.luck >> 33) as usize % moves.len()] {
            (menu, Some(value)) => self.player.forge_choice(scene, &id(menu), value),
            (button, None) => self.player.forge_click(scene, &id(button)),
        }
    }
}

/// Turn 0 opens the case, and each later one is the next step of the win.
pub fn detective_turn(player: &Player, turn: usize) -> Interaction {
    match turn.checked_sub(1) {
        None => player.command("start", &[("case", CASE)]),
        Some(step) => player.typed(&WIN[step]),
    }
}
