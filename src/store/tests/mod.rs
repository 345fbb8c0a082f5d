//! The same tests on both databases. Those on PostgreSQL are ignored unless asked for, and need
//! `CARMEN_TEST_POSTGRES`: the URL of a server on which they may create databases.

mod cases;
mod contests;
mod formats;
mod languages;
mod players;
mod posts;
mod saves;
mod servers;

use futures_util::future::join_all;

use super::sql::params;
use super::*;
use crate::clock::{self, Moment};
use crate::ids::{ChannelId, PlayerId, SaveKey, ServerId, Slot};

const ANA: PlayerId = PlayerId(u64::MAX - 1);
const BO: PlayerId = PlayerId(2);
const HOME: ServerId = ServerId(10);
const AWAY: ServerId = ServerId(11);
const CASE: Slot = Slot::personal("case", ['c', 'a']);
const DAILY: Slot = Slot::personal("daily", ['d', 'a']);
const NOW: Moment = Moment(1_800_000_000_000);
const QUOTA: Quota = Quota { versions: 2, bytes: 20, bytes_in_all: 30 };
const ADDED: UploadOutcome = UploadOutcome::Stored { has_replaced: false, updated: Vec::new() };
const REPLACED: UploadOutcome = UploadOutcome::Stored { has_replaced: true, updated: Vec::new() };
const FASTEST: Board = Board { name: "fastest", period: 0, fewer_is_better: true };

fn fresh_postgres() -> Location {
    let url = std::env::var("CARMEN_TEST_POSTGRES").expect("CARMEN_TEST_POSTGRES is not set");
    let mut config = postgres::parse(&url).unwrap();
    let name = format!("store_{}", clock::random());
    let mut admin = postgres::Postgres::connect(&config).unwrap();
    admin.run_script(&format!("CREATE DATABASE {name}")).unwrap();
    config.dbname(&name);
    Location::Postgres(config)
}

fn run(location: &Location, test: impl AsyncFnOnce(&Store)) {
    let store = Store::open(location).unwrap();
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(test(&store));
}

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod on_sqlite {$(
            #[test]
            fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::run(&super::Location::Sqlite(folder.path().join("new/test.db")), super::$test);
            }
        )*}
        mod on_postgres {$(
            #[test]
            #[ignore = "needs PostgreSQL"]
            fn $test() {
                super::run(&super::fresh_postgres(), super::$test);
            }
        )*}
    };
}
use on_both;

fn key(player: PlayerId) -> SaveKey {
    SaveKey { owner: player.0, slot: CASE }
}

/// Commits on top of whatever is stored.
async fn save(store: &Store, player: PlayerId, pin: Option<Pin>, effects: Vec<Effect>) {
    let read = store.load(key(player)).await.unwrap().map(|save| save.version);
    let saves = vec![SaveWrite { pin, ..write(player, read, "it's; -- ?1 ☃") }];
    assert!(store.commit(Commit { at: NOW, saves, effects }).await.unwrap());
}

fn write(player: PlayerId, read: Option<Version>, body: &str) -> SaveWrite {
    let (key, version) = (key(player), Version::after(read));
    SaveWrite { key, read, version, body: body.into(), is_finished: false, pin: None }
}

async fn stored(store: &Store, player: PlayerId) -> StoredSave {
    store.load(key(player)).await.unwrap().unwrap()
}

fn pin(text: &str) -> Option<Pin> {
    Some(Pin { hash: CaseHash::of(text), text: Some(text.into()) })
}

fn member(player: PlayerId, server: ServerId, name: &str) -> Effect {
    Effect::Member { player, server, name: name.into() }
}

async fn count(store: &Store, table: &'static str) -> i64 {
    let query = move |sql: &mut dyn Sql| sql.row(&format!("SELECT COUNT(*) FROM {table}"), &[]);
    store.read(query).await.unwrap().unwrap()
}

fn heist(server: ServerId, text: &str) -> Upload {
    let (name, title, source) = ("heist".into(), "Heist".into(), Some(format!("// {text}")));
    Upload {
        server,
        name,
        title,
        text: text.into(),
        source,
        is_draft: false,
        supersedes: Vec::new(),
    }
}

async fn upload(store: &Store, server: ServerId, text: &str) -> UploadOutcome {
    store.upload(heist(server, text), QUOTA).await.unwrap()
}

async fn begin_upload(store: &Store, player: PlayerId, server: ServerId, text: &str) {
    let pin = Pin { hash: CaseHash::of_upload(server, "heist", text), text: None };
    save(store, player, Some(pin), Vec::new()).await;
}

async fn fill_every_table(store: &Store) {
    save(store, ANA, pin("old"), Vec::new()).await;
    let version = store.load(key(ANA)).await.unwrap().unwrap().version;
    store.set_aside(key(ANA), version, "torn".into(), NOW).await.unwrap();
    assert_eq!(store.load(key(ANA)).await.unwrap(), None);
    let (kind, subject, summary) = ("case".into(), "a".into(), "A".into());
    let effects = vec![
        member(ANA, HOME, "Ana"),
        Effect::Focus(ANA, DAILY),
        Effect::Seat(ANA, ChannelId(5)),
        Effect::Active(ANA, None),
        Effect::Begun("case"),
        Effect::Result(ANA, GameResult { kind, subject, won: true, score: 9, points: 3, summary }),
        Effect::TotalPoints(ANA, FASTEST),
        Effect::RecentCase(ANA, "outline".into()),
        Effect::Post(PostKey::new("reminder", ANA.0), PostOrder::Send(Recipient::Player(ANA), NOW)),
    ];
    contests::fill_tables(store).await;
    save(store, ANA, pin("new"), effects).await;
    store.propose_daily(7, "daily".into(), None).await.unwrap();
    store.end_season(HOME, 1, vec![FASTEST], NOW).await.unwrap();
    let effects =
        vec![member(ANA, AWAY, "Ana"), Effect::BegunIn(HOME), Effect::Score(ANA, FASTEST, 2)];
    save(store, ANA, None, effects).await;
    store.remove_member(ANA, AWAY, NOW).await.unwrap();
    store.block(ANA.0, NOW).await.unwrap();
    store.choose_language(ANA.into(), Some("fr".into())).await.unwrap();
    store.claim_posts(NOW, 1).await.unwrap();
    for table in tables::names() {
        assert!(count(store, table).await > 0, "{table} is empty");
    }
}
