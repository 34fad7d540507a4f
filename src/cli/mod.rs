//! The commands.

mod check;
#[cfg(feature = "pictures")]
mod drawing;
mod flags;
mod listen;
mod listen_devices;
mod new;
#[cfg_attr(not(feature = "pictures"), path = "no_pictures.rs")]
mod pictures;
mod profile;
mod program;
mod replay;
mod results;
mod run;
mod service;
mod signals;
mod sim;
mod test;
mod upkeep;
mod values;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use self::flags::{Command, CommandLine, WordsFormat};
pub use self::program::Program;
use self::signals::{STOP, stop_on_signals};
use crate::base::Diagnostic;
use crate::formats::manual;
use crate::piece::Vocabulary;
use crate::process::{log, say};
use crate::show::Error;

/// Runs the `bestiary` command line with these words. A program that adds steering primitives calls this from its own
/// `main`, and has every command.
pub fn main(vocabulary: Vocabulary) -> ExitCode {
    Program::new(vocabulary).main()
}

impl Program {
    /// Runs the command line, as [`main`] does.
    pub fn main(self) -> ExitCode {
        carry_out(self)
    }
}

fn carry_out(program: Program) -> ExitCode {
    signals::survive_size_limit();
    let vocabulary = program.vocabulary.clone();
    let done = match CommandLine::parse().command {
        None => run::run_default(program),
        Some(Command::Run(flags)) => run::run(*flags, program),
        Some(Command::Sim(flags)) => sim::sim(*flags, vocabulary),
        Some(Command::Replay(flags)) => replay::replay(flags, vocabulary),
        Some(Command::Check { piece, picture }) => check::check(&piece, picture, &vocabulary),
        Some(Command::Test { piece, only, seed }) => test::test(&piece, only.as_deref(), seed, &vocabulary),
        Some(Command::New { dir, from }) => new::new(&dir, &from, &vocabulary),
        #[cfg(feature = "pictures")]
        Some(Command::Cutout(flags)) => drawing::cutout(&flags, &vocabulary),
        #[cfg(feature = "pictures")]
        Some(Command::Sheet(flags)) => drawing::sheet(&flags, &vocabulary),
        Some(Command::Listen(flags)) => listen::listen(flags, &vocabulary),
        Some(Command::Service { manager, piece, flags }) => service::service(manager, &piece, &flags, &vocabulary),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Words { format }) => words(format, &vocabulary),
    };
    done.map_or_else(
        |error| {
            problems_of(error).iter().for_each(say);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn problems_of(error: anyhow::Error) -> Vec<Diagnostic> {
    match error.downcast::<Error>() {
        Ok(Error(problems)) => problems,
        Err(error) => vec![error.downcast().unwrap_or_else(|other| Diagnostic::error(format!("{other:#}")))],
    }
}

fn words(format: WordsFormat, vocabulary: &Vocabulary) -> Result<()> {
    log::print(&match format {
        WordsFormat::Markdown => manual::reference(vocabulary),
        WordsFormat::Stubs => manual::stubs(vocabulary),
        WordsFormat::Selene => manual::lint_rules(vocabulary),
    });
    Ok(())
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "bestiary", &mut script);
    log::print(&String::from_utf8_lossy(&script));
    Ok(())
}
