//! Which file holds an input's answer, when several are named as if they did.
//!
//! An answer beats an output, since `./a < 1.in > 1.out` would make a program its own judge. The
//! files that are left must agree, because any choice between them is wrong for some folder.

use crate::commands::check::folder::files::{escaped, read_text};
use crate::commands::check::folder::words::{count_answer_words, extension};
use crate::commands::check::verdict::mismatch;
use crate::host::terminal::listed;
use crate::Result;
use std::path::{Path, PathBuf};

pub struct Pair {
    pub input: PathBuf,
    pub answer: PathBuf,
    /// The outputs that the answer has beaten.
    pub passed_over: Vec<PathBuf>,
}

pub fn choose(folder: &Path, input: &Path, candidates: &[&Path]) -> Result<Pair> {
    let is_answer = |path: &&Path| {
        // Some scripts leave an empty `.ok` file, only to mark that a case has passed.
        let is_mark = extension(path) == "ok"
            && read_text(&folder.join(path)).is_ok_and(|text| text.trim().is_empty());
        // A word that the input has too, as in `no_answer.in`, says nothing about this file.
        count_answer_words(path) > count_answer_words(input) && !is_mark
    };
    let (answers, outputs): (Vec<_>, Vec<_>) = candidates.iter().copied().partition(is_answer);
    let (left, beaten) = if answers.is_empty() { (outputs, answers) } else { (answers, outputs) };
    let answer = match left[..] {
        [only] => only,
        _ => agreed(folder, input, &left)?,
    };
    let passed_over = beaten.into_iter().map(PathBuf::from).collect();
    Ok(Pair { input: input.into(), answer: answer.into(), passed_over })
}

/// The first of the files for which all the others would be accepted as the output.
fn agreed<'a>(folder: &Path, input: &Path, files: &[&'a Path]) -> Result<&'a Path> {
    let texts = files.iter().map(|path| read_text(&folder.join(path)));
    let texts = texts.collect::<Result<Vec<_>>>()?;
    let accepts_all = |answer: &String| texts.iter().all(|text| mismatch(answer, text).is_none());
    match texts.iter().position(accepts_all) {
        Some(place) => Ok(files[place]),
        None => Err(format!(
            "these files give different answers to {}: {}\n\
             Keep only the right one, and rename any that belongs to another case.",
            escaped(input),
            listed(files.iter().map(|path| escaped(path)))
        )),
    }
}
