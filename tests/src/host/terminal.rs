//! A pipe gets plain text, and may close early; only a terminal gets colour and progress.

use std::env::var;
use std::io::{stderr, stdout, ErrorKind, IsTerminal, Write};

pub fn print(text: &str) -> crate::Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot print: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn wants_colour() -> bool {
    stdout().is_terminal() && understands_colour(cfg!(windows), |name| var(name).ok())
}

/// Whether a terminal does, by its `variable`s. Windows's old console shows the codes as text, and
/// the terminals there that understand them say who they are.
pub fn understands_colour(is_windows: bool, variable: impl Fn(&str) -> Option<String>) -> bool {
    let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
    let is_known = !is_windows || ["TERM", "TERM_PROGRAM", "WT_SESSION"].into_iter().any(is_set);
    is_known && !is_set("NO_COLOR") && variable("TERM").is_none_or(|name| name != "dumb")
}

/// Replaces the line of progress. An empty one clears it.
pub fn progress(line: &str) {
    if stderr().is_terminal() {
        let _ = write!(stderr(), "\r{line:60}\r");
    }
}

const LONGEST_QUOTE: usize = 60;

/// Somebody else's text, escaped and cut short.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// The same for a path. It loses its start, since the file's name is at its end.
pub fn quoted_path(path: &str) -> String {
    let skipped = path.chars().count().saturating_sub(LONGEST_QUOTE);
    let end: String = path.chars().skip(skipped).collect();
    format!("{}{end:?}", if skipped > 0 { "..." } else { "" })
}

/// A line of somebody else's text, as it is, but for characters that are unseen or act on a terminal.
pub fn harmless(line: &str) -> String {
    let escaped = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    line.chars().map(escaped).collect()
}

/// "1 input", or "2 inputs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One word of a command, in quotes if a shell would not take it as it is.
pub fn for_shell(word: &str) -> String {
    let marks = if cfg!(windows) { "+-./:_\\~" } else { "+-./:_," };
    let is_plain = |character: char| character.is_alphanumeric() || marks.contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

const MOST_LISTED: usize = 5;

/// The first few items, and how many more there are.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let first = Vec::from_iter(items.by_ref().take(MOST_LISTED)).join(", ");
    match items.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}
