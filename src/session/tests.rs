//! The kernel, on a game that only counts.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};

use super::handler::MOST_ATTEMPTS;
use super::sessions::{IDLE_LIMIT, MOST_SESSIONS};
use super::*;
use crate::blocking::Lane;
use crate::clock::{self, Moment};
use crate::engine::day::Day;
use crate::engine::game::{Damaged, Game, GameState, Outcome};
use crate::ids::{ChannelId, PlayerId, RequestId, Slot};
use crate::screen::{Form, Screen, Text};
use crate::store::{CaseHash, Location, Store};
use crate::words::Language;

const START: Moment = Moment(1_800_000_000_000);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Counter(u32);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Step {
    Quick,
    Slow,
    Panicking,
}

impl Game for Counter {
    type World = ();
    type Move = Step;
    type View = ();
    type Question = ();
    type Event = ();
    type Refusal = ();

    fn apply(&mut self, _: &(), step: Step, _: Day) -> std::result::Result<Vec<()>, ()> {
        self.0 += 1;
        assert!(step != Step::Panicking, "a fault in the rules");
        Ok(Vec::new())
    }

    fn validate_loaded(&mut self, _: &()) -> std::result::Result<(), Damaged> {
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn screen(state: GameState<'_, Self>, _: &()) -> Screen {
        Screen::titled(state.game.0.to_string())
    }

    fn explain(_: GameState<'_, Self>, _: &()) -> Text {
        Text::new()
    }

    fn form(_: &(), _: Language) -> Form {
        unreachable!("it has no form")
    }

    fn answer(_: (), _: &str) -> Step {
        unreachable!("it has no form")
    }

    fn is_heavy(&self, _: &(), step: &Step) -> bool {
        *step == Step::Slow
    }
}

#[derive(Clone)]
struct Counting;

#[derive(Clone, Serialize, Deserialize)]
struct NoMeta {}

fn world() -> World<Counter> {
    World { data: Arc::new(()), lane: Lane::Checking, evictable_bytes: 0 }
}

impl Mode for Counting {
    type Game = Counter;
    type Meta = NoMeta;

    fn slot(&self) -> Slot {
        Slot::personal("counting", ['c', 'o'])
    }

    async fn world(
        &self,
        _: &mut Context,
        _: &NoMeta,
        _: Option<CaseHash>,
    ) -> std::result::Result<World<Counter>, WorldError> {
        Ok(world())
    }
}

fn new_game() -> Change<Counting> {
    Change::begin("counting", Counter::default(), NoMeta {}, world())
}

async fn step(_: &(), context: &mut Context, step: &Step) -> Result<Reply> {
    let mut locked = LockedSession::open(context, &Counting).await?;
    if locked.session().is_none() {
        return locked.enter(context, new_game()).await;
    }
    locked.play(context, *step, None).await
}

fn by_player(player: u64, at: Moment) -> Arc<Request> {
    let (name, channel) = (String::new(), ChannelId(1));
    let player =
        Player { id: PlayerId(player), name, server: None, channel, manages_server: false };
    let id = RequestId(clock::random());
    Arc::new(Request::new(id, Actor::Player(player), at, Language::english()))
}

/// One process's kernel, on the database in `folder`.
fn kernel(folder: &tempfile::TempDir) -> Arc<Sessions> {
    let store = Store::open(&Location::Sqlite(folder.path().join("test.db"))).unwrap();
    Arc::new(Sessions::new(store, false, Default::default()))
}

/// The count after the step. A player's first request only begins their game.
async fn count(sessions: &Arc<Sessions>, request: Arc<Request>, wanted: Step) -> Result<u32> {
    let reply = Handler::new((), step).serve(sessions, &request, &wanted).await?;
    Ok(reply.screen.title.parse().unwrap())
}

#[tokio::test]
async fn a_panic_ends_one_request_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let sessions = kernel(&folder);
    count(&sessions, by_player(1, START), Step::Quick).await.unwrap();
    let outcome = count(&sessions, by_player(1, START), Step::Panicking).await;
    assert!(matches!(outcome, Err(RequestError::Internal(_))), "{outcome:?}");
    assert_eq!(count(&sessions, by_player(1, START), Step::Quick).await.unwrap(), 1);
}

