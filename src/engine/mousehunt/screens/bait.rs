//! Change Cheese, and its confirmation.

use super::controls::{arm_button, camp_button, shop_button};
use super::fields::with_trap;
use crate::engine::game::GameState;
use crate::engine::mousehunt::hunter::Hunter;
use crate::engine::mousehunt::kingdom::Cheese;
use crate::engine::mousehunt::moves::{Move, View};
use crate::engine::mousehunt::wording::{names, refusals, traps};
use crate::screen::{Button, Choice, Screen, Text, Tone, nickname};
use crate::words::say;

pub(super) fn change_cheese(state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let heading = say!(language, "mousehunt-cheese-heading", name = nickname(hunter.name.as_str()));
    let stock = kingdom.cheeses.iter().map(|cheese| {
        let quantity = language.grouped(hunter.stock(cheese));
        say!(
            language,
            "mousehunt-cheese-line",
            cheese = names::cheese(&cheese.name, language),
            quantity = quantity
        )
    });
    let pick = |cheese: &Cheese| {
        Button::new(
            names::cheese(&cheese.name, language),
            Choice::view(&View::Confirm(cheese.name.clone())),
        )
        .emoji("🧀")
        .enabled(hunter.stock(cheese) > 0)
    };
    let screen = Screen::titled(say!(language, "mousehunt-change-cheese-title"))
        .say(Text::lines([heading].into_iter().chain(stock)))
        .buttons(kingdom.cheeses.iter().map(pick));
    let onward = hunter.bait(kingdom).map_or(shop_button(language), |bait| Button {
        label: say!(
            language,
            "mousehunt-button-keep-cheese",
            cheese = names::cheese(&bait.name, language)
        )
        .into(),
        ..arm_button(bait, language)
    });
    with_way_back(screen, state, vec![onward])
}

pub(super) fn confirm(state: GameState<'_, Hunter>, name: &str) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let cheese = match hunter.armable(kingdom, name) {
        Ok(cheese) => cheese,
        Err(refusal) => {
            return change_cheese(state).with_notice(refusals::reason(&refusal, language));
        }
    };
    let odds = kingdom.mice.iter().filter(|mouse| cheese.odds_of(mouse) > 0).map(|mouse| {
        say!(
            language,
            "mousehunt-mouse-odds",
            mouse = names::mouse(&mouse.name, language),
            percent = cheese.odds_of(mouse)
        )
    });
    let screen = Screen::titled(say!(language, "mousehunt-change-cheese-title"));
    let screen = ask_to_arm(screen, state, cheese).field(
        say!(language, "mousehunt-attracts", cheese = names::cheese(&cheese.name, language)),
        Text::joined(odds, " · "),
    );
    let answers = vec![
        Button {
            label: say!(language, "mousehunt-button-yes").into(),
            ..arm_button(cheese, language)
        },
        Button::new(say!(language, "mousehunt-button-no"), Choice::view(&View::Bait)),
    ];
    with_way_back(screen, state, answers)
}

/// Adds the enchantment's benefit, if there is one, and then the question.
pub(super) fn ask_to_arm(screen: Screen, state: GameState<'_, Hunter>, cheese: &Cheese) -> Screen {
    let benefit = traps::benefit(state.game, cheese, state.language);
    let question = say!(
        state.language,
        "mousehunt-ask-to-arm",
        cheese = names::cheese(&cheese.name, state.language)
    );
    screen
        .say(benefit.map(|benefit| Text::from("✨ ").then(benefit)).unwrap_or_default())
        .say(Text::new().bold(String::from(question)))
}

/// Going back disarms the trap, so an armed hunter is warned first.
fn with_way_back(screen: Screen, state: GameState<'_, Hunter>, mut buttons: Vec<Button>) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let screen = with_trap(screen, state);
    if hunter.armed_with(kingdom).is_none() {
        buttons.push(camp_button(language));
        return screen.buttons(buttons);
    }
    let disarm = say!(language, "mousehunt-button-disarm");
    buttons.push(Button::new(disarm, Choice::play(&Move::Disarm)).danger());
    screen.tone(Tone::Warning).say(say!(language, "mousehunt-disarm-warning")).buttons(buttons)
}
