//! A piece that may start an input, and the text that the reader gets after it.

use super::below::{Below, Line, NumberedLines};
use super::part::Part;
use super::piece::{is_all_rows, pieces, Piece};
use crate::{model::case::Size, problems::Problem};
use std::{iter, mem::replace};

pub struct Header<'a> {
    pub problem: &'a Problem,
    pub piece: Piece<'a>,
    pub line: usize,
    /// Unknown if the header goes on over several lines.
    pub size: Option<Size>,
    pub below: NumberedLines<'a>,
}

impl<'a> Header<'a> {
    /// The pieces that fit the header, from its own line down.
    pub fn parts(&self) -> impl Iterator<Item = Part<'a>> + '_ {
        let below = Below::new(self.problem, self.piece.before, self.below.clone());
        self.beside().chain(below.flat_map(|line| self.parts_of(line)))
    }

    /// The pieces of one line that fit. If none does, the line comes whole, so that the typo can
    /// be quoted.
    fn parts_of(&self, line: Line<'a>) -> impl Iterator<Item = Part<'a>> {
        let Line { number, whole, text, heading } = line;
        let lead = &whole[..whole.len() - text.len()];
        let mut fitting = self.fitting((number, whole), lead.len());
        let first = fitting.next().unwrap_or(Part { line: number, text, lead, ..Part::default() });
        iter::once(Part { starts_line: true, heading, ..first }).chain(fitting)
    }

    /// The parts on the header's own line, as in a string.
    pub fn beside(&self) -> impl Iterator<Item = Part<'a>> {
        self.fitting((self.line, self.piece.after), 0)
    }

    /// Whether cells come before any other header, on this line or on the next that has a piece.
    pub fn is_before_cells(&self) -> bool {
        let problem = self.problem;
        // One of these alone is a comment mark or a full stop.
        let pieces = |text| pieces(problem, text).filter(|p| !matches!(p.text, "#" | "."));
        let next = self.below.clone().filter(|(_, text)| pieces(text).next().is_some()).take(1);
        let mut near = pieces(self.piece.after).chain(next.flat_map(|(_, text)| pieces(text)));
        near.find(|piece| piece.width.is_some() || piece.is_header(problem))
            .is_some_and(|p| p.width.is_some())
    }

    /// Whether this `part` holds all the rows, and there are several.
    pub fn is_joined(&self, part: &Part) -> bool {
        self.size.is_some_and(|size| size.0 > 1 && is_all_rows(self.problem, part.text, size))
    }

    /// The whole rows in a line, and the ends of a run, from `start` as far as the next header.
    fn fitting(
        &self,
        (line, whole): (usize, &'a str),
        start: usize,
    ) -> impl Iterator<Item = Part<'a>> {
        let (problem, size) = (self.problem, self.size);
        let fits = move |piece: &Piece| {
            size.is_some_and(|size| {
                piece.width == Some(size.1) || is_all_rows(problem, piece.text, size)
            }) || piece.numbers().len() > problem.gait.numbers_in_header()
        };
        let ours =
            pieces(problem, &whole[start..]).take_while(move |p| fits(p) || !p.is_header(problem));
        let mut rest = whole;
        ours.filter(fits).map(move |Piece { text, after, .. }| {
            let from_the_last = replace(&mut rest, after);
            let lead = &from_the_last[..from_the_last.len() - text.len() - after.len()];
            Part { line, text, fits: true, lead, after, ..Part::default() }
        })
    }
}
