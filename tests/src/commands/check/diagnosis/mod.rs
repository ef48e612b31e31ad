//! Names the bug of a rejected solution, from its outputs on *probe* inputs.
//!
//! A wrong diagnosis is worse than none, so each one needs evidence. That comes only from the
//! probes and the failing input, so a saved counterexample gets the same diagnosis.
//!
//! The first question is whether the solution fails on a tiny input too.
//!
//! | Failure          | On a tiny input | Only on a larger input |
//! | ---------------- | --------------- | ---------------------- |
//! | exceeded a limit | `timing`        | `timing`               |
//! | any other        | `logic`         | `capacity`             |

mod capacity;
mod logic;
mod prober;
pub mod timing;

use super::runner::Runner;
use super::verdict::{Failure, Verdict};
use crate::model::case::Case;
use crate::problems::Problem;
pub use logic::diagnose_without_problem;
use prober::{is_tiny, Outcome, Prober};
use std::fmt;

pub struct Diagnosis {
    id: &'static str,
    /// What was observed, and then the likely cause and its fix.
    text: String,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "diagnosis ({}): {}", self.id, self.text)
    }
}

/// Explains the `failure` on the input `failing`, if the probes give evidence within their budget.
pub fn diagnose_failure(
    runner: &Runner,
    problem: &Problem,
    failing: &Case,
    failure: &Failure,
) -> Option<Diagnosis> {
    let outcome = Outcome::from(&failure.run);
    // The report already states the cause of these failures.
    if failure.verdict == Verdict::PresentationError || outcome == Outcome::Inconclusive {
        return None;
    }
    let prober = &mut Prober::new(runner, problem, failing, outcome.clone());
    // Most tests stop at their first mismatch. The failing input has run already, so it comes
    // first, unless it is large and so costs the wrong solvers more than the probes do.
    let mut cases = problem.build_probes();
    cases.retain(|probe| probe != failing);
    cases.insert(if is_tiny(failing) { 0 } else { cases.len() }, failing.clone());

    let first_failing = cases.iter().find(|case| !prober.passes_case(case))?;
    let diagnosis = match (outcome, is_tiny(first_failing)) {
        (Outcome::ExceededLimit, true) => {
            timing::diagnose_infinite_loop(prober, &cases, first_failing, failing)
        }
        (Outcome::ExceededLimit, false) => Some(timing::diagnose_slowness(problem, failing)),
        (_, true) => logic::diagnose_logic(prober, problem, &cases, first_failing),
        (_, false) => capacity::diagnose_capacity(prober, problem, failing, failure),
    };
    diagnosis.filter(|_| !prober.is_exhausted())
}
