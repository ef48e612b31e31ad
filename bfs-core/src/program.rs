//! What surrounds every search: stdin in, an answer out, and bad input as one line on stderr.

use super::input::Input;
use std::io::{stderr, stdin, stdout, Result, Write};
use std::process::ExitCode;

/// Prints what `solve` makes of stdin, with -1 for `None`; or `help`, given `--help`.
///
/// Bad input gets one line on stderr and exit code 1. Left-over text gets a warning.
///
/// It owns stdin until it returns, so read only through the `Input`. Any other read of stdin
/// inside `solve` waits for ever.
pub fn run(help: &str, solve: impl FnOnce(&mut Input) -> Result<Option<usize>>) -> ExitCode {
    serve(help, |input| Ok(solve(input)?.map_or("-1".into(), |answer| answer.to_string())))
}

/// Like [`run`], for any text. It is printed with one line end after it, and only if all of the
/// input was good. It owns stdin too, so use `Input::line` in place of `read_line`.
pub fn run_text(help: &str, solve: impl FnOnce(&mut Input) -> Result<String>) -> ExitCode {
    serve(help, |input| Ok(solve(input)?.trim_end_matches('\n').into()))
}

fn serve(help: &str, solve: impl FnOnce(&mut Input) -> Result<String>) -> ExitCode {
    let answer = || {
        if std::env::args_os().any(|argument| argument == "--help") {
            return writeln!(stdout(), "{help}");
        }
        let mut input = Input::new(stdin().lock());
        let answer = solve(&mut input)?;
        writeln!(stdout(), "{answer}")?;
        if let Some(warning) = input.leftover() {
            let _ = writeln!(stderr(), "warning: {warning}");
        }
        Ok(())
    };
    if let Err(error) = answer() {
        let _ = writeln!(stderr(), "error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
