//! What a language lacks or gets wrong, for its translator.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::bundle;
use super::grammar::Grammar;
use super::language::Language;
use super::phrases::{self, Phrases, Table};
use crate::data::DataError;

/// Each language has its own choice of these.
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, Default)]
pub(crate) struct Review {
    /// What is written wrongly.
    pub faults: Vec<DataError>,
    /// What is not written and so stays English, under the file or table in which it belongs.
    pub missing: BTreeMap<String, BTreeSet<String>>,
    /// The English of every phrase that the games can ask for.
    expected: BTreeSet<(Table, String)>,
}

impl Review {
    /// Reviews the messages and the grammar, and reads the phrases.
    pub fn of(language: Language) -> Self {
        let mut review = Self::default();
        bundle::read(language.locale(), language.files(), &mut review.faults);
        Grammar::read(language.files(), &mut review.faults);
        Phrases::read(language.files(), &mut review.faults);
        review.compare_messages(&Messages::of(language), &Messages::of(Language::english()));
        review
    }

    pub fn lacks(&mut self, place: impl Into<String>, what: impl Into<String>) {
        self.missing.entry(place.into()).or_default().insert(what.into());
    }

    pub fn expect_phrase(&mut self, language: Language, table: Table, english: &str) {
        if !english.trim().is_empty() && language.own_phrase(table, english).is_none() {
            self.lacks(format!("phrases/ [{table}]"), english.trim());
        }
        self.expected.insert((table, english.trim().to_owned()));
    }

    /// Reports the phrases that no game can ask for. Every game must have been reviewed first.
    pub fn find_unused_phrases(&mut self, language: Language) {
        for file in language.files() {
            for (table, key) in phrases::typed_keys(file) {
                let cause = self.why_unused(language, table, key);
                self.faults.extend(cause.map(|cause| file.fault(format!("in [{table}], {cause}"))));
            }
        }
    }

    fn why_unused(&self, language: Language, table: Table, key: String) -> Option<String> {
        if table == Table::InASentence {
            let translations =
                [Table::Cities, Table::Countries].map(|it| language.phrase(it, &key));
            let name = translations.into_iter().find(|name| *name != key)?;
            // A city may be translated while a country of the same name is not.
            let is_used =
                self.expected.iter().any(|(table, it)| language.phrase(*table, it) == key);
            return (!is_used)
                .then(|| format!("`{key}` must go under its translated name, `{name}`"));
        }
        let entry = (table, key);
        (!self.expected.contains(&entry)).then(|| format!("English has no phrase `{}`", entry.1))
    }

    fn compare_messages(&mut self, own: &Messages, english: &Messages) {
        for (id, original) in english.0.iter().filter(|(id, _)| !id.starts_with('-')) {
            let Some(translation) = own.0.get(id) else {
                self.lacks(original.name, id);
                continue;
            };
            let (needed, used) = (english.uses(id), own.uses(id));
            let unknown = used.difference(&needed).map(|it| format!("cannot use {it}"));
            let left_out = needed.difference(&used).map(|it| format!("leaves out {it}"));
            let fault = |cause| DataError::in_file(translation.path, format!("`{id}` {cause}"));
            self.faults.extend(unknown.chain(left_out).map(fault));
        }
        let referred: BTreeSet<&String> = own.0.values().flat_map(|it| &it.references).collect();
        for (id, spare) in &own.0 {
            if !id.starts_with('-') && !english.0.contains_key(id) && !referred.contains(id) {
                let cause = format!("English has no message called `{id}`");
                self.faults.push(DataError::in_file(spare.path, cause));
            }
        }
    }
}

/// A language's messages and terms by their ids. A term's begins with a hyphen.
struct Messages(BTreeMap<String, Written>);

/// Where a message is written, and what it relies on.
#[derive(Default)]
struct Written {
    name: &'static str,
    path: &'static str,
    /// Arguments as `$name`, and the keywords that select a variant as `[name]`.
    arguments: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Messages {
    fn of(language: Language) -> Self {
        let mut messages = BTreeMap::new();
        for file in language.files().iter().filter(|file| file.name.ends_with(".ftl")) {
            let resource = fluent_syntax::parser::parse_runtime(&*file.text);
            for entry in resource.unwrap_or_else(|(readable, _)| readable).body {
                let (id, pattern) = match entry {
                    Entry::Message(message) => (message.id.name.to_owned(), message.value),
                    Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                    _ => continue,
                };
                let mut written =
                    Written { name: &file.name, path: &file.path, ..Written::default() };
                pattern.iter().for_each(|pattern| written.add_pattern(pattern));
                messages.insert(id, written);
            }
        }
        Self(messages)
    }

    /// The arguments of a message and of all that it refers to, and any reference to nothing.
    fn uses(&self, id: &str) -> BTreeSet<String> {
        let (mut uses, mut seen, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![id]);
        while let Some(id) = waiting.pop() {
            match self.0.get(id) {
                None => uses.extend([format!("`{id}`, which this language does not have")]),
                // A term has arguments of its own, which the message gives it.
                Some(written) if !id.starts_with('-') && seen.insert(id) => {
                    uses.extend(written.arguments.iter().cloned());
                    waiting.extend(written.references.iter().map(String::as_str));
                }
                Some(_) => {}
            }
        }
        uses
    }
}

impl Written {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.extend([format!("${}", id.name)])
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.to_owned()])
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.extend([format!("-{}", id.name)])
            }
            InlineExpression::FunctionReference { id, .. } => {
                self.arguments.extend([format!("{}()", id.name)])
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key
                && matches!(inline, InlineExpression::VariableReference { .. })
                && !PLURAL_FORMS.contains(&name)
            {
                self.arguments.insert(format!("[{name}]"));
            }
            self.add_pattern(&variant.value);
        }
    }
}
