//! A mystery's scene: this leg's facts beside its live candidates, and a button for each move.

use super::presenter::{Presenter, emoji};
use crate::engine::case::investigation::Pursuit;
use crate::engine::case::model::{LeadId, LeadKind, Leg, LocationId, PassageId, Testimony};
use crate::engine::case::moves::{Move, Target, View};
use crate::screen::{Button, Choice, Row, Screen, Text, flag_emoji};
use crate::words::say;

impl<'a> Presenter<'a> {
    /// What the opening scene says of the rules.
    pub(super) fn chase_briefing(self, pursuit: Pursuit<'_>) -> Text {
        let (language, chase) = (self.language, pursuit.chase);
        let (legs, suspects) = (chase.legs.len(), self.case.suspect_count());
        let briefing = say!(language, "chase-briefing", legs = legs, suspects = suspects);
        let time = self
            .case
            .deadline
            .map(|moves| say!(language, "chase-briefing-time", moves = moves, par = chase.par));
        Text::joined([briefing].into_iter().chain(time), " ")
    }

    /// What follows a lead's words: that the trail goes on from here, or that it does not.
    pub(super) fn chase_news(self, pursuit: Pursuit<'_>, lead: LeadId) -> Option<Text> {
        let (language, place) = (self.language, self.case[lead].location);
        let leg = pursuit.leg().filter(|leg| leg.opening.lead == lead);
        if pursuit.is_disproved(place) {
            Some(say!(language, "chase-wrong-city", place = self.place(place)))
        } else if leg.is_some() && pursuit.opened().len() > 1 {
            Some(say!(language, "chase-right-city", place = self.place(place)))
        } else {
            None
        }
    }

    pub(super) fn chase_fields(self, pursuit: Pursuit<'a>, screen: Screen) -> Screen {
        let language = self.language;
        let cities =
            Text::lines(self.candidates(pursuit).map(|city| self.city_and_country(pursuit, city)));
        let heading = match pursuit.is_on_last_leg() {
            true => say!(language, "chase-candidates-last"),
            false => say!(language, "chase-candidates"),
        };
        let mut screen = self.with_facts(pursuit, screen).field(heading, cities);
        let leads = self.leads_to_ask(pursuit).filter(|&lead| !self.progress().has_read(lead));
        let leads = Text::joined(leads.map(|lead| self.noted_lead(lead)), " · ");
        screen = screen.field(say!(language, "chase-leads"), leads);
        if let Some(advice) = self.next_step(pursuit) {
            screen = screen.say(advice);
        }
        if pursuit.leg().is_some() { self.with_evidence(screen) } else { screen }
    }

    /// Adds what has been heard of this leg.
    pub(super) fn with_facts(self, pursuit: Pursuit<'a>, screen: Screen) -> Screen {
        let Some(leg) = pursuit.leg() else { return screen };
        let language = self.language;
        let heard = leg.testimonies().filter(|it| self.progress().has_read(it.lead));
        let facts = heard.map(|it| self.fact_line(leg, it));
        let heading = say!(language, "chase-facts", place = self.place(leg.from));
        screen.field(heading, Text::lines(facts.chain(self.plant_warning(leg))))
    }

    pub(super) fn plant_warning(self, leg: &Leg) -> Option<Text> {
        let is_warned = leg.has_plant() && !self.is_withheld(PassageId::First(leg.opening.lead));
        is_warned.then(|| say!(self.language, "chase-plant-warning"))
    }

    pub(super) fn fact_line(self, leg: &Leg, testimony: &Testimony) -> Text {
        let (language, name) = (self.language, self.lead(testimony.lead));
        let (topic, fact) = (&testimony.topic, &testimony.says);
        if self.is_withheld(PassageId::First(testimony.lead)) {
            say!(language, "chase-fact-withheld", topic = topic)
        } else if leg.has_plant() {
            say!(language, "chase-fact-with-source", topic = topic, fact = fact, name = name)
        } else {
            say!(language, "chase-fact", topic = topic, fact = fact)
        }
    }

    /// A line for the two moments at which a newcomer would not know what to do.
    fn next_step(self, pursuit: Pursuit<'_>) -> Option<Text> {
        if pursuit.may_catch_here() {
            Some(match self.progress().warrant() {
                None => say!(self.language, "chase-next-warrant"),
                Some(id) => say!(self.language, "chase-next-catch", name = self.suspect_name(id)),
            })
        } else {
            let is_first_choice = self.game.moves == 1
                && matches!(self.progress().journal(), [only] if !self.is_withheld(*only));
            is_first_choice.then(|| say!(self.language, "chase-next-ask"))
        }
    }

