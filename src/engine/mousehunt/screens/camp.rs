//! The camp, which is both the main menu and the hunt.

use super::bait::ask_to_arm;
use super::controls::{arm_button, horn_buttons, shop_button};
use super::fields::{with_score, with_trap};
use super::narration::narrate;
use super::shop::restock_button;
use crate::engine::game::GameState;
use crate::engine::mousehunt::haul::{Catch, Haul};
use crate::engine::mousehunt::hunter::Hunter;
use crate::engine::mousehunt::moves::{Event, Move, View};
use crate::engine::mousehunt::wording::figures;
use crate::engine::mousehunt::wording::{names, story};
use crate::screen::{Button, Choice, Screen, Text, Tone, nickname};
use crate::words::{Language, say};

pub(super) fn show(state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, world: kingdom, events, language, .. } = state;
    let screen = Screen::titled(say!(
        language,
        "mousehunt-camp-title",
        name = nickname(hunter.name.as_str())
    ));
    let screen = events.iter().fold(screen, |screen, event| report(screen, state, event));
    let screen = next_step(screen, state)
        .figure(say!(language, "mousehunt-field-gold"), language.grouped(hunter.purse.gold.0))
        .figure(say!(language, "mousehunt-field-points"), language.grouped(hunter.purse.points.0))
        .figure(say!(language, "mousehunt-field-cheese"), cheese_held(state));
    let has_cheese = hunter.cheeses_held(kingdom).next().is_some();
    let shop = if has_cheese { shop_button(language) } else { shop_button(language).primary() };
    with_score(with_trap(screen, state), state).buttons([
        shop,
        Button::new(say!(language, "mousehunt-change-cheese"), Choice::view(&View::Bait))
            .emoji("🪤"),
        Button::new(say!(language, "mousehunt-button-log"), Choice::view(&View::Log)).emoji("📖"),
    ])
}

fn report(screen: Screen, state: GameState<'_, Hunter>, event: &Event) -> Screen {
    let language = state.language;
    match event {
        Event::Hunted(haul) => report_haul(screen, state, haul),
        Event::Trained => screen.say(say!(language, "mousehunt-trained")),
        Event::Disarmed => screen.say(say!(language, "mousehunt-disarmed")),
        Event::Regrouped => screen.say(say!(language, "mousehunt-regrouped")),
        _ => narrate(screen, &story::of(state, event), language),
    }
}

fn report_haul(screen: Screen, state: GameState<'_, Hunter>, haul: &Haul) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let results: String = haul.horns.iter().map(|&hit| if hit { '🐭' } else { '💨' }).collect();
    let (horns, cheese) = (haul.horns.len(), names::cheese(&haul.cheese, language));
    let mut lines =
        vec![say!(language, "mousehunt-haul", horns = horns, cheese = cheese, results = results)];
    lines.extend(haul.catches.iter().map(|catch| catch_line(catch, language)));
    lines.extend(haul.catches.is_empty().then(|| say!(language, "mousehunt-nothing-happens")));
    lines.extend(haul.enchanted.then(|| say!(language, "mousehunt-enchantment-fades")));
    let screen = screen.say(Text::lines(lines));
    if !haul.catches.iter().any(|catch| catch.new) {
        return screen.tone(if haul.catches.is_empty() { Tone::Neutral } else { Tone::Victory });
    }
    let screen = screen.tone(Tone::Discovery);
    if hunter.kinds_caught(kingdom) < kingdom.mice.len() {
        return screen;
    }
    screen.say(say!(language, "mousehunt-log-complete"))
}

fn catch_line(catch: &Catch, language: Language) -> Text {
    Text::new()
        .bold(String::from(language.say(story::caught(&catch.mouse, catch.count, language))))
        .plain(" ")
        .then(figures::loot(catch.loot, language))
        .plain(if catch.new { " 🆕" } else { "" })
}

/// Says what to do now, and offers the buttons that do it.
fn next_step(screen: Screen, state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    if hunter.bait(kingdom).is_none() {
        return match hunter.cheeses_held(kingdom).next() {
            Some(cheese) => {
                ask_to_arm(screen, state, cheese).buttons([arm_button(cheese, language)])
            }
            None => screen
                .say(say!(language, "mousehunt-no-cheese"))
                .buttons(horn_buttons(state).into_iter().chain(restock_button(state))),
        };
    }
    if !hunter.is_discouraged() {
        let question = say!(language, "mousehunt-what-now", name = nickname(hunter.name.as_str()));
        return screen.say(question).buttons(horn_buttons(state));
    }
    let stop =
        Button::new(say!(language, "mousehunt-button-stop-hunt"), Choice::play(&Move::Regroup));
    screen
        .tone(Tone::Warning)
        .say(say!(language, "mousehunt-discouraged"))
        .buttons(horn_buttons(state).into_iter().chain([stop.emoji("🫖")]))
}

fn cheese_held(state: GameState<'_, Hunter>) -> Text {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let held = Text::lines(hunter.cheeses_held(kingdom).map(|cheese| {
        let quantity = language.grouped(hunter.stock(cheese));
        say!(
            language,
            "mousehunt-cheese-quantity",
            quantity = quantity,
            cheese = names::cheese(&cheese.name, language)
        )
    }));
    if held.is_blank() { say!(language, "mousehunt-cheese-none") } else { held }
}
