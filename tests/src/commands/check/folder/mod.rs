//! Judging on the user's own files, as any system or editor leaves them.
//!
//! With a problem, a file's contents tell whether it is an input, and the reference search knows
//! the answer. That is `text`. Only without one must the names of files be trusted, in `pairs`.
//! Both list a folder with `files`, and read the role in a name with `words`.

mod files;
mod pairs;
mod text;
mod words;

use super::runner::Runner;
use crate::host::arguments::Arguments;
use crate::host::workspace::about;
use crate::problems::Problem;
use crate::{commands::Status, Result};
use std::path::Path;

/// `cases` is a folder, or one file.
pub fn check(
    runner: &mut Runner,
    problem: Option<&Problem>,
    cases: &Path,
    arguments: &Arguments,
) -> Result<Status> {
    let found = cases.metadata().map_err(about(cases))?;
    match problem {
        _ if !found.is_file() && !found.is_dir() => {
            Err(format!("{} is neither a file nor a folder; save it as a file", cases.display()))
        }
        Some(problem) => text::check(runner, problem, cases, arguments),
        None if found.is_dir() => pairs::check(runner, cases),
        None => Err("--cases FILE needs a PROBLEM, whose reference search gives the answer\n\
                     For any other problem, give a folder that holds inputs and their answers."
            .into()),
    }
}
