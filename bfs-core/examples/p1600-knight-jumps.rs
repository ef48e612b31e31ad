//! Baekjoon 1600, knight's jumps: <https://www.acmicpc.net/problem/1600>
//!
//! The layer is the number of jumps made. O(WHK).

use bfs_core::parse::{self, Legend};
use bfs_core::search::{Search, State};
use bfs_core::{grid::Size, program};

const HELP: &str = "\
Reads K, then W H, then H rows of W cells: 0 is open, 1 is a wall. Prints the fewest
moves from the top left to the bottom right, at most K of them knight's jumps, or -1.";
const JUMPS: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() -> std::process::ExitCode {
    program::run(HELP, |input| {
        let most_jumps = input.number("K", 0..=30)?;
        let (columns, rows) = (input.number("W", 1..=200)?, input.number("H", 1..=200)?);
        let size = Size { rows, columns };
        let grid = parse::maze(input, size, Legend { open: b'0', wall: b'1' })?;
        let (start, goal) = grid.corners();

        let mut search = Search::new(size, most_jumps + 1)?;
        search.start(start);
        while let Some((State { layer: jumps, cell: from }, moves)) = search.visit() {
            if from == goal {
                return Ok(Some(moves));
            }
            search.step_to_neighbours(|to| grid.is_open(to));
            for cell in JUMPS.iter().filter_map(|&jump| size.offset(from, jump)) {
                if jumps < most_jumps && grid.is_open(cell) {
                    search.step(State { layer: jumps + 1, cell });
                }
            }
        }
        Ok(None)
    })
}
