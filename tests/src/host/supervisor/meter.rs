//! The time and memory that a run has used, from a sample every few milliseconds.
//!
//! At any moment a solution is on a processor, waiting for one, or asleep. Only the waiting depends
//! on what else the machine is doing, so its time is the other two. The system counts the first,
//! and the samples find the last. Where there are no samples, the clock decides.

use crate::host::process::Time;
use crate::host::system::{self, Sample, Usage};
use std::time::{Duration, Instant};

/// A runaway gains about 20 MB in this time.
pub const BETWEEN_SAMPLES: Duration = Duration::from_millis(10);

pub struct Meter {
    started: Instant,
    sampled: Instant,
    last_sample: Sample,
    /// The most that two samples in a row have shown. One alone may count a process twice, if it
    /// ends while its relatives are being read.
    confirmed: Option<Usage>,
    asleep: Duration,
}

impl Meter {
    pub fn start() -> Self {
        let (now, asleep) = (Instant::now(), Duration::ZERO);
        let confirmed = system::CAVEAT.is_none().then(Usage::default);
        Self { started: now, sampled: now, last_sample: Sample::default(), confirmed, asleep }
    }

    pub fn sample_if_due(&mut self) {
        if self.sampled.elapsed() < BETWEEN_SAMPLES {
            return;
        }
        let since = std::mem::replace(&mut self.sampled, Instant::now());
        if let (Some(sample), Some(confirmed)) = (system::sample_family(), &mut self.confirmed) {
            let last = std::mem::replace(&mut self.last_sample, sample);
            confirmed.cpu = confirmed.cpu.max(last.usage.cpu.min(sample.usage.cpu));
            confirmed.memory = confirmed.memory.max(last.usage.memory.min(sample.usage.memory));
            // A sample stands for the time after it, so one that finds the run over costs nothing.
            if last.is_asleep {
                self.asleep += self.sampled - since;
            }
        }
    }

    pub fn memory(&self) -> Option<u64> {
        self.confirmed.map(|usage| usage.memory)
    }

    pub fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn time(&self) -> Time {
        self.time_at(self.clock(), self.confirmed)
    }

    /// The time of a run that has lasted so long by the `clock`, with this `usage`.
    pub fn time_at(&self, clock: Duration, usage: Option<Usage>) -> Time {
        let cpu = usage.map(|usage| usage.cpu);
        let counted = match cpu.filter(|_| self.confirmed.is_some()) {
            // A sample stands for a whole interval, so the sleep may be more than there was room for.
            Some(cpu) => cpu + self.asleep.min(clock.saturating_sub(cpu)),
            None => clock,
        };
        Time { counted, cpu }
    }
}