#[tokio::test]
async fn a_request_that_loses_every_race_is_told_that_the_bot_is_busy() {
    struct Rival {
        sessions: Arc<Sessions>,
        wins_left: AtomicUsize,
    }
    async fn move_after_rival(rival: &Arc<Rival>, context: &mut Context, _: &()) -> Result<Reply> {
        let mut locked = LockedSession::open(context, &Counting).await?;
        if rival.wins_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
            count(&rival.sessions, by_player(1, START), Step::Quick).await?;
        }
        locked.play(context, Step::Quick, None).await
    }
    for (losses, expected) in [(MOST_ATTEMPTS - 1, Some(MOST_ATTEMPTS)), (MOST_ATTEMPTS, None)] {
        let folder = tempfile::tempdir().unwrap();
        let (ours, theirs) = (kernel(&folder), kernel(&folder));
        count(&ours, by_player(1, START), Step::Quick).await.unwrap();
        let rival = Arc::new(Rival { sessions: theirs, wins_left: losses.into() });
        match Handler::new(rival, move_after_rival).serve(&ours, &by_player(1, START), &()).await {
            Ok(reply) => assert_eq!(reply.screen.title.parse().ok(), expected),
            Err(error) => assert!(matches!((error, expected), (RequestError::Busy, None))),
        }
        let next = count(&ours, by_player(1, START), Step::Quick).await.unwrap();
        assert_eq!(next as usize, MOST_ATTEMPTS + 1, "a move was lost or doubled");
    }
}

#[tokio::test]
async fn a_move_that_waits_for_a_worker_holds_no_lock_and_is_never_made_out_of_order() {
    async fn look(_: &(), context: &mut Context, _: &()) -> Result<Reply> {
        LockedSession::open(context, &Counting).await?.scene(&context.request)
    }
    let folder = tempfile::tempdir().unwrap();
    let sessions = kernel(&folder);
    count(&sessions, by_player(1, START), Step::Quick).await.unwrap();
    for (is_overtaken, expected) in [(false, Some(1)), (true, None)] {
        let only_worker = sessions.blocking.free_worker(Lane::Checking).unwrap();
        let request = by_player(1, START);
        let mut slow = Box::pin(count(&sessions, Arc::clone(&request), Step::Slow));
        assert!((&mut slow).now_or_never().is_none() && request.is_on_long_task());
        Handler::new((), look).serve(&sessions, &by_player(1, START), &()).await.unwrap();
        if is_overtaken {
            count(&sessions, by_player(1, START), Step::Quick).await.unwrap();
        }
        drop(only_worker);
        assert_eq!(slow.await.ok(), expected);
    }
    assert_eq!(count(&sessions, by_player(1, START), Step::Quick).await.unwrap(), 3);
}

#[tokio::test]
async fn an_idle_session_is_evicted_and_comes_back_unnoticed() {
    let folder = tempfile::tempdir().unwrap();
    let sessions = kernel(&folder);
    let idle_minutes = (IDLE_LIMIT.as_secs() / 60).cast_signed();
    for (player, minute) in [(1, 0), (1, 0), (2, 1)] {
        count(&sessions, by_player(player, START.plus_minutes(minute)), Step::Quick).await.unwrap();
    }
    for (minute, left) in [(idle_minutes - 1, 2), (idle_minutes, 1), (idle_minutes + 1, 0)] {
        sessions.evict_idle(START.plus_minutes(minute));
        assert_eq!((sessions.live_count(), sessions.players.len()), (left, left));
    }
    assert_eq!(count(&sessions, by_player(1, START), Step::Quick).await.unwrap(), 2);
}

#[tokio::test]
async fn past_the_cap_the_idlest_sessions_go() {
    let folder = tempfile::tempdir().unwrap();
    let sessions = kernel(&folder);
    let (total, slot) = (MOST_SESSIONS as u64 + 50, Counting.slot());
    let hold = async |owner: u64| {
        let at = Moment(START.0 + owner.cast_signed());
        sessions.slots.hold(crate::ids::SaveKey { owner, slot }, at).await.unwrap()
    };
    for owner in 0..total {
        *hold(owner).await = Some(Default::default());
    }
    sessions.evict_idle(START.plus_minutes(1));
    assert_eq!(sessions.live_count(), MOST_SESSIONS);
    assert_eq!((hold(49).await.is_some(), hold(50).await.is_some()), (false, true));
}

#[tokio::test]
async fn the_bot_itself_can_change_several_saves_in_one_commit() {
    async fn reset(_: &(), context: &mut Context, _: &()) -> Result<()> {
        let mut first = LockedSession::open_for(context, &Counting, 1).await?;
        let mut second = LockedSession::open_for(context, &Counting, 2).await?;
        let mut transaction = Transaction::default();
        transaction.stage(&context.request, &mut first, new_game())?;
        transaction.stage(&context.request, &mut second, new_game())?;
        transaction.commit(context).await
    }
    let folder = tempfile::tempdir().unwrap();
    let sessions = kernel(&folder);
    for player in [1, 1, 1, 2, 2] {
        count(&sessions, by_player(player, START), Step::Quick).await.unwrap();
    }
    Handler::new((), reset).serve(&sessions, &Arc::new(Request::by_bot(START)), &()).await.unwrap();
    assert_eq!(count(&sessions, by_player(1, START), Step::Quick).await.unwrap(), 1);
    assert_eq!(count(&kernel(&folder), by_player(2, START), Step::Quick).await.unwrap(), 1);
}
