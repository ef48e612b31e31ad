//! A command names its flags once, so a wrong call can always be told the right ones.

use crate::host::terminal::quoted;
use crate::Result;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The flag of this name among the `accepted` ones, as the help shows it.
pub fn flag_named<'a>(name: &str, accepted: &[&'a str]) -> Option<&'a str> {
    accepted.iter().copied().find(|flag| flag.split(' ').next() == Some(name))
}

#[derive(Default)]
pub struct Arguments {
    pub words: Vec<String>,
    flags: Vec<(String, String)>,
    /// What follows `--`.
    pub command: Vec<String>,
}

impl Arguments {
    /// `accepted` holds flags as the help shows them: `--distances`, `--seed S`, `-- COMMAND...`.
    /// A flag that takes a value may come again only if it ends with dots.
    pub fn parse(given: &[String], most_words: usize, accepted: &[&str]) -> Result<Self> {
        let (mut parsed, mut given) = (Self::default(), given.iter().cloned());
        let valid = if accepted.is_empty() { "none".into() } else { accepted.join(", ") };
        while let Some(word) = given.next() {
            let (name, attached) =
                word.split_once('=').map_or((&*word, None), |(a, b)| (a, Some(b)));
            match flag_named(name, accepted) {
                Some(_) if word == "--" => parsed.command.extend(&mut given),
                Some(flag) if flag.contains(' ') => {
                    let value = attached.map(String::from).or_else(|| given.next());
                    let value = value.ok_or(format!("{name} needs a value: {flag}"))?;
                    if parsed.value(name).is_some() && !flag.ends_with("...") {
                        return Err(format!("{name} is given twice, but takes only one value"));
                    }
                    parsed.flags.push((name.into(), value));
                }
                Some(_) if attached.is_none() => parsed.flags.push((word, String::new())),
                // A dash alone is a word, which means stdin.
                _ if word.starts_with('-') && word != "-" || parsed.words.len() == most_words => {
                    return Err(format!("unexpected {}; the flags are: {valid}", quoted(&word)));
                }
                _ => parsed.words.push(word),
            }
        }
        Ok(parsed)
    }

    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.flags.iter().filter(move |flag| flag.0 == name).map(|flag| flag.1.as_str())
    }

    pub fn value<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.values(name).next()
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(value) = self.value(name) else { return Ok(None) };
        let (least, most) = (range.start(), range.end());
        match value.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                Err(format!("{name} takes a number from {least} to {most}, not {}", quoted(value)))
            }
        }
    }

    /// `--size`, within what the solvers take.
    pub fn size(&self) -> Result<Option<(usize, usize)>> {
        let Some(value) = self.value("--size") else { return Ok(None) };
        let side = |text: &str| text.parse().ok().filter(|side| (1..=1_000_000).contains(side));
        match value.split_once(['x', 'X']).map(|(rows, columns)| (side(rows), side(columns))) {
            Some((Some(rows), Some(columns))) if rows * columns <= 100_000_000 => {
                Ok(Some((rows, columns)))
            }
            _ => Err(format!(
                "--size takes NxM, with sides of 1 to 1000000 and at most 100000000 cells, not {}",
                quoted(value)
            )),
        }
    }
}
