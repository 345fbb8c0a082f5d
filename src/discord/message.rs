//! A reply in the shape that Discord takes.

use bytes::Bytes;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::custom_id::{self, IdPrefix, Role};
use super::limits::{self, clip};
use super::markdown;
use super::pager::{self, Layout};
use super::wire::{
    AttachmentEntry, Body, Component, Embed, Emoji, Footer, Image, MenuOption, NoMentions,
};
use crate::picture;
use crate::screen::{
    Button, Choice, Drawing, Entry, Menu, Row, Screen, Text, Tone, WebAddress, Weight,
};
pub(super) use crate::session::Placement;
use crate::session::Reply;
use crate::words::{Language, say};

pub(super) const EPHEMERAL: u64 = 1 << 6;

/// A message, ready to send.
pub(super) struct OutgoingMessage {
    pub private: bool,
    pub placement: Placement,
    content: String,
    embed: Box<RawValue>,
    components: Box<RawValue>,
    pub files: Vec<File>,
}

pub(super) struct File {
    pub name: String,
    pub description: Option<String>,
    pub bytes: Bytes,
}

impl OutgoingMessage {
    /// `page` turns the text and every long menu together; each stops at its own last page.
    pub fn new(
        reply: &Reply,
        page: usize,
        png: Option<Bytes>,
        language: Language,
    ) -> serde_json::Result<Self> {
        let screen = &reply.screen;
        let layout = pager::lay_out(screen);
        let menus = screen.rows.iter().map(|row| match row {
            Row::Menu(menu) => menu.entries.len().div_ceil(limits::MENU_OPTIONS),
            Row::Buttons(_) => 1,
        });
        let count = menus.fold(layout.pages.len(), usize::max);
        let page = MessagePage { index: page.min(count - 1), count, language };

        let drawn = screen.drawing.as_ref().zip(png);
        let image = drawn.as_ref().map(|(drawing, _)| attachment_url(drawing));
        let drawn = drawn.map(|(drawing, png)| File {
            name: attachment_url(drawing).trim_start_matches("attachment://").into(),
            description: Some(
                clip(&picture::description(drawing, language), limits::ATTACHMENT_DESCRIPTION)
                    .into(),
            ),
            bytes: png,
        });
        let documents = reply.documents.iter().map(|document| File {
            name: document.name.clone(),
            description: None,
            bytes: document.text.clone().into(),
        });
        let overflow = (count > 1 && reply.source.is_none()).then(|| File {
            name: "whole-reply.txt".into(),
            description: None,
            bytes: screen.to_string().into(),
        });
        Ok(Self {
            private: reply.private,
            placement: reply.placement,
            content: clip(&markdown::render(&reply.plain_line), limits::CONTENT).into(),
            embed: to_raw_value(&embed(reply, &layout, page, image))?,
            components: to_raw_value(&rows(reply, page))?,
            files: drawn.into_iter().chain(documents).chain(overflow).collect(),
        })
    }

    /// An edit cannot change who sees a message, and takes no flags.
    pub fn body(&self, is_new: bool) -> impl Serialize {
        let attachments = self.files.iter().enumerate().map(|(id, file)| AttachmentEntry {
            id,
            filename: &file.name,
            description: file.description.as_deref(),
        });
        Body {
            content: (!is_new || !self.content.is_empty()).then_some(&self.content),
            embeds: [&self.embed],
            components: &self.components,
            attachments: attachments.collect(),
            allowed_mentions: NoMentions { parse: [] },
            flags: (is_new && self.private).then_some(EPHEMERAL),
        }
    }
}

/// How an embed names the file that holds a drawing.
fn attachment_url(drawing: &Drawing) -> &'static str {
    match drawing {
        Drawing::Chart(_) | Drawing::Journey(_) => "attachment://map.png",
        Drawing::LineUp(_) => "attachment://line-up.png",
        Drawing::Passport(_) => "attachment://passport.png",
    }
}

#[derive(Clone, Copy)]
struct MessagePage {
    index: usize,
    count: usize,
    language: Language,
}

