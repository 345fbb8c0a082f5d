//! Which cities a case visits, and which of them are decoys.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::atlas::{Atlas, CityId};
use super::city::City;
use super::continent::Continent;
use super::difficulty::{Likeness, Shape};
use super::history::Memory;
use super::question::Repertoire;
use super::shortage::Shortage;
use super::stop::{self, Stop};
use crate::engine::dice::Dice;

/// With only one, the cities of a country that has many would seldom be offered.
const CANDIDATES_A_COUNTRY: usize = 2;
/// How many more cities than it needs a trail has to choose from, even if some were visited lately.
const SPARE_CITIES: usize = 12;

pub(super) struct Trail<'a> {
    pub start: &'a City,
    pub flights: Vec<Flight<'a>>,
}

pub(super) struct Flight<'a> {
    /// In alphabetical order.
    pub candidates: Vec<&'a City>,
    pub stop: Stop<'a>,
}

impl<'a> Flight<'a> {
    pub fn to(&self) -> &'a City {
        self.candidates[self.stop.truth]
    }

    pub fn has_plant(&self) -> bool {
        self.stop.specialists.iter().any(|pointer| !pointer.fits.has(self.stop.truth))
    }
}

pub(super) fn lay<'a>(
    atlas: &'a Atlas,
    shape: Shape,
    memory: &mut Memory<'_>,
    dice: &mut Dice,
) -> Result<Trail<'a>, Shortage> {
    let mut unused =
        unvisited(atlas, 1 + shape.legs * shape.candidates + SPARE_CITIES, memory, dice);
    let start = atlas.city(unused.swap_remove(0));
    memory.note(start.name.as_str());
    // The first stop is always honest, so that a case opens gently.
    let mut planted: Vec<usize> = (1..shape.legs).collect();
    dice.shuffle(&mut planted);
    planted.truncate(shape.plants);
    let mut flights: Vec<Flight<'a>> = Vec::new();
    for number in 0..shape.legs {
        let from = flights.last().map_or(start, Flight::to);
        let candidates = take_candidates(atlas, &mut unused, from, shape, dice)?;
        let repertoire = Repertoire::new(from, &candidates, shape, dice);
        let stop = stop::plan(&repertoire, planted.contains(&number), memory, dice)?;
        memory.note(candidates[stop.truth].name.as_str());
        flights.push(Flight { candidates, stop });
    }
    Ok(Trail { start, flights })
}

/// The cities that no recent trail has passed through, made up to `fewest` with those visited
/// longest ago. The others are not even decoys, or a regular player could rule them out.
fn unvisited(atlas: &Atlas, fewest: usize, memory: &Memory<'_>, dice: &mut Dice) -> Vec<CityId> {
    let mut cities: Vec<_> =
        atlas.ids().map(|id| (memory.age(atlas.city(id).name.as_str()), id)).collect();
    dice.shuffle(&mut cities);
    cities.sort_by_key(|&(age, _)| Reverse(age));
    let kept = cities.partition_point(|&(age, _)| age == usize::MAX).max(fewest);
    cities.into_iter().take(kept).map(|(_, id)| id).collect()
}

pub(super) fn take_candidates<'a>(
    atlas: &'a Atlas,
    unused: &mut Vec<CityId>,
    from: &City,
    shape: Shape,
    dice: &mut Dice,
) -> Result<Vec<&'a City>, Shortage> {
    // The ranking is stable, so shuffling is what breaks its ties.
    dice.shuffle(unused);
    rank(atlas, unused, from, shape.likeness, shape.candidates, dice);
    let mut chosen = unused.get(..shape.candidates).ok_or(Shortage("cities"))?.to_vec();
    unused.drain(..shape.candidates);
    chosen.sort_unstable();
    Ok(chosen.into_iter().map(|id| atlas.city(id)).collect())
}

/// Brings cities that would make a good set of `count` candidates to the front.
fn rank(
    atlas: &Atlas,
    cities: &mut [CityId],
    from: &City,
    likeness: Likeness,
    count: usize,
    dice: &mut Dice,
) {
    let is_abroad = |&id: &CityId| atlas.city(id).continent != from.continent;
    let Some(anchor) = cities.iter().copied().find(is_abroad) else { return };
    let continent = |id| atlas.city(id).continent;
    let country = |id| atlas.city(id).country.code.as_str();
    match likeness {
        Likeness::DifferentContinents => {
            space_out(atlas, cities, count, dice);
            scatter(atlas, cities);
        }
        Likeness::OneContinent => {
            ration(cities, CANDIDATES_A_COUNTRY, country);
            cities.sort_by_cached_key(|&id| continent(id) != continent(anchor));
        }
        Likeness::MostFactsShared => {
            let lookalikes: Vec<CityId> = atlas.lookalikes(anchor).collect();
            // The other cities stand in, closest first, when earlier legs have used these up.
            cities.sort_by_cached_key(|&id| {
                let stand_in = || Reverse(atlas.facts_shared(anchor, id));
                (id != anchor, (!lookalikes.contains(&id)).then(stand_in))
            });
            ration(cities, CANDIDATES_A_COUNTRY, country);
        }
    }
}

/// Lines the cities up by continent, and brings forward `count` of them at equal steps from a
/// random one. Drawing continents instead would favour the cities of the small ones.
fn space_out(atlas: &Atlas, cities: &mut [CityId], count: usize, dice: &mut Dice) {
    let mut continents = Continent::ALL;
    dice.shuffle(&mut continents);
    let mut lined_up = cities.to_vec();
    lined_up
        .sort_by_cached_key(|&id| continents.iter().position(|&c| c == atlas.city(id).continent));
    lined_up.rotate_left(dice.index(cities.len()));
    let step = (cities.len() / count).max(1);
    let chosen: Vec<CityId> = lined_up.into_iter().step_by(step).take(count).collect();
    cities.sort_by_cached_key(|id| !chosen.contains(id));
}

/// Brings forward cities that share no continent or region, so that a landmark, a dish and a
/// pastime will each tell them apart.
fn scatter(atlas: &Atlas, cities: &mut [CityId]) {
    let mut kept: Vec<&City> = Vec::new();
    let (first, rest): (Vec<CityId>, Vec<CityId>) = cities.iter().partition(|&&id| {
        let city = atlas.city(id);
        let is_near =
            |other: &&City| city.continent == other.continent || city.shares_a_region(other);
        let is_apart = !kept.iter().any(is_near);
        kept.extend(is_apart.then_some(city));
        is_apart
    });
    cities.copy_from_slice(&[first, rest].concat());
}

/// Sends all but the first `most` cities of each group to the back.
fn ration<'a>(cities: &mut [CityId], most: usize, group: impl Fn(CityId) -> &'a str) {
    let mut counts = BTreeMap::new();
    let (first, rest): (Vec<CityId>, Vec<CityId>) = cities.iter().partition(|&&id| {
        *counts.entry(group(id)).and_modify(|count| *count += 1).or_insert(1) <= most
    });
    cities.copy_from_slice(&[first, rest].concat());
}
