//! The command line.

mod cases;
mod check;
mod console;
mod database;
mod doctor;
mod generate;
mod hackers;
mod language;
mod language_report;
mod moderation;
mod paint;
mod restore_save;
mod save_file;
mod scratch_app;
mod settings;
mod stats;
mod terminal;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use self::language::LanguageOption;
use self::settings::{Flags, Settings};
use crate::bot::{self, Failure};
use crate::engine::mousehunt::{Hunter, MousehuntDialogue};

/// Three text games for Discord and the terminal. With no command, runs the bot.
#[derive(Parser)]
#[command(version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Run the Discord bot
    Run,
    /// Check that the bot is ready to run, and say what to do if it is not
    Doctor(doctor::Options),
    /// Play Where's Carmen in the terminal
    Play(cases::PlayOptions),
    /// Play Where in the Code, the hacker game, in the terminal
    Hackers(SeededGame),
    /// Play Mousehunt in the terminal
    Mousehunt(SeededGame),
    /// Report all that is wrong with case files, and whether they can be won; or what a language's folder lacks
    Check(check::CheckOptions),
    /// Print a shortest win of a case, one typed command a line
    Solve {
        /// A case file, or a built-in case's name
        file: PathBuf,
    },
    /// Draw a whole case for its author
    Map {
        /// A case file, or a built-in case's name
        file: PathBuf,
        /// The picture to write: a .png or an .svg
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Write a new geography mystery to standard output, as a case file
    Generate {
        #[command(flatten)]
        mystery: generate::Options,
        #[command(flatten)]
        language: LanguageOption,
    },
    /// Print the case format's JSON Schema, for completion in an editor
    Schema,
    /// Write a consistent copy of the SQLite database, even while the bot runs
    Backup {
        /// The copy. It must not exist yet
        file: PathBuf,
    },
    /// Copy a SQLite database into the empty PostgreSQL database that DATABASE_URL names
    Import {
        /// The SQLite database, which is left as it is
        file: PathBuf,
    },
    /// Count players, servers and games, in all and for the last 1, 7 and 30 days
    Stats,
    /// List the damaged saves that were set aside, or put one back
    RestoreSave(restore_save::Options),
    /// Stop a user or a whole server from playing, or list those that are blocked
    Block {
        /// The user's or the server's Discord id
        #[arg(value_parser = moderation::discord_id)]
        id: Option<u64>,
    },
    /// Let a blocked user or server play again
    Unblock {
        /// The user's or the server's Discord id
        #[arg(value_parser = moderation::discord_id)]
        id: u64,
    },
    /// Delete all that is stored about a user, as /forget-me does
    Forget {
        /// The user's Discord id
        #[arg(value_parser = moderation::discord_id)]
        id: u64,
    },
}

#[derive(Args)]
struct SeededGame {
    /// Roll the same dice every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this file, and resume it from there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageOption,
}

/// Runs the `carmen` command with this process's arguments and environment.
pub fn main() -> ExitCode {
    run(CommandLine::parse()).unwrap_or_else(|failure| {
        note(&format!("error: {failure}"));
        ExitCode::FAILURE
    })
}

fn run(line: CommandLine) -> Result<ExitCode, Failure> {
    let settings = Settings::read(line.flags)?;
    // The store gives its warnings through the log.
    let database = || {
        settings.start_log()?;
        settings.database()
    };
    match line.command.unwrap_or(CliCommand::Run) {
        CliCommand::Run => {
            let setup = settings.bot()?;
            settings.start_log()?;
            bot::run(setup)?;
        }
        CliCommand::Doctor(options) => return doctor::run(&settings, &options),
        CliCommand::Play(options) => cases::play(&settings.games()?, options)?,
        CliCommand::Hackers(options) => hackers::play(&settings.games()?, options)?,
        CliCommand::Mousehunt(options) => {
            let games = settings.games()?;
            let (world, language) = (games.world::<Hunter>()?, options.language.choose(&games)?);
            terminal::play_standalone::<MousehuntDialogue>(&world, options, language)?;
        }
        CliCommand::Check(options) => return check::check(&options),
        CliCommand::Solve { file } => cases::solve(&settings.games()?, &file)?,
        CliCommand::Map { file, output } => cases::map(&settings.games()?, &file, &output)?,
        CliCommand::Generate { mystery, language } => {
            generate::run(&settings.games()?, &mystery, &language)?
        }
        CliCommand::Schema => check::schema()?,
        CliCommand::Backup { file } => database::back_up(&database()?, &file)?,
        CliCommand::Import { file } => database::import(&database()?, &file)?,
        CliCommand::Stats => stats::print_usage(&database()?)?,
        CliCommand::RestoreSave(options) => restore_save::run(&database()?, &options)?,
        CliCommand::Block { id } => moderation::block(&database()?, id)?,
        CliCommand::Unblock { id } => moderation::unblock(&database()?, id)?,
        CliCommand::Forget { id } => moderation::forget(&database()?, &settings.games()?, id)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Colour is dropped unless a terminal wants it. A reader that leaves early is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(&(serde_json::to_string_pretty(value)? + "\n"))
}

/// A line for the person at the terminal, kept out of any pipe.
fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", paint::harmless(line));
}
