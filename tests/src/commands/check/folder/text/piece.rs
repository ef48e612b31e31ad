//! A *piece* is a stretch of one line that holds only numbers, or only cells, and blanks.
//!
//! All other text only parts the pieces, so they are found in a comment, in a string and in HTML.

use crate::{model::case::Size, problems::Problem};

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    /// The rest of its line, on each side.
    pub before: &'a str,
    pub after: &'a str,
    /// The number of its cells, if it holds nothing else.
    pub width: Option<usize>,
}

pub fn pieces<'a>(problem: &'a Problem, line: &'a str) -> impl Iterator<Item = Piece<'a>> {
    let mut after = line;
    std::iter::from_fn(move || {
        let start = &after[after.find(|c: char| c.is_ascii_digit() || problem.is_cell(c))?..];
        // The reader allows a plus sign before a number.
        let rest = match start.starts_with(char::is_numeric) {
            true => start.trim_start_matches(|c| matches!(c, '0'..='9' | '+') || is_blank(c)),
            false => start.trim_start_matches(|c| problem.is_cell(c) || is_blank(c)),
        };
        let end = start[..start.len() - rest.len()].trim_end_matches(is_blank).len();
        // A letter that touches the end is a typo, as in `01l`, and not the start of a note.
        after = start[end..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let text = &start[..start.len() - after.len()];
        let mut symbols = text.chars().filter(|&c| !is_blank(c));
        let width = symbols.try_fold(0, |count, c| problem.is_cell(c).then_some(count + 1));
        Some(Piece { text, before: &line[..line.len() - start.len()], after, width })
    })
}

/// Whether `text` is exactly the rows of a grid of this size, each as one word.
pub fn is_all_rows(problem: &Problem, text: &str, (row_count, column_count): Size) -> bool {
    let is_row =
        |word: &str| word.len() == column_count && word.chars().all(|c| problem.is_cell(c));
    split_words(text).count() == row_count && split_words(text).all(is_row)
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

impl<'a> Piece<'a> {
    /// Where cells are digits, a header and its rows on one `line` make one piece. This is then the
    /// header alone: `3 3` of `3 3 001 101 010`. But `1 1 0` is a row of three cells.
    pub fn split_header(self, problem: &Problem, line: &'a str) -> Option<Self> {
        let (row_count, rest) = self.text.split_once(is_blank)?;
        let (column_count, rows) = rest.trim_start_matches(is_blank).split_once(is_blank)?;
        let size = (row_count.parse().ok()?, column_count.parse().ok()?);
        let text = self.text.strip_suffix(rows)?.trim_end_matches(is_blank);
        let header = Self { text, after: &line[self.before.len() + text.len()..], ..self };
        (size != (1, 1) && is_all_rows(problem, rows, size)).then_some(header)
    }

    /// There are none unless it holds only numbers above 0, as a header does.
    pub fn numbers(&self) -> Vec<usize> {
        let numbers = split_words(self.text).map(|word| word.parse().ok().filter(|&n| n > 0));
        Option::from_iter(numbers).unwrap_or_default()
    }

    pub fn is_header(&self, problem: &Problem) -> bool {
        self.numbers().len() == problem.gait.numbers_in_header()
    }

    /// Whether its line has no other word or number.
    pub fn is_alone(&self) -> bool {
        !self.after.contains(char::is_alphanumeric) && !self.before.contains(char::is_alphanumeric)
    }
}

/// This covers all the blanks that the reader skips.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\x1a' | '\u{200b}' | '\u{feff}')
}
