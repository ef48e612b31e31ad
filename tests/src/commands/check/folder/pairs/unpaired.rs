//! An input with no answer cannot be judged. It is most often a scratch file, and blocks nothing.
//! The folder is refused only where an answer seems to be misnamed or lost.

use super::data::Data;
use super::pairing::Pairing;
use crate::commands::check::folder::files::escaped;
use crate::commands::check::folder::words::{how_files_pair, is_one_word, series};
use crate::host::terminal::listed;
use crate::Result;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// An unused answer beside an input that has none was probably meant for it.
pub fn refuse_misnamed_answer(Pairing { unpaired, .. }: &Pairing) -> Result<()> {
    let mut answers: HashMap<_, Vec<&Path>> = HashMap::new();
    for answer in unpaired.iter().filter(|file| file.is_answer()).map(Data::path) {
        answers.entry(place(answer)).or_default().push(answer);
    }
    for input in unpaired.iter().filter(|file| file.may_be_input()).map(Data::path) {
        let mut beside = answers.get(&place(input)).into_iter().flatten();
        if let Some(answer) = beside.find(|answer| **answer != input) {
            return Err(format!(
                "{} has no answer, and {} answers no input\n\
                 To be a pair, the rest of their names must match. \
                 Rename one, or move it away.\n{}",
                escaped(input),
                escaped(answer),
                how_files_pair()
            ));
        }
    }
    Ok(())
}

/// A file's folders, with a gap for each that is named by one word. So `in/` lies beside `out/`.
fn place(path: &Path) -> Vec<Option<&Path>> {
    let folders = path.parent().into_iter().flatten().map(Path::new);
    folders.map(|folder| (!is_one_word(folder)).then_some(folder)).collect()
}

/// A file that is numbered like a paired input is one too, even with no word of its own, as `02`.
pub fn refuse_lost_answers(Pairing { pairs, unpaired }: &Pairing) -> Result<()> {
    let paired = HashSet::<_>::from_iter(pairs.keys().map(|input| series(input)));
    let lost = unpaired.iter().map(Data::path).filter(|path| paired.contains(&series(path)));
    match listed(lost.map(escaped)) {
        none if none.is_empty() => Ok(()),
        inputs => Err(format!(
            "these inputs are numbered like a case, but have no answer: {inputs}\n\
             Add their answers, or move them away."
        )),
    }
}
