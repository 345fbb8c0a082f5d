//! The home screen, which /start and /help open.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::carmen::{Catalog, Welcome, picker_choice, start_command};
use super::command::{Command, HelpSection};
use super::help::CommandList;
use super::options::Options;
use super::router::{Action, MAIN_SLOT, Router, page_address};
use super::shortcut::Shortcut;
use crate::screen::{Button, Choice, Screen, Text};
use crate::session::{Context, Handler, Reply, Result, Visibility};
use crate::words::{Language, Languages, Message, message, say};

/// /help is where a player turns when things go wrong, so it waits no longer than this for their
/// saves.
const HELP_PATIENCE: Duration = Duration::from_secs(1);

struct Home {
    catalog: Arc<Catalog>,
    /// The command and the title of each game besides Where's Carmen.
    other_games: Vec<(&'static str, Message)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum HelpPage {
    Commands,
}

/// Offers the games, and lists the commands, that have been installed so far.
pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>, languages: &Languages) {
    let other_games = router.commands.iter().filter_map(|command| match &command.help {
        Some((HelpSection::OtherGames, title)) => Some((command.name, title.clone())),
        _ => None,
    });
    let home = Arc::new(Home { catalog: Arc::clone(catalog), other_games: other_games.collect() });
    let start = start_command(catalog, Handler::new(Arc::clone(&home), start));
    router.commands.insert(0, start);
    router.add_action(MAIN_SLOT, CommandList::of(&router.commands, languages), list_commands);
    router.for_anyone();
    router.commands.push(Command::new("help", message!("command-help"), home, help));
}

async fn start(home: &Arc<Home>, context: &mut Context, _: &()) -> Result<Reply> {
    let welcome = Welcome::read(&home.catalog, context).await?;
    let reply = home.reply(welcome, context.request.language);
    let is_kept_quiet = context.request.visibility() == Visibility::PrivateByDefault;
    Ok(if is_kept_quiet { reply.private() } else { reply })
}

async fn help(home: &Arc<Home>, context: &mut Context, _: &Options) -> Result<Reply> {
    let (language, address) = (context.request.language, page_address(context.player()?));
    let read = tokio::time::timeout(HELP_PATIENCE, Welcome::read(&home.catalog, context)).await;
    let welcome = read.ok().and_then(Result::ok);
    let reply = home.reply(welcome.unwrap_or_else(|| Welcome::unread(address, language)), language);
    Ok(Reply { plain_line: say!(language, "home-plain-line"), ..reply.private() })
}

async fn list_commands(
    list: &CommandList,
    context: &mut Context,
    _: &Action<HelpPage>,
) -> Result<Reply> {
    let request = &context.request;
    let reply = Reply::page(list.screen(request.language, request.locale.front_end)).private();
    Ok(reply.at(page_address(context.player()?), Choice::action(&HelpPage::Commands)))
}

impl Home {
    fn reply(&self, welcome: Welcome, language: Language) -> Reply {
        let run = |command| Choice::action(&Shortcut::to(command));
        let ways = [
            ("🌅", run("daily"), message!("home-daily"), message!("home-daily-detail")),
            ("🌍", run("mystery"), message!("home-mystery"), message!("home-mystery-detail")),
            ("🏁", run("race"), message!("home-race"), message!("home-race-detail")),
            ("📁", picker_choice(), message!("home-written"), message!("home-written-detail")),
        ];
        let (lines, ways): (Vec<Text>, Vec<Button>) = ways
            .into_iter()
            .map(|(emoji, choice, label, detail)| {
                let button = Button::new(language.say(label.clone()), choice).emoji(emoji);
                (say!(language, "home-way", emoji = emoji, label = label, detail = detail), button)
            })
            .unzip();
        let games = self.other_games.iter().map(|(command, title)| {
            Shortcut::to(command).button(language.say(title.clone())).emoji("🎮")
        });
        let commands =
            Button::new(say!(language, "home-commands"), Choice::action(&HelpPage::Commands));
        let screen = Screen::titled(say!(language, "home-title"))
            .say(say!(language, "home-introduction"))
            .say(welcome.text)
            .say(Text::lines(lines))
            .footer(say!(language, "help-footer"))
            .buttons(welcome.buttons)
            .buttons(ways)
            .buttons(games.chain([commands.emoji("❓")]));
        Reply { private: welcome.is_secret, ..Reply::page(screen) }.with_controls(welcome.address)
    }
}
