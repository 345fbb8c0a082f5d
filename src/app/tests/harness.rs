//! An app on a database of its own, and players who use it.

use std::cell::Cell;
use std::sync::Arc;

use bytes::Bytes;
use tempfile::TempDir;

use crate::api::Solution;
use crate::app::{App, Attachment, OptionValue, Options};
use crate::clock::{self, Moment};
use crate::engine::case::Case;
use crate::engine::case::typed::{self, TypedCommand};
use crate::games_folder::GamesFolder;
use crate::ids::{ChannelId, MessageId, PlayerId, ReplyToken, RequestId, ServerId};
use crate::screen::{Choice, Row};
use crate::session::{Actor, Player, Press, Reply, Request};
use crate::store::{DuePost, Location, PostOutcome, Store};
use crate::words::{Language, pseudo};

/// The pseudo-language's locale.
pub const PSEUDO: &str = "en-XA";
/// Noon UTC.
const START: Moment = Moment(1_800_014_400_000);

pub struct TestApp {
    pub app: App,
    pub games: GamesFolder,
    /// What the front end of each new player is set to.
    pub locale: &'static str,
    now: Cell<Moment>,
    requests: Cell<u64>,
    _folder: TempDir,
}

#[derive(Clone)]
pub struct TestPlayer<'a> {
    app: &'a TestApp,
    pub player: Player,
    pub locale: &'static str,
}

impl TestApp {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Sqlite(folder.path().join("test.db"))).unwrap();
        let games = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/games");
        let games = GamesFolder::new(Some(games.into())).unwrap();
        let app = App::speaking(pseudo::among(&games.languages()), store, false, &games).unwrap();
        Self {
            app,
            games,
            locale: "en-GB",
            now: Cell::new(START),
            requests: Cell::new(0),
            _folder: folder,
        }
    }

    /// A new player, who may manage the one server that all are in.
    pub fn player(&self, name: &str) -> TestPlayer<'_> {
        let (id, server) = (PlayerId(clock::random() >> 1), Some(ServerId(1)));
        let channel = ChannelId(1);
        let player = Player { id, name: name.into(), server, channel, manages_server: true };
        TestPlayer { app: self, player, locale: self.locale }
    }

    /// The same, with a front end that is set to `locale`.
    pub fn speaker(&self, name: &str, locale: &'static str) -> TestPlayer<'_> {
        TestPlayer { locale, ..self.player(name) }
    }

    /// Composes every post that is due, and settles it as delivered.
    pub async fn due_posts(&self) -> Vec<(DuePost, Reply)> {
        let (now, store, mut sent) = (self.now.get(), self.app.store(), Vec::new());
        for post in store.claim_posts(now, 25).await.unwrap() {
            let mut request = Request::by_bot(now);
            request.set_locale(self.app.locale(None));
            let composed = self.app.compose_post(&Arc::new(request), &post).await.unwrap();
            let outcome = match composed.reply {
                Some(_) => PostOutcome::Sent(Some(MessageId(1)), composed.next),
                None => PostOutcome::Skipped(composed.next),
            };
            store.settle_post(post.clone(), outcome, now).await.unwrap();
            sent.extend(composed.reply.map(|reply| (post, reply)));
        }
        sent
    }

    pub fn pass_minutes(&self, minutes: i64) {
        self.now.set(self.now.get().plus_minutes(minutes));
    }
}

