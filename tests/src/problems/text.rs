//! A case as the text of an input, and back.

use super::Problem;
use crate::model::case::{Case, Table};
use bfs_core::{grid::Cell, input::Input, parse};

impl Problem {
    pub fn text(&self, case: &Case) -> String {
        let [before, after] = self.gait.around_rows(case);
        let mut text = format!("{} {}{before}\n", case.open.rows, case.open.columns);
        let symbols = [self.legend.wall, self.legend.open].map(char::from);
        for row in case.open.lines() {
            text.extend(row.iter().map(|&is_open| symbols[usize::from(is_open)]));
            text.push('\n');
        }
        text + &after
    }

    pub fn is_cell(&self, character: char) -> bool {
        [self.legend.wall, self.legend.open].map(char::from).contains(&character)
    }

    /// Reads with the solvers' own parser, so the same forms pass and fail.
    pub fn read(&self, input: &mut Input) -> std::io::Result<Case> {
        let size = parse::size(input)?;
        let (k, (start, goal), grid) = self.gait.read(input, size, self.legend)?;
        let is_open = |(row, column)| grid.is_open(Cell { row, column });
        let [start, goal] = [start, goal].map(|cell| (cell.row, cell.column));
        Ok(Case { open: Table::new(size.rows, size.columns, is_open), start, goal, k })
    }
}
