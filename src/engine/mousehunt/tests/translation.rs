//! The game in the pseudo-language, where any English that is left in the code stands out.

use super::*;
use crate::engine::dice::Dice;
use crate::engine::mousehunt::MousehuntDialogue;
use crate::engine::mousehunt::dialogue::LOGO;
use crate::engine::mousehunt::hunter::Stage;
use crate::engine::mousehunt::loot::{Loot, Points};
use crate::engine::mousehunt::moves::{Refusal, View};
use crate::engine::test_game::Transcript;
use crate::words::{Language, LanguageFile, Languages, pseudo};

/// No cheese tempts the Ghost, and Brie's enchantment adds all that one can.
const ODD_KINGDOM: &str = r#"
mouse = [{ name = "Attic", gold = 1, points = 1 }, { name = "Ghost", gold = 0, points = 0 }]
[[cheese]]
name = "Brie"
price = 40
odds = { Attic = 30 }
enchantment = { mouse = "Attic", gold = 1, points = 1, odds = 50 }
"#;

fn kingdoms() -> [Kingdom; 3] {
    [KINGDOM.clone(), small_kingdom(), load(ODD_KINGDOM).unwrap()]
}

fn in_pseudo(hunter: Hunter, kingdom: &Kingdom) -> TestGame<'_, Hunter> {
    TestGame::of(hunter, kingdom).speaking(pseudo::language())
}

/// Excuses the kingdom's own texts, its cheeses as they are typed, the hunter's name and a drawing.
fn assert_translated(transcript: &Transcript, kingdom: &Kingdom) {
    let typed: Vec<_> = kingdom.cheeses.iter().map(|cheese| cheese.name.to_lowercase()).collect();
    let cheeses = kingdom.cheeses.iter().flat_map(|cheese| [&cheese.name, &cheese.about]);
    let mice = kingdom.mice.iter().flat_map(|mouse| [&mouse.name, &mouse.about]);
    let from_data = cheeses.chain(mice).chain(&typed).map(String::as_str);
    transcript.assert_no_english(&from_data.chain(["Ada", "Bob", LOGO]).collect::<Vec<_>>());
}

#[test]
fn clicks_forms_and_summaries_leave_no_english() {
    for kingdom in &kingdoms() {
        let mut transcript = Transcript::default();
        for seed in 0..8 {
            let mut run = in_pseudo(Hunter::begin(kingdom, Seed(seed), Some("Ada")), kingdom);
            let mut dice = Dice::new(Seed(!seed));
            for clicks in [0, 1, 120] {
                let answers = ["", "1", "-1", "9999", "Ada"];
                transcript.click_at_random(&mut run, &mut dice, clicks, &answers, &[]);
                transcript.add_text(run.game.summary(kingdom, run.language));
            }
        }
        // The end of training has words of its own only if its last event is lost.
        let reviewing = Hunter { stage: Stage::Review, ..hunter_with(0) };
        transcript.add(in_pseudo(reviewing, kingdom).screen(&View::Scene));
        assert_translated(&transcript, kingdom);
    }
}

#[test]
fn the_terminal_leaves_no_english() {
    for kingdom in &kingdoms() {
        let cheese = kingdom.staple.name.to_lowercase();
        let script = format!(
            "Ada||||?|?|||?|yes|||left|?|||right|yes|no|?|log|2|yes|?|?|?|?|no|\
             3|?|2|1||7|{cheese}|{cheese} 0|{cheese} ?|{cheese} 999|{cheese} 3|back|3|2|yes|\
             stop hunt|4|?|{cheese}|?|no|{cheese}|yes|2|{}stop hunt|log|4|back|1",
            "yes|".repeat(12),
        );
        let mut run = in_pseudo(Hunter::begin(kingdom, Seed(1), None), kingdom);
        let mut transcript = Transcript::default();
        transcript.type_lines::<MousehuntDialogue>(&mut run, script.split('|'));
        assert!(run.game.tally.horns > 0, "the script did not reach a hunt");
        transcript.type_lines::<MousehuntDialogue>(&mut run, ["exit"]);
        assert_translated(&transcript, kingdom);
    }
}

