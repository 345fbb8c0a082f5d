//! A game of a mystery under its real rules, with what a player can see of it.

use super::*;
use crate::engine::case::model::{LeadId, LeadKind, LocationId, SuspectId};
use crate::engine::case::{Event, Investigation, Move, Target};
use crate::engine::test_game::TODAY;

pub(super) struct Detective<'a> {
    pub case: &'a Case,
    pub game: Investigation,
    /// The one that the case is told in.
    pub language: Language,
}

impl<'a> Detective<'a> {
    pub fn new(case: &'a Case) -> Self {
        Self { case, game: Investigation::new(case), language: Language::english() }
    }

    pub fn city(&self, location: LocationId) -> &'static City {
        city(self.case[location].name.forms().last().unwrap().as_str())
    }

    pub fn here(&self) -> &'static City {
        self.city(self.game.progress().at())
    }

    pub fn listed(&self) -> Vec<LeadId> {
        let (case, progress) = (self.case, self.game.progress());
        case[progress.at()]
            .leads
            .iter()
            .copied()
            .filter(|&it| progress.is_visible(case, it))
            .collect()
    }

    /// Returns the cities that this opens.
    pub fn ask(&mut self, lead: LeadId) -> Vec<LocationId> {
        let kind = self.case[lead].kind;
        let before = self.listed().into_iter().take_while(|&it| it != lead);
        let target = Target::Listed(before.filter(|&it| self.case[it].kind == kind).count());
        match self.play(if kind == LeadKind::Person {
            Move::Talk(target)
        } else {
            Move::Investigate(target)
        }) {
            Some(Event::Read { unlocked, .. }) => unlocked.locations,
            _ => Vec::new(),
        }
    }

    pub fn fly(&mut self, to: LocationId) {
        let place = self.game.progress().open_locations().take_while(|&it| it != to).count();
        self.play(Move::Travel(Target::Listed(place)));
    }

    /// Takes out the warrant if it is not held, and tries the catch.
    pub fn arrest(&mut self, suspect: SuspectId) {
        self.play(Move::Warrant(Target::Listed(suspect.index())));
        self.play(Move::Catch);
    }

    /// `None` if the move is refused, as any is once the case is lost.
    pub fn play(&mut self, game_move: Move) -> Option<Event> {
        self.game.apply(self.case, game_move, TODAY).ok()?.pop()
    }
}
