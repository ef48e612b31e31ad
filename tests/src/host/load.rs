//! Whether other programs are crowding the machine.
//!
//! A loop that only reads the clock sees it jump whenever the system gives its processor to
//! somebody else. That needs no system call, so it works everywhere.

use std::time::{Duration, Instant};

const WATCHED: Duration = Duration::from_millis(200);
/// A round of the loop takes far less than this, and another program's turn takes more.
const SHORTEST_ABSENCE: Duration = Duration::from_micros(200);

/// Whether a program that wants a processor now has to wait for over a quarter of the time.
pub fn is_busy() -> bool {
    let started = Instant::now();
    let (mut last, mut absent) = (started, Duration::ZERO);
    while last - started < WATCHED {
        let now = Instant::now();
        if now - last > SHORTEST_ABSENCE {
            absent += now - last;
        }
        last = now;
    }
    absent > WATCHED / 4
}
