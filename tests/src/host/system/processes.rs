//! The processes that this one has started, as Linux shows them in `/proc`.

use super::super::{Sample, Usage};
use std::collections::HashSet;
use std::ffi::c_int;
use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

/// The unit of the times in `/proc`, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);
/// Finding shared pages takes a walk over all pages, which a shell's few are not worth.
const NEGLIGIBLE_BYTES: u64 = 4 << 20;

/// A process, or one thread of it.
struct Task {
    id: c_int,
    parent: c_int,
    /// It is on a processor, or waiting for one.
    is_runnable: bool,
    /// Its own, and those of the children that it has waited for.
    ticks: u32,
    virtual_bytes: u64,
    resident_pages: u64,
}

/// The processes that were there before any was started. A sample skips them, because it has to be
/// quick: a shell's children come and go, and a slow look would find them all gone.
static STRANGERS: OnceLock<HashSet<c_int>> = OnceLock::new();

pub fn note_strangers() {
    STRANGERS.get_or_init(|| ids("/proc").collect());
}

pub fn descendant_ids() -> impl Iterator<Item = c_int> {
    descendants(ids("/proc")).into_iter().map(|process| process.id)
}

/// What the descendants are doing now.
pub fn sample(page_bytes: u64) -> Sample {
    let is_new = |id: &c_int| STRANGERS.get().is_none_or(|strangers| !strangers.contains(id));
    let family = descendants(ids("/proc").filter(is_new));
    // This process counts too, since a solution blocks while the threads that read its output wait
    // for a processor. One of its threads is running this.
    let is_asleep =
        family.iter().all(|process| !process.is_runnable && runnable_threads(process.id) == 0)
            && runnable_threads(std::process::id() as c_int) <= 1;
    let cpu = TICK * family.iter().map(|process| process.ticks).sum();
    Sample { usage: Usage { cpu, memory: resident_bytes(&family, page_bytes) }, is_asleep }
}

fn runnable_threads(process: c_int) -> usize {
    let folder = format!("/proc/{process}/task");
    ids(&folder).filter_map(|id| task(&folder, id)).filter(|thread| thread.is_runnable).count()
}

/// A page that several of them share counts once.
fn resident_bytes(family: &[Task], page_bytes: u64) -> u64 {
    // Until a spawned child starts its program, it shows its parent's memory as its own.
    let size = |process: &Task| (process.virtual_bytes, process.resident_pages);
    let borrows = |child: &Task| {
        family.iter().any(|other| other.id == child.parent && size(other) == size(child))
    };
    let owners = || family.iter().filter(|process| !borrows(process));
    let sizes = || owners().map(|process| process.resident_pages * page_bytes);
    let largest = sizes().max().unwrap_or(0);
    if sizes().sum::<u64>() - largest < NEGLIGIBLE_BYTES {
        return largest;
    }
    largest.max(owners().filter_map(proportional_bytes).sum())
}

/// Its resident bytes, with each shared page divided among those that share it.
fn proportional_bytes(process: &Task) -> Option<u64> {
    let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).ok()?;
    let kilobytes: u64 = totals.split_once("\nPss:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}

fn descendants(candidates: impl Iterator<Item = c_int>) -> Vec<Task> {
    let mut others: Vec<Task> = candidates.filter_map(|id| task("/proc", id)).collect();
    let (mut family, mut parents) = (Vec::new(), vec![std::process::id() as c_int]);
    while let Some(parent) = parents.pop() {
        let children: Vec<Task>;
        (children, others) = others.into_iter().partition(|process| process.parent == parent);
        parents.extend(children.iter().map(|child| child.id));
        family.extend(children);
    }
    family
}

/// The numbers in a folder that has an entry for each task.
fn ids(folder: &str) -> impl Iterator<Item = c_int> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn task(folder: &str, id: c_int) -> Option<Task> {
    let status = fs::read(format!("{folder}/{id}/stat")).ok()?;
    // The fields follow the program's name, which is in brackets and may hold anything.
    let status = String::from_utf8_lossy(&status);
    let fields: Vec<&str> = status.rsplit_once(") ")?.1.split(' ').collect();
    Some(Task {
        id,
        parent: fields.get(1)?.parse().ok()?,
        is_runnable: fields[0] == "R",
        ticks: fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u32>().ok()).sum(),
        virtual_bytes: fields.get(20)?.parse().ok()?,
        resident_pages: fields.get(21)?.parse().ok()?,
    })
}
