//! A case with every reference resolved. It never changes once made.

mod chase;
mod ids;
mod parts;
mod resolve;
mod resolve_chase;
mod riddle;
mod translated;

use std::num::NonZeroU32;
use std::ops::Index;
use std::sync::Arc;

pub(crate) use self::chase::{Chase, Leg, Testimony};
pub(crate) use self::ids::{LeadId, LocationId, PassageId, SuspectId};
pub(crate) use self::parts::{Evidence, Lead, LeadKind, Location, Media, Passage, Suspect, Trait};
pub(crate) use self::resolve::Incoherent;
use self::resolve_chase::ResolvedParts;
pub(crate) use self::riddle::Riddle;
use super::file::CaseFile;
use super::name::Name;

#[derive(Debug)]
pub(crate) struct CaseModel {
    pub title: String,
    pub introduction: String,
    pub ending: String,
    pub defeat: String,
    /// The villain's name, if it is not Carmen.
    pub quarry: Option<Name>,
    /// In moves.
    pub deadline: Option<u32>,
    pub start: LocationId,
    pub hideout: LocationId,
    /// The suspect who is the villain, if the case has suspects.
    pub culprit: Option<SuspectId>,
    /// Some route has no direct way back, so a trip may be irreversible.
    pub has_one_way_route: bool,
    /// Set if the case is a generated mystery.
    pub chase: Option<Chase>,
    locations: Vec<Location>,
    leads: Vec<Lead>,
    suspects: Vec<Suspect>,
    pinned: Arc<str>,
}

impl CaseModel {
    /// Resolves a file whose references are all spelt exactly.
    pub fn from_file(file: CaseFile) -> Result<Self, Incoherent> {
        let pinned = serde_json::to_string(&file)?;
        Self::resolve(&file, &file, pinned.into())
    }

    /// Takes back [`CaseModel::pinned`].
    pub fn restore(pinned: String) -> Result<Self, Incoherent> {
        let file = serde_json::from_str(&pinned)?;
        Self::resolve(&file, &file, pinned.into())
    }

    /// The case as clean JSON: the same for any spelling of the same file, and for its translations.
    pub fn pinned(&self) -> &str {
        &self.pinned
    }

    /// What to call the villain in any sentence.
    pub fn villain(&self) -> &str {
        self.quarry.as_ref().map_or("Carmen", Name::as_str)
    }

    pub fn location_ids(&self) -> impl ExactSizeIterator<Item = LocationId> + Clone + use<> {
        (0..self.locations.len() as u16).map(LocationId)
    }

    pub fn lead_ids(&self) -> impl ExactSizeIterator<Item = LeadId> + Clone + use<> {
        (0..self.leads.len() as u16).map(LeadId)
    }

    pub fn suspect_ids(&self) -> impl ExactSizeIterator<Item = SuspectId> + Clone + use<> {
        (0..self.suspects.len() as u16).map(SuspectId)
    }

    /// The lead's later passages, in the order of its file.
    pub fn later_ids(&self, lead: LeadId) -> impl Iterator<Item = PassageId> + Clone + use<> {
        (0..self[lead].later.len() as u16).map(move |n| PassageId::Later(lead, n))
    }

    pub fn location_count(&self) -> usize {
        self.locations.len()
    }

    pub fn lead_count(&self) -> usize {
        self.leads.len()
    }

    pub fn suspect_count(&self) -> usize {
        self.suspects.len()
    }

    pub fn has_suspects(&self) -> bool {
        self.culprit.is_some()
    }

    pub fn has_riddles(&self) -> bool {
        self.leads.iter().any(|lead| lead.riddle.is_some())
    }

    /// For an id that comes from a save, and so may not be this case's.
    pub fn has_passage(&self, id: PassageId) -> bool {
        self.leads.get(id.lead().index()).is_some_and(|lead| match id {
            PassageId::First(_) => true,
            PassageId::Later(_, n) => usize::from(n) < lead.later.len(),
        })
    }

