//! Just enough JSON to search what Cargo and rustc print. Whatever is missing reads as empty.

use std::ops::Index;
use std::str::Chars;

pub enum Json {
    Text(String),
    List(Vec<Json>),
    /// Keys and values take turns.
    Object(Vec<Json>),
    /// Only a whole number that is not negative.
    Number(usize),
    True,
    /// Any other number, false or null.
    Other,
}

impl Json {
    /// Takes one value off the front of valid JSON.
    pub fn take(rest: &mut &str) -> Option<Self> {
        let is_gap = |character: char| character.is_whitespace() || ",:".contains(character);
        let start = rest.trim_start_matches(is_gap);
        let mut characters = start.chars();
        let first = characters.next()?;
        *rest = characters.as_str();
        let mut members = || Vec::from_iter(std::iter::from_fn(|| Self::take(rest)));
        match first {
            '[' => Some(Self::List(members())),
            '{' => Some(Self::Object(members())),
            ']' | '}' => None,
            '"' => take_text(rest).map(Self::Text),
            _ => {
                *rest = &rest[rest.find([',', ']', '}'])?..];
                Some(match start[..start.len() - rest.len()].trim_end() {
                    "true" => Self::True,
                    word => word.parse().map_or(Self::Other, Self::Number),
                })
            }
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::True)
    }

    pub fn items(&self) -> std::slice::Iter<'_, Self> {
        match self {
            Self::List(items) => items.iter(),
            _ => [].iter(),
        }
    }
}

impl Index<&str> for Json {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Self::Object(members) = self else { return &Self::Other };
        let found = members.chunks_exact(2).find(|member| member[0].text() == Some(key));
        found.map_or(&Self::Other, |member| &member[1])
    }
}

/// The text up to the closing quote.
fn take_text(rest: &mut &str) -> Option<String> {
    let (mut text, mut characters) = (String::new(), rest.chars());
    loop {
        match characters.next()? {
            '"' => break,
            '\\' => text.push(take_escaped(&mut characters)?),
            other => text.push(other),
        }
    }
    *rest = characters.as_str();
    Some(text)
}

/// What the characters after a backslash stand for. Cargo and rustc use `\u` only for control
/// characters, so no character takes two of them.
fn take_escaped(characters: &mut Chars) -> Option<char> {
    Some(match characters.next()? {
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let digits = String::from_iter(characters.take(4));
            char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
        }
        itself => itself,
    })
}
