//! Races and contests: what each change takes for granted, and what holds a case.

use super::*;

on_both!(
    a_change_that_no_longer_holds_stores_nothing,
    a_crowd_cannot_overfill_a_lobby_or_open_two,
    the_last_to_finish_closes_a_race,
    a_contest_holds_its_case_until_its_games_go,
    a_servers_case_takes_its_contests_along,
    only_a_better_win_of_the_published_version_is_kept,
);

const FIRST: ContestId = ContestId(100);
const ROOM: ChannelId = ChannelId(6);

fn open(id: ContestId, kind: ContestKind, case: Pin) -> Effect {
    let contest = Contest {
        id,
        kind,
        server: Some(HOME),
        channel: ROOM,
        case: Some(case.hash),
        origin: "origin".into(),
        title: "Title".into(),
        allows_hints: true,
        opened_at: NOW,
        started_at: (kind != ContestKind::Race).then_some(NOW),
        ends_at: NOW.plus_minutes(10),
        is_closed: false,
        language: "fr".into(),
    };
    let (contest, is_only_lobby) = (contest.into(), kind == ContestKind::Race);
    Effect::Contest(id, ContestChange::Open { contest, case_text: case.text, is_only_lobby })
}

fn heist_pin(text: &str) -> Pin {
    Pin { hash: CaseHash::of_upload(HOME, "heist", text), text: None }
}

fn enter(player: PlayerId) -> Effect {
    let (name, game) = ("A\0na".into(), Some(player.0));
    Effect::Contest(FIRST, ContestChange::Enter { player, name, game, room: 3 })
}

fn report(player: PlayerId, outcome: Option<EntrantOutcome>) -> Effect {
    let figures = Figures { outcome, moves: 4, ..Figures::default() };
    Effect::Contest(FIRST, ContestChange::Report { player, figures, ends_at: None })
}

fn start() -> Effect {
    Effect::Contest(FIRST, ContestChange::Start { fewest: 2, ends_at: NOW.plus_minutes(15) })
}

fn win(score: u32) -> Effect {
    Effect::CaseResult(ANA, CASE, Figures { score, moves: score, ..Figures::default() })
}

async fn holds(store: &Store, minute: i64, effects: Vec<Effect>) -> bool {
    let at = NOW.plus_minutes(minute);
    store.commit(Commit { at, saves: Vec::new(), effects }).await.unwrap()
}

/// Enters the player, and stores a game for them.
async fn begin(store: &Store, player: PlayerId, case: Pin, effects: Vec<Effect>) -> bool {
    let key = SaveKey { owner: player.0, slot: CONTEST_SLOT };
    let saves = vec![SaveWrite { key, pin: Some(case), ..write(player, None, "{}") }];
    let effects = [enter(player)].into_iter().chain(effects).collect();
    store.commit(Commit { at: NOW, saves, effects }).await.unwrap()
}

pub(super) async fn fill_tables(store: &Store) {
    upload(store, HOME, "heist").await;
    begin_upload(store, ANA, HOME, "heist").await;
    let effects = vec![win(9), open(FIRST, ContestKind::Race, heist_pin("heist")), enter(ANA)];
    assert!(holds(store, 0, effects).await);
}

async fn a_change_that_no_longer_holds_stores_nothing(store: &Store) {
    let contest = |id| vec![open(id, ContestKind::Contest, pin("case").unwrap())];
    assert!(holds(store, 0, contest(FIRST)).await);
    assert!(!holds(store, 0, contest(ContestId(101))).await, "a server has one at a time");
    assert!(!holds(store, 9, vec![Effect::Contest(FIRST, ContestChange::Expire)]).await);
    assert!(!holds(store, 10, vec![enter(ANA)]).await);

    let closing = vec![Effect::Contest(FIRST, ContestChange::Close), report(ANA, None)];
    assert!(!begin(store, ANA, pin("case").unwrap(), closing).await);
    assert_eq!((count(store, "entrants").await, count(store, "saves").await), (0, 0));
    assert!(!store.contest(FIRST).await.unwrap().unwrap().is_closed);

    assert!(begin(store, ANA, pin("case").unwrap(), vec![report(ANA, None)]).await);
    assert!(holds(store, 10, vec![Effect::Contest(FIRST, ContestChange::Expire)]).await);
    assert!(!holds(store, 9, vec![report(ANA, Some(EntrantOutcome::Won))]).await);
    assert_eq!(store.entrants(FIRST).await.unwrap()[0].figures.outcome, None);
}

