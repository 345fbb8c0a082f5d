//! Text as Discord's Markdown. All markup comes from styles; none can come from content.

use std::fmt::Write;

use crate::screen::{Style, Text};

/// Long content is cut into pieces of at most this many bytes, which escaping can double.
const PIECE_BYTES: usize = 700;
/// A longer line is broken, so that any line fits a page.
const LINE_BYTES: usize = 1500;
/// The most that one line can come to.
pub(super) const MAX_LINE_BYTES: usize = LINE_BYTES + 2 * PIECE_BYTES + 32;

/// Calls `emit` with each line of `text`. Every line is complete Markdown by itself.
pub(super) fn for_each_line(text: &Text, mut emit: impl FnMut(&str)) {
    let mut line = String::with_capacity(256);
    for span in text.spans() {
        for (index, content) in span.content.split('\n').enumerate() {
            if index > 0 {
                emit(&line);
                line.clear();
            }
            for piece in pieces(content) {
                if line.len() > LINE_BYTES {
                    emit(&line);
                    line.clear();
                }
                push_styled(&mut line, span.style, piece);
            }
        }
    }
    emit(&line);
}

pub(super) fn render(text: &Text) -> String {
    let mut whole = String::new();
    for_each_line(text, |line| whole.extend([if whole.is_empty() { "" } else { "\n" }, line]));
    whole
}

/// One line of plain text.
pub(super) fn escape(content: &str) -> String {
    let mut line = String::with_capacity(content.len() + 8);
    push_escaped(&mut line, content);
    line
}

/// The lines of a code block, which nothing in `source` can close.
pub(super) fn code_lines(source: &str) -> impl Iterator<Item = String> {
    let lines = source.lines().flat_map(|line| pieces(line).chain(line.is_empty().then_some("")));
    lines.map(|line| if line.contains("``") { line.replace('`', "`\u{200b}") } else { line.into() })
}

/// Cuts after a space where there is one.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = rest.len();
        if end > PIECE_BYTES {
            end = (0..=PIECE_BYTES).rfind(|&end| rest.is_char_boundary(end))?;
            end = rest[..end].rfind(' ').map_or(end, |space| space + 1);
        }
        let (piece, remainder) = rest.split_at(end);
        rest = remainder;
        (!piece.is_empty()).then_some(piece)
    })
}

fn push_styled(line: &mut String, style: Style, content: &str) {
    let core = content.trim();
    let marker = match style {
        Style::Moment(seconds) => {
            return write!(line, "<t:{seconds}:t> (<t:{seconds}:R>)").unwrap_or(());
        }
        Style::Channel(id) => return write!(line, "<#{id}>").unwrap_or(()),
        Style::Bold if !core.is_empty() => "**",
        Style::Italic if !core.is_empty() => "*",
        Style::Code if !core.is_empty() && !core.contains('`') => "`",
        _ => return push_escaped(line, content),
    };
    // A marker beside a space is not recognised.
    let (before, after) = content.split_once(core).unwrap_or_default();
    line.extend([before, marker]);
    match style {
        Style::Code => line.push_str(core),
        _ => push_escaped(line, core),
    }
    line.extend([marker, after]);
}

fn push_escaped(line: &mut String, content: &str) {
    // Headings, quotes and lists begin only a line, perhaps inside a style's marker.
    let is_lead_in = |c: char| c.is_whitespace() || c.is_ascii_digit() || c == '*';
    let mut at_start = line.chars().all(is_lead_in);
    let mut chars = content.chars();
    while let Some(c) = chars.next() {
        let is_markup = match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '@' => true,
            '#' | '>' | '-' | '+' | '.' => at_start,
            // A link, or an emoji's name.
            ':' => chars.clone().next().is_some_and(|next| match next {
                '0'..='9' => !line.ends_with(char::is_alphanumeric),
                _ => next == '/' || next.is_ascii_alphabetic(),
            }),
            _ => false,
        };
        if is_markup {
            line.push('\\');
        }
        line.push(if c.is_control() { ' ' } else { c });
        at_start = at_start && (is_lead_in(c) || c.is_control());
        if !at_start {
            // Most of any text is plain words, which are quicker to copy all at once.
            let is_plain =
                |byte: &u8| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b' ' | b',' | b'.');
            let rest = chars.as_str();
            let (words, rest) = rest.split_at(rest.bytes().take_while(is_plain).count());
            line.push_str(words);
            chars = rest.chars();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_never_becomes_markup() {
        for (content, escaped) in [
            ("Saint-Malo, 3.5 km: far", "Saint-Malo, 3.5 km: far"),
            ("**a** _b_ ||c|| `d` \\", r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\` \\"),
            ("at 10:30 :100: :x:", r"at 10:30 \:100: \:x:"),
            ("@everyone <@&1> <t:0>", r"\@everyone \<\@&1> \<t:0>"),
            ("[x](https://a.example)", r"\[x\](https\://a.example)"),
            ("# a\n -# b\n>>> c\n12. d", "\\# a\n \\-# b\n\\>>> c\n12\\. d"),
        ] {
            assert_eq!(render(&content.into()), escaped);
        }
    }

    #[test]
    fn styles_hug_their_words_and_close_on_each_line() {
        let text = Text::new().italic("so: ").bold("a\nb*").plain(" ").code("/look").code("`");
        assert_eq!(render(&text), "*so:* **a**\n**b\\*** `/look`\\`");
    }

    #[test]
    fn a_code_block_cannot_be_closed_from_inside() {
        assert!(code_lines("a\n\n````b").all(|line| !line.contains("``")));
        assert_eq!(code_lines("a\n\nb").count(), 3);
    }
}