    /// `None` also for an id that is not this case's.
    pub fn riddle(&self, lead: LeadId) -> Option<&Riddle> {
        self.leads.get(lead.index())?.riddle.as_ref()
    }

    /// `original` is the file that `file` translates, or `file` itself.
    fn resolve(file: &CaseFile, original: &CaseFile, pinned: Arc<str>) -> Result<Self, Incoherent> {
        resolve::check_size(file)?;
        let (mut leads, mut locations) = (resolve::leads(file)?, resolve::locations(file)?);
        link_back(&mut locations, &mut leads);
        let mut hideouts = (0..).zip(file.locations.values()).filter(|(_, entry)| entry.carmen);
        let (Some((hideout, _)), None) = (hideouts.next(), hideouts.next()) else {
            return Err(Incoherent::Carmen);
        };
        let (suspects, culprit) = resolve::suspects(file, original)?;
        if let Some(culprit) = culprit.map(|id| &suspects[id.index()])
            && let Some(lead) = leads.iter().find(|it| it.passages().any(|p| p.rules_out(culprit)))
        {
            return Err(Incoherent::FalseEvidence(lead.name.to_string()));
        }
        let parts =
            ResolvedParts { file, locations: &locations, leads: &leads, suspects: &suspects };
        Ok(Self {
            chase: file.chase.as_ref().map(|entry| parts.chase(entry)).transpose()?,
            title: file.title.trim().to_owned(),
            introduction: file.introduction.trim().to_owned(),
            ending: file.ending.trim().to_owned(),
            defeat: file.defeat.trim().to_owned(),
            quarry: Some(file.quarry.trim()).filter(|name| !name.is_empty()).map(Name::new),
            deadline: file.deadline.map(NonZeroU32::get),
            start: resolve::location_id(file, &file.starting_location)?,
            hideout: LocationId(hideout),
            culprit,
            has_one_way_route: has_one_way_route(&locations),
            locations,
            leads,
            suspects,
            pinned,
        })
    }
}

impl Index<LocationId> for CaseModel {
    type Output = Location;

    fn index(&self, id: LocationId) -> &Location {
        &self.locations[id.index()]
    }
}

impl Index<LeadId> for CaseModel {
    type Output = Lead;

    fn index(&self, id: LeadId) -> &Lead {
        &self.leads[id.index()]
    }
}

impl Index<PassageId> for CaseModel {
    type Output = Passage;

    fn index(&self, id: PassageId) -> &Passage {
        match id {
            PassageId::First(lead) => &self[lead].first,
            PassageId::Later(lead, n) => &self[lead].later[usize::from(n)],
        }
    }
}

impl Index<SuspectId> for CaseModel {
    type Output = Suspect;

    fn index(&self, id: SuspectId) -> &Suspect {
        &self.suspects[id.index()]
    }
}

/// Tells each location which leads are there, and each lead what waits for it to be read.
fn link_back(locations: &mut [Location], leads: &mut [Lead]) {
    for id in (0..leads.len() as u16).map(LeadId) {
        locations[leads[id.index()].location.index()].leads.push(id);
        let awaited = leads[id.index()].later.iter().flat_map(|passage| &passage.after);
        for other in awaited.copied().collect::<Vec<_>>() {
            let waiting = &mut leads[other.index()].helps_prompt;
            waiting.extend((waiting.last() != Some(&id)).then_some(id));
        }
    }
    for (id, location) in (0..).map(LocationId).zip(locations) {
        location.opens_after.iter().for_each(|lead| leads[lead.index()].helps_open.push(id));
    }
}

fn has_one_way_route(locations: &[Location]) -> bool {
    (0..).map(LocationId).zip(locations).any(|(from, location)| {
        let leads_back = |to: &LocationId| locations[to.index()].connections.binary_search(&from);
        location.connections.iter().any(|to| leads_back(to).is_err())
    })
}
