//! One *reading* of the text after a header: what the solvers' reader makes of some of its parts.
//!
//! The reader asks for more text only when it needs a byte. So if it is given a piece at a time,
//! the last piece that it took is where the input ends, or where the typo is.

use super::apart::set_apart;
use super::header::Header;
use super::part::{Marks, Part};
use super::piece::{is_blank, pieces};
use super::unfit::{Fault, Unfit};
use crate::host::terminal::quoted;
use crate::model::case::Case;
use crate::problems::Problem;
use bfs_core::input::Input;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::iter;

/// Which parts are given to the reader. The others are taken for notes.
#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    /// Those that do not start their line: a row in a string, or the note in `010 // or 000`.
    pub takes_shared: bool,
    /// The lines whose lead adds marks to the header's: the row `"010"`, or the note `// 000`.
    pub takes_marked: bool,
}

pub struct Reading {
    pub case: Result<Case, Unfit>,
    /// A part that may have been misread, and what it was read as.
    pub doubt: Option<String>,
    /// The last line that the reader took, unless it met a typo.
    pub last_line: Option<usize>,
}

impl Reading {
    pub fn of(header: &Header, way: Way) -> Self {
        let (problem, margin) = (header.problem, Marks::of(header.piece.before));
        let (mut taken, mut left_out, mut is_line_taken) = (Vec::new(), None, true);
        let parts = header.parts().filter(|&part| {
            if part.starts_line {
                // A line with another header stays, or each reading might search the whole file.
                let has_header = || pieces(problem, part.after).any(|it| it.is_header(problem));
                is_line_taken = way.takes_marked || !part.adds_marks_to(&margin) || has_header();
            }
            let is_taken = is_line_taken && (part.starts_line || way.takes_shared);
            match is_taken {
                true => taken.push(part),
                false => left_out = left_out.or(Some(part)),
            }
            is_taken
        });
        // The reader takes one row a line, so a first part that holds all the rows is split.
        let texts = parts.enumerate().flat_map(|(index, part)| {
            let is_joined = index == 0 && header.is_joined(&part);
            part.text.split(move |character| is_joined && is_blank(character))
        });
        let pieces = iter::once(header.piece.text).chain(texts);
        let mut feed = Feed { pieces, unread: VecDeque::new(), has_ended: false };
        let case = problem.read(&mut Input::new(&mut feed));
        let has_ended = feed.has_ended;
        let last = taken.last().map_or(header.line, |last| last.line);
        let last_line = (case.is_ok() || has_ended).then_some(last);
        let case = match case {
            Ok(case) => if_allowed(problem, case),
            Err(error) => Err(Unfit {
                reason: at_line(last, &error),
                fault: Fault::Unreadable { pieces_read: taken.len(), has_ended },
            }),
        };
        Self { case, doubt: doubt(header, &taken, left_out), last_line }
    }
}

fn if_allowed(problem: &Problem, case: Case) -> Result<Case, Unfit> {
    let Some(rule) = problem.broken_promise(&case) else { return Ok(case) };
    Err(Unfit { reason: format!("the statement promises {rule}"), fault: Fault::RuledOut })
}

/// The reader counts pieces, so its line number is replaced.
fn at_line(line: usize, error: &io::Error) -> String {
    let message = error.to_string();
    let cause = message.split_once(": ").map_or(&*message, |(_, cause)| cause);
    format!("line {line}: {cause}")
}

fn doubt(header: &Header, taken: &[Part], left_out: Option<Part>) -> Option<String> {
    let joined = taken.first().copied().filter(|first| header.is_joined(first));
    let part = left_out.or(joined).or_else(|| set_apart(header, taken))?;
    let role = match left_out {
        Some(_) => "a note",
        None if joined.is_some() => "all the rows",
        None if part.text.starts_with(|first| header.problem.is_cell(first)) => "a row",
        None if part.fits => "the ends",
        None => "part of the input",
    };
    Some(format!("line {}: {} was read as {role}", part.line, quoted(part.text)))
}

/// A text that comes a piece at a time, each as a line.
struct Feed<Pieces> {
    pieces: Pieces,
    unread: VecDeque<u8>,
    has_ended: bool,
}

impl<'a, Pieces: Iterator<Item = &'a str>> Read for Feed<Pieces> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            if let Some(text) = self.pieces.next() {
                self.unread.extend(text.bytes().chain(*b"\n"));
            }
            self.has_ended = self.unread.is_empty();
        }
        self.unread.read(buffer)
    }
}
