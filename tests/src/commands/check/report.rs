//! The report of `check`. Its first line is the verdict, and its last lines are the settings.

use super::diagnosis::{diagnose_failure, timing::describe_load, Diagnosis};
use super::runner::Runner;
use super::verdict::{Failure, Verdict};
use crate::commands::show::drawing;
use crate::host::supervisor::stop_if_interrupted;
use crate::host::terminal::{counted, harmless, listed, print, progress, wants_colour};
use crate::model::case::Case;
use crate::problems::Problem;
use crate::{commands::Status, Result};

/// These leave room for a grid of 50 x 100.
const MAX_PRINTED_LINES: usize = 60;
const MAX_PRINTED_BYTES: usize = 6000;

pub fn is_readable(input: &str) -> bool {
    input.len() <= MAX_PRINTED_BYTES && input.lines().count() <= MAX_PRINTED_LINES
}

/// The `failure` on `case`, with the right route and any diagnosis.
pub fn explain_case(runner: &Runner, problem: &Problem, case: &Case, failure: &Failure) -> String {
    let input = problem.text(case);
    let mut text = describe_failure(&input, failure);
    if is_readable(&input) {
        text += "\n";
        text += &drawing::picture(problem, case, &problem.distances(case), wants_colour());
    }
    text + &format_diagnosis(diagnose_failure(runner, problem, case, failure))
}

/// The `input`, if it is small enough to read, and the details of the `failure` on it.
pub fn describe_failure(input: &str, failure: &Failure) -> String {
    let lines = match is_readable(input) {
        true => input.lines().map(|line| harmless(line) + "\n").collect(),
        false => String::from("the input is too large to print\n"),
    };
    format!("{lines}\n{}", failure.details)
}

pub fn format_diagnosis(diagnosis: Option<Diagnosis>) -> String {
    diagnosis.map_or(String::new(), |diagnosis| format!("\n{diagnosis}\n"))
}

/// The report when no input has failed. `inputs` are whole lines, which say what was run and what
/// was not. `skipped` names the inputs that the user meant to run, and that did not run.
pub fn print_pass(runner: &Runner, inputs: &str, skipped: &[String]) -> Result<Status> {
    let statistics = runner.statistics().format_lines(runner.settings().limits);
    if skipped.is_empty() {
        let report = format!("accepted on {inputs}{statistics}");
        return print_report(runner, &report).map(|()| Status::Success);
    }
    let report = format!(
        "incomplete: skipped {}, and passed {inputs}to complete the check, fix {}; \
         if an input is for another problem, give --cases a file or a narrower directory\n",
        counted(skipped.len(), "input"),
        listed(skipped.iter().cloned())
    );
    print_report(runner, &(report + &statistics)).map(|()| Status::Incomplete)
}

/// `title` names the failing input, and `body` is whole lines.
pub fn print_rejection(
    runner: &Runner,
    verdict: Verdict,
    title: &str,
    body: &str,
) -> Result<Status> {
    let report = format!("{verdict} on {title}\n\n{body}{}", describe_load(verdict));
    print_report(runner, &report).map(|()| Status::Failure)
}

fn print_report(runner: &Runner, report: &str) -> Result<()> {
    progress("");
    stop_if_interrupted()?;
    print(&format!("{report}{}", runner.settings().summary))
}
