//! Judging on inputs of our own. A verdict alone helps nobody, so a failure comes with an input
//! small enough to trace.

use super::diagnosis::timing::warn_of_slow_start;
use super::report::{explain_case, is_readable, print_pass, print_rejection};
use super::runner::Runner;
use super::verdict::{Failure, Verdict};
use super::{counterexample, inputs, shrink};
use crate::host::arguments::Arguments;
use crate::host::terminal::progress;
use crate::model::case::Case;
use crate::problems::Problem;
use crate::{commands::Status, Result};
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub fn check(
    runner: &mut Runner,
    problem: &'static Problem,
    seed: u64,
    arguments: &Arguments,
) -> Result<Status> {
    let mut count = 0;
    for (kind, case) in inputs::all(problem, seed) {
        count += 1;
        let about = format!("{kind}, {}", size(problem, &case));
        progress(&format!("input {count}: {about}"));
        let failure = runner.judge_case(problem, &format!("input {count} ({about})"), &case)?;
        if count == 1 {
            warn_of_slow_start(runner.statistics().longest_time());
        }
        if let Some(failure) = failure {
            let (smaller, failure) = shrunk(runner, problem, case.clone(), failure);
            let shrunk = match size(problem, &smaller) {
                _ if smaller == case => String::new(),
                same if same == size(problem, &case) => ", with some walls removed".into(),
                less => format!(", shrunk to {less}"),
            };
            let title = format!("input {count} ({about}{shrunk}) of --seed {seed}");
            let saved = counterexample::save(problem, &smaller, &[], &failure, arguments);
            let body = format!("{}\n{saved}", explain_case(runner, problem, &smaller, &failure));
            return print_rejection(runner, failure.verdict, &title, &body);
        }
    }
    let inputs = format!("{count} inputs of --seed {seed}; another seed tries other inputs\n");
    print_pass(runner, &inputs, &[])
}

fn size(problem: &Problem, case: &Case) -> String {
    let speed = problem.gait.speed(case.k).map_or(String::new(), |k| format!(", K = {k}"));
    format!("{} x {}{speed}", case.open.rows, case.open.columns)
}

fn shrunk(
    runner: &mut Runner,
    problem: &Problem,
    case: Case,
    mut failure: Failure,
) -> (Case, Failure) {
    let time = match failure.verdict {
        Verdict::WrongAnswer | Verdict::PresentationError | Verdict::RuntimeError => SHRINKING_TIME,
        // Cutting down a large input that exceeds a limit would only make it borderline.
        _ if !is_readable(&problem.text(&case)) => Duration::ZERO,
        _ => SHRINKING_TIME.min(3 * runner.settings().limits.time),
    };
    let case = shrink::shrink(problem, case, Instant::now() + time, |smaller| {
        progress(&format!("shrinking: {} x {}", smaller.open.rows, smaller.open.columns));
        match runner.judge_case(problem, "a shrunk input", smaller) {
            Ok(Some(again)) if again.verdict == failure.verdict => {
                failure = again;
                true
            }
            _ => false,
        }
    });
    (case, failure)
}
