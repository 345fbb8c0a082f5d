//! The travellers, one of whom is she, and the evidence that tells which.
//!
//! The line-up is drawn before she is, so nothing about it singles her out.

use super::difficulty::Shape;
use super::pointer::Subset;
use crate::engine::dice::Dice;
use crate::screen::Look;
use crate::words::{Language, Message, message};

/// The ways in which travellers differ. Each has one look of every kind that its case uses.
const KINDS: [(Message, [Look; 3]); 5] = [
    (message!("trait-hair"), HAIR),
    (message!("trait-hat"), [Look::Beret, Look::SunHat, Look::BowlerHat]),
    (message!("trait-eyewear"), [Look::Spectacles, Look::Sunglasses, Look::Monocle]),
    (message!("trait-coat"), [Look::GreenCoat, Look::BlueCoat, Look::YellowCoat]),
    (message!("trait-neckwear"), [Look::Pearls, Look::StripedScarf, Look::BowTie]),
];
const HAIR: [Look; 3] = [Look::BlackHair, Look::RedHair, Look::SilverHair];

pub(super) struct Travellers {
    /// Each one's looks, in the order of [`KINDS`].
    pub looks: Vec<Vec<Look>>,
    pub culprit: usize,
    /// In the order in which it is met. Each piece rules out someone whom the earlier ones left.
    pub evidence: Vec<Sighting>,
}

/// She has this look, or lacks it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub look: Look,
    pub is_present: bool,
    /// Its place in [`KINDS`].
    kind: usize,
    fits: Subset,
}

pub(super) fn draw(shape: Shape, dice: &mut Dice) -> Travellers {
    let mut kinds: Vec<usize> = (0..KINDS.len()).collect();
    dice.shuffle(&mut kinds);
    kinds.truncate(shape.traits);
    kinds.sort_unstable();
    let palettes = kinds.iter().map(|&kind| {
        let mut palette = KINDS[kind].1.to_vec();
        dice.shuffle(&mut palette);
        palette.truncate(shape.looks_a_trait);
        palette
    });
    let palettes: Vec<Vec<Look>> = palettes.collect();
    let mut looks: Vec<Vec<Look>> = Vec::new();
    while looks.len() < shape.suspects {
        let traveller = palettes.iter().filter_map(|palette| dice.pick(palette)).copied().collect();
        if !looks.contains(&traveller) {
            looks.push(traveller);
        }
    }

    let culprit = dice.index(looks.len());
    let sightings = kinds
        .iter()
        .zip(&palettes)
        .flat_map(|(&kind, palette)| palette.iter().map(move |look| (kind, look)));
    let sightings = sightings.map(|(kind, look)| {
        let is_present = looks[culprit].contains(look);
        let fits = (0..looks.len()).filter(|&n| looks[n].contains(look) == is_present).collect();
        Sighting { look: *look, is_present, kind, fits }
    });
    let mut sightings: Vec<Sighting> = sightings.collect();
    dice.shuffle(&mut sightings);
    let evidence = best_evidence(&sightings, shape);
    Travellers { looks, culprit, evidence }
}

/// The longest run of evidence, with the fewest denials that the difficulty allows. Failing all
/// else her looks single her out, since no two travellers share them all.
fn best_evidence(sightings: &[Sighting], shape: Shape) -> Vec<Sighting> {
    let lengths = (1..=shape.traits.min(shape.legs)).rev();
    let mut mixes = lengths.flat_map(|length| {
        let most = if shape.denials == 0 { 0 } else { length - 1 };
        (shape.denials..=most).map(move |denials| [denials, length - denials])
    });
    let found = mixes.find_map(|mix| narrowing(sightings, Subset::all(shape.suspects), mix));
    found.unwrap_or_else(|| sightings.iter().copied().filter(|it| it.is_present).collect())
}

/// Sightings that leave one of `standing`: `mix` says how many deny a look, and how many give one.
fn narrowing(sightings: &[Sighting], standing: Subset, mix: [usize; 2]) -> Option<Vec<Sighting>> {
    let needed = mix[0] + mix[1];
    if needed == 0 || standing.len() <= needed {
        return (needed == 0 && standing.len() == 1).then(Vec::new);
    }
    sightings.iter().filter(|it| standing & it.fits != standing).find_map(|&first| {
        let mut rest = mix;
        let count = &mut rest[usize::from(first.is_present)];
        *count = count.checked_sub(1)?;
        // To say which hat she wears would make it pointless to have said which she does not.
        let is_kept = |it: &&Sighting| it.is_present == first.is_present || it.kind != first.kind;
        let later: Vec<Sighting> = sightings.iter().filter(is_kept).copied().collect();
        let mut run = narrowing(&later, standing & first.fits, rest)?;
        run.insert(0, first);
        Some(run)
    })
}

/// What the trait that `look` belongs to is called.
pub(super) fn trait_of(look: Look) -> Message {
    let kind = KINDS.into_iter().find(|(_, looks)| looks.contains(&look));
    kind.map_or(message!("trait-hair"), |(name, _)| name)
}

/// The story's table for saying that she has `look`, or lacks it, and the words that cite the look.
pub(super) fn citation(look: Look, is_present: bool, language: Language) -> (&'static str, String) {
    let table = match (HAIR.contains(&look), is_present) {
        (true, true) => "hair",
        (true, false) => "not-hair",
        (false, true) => "worn",
        (false, false) => "not-worn",
    };
    let [_, cited] = names(look);
    (table, language.say(cited).into())
}

/// The look as a list shows it, and as a sentence cites it.
pub(super) fn names(look: Look) -> [Message; 2] {
    match look {
        Look::BlackHair => [message!("look-black-hair"), message!("cited-black-hair")],
        Look::RedHair => [message!("look-red-hair"), message!("cited-red-hair")],
        Look::SilverHair => [message!("look-silver-hair"), message!("cited-silver-hair")],
        Look::Beret => [message!("look-beret"), message!("cited-beret")],
        Look::SunHat => [message!("look-sun-hat"), message!("cited-sun-hat")],
        Look::BowlerHat => [message!("look-bowler-hat"), message!("cited-bowler-hat")],
        Look::Spectacles => [message!("look-spectacles"), message!("cited-spectacles")],
        Look::Sunglasses => [message!("look-sunglasses"), message!("cited-sunglasses")],
        Look::Monocle => [message!("look-monocle"), message!("cited-monocle")],
        Look::GreenCoat => [message!("look-green-coat"), message!("cited-green-coat")],
        Look::BlueCoat => [message!("look-blue-coat"), message!("cited-blue-coat")],
        Look::YellowCoat => [message!("look-yellow-coat"), message!("cited-yellow-coat")],
        Look::Pearls => [message!("look-pearls"), message!("cited-pearls")],
        Look::StripedScarf => [message!("look-striped-scarf"), message!("cited-striped-scarf")],
        Look::BowTie => [message!("look-bow-tie"), message!("cited-bow-tie")],
    }
}
