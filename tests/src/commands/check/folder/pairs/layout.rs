//! The cases of a folder, and what else it holds.

use super::answer::{choose, Pair};
use super::correct;
use super::pairing::{grouped, Pairing};
use super::unpaired::{refuse_lost_answers, refuse_misnamed_answer};
use crate::commands::check::folder::files::{all_below, Kind};
use crate::commands::check::folder::words::{case_name, Correct};
use crate::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Its paths start from the folder, and are in natural order.
pub struct Layout {
    pub pairs: Vec<Pair>,
    /// All else that might be a case, or hold one.
    pub left_out: Vec<PathBuf>,
    /// Those of them that are named as inputs.
    pub unanswered: HashSet<PathBuf>,
}

impl Layout {
    pub fn of(folder: &Path) -> Result<Self> {
        let mut found = all_below(folder)?;
        found.retain(|&(_, kind)| kind != Kind::Clutter);
        let files = found.iter().filter(|(_, kind)| *kind == Kind::File);
        let files = Vec::from_iter(files.map(|(path, _)| path.as_path()));
        let by_name = grouped(&files, |path| case_name(path, Correct::MarksAnswer));
        let pairing =
            Pairing::joined(by_name.iter().map(|namesakes| correct::pair(folder, namesakes)))?;
        refuse_misnamed_answer(&pairing)?;
        refuse_lost_answers(&pairing)?;
        let unanswered = pairing.unpaired.iter().filter(|file| file.may_be_input());
        let unanswered = unanswered.map(|file| file.path().into()).collect();
        let candidates = &pairing.pairs;
        let pairs =
            files.iter().filter_map(|path| Some(choose(folder, path, candidates.get(path)?)));
        let used = HashSet::<_>::from_iter(candidates.keys().chain(candidates.values().flatten()));
        let unused = found.iter().filter(|(path, _)| !used.contains(&path.as_path()));
        let left_out = unused.map(|(path, _)| path.clone()).collect();
        Ok(Self { pairs: pairs.collect::<Result<_>>()?, left_out, unanswered })
    }
}

pub fn has_a_case(folder: &Path) -> bool {
    Layout::of(folder).is_ok_and(|layout| !layout.pairs.is_empty())
}
