//! The Cheese Shop.

use super::bait::ask_to_arm;
use super::controls::{arm_button, camp_button, horn_buttons};
use super::fields::with_trap;
use crate::engine::game::GameState;
use crate::engine::mousehunt::hunt::MAX_HORNS;
use crate::engine::mousehunt::hunter::Hunter;
use crate::engine::mousehunt::kingdom::{Cheese, Key};
use crate::engine::mousehunt::loot::Gold;
use crate::engine::mousehunt::moves::{Move, Question};
use crate::engine::mousehunt::wording::names;
use crate::screen::{Button, Choice, Entry, Screen, Text, Tone};
use crate::words::say;

/// The quantities in the menu. A form takes any other.
const USUAL_ORDERS: [u64; 3] = [1, 5, 20];

pub(super) fn show(state: GameState<'_, Hunter>) -> Screen {
    let screen = Screen::titled(say!(state.language, "mousehunt-shop-title"));
    with_wares(screen.quote(say!(state.language, "mousehunt-shop-greeting")), state, None)
}

pub(super) fn after_sale(
    state: GameState<'_, Hunter>,
    cheese: &str,
    quantity: u64,
    cost: Gold,
) -> Screen {
    let language = state.language;
    let name = names::cheese(cheese, language);
    let (quantity, gold) = (language.grouped(quantity), language.grouped(cost.0));
    let screen = Screen::titled(say!(language, "mousehunt-shop-title"))
        .tone(Tone::Victory)
        .say(say!(language, "mousehunt-receipt", quantity = quantity, cheese = name, gold = gold));
    with_wares(screen, state, state.world.cheese(&Key::of(cheese)))
}

/// Adds the cheeses on sale, and the shortest way from here to a hunt.
fn with_wares(screen: Screen, state: GameState<'_, Hunter>, bought: Option<&Cheese>) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let gold = language.grouped(hunter.purse.gold.0);
    let mut screen = screen.say(say!(language, "mousehunt-funds", gold = gold));
    let mut exits = Vec::new();
    let bait = hunter.bait(kingdom);
    if let Some(cheese) = bought.filter(|&cheese| Some(cheese) != bait) {
        screen = ask_to_arm(screen, state, cheese);
        exits.push(arm_button(cheese, language));
    } else if bait.is_some() {
        exits.extend(horn_buttons(state));
    }
    exits.push(camp_button(language));
    let cheeses = || kingdom.cheeses.iter();
    let screen = cheeses().fold(screen, |screen, cheese| {
        screen.figure(names::cheese(&cheese.name, language), description(state, cheese))
    });
    let orders = cheeses().flat_map(|cheese| usual_orders(state, cheese));
    with_trap(screen, state)
        .menu(say!(language, "mousehunt-shop-menu"), orders)
        .buttons(cheeses().map(|cheese| quantity_button(state, cheese)))
        .buttons(exits)
}

fn description(state: GameState<'_, Hunter>, cheese: &Cheese) -> Text {
    let facts = say!(
        state.language,
        "mousehunt-cheese-facts",
        gold = state.language.grouped(cheese.price.0),
        percent = cheese.catch_rate(),
        held = state.language.grouped(state.game.stock(cheese)),
    );
    let lines = [facts, Text::new().italic(names::about(&cheese.about, state.language))];
    Text::lines(lines.into_iter().filter(|line| !line.is_blank()))
}

/// Each is cut down to what the hunter can pay for.
fn usual_orders(state: GameState<'_, Hunter>, cheese: &Cheese) -> Vec<Entry> {
    let (most, language) = (state.game.can_buy(cheese), state.language);
    let mut quantities = USUAL_ORDERS.map(|quantity| quantity.min(most)).to_vec();
    quantities.dedup();
    let entry = |quantity: u64| {
        let gold = language.grouped(cheese.price.times(quantity).0);
        let label = say!(
            language,
            "mousehunt-cheese-quantity",
            quantity = quantity,
            cheese = names::cheese(&cheese.name, language)
        );
        Entry::new(label, order(cheese, quantity))
            .detail(say!(language, "mousehunt-gold", gold = gold))
            .emoji("🧀")
    };
    quantities.into_iter().filter(|&quantity| quantity > 0).map(entry).collect()
}

/// Buys enough of the cheese that has run out for the longest hunt.
pub(super) fn restock_button(state: GameState<'_, Hunter>) -> Option<Button> {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let cheese = hunter.armed_with(kingdom)?;
    let quantity = hunter.can_buy(cheese).min(MAX_HORNS.into());
    let label = say!(
        language,
        "mousehunt-button-restock",
        quantity = quantity,
        cheese = names::cheese(&cheese.name, language),
        gold = language.grouped(cheese.price.times(quantity).0),
    );
    (quantity > 0).then(|| Button::new(label, order(cheese, quantity)).emoji("🧀"))
}

fn quantity_button(state: GameState<'_, Hunter>, cheese: &Cheese) -> Button {
    let label = say!(
        state.language,
        "mousehunt-button-buy",
        cheese = names::cheese(&cheese.name, state.language)
    );
    Button::new(label, Choice::form(&Question::Quantity(cheese.name.clone())))
        .emoji("✏️")
        .enabled(state.game.can_buy(cheese) > 0)
}

fn order(cheese: &Cheese, quantity: u64) -> Choice {
    Choice::play(&Move::Buy(format!("{} {quantity}", cheese.name)))
}
