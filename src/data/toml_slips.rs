//! The slips that people make in TOML, in plainer words than the parser's. No line is quoted,
//! since it may hold a secret.

use toml::de::DeTable;

pub(crate) const BACKSLASH_ADVICE: &str = r"in double quotes a backslash begins an escape, such as \n; put a Windows path in single quotes, as in 'C:\carmen\games'";

/// What is wrong with a line at which the parser stopped, if it is a known slip.
pub(super) fn explain(line: &str) -> Option<String> {
    if DeTable::parse(line).is_ok() {
        return None;
    }
    if line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~") {
        return Some("this is a Markdown code fence, which is not TOML; delete the line".into());
    }
    if let Some(cause) = outside_strings(line).find_map(|(column, c)| stray(c, column)) {
        return Some(cause);
    }
    let (name, value) = line.split_at(line.find(['=', ':'])?);
    let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    if name.trim().is_empty() || !name.trim().chars().all(is_name) {
        return None;
    }
    let Some(value) = value.strip_prefix('=').map(str::trim) else {
        return Some("write name = value, with = in place of the colon".into());
    };
    match value.chars().next()? {
        '"' if value.contains('\\') => Some(BACKSLASH_ADVICE.into()),
        '"' | '\'' | '[' | '{' | '#' => None,
        _ => Some("text needs quotes round it, and a number is plain digits".into()),
    }
}

/// The characters that are in no string or comment, with their columns.
fn outside_strings(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut open_quote = None;
    let outside = (1..).zip(line.chars()).filter(move |&(_, character)| {
        match open_quote {
            None if matches!(character, '"' | '\'') => open_quote = Some(character),
            Some(quote) if quote == character => open_quote = None,
            _ => {}
        }
        open_quote.is_none()
    });
    outside.take_while(|&(_, character)| character != '#')
}

/// Names a character that a word processor or a web page leaves in place of a plain one.
pub(crate) fn stray(character: char, column: usize) -> Option<String> {
    let (what, fix) = match character {
        '\u{a0}' | '\u{202f}' => ("a no-break space", "type an ordinary space in its place"),
        '“' | '”' | '„' | '‘' | '’' => {
            ("a curly quote", "type a straight one in its place")
        }
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            ("an invisible character", "delete it")
        }
        _ if character.is_whitespace() && !character.is_ascii() => {
            ("an unusual space", "type an ordinary one in its place")
        }
        _ => return None,
    };
    Some(format!("there is {what} (U+{:04X}) at column {column}; {fix}", u32::from(character)))
}
