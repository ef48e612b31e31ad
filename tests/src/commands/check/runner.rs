//! Runs one solution under its limits. Only a run that gets a verdict counts in the statistics.

use super::settings::Settings;
use super::statistics::Statistics;
use super::verdict::Failure;
use crate::host::process::{Limits, Run, MEGABYTE};
use crate::host::supervisor;
use crate::host::workspace::Scratch;
use crate::model::case::Case;
use crate::problems::Problem;
use crate::Result;
use std::time::Duration;

pub struct Runner {
    settings: Settings,
    statistics: Statistics,
    scratch: Scratch,
}

impl Runner {
    pub fn new(settings: Settings) -> Result<Self> {
        Ok(Self { settings, statistics: Statistics::default(), scratch: Scratch::new()? })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Runs the solution with no verdict. `timeout` can only shorten the time limit.
    pub fn run_input(&self, input: &[u8], timeout: Duration, max_output: usize) -> Result<Run> {
        let Settings { program, limits, .. } = &self.settings;
        let limits = Limits { time: timeout.min(limits.time), ..*limits };
        supervisor::run(program, &self.scratch.write("input", input)?, limits, max_output)
    }

    /// Compares the solution's output with `answer`. The statistics call the input `name`.
    pub fn judge_input(
        &mut self,
        name: &str,
        input: &[u8],
        answer: &str,
    ) -> Result<Option<Failure>> {
        // Twice the answer leaves room for trailing space and CRLF.
        let run = self.run_input(input, Duration::MAX, MEGABYTE as usize + 2 * answer.len())?;
        self.statistics.record_run(name, &run);
        Ok(Failure::of(run, answer, self.settings.limits))
    }

    /// The same for a case, in the statement's exact form and with the reference search's answer.
    pub fn judge_case(
        &mut self,
        problem: &Problem,
        name: &str,
        case: &Case,
    ) -> Result<Option<Failure>> {
        self.judge_input(name, problem.text(case).as_bytes(), &problem.answer(case).to_string())
    }
}
