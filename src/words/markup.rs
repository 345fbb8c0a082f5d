//! The styles in a formatted message: `<b>bold</b>`, `<i>italic</i>` and `` `something to type` ``.
//!
//! Text arguments pass through Fluent as placeholders, and are put in only after the markup has
//! been read. That is why a player's name can never be taken for markup.

use std::borrow::Cow;

use crate::screen::{Style, Text};

/// The start of a private use area, whose characters no message has a reason to hold.
const FIRST_PLACEHOLDER: u32 = 0xF_0000;

const TAGS: [(&str, Style); 4] =
    [("<b>", Style::Bold), ("</b>", Style::Plain), ("<i>", Style::Italic), ("</i>", Style::Plain)];

/// What stands for the text argument at `index`.
pub(super) fn placeholder(index: usize) -> String {
    let code = u32::try_from(index).ok().and_then(|index| FIRST_PLACEHOLDER.checked_add(index));
    code.and_then(char::from_u32).into_iter().collect()
}

/// The tag that `text` begins with, and the style that follows it.
pub(super) fn leading_tag(text: &str) -> Option<(&'static str, Style)> {
    TAGS.into_iter().find(|(tag, _)| text.starts_with(tag))
}

/// Makes the text before an argument fit it, and returns the argument as it then reads.
pub(super) type Join<'a> = &'a dyn Fn(&mut String, &str) -> String;

/// Reads the markup in `formatted`, and puts each of `arguments` in its placeholder's place.
pub(super) fn styled(
    formatted: Cow<'static, str>,
    arguments: &[Text],
    join: Option<Join<'_>>,
) -> Text {
    let is_special = |c: char| matches!(c, '<' | '`') || u32::from(c) >= FIRST_PLACEHOLDER;
    if !formatted.contains(is_special) {
        return Text::new().plain(formatted);
    }
    let mut runs = Runs::default();
    let (mut emphasis, mut is_code) = (Style::Plain, false);
    let mut rest = &*formatted;
    while let Some(next) = rest.chars().next() {
        let style = if is_code { Style::Code } else { emphasis };
        let tag = leading_tag(rest);
        let index = u32::from(next).checked_sub(FIRST_PLACEHOLDER);
        let argument = index.and_then(|index| arguments.get(index as usize));
        let length = match (tag, is_special(next)) {
            (Some((tag, _)), _) => tag.len(),
            (None, true) => next.len_utf8(),
            (None, false) => rest.find(is_special).unwrap_or(rest.len()),
        };
        let (piece, after) = rest.split_at(length);
        match (tag, argument) {
            (Some((_, following)), _) => emphasis = following,
            (_, Some(argument)) => runs.push_argument(style, argument, join),
            _ if next == '`' => is_code = !is_code,
            _ => runs.push(style, piece),
        }
        rest = after;
    }
    runs.0.into_iter().fold(Text::new(), |text, (style, run)| text.styled(style, run))
}

/// Text in the making, whose end may still change.
#[derive(Default)]
struct Runs(Vec<(Style, String)>);

impl Runs {
    fn push(&mut self, style: Style, piece: &str) {
        match self.0.last_mut() {
            Some((last, run)) if *last == style => run.push_str(piece),
            _ => self.0.push((style, piece.to_owned())),
        }
    }

    fn push_argument(&mut self, around: Style, argument: &Text, mut join: Option<Join<'_>>) {
        for span in argument.spans() {
            let style = if span.style == Style::Plain { around } else { span.style };
            let is_prose = matches!(style, Style::Plain | Style::Bold | Style::Italic);
            match join.take().filter(|_| is_prose).zip(self.0.last_mut()) {
                Some((join, (_, before))) => {
                    let joined = join(before, &span.content);
                    self.push(style, &joined);
                }
                None => self.push(style, &span.content),
            }
        }
    }
}
