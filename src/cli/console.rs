//! Standard input and output: line editing on a terminal, plain lines on a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext,
    EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::Failure;
use super::paint::{harmless, paint};
use crate::engine::dialogue::Prompt;
use crate::screen::Screen;
use crate::words::Language;

const ESCAPE: &str = "\u{1b}";
/// Longer lines are hard to read.
const MAX_WIDTH: usize = 100;
/// The rest of a longer piped line is skipped.
const MAX_LINE_BYTES: u64 = 64 << 10;

pub(super) struct Console {
    editor: Option<Editor<Completions, DefaultHistory>>,
    quick_escape: QuickEscape,
    /// Whoever read the output has gone, as `head` does.
    closed: bool,
    language: Language,
}

impl Console {
    pub fn open(language: Language) -> Result<Self, Failure> {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let quick_escape = QuickEscape::default();
        let editor = interactive.then(|| editor(&quick_escape)).transpose()?;
        Ok(Self { editor, quick_escape, closed: false, language })
    }

    pub fn show(&mut self, screen: &Screen) {
        let width = io::stdout().is_terminal().then(|| textwrap::termwidth().min(MAX_WIDTH));
        let painted = paint(screen, width, self.language);
        if !painted.is_empty() {
            let gap = if screen.title.is_empty() { "" } else { "\n" };
            self.print(&format!("{gap}{painted}\n"));
        }
    }

    /// The next line, or `None` at the end of the input.
    pub fn ask(
        &mut self,
        prompt: &Prompt,
        completions: impl FnOnce() -> Vec<String>,
    ) -> Result<Option<String>, Failure> {
        for line in &prompt.lead {
            self.print(&format!("{}\n", harmless(line)));
        }
        let ask = harmless(&prompt.ask);
        if self.closed {
            return Ok(None);
        }
        let Some(editor) = &mut self.editor else { return self.read_piped(&ask) };
        editor.set_helper(Some(Completions(completions())));
        match editor.readline(&ask) {
            Ok(line) => Ok(Some(line.replace(SHOWN_ESCAPE, ESCAPE) + self.quick_escape.take())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn read_piped(&mut self, ask: &str) -> Result<Option<String>, Failure> {
        self.print(ask);
        let mut input = io::stdin().lock();
        let mut bytes = Vec::new();
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // A pipe does not echo Enter, so the reply would run on from the prompt.
        if !ask.is_empty() {
            self.print("\n");
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        Ok((length > 0).then(|| line.to_owned()))
    }

    fn print(&mut self, text: &str) {
        let mut output = anstream::stdout().lock();
        self.closed |= output.write_all(text.as_bytes()).and_then(|()| output.flush()).is_err();
    }
}

/// How the Escape key appears on the line being edited.
const SHOWN_ESCAPE: &str = "^[";

fn editor(quick_escape: &QuickEscape) -> rustyline::Result<Editor<Completions, DefaultHistory>> {
    let config = Config::builder()
        .auto_add_history(true)
        .completion_type(CompletionType::List)
        .keyseq_timeout(Some(50))
        .build();
    let mut editor = Editor::with_config(config)?;
    editor.bind_sequence(
        KeyEvent(KeyCode::Esc, Modifiers::NONE),
        Cmd::Insert(1, SHOWN_ESCAPE.into()),
    );
    for enter in ['\r', '\n'] {
        let handler = EventHandler::Conditional(Box::new(quick_escape.clone()));
        editor.bind_sequence(KeyEvent::alt(enter), handler);
    }
    Ok(editor)
}

/// Escape with Enter hard on its heels reaches the editor as one key, Alt-Enter. This ends the
/// line there and remembers the Escape, since a key can run only one editing command.
#[derive(Clone, Default)]
struct QuickEscape(Arc<AtomicBool>);

impl QuickEscape {
    /// What is missing from the end of the line that was just read.
    fn take(&self) -> &'static str {
        if self.0.swap(false, Ordering::Relaxed) { ESCAPE } else { "" }
    }
}

impl ConditionalEventHandler for QuickEscape {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        self.0.store(true, Ordering::Relaxed);
        Some(Cmd::AcceptLine)
    }
}

/// The whole lines that make sense at this prompt.
struct Completions(Vec<String>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line.get(..cursor).unwrap_or(line).trim_start().to_lowercase();
        let fits = self.0.iter().filter(|whole| whole.to_lowercase().starts_with(&typed));
        Ok((0, fits.map(|whole| harmless(whole)).collect()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}
