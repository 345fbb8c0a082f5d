//! A language's Fluent files, ready to format.

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use super::files::LanguageFile;
use crate::data::text_file::line_at;
use crate::data::{DataError, stray};

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A message in a later file replaces one of the same name in an earlier file.
pub(super) fn read(
    locale: &LanguageIdentifier,
    files: &[LanguageFile],
    faults: &mut Vec<DataError>,
) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale.clone()]);
    bundle.set_use_isolating(false);
    for file in files.iter().filter(|file| file.name.ends_with(".ftl")) {
        let resource = FluentResource::try_new(file.text.to_string());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, errors)| {
            faults.extend(errors.iter().map(|error| {
                let at = error.slice.as_ref().map_or(error.pos.start, |entry| entry.start);
                let line = file.text.get(at..).and_then(|rest| rest.lines().next());
                let id = line.unwrap_or_default().chars().take_while(|&it| it != '=');
                let cause = id.zip(1..).find_map(|(character, column)| stray(character, column));
                let cause = cause.unwrap_or_else(|| error.to_string());
                DataError::at_line(&file.path, line_at(file.text.as_bytes(), at), cause)
            }));
            readable
        }));
    }
    bundle
}
