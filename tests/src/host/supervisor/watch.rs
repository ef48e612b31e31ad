//! One run, from its start to its ending. It may hang, flood or hoard, so its output is read on
//! threads that keep little of it, and its time and memory are looked at while it goes.

use super::meter::{Meter, BETWEEN_SAMPLES};
use super::stop_if_interrupted;
use crate::host::excerpt::excerpt;
use crate::host::process::{Ending, Limits, Program, Run};
use crate::host::system;
use crate::Result;
use std::io::Read;
use std::process::{Child, Stdio};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::time::Duration;

/// A run ends after this many times its limit by the clock, even if it has had no processor.
const MOST_WAITING: u32 = 100;

pub fn supervise(program: &Program, limits: Limits, most_output: usize, judge: u32) -> Result<Run> {
    system::catch_interrupts();
    let mut command = program.command();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut meter = Meter::start();
    let mut child =
        system::start_family(&mut command).map_err(|error| program.start_error(&error))?;
    let mut watch = Watch::new(&mut child, most_output);
    let ending = watch.until_the_end(&mut child, &mut meter, limits, judge);
    let clock = meter.clock();
    let usage = system::stop_family(&mut child);
    let time = meter.time_at(clock, usage);
    let memory = usage.map(|usage| usage.memory).max(meter.memory());
    // What a stopped solution had written is still worth showing.
    while watch.is_open() && watch.receive() {}

    let ending = match ending? {
        // Memory may pass its limit between two samples. If so, it did that before the end.
        _ if memory > Some(limits.memory) => Ending::OutOfMemory,
        Ending::Finished if time.counted > limits.time => Ending::OutOfTime,
        ending => ending,
    };
    let [stdout, stderr_excerpt] =
        watch.streams.map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into());
    Ok(Run { ending, stdout, stderr_excerpt, time, memory })
}

const STDOUT: usize = 0;
const STDERR: usize = 1;

struct Watch {
    /// What came on each stream, once it has closed.
    streams: [Option<Vec<u8>>; 2],
    closings: Receiver<(usize, Vec<u8>)>,
    most_output: usize,
}

impl Watch {
    fn new(child: &mut Child, most_output: usize) -> Self {
        let (sender, closings) = channel();
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            collect(STDOUT, sender.clone(), move || {
                let mut bytes = Vec::new();
                let _ = stdout.take(most_output as u64).read_to_end(&mut bytes);
                bytes
            });
            collect(STDERR, sender, || excerpt(stderr).into_bytes());
        }
        Self { streams: [None, None], closings, most_output }
    }

    fn is_open(&self) -> bool {
        self.streams.contains(&None)
    }

    /// Waits a little for a stream to close, and tells whether one did.
    fn receive(&mut self) -> bool {
        let closed = self.closings.recv_timeout(BETWEEN_SAMPLES);
        closed.map(|(stream, bytes)| self.streams[stream] = Some(bytes)).is_ok()
    }

    /// A run lasts until the program has exited and nothing holds its output open.
    fn until_the_end(
        &mut self,
        child: &mut Child,
        meter: &mut Meter,
        limits: Limits,
        judge: u32,
    ) -> Result<Ending> {
        loop {
            if self.is_open() {
                self.receive();
            } else {
                // The exit is only moments away.
                std::thread::sleep(Duration::from_micros(50));
            }
            stop_if_interrupted()?;
            let output = self.streams[STDOUT].as_ref().map(Vec::len);
            let is_in_time =
                meter.time().counted <= limits.time && meter.clock() <= limits.time * MOST_WAITING;
            let is_orphan = system::parent().is_some_and(|parent| parent != judge);
            return Ok(match child.try_wait().map_err(|error| error.to_string())? {
                _ if is_orphan => return Err("the judge has gone".into()),
                _ if meter.memory() > Some(limits.memory) => Ending::OutOfMemory,
                _ if output == Some(self.most_output) => Ending::Flooded,
                Some(status) if !self.is_open() && status.success() => Ending::Finished,
                Some(status) if !self.is_open() => Ending::Crashed(status.to_string()),
                _ if is_in_time => {
                    meter.sample_if_due();
                    continue;
                }
                Some(_) => Ending::LeftOutputOpen,
                None => Ending::OutOfTime,
            });
        }
    }
}

/// Sends what `read` keeps of a stream, when that closes.
fn collect(
    stream: usize,
    to: Sender<(usize, Vec<u8>)>,
    read: impl FnOnce() -> Vec<u8> + Send + 'static,
) {
    std::thread::spawn(move || to.send((stream, read())));
}
