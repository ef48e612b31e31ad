//! Grids on which one cost of a search is very high, though none is known to be the worst possible.
//! A solution with too little room or too little time for that cost is right on most other inputs.

use crate::model::case::{Case, Cell, Size, Table};

/// The smallest half-arm that leaves double walls, so that one break is no short cut.
const SHORTEST_HALF_ARM: usize = 3;
/// The smallest half-arm that leaves any wall between two branches.
const SHORTEST_DENSE_HALF_ARM: usize = 2;
/// Room for a corridor along the edge, and for a wall that one break cannot cross.
const RIM: usize = 4;

/// A wide front for a walk. A corridor leads to the middle of an H, and each tip of an H is the
/// middle of an H of half the size. So all of the last tips are reached together.
pub fn tree((rows, columns): Size) -> Table<bool> {
    // The tree reaches 3 less than twice its first half-arm, and 3 more cells keep it off the edge.
    let half_arms = half_arms(SHORTEST_HALF_ARM, rows.min(columns));
    let (middle, reach) = ((rows / 2, columns / 2), half_arms.iter().sum::<usize>());
    let mut open = Table::new(rows, columns, |_| false);
    grow(&mut open, middle, &half_arms);
    let (last_tip, goal) = ((middle.0 + reach, middle.1 + reach), open.last());
    dig_through(&mut open, &[(0, 0), (0, middle.1), middle]);
    dig_through(&mut open, &[last_tip, (goal.0, last_tip.1), goal]);
    open
}

/// Where a corridor leaves a dense tree for the goal: at the outermost tip of this row.
///
/// A queue that writes over its oldest entries goes wrong only if it loses the way to the exit.
/// What it loses depends on the order of the directions, so one exit is not enough.
#[derive(Clone, Copy)]
pub enum Exit {
    Left { row: usize },
    Right { row: usize },
}

/// A tree with more tips, in a square. Its walls are thin, so a search that may break one queues
/// still more states.
pub fn dense_tree(side: usize, exit: Exit) -> Table<bool> {
    // A tree that is a little too wide and is cut off has more tips than one of half the width.
    let (room, middle, last) = (side + side / 16, side / 2, side - 1);
    let half_arms = half_arms(SHORTEST_DENSE_HALF_ARM, room);
    let mut uncut = Table::new(room, room, |_| false);
    grow(&mut uncut, (room / 2, room / 2), &half_arms);
    let (kept, shift) = (RIM..=side - RIM, room / 2 - middle);
    let mut open = Table::new(side, side, |(row, column)| {
        kept.contains(&row) && kept.contains(&column) && uncut[(row + shift, column + shift)]
    });

    // Tips lie 2, 6, 10, ... cells from the middle.
    let reach = half_arms.iter().sum::<usize>().min(middle - RIM);
    let to_last_tip = (reach - 2) / 4 * 4 + 2;
    let way_out: &[Cell] = match exit {
        Exit::Left { row } => &[(row, middle - to_last_tip), (row, 0), (last, 0), (last, last)],
        Exit::Right { row } => &[(row, middle + to_last_tip), (row, last), (last, last)],
    };
    dig_through(&mut open, &[(0, 0), (0, middle), (middle, middle)]);
    dig_through(&mut open, way_out);
    open
}

/// A maze of 100 x 100 in which 1,361 cells lie at one distance from the start. A queue holds them
/// all together, in any order of the directions, before it can find the goal.
///
/// To make such a maze, start from `tree` and flip a random cell. Keep the flip if a route remains,
/// and the widest level before the goal is no narrower. This one is the result of a million flips.
pub fn crowded_maze() -> Case {
    Case::drawn(include_str!("crowded.txt"), 1)
}

/// Only a route that has kept its break can then reach the goal.
pub fn with_goal_walled_in(mut open: Table<bool>) -> Table<bool> {
    for cell in Vec::from_iter(open.neighbours(open.last())) {
        open[cell] = false;
    }
    open
}

/// Each is twice the one before, as far as the tree stays narrower than its `room`.
fn half_arms(shortest: usize, room: usize) -> Vec<usize> {
    let doubling = std::iter::successors(Some(shortest), |half_arm| Some(2 * half_arm));
    doubling.take_while(|half_arm| 4 * half_arm < room).collect()
}

/// Opens an H with the last of the `half_arms`, and grows the others from each of its tips.
fn grow(open: &mut Table<bool>, (row, column): Cell, half_arms: &[usize]) {
    let Some((arm, shorter)) = half_arms.split_last() else { return };
    for side in [column - arm, column + arm] {
        for tip in [(row - arm, side), (row + arm, side)] {
            dig_through(open, &[(row, column), (row, side), tip]);
            grow(open, tip, shorter);
        }
    }
}

/// Opens a corridor that goes straight from each of its `turns` to the next.
fn dig_through(open: &mut Table<bool>, turns: &[Cell]) {
    let between = |one: usize, other: usize| one.min(other)..=one.max(other);
    for (from, to) in turns.iter().zip(&turns[1..]) {
        for row in between(from.0, to.0) {
            between(from.1, to.1).for_each(|column| open[(row, column)] = true);
        }
    }
}

/// Long scans for a run: open ground, with each end behind a hook. There is a route, but a
/// search from either end has to run from nearly every cell before it finds the other.
pub fn hooks((rows, columns): Size) -> Table<bool> {
    const HOOK: [&[u8]; 4] = [b"..#.", b"#.#.", b"..#.", b".##."];
    let is_hook = |r: usize, c: usize| HOOK.get(r).and_then(|row| row.get(c)) == Some(&b'#');
    Table::new(rows, columns, |(r, c)| !is_hook(r, c) && !is_hook(rows - 1 - r, columns - 1 - c))
}
