//! Finds the inputs in a text.
//!
//! The reader is tried at each piece that holds a header's numbers, if cells come next or if it is
//! alone on its line. A header that starts no legal input is named, and so are rows with no header.

use super::finding::{Finding, LastLines};
use super::header::Header;
use super::piece::pieces;
use super::rows::LooseRows;
use super::unfit::Fault;
use crate::problems::Problem;
use std::mem::replace;

/// A stray file may have many lines that look like a header. This keeps such a file cheap.
const MOST_MISSES: usize = 100;

/// In the order of the text.
pub fn findings(problem: &Problem, text: &str) -> Vec<Finding> {
    let (mut found, mut rows) = (Vec::new(), LooseRows::default());
    let (mut below, mut has_numbers, mut last_header) = ((1..).zip(text.lines()), false, None);
    // An input with a typo is not read to its end. It still claims a line for each of its rows,
    // until a number shows that they are over.
    let (mut read, mut claimed, mut first_miss) = (LastLines::default(), 0, 0);
    while let Some((line, text)) = below.next() {
        for piece in pieces(problem, text).map(|it| it.split_header(problem, text).unwrap_or(it)) {
            if found.len() >= first_miss + MOST_MISSES {
                let reason = format!(
                    "the search stopped, because {MOST_MISSES} tries in a row found no legal \
                     input; the rest of the file was not run"
                );
                found.push(Finding::unfit(line, Fault::NotSearched, reason));
                return found;
            }
            if !piece.text.starts_with(|first| problem.is_cell(first)) {
                claimed = read.furthest;
            }
            let numbers = piece.numbers();
            let Some(&row_count) = numbers.first() else { continue };
            let size = numbers.get(1).map(|&column_count| (row_count, column_count));
            let header = Header { problem, piece, line, size, below: below.clone() };
            // A row such as `1 1` looks like a header. It can be one if a reading has ended by now.
            let is_row = piece.width.is_some() && line <= read.furthest;
            let is_header = piece.is_header(problem) && !(is_row && line < read.nearest);
            // In a list of a graph's edges, the first line stands for them all.
            let mut starts_a_list = || last_header.replace(line) != Some(line - 1);
            let is_likely =
                is_header && (piece.is_alone() && starts_a_list() || header.is_before_cells());
            // A solver also takes a header of several lines. Below the top, those could be answers.
            let is_top = !replace(&mut has_numbers, true);
            if is_likely || is_top {
                let (finding, last) = Finding::at(&header);
                match finding.fault() {
                    None => first_miss = found.len() + 1,
                    Some(fault) if is_row || !is_likely && fault != Fault::RuledOut => continue,
                    Some(_) => {}
                }
                read = last.unwrap_or_default();
                claimed = last.map_or(line.saturating_add(row_count), |last| last.furthest);
                found.push(finding);
            }
        }
        let case = found.last().and_then(|last| last.input.as_ref().ok()?.cases.first());
        if let Some(first) = rows.add(problem, (line, text), claimed, case) {
            let reason = "these rows are part of no input; look at the header above them";
            found.push(Finding::unfit(first, Fault::LooseRows, reason.into()));
        }
    }
    found
}
