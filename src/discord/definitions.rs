//! The table of commands, as Discord is told of it.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::application::Application;
use super::translations::{Localised, Translations, english};
use crate::app::{
    Access, App, Command, CommandBody, CommandOption, OptionKind, local_command_names,
    local_option_names,
};
use crate::words::{Language, Message};

/// Longer than any name, and short enough that matching it costs nothing.
const MAX_TYPED_CHARS: u16 = 200;

/// Where the application can be installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Installs {
    InServers,
    OnAccountsToo,
}

impl Installs {
    pub fn of(application: &Application) -> Self {
        if application.refuses_accounts() { Self::InServers } else { Self::OnAccountsToo }
    }
}

/// What every command, subcommand and option begins with.
struct Heading<'a> {
    name: &'static str,
    description: &'a Message,
    /// Such as `/server daily hour`.
    path: String,
    local_names: Localised,
}

pub(super) fn definitions(
    app: &App,
    installs: Installs,
    translations: &Translations,
) -> Vec<CreateCommand> {
    let commands = app.commands().iter().zip(headings(app.commands(), None, translations));
    commands
        .map(|(command, heading)| definition(command, heading, installs, translations))
        .collect()
}

/// Each name or description in `language` that Discord would refuse, in a sentence.
pub(crate) fn translation_faults(app: &App, language: Language) -> Vec<String> {
    let translations = Translations::only(language);
    definitions(app, Installs::InServers, &translations);
    let left_out = translations.take_left_out().into_iter();
    left_out.map(|it| format!("{} stays English: {}", it.subject, it.cause)).collect()
}

/// A command that needs the bot in the server is offered without it too, so that it can say so.
fn definition(
    command: &Command,
    Heading { name, description, path, local_names }: Heading<'_>,
    installs: Installs,
    translations: &Translations,
) -> CreateCommand {
    let mut definition = CreateCommand::new(name)
        .description(english(description))
        .set_options(contents(command, &path, translations))
        .add_integration_type(InstallationContext::Guild)
        .add_context(InteractionContext::Guild);
    for (locale, name) in local_names {
        definition = definition.name_localized(locale, name);
    }
    for (locale, text) in translations.text(description, &path) {
        definition = definition.description_localized(locale, text);
    }
    if installs == Installs::OnAccountsToo {
        definition = definition.add_integration_type(InstallationContext::User);
    }
    match command.access {
        Access::Anywhere if installs == Installs::OnAccountsToo => definition
            .add_context(InteractionContext::BotDm)
            .add_context(InteractionContext::PrivateChannel),
        Access::Anywhere => definition.add_context(InteractionContext::BotDm),
        Access::InServers => definition,
        Access::Managers => definition.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn headings<'a>(
    commands: &'a [Command],
    group: Option<&str>,
    translations: &Translations,
) -> Vec<Heading<'a>> {
    let before = group.map_or_else(|| "/".to_owned(), |group| format!("/{group} "));
    let paths = Vec::from_iter(commands.iter().map(|it| format!("{before}{}", it.name)));
    let names = translations.names(&paths, |it| local_command_names(commands, group, it));
    let all = commands.iter().zip(paths).zip(names);
    all.map(|((Command { name, description, .. }, path), local_names)| Heading {
        name,
        description,
        path,
        local_names,
    })
    .collect()
}

/// Discord takes a group's subcommands as its options.
fn contents(
    command: &Command,
    path: &str,
    translations: &Translations,
) -> Vec<CreateCommandOption> {
    match &command.body {
        CommandBody::Runs { options, .. } => {
            let paths = Vec::from_iter(options.iter().map(|it| format!("{path} {}", it.name)));
            let names = translations.names(&paths, |it| local_option_names(options, it));
            let all = options.iter().zip(paths).zip(names);
            all.map(|((each, path), names)| option(each, path, names, translations)).collect()
        }
        CommandBody::Group(members) => {
            let all = members.iter().zip(headings(members, Some(command.name), translations));
            let subcommands = all.map(|(member, heading)| {
                let options = contents(member, &heading.path, translations);
                heading.to_option(Kind::SubCommand, translations).set_sub_options(options)
            });
            subcommands.collect()
        }
    }
}

fn option(
    CommandOption { name, description, is_required, kind }: &CommandOption,
    path: String,
    local_names: Localised,
    translations: &Translations,
) -> CreateCommandOption {
    let heading = Heading { name, description, path, local_names };
    let of = |kind| heading.to_option(kind, translations).required(*is_required);
    match kind {
        OptionKind::Name(_) => of(Kind::String).set_autocomplete(true).max_length(MAX_TYPED_CHARS),
        OptionKind::Choice(choices) => {
            choices.iter().fold(of(Kind::String), |option, (value, label)| {
                let labels = translations.text(label, &format!("{}:{value}", heading.path));
                option.add_string_choice_localized(english(label), value, labels)
            })
        }
        OptionKind::Flag => of(Kind::Boolean),
        OptionKind::Number(range) => of(Kind::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into()),
        OptionKind::Channel => of(Kind::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::PublicThread,
        ]),
        OptionKind::User => of(Kind::User),
        OptionKind::File => of(Kind::Attachment),
    }
}

impl Heading<'_> {
    fn to_option(&self, kind: Kind, translations: &Translations) -> CreateCommandOption {
        let mut option = CreateCommandOption::new(kind, self.name, english(self.description));
        for (locale, name) in &self.local_names {
            option = option.name_localized(*locale, name);
        }
        for (locale, text) in translations.text(self.description, &self.path) {
            option = option.description_localized(locale, text);
        }
        option
    }
}
