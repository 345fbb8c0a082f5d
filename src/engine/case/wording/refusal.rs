//! Why a move was not made.

use super::presenter::{Presenter, moves};
use crate::engine::case::investigation::REWIND_COST;
use crate::engine::case::model::LeadKind;
use crate::engine::case::moves::Refusal;
use crate::screen::Text;
use crate::words::say;

/// More candidates than this help no one.
const MOST_CANDIDATES: usize = 5;

impl Presenter<'_> {
    pub fn refusal(self, refusal: &Refusal) -> Text {
        let (language, here, quarry) = (self.language, self.here(), self.quarry());
        match refusal {
            Refusal::Unknown => say!(language, "case-refusal-unknown"),
            Refusal::AmbiguousLead(leads) => self.which(leads.iter().map(|&id| self.lead(id))),
            Refusal::AmbiguousLocation(places) => {
                self.which(places.iter().map(|&id| self.place(id)))
            }
            Refusal::AmbiguousSuspect(suspects) => {
                self.which(suspects.iter().map(|&id| self.suspect_name(id)))
            }
            Refusal::Elsewhere(lead) => match (self.lead(*lead), self.whereabouts(*lead)) {
                (name, Some(place)) => {
                    say!(
                        language,
                        "case-refusal-elsewhere",
                        name = name,
                        place = place,
                        here = here
                    )
                }
                (name, None) => say!(language, "case-refusal-not-here", name = name, here = here),
            },
            Refusal::OtherKind(lead, LeadKind::Person) => {
                say!(language, "case-refusal-is-person", name = self.lead(*lead))
            }
            Refusal::OtherKind(lead, LeadKind::Clue) => {
                say!(language, "case-refusal-is-clue", name = self.lead(*lead))
            }
            Refusal::AlreadyHere => say!(language, "case-refusal-already-here", here = here),
            Refusal::NoRoute(to) => {
                say!(language, "case-refusal-no-route", here = here, place = self.place(*to))
            }
            Refusal::AlreadySearched => {
                let villain = self.villain();
                say!(
                    language,
                    "case-refusal-searched",
                    villain = villain,
                    quarry = quarry,
                    here = here
                )
            }
            Refusal::NoRiddle => say!(language, "case-refusal-no-riddle", here = here),
            Refusal::BlankAnswer => say!(language, "case-refusal-blank-answer"),
            Refusal::NoSuspects => say!(language, "case-refusal-no-suspects"),
            Refusal::UnknownSuspect => say!(language, "case-refusal-unknown-suspect"),
            Refusal::SameWarrant(suspect) => {
                say!(language, "case-refusal-same-warrant", name = self.suspect_name(*suspect))
            }
            Refusal::NoWarrant => say!(language, "case-refusal-no-warrant"),
            Refusal::NotAMystery => say!(language, "case-refusal-not-a-mystery"),
            Refusal::NotOnLastLeg => say!(language, "case-refusal-not-on-last-leg"),
            Refusal::NotStranded => say!(language, "case-refusal-not-stranded"),
            Refusal::Hopeless if self.game.stranded_from.is_some() => {
                say!(language, "case-refusal-stranded", moves = moves(REWIND_COST))
            }
            Refusal::Hopeless => say!(language, "case-refusal-hopeless", quarry = quarry),
            Refusal::NoHint => say!(language, "case-refusal-no-hint"),
            Refusal::Over if self.game.is_given_up() => say!(language, "case-refusal-given-up"),
            Refusal::Over => say!(language, "case-refusal-over"),
        }
    }

    fn which<'n>(self, candidates: impl ExactSizeIterator<Item = &'n str>) -> Text {
        let (language, others) = (self.language, candidates.len().saturating_sub(MOST_CANDIDATES));
        let names = candidates.take(MOST_CANDIDATES).map(|name| Text::from(name.to_owned()));
        let others = (others > 0).then(|| say!(language, "case-refusal-others", count = others));
        say!(language, "case-refusal-ambiguous", names = language.one_of(names.chain(others)))
    }
}
