//! A `Run` as the text that a supervisor sends to the judge.

use crate::host::process::{Ending, Run, Time};
use std::time::Duration;

/// A line for each field, and then the two streams.
pub fn encode(Run { ending, stdout, stderr_excerpt, time, memory }: &Run) -> String {
    let ending = match ending {
        Ending::Finished => "finished",
        Ending::Flooded => "flooded",
        Ending::OutOfTime => "time",
        Ending::LeftOutputOpen => "open",
        Ending::OutOfMemory => "memory",
        Ending::Crashed(status) => status,
    };
    let memory = memory.map_or(String::new(), |bytes| bytes.to_string());
    let cpu = time.cpu.map_or(String::new(), |cpu| cpu.as_micros().to_string());
    let counted = time.counted.as_micros();
    format!("{ending}\n{counted}\n{cpu}\n{memory}\n{}\n{stdout}{stderr_excerpt}", stdout.len())
}

pub fn decode(report: &str) -> Option<Run> {
    let mut fields = report.splitn(6, '\n');
    let ending = match fields.next()? {
        "finished" => Ending::Finished,
        "flooded" => Ending::Flooded,
        "time" => Ending::OutOfTime,
        "open" => Ending::LeftOutputOpen,
        "memory" => Ending::OutOfMemory,
        status => Ending::Crashed(status.into()),
    };
    let mut duration = || fields.next()?.parse().ok().map(Duration::from_micros);
    let time = Time { counted: duration()?, cpu: duration() };
    let memory = fields.next()?.parse().ok();
    let stdout_bytes = fields.next()?.parse().ok()?;
    let (stdout, stderr_excerpt) = fields.next()?.split_at_checked(stdout_bytes)?;
    Some(Run { ending, stdout: stdout.into(), stderr_excerpt: stderr_excerpt.into(), time, memory })
}