async fn a_crowd_cannot_overfill_a_lobby_or_open_two(store: &Store) {
    let lobby = |id| holds(store, 0, vec![open(id, ContestKind::Race, pin("case").unwrap())]);
    assert!(lobby(FIRST).await);
    assert!(!join_all((1..9).map(|id| lobby(ContestId(id)))).await.contains(&true));
    let joined = join_all((1..20).map(|id| holds(store, 0, vec![enter(PlayerId(id))]))).await;
    assert_eq!(joined.into_iter().filter(|&held| held).count(), 3);
    assert_eq!(store.lobby(ROOM, NOW).await.unwrap().unwrap().id, FIRST);
    assert_eq!(store.lobby(ROOM, NOW.plus_minutes(10)).await.unwrap(), None);
}

async fn the_last_to_finish_closes_a_race(store: &Store) {
    holds(store, 0, vec![open(FIRST, ContestKind::Race, pin("case").unwrap()), enter(ANA)]).await;
    assert!(!holds(store, 0, vec![start()]).await, "it takes two");
    assert!(holds(store, 0, vec![enter(BO), start()]).await);
    for late in [start(), enter(PlayerId(3)), Effect::Contest(FIRST, ContestChange::Leave(BO))] {
        assert!(!holds(store, 1, vec![late]).await);
    }
    for (minute, player, outcome) in [
        (2, ANA, EntrantOutcome::GaveUp),
        (3, ANA, EntrantOutcome::GaveUp),
        (4, BO, EntrantOutcome::Won),
    ] {
        assert!(holds(store, minute, vec![report(player, Some(outcome))]).await);
    }
    let race = store.contest(FIRST).await.unwrap().unwrap();
    assert_eq!((race.is_closed, race.ends_at), (true, NOW.plus_minutes(4)));
    let ends = store.entrants(FIRST).await.unwrap().into_iter().map(|it| it.finished_at);
    assert_eq!(Vec::from_iter(ends), [2, 4].map(|minute| Some(NOW.plus_minutes(minute))));
}

async fn a_contest_holds_its_case_until_its_games_go(store: &Store) {
    holds(store, 0, vec![open(FIRST, ContestKind::Contest, pin("case").unwrap())]).await;
    for player in [ANA, BO] {
        assert!(begin(store, player, pin("case").unwrap(), Vec::new()).await);
    }
    let counts = async || {
        join_all(["cases", "saves", "entrants", "contests"].map(|it| count(store, it))).await
    };
    holds(store, 0, vec![Effect::Forget(ANA, Vec::new())]).await;
    assert_eq!(counts().await, [1, 1, 1, 1]);
    holds(store, 0, vec![Effect::Contest(FIRST, ContestChange::DeleteGames)]).await;
    assert_eq!(counts().await, [0, 0, 1, 1]);
    assert_eq!(store.participations(BO).await.unwrap(), []);
    holds(store, 0, vec![Effect::Contest(FIRST, ContestChange::Delete)]).await;
    assert_eq!(counts().await, [0; 4]);
}

async fn a_servers_case_takes_its_contests_along(store: &Store) {
    upload(store, HOME, "one").await;
    holds(store, 0, vec![open(FIRST, ContestKind::Contest, heist_pin("one"))]).await;
    assert_eq!(store.case_versions(HOME).await.unwrap()[0].unfinished, 1);
    let mended = Upload { supersedes: vec![heist_pin("one").hash], ..heist(HOME, "two") };
    store.upload(mended, QUOTA).await.unwrap();
    store.withdraw(HOME, "heist".into(), Withdrawal::Listing).await.unwrap();
    assert_eq!(store.contest(FIRST).await.unwrap().unwrap().case, Some(heist_pin("two").hash));
    assert!(begin(store, ANA, heist_pin("two"), Vec::new()).await);

    store.withdraw(HOME, "heist".into(), Withdrawal::Everything).await.unwrap();
    for table in ["cases", "saves", "entrants", "contests"] {
        assert_eq!(count(store, table).await, 0, "{table}");
    }
    assert!(!holds(store, 0, vec![open(FIRST, ContestKind::Contest, heist_pin("two"))]).await);
}

async fn only_a_better_win_of_the_published_version_is_kept(store: &Store) {
    let best = async || -> Vec<u32> {
        let results = store.case_results(HOME, "heist".into()).await.unwrap();
        results.into_iter().map(|it| it.figures.score).collect()
    };
    upload(store, HOME, "one").await;
    begin_upload(store, ANA, HOME, "one").await;
    holds(store, 0, vec![member(ANA, HOME, "Ana"), win(9), win(7), win(8)]).await;
    assert_eq!(best().await, [7]);
    upload(store, HOME, "two").await;
    holds(store, 0, vec![win(1)]).await;
    assert_eq!(best().await, [7]);
    store.withdraw(HOME, "heist".into(), Withdrawal::Listing).await.unwrap();
    assert!(best().await.is_empty());
}
