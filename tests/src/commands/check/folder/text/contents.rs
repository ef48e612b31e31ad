//! The inputs that a file holds, or why it holds none.
//!
//! Any file may come here, so only its start is read.

use super::finding::Finding;
use super::piece::is_blank;
use super::search;
use super::unfit::Fault;
use crate::commands::check::folder::files::{as_utf8, is_compiled};
use crate::host::process::MEGABYTE;
use crate::problems::Problem;
use bfs_core::{input::Input, parse};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The largest input takes 4 MB, in UTF-16 and with a space after each cell.
const MOST_MEGABYTES: u64 = 16;

/// There is always at least one.
pub fn findings(problem: &Problem, path: &Path) -> Vec<Finding> {
    let (text, is_cut) = match start_of(path) {
        Ok(start) => start,
        Err(error) => return vec![Finding::unfit(1, Fault::Unrecognized, error.to_string())],
    };
    // A line ends with LF, CR or CRLF, as it does for the reader.
    let text = String::from_utf8_lossy(&text).replace("\r\n", "\n").replace('\r', "\n");
    // Text has no zero byte. Whatever a compiler builds has one near its start.
    let (start, binary) = text.split_once('\0').unwrap_or((&text, ""));
    let goes_on = is_cut || binary.contains(|c| c != '\0' && !is_blank(c));
    // Half a line could be read as another number.
    let searched = start.trim_end_matches(|last| goes_on && last != '\n');
    let mut found = search::findings(problem, searched);
    if found.iter().all(|finding| finding.fault() == Some(Fault::LooseRows)) {
        return vec![without_a_header(problem, text.as_bytes(), is_cut, goes_on)];
    }
    let cause = match start.len() < text.len() {
        true => "it has a zero byte, which is not text".into(),
        false => format!("it goes on past {MOST_MEGABYTES} MB"),
    };
    if goes_on && found.last().and_then(Finding::fault) != Some(Fault::NotSearched) {
        // An input that the cut falls in has no typo.
        let is_unfinished = |finding: &Finding| {
            matches!(finding.fault(), Some(Fault::Unreadable { has_ended: true, .. }))
        };
        let cut = found.iter().find(|finding| is_unfinished(finding));
        let line = cut.map_or(searched.lines().count() + 1, |cut| cut.line);
        found.retain(|finding| !is_unfinished(finding));
        let reason = format!("{cause}, so the rest of the file was not run");
        found.push(Finding::unfit(line, Fault::NotSearched, reason));
    }
    found
}

/// The reason is what a solver would say about the file.
fn without_a_header(problem: &Problem, text: &[u8], is_cut: bool, goes_on: bool) -> Finding {
    let mut input = Input::new(text);
    let is_one_number =
        input.integer("an answer", i64::MIN..=i64::MAX).is_ok() && input.leftover().is_none();
    let reason = match problem.read(&mut Input::new(text)) {
        // The reader takes a zero byte for UTF-16, but that has been decoded already.
        _ if text.contains(&0) => "not text in UTF-8 or UTF-16".into(),
        Err(error) if !is_cut => error.to_string(),
        _ => format!("no input ends within its first {MOST_MEGABYTES} MB"),
    };
    let fault = match goes_on || parse::size(&mut Input::new(text)).is_ok() {
        true => Fault::Unrecognized,
        false if is_one_number => Fault::OneNumber,
        false => Fault::NoHeader,
    };
    Finding::unfit(1, fault, reason)
}

/// The start of a file as UTF-8, and whether the file goes on.
fn start_of(path: &Path) -> io::Result<(Vec<u8>, bool)> {
    let found = path.metadata()?;
    // Opening a pipe could wait for ever.
    if !found.is_file() {
        return Err(io::Error::other("hidden folders, links to folders and pipes are not opened"));
    }
    if is_compiled(path) {
        return Err(io::Error::other("a compiled program is not searched"));
    }
    let mut start = Vec::new();
    File::open(path)?.take(MOST_MEGABYTES * MEGABYTE).read_to_end(&mut start)?;
    Ok((as_utf8(start), found.len() > MOST_MEGABYTES * MEGABYTE))
}
