//! The fallback for systems whose calls this tool does not know, such as Windows.

use super::{Sample, Usage};
use std::fs::Metadata;
use std::io::Result;
use std::process::{Child, Command, Output};

pub const CAVEAT: Option<&str> = Some(
    "memory is not measured or limited on this system, and the clock decides in place of CPU time",
);

/// The stack cannot be set here.
pub fn allow_stack(_bytes: u64) -> Option<u64> {
    None
}

/// Ctrl-C keeps its usual effect, and reaches the solution by itself.
pub fn catch_interrupts() {}

pub fn run_deputy(command: &mut Command) -> Result<Output> {
    command.output()
}

pub fn is_interrupted() -> bool {
    false
}

pub fn die_if_interrupted() {}

pub fn parent() -> Option<u32> {
    None
}

pub fn user() -> Option<u32> {
    None
}

/// Here the temporary folder is the user's own.
pub fn is_ours(_file: &Metadata) -> bool {
    true
}

pub fn start_family(command: &mut Command) -> Result<Child> {
    command.spawn()
}

pub fn sample_family() -> Option<Sample> {
    None
}

/// Stops the child and, on Windows, what it has started. What it used is unknown.
pub fn stop_family(child: &mut Child) -> Option<Usage> {
    if cfg!(windows) && matches!(child.try_wait(), Ok(None)) {
        let _ =
            Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    }
    let _ = child.kill();
    let _ = child.wait();
    None
}
