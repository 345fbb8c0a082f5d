//! Where's Carmen in the terminal.

mod help;

use super::investigation::Investigation;
use super::moves::View;
use super::suspects::suspect_view;
use super::typed::{self, TypedCommand, VERBS, Verb};
use super::wording::Presenter;
use crate::engine::dialogue::{Applied, Dialogue, LineMeaning, Prompt};
use crate::engine::driver::Played;
use crate::engine::game::GameState;
use crate::screen::{Screen, Text};
use crate::words::{Language, say};

type State<'a> = GameState<'a, Investigation>;

pub(crate) struct CaseDialogue<A> {
    /// Gives the almanac's page on a city.
    pub almanac: A,
}

impl<A: Fn(&str, Language) -> Screen> Dialogue for CaseDialogue<A> {
    type Game = Investigation;

    fn open(&mut self, state: State<'_>) -> Screen {
        view(GameState { events: &[], ..state }, View::Scene)
            .footer(say!(state.language, "case-terminal-footer"))
    }

    fn prompt(&self, _: State<'_>) -> Prompt {
        Prompt { lead: Vec::new(), ask: "> ".into() }
    }

    fn read(&mut self, state: State<'_>, line: &str) -> LineMeaning<Investigation> {
        let (case, language) = (state.world, state.language);
        LineMeaning::Show(match typed::parse(case, line) {
            Some(TypedCommand::Play(game_move)) => return LineMeaning::Play(game_move),
            Some(TypedCommand::Leave) => {
                return LineMeaning::Leave(Screen::saying(say!(language, "case-terminal-leaving")));
            }
            Some(TypedCommand::Show(View::Map)) => route_list(state),
            Some(TypedCommand::Show(View::Suspects)) if case.has_suspects() => {
                view(state, View::Suspects).footer(say!(language, "case-terminal-crossing"))
            }
            Some(TypedCommand::Show(wanted)) => view(state, wanted),
            Some(TypedCommand::Suspect(name)) => match suspect_view(case, &name) {
                Ok(wanted) => view(state, wanted),
                Err(refusal) => Screen::saying(state.explain(&refusal)),
            },
            Some(TypedCommand::Help) => help::screen(case, language),
            Some(TypedCommand::Almanac(city)) if city.is_empty() && case.chase.is_some() => {
                view(state, View::Compare)
            }
            Some(TypedCommand::Almanac(city)) => (self.almanac)(&city, language),
            Some(TypedCommand::Start) => Screen::saying(say!(language, "case-terminal-start")),
            Some(TypedCommand::OnlyInDiscord) => {
                Screen::saying(say!(language, "case-terminal-only-discord"))
            }
            None if line.trim().is_empty() => Screen::default(),
            None => Screen::saying(say!(language, "case-terminal-unknown")),
        })
    }

    fn tell(&mut self, state: State<'_>, result: Applied<Investigation>) -> Screen {
        match result {
            Ok(Played::SideView(View::Suspects)) => Presenter::new(state).suspects_left(),
            Ok(played) => view(state, played.view()),
            Err(refusal) => Screen::saying(state.explain(&refusal)),
        }
    }

    fn completions(&self, state: State<'_>) -> Vec<String> {
        let (case, presenter) = (state.world, Presenter::new(state));
        let spellings = VERBS.iter().filter(|&&(words, verb)| match verb {
            Verb::Answer => case.has_riddles(),
            Verb::Warrant => case.has_suspects() && !words.ends_with(" for"),
            _ => {
                words.starts_with('/')
                    || matches!(words, "talk to" | "investigate" | "go to" | "travel to")
            }
        });
        let moves =
            spellings.flat_map(|&(words, verb)| match &presenter.suggestions(verb, "")[..] {
                [] => vec![format!("{words} ")],
                names => names.iter().map(|name| format!("{words} {name}")).collect(),
            });
        let suspects = case.suspect_ids().map(|id| format!("suspect {}", case[id].name));
        let others = ["help", "/catch", "/look", "/notebook", "/map", "/hint", "/help"];
        let bare = help::bare_commands(case).chain(others).map(str::to_owned);
        moves.chain(suspects).chain(bare).collect()
    }
}

fn view(state: State<'_>, view: View) -> Screen {
    state.screen(&view).footer("")
}

/// The map, for a front end that shows no pictures.
fn route_list(state @ GameState { game, world: case, language, .. }: State<'_>) -> Screen {
    let progress = game.progress();
    let is_shown = |&place: &_| progress.is_open(place) && Presenter::new(state).is_in_play(place);
    let lines = case.location_ids().filter(is_shown).map(|from| {
        let open = case[from].connections.iter().filter(|to| is_shown(to));
        let onward = Text::joined(open.map(|&to| case[to].name.to_string()), ", ");
        let onward =
            if onward.is_blank() { say!(language, "case-terminal-no-route") } else { onward };
        let place = case[from].name.as_str();
        match from == progress.at() {
            true => say!(language, "case-terminal-routes-here", place = place, onward = onward),
            false => say!(language, "case-terminal-routes", place = place, onward = onward),
        }
    });
    Screen::titled(say!(language, "case-map-title")).say(Text::lines(lines))
}
