//! `solve`: the reference search as a program.

use super::{problem, with_input};
use crate::host::arguments::Arguments;
use crate::{commands::Status, Result};

pub(super) fn run(arguments: &Arguments) -> Result<Status> {
    let problem = problem(arguments)?;
    with_input(problem, arguments, |case| Ok(format!("{}\n", problem.answer(case))))
}
