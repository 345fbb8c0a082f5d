use super::{Language, message, pseudo, say};
use crate::screen::{Style, Text};

fn spans(text: &Text) -> Vec<(Style, &str)> {
    text.spans().iter().map(|span| (span.style, &*span.content)).collect()
}

#[test]
fn markup_styles_a_message_and_never_an_argument() {
    let name = "<i>`x`</b>{ $y }\u{F0000}";
    let formatted = format!("<i>Try `/go {}`,</i> <b>{}</b> a<b", '\u{F0000}', '\u{F0001}');
    let when = Text::from("at ").styled(Style::Moment(7), "noon");
    assert_eq!(
        spans(&super::markup::styled(formatted.into(), &[name.into(), when], None)),
        [
            (Style::Italic, "Try "),
            (Style::Code, &*format!("/go {name}")),
            (Style::Italic, ","),
            (Style::Plain, " "),
            (Style::Bold, "at "),
            (Style::Moment(7), "noon"),
            (Style::Plain, " a<b"),
        ]
    );
}

#[test]
fn numbers_choose_their_plural_and_lists_their_conjunction() {
    let english = Language::english();
    assert_eq!(say!(english, "count-moves", count = 1).to_string(), "1 move");
    assert_eq!(say!(english, "count-moves", count = u32::MAX).to_string(), "4294967295 moves");
    assert_eq!(english.all_of(["a", "b", "c"]).to_string(), "a, b and c");
    assert_eq!(english.one_of(["a"]).to_string(), "a");
}

#[test]
#[should_panic(expected = "Unknown variable: $count")]
fn a_missing_argument_fails_a_test() {
    Language::english().say(super::Message::unchecked("count-moves"));
}

#[test]
#[should_panic(expected = r#"English is left: ["left"]"#)]
fn english_stands_out_in_the_pseudo_language() {
    let moves = pseudo::language().say(message!("count-moves", count = 2));
    pseudo::assert_no_english(&format!("Ada: {moves} left"), &["Ada"]);
}
