//! One input of any of the problems, held in the plainest way: a `bool` a cell.

use std::ops::{Index, IndexMut};

/// Row and column, from 0.
pub type Cell = (usize, usize);
/// Rows and columns.
pub type Size = (usize, usize);
pub type Direction = (isize, isize);
/// Right, down, left, up: each is a right turn from the one before.
pub const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A value for each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    pub rows: usize,
    pub columns: usize,
    values: Vec<T>,
}

impl<T> Table<T> {
    pub fn new(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        let mut table = Self { rows, columns, values: Vec::new() };
        table.values = table.cells().map(value).collect();
        table
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.columns)
    }

    pub fn area(&self) -> usize {
        self.values.len()
    }

    pub fn last(&self) -> Cell {
        (self.rows - 1, self.columns - 1)
    }

    /// The cell one move away, if it is inside.
    pub fn step(&self, (row, column): Cell, (down, right): Direction) -> Option<Cell> {
        let to = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (to.0 < self.rows && to.1 < self.columns).then_some(to)
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        DIRECTIONS.into_iter().filter_map(move |direction| self.step(cell, direction))
    }
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;
    fn index(&self, (row, column): Cell) -> &T {
        &self.values[row * self.columns + column]
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self.values[row * self.columns + column]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub open: Table<bool>,
    pub start: Cell,
    pub goal: Cell,
    /// Cells a second. Only 16930 has it.
    pub k: usize,
}

impl Case {
    /// From the top left to the bottom right, both of which are opened.
    pub fn between_corners(open: Table<bool>) -> Self {
        Self { start: (0, 0), goal: open.last(), open, k: 1 }.with_open_ends()
    }

    /// From rows of `.` and `#`, parted by spaces or line ends. `S` and `G` move the ends off the
    /// corners.
    pub fn drawn(picture: &str, k: usize) -> Self {
        let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
        let open = Table::new(rows.len(), rows[0].len(), |(r, c)| rows[r][c] != b'#');
        let find = |mark| open.cells().find(|&(r, c)| rows[r][c] == mark);
        let (start, goal) = (find(b'S').unwrap_or((0, 0)), find(b'G').unwrap_or(open.last()));
        Self { open, start, goal, k }
    }

    pub fn with_open_ends(mut self) -> Self {
        self.open[self.start] = true;
        self.open[self.goal] = true;
        self
    }

    pub fn transposed(&self) -> Self {
        let open = Table::new(self.open.columns, self.open.rows, |(r, c)| self.open[(c, r)]);
        let swap = |(row, column)| (column, row);
        Self { open, start: swap(self.start), goal: swap(self.goal), k: self.k }
    }

    /// Left and right exchanged.
    fn mirrored(&self) -> Self {
        let flip = |(row, column)| (row, self.open.columns - 1 - column);
        let open = Table::new(self.open.rows, self.open.columns, |cell| self.open[flip(cell)]);
        Self { open, start: flip(self.start), goal: flip(self.goal), k: self.k }
    }

    /// All eight ways to turn and flip it.
    pub fn orientations(self) -> impl Iterator<Item = Self> {
        let turned = std::iter::successors(Some(self), |case| Some(case.transposed().mirrored()));
        turned.take(4).flat_map(|case| [case.clone(), case.mirrored()])
    }

    /// The cells that one second's run can end on, nearest first.
    pub fn run(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> + '_ {
        let line = std::iter::successors(Some(from), move |&at| self.open.step(at, direction));
        line.skip(1).take(self.k).take_while(|&cell| self.open[cell])
    }
}
