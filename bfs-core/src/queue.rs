//! A queue of tiles, in which a tile waits only once, however many steps enter it.
//!
//! Cells that enter a waiting tile join those that are there, and all of them leave together.
//! Without that, a group would split at every edge, until each entry held a single cell.

use super::tiling::{Group, Tiling};

pub(super) struct TileQueue {
    // The cells that wait in each tile.
    waiting: Vec<u64>,
    // The waiting tiles, oldest first, are at the places `first..end`, which wrap round the ring.
    ring: Vec<u32>,
    first: usize,
    end: usize,
}

impl TileQueue {
    pub fn new(tiling: Tiling) -> Self {
        // Blank tiles never wait, so the ring always has a spare place for `add` to write in.
        let ring = vec![0; tiling.tile_count().next_power_of_two()];
        Self { waiting: vec![0; tiling.tile_count()], ring, first: 0, end: 0 }
    }

    // A group of no cells changes nothing.
    #[inline(always)]
    pub fn add(&mut self, Group { tile, cells }: Group) {
        // Whether a tile is new is close to random, and a mispredicted branch costs more than a
        // wasted write. So the tile is always written, and counted only if it is new.
        let place = self.wrapped(self.end);
        self.ring[place] = tile as u32;
        self.end += usize::from((self.waiting[tile] == 0) & (cells != 0));
        self.waiting[tile] |= cells;
    }

    // The same as `add`, but faster for a group that is usually empty, such as one over an edge.
    #[inline(always)]
    pub fn add_if_any(&mut self, group: Group) {
        if group.cells != 0 {
            self.add(group);
        }
    }

    // All the cells of the tile that has waited longest.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Group> {
        if self.first == self.end {
            // Starting again at 0 leaves most of the ring's memory untouched.
            (self.first, self.end) = (0, 0);
            return None;
        }
        let tile = self.ring[self.wrapped(self.first)] as usize;
        self.first += 1;
        Some(Group { tile, cells: std::mem::take(&mut self.waiting[tile]) })
    }

    // Empties the queue in one pass, which is faster than `take`. It is for a search that never
    // calls `take`, so the tiles start at place 0 and have not wrapped round.
    //
    // Unlike `Vec::drain`, the iterator must be run to its end. A tile that it has not yielded
    // keeps its cells in `waiting`, so that tile could never be queued again.
    #[inline(always)]
    pub fn take_all(&mut self) -> impl Iterator<Item = Group> + '_ {
        debug_assert!(self.first == 0);
        let (count, waiting) = (std::mem::take(&mut self.end), &mut self.waiting[..]);
        let tiles = self.ring[..count].iter().map(|&tile| tile as usize);
        tiles.map(move |tile| Group { tile, cells: std::mem::take(&mut waiting[tile]) })
    }

    // The ring's length is a power of two, so an AND gives the remainder: 13 & 7 is 13 % 8.
    #[inline(always)]
    fn wrapped(&self, place: usize) -> usize {
        place & (self.ring.len() - 1)
    }
}
