//! Just enough of Rust's lexical grammar that `mod x;` in a string or a comment is left alone.

use crate::Result;
use std::path::Path;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Space,
    Comment,
    /// Anything else: a word, a literal, or one mark of punctuation.
    Code,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub file: Rc<Path>,
    pub line: usize,
}

impl Token {
    /// A comment of the bundler's own, at the top of a file.
    pub fn comment(text: &str, file: &Path) -> Self {
        Self { kind: Kind::Comment, text: text.into(), file: file.into(), line: 1 }
    }

    pub fn refusal(&self, reason: &str) -> String {
        format!("{}:{}: {reason}", self.file.display(), self.line)
    }

    /// Code of the bundler's own, put down to this token's place.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { kind: Kind::Code, text: text.into(), ..self.clone() }
    }
}

pub const CLOSERS: &[&str] = &[")", "]", "}"];

/// Like the compiler, this drops a byte order mark and a `#!` line, and reads CRLF as LF.
pub fn split(source: &str, file: &Path) -> Result<Vec<Token>> {
    let source = source.replace("\r\n", "\n");
    let mut source = source.trim_start_matches('\u{feff}').trim_end();
    if source.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
        source = &source[source.find('\n').unwrap_or(source.len())..];
    }
    let (file, mut line) = (Rc::from(file), 1);
    let (mut tokens, mut rest) = (Vec::new(), source);
    while !rest.is_empty() {
        let mut token =
            Token { kind: Kind::Code, text: String::new(), file: Rc::clone(&file), line };
        let (kind, length) =
            next(rest).ok_or_else(|| token.refusal("this comment or literal never ends"))?;
        (token.kind, token.text, rest) = (kind, rest[..length].into(), &rest[length..]);
        line += token.text.matches('\n').count();
        tokens.push(token);
    }
    Ok(tokens)
}

/// The kind and length of the token that `text` starts with.
fn next(text: &str) -> Option<(Kind, usize)> {
    let length_while = |test: fn(char) -> bool| text.find(|c| !test(c)).unwrap_or(text.len());
    let word = length_while(|c| c.is_alphanumeric() || c == '_');
    let after_hashes = text[word..].trim_start_matches('#');
    let mut characters = text.chars();
    Some(match (characters.next()?, characters.next(), characters.next()) {
        ('/', Some('/'), _) => (Kind::Comment, length_while(|c| c != '\n')),
        ('/', Some('*'), _) => (Kind::Comment, block_comment(text.as_bytes())?),
        (first, ..) if first.is_whitespace() => (Kind::Space, length_while(char::is_whitespace)),
        // An apostrophe that is not closed two characters on starts a lifetime.
        ('"', ..) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => {
            (Kind::Code, escaped_literal(text.as_bytes())?)
        }
        _ if ["r", "br", "cr"].contains(&&text[..word]) && after_hashes.starts_with('"') => {
            let opening = text.len() - after_hashes.len();
            let closing = format!("\"{}", &text[word..opening]);
            (Kind::Code, opening + 1 + after_hashes[1..].find(&closing)? + closing.len())
        }
        ('r', Some('#'), _) => (Kind::Code, 2 + next(&text[2..])?.1),
        (first, ..) => (Kind::Code, word.max(first.len_utf8())),
    })
}

fn escaped_literal(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn block_comment(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

/// The code from `at` on, with each token's index.
pub fn code(tokens: &[Token], at: usize) -> impl Iterator<Item = (usize, &str)> {
    let indexed = tokens[at..].iter().zip(at..);
    indexed.filter(|(token, _)| token.kind == Kind::Code).map(|(token, at)| (at, &*token.text))
}

/// If the code at `at` is `pattern` (tokens parted by spaces, `_` for any), the index after it.
pub fn matches(tokens: &[Token], at: usize, pattern: &str) -> Option<usize> {
    let mut code = code(tokens, at);
    tokens.get(at).filter(|token| token.kind == Kind::Code)?;
    pattern.split(' ').try_fold(at, |_, wanted| {
        code.next().filter(|&(_, text)| wanted == "_" || wanted == text).map(|(at, _)| at + 1)
    })
}

/// How many brackets a token opens, or minus how many it closes.
pub fn nesting(text: &str) -> i32 {
    i32::from(["(", "[", "{"].contains(&text)) - i32::from(CLOSERS.contains(&text))
}

/// The index after the first of `enders` from `at` on that leaves no bracket open.
pub fn end_of(tokens: &[Token], at: usize, enders: &[&str]) -> usize {
    let mut depth = 0;
    let mut closed = code(tokens, at).filter(|(_, text)| {
        depth += nesting(text);
        depth <= 0 && enders.contains(text)
    });
    closed.next().map_or(tokens.len(), |(at, _)| at + 1)
}

/// Removes the item around `at`, from its comments and attributes to one of `enders`.
pub fn remove_item(tokens: &mut Vec<Token>, at: usize, enders: &[&str]) -> usize {
    let is_boundary = |token: &Token| match token.kind {
        Kind::Code => token.text.trim_end().ends_with(['{', '}', ';']),
        _ => token.text.starts_with("//!"),
    };
    let mut start = tokens[..at].iter().rposition(is_boundary).map_or(0, |boundary| boundary + 1);
    // `#![...]` belongs to the file, not to its first item.
    while code(tokens, start).next().is_some_and(|(at, _)| matches(tokens, at, "# !").is_some()) {
        start = end_of(tokens, start, &["]"]);
    }
    // A comment that ends the line before, or stands above a blank line, is not the item's.
    let lead = &tokens[start..code(tokens, start).next().map_or(at, |(first, _)| first)];
    let line_ends = |token: &Token| {
        if token.kind == Kind::Space {
            token.text.matches('\n').count()
        } else {
            0
        }
    };
    let blank_line = lead.iter().rposition(|token| line_ends(token) > 1);
    start += blank_line.or(lead.iter().position(|token| line_ends(token) > 0)).unwrap_or(0);
    tokens.drain(start..end_of(tokens, at, enders));
    start
}
