//! Baekjoon 14442, breaking K walls: <https://www.acmicpc.net/problem/14442>
//!
//! The search of 2206 with K + 1 layers instead of two. O(NMK).

use bfs_core::parse::{self, Legend};
use bfs_core::{program, walk};

const HELP: &str = "\
Reads N M K (K up to 10), then N rows of M cells: 0 is open, 1 is a wall.
Prints the number of cells on a shortest route from the top left to the
bottom right that breaks at most K walls, both ends counted, or -1.";

fn main() -> std::process::ExitCode {
    program::run(HELP, |input| {
        let size = parse::size(input)?;
        let breaks = input.number("K", 0..=10)?;
        let grid = parse::maze(input, size, Legend { open: b'0', wall: b'1' })?;
        let (start, goal) = grid.corners();
        Ok(walk::fewest_steps(&grid, start, goal, breaks).map(|steps| steps + 1))
    })
}
