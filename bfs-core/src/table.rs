//! A value of any type for each cell, in one flat array, and how to read one.
//!
//! A `Grid` knows only open cells and walls. A table is for the problems with a third symbol, or
//! with numbers. It is read with the same tolerance and the same errors.

use super::grid::{self, Cell, Size};
use super::input::Input;
use super::parse;
use std::convert::TryFrom;
use std::fmt::Display;
use std::io::Result;
use std::ops::{Index, IndexMut, RangeInclusive};

/// A value for each cell. Indexing it with a cell outside it panics.
///
/// ```
/// # use bfs_core::{grid::*, input::Input, table};
/// let mut input = Input::new("S.#\n#..".as_bytes());
/// let mut map = table::symbols(&mut input, Size { rows: 2, columns: 3 }, "S.#")?;
/// let start = map.find_one(b'S')?;
/// map[start] = b'#';
/// assert_eq!(map.find_all(b'#').count(), 3);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<T> {
    size: Size,
    // Row by row.
    values: Vec<T>,
}

impl<T> Table<T> {
    /// A table of what `value` gives for each cell. A size of no cells, or of more than
    /// 100,000,000, is an error.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Result<Self> {
        grid::count_cells(&[size.rows, size.columns], grid::invalid)?;
        Ok(Self { size, values: size.cells().map(value).collect() })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells that hold `value`, row by row.
    pub fn find_all<'a>(&'a self, value: T) -> impl Iterator<Item = Cell> + 'a
    where
        T: PartialEq,
    {
        let places = self.values.iter().enumerate().filter(move |(_, held)| **held == value);
        places.map(move |(place, _)| self.size.cell_at(place as u32))
    }
}

impl Table<u8> {
    /// The only cell that holds `symbol`. None, or several, is an error.
    pub fn find_one(&self, symbol: u8) -> Result<Cell> {
        let cells: Vec<_> = self.find_all(symbol).collect();
        if let [cell] = cells[..] {
            return Ok(cell);
        }
        // Bytes may be symbols or numbers, and only symbols are all printable.
        let is_text = self.values.iter().chain([&symbol]).all(|byte| (b' '..=b'~').contains(byte));
        let shown = if is_text { format!("{:?}", symbol as char) } else { symbol.to_string() };
        Err(grid::invalid(&format!("one {shown} in the grid"), &cells.len().to_string()))
    }
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.place_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.place_of(cell)]
    }
}

/// Reads rows of ASCII symbols, each one of `allowed`, a row a line, after the line of any header.
///
/// A space is a gap between cells, even if `allowed` holds one. Where a space is a cell, use
/// [`Input::line`].
pub fn symbols(input: &mut Input, size: Size, allowed: &str) -> Result<Table<u8>> {
    let mut is_allowed = [false; 256];
    allowed.bytes().for_each(|symbol| is_allowed[usize::from(symbol)] = symbol.is_ascii_graphic());
    let hint = if allowed.contains(' ') { " (a space is a gap; Input::line keeps it)" } else { "" };
    read(input, size, &format!("of {allowed:?}{hint}"), |text| {
        text.first().filter(|&&symbol| is_allowed[usize::from(symbol)]).map(|&symbol| (symbol, 1))
    })
}

/// Reads rows of integers within `range`, a row a line, after the line of any header.
///
/// The range also picks the type: `-1..=1_i8` gives a byte a cell. Each value must fit an `i64`.
pub fn numbers<T>(input: &mut Input, size: Size, range: RangeInclusive<T>) -> Result<Table<T>>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    let (least, most) = range.into_inner();
    read(input, size, &format!("numbers ({least} to {most})"), |text| {
        let (number, length) = leading_integer(text)?;
        let value = T::try_from(number).ok()?;
        (least <= value && value <= most).then_some((value, length))
    })
}

// The integer that starts `text`, and its length. Only a space after it shows that it is whole.
#[inline]
fn leading_integer(text: &[u8]) -> Option<(i64, usize)> {
    // Most grids hold single digits.
    if let [digit @ b'0'..=b'9', b' ', ..] = *text {
        return Some((i64::from(digit - b'0'), 1));
    }
    let sign = if *text.first()? == b'-' { -1 } else { 1 };
    let first_digit = usize::from(matches!(text[0], b'-' | b'+'));
    let (mut number, mut length) = (0_i64, first_digit);
    while let digit @ b'0'..=b'9' = *text.get(length)? {
        number = number.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))?;
        length += 1;
    }
    (length > first_digit && text[length] == b' ').then_some((number, length))
}

// `leading_value` gives the value that starts a text, and its length.
fn read<T>(
    input: &mut Input,
    size: Size,
    wanted: &str,
    leading_value: impl Fn(&[u8]) -> Option<(T, usize)>,
) -> Result<Table<T>> {
    let mut values = Vec::with_capacity(parse::check_header(input, size)?);
    for row in 0..size.rows {
        input.skip_space()?;
        let mut column = 0;
        while column < size.columns {
            // Clean text is taken straight from the buffer, up to the row's last value. That is
            // several times as fast as asking the reader for each word.
            let mut text = input.unread();
            while let Some((value, length)) =
                leading_value(text).filter(|_| column + 1 < size.columns)
            {
                values.push(value);
                text = match &text[length..] {
                    [b' ', rest @ ..] | rest => rest,
                };
                column += 1;
            }
            input.consume(input.unread().len() - text.len());
            // The reader takes over at other blanks, at the buffer's end, and at a mistake.
            input.next_in_line()?;
            let (value, length) = match leading_value((input.token()? + " ").as_bytes()) {
                Some(found) => found,
                None => return parse::bad_row(input, size, wanted, Cell { row, column }),
            };
            values.push(value);
            input.consume(length);
            column += 1;
        }
        if input.next_in_line()?.is_some() {
            return parse::bad_row(input, size, wanted, Cell { row, column });
        }
    }
    Ok(Table { size, values })
}
