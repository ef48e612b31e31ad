//! The lines below a header that hold a piece.
//!
//! Other lines are skipped, but a skipped line may be a label for the next one, as `Output` is.

use super::part::Marks;
use super::piece::{is_blank, pieces};
use crate::problems::Problem;
use std::{iter::Zip, ops::RangeFrom, str::Lines};

pub type NumberedLines<'a> = Zip<RangeFrom<usize>, Lines<'a>>;

pub struct Line<'a> {
    pub number: usize,
    /// All of it but the blanks at its start.
    pub whole: &'a str,
    /// What is left without the header's comment mark.
    pub text: &'a str,
    /// The nearest skipped line above it that has more than the header's marks, if there is one.
    pub heading: &'a str,
}

pub struct Below<'a> {
    problem: &'a Problem,
    lines: NumberedLines<'a>,
    margin: Marks,
    comment_marks: [&'a str; 2],
}

impl<'a> Below<'a> {
    /// The `margin` is the text before the header.
    pub fn new(problem: &'a Problem, margin: &'a str, lines: NumberedLines<'a>) -> Self {
        Self { problem, lines, margin: Marks::of(margin), comment_marks: comment_marks(margin) }
    }
}

impl<'a> Iterator for Below<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut heading = "";
        for (number, whole) in &mut self.lines {
            let whole = whole.trim_start_matches(is_blank);
            let uncommented = self.comment_marks.iter().find_map(|mark| whole.strip_prefix(mark));
            let text = uncommented.unwrap_or(whole);
            if pieces(self.problem, text).next().is_some() {
                return Some(Line { number, whole, text, heading });
            }
            if !Marks::of(whole).are_within(&self.margin) {
                heading = whole;
            }
        }
        None
    }
}

/// The comment mark `#` is also a cell of 16930, so the header's mark is taken off each line.
/// After `#"2 2 1`, a line may repeat all of `#"`, or only the `#`.
fn comment_marks(margin: &str) -> [&str; 2] {
    let mut words =
        margin.trim_start_matches(is_blank).split(|c: char| c.is_alphanumeric() || is_blank(c));
    let mark = words.next().unwrap_or("");
    [mark, mark.trim_end_matches(|last| last != '#')]
}
