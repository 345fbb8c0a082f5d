//! A question that a lead asks, and which answers are right.

use crate::engine::case::file::RiddleEntry;
use crate::engine::case::name::Name;

#[derive(Debug)]
pub(crate) struct Riddle {
    pub question: String,
    pub choices: Vec<Name>,
    answers: Vec<Name>,
}

impl Riddle {
    pub fn new(entry: &RiddleEntry) -> Self {
        let names = |texts: &[String]| texts.iter().map(|text| Name::new(text)).collect();
        Self {
            question: entry.question.trim().to_owned(),
            choices: names(&entry.choices),
            answers: names(&entry.answers),
        }
    }

    /// Makes it take the answers to `original` too, whose choices are in the same order.
    pub(super) fn translates(&mut self, original: &Self) {
        self.choices.iter_mut().zip(&original.choices).for_each(|(own, it)| own.translates(it));
        if self.choices.is_empty() {
            self.answers.extend(original.answers.iter().cloned());
        }
    }

    /// A right answer, spelt as its choice is if it has one.
    pub fn solution(&self) -> &str {
        let chosen = self.answers.iter().find_map(|it| self.choices.get(self.choice_meant(it)?));
        chosen.or(self.answers.first()).map_or("", Name::as_str)
    }

    /// The choices that are wrong, each with its place.
    pub fn wrong_choices(&self) -> impl DoubleEndedIterator<Item = (usize, &Name)> {
        self.choices.iter().enumerate().filter(|(_, choice)| !self.accepts(choice))
    }

    /// The place among the choices of the one that `typed` spells best.
    pub fn choice_meant(&self, typed: &Name) -> Option<usize> {
        let fits = self.choices.iter().enumerate();
        fits.filter_map(|(n, choice)| Some((choice.fit_answer(typed)?, n))).min().map(|(_, n)| n)
    }

    /// Choices may differ in only an accent or a comma. What spells one is judged as that choice.
    pub fn accepts(&self, typed: &Name) -> bool {
        match self.choice_meant(typed) {
            Some(choice) => self.answers.iter().any(|it| self.choice_meant(it) == Some(choice)),
            None => self.answers.iter().any(|answer| answer.fit_answer(typed).is_some()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_matched_like_a_name_but_whole() {
        for (answer, choices, typed, is_right) in [
            ("José de San Martín", &[][..], "jose de san-martin", true),
            ("José de San Martín", &[], "jose", false),
            ("The Andes", &[], "andes", true),
            ("1821", &[], "182", false),
            ("1.5", &[], "15", false),
            ("-4", &[], "4", false),
            ("?", &[], "?", true),
            ("?", &[], "", false),
            ("lima", &["Quito", "Lima"], "Lima", true),
            ("sí", &["si", "sí"], "si", false),
            ("sí", &["si", "sí"], "sí", true),
        ] {
            let choices = choices.iter().map(ToString::to_string).collect();
            let entry = RiddleEntry { answers: vec![answer.into()], choices, ..Default::default() };
            let riddle = Riddle::new(&entry);
            assert_eq!(riddle.accepts(&Name::new(typed)), is_right, "{answer} / {typed}");
            assert!(riddle.accepts(&Name::new(riddle.solution())), "{answer}");
        }
    }
}
