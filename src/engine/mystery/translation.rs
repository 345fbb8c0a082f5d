//! Telling a stored mystery in another language, and what a language needs for that.

use super::atlas::Atlas;
use super::fact::Fact;
use super::storyteller;
use crate::engine::case::Translator;
use crate::engine::case::file::CaseFile;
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

    /// Notes what `language` lacks of the atlas and the story, and what it gets wrong in the story.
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
        }
    }
}