impl TestPlayer<'_> {
    pub fn request(&self) -> Arc<Request> {
        let (id, actor) = (RequestId(clock::random()), Actor::Player(self.player.clone()));
        let mut request = Request::new(id, actor, self.app.now.get(), Language::english());
        request.set_locale(self.app.app.locale(Some(self.locale)));
        request.seed = self.app.requests.replace(self.app.requests.get() + 1);
        request.token = Some(ReplyToken(format!("token-{}", request.seed)));
        Arc::new(request)
    }

    /// A value of `true` or `false` is a flag.
    pub async fn command(&self, path: &str, options: &[(&str, &str)]) -> Reply {
        let values = options.iter().map(|&(name, value)| {
            let value = value.parse().map_or(OptionValue::Text(value.into()), OptionValue::Flag);
            (name.to_owned(), value)
        });
        self.run(path, Options(values.collect())).await
    }

    pub async fn upload(&self, file_name: &str, text: &str, flags: &[&str]) -> Reply {
        let bytes = Bytes::copy_from_slice(text.as_bytes());
        let download = Box::new(move |_| Box::pin(std::future::ready(Ok(bytes.clone()))) as _);
        let file = OptionValue::File(Attachment { name: file_name.into(), download });
        let flags = flags.iter().map(|&flag| (flag.to_owned(), OptionValue::Flag(true)));
        self.run("case add", Options(flags.chain([("file".into(), file)]).collect())).await
    }

    pub async fn run(&self, path: &str, options: Options) -> Reply {
        self.app.app.command(&self.request(), &Vec::from_iter(path.split(' ')), &options).await
    }

    /// Uses the control whose label starts so.
    pub async fn click(&self, reply: &Reply, label: &str) -> Reply {
        let control = reply.controls().into_iter().find(|(each, _)| each.starts_with(label));
        let (_, choice) = control.unwrap_or_else(|| panic!("no {label:?} in\n{}", reply.text()));
        self.press(reply, choice, None).await
    }

    pub async fn press(&self, reply: &Reply, choice: &Choice, typed: Option<&str>) -> Reply {
        let (address, typed) = (reply.address.unwrap(), typed.map(str::to_owned));
        self.app.app.press(&self.request(), &Press { address, choice: choice.clone(), typed }).await
    }

    /// Uses the control whose choice has `part` in it, whatever its label is in this language.
    pub async fn use_control(&self, reply: &Reply, part: &str) -> Reply {
        let control = reply.controls().into_iter().find(|(_, it)| it.as_str().contains(part));
        let (_, choice) = control.unwrap_or_else(|| panic!("no {part:?} in\n{}", reply.text()));
        self.press(reply, choice, None).await
    }

    /// The case that the game in `scene` is played on.
    pub async fn case_of(&self, scene: &Reply) -> Case {
        let (store, key) = (self.app.app.store(), scene.address.unwrap().key);
        let hash = store.load(key).await.unwrap().unwrap().case.unwrap();
        Case::restore(store.case_text(hash).await.unwrap().unwrap()).unwrap()
    }

    /// The same case, as a player of `language` reads it.
    pub async fn translation_of(&self, scene: &Reply, language: Language) -> Case {
        let atlas = Arc::new(self.app.games.atlas().unwrap());
        self.case_of(scene).await.translated_by(atlas).translate(language).unwrap().unwrap()
    }

    /// Wins the case that `scene` opens, by the shortest way, and returns the ending.
    pub async fn win(&self, mut scene: Reply) -> Reply {
        let case = self.case_of(&scene).await;
        let solution = Solution::of(&case);
        let Solution::Winnable { commands, .. } = solution else { panic!() };
        for line in commands {
            scene = self.types(&scene, &case, &line).await;
        }
        scene
    }

    /// Makes the move that `line` spells, as a control of `scene` would.
    pub async fn types(&self, scene: &Reply, case: &Case, line: &str) -> Reply {
        let Some(TypedCommand::Play(game_move)) = typed::parse(case, line) else {
            panic!("{line}")
        };
        self.press(scene, &Choice::play(&game_move), None).await
    }
}

impl Reply {
    /// Every usable control's label and choice.
    pub fn controls(&self) -> Vec<(&str, &Choice)> {
        let mut controls = Vec::new();
        for row in &self.screen.rows {
            match row {
                Row::Buttons(buttons) => {
                    let usable = buttons.iter().filter(|button| button.enabled);
                    controls.extend(usable.map(|button| (&*button.label, &button.choice)));
                }
                Row::Menu(menu) => {
                    controls
                        .extend(menu.entries.iter().map(|entry| (&*entry.label, &entry.choice)));
                }
            }
        }
        controls.extend(self.extras.iter().map(|button| (&*button.label, &button.choice)));
        controls
    }

    /// All that a player can read of it.
    pub fn text(&self) -> String {
        let menus = self.screen.rows.iter().filter_map(|row| match row {
            Row::Menu(menu) => Some(menu.entries.iter().map(|entry| entry.detail.clone())),
            Row::Buttons(_) => None,
        });
        let extras = self.extras.iter().map(|button| button.label.clone());
        let all = [self.notice.to_string(), self.screen.dump()].into_iter();
        all.chain(menus.flatten()).chain(extras).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let field = self.screen.fields.iter().find(|field| field.name == name);
        field.unwrap_or_else(|| panic!("no {name:?} in\n{}", self.text())).value.to_string()
    }

    #[track_caller]
    pub fn assert_says(&self, part: &str) -> &Self {
        assert!(self.text().contains(part), "expected {part:?} in\n{}", self.text());
        self
    }

    /// Fails unless it is all in the pseudo-language, but for names.
    #[track_caller]
    pub fn assert_pseudo(&self) -> &Self {
        let text = self.text();
        let has_english = [" the ", " is ", " of ", " has "].iter().any(|it| text.contains(it));
        assert!(text.contains(is_wide) && !has_english, "this is English:\n{text}");
        self
    }

    #[track_caller]
    pub fn assert_english(&self) -> &Self {
        let text = self.text().replace(&pseudo::language().name(), "");
        assert!(!text.contains(is_wide), "this is not English:\n{text}");
        self
    }

    #[track_caller]
    pub fn assert_private(&self) -> &Self {
        assert!(self.private, "this is public:\n{}", self.text());
        self
    }
}

fn is_wide(letter: char) -> bool {
    ('Ａ'..='ｚ').contains(&letter)
}
