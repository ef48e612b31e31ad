//! Which files are inputs, and which files are named as the answer to each.
//!
//! Every tool has its own layout, but they all mark a file's role with a word, in its name, its
//! extension or its folder. Take those words out, and an input and its answer have the same path.
//! We call such files *namesakes*.

use super::data::{deciding_folder, Data};
use crate::commands::check::folder::files::escaped;
use crate::commands::check::folder::words::{self, Correct};
use crate::host::terminal::listed;
use crate::Result;
use std::collections::BTreeMap;
use std::path::Path;

pub struct Pairing<'a> {
    /// Each input, with all the files that might answer it.
    pub pairs: BTreeMap<&'a Path, Vec<&'a Path>>,
    /// The files that could be part of a case but are in none, in natural order.
    pub unpaired: Vec<Data<'a>>,
}

impl<'a> Pairing<'a> {
    pub fn of(namesakes: &[&'a Path], correct: Correct) -> Result<Self> {
        let files = namesakes.iter().filter_map(|path| Data::new(path, namesakes, correct));
        let (answers, mut others): (Vec<_>, Vec<_>) = files.partition(Data::is_answer);
        let mut pairs = BTreeMap::<_, Vec<_>>::new();
        if others.is_empty() {
            return Ok(Self { pairs, unpaired: answers });
        }
        for answer in answers.iter().map(Data::path) {
            pairs.entry(input_of(answer, &others, correct)?).or_default().push(answer);
        }
        others.retain(|file| !pairs.contains_key(file.path()));
        Ok(Self { pairs, unpaired: others })
    }

    pub fn joined(parts: impl IntoIterator<Item = Result<Self>>) -> Result<Self> {
        let (mut pairs, mut unpaired) = (BTreeMap::new(), Vec::new());
        for part in parts {
            let part = part?;
            pairs.extend(part.pairs);
            unpaired.extend(part.unpaired);
        }
        unpaired.sort_by_cached_key(|file| words::natural_order(file.path()));
        Ok(Self { pairs, unpaired })
    }

    pub fn has_an_input(&self) -> bool {
        !self.pairs.is_empty() || self.unpaired.iter().any(Data::may_be_input)
    }
}

/// The paths that have the same `key` make a group.
pub fn grouped<'a, Key: Ord>(paths: &[&'a Path], key: impl Fn(&Path) -> Key) -> Vec<Vec<&'a Path>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &path in paths {
        groups.entry(key(path)).or_default().push(path);
    }
    groups.into_values().collect()
}

/// Which of the `others` among its namesakes an answer belongs to. With a choice, only a *twin*
/// will do: an input with the answer's stem, which lies beside it or in the opposite folder.
fn input_of<'a>(answer: &Path, others: &[Data<'a>], correct: Correct) -> Result<&'a Path> {
    let is_twin = |path: &Path| {
        let is_near =
            path.parent() == answer.parent() || deciding_folder(path, answer, correct).is_some();
        is_near && path.file_stem() == answer.file_stem()
    };
    // An unmarked file is an input only when none is marked, as Polygon's `01` is beside `01.a`.
    let role = others.iter().find_map(|file| file.role());
    let inputs = others.iter().filter(|file| file.role() == role).map(|file| file.path());
    let mut fitting = Vec::from_iter(inputs.filter(|path| others.len() == 1 || is_twin(path)));
    if fitting.len() > 1 {
        // `out/1.dat` answers `in/1.dat`, and not `in/1.txt`.
        fitting.retain(|path| path.file_name() == answer.file_name());
    }
    match fitting[..] {
        [input] => Ok(input),
        _ => Err(format!(
            "cannot tell which of these {} answers: {}\nRename them, or move the extra files away.",
            escaped(answer),
            listed(others.iter().map(|file| escaped(file.path())))
        )),
    }
}
