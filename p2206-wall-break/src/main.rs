//! Baekjoon 2206, breaking one wall: <https://www.acmicpc.net/problem/2206>
//!
//! Reaching a cell late with the break in hand can beat reaching it early without, so
//! the search keeps two layers of visited cells: before the break and after. O(NM).

use bfs_core::parse::{self, Legend};
use bfs_core::{program, walk};

const HELP: &str = "\
Reads N M, then N rows of M cells: 0 is open, 1 is a wall.
Prints the number of cells on a shortest route from the top left to the
bottom right that breaks at most one wall, both ends counted, or -1.";

fn main() -> std::process::ExitCode {
    program::run(HELP, |input| {
        let size = parse::size(input)?;
        let grid = parse::maze(input, size, Legend { open: b'0', wall: b'1' })?;
        let (start, goal) = grid.corners();
        Ok(walk::fewest_steps(&grid, start, goal, 1).map(|steps| steps + 1))
    })
}
