//! The game in the pseudo-language, where any English that is left in the code stands out.

use super::*;
use crate::engine::hackers::battle::{Hand, Matchup, Rolls};
use crate::engine::hackers::event::Misfortune;
use crate::engine::hackers::grid::Direction;
use crate::engine::test_game::Transcript;
use crate::screen::Choice;
use crate::words::{Language, pseudo, say};

const ROSTER: &str = "zed1,1\nzed2,1\nzed3,2\nzed4,2\nzed5,3\nzed6,4\nzed7,5\nzed8,5";
const PUZZLES: &str = "Quux?\n1. foo();\n2. baz();\n---\nQuux?\n\nfoo();\n\nA) 7\nB) 8";
const FROM_DATA: [&str; 7] = ["zed", "script_kiddo", "Quux?", "foo();", "baz();", "A", "B"];
const NAME_AND_KEYS: [&str; 5] = ["Ada", "w (", "a (", "s (", "d ("];

const RULES: [&str; 3] = [
    "",
    "start = { dogecoin = 900, internet = 5, vpns = 2 }\naction.frustration = 0",
    "rooms.signal_meter = false\nfight.virus_chance = 100\nstep.mishap_chance = 0",
];

fn world(rules: &str) -> World {
    let files = [("hackers.txt", ROSTER), ("puzzles.txt", PUZZLES), ("answers.txt", "2\n---\nB")];
    load_with(&[&files[..], &[("rules.toml", rules)]].concat()).unwrap()
}

fn newcomer(world: &World, seed: u64) -> TestGame<'_> {
    TestGame::of(Hackers::begin(world, Seed(seed), Some("Ada")), world).speaking(pseudo::language())
}

fn assert_translated(transcript: &Transcript) {
    transcript.assert_no_english(&[&FROM_DATA[..], &NAME_AND_KEYS].concat());
}

/// Adds the game as it stands, as both front ends and a profile show it.
fn look_around(transcript: &mut Transcript, run: &TestGame<'_>) {
    for view in [View::Scene, View::Shop, View::Status, View::Help, View::Quit] {
        transcript.add(run.screen(&view));
    }
    transcript.add_text(run.game.summary(run.world, run.language));
    let lines = ["help", "Ada", "status", "5", "exit"];
    transcript.type_lines::<HackersDialogue>(&mut run.clone(), lines);
}

#[test]
fn clicks_and_forms_leave_no_english() {
    let mut transcript = Transcript::default();
    for (seed, rules) in (0..12).zip(RULES.iter().cycle()) {
        let world = world(rules);
        let (mut run, mut dice) = (newcomer(&world, seed), Dice::new(Seed(!seed)));
        look_around(&mut transcript, &run);
        let spared = [Choice::play(&Move::Quit)];
        transcript.click_at_random(&mut run, &mut dice, 120, &["", "1", "2"], &spared);
        look_around(&mut transcript, &run);
    }
    assert_translated(&transcript);
}

#[test]
fn the_terminal_leaves_no_english() {
    let vocabulary = "1|2|3|4|5|6|9|10|11|0|w|a|s|d|ddd|ss|b|map|back|leave|done|cpu 2|vpn|?!";
    let vocabulary: Vec<&str> = vocabulary.split('|').collect();
    let mut transcript = Transcript::default();
    for (seed, rules) in (0..9).zip(RULES.iter().cycle()) {
        let (world, mut dice) = (world(rules), Dice::new(Seed(!seed)));
        let typed = (0..150).map(|_| *dice.pick(&vocabulary).unwrap());
        let lines = ["Ada"].into_iter().chain(typed).chain(["quit"]);
        transcript.type_lines::<HackersDialogue>(&mut newcomer(&world, seed), lines);
    }
    let world = world("");
    let quantities = Item::all().flat_map(|item| [item.keyword().0, "0"]);
    let lines = ["Ada"].into_iter().chain(quantities);
    transcript.type_lines::<HackersDialogue>(&mut newcomer(&world, 0), lines);
    assert_translated(&transcript);
}

#[test]
fn no_ending_room_or_warning_leaves_english() {
    let (world, mut transcript) = (world(""), Transcript::default());
    let start = TestGame::new(&world).speaking(pseudo::language());
    let endings =
        [Ending::Won, Ending::Quit, Ending::FilesStolen, Ending::ComputerDied, Ending::RageQuit];
    for (room, ending) in (1..).zip(endings) {
        let mut run = start.clone().in_room(room);
        look_around(&mut transcript, &run);
        run.game.ending = Some(ending);
        look_around(&mut transcript, &run);
    }
    for (maintenance, frustration, viruses) in [(10, 0, 1), (10, 0, 0), (30, 0, 0), (90, 95, 0)] {
        let mut run = start.clone();
        (run.game.maintenance, run.game.frustration) = (maintenance, frustration);
        run.game.viruses = viruses;
        look_around(&mut transcript, &run);
    }
    // What a stranger or a hacker says depends on the cell.
    for place in Cell::all().skip(1).take(7) {
        let mut run = start.clone().facing_hacker();
        (run.game.room.player, run.game.room.lairs[0].cell) = (place, place);
        look_around(&mut transcript, &run);
        run.game.pending = None;
        look_around(&mut transcript, &run);
        (run.game.room.npcs, run.game.room.lairs) = (vec![place], Vec::new());
        look_around(&mut transcript, &run);
    }
    let mut run = start.holding(Item::Antivirus, 1).holding(Item::Cpu, 3);
    (run.game.maintenance, run.game.viruses) = (50, 2);
    look_around(&mut transcript, &run);
    assert_translated(&transcript);
}

