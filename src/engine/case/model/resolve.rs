//! From the names in a case file to ids.

use indexmap::IndexMap;

use super::ids::{LeadId, LocationId, SuspectId};
use super::parts::{Evidence, Lead, LeadKind, Location, Media, Passage, Suspect, Trait};
use super::riddle::Riddle;
use crate::engine::case::file::{CaseFile, Effects, LaterEntry, MediaEntry, Reveal};
use crate::engine::case::limits::{MAX_LATER_PASSAGES, MAX_LEADS, MAX_LOCATIONS, MAX_SUSPECTS};
use crate::engine::case::name::Name;
use crate::screen::WebAddress;

/// A case file that does not hold together. The loader reports these faults with their place.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Incoherent {
    #[error("`{0}` is referred to, but does not exist")]
    Dangling(String),
    #[error("Carmen must be in exactly one location")]
    Carmen,
    #[error("Carmen must be exactly one of the suspects")]
    Culprit,
    #[error("what `{0}` reveals is not true of Carmen")]
    FalseEvidence(String),
    #[error("the riddle of `{0}` has no answer")]
    Unanswerable(String),
    #[error("the case has too many locations, people, clues or suspects")]
    Oversize,
    #[error("it differs from the case that it translates in {0}; keep the rules, and the order")]
    Unfaithful(String),
    #[error("{0}")]
    Chase(String),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// Everything else here relies on this, since ids are small.
pub(super) fn check_size(file: &CaseFile) -> Result<(), Incoherent> {
    let people = file.people.values().map(|entry| entry.effects.later.len());
    let later = people.chain(file.clues.values().map(|entry| entry.effects.later.len()));
    let fits = file.locations.len() <= MAX_LOCATIONS
        && file.people.len() + file.clues.len() <= MAX_LEADS
        && file.suspects.len() <= MAX_SUSPECTS
        && later.sum::<usize>() <= MAX_LATER_PASSAGES;
    if fits { Ok(()) } else { Err(Incoherent::Oversize) }
}

pub(super) fn location_id(file: &CaseFile, name: &str) -> Result<LocationId, Incoherent> {
    position(&file.locations, name).map(LocationId)
}

pub(super) fn locations(file: &CaseFile) -> Result<Vec<Location>, Incoherent> {
    let locations = file.locations.iter().map(|(name, entry)| {
        let is_lockable = *name != file.starting_location;
        let opens_after = if is_lockable { &entry.opens_after[..] } else { &[] };
        Ok(Location {
            name: Name::new(name),
            description: entry.description.trim().to_owned(),
            coordinates: entry.coordinates,
            connections: ids(&entry.connections, |name| location_id(file, name))?,
            starts_locked: is_lockable && (entry.starts_locked || !opens_after.is_empty()),
            opens_after: ids(opens_after, |name| lead_id(file, name))?,
            leads: Vec::new(),
            media: media(&entry.media),
        })
    });
    locations.collect()
}

pub(super) fn leads(file: &CaseFile) -> Result<Vec<Lead>, Incoherent> {
    let people = (file.people.iter())
        .map(|(name, it)| (LeadKind::Person, name, &it.location, &it.conversation, &it.effects));
    let clues = (file.clues.iter())
        .map(|(name, it)| (LeadKind::Clue, name, &it.location, &it.clue_text, &it.effects));
    let leads =
        (0..).zip(people.chain(clues)).map(|(id, (kind, name, location, text, effects))| {
            if effects.riddle.as_ref().is_some_and(|riddle| riddle.answers.is_empty()) {
                return Err(Incoherent::Unanswerable(name.clone()));
            }
            let later = effects.later.iter().map(|entry| later_passage(file, LeadId(id), entry));
            Ok(Lead {
                kind,
                name: Name::new(name),
                location: location_id(file, location)?,
                starts_hidden: effects.starts_hidden,
                topic: effects.topic.trim().to_owned(),
                riddle: effects.riddle.as_ref().map(Riddle::new),
                first: first_passage(file, text, effects)?,
                later: later.collect::<Result<_, _>>()?,
                media: media(&effects.media),
                helps_open: Vec::new(),
                helps_prompt: Vec::new(),
            })
        });
    leads.collect()
}

