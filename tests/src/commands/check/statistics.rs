//! How near a solution has come to its limits, and whether it has written to stderr.

use crate::host::process::{Limits, Run, Time, MEGABYTE};
use crate::host::terminal::{counted, harmless};
use std::time::Duration;

/// This leaves room for a sanitizer's finding, which starts with a path.
const MAX_STDERR_LENGTH: usize = 300;

#[derive(Default)]
pub struct Statistics {
    /// The longest time so far, and the name of the input that took it.
    slowest: (Time, String),
    peak_memory: Option<u64>,
    /// On how many inputs it wrote to stderr, and the first such input with its first line.
    stderr_summary: (usize, String),
}

impl Statistics {
    pub fn record_run(&mut self, input_name: &str, run: &Run) {
        if run.time.counted >= self.longest_time() {
            self.slowest = (run.time, input_name.into());
        }
        self.peak_memory = self.peak_memory.max(run.memory);
        if let Some(line) = run.stderr_excerpt.trim().lines().next() {
            let (count, first) = &mut self.stderr_summary;
            *count += 1;
            if *count == 1 {
                *first = format!("{input_name}\nstderr:   {:.MAX_STDERR_LENGTH$}", harmless(line));
            }
        }
    }

    pub fn longest_time(&self) -> Duration {
        self.slowest.0.counted
    }

    pub fn format_lines(&self, limits: Limits) -> String {
        let ((time, name), seconds) = (&self.slowest, limits.time.as_secs_f64());
        let mut lines = format!("slowest: {time} of {seconds} s, on {name}\n");
        if let Some(bytes) = self.peak_memory {
            let (peak, limit) = (bytes.div_ceil(MEGABYTE), limits.memory / MEGABYTE);
            lines += &format!("peak memory: {peak} MB of {limit} MB\n");
        }
        // A sanitizer may report a fault there, and still exit with 0.
        if let (count @ 1.., first) = &self.stderr_summary {
            let inputs = counted(*count, "input");
            lines += &format!("it wrote to stderr on {inputs}, first on {first}\n");
        }
        lines
    }
}
