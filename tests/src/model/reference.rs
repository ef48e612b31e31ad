//! Plain queue searches. They share no code with `bfs-core`, so one bug cannot sit in both.

use crate::model::case::{Case, Table, DIRECTIONS};
use std::collections::VecDeque;

pub const UNREACHED: u32 = u32::MAX;

/// A table of distances from the start for each number of walls broken.
pub type Distances = Vec<Table<u32>>;

fn only_the_start(case: &Case, layers: usize, distance: u32) -> Distances {
    let mut distances = vec![Table::new(case.open.rows, case.open.columns, |_| UNREACHED); layers];
    distances[0][case.start] = distance;
    distances
}

/// Counts the cells of a route, both ends included.
pub fn walk(case: &Case, breaks: usize) -> Distances {
    let mut cells = only_the_start(case, breaks + 1, 1);
    let mut queue = VecDeque::from([(0, case.start)]);
    while let Some((broken, from)) = queue.pop_front() {
        for to in case.open.neighbours(from) {
            let now_broken = broken + usize::from(!case.open[to]);
            if now_broken <= breaks && cells[now_broken][to] == UNREACHED {
                cells[now_broken][to] = cells[broken][from] + 1;
                queue.push_back((now_broken, to));
            }
        }
    }
    cells
}

/// Counts seconds.
pub fn run(case: &Case) -> Distances {
    let mut seconds = only_the_start(case, 1, 0).remove(0);
    let mut queue = VecDeque::from([case.start]);
    while let Some(from) = queue.pop_front() {
        for direction in DIRECTIONS {
            for to in case.run(from, direction) {
                // A cell reached no later than `from` runs further this way itself.
                if seconds[to] <= seconds[from] {
                    break;
                }
                if seconds[to] == UNREACHED {
                    seconds[to] = seconds[from] + 1;
                    queue.push_back(to);
                }
            }
        }
    }
    vec![seconds]
}

/// The goal's distance on its best layer, or -1.
pub fn answer(case: &Case, distances: &Distances) -> i64 {
    let reached = distances.iter().map(|layer| layer[case.goal]).filter(|&d| d != UNREACHED);
    reached.min().map_or(-1, i64::from)
}