/// The suspects, and which of them is the culprit if there are any. They are in the order of their
/// names in `original`, so that a translation gives each the same id.
pub(super) fn suspects(
    file: &CaseFile,
    original: &CaseFile,
) -> Result<(Vec<Suspect>, Option<SuspectId>), Incoherent> {
    let mut entries: Vec<_> = file.suspects.iter().enumerate().collect();
    entries.sort_by_cached_key(|&(place, _)| {
        original.suspects.get_index(place).map(|(name, _)| (name.to_ascii_lowercase(), name))
    });
    let entries: Vec<_> = entries.into_iter().map(|(_, entry)| entry).collect();
    let mut guilty = (0..).zip(&entries).filter(|(_, (_, entry))| entry.carmen);
    let culprit = match (guilty.next(), guilty.next()) {
        (Some((id, _)), None) => Some(SuspectId(id)),
        _ if entries.is_empty() => None,
        _ => return Err(Incoherent::Culprit),
    };
    let suspects = entries.iter().map(|(name, entry)| Suspect {
        name: Name::new(name),
        description: entry.description.trim().to_owned(),
        traits: entry.traits.iter().map(|(name, value)| new_trait(name, value)).collect(),
        media: media(&entry.media),
    });
    Ok((suspects.collect(), culprit))
}

fn first_passage(file: &CaseFile, text: &str, effects: &Effects) -> Result<Passage, Incoherent> {
    let unlocks = [&effects.unlock_locations, &effects.unlock_people, &effects.unlock_clues];
    passage(file, text, unlocks, &effects.reveals)
}

fn later_passage(file: &CaseFile, lead: LeadId, entry: &LaterEntry) -> Result<Passage, Incoherent> {
    let mut after = ids(&entry.after, |name| lead_id(file, name))?;
    if let Err(place) = after.binary_search(&lead) {
        after.insert(place, lead);
    }
    let text = if entry.conversation.is_empty() { &entry.clue_text } else { &entry.conversation };
    let unlocks = [&entry.unlock_locations, &entry.unlock_people, &entry.unlock_clues];
    Ok(Passage { after, ..passage(file, text, unlocks, &entry.reveals)? })
}

fn passage(
    file: &CaseFile,
    text: &str,
    [locations, people, clues]: [&Vec<String>; 3],
    reveals: &IndexMap<String, Reveal>,
) -> Result<Passage, Incoherent> {
    let mut unlocks_leads = ids(people, |name| person_id(file, name))?;
    unlocks_leads.extend(ids(clues, |name| clue_id(file, name))?);
    let evidence = reveals.iter().map(|(name, reveal)| match reveal {
        Reveal::Is(value) => Evidence { about: new_trait(name, value), is_present: true },
        Reveal::IsNot { not } => Evidence { about: new_trait(name, not), is_present: false },
    });
    Ok(Passage {
        after: Vec::new(),
        text: text.trim().to_owned(),
        unlocks_locations: ids(locations, |name| location_id(file, name))?,
        unlocks_leads,
        evidence: evidence.collect(),
    })
}

fn new_trait(name: &str, value: &str) -> Trait {
    Trait { name: name.to_owned(), value: value.to_owned() }
}

fn media(entry: &MediaEntry) -> Media {
    Media { picture: WebAddress::parse(&entry.picture), link: WebAddress::parse(&entry.link) }
}

fn person_id(file: &CaseFile, name: &str) -> Result<LeadId, Incoherent> {
    position(&file.people, name).map(LeadId)
}

fn clue_id(file: &CaseFile, name: &str) -> Result<LeadId, Incoherent> {
    position(&file.clues, name).map(|n| LeadId(file.people.len() as u16 + n))
}

pub(super) fn lead_id(file: &CaseFile, name: &str) -> Result<LeadId, Incoherent> {
    person_id(file, name).or_else(|_| clue_id(file, name))
}

fn position<T>(entries: &IndexMap<String, T>, name: &str) -> Result<u16, Incoherent> {
    let index = entries.get_index_of(name).and_then(|index| u16::try_from(index).ok());
    index.ok_or_else(|| Incoherent::Dangling(name.to_owned()))
}

/// The ids of `names`, in the file's order and without repeats.
fn ids<Id: Ord>(
    names: &[String],
    id: impl Fn(&str) -> Result<Id, Incoherent>,
) -> Result<Vec<Id>, Incoherent> {
    let mut ids = names.iter().map(|name| id(name)).collect::<Result<Vec<Id>, _>>()?;
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}
