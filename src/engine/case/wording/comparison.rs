//! A mystery's candidates side by side, on each topic that this leg's leads know about.

use indexmap::IndexMap;

use super::presenter::Presenter;
use crate::engine::case::investigation::Pursuit;
use crate::engine::case::model::{Leg, Testimony};
use crate::engine::case::moves::Refusal;
use crate::screen::{Screen, Text, Tone};
use crate::words::say;

impl<'a> Presenter<'a> {
    pub(super) fn comparison(self) -> Screen {
        let language = self.language;
        let Some(pursuit) = self.pursuit() else {
            return self.look(None).with_notice(self.refusal(&Refusal::NotAMystery));
        };
        let Some(leg) = pursuit.leg() else {
            return self.look(None).with_notice(say!(language, "chase-compare-early"));
        };
        let screen = Screen::titled(say!(language, "chase-compare-title"))
            .say(self.plant_warning(leg).unwrap_or_default())
            .tone(Tone::Discovery);
        let screen =
            leg.testimonies().fold(screen, |screen, it| screen.say(self.entries(pursuit, leg, it)));
        self.chase_controls(pursuit, self.standing(screen), true)
    }

    /// Cities with the same entry share a line, which shows at a glance what a question can tell.
    fn entries(self, pursuit: Pursuit<'a>, leg: &Leg, testimony: &Testimony) -> Text {
        let (language, name) = (self.language, self.lead(testimony.lead));
        let heading = match self.progress().has_read(testimony.lead) {
            true => self.fact_line(leg, testimony),
            false => say!(language, "chase-compare-unheard", topic = &testimony.topic, name = name),
        };
        let mut cities: IndexMap<&str, Vec<String>> = IndexMap::new();
        for city in self.candidates(pursuit) {
            let entry = testimony.entry(city).unwrap_or_default();
            cities.entry(entry).or_default().push(self.place(city).to_owned());
        }
        let lines = cities.into_iter().map(|(entry, cities)| {
            say!(language, "chase-compare-line", cities = Text::joined(cities, ", "), entry = entry)
        });
        let origin = testimony.entry(leg.from).map(|entry| {
            say!(language, "chase-compare-origin", place = self.place(leg.from), entry = entry)
        });
        Text::lines([heading].into_iter().chain(origin).chain(lines))
    }
}
