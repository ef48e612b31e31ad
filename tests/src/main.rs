//! `cargo judge`: every chore of the workspace is one of its commands.

use judge::commands::{dispatch, Status};
use judge::host::{supervisor, system};
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let result = supervisor::serve(&words)
        .map_or_else(|| dispatch(&words), |done| done.map(|()| Status::Success));
    system::die_if_interrupted();
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
