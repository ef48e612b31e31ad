//! Runs a rejected solution on probes, within a budget of runs and of time.
//!
//! Each outcome is cached, so that any number of tests can use a probe at the cost of one run.

use crate::commands::check::runner::Runner;
use crate::host::process::{Ending, Run, MEGABYTE};
use crate::host::terminal::progress;
use crate::model::case::Case;
use crate::problems::Problem;
use std::collections::HashMap;
use std::time::{Duration, Instant};

const MAX_RUNS: usize = 50;
pub const MAX_TOTAL_TIME: Duration = Duration::from_secs(10);
/// For a tiny input, whose time is nearly all start-up.
pub const SHORT_TIMEOUT: Duration = Duration::from_secs(1);
/// A walk that tries every route still ends quickly on this many cells. No probe has more.
const MAX_TINY_AREA: usize = 25;

pub fn is_tiny(case: &Case) -> bool {
    case.open.area() <= MAX_TINY_AREA
}

/// The part of a run that a diagnosis compares.
#[derive(Clone, PartialEq)]
pub enum Outcome {
    /// It exited with 0. This is its stdout, trimmed.
    Printed(String),
    Crashed,
    ExceededLimit,
    /// It printed without end, left a child running, or was not run.
    Inconclusive,
}

impl From<&Run> for Outcome {
    fn from(run: &Run) -> Self {
        match run.ending {
            Ending::Finished => Self::Printed(run.stdout.trim().into()),
            Ending::Crashed(_) => Self::Crashed,
            Ending::OutOfTime | Ending::OutOfMemory => Self::ExceededLimit,
            Ending::Flooded | Ending::LeftOutputOpen => Self::Inconclusive,
        }
    }
}

impl Outcome {
    pub fn is_answer(&self, answer: i64) -> bool {
        *self == Self::Printed(answer.to_string())
    }
}

pub struct Prober<'a> {
    runner: &'a Runner,
    problem: &'a Problem,
    outcomes_by_input: HashMap<String, Outcome>,
    deadline: Instant,
}

impl<'a> Prober<'a> {
    /// `outcome` is that of the input `failing`, which is therefore not run again.
    pub fn new(runner: &'a Runner, problem: &'a Problem, failing: &Case, outcome: Outcome) -> Self {
        let outcomes_by_input = HashMap::from([(problem.text(failing), outcome)]);
        Self { runner, problem, outcomes_by_input, deadline: Instant::now() + MAX_TOTAL_TIME }
    }

    pub fn runner(&self) -> &Runner {
        self.runner
    }

    /// If this holds, a run may have been skipped or stopped early, and the evidence is incomplete.
    pub fn is_exhausted(&self) -> bool {
        Instant::now() >= self.deadline
    }

    pub fn passes_case(&mut self, case: &Case) -> bool {
        self.run_case(case).is_answer(self.problem.answer(case))
    }

    pub fn run_case(&mut self, case: &Case) -> Outcome {
        self.run_formatted(case, Problem::text)
    }

    /// Runs the solution on the text that `format` makes of `case`.
    pub fn run_formatted(&mut self, case: &Case, format: fn(&Problem, &Case) -> String) -> Outcome {
        let input = format(self.problem, case);
        if let Some(outcome) = self.outcomes_by_input.get(&input) {
            return outcome.clone();
        }
        let run_number = self.outcomes_by_input.len();
        if run_number <= MAX_RUNS && !self.is_exhausted() {
            progress(&format!("diagnosing: probe {run_number}"));
            let remaining = self.deadline.saturating_duration_since(Instant::now());
            let timeout = if is_tiny(case) { remaining.min(SHORT_TIMEOUT) } else { remaining };
            // An error ends only the probing, since that must not change the verdict.
            if let Ok(run) = self.runner.run_input(input.as_bytes(), timeout, MEGABYTE as usize) {
                return self.outcomes_by_input.entry(input).or_insert((&run).into()).clone();
            }
        }
        self.deadline = Instant::now();
        Outcome::Inconclusive
    }
}
