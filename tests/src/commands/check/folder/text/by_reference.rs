//! Every legal input that the search finds is run, whatever its file is called.
//!
//! The reference search gives the answer, so a stale or misnamed answer file can do no harm.

use super::contents::findings;
use super::finding::{Finding, Legal};
use super::reasons::{place, Reasons};
use crate::commands::check::folder::files::{all_below, escaped, in_full, Kind};
use crate::commands::check::folder::pairs::has_a_case;
use crate::commands::check::{counterexample, report, runner::Runner};
use crate::host::arguments::Arguments;
use crate::host::supervisor::stop_if_interrupted;
use crate::host::terminal::{counted, progress};
use crate::problems::Problem;
use crate::{commands::Status, Result};
use std::path::Path;

const PLAIN_FORM: &str = "write the header, each row and the ends on a line of their own, \
                          with nothing before them and no notes between them";

/// `cases` is a folder, or one file.
pub fn check(
    runner: &mut Runner,
    problem: &Problem,
    cases: &Path,
    arguments: &Arguments,
) -> Result<Status> {
    let is_one_file = cases.is_file();
    let (folder, files) = match (cases.parent(), cases.file_name()) {
        (Some(folder), Some(name)) if is_one_file => (folder, vec![(name.into(), Kind::File)]),
        _ => (cases, all_below(cases)?),
    };
    let (mut count, mut rejection, mut not_run) = (0, None, Reasons::default());
    let (mut in_doubt, mut doubt_lines) = (0, String::new());
    // The files after a failure are still read, so that every verdict names the same ones.
    for (index, (path, kind)) in files.iter().enumerate() {
        stop_if_interrupted()?;
        let found = findings(problem, &folder.join(path));
        // A stray file may hold a legal input by chance, but that input is usually in doubt.
        let is_sure = |found: &Finding| found.input.as_ref().is_ok_and(|it| it.doubts.is_empty());
        let is_selected = is_one_file || found.iter().any(is_sure);
        for Finding { line, input } in found {
            progress(&format!("file {} of {}, line {line}", index + 1, files.len()));
            match input {
                Ok(Legal { cases, doubts }) => {
                    let name = place(escaped(path), line);
                    count += 1;
                    in_doubt += usize::from(!doubts.is_empty());
                    doubt_lines.extend(doubts.iter().map(|it| format!("in doubt: {name}: {it}\n")));
                    for case in cases {
                        if rejection.is_none() {
                            let failure = runner.judge_case(problem, &name, &case)?;
                            rejection = failure.map(|failure| (path, line, case, failure));
                        }
                    }
                }
                Err(unfit) => not_run.add(path, *kind, is_selected, line, unfit),
            }
        }
    }
    if in_doubt > 0 {
        let inputs = counted(in_doubt, "input");
        doubt_lines += &format!("to remove the doubt about {inputs}, {PLAIN_FORM}\n");
    }
    let (not_run, skipped) = not_run.into_summary();
    if count == 0 {
        progress("");
        let mut error =
            format!("{} holds no legal input of {}\n{not_run}", cases.display(), problem.number);
        if has_a_case(cases) {
            error += "For the cases of another problem, or beyond the statement's bounds, \
                      leave out PROBLEM.";
        }
        return Err(error.trim_end().into());
    }
    match rejection {
        Some((path, line, case, failure)) => {
            let checked = Vec::from_iter(files.iter().map(|(path, _)| folder.join(path)));
            let saved = counterexample::save(problem, &case, &checked, &failure, arguments);
            let explanation = report::explain_case(runner, problem, &case, &failure);
            let body = format!("{explanation}\n{doubt_lines}{not_run}{saved}");
            let title = place(in_full(folder, path), line);
            report::print_rejection(runner, failure.verdict, &title, &body)
        }
        None => {
            let inputs = format!("{} of {}", counted(count, "input"), cases.display());
            let share = if in_doubt > 0 { format!(" ({in_doubt} in doubt)") } else { "".into() };
            let summary = format!("{inputs}{share}\n{doubt_lines}{not_run}");
            report::print_pass(runner, &summary, &skipped)
        }
    }
}
