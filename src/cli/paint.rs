//! A screen as coloured terminal text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style as Ink};
use textwrap::core::display_width;

use crate::engine::case::address_lines;
use crate::screen::{Block, Field, Screen, Style, Text, Tone};
use crate::words::{Language, say};

/// Short figures share a line if they fit in this, when there is no terminal to measure.
const PIPED_WIDTH: usize = 80;
const DIM: Ink = Ink::new().dimmed();
const LABEL: Ink = AnsiColor::Blue.on_default().bold();

/// The screen's paragraphs, each ended by a line break, wrapped to `width` if there is one.
pub(super) fn paint(screen: &Screen, width: Option<usize>, language: Language) -> String {
    let wrap = |text: String, first: &str, rest: &str| {
        let options = textwrap::Options::new(width.unwrap_or(usize::MAX))
            .initial_indent(first)
            .subsequent_indent(rest);
        textwrap::fill(&text, options)
    };
    let mut parts = Vec::new();
    if !screen.title.is_empty() {
        parts.push(inked(title_ink(screen.tone), &screen.title));
    }
    let bar = format!("{DIM}│{DIM:#} ");
    parts.extend(screen.body.iter().map(|block| match block {
        Block::Paragraph(text) => wrap(styled(text), "", ""),
        Block::Quote(text) => wrap(styled(text), &bar, &bar),
        Block::Code { source, .. } => harmless(source),
    }));
    // An address that was wrapped could not be clicked.
    let addresses: Vec<String> = address_lines(screen, language).collect();
    parts.extend((!addresses.is_empty()).then(|| addresses.join("\n")));
    let mut figures = Vec::new();
    for run in screen.fields.chunk_by(|left, right| left.inline && right.inline) {
        let fields = run.iter().map(|Field { name, value, .. }| {
            let (name, value) = (
                inked(LABEL, &String::from(say!(language, "terminal-label", name = name))),
                styled(value),
            );
            match value.contains('\n') {
                true => format!("{name}\n{}", wrap(value, "  ", "  ")),
                false => wrap(format!("{name} {value}"), "", "  "),
            }
        });
        let fields: Vec<String> = fields.collect();
        let line = fields.join("   ");
        let fits = !line.contains('\n') && display_width(&line) <= width.unwrap_or(PIPED_WIDTH);
        figures.push(if fits { line } else { fields.join("\n") });
    }
    if !screen.footer.is_empty() {
        figures.push(wrap(inked(DIM, &screen.footer), "", ""));
    }
    if !figures.is_empty() {
        parts.push(figures.join("\n"));
    }
    parts.iter().map(|part| format!("{part}\n")).collect::<Vec<_>>().join("\n")
}

/// `text` without control characters, by which a case could drive the terminal.
pub(super) fn harmless(text: &str) -> String {
    text.chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect()
}

fn title_ink(tone: Tone) -> Ink {
    let colour = match tone {
        Tone::Neutral => AnsiColor::Magenta,
        Tone::Discovery => AnsiColor::Cyan,
        Tone::Victory => AnsiColor::Green,
        Tone::Warning => AnsiColor::Yellow,
        Tone::Defeat => AnsiColor::Red,
    };
    colour.on_default().bold()
}

fn inked(ink: Ink, text: &str) -> String {
    format!("{ink}{}{ink:#}", harmless(text))
}

fn styled(text: &Text) -> String {
    text.spans().iter().fold(String::new(), |mut line, span| {
        let ink = match span.style {
            Style::Plain | Style::Moment(_) | Style::Channel(_) => Ink::new(),
            Style::Bold => Ink::new().bold(),
            Style::Italic => Ink::new().italic(),
            Style::Code => AnsiColor::Cyan.on_default(),
        };
        let _ = write!(line, "{ink}{}{ink:#}", harmless(&span.content));
        line
    })
}
