//! Discord's limits. Lengths are in characters.

use std::time::Duration;

pub(super) const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// For edits and follow-ups.
pub(super) const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);

pub(super) const CONTENT: usize = 2000;
pub(super) const EMBED_TOTAL: usize = 6000;
pub(super) const EMBED_TITLE: usize = 256;
pub(super) const EMBED_DESCRIPTION: usize = 4096;
pub(super) const EMBED_FIELDS: usize = 25;
pub(super) const FIELD_NAME: usize = 256;
pub(super) const FIELD_VALUE: usize = 1024;
pub(super) const ATTACHMENT_DESCRIPTION: usize = 1024;

#[cfg(test)]
pub(super) const CUSTOM_ID: usize = 100;
pub(super) const BUTTON_LABEL: usize = 80;
pub(super) const MENU_OPTIONS: usize = 25;
pub(super) const MENU_PLACEHOLDER: usize = 150;
pub(super) const OPTION_TEXT: usize = 100;

pub(super) const FORM_LABEL: usize = 45;
pub(super) const FORM_PLACEHOLDER: usize = 100;

/// A command's or an option's description, or a choice's label.
pub(super) const COMMAND_TEXT: usize = 100;
pub(super) const SUGGESTIONS: usize = 25;
pub(super) const SUGGESTION_TEXT: usize = 100;

/// `text`, ended early with an ellipsis if it is longer than `limit`.
pub(super) fn clip(text: &str, limit: usize) -> std::borrow::Cow<'_, str> {
    if text.len() <= limit || text.chars().count() <= limit {
        return text.into();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}
