//! From text to a `Grid`, and to cells in it.
//!
//! Rows are packed as they arrive: 64 cells at once where the text is clean, and one at a time
//! where it holds blanks or a mistake.

use super::grid::{self, Cell, Grid, Size};
use super::input::Input;
use std::io::Result;

/// The two ASCII characters that a grid is written in.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// A cell that can be walked on.
    pub open: u8,
    /// A cell that cannot.
    pub wall: u8,
}

/// Reads the number of rows, then of columns, each from 1 to 1,000,000.
pub fn size(input: &mut Input) -> Result<Size> {
    let mut side = |name| input.number(name, 1..=1_000_000);
    Ok(Size { rows: side("the number of rows")?, columns: side("the number of columns")? })
}

/// Reads a grid of up to 100,000,000 cells, a row a line, after the line of any header.
pub fn grid(input: &mut Input, size: Size, legend: Legend) -> Result<Grid> {
    check_header(input, size)?;
    let mut grid = Grid::all_walls(size);
    (0..size.rows).try_for_each(|row| read_row(input, &mut grid, row, legend))?;
    Ok(grid)
}

/// Reads a grid whose start (top left) and goal (bottom right) must be open.
pub fn maze(input: &mut Input, size: Size, legend: Legend) -> Result<Grid> {
    check_header(input, size)?;
    let mut grid = Grid::all_walls(size);
    let (start, goal) = grid.corners();
    for row in 0..size.rows {
        read_row(input, &mut grid, row, legend)?;
        // Checked row by row, so that an error names the corner's own line.
        for (name, corner) in [("start", start), ("goal", goal)] {
            if corner.row == row {
                require_open(input, &grid, legend, name, corner)?;
            }
        }
    }
    Ok(grid)
}

/// Reads the row and column, both from 1, of a cell in a grid that may still be to come. Errors
/// call it `name`.
pub fn cell(input: &mut Input, size: Size, name: &str) -> Result<Cell> {
    let row = input.number(&format!("the {name}'s row"), 1..=size.rows)? - 1;
    let column = input.number(&format!("the {name}'s column"), 1..=size.columns)? - 1;
    Ok(Cell { row, column })
}

/// Reads the row and column, both from 1, of an open cell. Errors call it `name`.
pub fn open_cell(input: &mut Input, grid: &Grid, legend: Legend, name: &str) -> Result<Cell> {
    let cell = cell(input, grid.size(), name)?;
    require_open(input, grid, legend, name, cell)
}

fn require_open(input: &Input, grid: &Grid, legend: Legend, name: &str, at: Cell) -> Result<Cell> {
    if grid.is_open(at) {
        return Ok(at);
    }
    Err(input.error(&format!("the {name} to be open ({:?})", legend.open as char), "a wall"))
}

// Counts the cells, before anything is allocated.
pub(super) fn check_header(input: &mut Input, size: Size) -> Result<usize> {
    input.end_header()?;
    grid::count_cells(&[size.rows, size.columns], |expected, found| input.error(expected, found))
}

fn read_row(input: &mut Input, grid: &mut Grid, row: usize, legend: Legend) -> Result<()> {
    let (columns, words) = (grid.size().columns, grid.row_mut(row));
    let mut column = 0;
    input.skip_space()?;
    loop {
        if column % 64 == 0 {
            let text = input.unread().get(..columns - column).unwrap_or(input.unread());
            let packed = pack(text, &mut words[column / 64..], legend);
            input.consume(packed);
            column += packed;
        }
        match input.next_in_line()? {
            None if column == columns => return Ok(()),
            Some(byte) if column < columns && (byte == legend.open || byte == legend.wall) => {
                words[column / 64] |= u64::from(byte == legend.open) << (column % 64);
            }
            _ => break,
        }
        input.consume(1);
        column += 1;
    }
    let (open, wall) = (legend.open as char, legend.wall as char);
    let wanted = format!("of {open:?} (open) or {wall:?} (wall)");
    bad_row(input, grid.size(), &wanted, Cell { row, column })
}

// A row stops short, runs on or holds something else than it should, at this cell.
pub(super) fn bad_row<T>(input: &mut Input, size: Size, wanted: &str, at: Cell) -> Result<T> {
    let found = format!("{} in column {}", input.found()?, at.column + 1);
    Err(input.error(&format!("{} {wanted} in row {}", size.columns, at.row + 1), &found))
}

// Packs words until `text` ends or holds anything but cells. Returns the cells packed.
fn pack(text: &[u8], words: &mut [u64], Legend { open, wall }: Legend) -> usize {
    let mut packed = 0;
    for (word, bytes) in words.iter_mut().zip(text.chunks(64)) {
        // With no early exit, this compiles to vector compares.
        let (mut flags, mut strays) = ([0; 64], 0);
        for (flag, &byte) in flags.iter_mut().zip(bytes) {
            *flag = u8::from(byte == open);
            strays |= u8::from(byte != open && byte != wall);
        }
        if strays != 0 {
            break;
        }
        *word = flags.chunks_exact(8).rfold(0, |cells, eight| (cells << 8) | gather(eight));
        packed += bytes.len();
    }
    packed
}

// Turns eight bytes of 0 or 1 into eight bits: 1 0 1 1 0 0 0 0 becomes 10110000.
fn gather(flags: &[u8]) -> u64 {
    let spread = flags.iter().rfold(0, |word, &flag| (word << 8) | u64::from(flag));
    // The product adds copies shifted by 56, 49, ... 7. Flag 0 goes from bit 0 to bit 56, flag 1
    // from bit 8 to bit 57, and so on. No two copies meet, so nothing carries.
    spread.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
