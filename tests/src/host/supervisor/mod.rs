//! Watches one run of a solution, from a fresh copy of this tool.
//!
//! A process of its own has three uses. A child's peak memory starts from its parent's, and this
//! parent is small. Every descendant that it has belongs to the one run. And it outlives a judge
//! that is killed, long enough to stop the solution.

mod meter;
mod report;
mod watch;

use super::process::{Limits, Program, Run};
use super::system;
use super::workspace::about;
use crate::Result;
use report::{decode, encode};
use std::fs::File;
use std::io::{stdout, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The first argument that makes this tool a supervisor. It is no part of the interface.
const FLAG: &str = "--supervise";

/// Runs a program on the file `input`. When this returns, nothing that it started is left.
pub fn run(program: &Program, input: &Path, limits: Limits, most_output: usize) -> Result<Run> {
    stop_if_interrupted()?;
    let failed = |error| format!("cannot start a supervisor: {error}");
    // The supervisor is told who its judge is, since that may be gone before it could ask.
    let judge = u64::from(std::process::id());
    let numbers = [judge, limits.time.as_micros() as u64, limits.memory, most_output as u64];
    let mut command = Command::new(std::env::current_exe().map_err(failed)?);
    command.arg(FLAG).args(numbers.map(|number| number.to_string())).args(program.words());
    command.stdin(File::open(input).map_err(about(input))?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let output = system::run_deputy(&mut command).map_err(failed)?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    decode(&String::from_utf8_lossy(&output.stdout)).ok_or_else(|| {
        match complaint.strip_prefix("error: ") {
            Some(message) => message.trim_end().into(),
            None => format!("the solution's supervisor ended with {}", output.status),
        }
    })
}

/// Turns Ctrl-C into an error, so that everything is cleaned up on the way out.
pub fn stop_if_interrupted() -> Result<()> {
    if system::is_interrupted() {
        return Err("interrupted".into());
    }
    Ok(())
}

/// Acts as the supervisor, if that is what the arguments ask for.
pub fn serve(arguments: &[String]) -> Option<Result<()>> {
    let [flag, judge, time, memory, most_output, words @ ..] = arguments else { return None };
    let program = Program::from_words(words).filter(|_| flag == FLAG)?;
    let limits =
        Limits { time: Duration::from_micros(time.parse().ok()?), memory: memory.parse().ok()? };
    let run = watch::supervise(&program, limits, most_output.parse().ok()?, judge.parse().ok()?);
    Some(run.and_then(|run| {
        stdout().write_all(encode(&run).as_bytes()).map_err(|error| error.to_string())
    }))
}
