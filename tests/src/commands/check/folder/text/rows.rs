//! Rows that belong to no input. They show a header that is too small, mistyped or missing.
//!
//! Any text has pieces of cells, such as 10 or a full stop. So a piece counts as a row only under
//! another that is as wide, and that has the same text before it.

use super::piece::{is_blank, pieces, Piece};
use crate::model::case::Case;
use crate::problems::Problem;
use std::mem::replace;

#[derive(Default)]
pub struct LooseRows<'a> {
    above: Option<(usize, Piece<'a>)>,
    are_named: bool,
}

impl<'a> LooseRows<'a> {
    /// Takes the next line. The lines up to `claimed` belong to an input, which is `case` if it is
    /// legal. Gives the line where a group of loose rows starts, once for each group.
    pub fn add(
        &mut self,
        problem: &'a Problem,
        (line, text): (usize, &'a str),
        claimed: usize,
        case: Option<&Case>,
    ) -> Option<usize> {
        let row = pieces(problem, text).find(may_be_row);
        // A line that holds only marks is as good as empty.
        if row.is_none() && !text.contains(char::is_alphanumeric) {
            return None;
        }
        let pair = replace(&mut self.above, row.map(|row| (line, row))).zip(row);
        let pair = pair.filter(|&((upper, above), row)| {
            // Under an input, a new mark starts a note. Elsewhere it may be `/*` on the first row.
            let is_ignored = |c: char| is_blank(c) || upper > claimed && !c.is_alphanumeric();
            let shape = |row: Piece| (row.width, row.before.replace(is_ignored, ""));
            line > claimed && shape(above) == shape(row)
        });
        let were_named = replace(&mut self.are_named, pair.is_some());
        let ((upper, _), row) = pair.filter(|_| !were_named)?;
        if upper > claimed {
            return Some(upper);
        }
        // An answer such as 1 or 11 may look like one more row of its input.
        let is_answer = case.is_some_and(|case| row.text == problem.answer(case).to_string());
        (!is_answer).then_some(line)
    }
}

/// This leaves out the mark `##`, `return 0;`, and labels such as `10 cells` and `10)`.
fn may_be_row(piece: &Piece) -> bool {
    let ends_a_label = |next: char| next.is_alphanumeric() || ".:)]".contains(next);
    piece.width.is_some_and(|width| width > 1 || piece.is_alone())
        && piece.text.contains(|c| c != '#' && !is_blank(c))
        && !piece.after.trim_start().starts_with(ends_a_label)
}
