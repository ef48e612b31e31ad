//! System calls on 64-bit Linux and macOS: the only `unsafe` code in the workspace.
//!
//! A *family* is a child with all that it starts. It gets a process group, so one signal stops
//! it. On Linux this process also adopts its orphans, so even those that leave the group are found.

#![allow(unsafe_code)]

mod processes;

use super::{Sample, Usage};
use std::ffi::c_int;
use std::fs::Metadata;
use std::io::Result;
use std::os::unix::{fs::MetadataExt, process::CommandExt};
use std::process::{Child, Command, Output};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Duration;

const IS_LINUX: bool = cfg!(target_os = "linux");

/// What a report must say on a system where `sample_family` gives nothing.
pub const CAVEAT: Option<&str> = match IS_LINUX {
    true => None,
    false => Some("on this system the clock decides in place of CPU time, and memory is measured only once a run ends"),
};

// These have the same values on both systems.
const RLIMIT_STACK: c_int = 3;
const RUSAGE_CHILDREN: c_int = -1;
const WNOHANG: c_int = 1;
const SIGKILL: c_int = 9;
/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [c_int; 4] = [1, 2, 3, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

const USUAL_STACK: u64 = 8 << 20;

#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    current: u64,
    most: u64,
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    /// The seconds and microseconds in the program's own code, and then in the kernel.
    times: [[u64; 2]; 2],
    peak_resident: u64,
    counters: [u64; 13],
    /// Only musl has these.
    reserved: [u64; 16],
}

// The size of the largest `struct rusage`, which is musl's.
const _: () = assert!(size_of::<ResourceUsage>() == 272);

extern "C" {
    fn getrlimit(resource: c_int, limit: &mut ResourceLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &ResourceLimit) -> c_int;
    fn getrusage(who: c_int, usage: &mut ResourceUsage) -> c_int;
    fn waitpid(process: c_int, status: &mut c_int, options: c_int) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn raise(signal: c_int) -> c_int;
    fn geteuid() -> u32;
    fn getpagesize() -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Lets the processes started from now on have a stack of `bytes`, or as near to that as the
/// system allows. Returns what they may have.
pub fn allow_stack(bytes: u64) -> Option<u64> {
    let mut limit = ResourceLimit::default();
    // SAFETY: `ResourceLimit` is laid out as `struct rlimit`.
    (unsafe { getrlimit(RLIMIT_STACK, &mut limit) } == 0).then_some(())?;
    let mut bytes = bytes.min(limit.most);
    // The limit is also the size of each new thread's stack, which has to be mapped at once.
    while bytes > USUAL_STACK && !can_start_thread(bytes) {
        bytes -= bytes.div_ceil(16);
    }
    // A higher limit is lowered too: with no limit at all, a C thread gets only a small stack.
    let wanted = ResourceLimit { current: bytes, ..limit };
    // SAFETY: as above.
    let is_set = unsafe { setrlimit(RLIMIT_STACK, &wanted) } == 0;
    Some(if is_set { bytes } else { limit.current })
}

/// The machine's memory, its swap and its settings all bear on this, so only a try can tell.
fn can_start_thread(stack_bytes: u64) -> bool {
    let thread = std::thread::Builder::new().stack_size(stack_bytes as usize).spawn(|| {});
    thread.is_ok_and(|thread| thread.join().is_ok())
}

/// The signal that has asked this process to stop, or 0.
static INTERRUPT: AtomicI32 = AtomicI32::new(0);
/// The process to pass it on to, or 0.
static DEPUTY: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C and the like only set `is_interrupted`, which leaves time to clean up.
pub fn catch_interrupts() {
    extern "C" fn note(number: c_int) {
        INTERRUPT.store(number, Relaxed);
        interrupt_deputy();
    }
    for number in INTERRUPTS {
        // SAFETY: the handler uses only atomics and `kill`, which are safe at any moment.
        if unsafe { signal(number, note as extern "C" fn(c_int) as usize) } == SIG_IGN {
            // SAFETY: ignoring a signal runs no code. This keeps `nohup` working.
            unsafe { signal(number, SIG_IGN) };
        }
    }
}

fn interrupt_deputy() {
    if let (deputy @ 1.., number @ 1..) = (DEPUTY.load(Relaxed), INTERRUPT.load(Relaxed)) {
        // SAFETY: `kill` touches no memory.
        unsafe { kill(deputy, number) };
    }
}

/// Runs a process that hears of interrupts only through this one. Nothing that suspends or kills
/// this one's group can then keep it from cleaning up.
pub fn run_deputy(command: &mut Command) -> Result<Output> {
    let deputy = command.process_group(0).spawn()?;
    DEPUTY.store(deputy.id() as c_int, Relaxed);
    interrupt_deputy();
    let output = deputy.wait_with_output();
    DEPUTY.store(0, Relaxed);
    output
}

pub fn is_interrupted() -> bool {
    INTERRUPT.load(Relaxed) != 0
}

/// Ends as the signal would have ended it, so that a shell's loop stops too.
pub fn die_if_interrupted() {
    if let number @ 1.. = INTERRUPT.load(Relaxed) {
        // SAFETY: the default action of these signals ends the process, and runs no code in it.
        unsafe {
            signal(number, SIG_DFL);
            raise(number);
        }
    }
}

pub fn parent() -> Option<u32> {
    Some(std::os::unix::process::parent_id())
}

pub fn user() -> Option<u32> {
    // SAFETY: it takes nothing and cannot fail.
    Some(unsafe { geteuid() })
}

pub fn is_ours(file: &Metadata) -> bool {
    Some(file.uid()) == user()
}

/// A process may start only one family, and no other child.
pub fn start_family(command: &mut Command) -> Result<Child> {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer, and touches no memory.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1_u64) };
    }
    processes::note_strangers();
    command.process_group(0).spawn()
}

pub fn sample_family() -> Option<Sample> {
    // SAFETY: it takes nothing and cannot fail.
    let page_bytes = unsafe { getpagesize() } as u64;
    let mut sample = IS_LINUX.then(|| processes::sample(page_bytes))?;
    sample.usage.cpu += ended_children()?.cpu;
    Some(sample)
}

/// Stops the whole family, and returns all its CPU time and the peak memory of its largest process.
pub fn stop_family(child: &mut Child) -> Option<Usage> {
    // SAFETY: `kill` touches no memory. A negative number names a process group.
    let stop = |process: c_int| unsafe { kill(process, SIGKILL) };
    stop(-(child.id() as c_int));
    let _ = child.kill();
    let _ = child.wait();
    loop {
        // SAFETY: the status is a valid place to write.
        match unsafe { waitpid(-1, &mut 0, WNOHANG) } {
            // An adopted orphan is still running. One of another user's cannot be stopped.
            0 if processes::descendant_ids().filter(|&id| stop(id) == 0).count() > 0 => {}
            1.. => {}
            _ => break,
        }
    }
    ended_children()
}

fn ended_children() -> Option<Usage> {
    let mut usage = ResourceUsage::default();
    // SAFETY: `ResourceUsage` is laid out as `struct rusage`.
    (unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } == 0).then_some(())?;
    // On macOS the microseconds have 32 bits, and padding follows.
    let times = usage.times.map(|[seconds, micros]| Duration::new(seconds, micros as u32 * 1000));
    let memory = usage.peak_resident * if IS_LINUX { 1024 } else { 1 };
    Some(Usage { cpu: times.into_iter().sum(), memory })
}
