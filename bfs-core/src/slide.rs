//! Straight runs inside one tile, along all of its rows or columns at once.
//!
//! A *slide* takes every runner as far as the walls allow. Leaps of 1, 2 and 4 cells add up to any
//! distance in a tile, so a slide takes three rounds of shifts in place of seven.

// The worked examples show one row, and `free` is what a run may cross. A run heads right, except
// in `spread`, where it goes both ways.

use super::tile::Direction::{self, Down, Left, Right, Up};
use super::tile::SIDE;

// The cells that `runners` cover in their own tile, at a speed of 1 or more: by runs along its
// rows, and by runs along its columns. The runners themselves are not `free`.
//
// Opposite directions can share a word. That lets a run turn back, but it then finds only cells
// that a straight run covers too:
//
//     free    01101110      runners         00010000
//                           after 1 step    00111000
//                           after 2 steps   01111100
#[inline(always)]
pub(super) fn spread(runners: u64, free: u64, speed: usize) -> (u64, u64) {
    let step = |(across, upright)| {
        let across = Right.shift(across, 1) | Left.shift(across, 1);
        let upright = Down.shift(upright, 1) | Up.shift(upright, 1);
        (across & free, upright & free)
    };
    let with_runners = |(across, upright)| (across | runners, upright | runners);
    let first = step((runners, runners));
    // Where corridors turn often, no run can take a second step.
    if speed == 1 || step(first) == (0, 0) {
        with_runners(first)
    } else if speed < SIDE - 1 {
        (1..speed).fold(with_runners(first), |covered, _| with_runners(step(covered)))
    } else {
        // Only a wall or the edge can stop them.
        let across = slide(runners, free, Right) | slide(runners, free, Left);
        (across, slide(runners, free, Down) | slide(runners, free, Up))
    }
}

// The cells, and all `free` ones in an unbroken line ahead of them.
//
// A leap may land where all that it crosses is free, and two such leaps in a row make a leap twice
// as long. For example:
//
//     free              01111101      cells        10000000
//     a leap of 1 lands 01111101      and gives    11000000
//     a leap of 2 lands 00111100      and gives    11110000
//     a leap of 4 lands 00001100      and gives    11111100
#[inline(always)]
pub(super) fn slide(mut cells: u64, free: u64, direction: Direction) -> u64 {
    // Nothing may land on the near edge, so no leap gets in from another row.
    let mut landing = free & direction.shift(!0, 1);
    // By reference, since rustc 1.63 makes slow code of a loop that owns its array.
    for &leap in &[1, 2, 4] {
        cells |= direction.shift_and_spill(cells, leap) & landing;
        landing &= direction.shift_and_spill(landing, leap);
    }
    cells
}

// The cells of a tile ahead that the runners have enough steps for. Walls are left to `slide`.
//
// Put each runner at its own place in that tile, where it has `spare_steps` left. It gets that many
// cells further or, if the number is negative, stops that many short. The trail is the runners and
// all cells behind them. One trail a row is enough, because each runner stops the one behind it, so
// only the front runner can leave its tile. For example:
//
//     runners    01001000      2 steps to spare    11111110
//     trail      11111000      3 steps short       11000000
#[inline(always)]
pub(super) fn within_reach(runners: u64, spare_steps: isize, direction: Direction) -> u64 {
    let trail = || slide(runners, !0, direction.opposite());
    match spare_steps.unsigned_abs() {
        steps if spare_steps < 0 => direction.opposite().shift(trail(), steps),
        // A shift brings in zeros, so this one moves the cells that are out of reach.
        steps if steps < SIDE - 1 => !direction.shift(!trail(), steps),
        _ => !0,
    }
}
