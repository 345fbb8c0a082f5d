//! Where's Carmen as a [`Game`].

use super::ending::Cause;
use super::investigation::Investigation;
use super::moves::{Event, Move, Question, Refusal, Target, View};
use super::wording::{self, Presenter};
use super::world::Case;
use crate::engine::day::Day;
use crate::engine::game::{Damaged, Game, GameState, Outcome};
use crate::screen::{Form, Screen, Text};
use crate::words::Language;

impl Game for Investigation {
    type World = Case;
    type Move = Move;
    type View = View;
    type Question = Question;
    type Event = Event;
    type Refusal = Refusal;

    fn in_language(case: &Case, language: Language) -> &Case {
        case.in_language(language)
    }

    fn apply(&mut self, case: &Case, game_move: Move, _: Day) -> Result<Vec<Event>, Refusal> {
        self.play(case, &game_move).map(|event| vec![event])
    }

    fn validate_loaded(&mut self, case: &Case) -> Result<(), Damaged> {
        self.check_loaded(case)
    }

    fn can_show(case: &Case, event: &Event) -> bool {
        event.belongs_to(case)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| match ending.cause {
            Cause::Caught => Outcome::Won,
            Cause::OutOfCatches | Cause::OutOfTime | Cause::WrongWarrant | Cause::GaveUp => {
                Outcome::Lost
            }
        })
    }

    fn screen(state: GameState<'_, Self>, view: &View) -> Screen {
        Presenter::new(state).screen(*view, state.events.last())
    }

    fn explain(state: GameState<'_, Self>, refusal: &Refusal) -> Text {
        Presenter::new(state).refusal(refusal)
    }

    fn form(question: &Question, language: Language) -> Form {
        wording::form(*question, language)
    }

    fn answer(question: Question, typed: &str) -> Move {
        match question {
            Question::Name => Move::Ask(typed.to_owned()),
            Question::Answer => Move::Answer(Target::Named(typed.to_owned())),
        }
    }

    fn is_heavy(&self, case: &Case, game_move: &Move) -> bool {
        self.ending.is_none() && self.needs_solver(case, game_move)
    }

    fn side_view(game_move: &Move) -> Option<View> {
        match game_move {
            Move::CrossOff(..) => Some(View::Suspects),
            _ => game_move.is_hint().then_some(View::Hint),
        }
    }
}
