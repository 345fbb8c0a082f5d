//! The story in another language: the English one, with each piece replaced that the language has.

use std::collections::{BTreeSet, HashMap};

use toml::{Table, Value};

use super::Story;
use super::checks::{check_slots, claim};
use crate::engine::case::name::Name;
use crate::engine::mystery::template::{COMMON_SLOTS, Template};
use crate::words::{Language, LanguageFile, Review};

impl Story {
    /// Its lists are as long as the English ones and in their order, but for lists of sentences.
    pub fn translated(&self, language: Language, review: &mut Review) -> Self {
        let mut story = self.clone();
        let mut names = HashMap::new();
        let mut file = |name, translate: &mut dyn FnMut(&mut Pieces<'_>)| {
            let mut pieces = Pieces::open(language, name, review, &mut names);
            translate(&mut pieces);
            pieces.close();
        };
        file("witnesses", &mut |pieces| {
            for it in &mut story.witnesses {
                pieces.within(&it.name).name(&mut it.name);
                pieces.list("saw", &mut it.saw).sentence("missed", &mut it.missed);
            }
        });
        file("specialists", &mut |pieces| {
            for it in &mut story.specialists {
                pieces.within(&it.name).name(&mut it.name).list("lines", &mut it.lines);
            }
        });
        file("objects", &mut |pieces| {
            for it in &mut story.objects {
                pieces.within(&it.name).name(&mut it.name);
                pieces.sentence("hers", &mut it.hers).sentence("dud", &mut it.dud);
            }
        });
        file("travellers", &mut |pieces| {
            for it in &mut story.travellers {
                pieces.within(&it.name).text("description", &mut it.description);
            }
        });
        file("lairs", &mut |pieces| {
            for (number, it) in (1..).zip(&mut story.lairs) {
                pieces.within(&format!("lair {number}"));
                pieces.text("sight", &mut it.sight).text("found", &mut it.found);
            }
        });
        file("plots", &mut |pieces| {
            for it in &mut story.plots {
                pieces.within(&it.accomplice).text("accomplice", &mut it.accomplice);
                pieces.text("disguise", &mut it.disguise).sentence("setup", &mut it.setup);
                pieces.beats(&mut it.beats).sentence("payoff", &mut it.payoff);
            }
        });
        file("lines", &mut |pieces| {
            let it = &mut story.lines;
            pieces.list("titles", &mut it.titles).list("openings", &mut it.openings);
            pieces.list("arrests", &mut it.arrests).list("closings", &mut it.closings);
            pieces.list("taunts", &mut it.taunts).list("warnings", &mut it.warnings);
            pieces.list("farewells", &mut it.farewells).list("escapes", &mut it.escapes);
        });
        file("finale", &mut |pieces| {
            let it = &mut story.finale;
            pieces.sentence("title", &mut it.title).sentence("introduction", &mut it.introduction);
            pieces.beats(&mut it.beats).sentence("ending", &mut it.ending);
            pieces.sentence("defeat", &mut it.defeat);
        });
        for (name, tables) in super::citations::files() {
            file(name, &mut |pieces| {
                let is_here = |table: &String| tables.iter().any(|(name, _)| name == table);
                for (table, it) in story.citations.iter_mut().filter(|(table, _)| is_here(table)) {
                    pieces.within(table).list("spoken", &mut it.spoken);
                    pieces.list("written", &mut it.written);
                }
            });
        }
        story
    }
}

/// What a language has for one file of the story, less what has been taken from it.
struct Pieces<'a> {
    name: String,
    /// The built-in file, and then the host's.
    layers: Vec<(&'static LanguageFile, Table)>,
    /// The table that is being read, or `None` for the file's top.
    table: Option<String>,
    review: &'a mut Review,
    /// From the key of each translated name of the cast to its English name.
    names: &'a mut HashMap<String, String>,
}

impl<'a> Pieces<'a> {
    fn open(
        language: Language,
        stem: &str,
        review: &'a mut Review,
        names: &'a mut HashMap<String, String>,
    ) -> Self {
        let name = format!("story/{stem}.toml");
        let layers = language.files().iter().filter(|file| file.name == name).filter_map(|file| {
            Some((file, numbered(file.parse().map_err(|it| review.faults.push(it)).ok()?)))
        });
        Self { layers: layers.collect(), name, table: None, review, names }
    }

