//! Baekjoon 1194, keys and doors: <https://www.acmicpc.net/problem/1194>
//!
//! The layer is the set of keys held, a bit for each: with `a` and `c` it is 0b101. O(64 NM).

use bfs_core::search::{Search, State};
use bfs_core::{parse, program, table};

const HELP: &str = "\
Reads N M, then N rows of M cells: . is open, # a wall, 0 the start, 1 an exit,
a to f are keys and A to F their doors. Prints the fewest moves to an exit, or -1.";

fn main() -> std::process::ExitCode {
    program::run(HELP, |input| {
        let size = parse::size(input)?;
        let maze = table::symbols(input, size, ".#01abcdefABCDEF")?;

        let mut search = Search::new(size, 1 << 6)?;
        search.start(maze.find_one(b'0')?);
        while let Some((State { layer: keys, cell }, moves)) = search.visit() {
            if maze[cell] == b'1' {
                return Ok(Some(moves));
            }
            for cell in size.neighbours(cell) {
                match maze[cell] {
                    b'#' => {}
                    door @ b'A'..=b'F' if keys & (1 << (door - b'A')) == 0 => {}
                    key @ b'a'..=b'f' => {
                        search.step(State { layer: keys | (1 << (key - b'a')), cell })
                    }
                    _ => search.step(State { layer: keys, cell }),
                }
            }
        }
        Ok(None)
    })
}