#[test]
fn no_event_leaves_english() {
    let hacker = || "zed1".to_owned();
    let matchup = Matchup { internet: 1, vpns: 1, room: 1 };
    let mut events = vec![
        Event::Upgraded { level: 2, cost: 1, total: 1 },
        Event::Walked { steps: 1, mined: 1 },
        Event::Bumped(1),
        Event::Paused,
        Event::Bounty(1),
        Event::Hacked { damage: 1, progress: 1 },
        Event::Infected,
        Event::Forfeited(hacker()),
        Event::Worn(1),
        Event::RoomCleared,
        Event::Gift(None),
        Event::Ignored,
        Event::Pickpocketed(None),
        Event::Mined(1),
        Event::Drained(1),
        Event::Struck(Misfortune::PartsRobbed),
        Event::Struck(Misfortune::AntivirusRobbed),
        Event::Struck(Misfortune::Damaged { to: 1 }),
        Event::Struck(Misfortune::Frustrated { by: 1 }),
        Event::SpareBooted,
    ];
    events.extend(RoomNumber::all().map(Event::Entered));
    for number in 0..3 {
        let fight = Event::Fought { hacker: hacker(), matchup, rolls: Rolls(number + 1, 2) };
        events.extend([fight, Event::Cleaned(number), Event::Calmed(number.into())]);
        events.extend(Hand::ALL.map(|mine| Event::Threw(mine, Hand::ALL[usize::from(number)])));
        let stock = Item::all().fold(Stock::of(Item::Cpu, 1), |all, item| all.with(item, number));
        events.push(Event::Bought { order: stock.clone(), cost: 1, total: 1 });
        events.extend([Event::Dropped(stock.clone()), Event::Repaired { parts: stock, to: 1 }]);
    }
    for asker in [Asker::Npc, Asker::Overflow] {
        events.extend([Event::Solved(asker), Event::Missed { asker, answer: "B) 8".to_owned() }]);
    }
    for part in Item::PARTS {
        events.extend([
            Event::Fried(part),
            Event::Gift(Some(part)),
            Event::Pickpocketed(Some(part)),
        ]);
    }
    let (world, mut transcript) = (world(""), Transcript::default());
    let mut run = TestGame::new(&world).speaking(pseudo::language());
    run.events = events;
    transcript.add(run.screen(&View::Scene));
    assert_translated(&transcript);
}

#[test]
fn no_refusal_leaves_english() {
    let world = world("");
    let mut refusals = vec![
        Refusal::GameOver,
        Refusal::First(Pending::Name),
        Refusal::First(Pending::Fight),
        Refusal::BadName,
        Refusal::AlreadyNamed,
        Refusal::NoShopHere,
        Refusal::NothingOrdered,
        Refusal::TooDear { cost: 2, dogecoin: 1 },
        Refusal::RouteLength,
        Refusal::NoHackerHere,
        Refusal::NoNpcHere,
        Refusal::NoPuzzleOpen,
        Refusal::Infected,
        Refusal::NothingToRepair,
        Refusal::NoParts,
        Refusal::NoVirus,
        Refusal::NoAntivirus,
    ];
    for id in world.puzzles.ids() {
        refusals.push(Refusal::First(Pending::Puzzle(Asker::Npc, id)));
        refusals.push(Refusal::NotAnAnswer(world.puzzles.get(id).unwrap().answers()));
    }
    for count in [1, 2] {
        let step = usize::from(count);
        refusals.extend(Direction::ALL.map(|direction| Refusal::Wall { direction, step }));
        refusals.extend(Item::all().flat_map(|item| {
            let full = Refusal::NoSpace { item, cap: count, space: count - 1 };
            [full, Refusal::TooFew { item, held: count }]
        }));
        refusals.push(Refusal::NoUpgrade { current: 3 + count });
        refusals.extend([Refusal::HackersRemain(step), Refusal::RepairSize { most: count.into() }]);
    }
    let (run, mut transcript) = (newcomer(&world, 1), Transcript::default());
    refusals.iter().for_each(|refusal| transcript.add_text(run.state().explain(refusal)));
    assert_translated(&transcript);
}

#[test]
fn an_offer_of_a_puzzle_says_that_it_is_in_english_unless_all_is() {
    let world = world("");
    for (language, is_said) in [(pseudo::language(), true), (Language::english(), false)] {
        let run = TestGame::new(&world).at_npc().speaking(language);
        let remark = say!(language, "hackers-puzzles-in-english").to_string();
        for view in [View::Scene, View::Overflow] {
            assert_eq!(run.screen(&view).to_string().contains(&remark), is_said);
        }
    }
}
