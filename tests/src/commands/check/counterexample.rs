//! A failing input is saved in the statement's exact form, so that commands can be run on it.
//!
//! Each problem has one directory for its counterexample, so the command that runs it stays the
//! same. An input may have taken minutes to find, so one that is replaced is kept in another.

use super::advice;
use super::verdict::Failure;
use crate::host::arguments::Arguments;
use crate::host::workspace::{about, kept_folder};
use crate::model::case::Case;
use crate::problems::Problem;
use crate::Result;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

const SAVED_INPUT: &str = "counterexample.in";

/// Returns the lines of a report that say what to do with the saved files.
/// No file at or below a `checked` path is changed.
pub fn save(
    problem: &Problem,
    case: &Case,
    checked: &[PathBuf],
    failure: &Failure,
    arguments: &Arguments,
) -> String {
    match write(problem, case, checked) {
        Ok((directory, archived)) => format!(
            "saved as counterexample.in and .out; to run it again:\n    {}\n{}{}",
            advice::check_again(problem, arguments, &directory),
            advice::compare_distances(problem, case, failure, &directory.join(SAVED_INPUT)),
            archived.map_or(String::new(), |path| {
                format!("the previous counterexample is kept as {}\n", path.display())
            })
        ),
        Err(error) => format!("not saved: {error}\n"),
    }
}

/// Returns the directory, and the new path of any input that was replaced.
fn write(
    problem: &Problem,
    case: &Case,
    checked: &[PathBuf],
) -> Result<(PathBuf, Option<PathBuf>)> {
    let folder = kept_folder(problem.number)?;
    let answer = format!("{}\n", problem.answer(case));
    let mut files = vec![
        (folder.join(SAVED_INPUT), problem.text(case)),
        (folder.join("counterexample.out"), answer),
    ];
    files.retain(|(path, text)| !fs::read(path).is_ok_and(|old| old == text.as_bytes()));
    // Both are tested before either is written, so that the two always belong together.
    for (path, _) in &files {
        let name = path.display();
        let doubt = |error| format!("cannot tell whether you are checking {name}: {error}");
        if is_among(path, checked).map_err(doubt)? {
            return Err(format!("that would write over {name}, which you are checking"));
        }
    }
    let replaced = files.iter().find(|(path, _)| path.ends_with(SAVED_INPUT) && path.exists());
    let archived = replaced.map(|(path, _)| archive_input(problem, path)).transpose()?;
    for (path, text) in files {
        // The old file may have a hard link among the user's cases, which must keep its text.
        let _ = fs::remove_file(&path);
        fs::write(&path, text).map_err(about(&path))?;
    }
    Ok((folder, archived))
}

/// Copies the file `input` to the first unused number, unless an equal copy exists.
fn archive_input(problem: &Problem, input: &Path) -> Result<PathBuf> {
    let contents = fs::read(input).map_err(about(input))?;
    let (directory, mut number) = (kept_folder(&format!("{}-replaced", problem.number))?, 0);
    loop {
        number += 1;
        let path = directory.join(format!("{number}.in"));
        match fs::File::create_new(&path).and_then(|mut file| file.write_all(&contents)) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                return Err(about(&path)(error))
            }
            Err(_) if fs::read(&path).ok().as_ref() != Some(&contents) => {}
            _ => return Ok(path),
        }
    }
}

/// Whether the file exists at or below one of the `places`, by whatever links they are reached.
/// Some drives cannot give a file's real path, and then this fails.
fn is_among(file: &Path, places: &[PathBuf]) -> io::Result<bool> {
    if places.is_empty() || !file.try_exists()? {
        return Ok(false);
    }
    let file = file.canonicalize()?;
    // A broken link, such as an editor's lock, leads to no file.
    let places = places.iter().filter(|place| place.exists()).map(|place| place.canonicalize());
    Ok(places.collect::<io::Result<Vec<_>>>()?.iter().any(|place| file.starts_with(place)))
}
