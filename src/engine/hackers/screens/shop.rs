//! Best Buy.

use super::controls::{offer, view_button};
use super::dashboard;
use crate::engine::game::GameState;
use crate::engine::hackers::battle::Matchup;
use crate::engine::hackers::event::Event;
use crate::engine::hackers::limits::TOP_INTERNET;
use crate::engine::hackers::moves::Move;
use crate::engine::hackers::state::Hackers;
use crate::engine::hackers::stock::{Item, Stock};
use crate::engine::hackers::view::View;
use crate::engine::hackers::wording::names::money;
use crate::engine::hackers::wording::{pages, situation};
use crate::screen::{Button, Choice, Entry, Screen, Text};
use crate::words::say;

pub(super) fn show(state: GameState<'_, Hackers>) -> Screen {
    let GameState { game, events, language, .. } = state;
    let greeting = if events.contains(&Event::Named) {
        pages::shop_introduction(state)
    } else {
        situation::prices(state)
    };
    let leave = view_button(say!(language, "hackers-button-leave-shop"), &View::Room);
    dashboard::titled(state, say!(language, "hackers-shop-title", room = game.room.number.get()))
        .say(dashboard::news(state))
        .say(greeting)
        .code("", price_list(state))
        .say(say!(language, "hackers-shop-odds", percent = game.matchup().percent_won()))
        .buttons(best_internet(state).into_iter().chain(gear(state)))
        .buttons(bundles(state))
        .menu(
            say!(language, "hackers-shop-menu"),
            single_parts(state).chain(slower_internet(state)),
        )
        .buttons([leave.emoji("🚶")])
}

/// Narrow enough for a phone.
fn price_list(state: GameState<'_, Hackers>) -> String {
    let GameState { game, world, language, .. } = state;
    let headings = [
        say!(language, "hackers-column-item"),
        say!(language, "hackers-column-price"),
        say!(language, "hackers-column-owned"),
    ];
    let headings = headings.map(String::from);
    let [_, price_width, held_width] = headings.each_ref().map(|it| it.chars().count());
    let (price_width, held_width) = (price_width.max(5), held_width.max(4));
    let mut rows = vec![headings];
    rows.extend(Item::all().map(|item| {
        let held = format!("{}/{}", game.stock.count(item), world.rules.shop.cap(item));
        [item.label(language).into(), money(game.price(world, item), language), held]
    }));
    rows.extend(upgrades(state).map(|(level, price)| {
        let name = say!(language, "hackers-row-internet", level = level);
        [name.into(), money(price, language), String::new()]
    }));
    let width = rows.iter().map(|[name, ..]| name.chars().count()).max().unwrap_or_default();
    let line = |[name, price, held]: [String; 3]| {
        format!("{name:<width$} {price:>price_width$} {held:>held_width$}").trim_end().to_owned()
    };
    Text::lines(rows.into_iter().map(line)).into()
}

/// The better internet levels and their prices.
fn upgrades(state: GameState<'_, Hackers>) -> impl DoubleEndedIterator<Item = (u8, u32)> {
    let levels = state.game.internet + 1..=TOP_INTERNET;
    levels.filter_map(move |level| Some((level, state.game.internet_price(state.world, level)?)))
}

/// The levels that the player can pay for, from the best, each with its label.
fn affordable_upgrades(state: GameState<'_, Hackers>) -> impl Iterator<Item = (u8, Text)> {
    let affordable = upgrades(state).rev().filter(move |&(_, cost)| cost <= state.game.dogecoin);
    affordable.map(move |(level, cost)| {
        (level, say!(state.language, "hackers-buy-internet", level = level, cost = cost))
    })
}

fn best_internet(state: GameState<'_, Hackers>) -> Option<Button> {
    let (level, label) = affordable_upgrades(state).next()?;
    Some(offer(state, label, &Move::Internet(level))?.emoji("🌐").primary())
}

fn slower_internet(state: GameState<'_, Hackers>) -> impl Iterator<Item = Entry> {
    affordable_upgrades(state).skip(1).map(move |(level, label)| {
        let percent = Matchup { internet: level, ..state.game.matchup() }.percent_won();
        let odds = say!(state.language, "hackers-internet-odds", percent = percent);
        Entry::new(label, Choice::play(&Move::Internet(level))).emoji("🌐").detail(odds)
    })
}

fn buy_one(state: GameState<'_, Hackers>, item: Item) -> Option<Button> {
    let cost = state.game.price(state.world, item);
    let label = say!(state.language, "hackers-buy-item", item = item.keyword(), cost = cost);
    offer(state, label, &Move::Buy(Stock::of(item, 1)))
}

fn gear(state: GameState<'_, Hackers>) -> impl Iterator<Item = Button> {
    let buttons = [
        buy_one(state, Item::Vpn).map(|button| button.emoji("🛡️").primary()),
        buy_one(state, Item::Computer).map(|button| button.emoji("🖥️")),
        buy_one(state, Item::Antivirus).map(|button| button.emoji("💊")),
    ];
    buttons.into_iter().flatten()
}

fn single_parts(state: GameState<'_, Hackers>) -> impl Iterator<Item = Entry> {
    let (rules, language) = (&state.world.rules, state.language);
    let (repair, mined) = (rules.repair.per_part.get(), rules.mining.per_gpu.get());
    Item::PARTS.into_iter().filter_map(move |part| {
        let button = buy_one(state, part)?;
        let uses = match part {
            Item::Gpu => say!(language, "hackers-gpu-use", repair = repair, mined = mined),
            _ => say!(language, "hackers-part-use", repair = repair),
        };
        Some(Entry::new(button.label, button.choice).emoji("🔩").detail(uses))
    })
}

/// Sets of two or more parts, each offered once.
fn bundles(state: GameState<'_, Hackers>) -> Vec<Button> {
    let GameState { game, world, language, .. } = state;
    let missing = Item::PARTS.into_iter().filter(|&part| game.stock.count(part) == 0);
    let (one_of_each, most) = (missing.collect::<Stock>(), most_parts_affordable(state));
    let cost = game.cost(world, &most);
    let label = say!(language, "hackers-buy-most-parts", parts = most.total(), cost = cost);
    let mut bundles = vec![(label, most.clone())];
    if one_of_each != most {
        let cost = game.cost(world, &one_of_each);
        bundles.push((say!(language, "hackers-buy-one-of-each", cost = cost), one_of_each));
    }
    bundles.retain(|(_, order)| order.total() > 1);
    let button = |(label, order)| Some(offer(state, label, &Move::Buy(order))?.emoji("🔩"));
    bundles.into_iter().filter_map(button).collect()
}

/// The cheapest first, until the bag is full or the money runs out.
fn most_parts_affordable(GameState { game, world, .. }: GameState<'_, Hackers>) -> Stock {
    let space = |part| std::iter::repeat_n(part, game.space_for(world, part).into());
    let mut wanted: Vec<Item> = Item::PARTS.into_iter().flat_map(space).collect();
    wanted.sort_by_key(|&part| game.price(world, part));
    let mut cost = 0;
    let affordable = wanted.into_iter().take_while(|&part| {
        cost += game.price(world, part);
        cost <= game.dogecoin
    });
    affordable.collect()
}
