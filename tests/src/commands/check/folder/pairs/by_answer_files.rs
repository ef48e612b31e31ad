//! Each input is run against the file that is named as its answer.

use super::answer::Pair;
use super::layout::Layout;
use super::left_out;
use crate::commands::check::diagnosis::diagnose_without_problem;
use crate::commands::check::folder::files::{escaped, in_full, read_as_utf8, read_text};
use crate::commands::check::folder::words::how_files_pair;
use crate::commands::check::{report, runner::Runner, verdict::mismatch};
use crate::host::terminal::{counted, listed, progress};
use crate::{commands::Status, Result};
use std::path::Path;

pub fn check(runner: &mut Runner, folder: &Path) -> Result<Status> {
    let layout = Layout::of(folder)?;
    let (pairs, mut left_out) = (&layout.pairs, left_out::lines(folder, &layout));
    if pairs.is_empty() {
        return Err(format!(
            "{} holds no cases\n{left_out}{}\nWith a PROBLEM, an input needs no answer file.",
            folder.display(),
            how_files_pair()
        ));
    }
    let choices = pairs.iter().flat_map(|Pair { answer, passed_over, .. }| {
        passed_over.iter().map(|output| format!("{} (not {})", escaped(answer), escaped(output)))
    });
    let choices = listed(choices);
    if !choices.is_empty() {
        left_out += &format!("note: taken as the answer: {choices}\n");
    }
    for (index, pair) in pairs.iter().enumerate() {
        progress(&format!("input {} of {}", index + 1, pairs.len()));
        let input = without_crlf(&read_as_utf8(&folder.join(&pair.input))?);
        let answer = read_text(&folder.join(&pair.answer))?;
        if let Some(failure) = runner.judge_input(&escaped(&pair.input), &input, &answer)? {
            // A solution that has passed with another output does read its input.
            let is_the_same = |passed: &Pair| {
                let answer = read_text(&folder.join(&passed.answer));
                answer.is_ok_and(|answer| mismatch(&answer, &failure.run.stdout).is_none())
            };
            let input = String::from_utf8_lossy(&input);
            let mut body = report::describe_failure(&input, &failure);
            if pairs[..index].iter().all(is_the_same) {
                let diagnosis = diagnose_without_problem(runner, &input, &failure);
                body += &report::format_diagnosis(diagnosis);
            }
            // Files that were paired wrongly show here, whatever the folder's layout.
            body += &format!("\nanswer file: {}\n{left_out}", in_full(folder, &pair.answer));
            let title = in_full(folder, &pair.input);
            return report::print_rejection(runner, failure.verdict, &title, &body);
        }
    }
    let inputs = format!("{} of {}", counted(pairs.len(), "input"), folder.display());
    report::print_pass(runner, &format!("{inputs}\n{left_out}"), &[])
}

/// A judge's inputs end their lines with LF, and a solution that uses `getchar` relies on that.
fn without_crlf(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| text[at]).collect()
}
