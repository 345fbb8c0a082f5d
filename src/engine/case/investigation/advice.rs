//! A mystery's hints. Each is paid for once, and what the player knows already is free.

use serde::{Deserialize, Serialize};

use super::Investigation;
use super::pursuit::Pursuit;
use crate::engine::case::model::{CaseModel, LeadId, Leg, LocationId, Testimony};
use crate::engine::case::moves::{Depth, Event, Refusal};

/// One of the things that a mystery asks the player to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HintSubject {
    /// Where the leg at this place in the trail lands.
    Leg(usize),
    Suspect,
}

/// What the player may be told of where she went.
pub(crate) enum Advice<'a> {
    /// Free: this lead will say whether she came here.
    AskFirst(LeadId),
    /// Nothing has been paid for on this leg.
    Unbought,
    /// A nudge: these cities are still possible, and this lead helps to tell them apart.
    Ask(Vec<LocationId>, LeadId),
    /// A nudge: enough has been heard, and these facts rule out the nearest rival.
    RuleOut(LocationId, Vec<&'a Testimony>),
    /// It has been paid for, or no other city is left.
    Answer(LocationId),
}

impl<'a> Pursuit<'a> {
    pub fn advice(self) -> Advice<'a> {
        let (progress, first) = (&self.game.progress, self.lead_on_arrival());
        let Some(leg) = self.leg() else { return first.map_or(Advice::Unbought, Advice::AskFirst) };
        let bought = self.bought(self.deduction());
        let (live, possible) = (self.live().count(), self.possible());
        let is_told = live == 1
            || bought == Some(Depth::Exact)
            || (bought.is_some() && live == 2 && possible.len() == 1);
        match first {
            Some(lead) if !is_told || progress.at() == leg.to => Advice::AskFirst(lead),
            _ if is_told => Advice::Answer(leg.to),
            _ if bought.is_none() => Advice::Unbought,
            _ => self.nudge(leg, possible),
        }
    }

    fn nudge(self, leg: &'a Leg, possible: Vec<LocationId>) -> Advice<'a> {
        let is_heard = |it: &&Testimony| self.game.progress.has_read(it.lead);
        if possible.len() > 1 {
            let differences = |it: &&Testimony| {
                let mut entries: Vec<_> = possible.iter().map(|&city| it.entry(city)).collect();
                entries.sort_unstable();
                entries.dedup();
                entries.len()
            };
            // Where there is a plant the choice goes by the almanac alone, so as not to point at them.
            let ruled_out = |it: &Testimony| {
                possible.iter().filter(|city| !leg.has_plant() && !it.fits.contains(city)).count()
            };
            let unheard = leg.specialists.iter().filter(|it| !is_heard(it));
            let best = unheard.max_by_key(|it| (ruled_out(it), differences(it)));
            return best
                .map_or(Advice::Answer(leg.to), |it| Advice::Ask(possible.clone(), it.lead));
        }
        let against = |city: LocationId| -> Vec<&Testimony> {
            leg.testimonies().filter(is_heard).filter(|it| !it.fits.contains(&city)).collect()
        };
        let rivals = self.live().filter(|&city| city != leg.to);
        let nearest =
            rivals.min_by_key(|&city| (!leg.opening.fits.contains(&city), against(city).len()));
        nearest.map_or(Advice::Answer(leg.to), |city| Advice::RuleOut(city, against(city)))
    }

    /// The next hint on where she went, unless there is nothing more to tell.
    pub fn on_offer(self) -> Option<Depth> {
        match self.advice() {
            Advice::AskFirst(_) | Advice::Answer(_) => None,
            Advice::Unbought => Some(Depth::Nudge),
            Advice::Ask(..) | Advice::RuleOut(..) => Some(Depth::Exact),
        }
    }

    /// Her name is for sale only once all the evidence is in.
    pub fn is_suspect_on_offer(self) -> bool {
        self.is_on_last_leg() && self.bought(HintSubject::Suspect).is_none()
    }

    /// Whether a typed `hint` has nothing left to mean but her name.
    fn is_suspect_next(self) -> bool {
        let progress = &self.game.progress;
        self.is_suspect_on_offer()
            && progress.at() == self.case.hideout
            && progress.warrant().is_none()
    }

    /// The deepest hint that was paid for.
    pub fn bought(self, on: HintSubject) -> Option<Depth> {
        self.game.advice.iter().filter(|(each, _)| *each == on).map(|(_, depth)| *depth).max()
    }

    fn deduction(self) -> HintSubject {
        HintSubject::Leg(self.opened().len().saturating_sub(1))
    }
}

impl Investigation {
    /// Buys the next hint, if there is one and it is the one `wanted`.
    pub(super) fn take_advice(&mut self, case: &CaseModel, wanted: Option<Depth>) -> Event {
        let offer = self.pursuit(case).and_then(|it| match it.on_offer() {
            Some(depth) => Some((it.deduction(), depth)),
            None if wanted.is_none() && it.is_suspect_next() => {
                Some((HintSubject::Suspect, Depth::Exact))
            }
            None => None,
        });
        if let Some((on, depth)) = offer.filter(|(_, depth)| wanted.is_none_or(|it| it == *depth)) {
            self.buy(on, depth);
        }
        Event::Hinted
    }

    pub(super) fn take_suspect_advice(&mut self, case: &CaseModel) -> Result<Event, Refusal> {
        let pursuit = self.pursuit(case).ok_or(Refusal::NotAMystery)?;
        if !pursuit.is_on_last_leg() {
            return Err(Refusal::NotOnLastLeg);
        } else if pursuit.is_suspect_on_offer() {
            self.buy(HintSubject::Suspect, Depth::Exact);
        }
        Ok(Event::Hinted)
    }

    fn buy(&mut self, on: HintSubject, depth: Depth) {
        self.advice.push((on, depth));
        self.hints = self.hints.saturating_add(1);
        self.spend(depth.cost());
    }
}