    /// `is_aside` swaps the button that compares for one that goes back to the scene.
    pub(super) fn chase_controls(
        self,
        pursuit: Pursuit<'a>,
        mut screen: Screen,
        is_aside: bool,
    ) -> Screen {
        let (language, here) = (self.language, self.progress().at());
        if pursuit.may_catch_here() {
            screen = self.with_warrant_menu(screen);
        }
        let catch = (pursuit.may_catch_here() && self.progress().warrant().is_some()).then(|| {
            Button::new(say!(language, "chase-button-catch"), Choice::play(&Move::Catch))
                .emoji("🚨")
                .danger()
        });
        let back =
            pursuit.leg().filter(|leg| leg.from != here && self.has_more_to_ask(leg)).map(|leg| {
                let label = say!(language, "chase-button-back", place = self.place(leg.from));
                Button::new(label, self.flight(leg.from)).emoji("↩️")
            });
        let leads = self.leads_to_ask(pursuit).map(|lead| self.lead_button(lead));
        screen = screen.buttons(leads.chain(catch).chain(back).chain([self.ask_button()]));

        let cities = self.candidates(pursuit).filter(|&city| city != here);
        let cities: Vec<Button> = cities
            .map(|city| Button::new(self.flagged(pursuit, city), self.flight(city)))
            .collect();
        let rows = cities.len().div_ceil(Row::MAX_BUTTONS).max(1);
        for row in cities.chunks(cities.len().div_ceil(rows).max(1)) {
            screen = screen.buttons(row.iter().cloned());
        }
        let compare =
            Button::new(say!(language, "chase-button-compare"), Choice::view(&View::Compare));
        let first = if is_aside {
            self.back_button()
        } else {
            compare.emoji("📖").enabled(pursuit.leg().is_some())
        };
        screen.buttons([
            first,
            self.suspects_button(),
            self.map_button(),
            self.notebook_button(),
            self.help(),
        ])
    }

    /// The cities that she may still be in, in the alphabetical order of this language.
    pub(super) fn candidates(self, pursuit: Pursuit<'_>) -> std::vec::IntoIter<LocationId> {
        let mut cities: Vec<LocationId> = pursuit.live().collect();
        cities.sort_by_key(|&city| self.case[city].name.key());
        cities.into_iter()
    }

    /// The leads here that bear on this leg.
    fn leads_to_ask(self, pursuit: Pursuit<'a>) -> impl Iterator<Item = LeadId> {
        let leg = pursuit.leg().filter(|leg| leg.from == self.progress().at());
        let specialists = leg.into_iter().flat_map(|leg| &leg.specialists).map(|it| it.lead);
        pursuit.lead_on_arrival().into_iter().chain(specialists)
    }

    fn has_more_to_ask(self, leg: &Leg) -> bool {
        leg.specialists.iter().any(|it| !self.progress().has_read(it.lead))
    }

    /// One who has been asked keeps their place, so that the others do not shift under the thumb.
    fn lead_button(self, lead: LeadId) -> Button {
        let kind = self.case[lead].kind;
        let target = Target::Listed(self.listed(kind).take_while(|&other| other != lead).count());
        let choice = Choice::play(&match kind {
            LeadKind::Person => Move::Talk(target),
            LeadKind::Clue => Move::Investigate(target),
        });
        let button = Button::new(self.noted_lead(lead), choice);
        match self.progress().has_read(lead) {
            true => button.emoji("✅"),
            false => button.emoji(emoji(kind)).primary(),
        }
    }

    fn flight(self, to: LocationId) -> Choice {
        let position = self.progress().open_locations().take_while(|&other| other != to).count();
        Choice::play(&Move::Travel(Target::Listed(position)))
    }

    pub(super) fn flagged(self, pursuit: Pursuit<'_>, city: LocationId) -> String {
        format!("{} {}", flag_emoji(&pursuit.chase.city(city).code), self.place(city))
    }

    fn city_and_country(self, pursuit: Pursuit<'_>, city: LocationId) -> Text {
        let (name, country) = (self.flagged(pursuit, city), &pursuit.chase.city(city).country);
        let line = match country == self.place(city) {
            true => Text::new().bold(name),
            false => say!(self.language, "chase-city", city = name, country = country),
        };
        match city == self.progress().at() {
            true => say!(self.language, "chase-city-here", city = line),
            false => line,
        }
    }
}
