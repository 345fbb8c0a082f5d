//! Telling a stored mystery in another language, and what a language needs for that.

use super::atlas::Atlas;
use super::city::City;
use super::fact::Fact;
use super::storyteller;
use crate::data::DataError;
use crate::engine::case::Translator;
use crate::engine::case::file::CaseFile;
use crate::engine::case::name::{Name, fold};
use crate::words::{Language, Review, Table};

impl Translator for Atlas {
    fn translate(
        &self,
        original: &CaseFile,
        language: Language,
    ) -> Result<Option<CaseFile>, String> {
        let Some(script) = &original.script else { return Ok(None) };
        let script = serde_json::from_str(script.0.get()).map_err(|error| error.to_string())?;
        let told = storyteller::tell(self, &script, language);
        told.map(Some).ok_or_else(|| "the atlas has changed since the mystery was made".to_owned())
    }
}

impl Atlas {
    /// What `language` calls the accomplice who has this name in English.
    pub fn accomplice_in<'a>(&'a self, language: Language, english: &'a str) -> &'a str {
        let mut plots = self.story.plots.iter().zip(&self.story_in(language).plots);
        plots.find(|(it, _)| it.accomplice == english).map_or(english, |(_, it)| &it.accomplice)
    }

    /// Notes what `language` lacks of the atlas and the story, and what it gets wrong in them.
    pub fn review(&self, language: Language, review: &mut Review) {
        self.story.translated(language, review);
        for city in &self.cities {
            let texts = [
                (Table::Cities, city.name.as_str()),
                (Table::Countries, city.country.name.as_str()),
                (Table::Currencies, &city.country.currency_name),
                (Table::Treasures, &city.treasure),
                (Table::Scenes, &city.scene),
                (Table::Notes, city.note.as_deref().unwrap_or_default()),
            ];
            let facts = city.facts.iter().filter_map(Fact::phrase);
            for (table, english) in texts.into_iter().chain(facts) {
                review.expect_phrase(language, table, english);
            }
            review.faults.extend(revealing_clues(city, language));
        }
    }
}

/// The clues that name their city or country only in `language`, and so make its players' case easier.
fn revealing_clues(city: &City, language: Language) -> impl Iterator<Item = DataError> {
    let english = [&city.name, &city.country.name];
    let translated = [city.name_in(language), city.country_name_in(language)];
    let clues = city.facts.iter().filter(|fact| fact.topic().is_of_one_city());
    clues.filter_map(Fact::phrase).filter_map(move |(table, clue)| {
        let told = language.own_phrase(table, clue)?;
        let is_new = |&(old, new): &(&Name, &Name)| has_name(told, new) && !has_name(clue, old);
        let (_, name) = english.into_iter().zip(translated).find(is_new)?;
        Some(table.fault(&format!("`{told}` gives {name} away, and `{clue}` does not")))
    })
}

fn has_name(text: &str, name: &Name) -> bool {
    let words = |text| format!(" {} ", fold(text).replace(|c: char| !c.is_alphanumeric(), " "));
    words(text).contains(&words(name.as_str()))
}
