//! Baekjoon 16930, running: the whole tile search on one page. O(NM).
//!
//! A *level* is the cells that are first reached in one second. They are the *runners* of the next
//! second, and all runners of a tile move together. The cell that a run has just reached is its
//! *front*. The fronts of one tile's runners keep in step, so they always fit in two words.
//!
//! Read it after section 7 of `how-it-works.md`, and start at `search`, near the end. The steps,
//! `locate` and `add` are those of `one-page.rs`. Like the short pastes, it trusts the statement,
//! so bad input may make it panic.

use std::{collections::VecDeque, io::Read};

// A tile is 8 x 8 cells in one word: row `r` is byte `r`, and column `c` is bit `c` of that byte.
// The examples show a row as the grid looks. In every row, these two are 10000000 and 00000001.
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

// Where one step takes the cells of a tile. A step right takes the row 00100001 to 00010000
// `inside` the same tile, and to 10000000 `across` the edge, in the next tile.
struct Step {
    inside: u64,
    across: u64,
}

// EASY TO GET WRONG: with no mask, a step sideways takes the end of one row into another row.
fn right(cells: u64) -> Step {
    Step { inside: (cells << 1) & !FIRST_COLUMN, across: (cells >> 7) & FIRST_COLUMN }
}
fn left(cells: u64) -> Step {
    Step { inside: (cells >> 1) & !LAST_COLUMN, across: (cells << 7) & LAST_COLUMN }
}
// These two need no mask, because a row that leaves the tile also leaves the word.
fn down(cells: u64) -> Step {
    Step { inside: cells << 8, across: cells >> (7 * 8) }
}
fn up(cells: u64) -> Step {
    Step { inside: cells >> 8, across: cells << (7 * 8) }
}

// The search, which needs only one layer. `unseen` and `waiting` have a word for each tile.
struct Layer {
    // How far it is from a tile to the one below.
    width: usize,
    unseen: Vec<u64>,
    // The level that was found last, as tiles and their cells.
    level: Vec<(usize, u64)>,
    // The queue of tiles, and the cells that wait in each.
    queue: VecDeque<usize>,
    waiting: Vec<u64>,
}

impl Layer {
    fn blank(width: usize, tiles: usize) -> Self {
        let [unseen, waiting] = [vec![0; tiles], vec![0; tiles]];
        Self { width, unseen, level: Vec::new(), queue: VecDeque::new(), waiting }
    }

    // A cell's tile, and a word with only its bit. The tiles lie row by row, inside a border of
    // blank tiles. Counting from 0, row 2 and column 11 are bit 2 * 8 + 3 of the second real tile.
    fn locate(&self, row: usize, column: usize) -> (usize, u64) {
        ((row / 8 + 1) * self.width + column / 8 + 1, 1 << (row % 8 * 8 + column % 8))
    }

    // A tile is in the queue only once. Cells that enter a waiting tile join those that are there.
    fn add(&mut self, tile: usize, cells: u64) {
        if cells != 0 {
            if self.waiting[tile] == 0 {
                self.queue.push_back(tile);
            }
            self.waiting[tile] |= cells;
        }
    }

    // Finds the next level: the cells of the last one run in all four directions. Level 0 has no
    // level before it, so it is only the start, which already waits.
    fn find_level(&mut self, speed: usize) {
        while let Some((tile, runners)) = self.level.pop() {
            self.run(tile, runners, speed, right, 1);
            self.run(tile, runners, speed, down, self.width as isize);
            self.run(tile, runners, speed, left, -1);
            self.run(tile, runners, speed, up, -(self.width as isize));
        }
        // EASY TO GET WRONG: cross cells off only now, when the second ends. Until now they were
        // unseen, so other runs could pass over them. `take` puts 0 in place of a tile's cells.
        while let Some(tile) = self.queue.pop_front() {
            let reached = std::mem::take(&mut self.waiting[tile]);
            self.unseen[tile] &= !reached;
            self.level.push((tile, reached));
        }
    }

    // Takes up to `speed` steps one way, and adds each cell that a run reaches. The `fronts` begin
    // as the runners of a tile, and the next tile that way is at `tile + ahead`.
    //
    // A front ends at a cell that is not unseen: a wall, or a cell of an earlier second. That may
    // be another runner. Nothing is lost there, because that cell's own run goes further.
    fn run(
        &mut self,
        mut tile: usize,
        mut fronts: u64,
        speed: usize,
        step: fn(u64) -> Step,
        ahead: isize,
    ) {
        let mut next_fronts = 0;
        for _ in 0..speed {
            let next_tile = (tile as isize + ahead) as usize;
            // No front is more than 7 cells ahead of another. So while this tile holds one, none
            // can leave the next tile, and `step(next_fronts).across` is always 0.
            next_fronts = (step(fronts).across | step(next_fronts).inside) & self.unseen[next_tile];
            fronts = step(fronts).inside & self.unseen[tile];
            self.add(tile, fronts);
            self.add(next_tile, next_fronts);
            if fronts == 0 {
                if next_fronts == 0 {
                    return;
                }
                (tile, fronts, next_fronts) = (next_tile, next_fronts, 0);
            }
        }
    }
}

// Cuts the map into tiles. Only its open cells are unseen.
fn cut(map: &[&str], rows: usize, columns: usize) -> Layer {
    // The sides in tiles are rounded up, and the border adds two to each.
    let (height, width) = ((rows + 7) / 8 + 2, (columns + 7) / 8 + 2);
    let mut layer = Layer::blank(width, height * width);
    for (row, symbols) in map[..rows].iter().enumerate() {
        for (column, &symbol) in symbols.as_bytes()[..columns].iter().enumerate() {
            let (tile, cell) = layer.locate(row, column);
            layer.unseen[tile] |= if symbol == b'#' { 0 } else { cell };
        }
    }
    layer
}

// The fewest seconds from the start to the goal. Each is a row and a column, counted from 0.
fn search(mut layer: Layer, start: [usize; 2], goal: [usize; 2], speed: usize) -> Option<usize> {
    let (start_tile, start) = layer.locate(start[0], start[1]);
    let (goal_tile, goal) = layer.locate(goal[0], goal[1]);
    layer.add(start_tile, start);
    for seconds in 0.. {
        layer.find_level(speed);
        if (layer.unseen[goal_tile] & goal) == 0 {
            return Some(seconds);
        }
        if layer.level.is_empty() {
            break;
        }
    }
    None
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let number = |index: usize| words[index].parse::<usize>().unwrap();
    let (rows, columns, speed) = (number(0), number(1), number(2));
    // The input counts rows and columns from 1.
    let cell_at = |index: usize| [number(index) - 1, number(index + 1) - 1];
    let (start, goal) = (cell_at(3 + rows), cell_at(5 + rows));
    let seconds = search(cut(&words[3..], rows, columns), start, goal, speed);
    println!("{}", seconds.map_or(-1, |seconds| seconds as i64));
}