#[test]
fn the_longest_hunts_and_the_largest_figures_leave_no_english() {
    for kingdom in &kingdoms() {
        let mut transcript = Transcript::default();
        for cheese in &kingdom.cheeses {
            let hunter = Hunter { enchanted: true, ..armed(kingdom, &cheese.name, 2000) };
            let mut run = in_pseudo(hunter, kingdom);
            run.game.purse = Loot { gold: Gold(u64::MAX), points: Points(u64::MAX) };
            transcript.add_text(run.game.summary(kingdom, run.language));
            transcript.add(run.screen(&View::Confirm(cheese.name.clone())));
            for _ in 0..10 {
                run.play(Move::Horn(20));
                transcript.add(run.screen(&View::Scene));
            }
            transcript.add(run.screen(&View::Log));
        }
        assert_translated(&transcript, kingdom);
    }
}

#[test]
fn no_refusal_leaves_english() {
    let (run, mut transcript) = (in_pseudo(hunter_with(1250), &KINGDOM), Transcript::default());
    for refusal in [
        Refusal::StillTraining,
        Refusal::TrainingIsOver,
        Refusal::NotSold(String::new()),
        Refusal::NotSold("7".to_owned()),
        Refusal::MissingQuantity,
        Refusal::InvalidQuantity,
        Refusal::NotPositive,
        Refusal::InsufficientGold { price: Gold(1000) },
        Refusal::NoRoom,
        Refusal::NoSuchCheese,
        Refusal::OutOfCheese,
        Refusal::HornCount,
    ] {
        transcript.add_text(run.state().explain(&refusal));
    }
    transcript.add(run.screen(&View::Confirm("Swiss".to_owned())));
    assert_translated(&transcript, &KINGDOM);
}

/// English sentences around Spanish names, of which one has two words.
fn with_spanish_names() -> Language {
    let text = r#"
        cheeses = { Cheddar = "Chédar", Marble = "Queso jaspeado", Swiss = "Queso" }
        mice = { Brown = "Pardo", Field = "Campero", Grey = "Gris", White = "Albo", Tiny = "Enano" }
        mousehunt = { "Honest, orange and never turned down." = "Honrado y naranja." }
    "#;
    let name = "phrases/mousehunt.toml".to_owned();
    let file = LanguageFile { path: name.clone(), name, is_built_in: false, text: text.into() };
    Languages::default().with(Languages::locale("qaa").unwrap(), vec![file]).1
}

#[test]
fn no_screen_or_form_shows_the_english_name_of_a_cheese_or_a_mouse_that_is_translated() {
    let (language, mut transcript) = (with_spanish_names(), Transcript::default());
    for seed in 0..8 {
        let hunter = Hunter::begin(&KINGDOM, Seed(seed), Some("Ada"));
        let mut run = TestGame::of(hunter, &*KINGDOM).speaking(language);
        transcript.click_at_random(&mut run, &mut Dice::new(Seed(!seed)), 120, &["1", "Ada"], &[]);
    }
    let shown = String::from_iter(transcript.shown()).to_lowercase();
    assert!(["chédar", "pardo", "honrado y naranja"].iter().all(|it| shown.contains(it)));
    // The description of the Tiny mouse, which is not translated here, names a cheese.
    let shown = shown.replace("swiss cheese and", "");
    for english in ["cheddar", "marble", "swiss", "brown", "field", "grey", "white", "tiny"] {
        assert!(!shown.contains(english), "{english}");
    }
}

#[test]
fn a_cheese_is_typed_in_either_language_and_saved_in_english() {
    let played = |language, script: &str| {
        let mut run = TestGame::of(hunter_with(1000), &*KINGDOM).speaking(language);
        Transcript::default().type_lines::<MousehuntDialogue>(&mut run, script.split('|'));
        run.game.clone()
    };
    let script = "3|1|cheddar 2|marble 3|swiss 1|back|3|4|marble|yes";
    let english = played(Language::english(), script);
    assert_eq!((english.purse.gold, english.armed.is_some()), (Gold(730), true));
    assert_eq!(played(with_spanish_names(), script), english);
    let script = "3|1|CHEDAR 2|queso  jaspeado 3|queso 1|back|3|4|Queso Jaspeado|yes";
    assert_eq!(played(with_spanish_names(), script), english);
}
