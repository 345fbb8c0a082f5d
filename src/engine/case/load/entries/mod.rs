//! Reads the tree into a case's locations, people and clues.

mod lead;

use std::num::NonZeroU32;

use indexmap::IndexMap;

use super::directory::{Directory, Entry};
use super::fields::Fields;
use super::keys::{self, Key};
use super::kind::Kind;
use super::layout::{self, Layout};
use super::references::{Reference, References};
use super::spans::Spans;
use super::suspects::Suspects;
use super::syntax::{Member, Node, Value};
use super::{chase, coordinates, media, values};
use crate::engine::case::file::{CaseFile, ClueEntry, LocationEntry, PersonEntry};
use crate::engine::case::limits::{MAX_LEADS, MAX_LOCATIONS};
use crate::engine::case::report::{Code, Finding, Findings, Span, quoted};

/// The case as far as it can be made out. It is as its author meant only if no error was found.
pub(super) fn read(root: &Node, findings: &mut Findings) -> Option<(CaseFile, Spans)> {
    let members = values::members("a case", root, findings)?;
    let opening = Span::new(root.span.range().start, root.span.range().start + 1);
    let fields = Fields::sort(members, &layout::OF_CASE, ("the case", opening), findings);
    let sections = [keys::LOCATIONS, keys::PEOPLE, keys::CLUES].map(|key| match fields.get(key) {
        Some(field) => values::members(&quoted(key.name), field.node, findings),
        None => (key.role != keys::Role::Required).then_some(&[][..]),
    });
    if let Some(finding) = excess(sections.map(Option::unwrap_or_default)) {
        findings.add(finding);
        return None;
    }
    let directories = sections.map(|members| Some(Directory::new(members?, findings)));
    let references = References::new(directories.each_ref().map(Option::as_ref));
    let unread = Directory::default();
    let [locations, people, clues] =
        directories.each_ref().map(|it| it.as_ref().unwrap_or(&unread));

    let mut reader = EntryReader {
        references,
        suspects: Suspects::read(&fields, findings),
        findings,
        hideout: None,
        hideout_in_doubt: false,
        spans: Spans::default(),
        later_passages: 0,
    };
    let file = reader.case(&fields, [locations, people, clues]);
    let EntryReader { hideout, hideout_in_doubt, suspects, spans, .. } = reader;
    if directories[0].is_some() && hideout.is_none() && !hideout_in_doubt {
        let span = fields.key_span(keys::LOCATIONS);
        let fix = "add \"carmen\": true to the location where she hides";
        findings.add(Finding::new(Code::NoCarmen, span, "Carmen is in no location", fix));
    }
    locations.report_collisions(|_| "", findings);
    people.report_collisions(|name| &file.people[name.as_str()].location, findings);
    clues.report_collisions(|name| &file.clues[name.as_str()].location, findings);

    let span = |entry: &Entry<'_>| entry.member.key_span;
    let leads = people.entries.iter().chain(&clues.entries).map(span).collect();
    let locations = locations.entries.iter().map(span).collect();
    Some((file, Spans { locations, leads, suspects: suspects.spans, ..spans }))
}

fn excess([locations, people, clues]: [&[Member]; 3]) -> Option<Finding> {
    let over = |first: &Member, count: usize, what: &str, limit: usize| {
        let message = format!("the case has {count} {what}; the limit is {limit}");
        let fix = "remove some, or split it into several cases";
        Finding::new(Code::OverLimit, first.key_span, message, fix)
    };
    if let Some(first) = locations.get(MAX_LOCATIONS) {
        return Some(over(first, locations.len(), "locations", MAX_LOCATIONS));
    }
    let first = people.iter().chain(clues).nth(MAX_LEADS)?;
    Some(over(first, people.len() + clues.len(), "people and clues", MAX_LEADS))
}

struct EntryReader<'a> {
    references: References<'a>,
    findings: &'a mut Findings,
    /// The first `"carmen": true`.
    hideout: Option<Span>,
    /// A location or its flag could not be read, so Carmen may be there.
    hideout_in_doubt: bool,
    suspects: Suspects,
    spans: Spans,
    later_passages: usize,
}