    fn within(&mut self, table: &str) -> &mut Self {
        self.table = Some(table.trim().to_owned());
        self
    }

    fn text(&mut self, key: &str, text: &mut String) -> &mut Self {
        self.replace(key, text, as_text)
    }

    fn name(&mut self, english: &mut String) -> &mut Self {
        let (original, mut names) = (english.clone(), std::mem::take(self.names));
        self.replace("name", english, |value| {
            let name = as_text(value)?;
            claim(&mut BTreeSet::new(), &name)?;
            let key = Name::new(&name).key().to_owned();
            match names.entry(key).or_insert_with(|| original.clone()) {
                owner if *owner == original => Ok(name),
                owner => Err(format!("`{name}` already stands for `{owner}`")),
            }
        });
        *self.names = names;
        self
    }

    fn sentence(&mut self, key: &str, template: &mut Template) -> &mut Self {
        let english = template.clone();
        self.replace(key, template, |value| as_sentence(value, &english))
    }

    /// Any number of sentences will do, since one serves as well as another.
    fn list(&mut self, key: &str, templates: &mut Vec<Template>) -> &mut Self {
        let Some(english) = templates.first().cloned() else { return self };
        self.replace(key, templates, |value| as_sentences(value, &english))
    }

    fn beats(&mut self, beats: &mut Vec<Template>) -> &mut Self {
        let (count, english) = (beats.len(), Template(String::new()));
        self.replace("beats", beats, |value| match as_sentences(value, &english)? {
            beats if beats.len() == count => Ok(beats),
            beats => Err(format!("it needs {count} beats, as in English, and has {}", beats.len())),
        })
    }

    /// Takes the last layer's piece that `read` accepts.
    fn replace<T>(
        &mut self,
        key: &str,
        piece: &mut T,
        mut read: impl FnMut(Value) -> Result<T, String>,
    ) -> &mut Self {
        let place = self.table.as_ref().map_or(key.to_owned(), |table| format!("{table}: {key}"));
        let mut is_written = false;
        for (file, top) in &mut self.layers {
            let table = match &self.table {
                Some(table) => top.get_mut(table).and_then(Value::as_table_mut),
                None => Some(top),
            };
            let Some(value) = table.and_then(|table| table.remove(key)) else { continue };
            is_written = true;
            match read(value) {
                Ok(translation) => *piece = translation,
                Err(cause) => self.review.faults.push(file.fault(format!("{place}: {cause}"))),
            }
        }
        if !is_written {
            self.review.lacks(&self.name, place);
        }
        self
    }

    /// What is left in a host's file is misspelt. A built-in one may have pieces that a host's own
    /// English story does without.
    fn close(self) {
        for (file, top) in self.layers.iter().filter(|(file, _)| !file.is_built_in) {
            let left = top.iter().flat_map(|(name, value)| match value.as_table() {
                Some(table) => table.keys().map(|key| format!("{name}: {key}")).collect(),
                None => vec![name.clone()],
            });
            let fault = |place| file.fault(format!("{place}: the English story has no such piece"));
            self.review.faults.extend(left.map(fault));
        }
    }
}

/// Lairs have no names, so each becomes a table with its number.
fn numbered(mut top: Table) -> Table {
    if let Some(Value::Array(lairs)) = top.remove("lair") {
        top.extend((1..).zip(lairs).map(|(number, lair)| (format!("lair {number}"), lair)));
    }
    top
}

fn as_text(value: Value) -> Result<String, String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Ok(text.trim().to_owned()),
        _ => Err("it must be a text in quotes, and not blank".to_owned()),
    }
}

/// It must have the slots of `english`, apart from those that any sentence may have.
fn as_sentence(value: Value, english: &Template) -> Result<Template, String> {
    let template = Template(as_text(value)?);
    let needs: Vec<&str> = english.slots().filter(|slot| !COMMON_SLOTS.contains(slot)).collect();
    check_slots([&template], &needs).map(|()| template)
}

fn as_sentences(value: Value, english: &Template) -> Result<Vec<Template>, String> {
    match value {
        Value::Array(list) if !list.is_empty() => {
            list.into_iter().map(|value| as_sentence(value, english)).collect()
        }
        _ => Err("it must be a list of one or more sentences".to_owned()),
    }
}
