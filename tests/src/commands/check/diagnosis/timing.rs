//! Why a solution takes too much time or memory.
//!
//! No search is slow on a tiny input unless it repeats itself, so the size of the input tells a
//! loop from a high cost. Start-up and a busy machine add to the time of any solution.

use super::prober::{is_tiny, Outcome, Prober, SHORT_TIMEOUT};
use super::Diagnosis;
use crate::commands::check::verdict::Verdict;
use crate::host::load;
use crate::host::terminal::progress;
use crate::model::case::{Case, Table};
use crate::problems::Problem;
use std::time::Duration;

const SLOW_START: Duration = Duration::from_millis(150);
/// Each may take its whole timeout, so only this many are tried in search of one that finishes.
const MAX_START_UP_PROBES: usize = 4;

/// `cases` are the probes and the `failing` input. `first_failing` is a tiny one that fails.
pub(super) fn diagnose_infinite_loop(
    prober: &mut Prober,
    cases: &[Case],
    first_failing: &Case,
    failing: &Case,
) -> Option<Diagnosis> {
    let mut exceeds_limit = |case| prober.run_case(case) == Outcome::ExceededLimit;
    let Table { rows, columns, .. } = exceeds_limit(first_failing).then_some(first_failing)?.open;
    let mut text = format!(
        "The solution runs out of time or memory on a grid of only {rows} x {columns}. It probably \
         visits the same cells again and again, so mark each one as visited when it is queued."
    );
    if cases.iter().filter(|&case| case != failing).take(MAX_START_UP_PROBES).all(exceeds_limit) {
        // A slow start can exceed the timeout of a probe, and still be within the time limit.
        if !is_tiny(failing) && prober.runner().settings().limits.time > SHORT_TIMEOUT {
            return None;
        }
        text += " No probe finished either, so the command may be compiling (build first), or its \
                 start-up alone may exceed the limit.";
    }
    Some(Diagnosis { id: "infinite-loop", text })
}

pub(super) fn diagnose_slowness(problem: &Problem, failing: &Case) -> Diagnosis {
    let text = format!(
        "The small probes pass, but a grid of {} x {} exceeds the limit. {} Other causes are a \
         slow container, such as a set of tuples, and in C or C++ an index outside an array.",
        failing.open.rows, failing.open.columns, problem.causes_of_slowness
    );
    Diagnosis { id: "too-slow", text }
}

/// A line for a report if the load of the machine may have caused the `verdict`, or else no text.
pub fn describe_load(verdict: Verdict) -> &'static str {
    if verdict != Verdict::TimeLimitExceeded || !load::is_busy() {
        return "";
    }
    "note: this machine is busy, which can make a solution seem slower than it is; \
     run the check again when it is quiet\n"
}

/// The first input is tiny, so its `time` is all start-up. This cannot wait for the report, which a
/// slow start delays by minutes.
pub fn warn_of_slow_start(time: Duration) {
    if time > SLOW_START {
        progress("");
        eprintln!(
            "note: a tiny input took {:.2} s, and start-up is charged to every input; \
             if the command also builds, give the built program",
            time.as_secs_f64()
        );
    }
}
