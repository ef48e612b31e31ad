//! The front of a search by detours, which advances one level at a time, on one layer.
//!
//! A *detour* is a step up or left. Level `d` holds the cells whose best route has `d` detours,
//! and the `detour` module says why that gives distances. Steps right and down stay in a level,
//! so two passes find it:
//!
//! 1. **Step back.** Every cell of the last level steps up and left, into the queue.
//! 2. **Step on.** A tile leaves the queue, and its cells *flood* it: they step right and down
//!    until nothing is new. Cells that step over its edge wait in the queue too.
//!
//! The level is complete when the queue is empty. All that waits there belongs to this one level,
//! so the order of the queue affects only the speed.
//!
//! A cell stays unseen until its tile leaves the queue. That is safe because a cell that arrives
//! twice is still one bit of one entry. Each entry holds a new cell and takes a bounded amount of
//! work. So all levels together cost O(rows x columns), and far less where tiles fill at once.

use super::queue::TileQueue;
use super::tile::Direction::{Down, Left, Right, Up};
use super::tiling::Group;
use super::visited::Layer;

#[derive(Default)]
pub(super) struct Front {
    level: Vec<Group>,
}

impl Front {
    // The cells of the level that was found last. No group is empty.
    pub fn level(&self) -> &[Group] {
        &self.level
    }

    // Finds the next level, on a layer whose walls have been ruled out. Cells that wait in the
    // queue already, such as the start, join that level.
    #[inline(always)]
    pub fn find_level(&mut self, layer: &mut Layer, queue: &mut TileQueue) {
        self.step_back(layer, queue);
        while let Some(entering) = queue.take() {
            let reached = flood(entering, layer.unseen(entering.tile));
            self.step_on(layer, queue, reached);
        }
    }

    // Begins a level: queues the unseen cells that are one detour from the last.
    #[inline(always)]
    pub fn step_back(&mut self, layer: &Layer, queue: &mut TileQueue) {
        for &group in &self.level {
            queue.add_if_any(layer.cross_edge(group, Left));
            queue.add_if_any(layer.cross_edge(group, Up));
            let behind = Left.shift(group.cells, 1) | Up.shift(group.cells, 1);
            queue.add(Group { cells: behind & layer.unseen(group.tile), ..group });
        }
        self.level.clear();
    }

    // Adds the cells that a flood has `reached` to the level, and sends them into the tiles ahead.
    #[inline(always)]
    pub fn step_on(&mut self, layer: &mut Layer, queue: &mut TileQueue, reached: Group) {
        layer.cross_off(reached);
        queue.add_if_any(layer.cross_edge(reached, Right));
        queue.add_if_any(layer.cross_edge(reached, Down));
        if reached.cells != 0 {
            self.level.push(reached);
        }
    }
}

// The group, and all `free` cells of its tile that steps right and down lead to. For example:
//
//     free    cells   round 1   round 2   round 3
//     1101    1000    1100      1100      1100
//     0110    0000    0000      0100      0110
#[inline(always)]
pub(super) fn flood(Group { tile, mut cells }: Group, free: u64) -> Group {
    let round = |cells| cells | (ahead(cells) & free);
    loop {
        // How many rounds a flood needs is close to random, so the test is often mispredicted.
        // That costs more than a wasted round, so three rounds share one test.
        let before_last = round(round(cells));
        cells = round(before_last);
        if cells == before_last {
            return Group { tile, cells };
        }
    }
}

// The cells of the same tile that are one step right or down from these.
#[inline(always)]
pub(super) fn ahead(cells: u64) -> u64 {
    Right.shift(cells, 1) | Down.shift(cells, 1)
}
