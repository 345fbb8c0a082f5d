//! Picks a case's cast and sentences, always from those that were used longest ago.

use std::collections::HashSet;

use super::history::Memory;
use super::line_up::{self, Sighting};
use super::pointer::Pointer;
use super::script::Citation;
use super::shortage::Shortage;
use super::story::{Story, Voice};
use super::template::{Line, Slots, Template};
use crate::engine::case::name::Name;
use crate::engine::dice::Dice;

/// It works in English, so that a seed gives the same case whoever asks for it.
pub(super) struct Narrator<'a, 'm> {
    pub story: &'a Story,
    pub slots: Slots<'a>,
    pub memory: &'a mut Memory<'m>,
    pub dice: &'a mut Dice,
    /// The keys of the names that the case has given out.
    pub names: HashSet<String>,
}

impl<'a> Narrator<'a, '_> {
    /// `count` of `pieces` with names that the case has not used, in no order.
    pub fn cast<T>(
        &mut self,
        pieces: impl IntoIterator<Item = &'a T>,
        count: usize,
        name: impl Fn(&T) -> &str,
    ) -> Result<Vec<&'a T>, Shortage> {
        let freshest = self.memory.freshest(pieces, &name, self.dice).into_iter();
        let is_free = |piece: &&T| self.names.insert(Name::new(name(piece)).key().to_owned());
        let mut cast: Vec<&T> = freshest.filter(is_free).take(count).collect();
        self.dice.shuffle(&mut cast);
        if cast.len() == count {
            Ok(cast)
        } else {
            Err(Shortage("witnesses, objects, lairs or travellers"))
        }
    }

    /// One of `templates`, which will be filled with `more`.
    pub fn line(&mut self, templates: &[Template], more: &[(&str, &str)]) -> Line {
        let freshest = self.memory.freshest(templates, Template::as_str, self.dice);
        let mut lines = freshest.iter().map(|&it| (it, self.slots.fill(it, more)));
        // A template that was used lately will still do if it now says something new.
        let first = lines.clone().next();
        let chosen = lines.find(|(_, line)| self.memory.age(line) == usize::MAX).or(first);
        let Some((template, line)) = chosen else { return Line::default() };
        self.memory.note(template.as_str());
        if line != template.as_str() {
            self.memory.note(&line);
        }
        Line(place_in(templates, template))
    }

    pub fn cite(&mut self, Pointer { claim, fits }: Pointer<'_>, voice: Voice) -> Citation {
        let claim = claim.to_statement();
        let [fact, other] = claim.slots(self.slots.language);
        let frames = self.story.frames(&claim.table(), voice);
        Citation { frame: self.line(frames, &[("fact", &fact), ("other", &other)]), claim, fits }
    }

    pub fn describe(&mut self, Sighting { look, is_present, .. }: Sighting, voice: Voice) -> Line {
        let (table, cited) = line_up::citation(look, is_present, self.slots.language);
        self.line(self.story.frames(table, voice), &[("fact", &cited)])
    }
}

/// Where `item`, which was borrowed from `list`, stands in it.
pub(super) fn place_in<T>(list: &[T], item: &T) -> usize {
    list.iter().position(|it| std::ptr::eq(it, item)).unwrap_or_default()
}
