// `Ord::max` takes its cell by value, so it is chosen before this trait's `max`. Without the
// core's derive of `Ord`, the program would still compile, and would print another cell.

use bfs_core::{grid::Cell, parse, program};

#[allow(dead_code)]
trait Corner {
    fn max(&self, other: Cell) -> Cell;
}

impl Corner for Cell {
    fn max(&self, other: Cell) -> Cell {
        Cell { row: self.row.max(other.row), column: self.column.max(other.column) }
    }
}

fn main() -> std::process::ExitCode {
    program::run_text("", |input| {
        let size = parse::size(input)?;
        let below = Cell { row: size.rows, column: 0 };
        Ok(format!("{:?}", below.max(Cell { row: 0, column: size.columns })))
    })
}
