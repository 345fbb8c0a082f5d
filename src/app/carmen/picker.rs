//! /start, and the list from which a player chooses a case of their own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog::{self, Catalog, Pick};
use super::own_case::{self, Choosing, OwnCase};
use super::{entering, tutorial};
use crate::app::command::{Command, CommandOption, HelpSection, OptionKind};
use crate::app::options::Options;
use crate::app::router::{Action, Router};
use crate::engine::mystery::Difficulty;
use crate::screen::{Choice, Entry, Screen};
use crate::session::{Address, Context, Handler, LockedSession, Mode, Placement, Reply, Result};
use crate::words::{Message, message, say};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Browsing {
    WrittenCases,
}

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    let mode = OwnCase::new(catalog);
    entering::install(router, catalog, &mode, "start");
    router.add_action(mode.slot(), mode.clone(), choose);
    router.add_action(mode.slot(), mode, browse);
    router.for_anyone();
}

/// With no option it shows `home`.
pub(in crate::app) fn start_command(catalog: &Arc<Catalog>, home: Handler<(), Reply>) -> Command {
    let case = message!("command-start-case");
    Command::new("start", message!("command-start"), (OwnCase::new(catalog), home), start)
        .option(CommandOption::name("case", case, Arc::clone(catalog), catalog::suggest))
        .option(private_option())
        .help(HelpSection::FindingACase, message!("help-start"))
}

/// Opens the list of cases for whoever presses it, on a message addressed to anyone's own case.
pub(crate) fn picker_choice() -> Choice {
    Choice::action(&Browsing::WrittenCases)
}

pub(super) fn private_option() -> CommandOption {
    CommandOption::new("private", message!("command-private"), OptionKind::Flag)
}

async fn start(
    (mode, home): &(OwnCase, Handler<(), Reply>),
    context: &mut Context,
    options: &Options,
) -> Result<Reply> {
    let (case, private) = (options.text("case"), options.flag("private"));
    if (case, private) == (None, None) {
        return home.call(context, &()).await;
    }
    let private = private.unwrap_or_default();
    let mut locked = LockedSession::open(context, mode).await?;
    if let Some(typed) = case {
        let pick = mode.catalog.find(context, typed).await?;
        return offer(&mut locked, context, &pick, private, None).await;
    }
    let Some(session) = locked.unfinished() else {
        return picker(&locked, context, private).await;
    };
    let mut change = session.to_change();
    change.session.save.private = private;
    let notice =
        if private { message!("notice-now-private") } else { message!("notice-now-public") };
    let reply = entering::enter(&mode.catalog, &mut locked, context, change).await?;
    Ok(reply.with_notice(context.request.language.say(notice)))
}

/// The list takes the place of the player's own message, and of no one else's.
async fn browse(mode: &OwnCase, context: &mut Context, action: &Action<Browsing>) -> Result<Reply> {
    let locked = LockedSession::open(context, mode).await?;
    let reply = picker(&locked, context, false).await?;
    Ok(if action.address.key == locked.key { reply } else { reply.placed(Placement::Beside) })
}

async fn choose(mode: &OwnCase, context: &mut Context, action: &Action<Choosing>) -> Result<Reply> {
    let mut locked = LockedSession::open(context, mode).await?;
    match &action.wanted {
        Choosing::Picker(private) => picker(&locked, context, *private).await,
        Choosing::Another(private) => {
            Ok(picker(&locked, context, *private).await?.placed(Placement::Beside))
        }
        Choosing::Begin(pick, private) => {
            offer(&mut locked, context, pick, *private, Some(action.address)).await
        }
        // The player agreed to give up the case as it stood, and no later state of it.
        Choosing::Replace(..)
            if locked.session().is_some() && action.address != locked.address() =>
        {
            Err(locked.stale(&context.request))
        }
        Choosing::Replace(pick, private) => {
            own_case::begin(&mut locked, context, pick, *private).await
        }
    }
}

/// Begins `pick`, or asks first if that would end a case in progress. `from` is the picker's
/// address, if one was used.
pub(super) async fn offer(
    locked: &mut LockedSession<OwnCase>,
    context: &mut Context,
    pick: &Pick,
    private: bool,
    from: Option<Address>,
) -> Result<Reply> {
    let is_playing = locked.unfinished().is_some();
    let is_outdated = from.is_some_and(|from| !from.is_same_game(locked.address()));
    if locked.has_served(&context.request) || (is_playing && is_outdated) {
        return Err(locked.stale(&context.request));
    }
    if is_playing {
        let replace = Choice::action(&Choosing::Replace(pick.clone(), private));
        let cost = say!(context.request.language, "replace-warning");
        return entering::confirm_replacing(locked, &context.request, replace, cost, private);
    }
    own_case::begin(locked, context, pick, private).await
}

async fn picker(
    locked: &LockedSession<OwnCase>,
    context: &Context,
    private: bool,
) -> Result<Reply> {
    let (request, language) = (&context.request, context.request.language);
    let offers = locked.mode.catalog.offers(context).await?;
    let begin = |pick| Choice::action(&Choosing::Begin(pick, private));
    let written = offers.iter().map(|offer| {
        let entry = Entry::new(offer.label(), begin(offer.pick()));
        match tutorial::is_lesson(&offer.origin) {
            true => {
                entry.detail(say!(language, "tutorial-entry", blurb = &offer.blurb)).emoji("🎓")
            }
            false => entry.detail(&offer.blurb).emoji("📁"),
        }
    });
    let generated = Difficulty::ALL.map(|difficulty| {
        let label = say!(language, "picker-mystery", difficulty = difficulty.name());
        let entry = Entry::new(label, begin(Pick::Mystery(difficulty)));
        entry.detail(language.say(blurb(difficulty))).emoji("🌍")
    });
    let mut screen = Screen::titled(say!(language, "picker-title"))
        .say(say!(language, "picker-introduction"))
        .menu(say!(language, "picker-menu"), written.chain(generated));
    if let Some(session) = locked.unfinished() {
        let resume = entering::resume_button(say!(language, "picker-resume"));
        screen = screen.say(entering::progress(session, request)).buttons([resume]);
    }
    let source = Choice::action(&Choosing::Picker(private));
    let names_a_draft = offers.iter().any(|offer| offer.is_draft);
    Ok(entering::page_about(locked, request, screen, private || names_a_draft, source))
}

fn blurb(difficulty: Difficulty) -> Message {
    match difficulty {
        Difficulty::Easy => message!("picker-mystery-easy"),
        Difficulty::Normal => message!("picker-mystery-normal"),
        Difficulty::Hard => message!("picker-mystery-hard"),
    }
}
