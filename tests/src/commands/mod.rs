//! The commands of `cargo judge`, in one table that both the help and the dispatch read.

pub mod bench;
pub mod bundle;
pub mod check;
mod generate;
pub mod show;
mod solve;

use crate::host::arguments::Arguments;
use crate::host::terminal::{print, quoted, quoted_path};
use crate::host::{system, tool, workspace};
use crate::model::case::Case;
use crate::model::shapes::Shape;
use crate::problems::{Problem, PROBLEMS, SOLVER_K};
use crate::Result;
use bfs_core::input::Input;
use std::fmt::Display;
use std::fs::File;
use std::io::{stdin, Read};
use std::path::Path;

const VERSION_LINE: &str = concat!("judge ", env!("CARGO_PKG_VERSION"), "\n");

/// How a command ended, with its exit code. A wrong call is an `Err`, whose exit code is 2.
#[derive(Clone, Copy)]
pub enum Status {
    Success = 0,
    /// A solution was rejected, an input was bad, or answers differed.
    Failure = 1,
    /// No input failed, but one was skipped.
    Incomplete = 2,
}

struct Command {
    name: &'static str,
    words: &'static [&'static str],
    flags: &'static [&'static str],
    purpose: &'static str,
    run: fn(&Arguments) -> Result<Status>,
}

const COMMANDS: [Command; 6] = [
    Command {
        name: "check",
        words: &["[PROBLEM]"],
        flags: &[
            "--seed S",
            "--time-limit SECONDS",
            "--memory-limit MB",
            "--language NAME",
            "--cases DIR|FILE",
            "-- COMMAND...",
        ],
        purpose: "Find a small input that breaks a solution in any language",
        run: check::run,
    },
    Command {
        name: "show",
        words: &["PROBLEM", "[FILE]"],
        flags: &["--distances"],
        purpose: "Draw a shortest route through the input in FILE, or on stdin",
        run: show::run,
    },
    Command {
        name: "solve",
        words: &["PROBLEM", "[FILE]"],
        flags: &[],
        purpose: "Print the reference search's answer to the input in FILE, or on stdin",
        run: solve::run,
    },
    Command {
        name: "gen",
        words: &["PROBLEM", "SHAPE"],
        flags: &["--size NxM", "--k K", "--seed S"],
        purpose: "Print one input",
        run: generate::run,
    },
    Command {
        name: "bench",
        words: &["[PROBLEM]"],
        flags: &["--against COMMAND...", "--size NxM", "--k K", "--runs N"],
        purpose: "Time the fast pastes beside the short pastes and any other command",
        run: bench::run,
    },
    Command {
        name: "bundle",
        words: &["[PATH.rs]"],
        flags: &[],
        purpose: "Rewrite the three submission.rs files, or print the submission for PATH.rs",
        run: bundle::run,
    },
];

pub fn dispatch(words: &[String]) -> Result<Status> {
    let mut ours = words.iter().take_while(|word| *word != "--");
    if words.is_empty() || words[0] == "help" || ours.any(|word| word == "--help" || word == "-h") {
        return print(&help()).map(|()| Status::Success);
    }
    if words[0] == "--version" {
        return print(VERSION_LINE).map(|()| Status::Success);
    }
    let Some(command) = COMMANDS.iter().find(|command| command.name == words[0]) else {
        let names = COMMANDS.map(|command| command.name).join(", ");
        return Err(format!("unknown command {}; use {names}", quoted(&words[0])));
    };
    if command.name == "check" {
        check::advice::require_dashes(&words[1..], command.flags)?;
    }
    (command.run)(&Arguments::parse(&words[1..], command.words.len(), command.flags)?)
}

fn help() -> String {
    let (tool, mut text) = (tool::name(), String::new());
    for Command { name, words, flags, purpose, .. } in COMMANDS {
        text += &format!("{tool} {name} {}", words.join(" "));
        for flag in flags {
            text += &match flag.strip_suffix("...") {
                _ if flag.starts_with("-- ") => format!(" {flag}"),
                Some(repeatable) => format!(" [{repeatable}]..."),
                None => format!(" [{flag}]"),
            };
        }
        text += &format!("\n    {purpose}\n");
    }
    text += &format!("{tool} --version\n    Print the version of this tool\n");
    format!("{text}\nPROBLEM: {}\nSHAPE: {}\n", Problem::names(), Shape::names())
}

/// For a command that makes temporary files: none stay behind, whatever ends it.
fn keep_tidy() {
    system::catch_interrupts();
    workspace::sweep_scratch();
}

fn problem(arguments: &Arguments) -> Result<&'static Problem> {
    let name = arguments.words.first();
    Problem::named(name.ok_or_else(|| format!("name a problem: {}", Problem::names()))?)
}

fn k(arguments: &Arguments, problem: &Problem) -> Result<Option<usize>> {
    match arguments.number("--k", SOLVER_K)? {
        Some(k) if problem.gait.speed(k).is_none() => {
            let takers = PROBLEMS.iter().filter(|problem| problem.gait.speed(k).is_some());
            Err(format!(
                "only {} takes --k",
                takers.map(|p| p.number).collect::<Vec<_>>().join(", ")
            ))
        }
        k => Ok(k),
    }
}

/// Prints what `describe` makes of FILE or stdin, with the solvers' own errors and warning. If it
/// refuses the case, that is bad input too.
fn with_input(
    problem: &Problem,
    arguments: &Arguments,
    describe: impl Fn(&Case) -> Result<String>,
) -> Result<Status> {
    let source: Box<dyn Read> = match arguments.words.get(1).filter(|file| *file != "-") {
        Some(file) => {
            let refusal =
                |reason: &dyn Display| format!("cannot open {}: {reason}", quoted_path(file));
            if Path::new(file).is_dir() {
                return Err(refusal(&"it is a folder"));
            }
            Box::new(File::open(file).map_err(|error| refusal(&error))?)
        }
        None => Box::new(stdin().lock()),
    };
    let mut input = Input::new(source);
    let case = problem.read(&mut input).map_err(|error| error.to_string());
    match case.and_then(|case| describe(&case)) {
        Ok(text) => print(&text)?,
        Err(message) => {
            eprintln!("error: {message}");
            return Ok(Status::Failure);
        }
    }
    if let Some(warning) = input.leftover() {
        eprintln!("warning: {warning}");
    }
    Ok(Status::Success)
}
