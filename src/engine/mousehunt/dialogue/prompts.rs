//! What the terminal asks, and the lists that it shows. They have no styles.

use crate::engine::dialogue::Prompt;
use crate::engine::game::GameState;
use crate::engine::mousehunt::hunter::{Hunter, Stage};
use crate::engine::mousehunt::wording::{names, story, traps};
use crate::screen::{Screen, Text};
use crate::words::{Language, Message, message, say};

/// Which prompt a trained hunter is at.
#[derive(Clone, Default)]
pub(super) enum OpenPrompt {
    #[default]
    MainMenu,
    Hunt,
    ShopMenu,
    Counter,
    ChangeCheese,
    Confirm(String),
}

pub(super) fn in_training(state: GameState<'_, Hunter>) -> Prompt {
    let language = state.language;
    let ask = match state.game.stage {
        Stage::Naming | Stage::Trained => String::new(),
        Stage::Welcome => asking(message!("mousehunt-ask-to-train"), language),
        Stage::Travel => say!(language, "mousehunt-ask-to-travel").into(),
        Stage::ViewTraps => say!(language, "mousehunt-ask-to-view-traps").into(),
        Stage::PickTrap => asking(message!("mousehunt-ask-trap"), language),
        Stage::Horn { .. } => asking(message!("mousehunt-ask-horn"), language),
        Stage::Review => asking(message!("mousehunt-ask-to-train-again"), language),
    };
    prompt(Text::lines(story::lesson(state).into_iter().map(|line| line.plain(language))), ask)
}

pub(super) fn after_training(state: GameState<'_, Hunter>, open: &OpenPrompt) -> Prompt {
    let GameState { game: hunter, language, .. } = state;
    let name = hunter.name.as_str();
    let (lead, question) = match open {
        OpenPrompt::MainMenu => (say!(language, "mousehunt-main-menu", name = name), None),
        OpenPrompt::Hunt if hunter.is_discouraged() => {
            (Text::new(), Some(message!("mousehunt-ask-to-go-on")))
        }
        OpenPrompt::Hunt => {
            (say!(language, "mousehunt-call-mouse"), Some(message!("mousehunt-ask-horn")))
        }
        OpenPrompt::ShopMenu => (say!(language, "mousehunt-shop-choices"), None),
        OpenPrompt::Counter => {
            let funds = say!(language, "mousehunt-funds", gold = hunter.purse.gold.0);
            (funds, Some(message!("mousehunt-ask-order")))
        }
        OpenPrompt::ChangeCheese => {
            let heading = say!(language, "mousehunt-cheese-heading", name = name);
            (Text::lines([heading, stock(state).into()]), Some(message!("mousehunt-ask-cheese")))
        }
        OpenPrompt::Confirm(cheese) => (
            Text::new(),
            Some(message!("mousehunt-ask-to-arm", cheese = names::cheese(cheese, language))),
        ),
    };
    prompt(lead, question.map(|question| asking(question, language)).unwrap_or_default())
}

fn prompt(lead: Text, ask: String) -> Prompt {
    Prompt { lead: lead.to_string().lines().map(str::to_owned).collect(), ask }
}

/// Leaves a space before the cursor.
fn asking(question: Message, language: Language) -> String {
    format!("{} ", language.say(question))
}

pub(super) fn price_list(GameState { world, language, .. }: GameState<'_, Hunter>) -> Screen {
    let prices = world.cheeses.iter().map(|cheese| {
        say!(
            language,
            "mousehunt-price-line",
            cheese = names::cheese(&cheese.name, language),
            gold = cheese.price.0
        )
    });
    Screen::saying(Text::lines(
        [say!(language, "mousehunt-shop-welcome")].into_iter().chain(prices),
    ))
}

pub(super) fn inventory(state: GameState<'_, Hunter>) -> Screen {
    let GameState { game: hunter, language, .. } = state;
    let (gold, cheeses, trap) =
        (hunter.purse.gold.0, stock(state), traps::held_by(hunter, language));
    Screen::saying(say!(
        language,
        "mousehunt-inventory",
        gold = gold,
        cheeses = cheeses,
        trap = trap
    ))
}

fn stock(GameState { game: hunter, world, language, .. }: GameState<'_, Hunter>) -> String {
    let lines = world.cheeses.iter().map(|cheese| {
        let quantity = hunter.stock(cheese);
        say!(
            language,
            "mousehunt-cheese-line",
            cheese = names::cheese(&cheese.name, language),
            quantity = quantity
        )
    });
    Text::lines(lines).into()
}
