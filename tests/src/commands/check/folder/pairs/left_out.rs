//! What a verdict says about the files that were not run.
//!
//! Every folder gets a line, and another for its inputs that have no answer. The list of lines is
//! never cut short, so no folder can hide another.

use super::layout::Layout;
use crate::commands::check::folder::files::escaped;
use crate::host::terminal::counted;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

const MOST_NAMED: usize = 3;

pub fn lines(folder: &Path, Layout { pairs, left_out, unanswered }: &Layout) -> String {
    let files = pairs.iter().flat_map(|pair| [&pair.input, &pair.answer]);
    let with_cases: HashSet<&Path> = files.flat_map(|path| path.ancestors()).collect();
    let mut by_folder: BTreeMap<(&Path, &str), Vec<&Path>> = BTreeMap::new();
    for path in left_out {
        // A folder with no case in it stands for all that is below it.
        let has_no_case = |above: &&Path| *above != Path::new("") && !with_cases.contains(above);
        let without_cases = path.ancestors().take_while(has_no_case);
        let outermost = without_cases.last().filter(|above| folder.join(above).is_dir());
        let inner = outermost.or(path.parent()).unwrap_or(path);
        let lack = if unanswered.contains(path) { " with no answer" } else { "" };
        by_folder.entry((inner, lack)).or_default().push(path);
    }
    let summaries = by_folder.iter().map(|((inner, lack), paths)| summary(inner, lack, paths));
    summaries.map(|summary| format!("not run: {summary}\n")).collect()
}

fn summary(inner: &Path, lack: &str, paths: &[&Path]) -> String {
    if paths == [inner] {
        return format!("{}/, which was not opened", escaped(inner));
    }
    let place = if inner == Path::new("") { "the top folder".into() } else { escaped(inner) + "/" };
    let names = paths.iter().map(|path| escaped(path.strip_prefix(inner).unwrap_or(path)));
    let more = (paths.len() > MOST_NAMED).then(|| "...".into());
    let names = Vec::from_iter(names.take(MOST_NAMED).chain(more)).join(", ");
    format!("{}{lack} in {place} ({names})", counted(paths.len(), "file"))
}
