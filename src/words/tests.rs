use super::{Language, LanguageFile, Languages, Review, Table, message, pseudo, say};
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

fn built_in(code: &str) -> Language {
    Languages::default().find(code).unwrap()
}

fn hosts(code: &str, files: &[(&str, &'static str)]) -> Language {
    let files = files.iter().map(|&(name, text)| LanguageFile::of_host(name, text));
    Languages::default().with(code.parse().unwrap(), files.collect()).1
}

#[test]
fn a_value_and_the_word_before_it_are_made_to_fit() {
    for (code, before, value, joined) in [
        ("es", "cerca de ", "el Támesis", "cerca del Támesis"),
        ("es", "A ", "el Nilo", "Al Nilo"),
        ("es", "lejos de ", "El Cairo", "lejos de El Cairo"),
        ("es", "grande ", "el Nilo", "grande el Nilo"),
        ("es", "español y ", "inglés", "español e inglés"),
        ("es", "agua y ", "hielo", "agua y hielo"),
        ("es", "Lima o ", "Oslo", "Lima u Oslo"),
        ("pt-BR", "em ", "Rio de Janeiro", "no Rio de Janeiro"),
        ("pt-BR", "para ", "Rio de Janeiro", "para o Rio de Janeiro"),
        ("pt-BR", "Destino: ", "Rio de Janeiro", "Destino: Rio de Janeiro"),
        ("pt-BR", "em ", "Oslo", "em Oslo"),
        ("pt-BR", "junto a ", "as torres", "junto às torres"),
        ("fr", "À ", "Le Caire", "Au Caire"),
        ("fr", "les toits de ", "Édimbourg", "les toits d’Édimbourg"),
        ("fr", "de ", "Ouagadougou", "de Ouagadougou"),
        ("fr", "une assiette de ", "des œufs", "une assiette d’œufs"),
        ("fr", "le ", "hongrois", "le hongrois"),
        ("fr", "de ", "", "de "),
        ("en", "a ", "el Nilo", "a el Nilo"),
    ] {
        let mut text = before.to_owned();
        let rest = built_in(code).join(&mut text, value);
        assert_eq!(text + rest, joined);
    }
}

#[test]
fn an_argument_is_joined_across_a_style_but_not_where_it_is_to_be_typed() {
    let text = "list-and = à <b>{ $most }</b>, de `{ $last }`";
    let said = hosts("fr", &[("a.ftl", text)]).all_of(["Le Caire", "Oslo"]);
    assert_eq!(
        spans(&said),
        [
            (Style::Plain, "au "),
            (Style::Bold, "Caire"),
            (Style::Plain, ", de "),
            (Style::Code, "Oslo")
        ]
    );
}

#[test]
fn a_locale_finds_its_nearest_language() {
    let languages = Languages::default().with("pt".parse().unwrap(), Vec::new()).0;
    for (locale, code) in [
        ("es-419", Some("es")),
        ("en-GB", Some("en")),
        ("pt_br", Some("pt-BR")),
        ("pt-PT", Some("pt")),
        ("de", None),
        ("french", None),
        ("", None),
    ] {
        assert_eq!(languages.for_locale(locale).map(Language::code), code, "{locale}");
    }
}

#[test]
fn what_a_hosts_language_lacks_or_gets_wrong_is_said_in_english_and_listed() {
    let text = "list-and = { $most } und { $last }\nlist-or = { $erste } oder { $last }\n\
                zählen = 1\ncount-move = Züge\n";
    let phrases = "[money]\npesos = 'Taler'\nsoles = 'taler'\neuros = 'Euro'";
    let german = hosts("de", &[("a.ftl", text), ("phrases/a.toml", phrases)]);
    assert_eq!(german.all_of(["a", "b"]).to_string(), "a und b");
    assert_eq!(german.one_of(["a", "b"]).to_string(), "a or b");
    assert_eq!(say!(german, "count-moves", count = 1).to_string(), "1 move");
    assert_eq!(["pesos", "euros"].map(|it| german.phrase(Table::Money, it)), ["pesos", "Euro"]);
    assert_eq!(german.name(), "de");

    let review = Review::of(german);
    let faults: Vec<String> = review.faults.iter().map(ToString::to_string).collect();
    assert!(faults[0].starts_with("a.ftl, line 3: "), "{faults:?}");
    assert_eq!(
        faults[1..],
        [
            "phrases/: in [money], `pesos` and `soles` must not all become `taler`",
            "a.ftl: `list-or` cannot use $erste",
            "a.ftl: `list-or` leaves out $most",
            "a.ftl: English has no message called `count-move`",
        ]
    );
    assert!(review.missing["common.ftl"].contains("count-moves"));
    assert!(!review.missing["common.ftl"].contains("list-and"));
}

#[test]
fn a_no_break_space_before_the_equals_sign_is_named() {
    let faults = Review::of(hosts("de", &[("a.ftl", "\nlanguage-name\u{a0}= Deutsch")])).faults;
    let fault = faults[0].to_string();
    assert!(fault.contains("line 2: there is a no-break space (U+00A0) at column 14"), "{fault}");
}

#[test]
fn a_host_corrects_one_message_and_one_name_of_a_built_in_language() {
    let files = [
        ("a.ftl", "list-or = { $most } / { $last }"),
        ("phrases/a.toml", "cities.London = 'Londra'"),
    ];
    let spanish = hosts("es", &files);
    assert_eq!(spanish.one_of(["a", "b"]).to_string(), "a / b");
    assert_eq!(spanish.all_of(["a", "b"]).to_string(), "a y b");
    assert_eq!(
        ["London", "Cairo"].map(|it| spanish.phrase(Table::Cities, it)),
        ["Londra", "El Cairo"]
    );
    assert_eq!(spanish.decimal(51.54, 1), "51,5");
}
