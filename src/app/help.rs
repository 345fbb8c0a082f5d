//! The list of commands.

use super::command::{Command, HelpSection};
use super::names::local_command_names;
use crate::screen::{Screen, Text};
use crate::words::{Language, Languages, Message, message, say};

pub(super) struct CommandList(Vec<HelpLine>);

struct HelpLine {
    section: HelpSection,
    command: &'static str,
    /// Its name in each language that has one of its own.
    local_names: Vec<(Language, String)>,
    purpose: Message,
}

impl CommandList {
    pub fn of(commands: &[Command], languages: &Languages) -> Self {
        let names: Vec<_> =
            languages.all().map(|it| (it, local_command_names(commands, None, it))).collect();
        let lines = commands.iter().enumerate().filter_map(|(index, command)| {
            let (section, purpose) = command.help.clone()?;
            let local_names = names.iter().filter_map(|(language, names)| {
                Some((*language, names.get(index)?.as_ref().ok()?.clone()?))
            });
            let local_names = local_names.collect();
            Some(HelpLine { section, command: command.name, local_names, purpose })
        });
        let mut lines: Vec<HelpLine> = lines.collect();
        lines.sort_by_key(|line| line.section);
        Self(lines)
    }

    /// The front end shows the commands' names in its own language, whichever the player chose.
    pub fn screen(&self, language: Language, front_end: Option<Language>) -> Screen {
        let mut screen = Screen::titled(say!(language, "help-title"))
            .say(say!(language, "help-introduction"))
            .say(say!(language, "help-saving"))
            .footer(say!(language, "help-footer"));
        for section in self.0.chunk_by(|first, second| first.section == second.section) {
            let list = section.iter().map(|line| language.say(line.message(front_end)));
            screen = screen.field(language.say(heading(section[0].section)), Text::lines(list));
        }
        screen
    }
}

impl HelpLine {
    fn message(&self, front_end: Option<Language>) -> Message {
        let (command, purpose) = (self.command, self.purpose.clone());
        match self.local_names.iter().find(|(language, _)| Some(*language) == front_end) {
            Some((_, name)) => {
                message!("help-line-renamed", name = name, command = command, purpose = purpose)
            }
            None => message!("help-line", command = command, purpose = purpose),
        }
    }
}

fn heading(section: HelpSection) -> Message {
    match section {
        HelpSection::OnACase => message!("help-on-a-case"),
        HelpSection::FindingACase => message!("help-finding-a-case"),
        HelpSection::OtherGames => message!("help-other-games"),
        HelpSection::AboutYou => message!("help-about-you"),
    }
}
