//! The words in a path, and the role that they mark.

use std::path::Path;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// Those with a dot could be in a name by chance, so they count only as extensions.
const ANSWER_WORDS: [&str; 10] =
    ["ans", ".ok", ".cor", ".exp", ".expect", "answer", "answers", ".correct", "expected", ".a"];
/// An output serves as an answer too, but it may be what a program printed last time.
const OUTPUT_WORDS: [&str; 4] = ["out", "output", "outputs", ".sol"];
/// The one word that can be read in two ways.
const CORRECT: &str = "correct";
/// These extensions say nothing, except that a file is data.
const PLAIN_EXTENSIONS: [&str; 2] = ["txt", "dat"];

pub fn how_files_pair() -> String {
    format!(
        "A word in a file's name, extension or folder tells an input from its answer.\n  \
         words for an input:  {}\n  words for an answer: {}\n\
         For example: 1.in with 1.out or 1.ans, input1.txt with output1.txt, 01 with 01.a,\n\
         or in/1.txt with out/1.txt, also in subfolders. A compiled program is never an answer.",
        INPUT_WORDS.join(", "),
        [&ANSWER_WORDS[..], &OUTPUT_WORDS].concat().join(", ")
    )
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

/// How the word `correct` is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Correct {
    /// As in `in_correct_brackets.txt`.
    IsPartOfName,
    /// As in `correct.txt`.
    MarksAnswer,
}

fn role_of_word(word: &str) -> Option<Role> {
    let answer =
        (ANSWER_WORDS.contains(&word) || OUTPUT_WORDS.contains(&word)).then_some(Role::Answer);
    answer.or(INPUT_WORDS.contains(&word).then_some(Role::Input))
}

/// The last word that marks a role decides, so `out.in` is an input.
pub fn role(path: &Path, correct: Correct) -> Option<Role> {
    words(path).iter().rev().find_map(|word| match word.as_str() {
        CORRECT if correct == Correct::MarksAnswer => Some(Role::Answer),
        word => role_of_word(word),
    })
}

/// Whether a whole name is a word that marks a role. Alone, as a folder's name, `correct` does.
pub fn is_one_word(name: &Path) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    role_of_word(&name).is_some() || name == CORRECT
}

/// The role that the extension alone marks. A number may follow the word, as in `maze.in1`.
pub fn role_of_extension(path: &Path) -> Option<Role> {
    let extension = extension(path);
    role_of_word(&format!(".{extension}"))
        .or(role_of_word(extension.trim_end_matches(|last: char| last.is_ascii_digit())))
}

/// As in `1.txt`, `1.in` and `01.a`.
pub fn has_case_extension(path: &Path) -> bool {
    PLAIN_EXTENSIONS.contains(&&*extension(path)) || role_of_extension(path).is_some()
}

/// Whether the extension, if it is a word, is one that a case's file may have.
pub fn is_named_as_data(path: &Path) -> bool {
    !extension(path).starts_with(char::is_alphabetic) || has_case_extension(path)
}

/// The words that mark no role. An input and its answer have the same ones.
pub fn case_name(path: &Path, correct: Correct) -> Vec<String> {
    let mut words = match correct {
        Correct::IsPartOfName => words(path),
        Correct::MarksAnswer => without_correct(path),
    };
    words.retain(|word| role_of_word(word).is_none() && !PLAIN_EXTENSIONS.contains(&&**word));
    words
}

pub fn without_correct(path: &Path) -> Vec<String> {
    words(path).into_iter().filter(|word| word != CORRECT).collect()
}

pub fn count_correct(path: &Path) -> usize {
    words(path).iter().filter(|&word| word == CORRECT).count()
}

pub fn count_answer_words(path: &Path) -> usize {
    words(path).iter().filter(|&word| ANSWER_WORDS.contains(&&**word) || word == CORRECT).count()
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The runs of letters and of digits, in lower case. `SampleInput2.A` has sample, input, 2 and .a.
fn words(path: &Path) -> Vec<String> {
    let mut text = path.to_string_lossy().to_lowercase();
    // These are too long to be part of another word by chance.
    for word in ["input", "output", "answer"] {
        text = text.replace(word, &format!(" {word}"));
    }
    let mut words = runs(&text);
    words.retain(|word| word.starts_with(char::is_alphanumeric));
    let with_dot = format!(".{}", extension(path));
    if let Some(last) = words.last_mut().filter(|_| role_of_word(&with_dot).is_some()) {
        *last = with_dot;
    }
    words
}

/// The text, cut wherever it changes between letters, digits and all else.
fn runs(text: &str) -> Vec<String> {
    let kind = |character: &char| (character.is_alphabetic(), character.is_ascii_digit());
    let characters = Vec::from_iter(text.chars());
    characters.chunk_by(|one, next| kind(one) == kind(next)).map(String::from_iter).collect()
}

/// Numbers are padded to one length, so that 2 comes before 10.
pub fn natural_order(path: &Path) -> String {
    with_numbers_as(path, |number| format!("{number:0>40}"))
}

/// What the paths of a numbered series share, such as `tests/01` and `tests/02`.
pub fn series(path: &Path) -> String {
    with_numbers_as(path, |_| "0".into())
}

fn with_numbers_as(path: &Path, rewritten: impl Fn(String) -> String) -> String {
    let is_number = |run: &str| run.starts_with(|first: char| first.is_ascii_digit());
    let runs = runs(&path.to_string_lossy().to_lowercase()).into_iter();
    runs.map(|run| if is_number(&run) { rewritten(run) } else { run }).collect()
}
