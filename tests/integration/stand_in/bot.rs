//! A bot process, pointed at the stand-in.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::world::{PATIENCE, State, TOKEN, World, snowflake};

/// How to start a bot. It runs in a temporary folder, and inherits no environment.
#[derive(Clone)]
pub(crate) struct Launcher {
    world: Arc<World>,
    program: PathBuf,
    args: Vec<OsString>,
    /// `None` leaves out one of the defaults.
    env: BTreeMap<String, Option<OsString>>,
    folder: Arc<TempDir>,
    shards: usize,
}

/// A bot process. It is killed when dropped, and prints its log if the test is failing.
pub(crate) struct Bot {
    launcher: Launcher,
    token: String,
    child: Child,
    log: watch::Sender<String>,
    readers: JoinSet<()>,
}

impl Launcher {
    pub(super) fn new(world: Arc<World>) -> Self {
        Self {
            world,
            program: env!("CARGO_BIN_EXE_carmen").into(),
            args: Vec::new(),
            env: BTreeMap::new(),
            folder: Arc::new(TempDir::new().unwrap()),
            shards: 1,
        }
    }

    pub fn program(mut self, program: impl Into<PathBuf>) -> Self {
        self.program = program.into();
        self
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.env.insert(name.to_owned(), Some(value.as_ref().to_owned()));
        self
    }

    pub fn without_env(mut self, name: &str) -> Self {
        assert_ne!(name, "DISCORD_API_URL", "the bot would call the real Discord");
        self.env.insert(name.to_owned(), None);
        self
    }

    /// Has a shell set the hard limit on open files, and then become the bot.
    #[cfg(unix)]
    pub fn with_open_files(mut self, limit: u64) -> Self {
        let script = format!(r#"ulimit -n {limit} && exec "$0" "$@""#);
        let program = std::mem::replace(&mut self.program, "/bin/sh".into());
        self.args.splice(..0, ["-c".into(), script.into(), program.into()]);
        self
    }

    /// How many shards must connect before the bot counts as ready.
    pub fn awaiting_shards(mut self, shards: usize) -> Self {
        self.shards = shards;
        self
    }

    /// The working folder, which clones of this launcher share.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.folder().join("carmen.db")
    }

    /// Starts a process, and waits until its shards are connected and commands are registered.
    pub async fn start(&self) -> Bot {
        let mut bot = self.spawn();
        bot.until_ready().await;
        bot
    }

    /// Starts a process without waiting for it.
    pub fn spawn(&self) -> Bot {
        self.spawn_logging_to(watch::Sender::default())
    }

    fn spawn_logging_to(&self, log: watch::Sender<String>) -> Bot {
        let token = format!("{TOKEN}-{}", snowflake());
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(self.folder()).kill_on_drop(true);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_clear().env("DISCORD_TOKEN", &token);
        command.env("DISCORD_API_URL", &self.world.api_url);
        command.env("DATABASE_URL", format!("sqlite://{}", self.database().display()));
        if let Some(identity) = &self.world.identity {
            let file = self.folder().join("stand-in.pem");
            std::fs::write(&file, &identity.pem).unwrap();
            command.env("DISCORD_API_CA", file);
        }
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let mut child = command.spawn().unwrap();
        let mut readers = JoinSet::new();
        readers.spawn(capture(child.stdout.take().unwrap(), log.clone()));
        readers.spawn(capture(child.stderr.take().unwrap(), log.clone()));
        Bot { launcher: self.clone(), token, child, log, readers }
    }
}

impl Bot {
    pub fn pid(&self) -> u32 {
        self.child.id().expect("the bot has exited")
    }

    pub fn database(&self) -> PathBuf {
        self.launcher.database()
    }

    /// Standard output and standard error so far, across restarts.
    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    pub async fn until_logged(&self, text: &str) {
        let mut log = self.log.subscribe();
        let logged = timeout(PATIENCE, log.wait_for(|log| log.contains(text))).await.is_ok();
        assert!(logged, "the bot never logged {text:?}");
    }

    pub async fn until_ready(&mut self) {
        let Launcher { world, shards, .. } = &self.launcher;
        let is_ready = |state: &State| {
            state.commands.is_some() && state.gateway.connected(Some(&self.token)) >= *shards
        };
        let ready = tokio::select! {
            ready = world.until(is_ready) => Some(ready),
            _ = self.child.wait() => None,
        };
        match ready {
            Some(ready) => assert!(ready, "the bot did not connect and register its commands"),
            None => panic!("the bot ended before it was ready, with {}", self.exit().await),
        }
    }

    /// Sends SIGKILL and waits. What the bot had in flight is no longer owed.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
        self.launcher.world.change(|state| {
            let reaches = |guild| state.gateway.reaches(guild, Some(&self.token));
            for exchange in state.exchanges.values_mut().filter(|e| reaches(e.seat.guild)) {
                exchange.excused = true;
                exchange.set_failure(Some("the bot was killed".to_owned()));
            }
        });
        self.exit().await;
    }

    /// Sends SIGTERM and waits. What the bot had in flight is still owed.
    #[cfg(unix)]
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        self.exit().await
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid().try_into().unwrap()).unwrap(), signal).unwrap();
    }

    /// Waits for the process to end, and for the last of its log.
    pub async fn exit(&mut self) -> ExitStatus {
        let status = timeout(PATIENCE, self.child.wait()).await.expect("the bot did not exit");
        while self.readers.join_next().await.is_some() {}
        self.launcher.world.change(|state| state.gateway.end_sessions_of(&self.token));
        status.unwrap()
    }

    /// Kills the process if it is still running, then starts another on the same database.
    pub async fn restart(&mut self) {
        if self.child.id().is_some() {
            self.kill().await;
        }
        *self = self.launcher.spawn_logging_to(self.log.clone());
        self.until_ready().await;
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.launcher.world.change(|state| state.gateway.end_sessions_of(&self.token));
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}

async fn capture(stream: impl AsyncRead + Unpin, log: watch::Sender<String>) {
    let mut lines = BufReader::new(stream).split(b'\n');
    while let Ok(Some(line)) = lines.next_segment().await {
        log.send_modify(|log| log.extend([&*String::from_utf8_lossy(&line), "\n"]));
    }
}
