//! A screen, with who may see it and where its controls lead.

use super::address::Address;
use super::request::Request;
use crate::blocking::Lane;
use crate::screen::{Button, Choice, Screen, Text};
use crate::words::{Language, Message};

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub screen: Screen,
    /// A short line above the screen. It is kept apart so that it does not shift the pages.
    pub notice: Text,
    /// A line outside the screen, which shows even to a reader whose front end hides screens.
    pub plain_line: Text,
    pub private: bool,
    /// What the screen is in, unless that is the request's language. Its picture and its page
    /// buttons follow it.
    pub language: Option<Language>,
    pub placement: Placement,
    /// What the controls act on. Without one the reply has none.
    pub address: Option<Address>,
    /// The choice that shows this screen again, to turn its pages. Without one a long text is
    /// attached.
    pub source: Option<Choice>,
    /// At most three, which share a row with the page buttons.
    pub extras: Vec<Button>,
    pub documents: Vec<Document>,
    /// Where its map is drawn, if it has one.
    pub map_lane: Lane,
    /// The front end adds a link that lets the bot post in this server.
    pub asks_for_permissions: bool,
}

/// What becomes of the message whose control was pressed. A private reply never replaces a
/// public message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    Replace,
    /// Replace it, unless that would hide a public reply in a private message.
    Announce,
    Beside,
}

/// A text file that comes with a reply.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub name: String,
    pub text: String,
}

impl Reply {
    /// A public reply that stands alone.
    pub fn page(screen: Screen) -> Self {
        Self {
            screen,
            notice: Text::new(),
            plain_line: Text::new(),
            private: false,
            language: None,
            placement: Placement::Replace,
            address: None,
            source: None,
            extras: Vec::new(),
            documents: Vec::new(),
            map_lane: Lane::Drawing,
            asks_for_permissions: false,
        }
    }

    pub fn private(self) -> Self {
        Self { private: true, ..self }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    pub fn placed(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }

    pub fn at(self, address: Address, source: Choice) -> Self {
        Self { address: Some(address), source: Some(source), ..self }
    }

    /// For a screen with controls that cannot be shown again.
    pub fn with_controls(self, address: Address) -> Self {
        Self { address: Some(address), ..self }
    }

    pub fn with_document(mut self, name: impl Into<String>, text: String) -> Self {
        self.documents.push(Document { name: name.into(), text });
        self
    }

    /// Puts `notice` above any that the reply has.
    pub fn with_notice(self, notice: Text) -> Self {
        let gap = if self.notice.is_blank() || notice.is_blank() { "" } else { "\n" };
        Self { notice: notice.plain(gap).then(self.notice), ..self }
    }

    /// The same as [`Self::with_notice`], in the reply's own language.
    pub fn with_message(self, request: &Request, notice: Option<Message>) -> Self {
        let notice = notice.map(|notice| self.language_for(request).say(notice));
        self.with_notice(notice.unwrap_or_default())
    }

    pub fn language_for(&self, request: &Request) -> Language {
        self.language.unwrap_or(request.language)
    }
}
