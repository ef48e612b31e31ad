//! What the word `correct` means among the files whose names differ only by that word.
//!
//! It is part of a case's name only if each *spelling* that has it makes a whole case, as
//! `in_correct.txt` and `out_correct.txt` do. Otherwise it marks an answer in all of these files.
//! The folder is refused if that choice may run an answer as an input, or may lose an input.

use super::data::deciding_folder;
use super::pairing::{grouped, Pairing};
use crate::commands::check::folder::files::{escaped, read_text};
use crate::commands::check::folder::words::Correct::{IsPartOfName, MarksAnswer};
use crate::commands::check::folder::words::{
    case_name, count_correct, is_named_as_data, role, without_correct, Role,
};
use crate::commands::check::verdict::mismatch;
use crate::host::terminal::listed;
use crate::Result;
use std::path::Path;

pub fn pair<'a>(folder: &Path, namesakes: &[&'a Path]) -> Result<Pairing<'a>> {
    if namesakes.iter().all(|path| count_correct(path) == 0) {
        return Pairing::of(namesakes, IsPartOfName);
    }
    // `correct/x.in` and `correct_x.in` have the same words, but they are two cases.
    let spelling = |path: &Path| (case_name(path, IsPartOfName), count_in_folders(path));
    let spellings = grouped(namesakes, spelling);
    let (pairing, is_doubtful);
    if is_part_of_name(namesakes, &spellings)? {
        pairing = Pairing::joined(spellings.iter().map(|files| Pairing::of(files, IsPartOfName)))?;
        is_doubtful = may_run_an_answer(folder, namesakes, &pairing);
    } else {
        pairing = Pairing::of(namesakes, MarksAnswer)?;
        is_doubtful = spellings.len() > 1 && may_lose_an_input(namesakes, &pairing);
    }
    if is_doubtful {
        return Err(format!(
            "cannot tell whether \"correct\" marks an answer or names a case in these files: {}\n\
             Take that word out of the name of each input, and keep one answer for each.",
            listed(namesakes.iter().map(|path| escaped(path)))
        ));
    }
    Ok(pairing)
}

fn is_part_of_name(namesakes: &[&Path], spellings: &[Vec<&Path>]) -> Result<bool> {
    if namesakes.iter().any(|path| namesakes.iter().any(|input| stands_for_a_role(path, input))) {
        return Ok(false);
    }
    for files in spellings.iter().filter(|files| count_correct(files[0]) > 0) {
        let own = Pairing::of(files, IsPartOfName)?;
        let is_whole = !own.pairs.is_empty() && own.unpaired.is_empty();
        // With only one spelling, there is no other input that these files could answer.
        if !(is_whole || spellings.len() == 1 && own.has_an_input()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a file has only `correct` where the `input` has its word. So `correct.txt` answers
/// `input.txt`, even if it seems to make a whole case with `correct_output.txt`.
fn stands_for_a_role(path: &Path, input: &Path) -> bool {
    // A folder may be named for the cases in it, unless it lies opposite the input's folder.
    let is_in_its_place = || {
        count_in_folders(path) == count_in_folders(input)
            || deciding_folder(path, input, MarksAnswer).is_some()
    };
    role(path, IsPartOfName).is_none()
        && count_correct(path) > count_correct(input)
        && role(input, IsPartOfName) == Some(Role::Input)
        && is_in_its_place()
}

/// Two copies of one answer look like a case, as `correct/1.in` and `correct/1.ans` do beside
/// `in/1.in`. A real case may have one text in both files too, so neither reading is safe. But it
/// is a real case if both of its files are also there without the word.
fn may_run_an_answer(folder: &Path, namesakes: &[&Path], Pairing { pairs, .. }: &Pairing) -> bool {
    let plainer = |path| {
        let count = count_correct(path);
        namesakes.iter().filter(move |other| count_correct(other) < count)
    };
    let is_repeated = |path| plainer(path).any(|it| without_correct(it) == without_correct(path));
    let text = |path: &Path| read_text(&folder.join(path)).ok();
    pairs.iter().any(|(&input, answers)| {
        let is_a_copy = |&answer: &&Path| {
            text(answer)
                .zip(text(input))
                .is_some_and(|(one, other)| mismatch(&one, &other).is_none())
        };
        plainer(input).any(|other| role(other, IsPartOfName) != Some(Role::Answer))
            && !(is_repeated(input) && answers.iter().all(|answer| is_repeated(answer)))
            && answers.iter().any(is_a_copy)
    })
}

/// `input_correct.txt` is an answer beside `input.txt`. With no such plain input, it may be the
/// input of a case that is named with the word, and whose answer is marked with it again.
fn may_lose_an_input(namesakes: &[&Path], Pairing { pairs, .. }: &Pairing) -> bool {
    let fewest = namesakes.iter().map(|path| count_correct(path)).min();
    let is_lost = |&path: &&Path| {
        let could_be_input = match role(path, IsPartOfName) {
            Some(role) => role == Role::Input,
            None => Some(count_correct(path)) == fewest,
        };
        let is_answer = role(path, MarksAnswer) == Some(Role::Answer) && !pairs.contains_key(path);
        could_be_input && is_answer && is_named_as_data(path)
    };
    let is_plain = |input: &&Path| count_correct(input) == count_in_folders(input);
    !pairs.keys().any(is_plain) && namesakes.iter().any(is_lost)
}

fn count_in_folders(path: &Path) -> usize {
    path.parent().map_or(0, count_correct)
}
