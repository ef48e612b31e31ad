//! What a run came to, in a judge's words. A solution's output is never printed raw.

use crate::host::excerpt::excerpt;
use crate::host::process::{Ending, Limits, Run, MEGABYTE};
use crate::host::terminal::{harmless, quoted};
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::PresentationError => "presentation error",
            Self::RuntimeError => "runtime error",
            Self::TimeLimitExceeded => "time limit exceeded",
            Self::MemoryLimitExceeded => "memory limit exceeded",
        })
    }
}

pub struct Failure {
    pub verdict: Verdict,
    /// The expected answer and what came instead, the time, and some of what it printed.
    pub details: String,
    pub run: Run,
}

impl Failure {
    pub fn of(run: Run, answer: &str, limits: Limits) -> Option<Self> {
        let (verdict, mut details) = Self::verdict(&run, answer, limits)?;
        details += &format!("used:     {:.2}\n", run.time);
        // A comparison shows one line, which may be a debug line with the right answer after it.
        let is_compared = matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        if !is_compared || lines(&run.stdout).len() > lines(answer).len() {
            // An endless output may have been stopped inside a character.
            let stdout = run.stdout.trim_end_matches(char::REPLACEMENT_CHARACTER);
            details += &labelled("stdout", &excerpt(stdout.as_bytes()));
        }
        details += &labelled("stderr", &run.stderr_excerpt);
        Some(Self { verdict, details, run })
    }

    fn verdict(run: &Run, answer: &str, limits: Limits) -> Option<(Verdict, String)> {
        let (verdict, actual) = match &run.ending {
            Ending::Finished => return mismatch(answer, &run.stdout),
            Ending::Flooded => (
                Verdict::WrongAnswer,
                format!("{} (stopped for printing without end)", shown(run.stdout.trim())),
            ),
            Ending::Crashed(status) => (Verdict::RuntimeError, status.clone()),
            Ending::OutOfTime => (
                Verdict::TimeLimitExceeded,
                format!("still running after {:?} (see --time-limit)", limits.time),
            ),
            Ending::LeftOutputOpen => (
                Verdict::TimeLimitExceeded,
                format!("a child of it still held the output open after {:?}", limits.time),
            ),
            Ending::OutOfMemory => (
                Verdict::MemoryLimitExceeded,
                format!("used more than {} MB (see --memory-limit)", limits.memory / MEGABYTE),
            ),
        };
        Some((verdict, comparison(&shown(answer.trim()), &actual)))
    }
}

/// The lines of a text, less their trailing space and the space around the whole.
fn lines(text: &str) -> Vec<&str> {
    let lines = text.trim().lines().flat_map(|line| line.trim_end().split('\r'));
    lines.map(str::trim_end).collect()
}

/// Why an output is not accepted for this answer, if it is not.
pub fn mismatch(answer: &str, output: &str) -> Option<(Verdict, String)> {
    if let Some(details) = first_difference(answer, output) {
        return Some((Verdict::WrongAnswer, details));
    }
    let (expected, actual) = (leading_space(answer)?, leading_space(output)?);
    // An editor may leave blank lines at the top of an answer file, so an output need not have
    // them.
    let is_presented =
        actual.blank_lines <= expected.blank_lines && actual.indent == expected.indent;
    let [answer, output] = [answer, output].map(|text| quoted(text.trim_end()));
    let details = format!("the space at the start differs\n{}", comparison(&answer, &output));
    (!is_presented).then_some((Verdict::PresentationError, details))
}

/// What `lines` drops from the start of a text.
struct LeadingSpace {
    blank_lines: usize,
    indent: String,
}

/// A text that is all space has none, since space at the end does not count.
fn leading_space(text: &str) -> Option<LeadingSpace> {
    let space = &text[..text.find(|character: char| !character.is_whitespace())?];
    let space = space.replace("\r\n", "\n").replace('\r', "\n");
    let indent = space.rsplit('\n').next()?.into();
    Some(LeadingSpace { blank_lines: space.matches('\n').count(), indent })
}

fn first_difference(answer: &str, output: &str) -> Option<String> {
    let (expected, actual) = (lines(answer), lines(output));
    let count = expected.len().max(actual.len());
    let line = (0..count).find(|&line| expected.get(line) != actual.get(line))?;
    // A long line is shown from a little before the place where it goes wrong.
    let pairs = expected.get(line).zip(actual.get(line));
    let same =
        pairs.map_or(0, |(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count());
    let skipped = if same > 50 { same - 20 } else { 0 };
    let show = |lines: &[&str]| match lines.get(line) {
        None if line == 0 => "no output".into(),
        None => "no more lines".into(),
        Some(text) if skipped > 0 => {
            format!("...{}", quoted(&text.chars().skip(skipped).collect::<String>()))
        }
        Some(&"") => "an empty line".into(),
        Some(text) => shown(text),
    };
    let mut place = String::new();
    if count > 1 || skipped > 0 {
        place = format!("line {} differs, from column {}\n", line + 1, same + 1);
    }
    Some(place + &comparison(&show(&expected), &show(&actual)))
}

fn comparison(expected: &str, actual: &str) -> String {
    format!("expected: {expected}\nactual:   {actual}\n")
}

fn shown(text: &str) -> String {
    match text.parse::<i64>() {
        _ if text.is_empty() => "no output".into(),
        Ok(number) if number.to_string() == text => text.into(),
        _ => quoted(text),
    }
}

fn labelled(stream: &str, text: &str) -> String {
    // Java indents a stack trace with tabs.
    let text = text.trim().replace('\t', "    ");
    text.lines().map(|line| format!("{stream}:   {}\n", harmless(line))).collect()
}
