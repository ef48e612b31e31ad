//! The program's own unused code still needs the parts of the core that it names.

use bfs_core::parse::{self, Legend};
use bfs_core::{detour, grid::Grid, program};

#[allow(dead_code)]
fn first_word(grid: &Grid) -> u64 {
    let _ = grid.size().cells();
    grid.row(0)[0]
}

fn main() -> std::process::ExitCode {
    program::run("", |input| {
        let size = parse::size(input)?;
        let grid = parse::maze(input, size, Legend { open: b'.', wall: b'#' })?;
        let (start, goal) = grid.corners();
        Ok(detour::fewest_steps(&grid, start, goal))
    })
}
