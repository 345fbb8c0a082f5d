//! Every city, and the material that stories are made of.

use std::collections::HashSet;

use super::city::City;
use super::continent_files;
use super::likeness::Likenesses;
use super::story::Story;
use crate::data::{DataError, DataFiles};
use crate::engine::case::name::Name;
use crate::words::{Language, PerLanguage, Review, despite_faults};

/// Enough for a hard case of four legs. A trail is cut to what the atlas can supply.
const MIN_CITIES: usize = 27;
/// Keeps the comparison of every city with every other quick.
const MAX_CITIES: usize = 2_000;

#[derive(Debug)]
pub(crate) struct Atlas {
    /// In alphabetical order.
    pub(super) cities: Vec<City>,
    likenesses: Likenesses,
    /// In English.
    pub(super) story: Story,
    translated_stories: PerLanguage<Story>,
}

/// A city's place in its atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CityId(usize);

impl Atlas {
    /// The atlas's folder in `games/`.
    pub const FOLDER: &str = "atlas";

    pub fn load(files: &dyn DataFiles) -> Result<Self, DataError> {
        let mut cities = continent_files::read(files)?;
        if !(MIN_CITIES..=MAX_CITIES).contains(&cities.len()) {
            let cause =
                format!("it has {} cities, and needs {MIN_CITIES} to {MAX_CITIES}", cities.len());
            return Err(DataError::in_file(Self::FOLDER, cause));
        }
        cities.sort_by(|a, b| a.name.key().cmp(b.name.key()));
        let (likenesses, story) = (Likenesses::new(&cities), Story::load(files)?);
        Ok(Self { cities, likenesses, story, translated_stories: PerLanguage::default() })
    }

    /// How many countries a passport has room for.
    pub fn country_count(&self) -> usize {
        self.cities.iter().map(|city| &city.country.code).collect::<HashSet<_>>().len()
    }

    /// The names of all who help her.
    pub fn accomplices(&self) -> impl Iterator<Item = &str> {
        self.story.plots.iter().map(|plot| plot.accomplice.as_str())
    }

    pub(super) fn story_in(&self, language: Language) -> &Story {
        if language.is_english() {
            return &self.story;
        }
        self.translated_stories.get_or_make(language, || {
            despite_faults(|faults| {
                let mut review = Review::default();
                let story = self.story.translated(language, &mut review);
                *faults = review.faults;
                story
            })
        })
    }

    /// The city with this English name.
    pub(super) fn named(&self, name: &str) -> Option<&City> {
        let name = Name::new(name);
        self.cities.get(self.cities.binary_search_by_key(&name.key(), |it| it.name.key()).ok()?)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = CityId> + use<> {
        (0..self.cities.len()).map(CityId)
    }

    pub(super) fn city(&self, id: CityId) -> &City {
        &self.cities[id.0]
    }

    pub(super) fn facts_shared(&self, a: CityId, b: CityId) -> usize {
        self.likenesses.facts_shared(a.0, b.0)
    }

    /// The cities that a hard case offers along with this one.
    pub(super) fn lookalikes(&self, id: CityId) -> impl Iterator<Item = CityId> {
        self.likenesses.lookalikes(id.0).iter().copied().map(CityId)
    }
}