impl EntryReader<'_> {
    fn case(&mut self, fields: &Fields<'_>, sections: [&Directory<'_>; 3]) -> CaseFile {
        let [locations, people, clues] = sections;
        let start = self.references.location(fields.get(keys::START), self.findings);
        CaseFile {
            script: None,
            title: values::prose(fields.get(keys::TITLE), self.findings),
            introduction: values::prose(fields.get(keys::INTRODUCTION), self.findings),
            ending: values::prose(fields.get(keys::ENDING), self.findings),
            locations: section(locations, |entry| self.location(entry, &start)),
            people: section(people, |entry| {
                let (location, conversation, effects) =
                    self.lead(entry, &layout::OF_PERSON, keys::CONVERSATION)?;
                Some(PersonEntry { location, conversation, effects })
            }),
            clues: section(clues, |entry| {
                let (location, clue_text, effects) =
                    self.lead(entry, &layout::OF_CLUE, keys::CLUE_TEXT)?;
                Some(ClueEntry { location, clue_text, effects })
            }),
            starting_location: start,
            defeat: values::prose(fields.get(keys::DEFEAT), self.findings),
            quarry: values::prose(fields.get(keys::QUARRY), self.findings),
            deadline: self.deadline(fields),
            suspects: std::mem::take(&mut self.suspects.entries),
            chase: fields.get(keys::CHASE).and_then(|field| {
                self.spans.chase = Some(field.node.span);
                chase::read(field, self.findings)
            }),
        }
    }

    fn deadline(&mut self, fields: &Fields<'_>) -> Option<NonZeroU32> {
        let node = fields.get(keys::DEADLINE)?.node;
        let Value::Number(moves) = node.value else { return None };
        self.spans.deadline = Some(node.span);
        NonZeroU32::new(moves as u32)
    }

    fn location(&mut self, entry: &Entry<'_>, start: &str) -> Option<LocationEntry> {
        let fields = self.fields(entry, &layout::OF_LOCATION);
        self.hideout_in_doubt |= fields.is_none();
        let fields = fields?;
        let starts_locked = self.flag(&fields, keys::STARTS_LOCKED);
        if starts_locked && entry.name.as_str() == start {
            let span = fields.key_span(keys::STARTS_LOCKED);
            let message = "the starting location is always open, so this lock has no effect";
            self.findings.add(Finding::new(Code::LockedStart, span, message, "set it to false"));
        }
        let opens_after = fields.get(keys::OPENS_AFTER);
        let span = opens_after.map(|field| field.node.span);
        self.spans.opens_after.push(span);
        if span.is_some() && entry.name.as_str() == start {
            let message = "the starting location is always open, so this condition has no effect";
            self.findings.add(Finding::new(Code::LockedStart, span, message, "remove it"));
        }
        let exits =
            self.references.list(Kind::Location, fields.get(keys::CONNECTIONS), self.findings);
        self.spans.routes.push(exits.iter().map(|exit| (exit.index, exit.span)).collect());
        let coordinates = fields.get(keys::COORDINATES);
        Some(LocationEntry {
            description: values::prose(fields.get(keys::DESCRIPTION), self.findings),
            coordinates: coordinates.and_then(|field| coordinates::read(field.node, self.findings)),
            connections: exits.iter().map(Reference::spelling).collect(),
            starts_locked,
            carmen: self.carmen(entry, &fields),
            opens_after: self.references.leads(opens_after, self.findings),
            media: media::read(&fields),
        })
    }

    fn carmen(&mut self, entry: &Entry<'_>, fields: &Fields<'_>) -> bool {
        let Some(field) = fields.get(keys::CARMEN) else { return false };
        let is_here = values::flag(field, self.findings);
        self.hideout_in_doubt |= is_here.is_none();
        match (is_here, self.hideout) {
            (Some(true), None) => self.hideout = Some(field.node.span),
            (Some(true), Some(first)) => {
                let message = format!("Carmen is in {} as well", quoted(entry.name.as_str()));
                let fix = "keep \"carmen\": true in one location only";
                let finding = Finding::new(Code::SeveralCarmens, field.node.span, message, fix);
                self.findings.add(finding.see(first, "she is already here"));
            }
            _ => {}
        }
        is_here == Some(true)
    }

    fn fields<'t>(&mut self, entry: &Entry<'t>, layout: &'static Layout) -> Option<Fields<'t>> {
        let name = quoted(entry.name.as_str());
        let members = values::members(&name, &entry.member.node, self.findings)?;
        Some(Fields::sort(members, layout, (&name, entry.member.key_span), self.findings))
    }

    fn flag(&mut self, fields: &Fields<'_>, key: &'static Key) -> bool {
        let flag = fields.get(key).and_then(|field| values::flag(field, self.findings));
        // `unlocked` and `visible` are taken for these keys too, and mean the opposite.
        flag == Some(true) && !fields.is_misspelt(key)
    }
}

/// Every name in `directory`, with a blank entry where none could be read.
fn section<T: Default>(
    directory: &Directory<'_>,
    mut read: impl FnMut(&Entry<'_>) -> Option<T>,
) -> IndexMap<String, T> {
    let entries = directory.entries.iter();
    entries.map(|entry| (entry.name.to_string(), read(entry).unwrap_or_default())).collect()
}
