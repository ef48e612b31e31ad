//! The shortest walk over open cells, found by counting detours in place of steps.
//!
//! A step right or down adds 1 to `row + column`. A step up or left, a *detour*, takes 1 away,
//! and one more step has to make up for it. So a route with `d` detours is `2d` steps longer
//! than the rise in `row + column` between its ends, wherever they are, and the shortest route
//! is the one with the fewest detours.
//!
//! Steps right and down are then free to be taken in any order, and so a tile at a time. The
//! `front` module finds all cells with 0 detours, then with 1, and so on to the goal. That takes
//! O(rows x columns) time at worst. `docs/how-it-works.md` has pictures.

use super::front::Front;
use super::grid::{Cell, Grid};
use super::queue::TileQueue;
use super::tiling::{Group, Tiling};
use super::visited::Visited;

/// The fewest steps from `start` to `goal` over open cells.
///
/// `None` if there is no route, or if an end is not an open cell. Its memory is a few times that
/// of one layer, which [`Visited::new`] states.
///
/// ```
/// # use bfs_core::{grid::*, detour::fewest_steps, input::Input, parse::{self, Legend}};
/// # let (size, legend) = (Size { rows: 2, columns: 3 }, Legend { open: b'.', wall: b'#' });
/// let grid = parse::grid(&mut Input::new("\n.#.\n...".as_bytes()), size, legend).unwrap();
/// let (start, goal) = (Cell { row: 0, column: 0 }, Cell { row: 0, column: 2 });
/// assert_eq!(fewest_steps(&grid, start, goal), Some(4));
/// ```
pub fn fewest_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<usize> {
    let trip = Trip::new(grid, start, goal)?;
    let tiling = Tiling::new(grid.size());
    let (start, goal) = trip.ends(tiling);
    let mut visited = Visited::new(grid, 1);
    let mut layer = visited.layer(0);
    layer.rule_out_walls(&tiling.cut(grid));
    let (mut front, mut queue) = (Front::default(), TileQueue::new(tiling));
    queue.add(start);

    let mut detours = 0;
    loop {
        front.find_level(&mut layer, &mut queue);
        if layer.has_seen(goal) {
            return Some(trip.steps(detours));
        }
        if front.level().is_empty() {
            return None;
        }
        detours += 1;
    }
}

// Two open cells to walk between.
pub(super) struct Trip {
    start: Cell,
    goal: Cell,
}

impl Trip {
    pub fn new(grid: &Grid, start: Cell, goal: Cell) -> Option<Self> {
        if !grid.is_open(start) || !grid.is_open(goal) {
            return None;
        }
        // A route is as long backwards, and has fewer detours if it heads right and down.
        let is_backwards = goal.row + goal.column < start.row + start.column;
        Some(if is_backwards { Self { start: goal, goal: start } } else { Self { start, goal } })
    }

    // Where the search starts, and where it stops.
    pub fn ends(&self, tiling: Tiling) -> (Group, Group) {
        (tiling.locate(self.start), tiling.locate(self.goal))
    }

    // The length of a route with this many steps up or left. Each has to be made up for.
    pub fn steps(&self, detours: usize) -> usize {
        2 * detours + self.goal.row + self.goal.column - self.start.row - self.start.column
    }
}
