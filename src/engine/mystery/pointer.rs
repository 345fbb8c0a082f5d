//! Every claim that could fairly be made of a leg's candidates.

use std::ops::{BitAnd, BitOr};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::city::City;
use super::claim::{Cited, Claim, Compass, at_noon};
use super::fact::Fact;
use super::utc_offset::MINUTES_AN_HOUR;

/// Distances are cited in round numbers.
const ROUND_KM: [u32; 14] = [
    500, 1_000, 1_500, 2_000, 3_000, 4_000, 5_000, 6_000, 7_000, 8_000, 10_000, 12_000, 14_000,
    16_000,
];

/// Some of a few things, by their places in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Subset(u16);

impl Subset {
    pub fn all(count: usize) -> Self {
        (0..count).collect()
    }

    pub fn only(place: usize) -> Self {
        Self(1 << place)
    }

    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        (0..(u16::BITS - self.0.leading_zeros()) as usize).filter(move |&place| self.has(place))
    }
}

impl FromIterator<usize> for Subset {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().fold(Self::default(), |set, place| set | Self::only(place))
    }
}

impl BitAnd for Subset {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Subset {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A claim that is plainly true or plainly false of every candidate, and true of one at least.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pointer<'a> {
    pub claim: Claim<'a>,
    pub fits: Subset,
}

pub(super) fn all<'a>(here: &City, candidates: &[&'a City]) -> Vec<Pointer<'a>> {
    let mut pointers = of_the_atlas(candidates);
    pointers.extend(relative(here, candidates).into_iter().filter_map(|claim| {
        let fit = |place: usize| Some(claim.holds(candidates[place], here)?.then_some(place));
        let fits: Vec<Option<usize>> = (0..candidates.len()).map(fit).collect::<Option<_>>()?;
        Some(Pointer { claim, fits: fits.into_iter().flatten().collect() })
    }));
    // A distance that every city is within, or beyond, would be a strange thing to say.
    let is_empty_talk = |it: &Pointer<'_>| {
        matches!(it.claim, Claim::Distance { .. }) && it.fits.len() == candidates.len()
    };
    pointers.retain(|pointer| pointer.fits.len() > 0 && !is_empty_talk(pointer));
    pointers
}

fn of_the_atlas<'a>(candidates: &[&'a City]) -> Vec<Pointer<'a>> {
    let mut facts: IndexMap<&Fact, (Cited<'a>, Subset)> = IndexMap::new();
    for (place, &source) in candidates.iter().enumerate() {
        for fact in &source.facts {
            let (_, fits) =
                facts.entry(fact).or_insert((Cited { fact, source }, Subset::default()));
            *fits = *fits | Subset::only(place);
        }
    }
    let is_plain =
        |Cited { fact, source }| candidates.iter().all(|it| !it.leaves_in_doubt(fact, source));
    let mut plain: Vec<_> = facts.into_values().filter(|&(cited, _)| is_plain(cited)).collect();
    let mut pointers: Vec<_> =
        plain.iter().map(|&(cited, fits)| Pointer { claim: Claim::Is(cited), fits }).collect();

    // Alternatives stand in the order of their spelling, which says nothing of which is true.
    plain.retain(|(cited, _)| cited.fact.topic().is_named());
    plain.sort_by_key(|(cited, _)| (cited.fact.topic(), cited.fact.key()));
    for of_a_topic in plain.chunk_by(|a, b| a.0.fact.topic() == b.0.fact.topic()) {
        for (index, &(first, fits)) in of_a_topic.iter().enumerate() {
            let others = Subset::all(candidates.len()).without(fits);
            pointers.push(Pointer { claim: Claim::Not(first), fits: others });
            let apart =
                of_a_topic[index + 1..].iter().filter(|(_, more)| (fits & *more).len() == 0);
            pointers.extend(apart.map(|&(second, more)| Pointer {
                claim: Claim::Either(first, second),
                fits: fits | more,
            }));
        }
    }
    pointers
}

fn relative<'a>(here: &City, candidates: &[&'a City]) -> Vec<Claim<'a>> {
    let distances = |km| [true, false].map(|is_further| Claim::Distance { km, is_further });
    let mut claims: Vec<Claim<'a>> = ROUND_KM.into_iter().flat_map(distances).collect();
    for &city in candidates {
        claims.extend(Compass::ALL.map(|way| Claim::Direction(way, Some(city))));
        if let Some(ahead) = city.minutes_ahead_of(here) {
            let hours = ahead / MINUTES_AN_HOUR;
            claims.push(Claim::AtNoon(at_noon(ahead)));
            if hours.abs() > 1 {
                claims.extend([Claim::ClocksApart(hours), Claim::ClocksWithin(hours.abs())]);
            }
        }
    }
    claims.extend(Compass::ALL.map(|way| Claim::Direction(way, None)));
    claims
}
