//! Commands that a report tells its reader to type. Each is whole, and can be pasted into a shell.

use super::report::is_readable;
use super::verdict::{Failure, Verdict};
use crate::host::arguments::{flag_named, Arguments};
use crate::host::terminal::for_shell;
use crate::host::tool;
use crate::model::case::Case;
use crate::problems::Problem;
use crate::Result;
use std::path::Path;

/// The flags that bear on a verdict.
const KEPT_FLAGS: [&str; 3] = ["--time-limit", "--memory-limit", "--language"];

/// This tool, and then the words.
fn command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().fold(tool::name(), |line, word| line + " " + &for_shell(word))
}

/// The same check, on a folder of cases.
pub fn check_again(problem: &Problem, arguments: &Arguments, folder: &Path) -> String {
    let folder = folder.to_string_lossy();
    let mut words = vec!["check", problem.number];
    words.extend(
        KEPT_FLAGS.iter().filter_map(|&flag| Some([flag, arguments.value(flag)?])).flatten(),
    );
    words.extend(["--cases", &folder, "--"]);
    command(words.into_iter().chain(arguments.command.iter().map(String::as_str)))
}

/// Lines that lead from a wrong answer on a small case to the right distances. The file `input`
/// holds the case. For any other failure there are no lines.
pub fn compare_distances(
    problem: &Problem,
    case: &Case,
    failure: &Failure,
    input: &Path,
) -> String {
    if failure.verdict != Verdict::WrongAnswer || !is_readable(&problem.text(case)) {
        return String::new();
    }
    let show = command(["show", problem.number, "--distances", &input.to_string_lossy()]);
    format!("to compare your distances with the right ones:\n    {show}\n")
}

/// Refuses a call that names a solution with no `--` before it, and shows the call as it should be.
/// `flags` are those of `check` as the help shows them. Each takes a value.
pub fn require_dashes(given: &[String], flags: &[&str]) -> Result<()> {
    let (mut ours, mut solution) = (vec!["check"], Vec::new());
    let mut names_its_inputs = false;
    let mut words = given.iter().map(String::as_str);
    while let Some(word) = words.next() {
        let name = word.split('=').next().unwrap_or(word);
        let is_flag = flag_named(name, flags).is_some();
        let is_problem = Problem::named(word).is_ok() || word.parse::<u32>().is_ok();
        // The parser has a better message for an unknown flag.
        if word == "--" || solution.is_empty() && word.starts_with('-') && !is_flag {
            return Ok(());
        } else if is_flag {
            names_its_inputs |= name == "--cases";
            ours.push(word);
            ours.extend(if word.contains('=') { None } else { words.next() });
        } else if solution.is_empty() && is_problem {
            names_its_inputs = true;
            ours.push(word);
        } else {
            solution.push(word);
        }
    }
    if solution.is_empty() {
        return Ok(());
    }
    ours.extend((!names_its_inputs).then_some("PROBLEM"));
    let corrected = command(ours.into_iter().chain(["--"]).chain(solution));
    Err(format!("-- is missing before the solution's command; type:\n    {corrected}"))
}
