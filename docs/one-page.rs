//! Baekjoon 2206, breaking one wall: the whole tile search on one page. O(NM).
//!
//! A *detour* is a step up or left. A route with `d` of them has `rows + columns - 1 + 2 * d`
//! cells, so the search counts only detours. Steps right and down are free, and flood a whole tile.
//!
//! The search has two layers. Layer 0 holds the routes that still have their break, and layer 1
//! holds those that have used it.
//!
//! Read it after section 6 of `how-it-works.md`, and start at `search`, near the end. Like the
//! short pastes, it trusts the statement, so bad input may make it panic.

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

// The cells, and all `unseen` cells of their tile that steps right and down lead to.
fn flood(mut cells: u64, unseen: u64, stops: u64) -> u64 {
    loop {
        let moving = cells & !stops;
        let more = cells | ((right(moving).inside | down(moving).inside) & unseen);
        if more == cells {
            return cells;
        }
        cells = more;
    }
}

// The search on one layer. `unseen`, `stops` and `waiting` have a word for each tile.
struct Layer {
    // How far it is from a tile to the one below.
    width: usize,
    unseen: Vec<u64>,
    // The cells that a step may land on but not leave. They are the walls of layer 0.
    stops: Vec<u64>,
    // The level that was found last, as tiles and their cells.
    level: Vec<(usize, u64)>,
    // The queue of tiles, and the cells that wait in each.
    queue: VecDeque<usize>,
    waiting: Vec<u64>,
}

impl Layer {
    fn blank(width: usize, tiles: usize) -> Self {
        let [unseen, stops, waiting] = [vec![0; tiles], vec![0; tiles], vec![0; tiles]];
        Self { width, unseen, stops, level: Vec::new(), queue: VecDeque::new(), waiting }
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

    // Finds the next level. All cells that wait belong to it, so their order does not matter. A
    // tile leaves the queue with all of its cells, and `take` puts 0 in their place.
    fn find_level(&mut self) {
        self.step_back();
        while let Some(tile) = self.queue.pop_front() {
            let entering = std::mem::take(&mut self.waiting[tile]);
            self.step_on(tile, flood(entering, self.unseen[tile], self.stops[tile]));
        }
    }

    // Begins a level, with the unseen cells that are one detour from the last level. Level 0 has no
    // level before it, so the first call has nothing to do.
    fn step_back(&mut self) {
        while let Some((tile, cells)) = self.level.pop() {
            let moving = cells & !self.stops[tile];
            self.add(tile, (left(moving).inside | up(moving).inside) & self.unseen[tile]);
            self.add(tile - 1, left(moving).across & self.unseen[tile - 1]);
            self.add(tile - self.width, up(moving).across & self.unseen[tile - self.width]);
        }
    }

    // Adds the cells that a flood has `reached` to the level, and sends them into the tiles ahead.
    fn step_on(&mut self, tile: usize, reached: u64) {
        self.unseen[tile] &= !reached;
        self.level.push((tile, reached));
        let moving = reached & !self.stops[tile];
        self.add(tile + 1, right(moving).across & self.unseen[tile + 1]);
        self.add(tile + self.width, down(moving).across & self.unseen[tile + self.width]);
    }

    // Lets this layer go on from the walls at which the layer below has stopped. They are never
    // unseen on this layer, so no step of its own can land on a wall.
    fn break_through(&mut self, below: &Layer) {
        for &(tile, cells) in &below.level {
            self.add(tile, cells & below.stops[tile]);
            // The next line is only for speed: to arrive no sooner, with no break left, is useless.
            self.unseen[tile] &= !cells;
        }
    }
}

// Cuts the map into tiles. Layer 0 still has its break, so it may step onto a wall, where it stops.
// Layer 1 has used its break, so it may step only onto open cells.
fn cut(map: &[&str], rows: usize, columns: usize) -> [Layer; 2] {
    // The sides in tiles are rounded up, and the border adds two to each.
    let (height, width) = ((rows + 7) / 8 + 2, (columns + 7) / 8 + 2);
    let mut layers = [Layer::blank(width, height * width), Layer::blank(width, height * width)];
    for (row, symbols) in map[..rows].iter().enumerate() {
        for (column, &symbol) in symbols.as_bytes()[..columns].iter().enumerate() {
            let (tile, cell) = layers[0].locate(row, column);
            layers[0].unseen[tile] |= cell;
            layers[0].stops[tile] |= if symbol == b'1' { cell } else { 0 };
            layers[1].unseen[tile] |= if symbol == b'1' { 0 } else { cell };
        }
    }
    layers
}

// The cells on a shortest route from corner to corner. Breaking a wall is no detour, so each level
// is searched on layer 0, and then the same level on layer 1.
fn search([mut layer_0, mut layer_1]: [Layer; 2], rows: usize, columns: usize) -> Option<usize> {
    let (start_tile, start) = layer_0.locate(0, 0);
    let (goal_tile, goal) = layer_0.locate(rows - 1, columns - 1);
    layer_0.add(start_tile, start);
    for detours in 0.. {
        layer_0.find_level();
        layer_1.break_through(&layer_0);
        layer_1.find_level();
        if (layer_0.unseen[goal_tile] & goal) == 0 || (layer_1.unseen[goal_tile] & goal) == 0 {
            return Some(rows + columns - 1 + 2 * detours);
        }
        if layer_0.level.is_empty() && layer_1.level.is_empty() {
            break;
        }
    }
    None
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let (rows, columns) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let length = search(cut(&words[2..], rows, columns), rows, columns);
    println!("{}", length.map_or(-1, |length| length as i64));
}