fn embed<'a>(
    reply: &'a Reply,
    layout: &'a Layout,
    page: MessagePage,
    drawn: Option<&'a str>,
) -> Embed<'a> {
    let footer = clip(reply.screen.footer.trim(), pager::FOOTER_CHARS);
    let footer = match (page.count, footer.is_empty()) {
        (1, _) => footer,
        (pages, true) => {
            String::from(say!(page.language, "page-number", page = page.index + 1, pages = pages))
                .into()
        }
        (pages, false) => String::from(say!(
            page.language,
            "page-number-and-footer",
            page = page.index + 1,
            pages = pages,
            footer = &*footer
        ))
        .into(),
    };
    let text = layout.pages.get(page.index).or(layout.pages.last()).map_or("", String::as_str);
    let description = match reply.notice.is_blank() {
        true => text.into(),
        false => {
            format!("{}\n\n{text}", clip(&markdown::render(&reply.notice), pager::NOTICE_CHARS))
                .into()
        }
    };
    let Screen { picture, link, .. } = &reply.screen;
    let picture = picture.as_ref();
    Embed {
        url: link.as_ref().map(WebAddress::as_str),
        title: &layout.title,
        description,
        color: match reply.screen.tone {
            Tone::Neutral => 0xB3_20_2C,
            Tone::Discovery => 0x2A_9D_B8,
            Tone::Victory => 0x3B_A5_5C,
            Tone::Warning => 0xE8_A3_17,
            Tone::Defeat => 0x5C_5F_66,
        },
        fields: &layout.fields,
        footer: (!footer.is_empty()).then_some(Footer { text: footer }),
        image: drawn.or(picture.map(WebAddress::as_str)).map(|url| Image { url }),
    }
}

fn rows(reply: &Reply, page: MessagePage) -> Vec<Component<'_>> {
    if let Some(link) = reply.screen.link.as_ref().filter(|_| reply.asks_for_permissions) {
        let label = say!(page.language, "link-grant-permissions").into();
        let components = vec![Component::Link { kind: 2, style: 5, label, url: link.as_str() }];
        return vec![Component::Row { kind: 1, components }];
    }
    let Some(ids) = reply.address.map(IdPrefix::new) else { return Vec::new() };
    let own = reply.screen.rows.iter().enumerate().map(|(index, row)| match row {
        Row::Buttons(buttons) => buttons.iter().map(|each| button(&ids, each)).collect(),
        Row::Menu(each) => vec![menu(ids.id(Role::Menu(index), &Choice::scene()), each, page)],
    });
    let turn = |label: Text, role, source, disabled| Component::Button {
        kind: 2,
        style: 2,
        label: String::from(label).into(),
        emoji: None,
        custom_id: ids.id(role, source),
        disabled,
    };
    let mut last = Vec::new();
    if let Some(source) = reply.source.as_ref().filter(|_| page.count > 1) {
        last.push(turn(
            say!(page.language, "page-previous"),
            Role::PreviousPage(page.index.saturating_sub(1)),
            source,
            page.index == 0,
        ));
        last.push(turn(
            say!(page.language, "page-next"),
            Role::NextPage(page.index + 1),
            source,
            page.index + 1 == page.count,
        ));
    }
    last.extend(reply.extras.iter().map(|each| button(&ids, each)));
    // The title links there too, for when the row is full.
    let link = reply.screen.link.as_ref().filter(|_| last.len() < Row::MAX_BUTTONS);
    last.extend(link.map(|link| link_button(link, page.language)));
    let rows = own.chain([last]).filter(|components| !components.is_empty());
    rows.map(|components| Component::Row { kind: 1, components }).collect()
}

fn button<'a>(ids: &IdPrefix, button: &'a Button) -> Component<'a> {
    Component::Button {
        kind: 2,
        style: match button.weight {
            Weight::Primary => 1,
            Weight::Ordinary => 2,
            Weight::Danger => 4,
        },
        label: clip(&button.label, limits::BUTTON_LABEL),
        emoji: button.emoji.map(|name| Emoji { name }),
        custom_id: ids.id(Role::Button, &button.choice),
        disabled: !button.enabled,
    }
}

/// The label names the site, since an author chose it and the bot did not.
fn link_button(link: &WebAddress, language: Language) -> Component<'_> {
    let label = say!(language, "link-button", site = link.host()).to_string();
    let label = clip(&label, limits::BUTTON_LABEL).into_owned();
    Component::Link { kind: 2, style: 5, label, url: link.as_str() }
}

fn menu(custom_id: String, menu: &Menu, page: MessagePage) -> Component<'_> {
    let entries = menu.entries.chunks(limits::MENU_OPTIONS).take(page.index + 1).next_back();
    let options =
        entries.unwrap_or_default().iter().map(|Entry { label, detail, emoji, choice }| {
            MenuOption {
                label: clip(label, limits::OPTION_TEXT),
                value: custom_id::option_value(choice),
                description: clip(detail, limits::OPTION_TEXT),
                emoji: emoji.map(|name| Emoji { name }),
            }
        });
    Component::Menu {
        kind: 3,
        custom_id,
        placeholder: clip(&menu.placeholder, limits::MENU_PLACEHOLDER),
        options: options.collect(),
    }
}
