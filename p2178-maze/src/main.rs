//! Baekjoon 2178, the maze: <https://www.acmicpc.net/problem/2178>
//!
//! Only steps up or left make a route longer than N + M - 1 cells, so the search counts
//! those, and takes the others a tile of 8 x 8 cells at a time. O(NM).

use bfs_core::parse::{self, Legend};
use bfs_core::{detour, program};

const HELP: &str = "\
Reads N M, then N rows of M cells: 1 is open, 0 is a wall.
Prints the number of cells on a shortest route from the top left to the
bottom right, both ends counted, or -1.";

fn main() -> std::process::ExitCode {
    program::run(HELP, |input| {
        let size = parse::size(input)?;
        let grid = parse::maze(input, size, Legend { open: b'1', wall: b'0' })?;
        let (start, goal) = grid.corners();
        Ok(detour::fewest_steps(&grid, start, goal).map(|steps| steps + 1))
    })
}
