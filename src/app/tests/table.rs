//! What must hold of the table of commands and the slots, whatever is added to them.

use std::collections::HashSet;

use super::harness::TestApp;
use crate::app::{Command, CommandBody, LocalName, local_command_names, local_option_names};
use crate::words::{Language, Languages, pseudo};

#[test]
fn no_two_commands_share_a_name_and_each_has_a_line_in_help() {
    let app = TestApp::new();
    let commands = app.app.commands();
    assert_eq!(HashSet::<_>::from_iter(commands.iter().map(|it| it.name)).len(), commands.len());
    let unlisted = commands.iter().filter(|command| command.help.is_none());
    assert_eq!(Vec::from_iter(unlisted.map(|command| command.name)), ["help"]);
}

#[test]
fn no_two_slots_share_a_name_or_a_tag_and_released_tags_stay() {
    let slots: Vec<_> = TestApp::new().app.slots().collect();
    assert_eq!(HashSet::<_>::from_iter(slots.iter().map(|slot| slot.name)).len(), slots.len());
    assert_eq!(HashSet::<_>::from_iter(slots.iter().map(|slot| slot.tag)).len(), slots.len());
    for name in ["case", "daily", "squad", "hackers", "mousehunt"] {
        let slot = slots.iter().find(|slot| slot.name == name).unwrap();
        assert_eq!(String::from_iter(slot.tag), name[..2]);
    }
}

#[tokio::test]
async fn access_is_checked_for_commands_and_for_their_suggestions() {
    let app = TestApp::new();
    let mut ana = app.player("ana");
    ana.player.manages_server = false;
    ana.command("case list", &[]).await.assert_says("None yet");
    ana.command("case remove", &[("case", "a")]).await.assert_says("Manage Server");
    assert!(app.app.suggest(&ana.request(), &["case", "remove"], "case", "").await.is_err());
    ana.player.server = None;
    for path in ["case list", "squad", "leaderboard"] {
        ana.command(path, &[]).await.assert_says("not in a direct message");
    }
    for path in ["case", "case burn", "retired"] {
        ana.command(path, &[]).await.assert_says("does not have that command");
    }
}

#[test]
fn every_name_has_a_message_and_every_built_in_translation_of_it_can_be_used() {
    fn names(commands: &[Command], group: Option<&str>, language: Language) -> Vec<LocalName> {
        let inner = commands.iter().flat_map(|command| match &command.body {
            CommandBody::Runs { options, .. } => local_option_names(options, language),
            CommandBody::Group(members) => names(members, Some(command.name), language),
        });
        inner.chain(local_command_names(commands, group, language)).collect()
    }
    let app = TestApp::new();
    let all = |language| names(app.app.commands(), None, language).into_iter().map(Result::unwrap);
    assert!(all(Language::english()).all(|name| name.is_none()));
    assert!(all(pseudo::language()).all(|name| name.is_some()));
    let count = all(Language::english()).count();
    Languages::default().all().for_each(|language| assert_eq!(all(language).count(), count));
}
