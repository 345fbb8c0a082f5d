//! A case in other words. It has the ids and the rules of its original, so a game can move between them.

use std::sync::Arc;

use super::{CaseModel, Incoherent, Lead, Location, Passage};
use crate::engine::case::file::CaseFile;

impl CaseModel {
    /// Resolves `file`, which lists its parts in the order of `original`, this case's own file. Each
    /// name in it also answers to its original.
    pub fn translated(&self, original: &CaseFile, file: &CaseFile) -> Result<Self, Incoherent> {
        let mut other = Self::resolve(file, original, Arc::clone(&self.pinned))?;
        if let Some(part) = self.first_difference(&other) {
            return Err(Incoherent::Unfaithful(part));
        }
        for (own, original) in other.locations.iter_mut().zip(&self.locations) {
            own.name.translates(&original.name);
        }
        for (own, original) in other.suspects.iter_mut().zip(&self.suspects) {
            own.name.translates(&original.name);
        }
        for (own, original) in other.leads.iter_mut().zip(&self.leads) {
            own.name.translates(&original.name);
            if let Some((own, original)) = own.riddle.as_mut().zip(original.riddle.as_ref()) {
                own.translates(original);
            }
        }
        Ok(other)
    }

    fn first_difference(&self, other: &Self) -> Option<String> {
        let counts = |it: &Self| (it.locations.len(), it.leads.len(), it.suspects.len());
        let aims = |it: &Self| (it.start, it.hideout, it.culprit, it.deadline, it.chase.is_some());
        if counts(self) != counts(other) {
            return Some("the number of locations, people, clues or suspects".to_owned());
        }
        if aims(self) != aims(other) {
            return Some("the start, the deadline, or where or who Carmen is".to_owned());
        }
        let mut locations = self.locations.iter().zip(&other.locations);
        let location = locations.find(|(a, b)| routes(a) != routes(b)).map(|(_, it)| &it.name);
        let mut leads = self.leads.iter().zip(&other.leads);
        let lead = leads.find(|(a, b)| !self.has_same_lead(a, other, b)).map(|(_, it)| &it.name);
        location.or(lead).map(|name| format!("`{name}`"))
    }

    fn has_same_lead(&self, lead: &Lead, other: &Self, translation: &Lead) -> bool {
        let place = |it: &Lead| (it.kind, it.location, it.starts_hidden, it.later.len());
        let choices = |it: &Lead| {
            let riddle = it.riddle.as_ref()?;
            Some(riddle.choices.iter().map(|it| riddle.accepts(it)).collect::<Vec<_>>())
        };
        let is_same = |(a, b): (&Passage, &Passage)| {
            let mut suspects = self.suspects.iter().zip(&other.suspects);
            (&a.after, &a.unlocks_locations, &a.unlocks_leads)
                == (&b.after, &b.unlocks_locations, &b.unlocks_leads)
                && suspects.all(|(own, translated)| a.rules_out(own) == b.rules_out(translated))
        };
        place(lead) == place(translation)
            && choices(lead) == choices(translation)
            && lead.passages().zip(translation.passages()).all(is_same)
    }
}

fn routes(location: &Location) -> impl PartialEq {
    (&location.connections, location.starts_locked, &location.opens_after)
}
