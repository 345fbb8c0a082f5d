//! /passport: where a detective has been, what they have returned, and whom they have arrested.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Career, Earned, Keepsake, Rank, prospects};
use crate::app::command::{Command, HelpSection};
use crate::app::options::Options;
use crate::app::router::{Action, Router, page_address};
use crate::engine::mystery::Atlas;
use crate::ids::Slot;
use crate::screen::{Button, Choice, Passport, Screen, Stamp, Text, Tone, capitalised, flag_emoji};
use crate::session::{Context, Placement, Reply, Result};
use crate::words::{Language, Table, message, say};

/// Each has the number of stamps that are to be marked as new.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PassportRequest {
    /// From an ending, which stays where it is.
    OpenPassport(usize),
    PassportPage(usize),
}

/// `slots` are those whose endings have the passport's button. A page's own slot must be one.
pub(in crate::app::carmen) fn install(router: &mut Router, atlas: &Arc<Atlas>, slots: &[Slot]) {
    router.commands.push(
        Command::new("passport", message!("command-passport"), Arc::clone(atlas), command)
            .help(HelpSection::AboutYou, message!("help-passport")),
    );
    slots.iter().for_each(|&slot| router.add_action(slot, Arc::clone(atlas), press));
}

pub(in crate::app::carmen) fn with_passport_button(
    screen: Screen,
    earned: &Earned,
    language: Language,
) -> Screen {
    let open = Choice::action(&PassportRequest::OpenPassport(earned.stamps.len()));
    let button = Button::new(say!(language, "passport-button"), open).emoji("🛂");
    screen.buttons((!earned.stamps.is_empty()).then_some(button))
}

async fn command(atlas: &Arc<Atlas>, context: &mut Context, _: &Options) -> Result<Reply> {
    show(atlas, context, 0).await
}

async fn press(
    atlas: &Arc<Atlas>,
    context: &mut Context,
    action: &Action<PassportRequest>,
) -> Result<Reply> {
    match action.wanted {
        PassportRequest::OpenPassport(new) => {
            Ok(show(atlas, context, new).await?.placed(Placement::Beside))
        }
        PassportRequest::PassportPage(new) => show(atlas, context, new).await,
    }
}

/// It is private, since its newest stamps may be the trail of today's daily case.
async fn show(atlas: &Atlas, context: &mut Context, new: usize) -> Result<Reply> {
    let (player, language) = (context.player()?, context.request.language);
    let results = context.store().results(player.id).await?;
    let career = Career(&results);
    let stamps = career.all(Keepsake::Stamp).rev().enumerate().map(|(place, stamp)| Stamp {
        country: language.phrase(Table::Countries, &stamp.summary).to_owned(),
        code: stamp.subject.clone(),
        is_new: place < new,
    });
    let passport = Passport {
        holder: player.name.clone(),
        rank: language.say(Rank::at(career.points()).title).into(),
        stamps: stamps.collect(),
        countries_in_all: atlas.country_count(),
    };
    let section = |heading: Text, items: Vec<String>| match items.is_empty() {
        true => Text::new(),
        false => Text::lines([heading, Text::joined(items, " · ")]),
    };
    let countries =
        passport.stamps.iter().map(|it| format!("{} {}", flag_emoji(&it.code), it.country));
    let arrests = career
        .all(Keepsake::Arrest)
        .rev()
        .map(|it| atlas.accomplice_in(language, &it.subject).to_owned());
    let treasures = career
        .all(Keepsake::Treasure)
        .rev()
        .map(|it| capitalised(language.phrase(Table::Treasures, &it.summary)));
    let summary = match passport.stamps.is_empty() {
        true => say!(language, "passport-unstamped"),
        false => career.collection(atlas, language),
    };
    let screen = Screen::titled(say!(language, "passport-title", name = &player.name))
        .tone(Tone::Discovery)
        .say(Text::lines([summary, prospects(career.points(), career.is_complete(), language)]))
        .say(section(say!(language, "passport-stamps"), countries.collect()))
        .say(section(say!(language, "passport-arrests"), arrests.collect()))
        .say(section(say!(language, "passport-treasures"), treasures.collect()))
        .drawing(passport);
    let source = Choice::action(&PassportRequest::PassportPage(new));
    Ok(Reply::page(screen).private().at(page_address(player), source))
}
