//! `show`: what the reference search finds in an input.

pub mod drawing;

use super::{problem, with_input};
use crate::host::arguments::Arguments;
use crate::host::terminal::wants_colour;
use crate::model::reference;
use crate::{commands::Status, Result};

/// The tables for this many cells are some 100 MB of text.
const MOST_TABULATED: usize = 10_000_000;

pub(super) fn run(arguments: &Arguments) -> Result<Status> {
    let problem = problem(arguments)?;
    with_input(problem, arguments, |case| {
        let (wants_tables, cells) = (arguments.value("--distances").is_some(), case.open.area());
        if wants_tables && cells > MOST_TABULATED {
            return Err(format!("--distances prints at most {MOST_TABULATED} cells, not {cells}"));
        }
        let distances = problem.distances(case);
        let drawing = match wants_tables {
            true => drawing::distance_tables(problem, case, &distances),
            false => drawing::picture(problem, case, &distances, wants_colour()),
        };
        Ok(format!("{drawing}answer: {}\n", reference::answer(case, &distances)))
    })
}
