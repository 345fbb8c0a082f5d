//! The score measures skill, and hints charge only for news.

use super::scenes::{
    Player, arrest, ask_first, assert_has, begin, decoy, fly, follow, legs, types,
};
use super::*;
use crate::engine::case::wording::Presenter;
use crate::engine::case::{Move, View};

fn over_par(player: &Player<'_>) -> u32 {
    player.game.tally(player.world).score - player.world.chase.as_ref().unwrap().par
}

fn card(player: &Player<'_>) -> String {
    Presenter::new(player.state()).scorecard().unwrap()
}

#[test]
fn knowing_the_route_scores_no_better_than_working_it_out() {
    let case = case(0, Difficulty::Easy);
    let mut cheat = begin(&case);
    follow(&mut cheat, legs(&case));
    assert_has(&arrest(&mut cheat), "Score: 11, exactly par");
    assert_eq!((cheat.game.moves(), over_par(&cheat)), (8, 0));
    assert_eq!(card(&cheat), "Caught her at par (11)\n✈️ 🟩\n✈️ 🟩\n✈️ 🟩\n🎭 🟩");
}

#[test]
fn wrong_flights_misses_hints_and_moves_over_par_each_cost() {
    let case = case(0, Difficulty::Easy);
    let [first, second, last] = legs(&case) else { panic!() };
    let mut player = begin(&case);
    ask_first(&mut player);
    for specialist in &first.specialists[..2] {
        types(&mut player, &format!("ask {}", case[specialist.lead].name));
    }
    fly(&mut player, first.to);
    ask_first(&mut player);
    types(&mut player, "hint");
    fly(&mut player, second.to);
    ask_first(&mut player);
    fly(&mut player, decoy(last));
    arrest(&mut player);
    fly(&mut player, last.to);
    let ending = types(&mut player, "catch");
    assert_has(
        &ending,
        "2 for flying to the wrong place, 2 for catching thin air, 1 for hints and 1 for going over par",
    );
    assert_eq!((player.game.moves(), over_par(&player)), (13, 6));
    assert_eq!(card(&player), "Caught her, 6 over par (17)\n✈️ 🟦🟦🟩\n✈️ 🟨🟩\n✈️ 🟥🟩\n🎭 🟩");
    assert!(!player.game.is_mostly_hinted(&case));
}

#[test]
fn a_hint_is_free_when_it_would_tell_nothing_new() {
    let case = case(0, Difficulty::Easy);
    let (leg, mut player) = (&legs(&case)[0], begin(&case));
    let hint = |player: &mut Player<'_>, price: u32, words: &str| {
        let before = player.game.moves();
        assert_has(&types(player, "hint"), words);
        assert_eq!(player.game.moves() - before, price, "{words}");
    };
    let answer = format!("She flew to {}", case[leg.to].name);
    hint(&mut player, 0, "This hint is free");
    ask_first(&mut player);
    let mut by_elimination = Player { driver: player.driver.clone(), ..player };
    hint(&mut player, 1, "can help to tell them apart");
    hint(&mut player, 2, &answer);
    hint(&mut player, 0, &answer);
    fly(&mut player, decoy(leg));
    hint(&mut player, 0, &answer);

    for &city in leg.candidates.iter().filter(|&&city| city != leg.to) {
        fly(&mut by_elimination, city);
        ask_first(&mut by_elimination);
    }
    hint(&mut by_elimination, 0, &answer);
}

#[test]
fn a_nudge_after_enough_facts_rules_out_the_nearest_rival() {
    let case = case(0, Difficulty::Easy);
    let (leg, mut player) = (&legs(&case)[0], begin(&case));
    ask_first(&mut player);
    for specialist in &leg.specialists {
        types(&mut player, &format!("ask {}", case[specialist.lead].name));
    }
    let rival = leg.opening.fits.iter().find(|&&city| city != leg.to).unwrap();
    assert_has(&types(&mut player, "hint"), &format!("It is not {}", case[*rival].name));

    let all = player.game.progress().journal();
    let hint = Presenter::new(player.state()).withholding(all).screen(View::Hint, None).dump();
    assert!(leg.testimonies().all(|it| !hint.contains(&it.says)), "{hint}");
}

#[test]
fn hints_on_most_deductions_make_a_win_a_hinted_one() {
    let case = case(0, Difficulty::Easy);
    for (hinted_legs, is_mostly_hinted) in [(1, false), (2, true)] {
        let mut player = begin(&case);
        let early = player.attempt(Move::SuspectHint).unwrap_err();
        assert_has(&early, "You can buy her name on the last leg.");
        assert_eq!(player.game.moves(), 0);
        for (number, leg) in legs(&case).iter().enumerate() {
            ask_first(&mut player);
            if number < hinted_legs {
                types(&mut player, "hint");
            }
            fly(&mut player, leg.to);
        }
        let name = &case[case.culprit.unwrap()].name;
        assert_has(&types(&mut player, "hint who"), &format!("travelling as {name}"));
        arrest(&mut player);
        assert_eq!(player.game.outcome(), Some(Outcome::Won));
        assert_eq!(player.game.is_mostly_hinted(&case), is_mostly_hinted);
    }
}
