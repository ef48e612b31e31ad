//! The reader: a stream of text that knows its line number.
//!
//! Touching a fresh megabyte costs more than parsing it, so one small buffer is reused. It is
//! refilled only when a byte is needed, which is why a terminal needs no Ctrl-D.
//!
//! Nothing is decoded. A word is taken a byte at a time, until it ends with the bytes of a blank.

use std::io::{BufRead, BufReader, Error, ErrorKind, Read, Result};
use std::ops::RangeInclusive;

// More than the 64 KiB that a pipe holds, so a read that fills it comes from a file. At this
// size allocators also map fresh pages, so a small input touches only those that it fills.
const BUFFER_BYTES: usize = 128 * 1024;
const LONGEST_TOKEN: usize = 24;
const LONGEST_TEXT: usize = 10_000_000;
// Besides spaces and tabs: DOS's Ctrl-Z, and what web pages, East Asian keyboards and editors add.
const BLANKS: [&str; 8] =
    [" ", "\t", "\x1a", "\u{a0}", "\u{200b}", "\u{202f}", "\u{3000}", "\u{feff}"];
const LONGEST_BLANK: usize = 3;

/// A stream of text that knows its line number.
///
/// Bad input gives an `InvalidData` error of one line: where, what was expected, and what came.
///
/// ```
/// let mut input = bfs_core::input::Input::new("7\r\n0".as_bytes());
/// assert_eq!(input.number("K", 1..=9).unwrap(), 7);
/// let error = input.number("N", 1..=9).unwrap_err().to_string();
/// assert_eq!(error, r#"line 2: expected N (1 to 9), found "0""#);
/// ```
pub struct Input<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    // A word that has been looked at but not used, with the blank that ended it.
    held: Vec<u8>,
    // Cleared when the input ends, or when only text that has already arrived is of interest.
    may_wait: bool,
    // After a read that filled the buffer, the next one is no wait.
    was_filled: bool,
    line: usize,
    // The line of the first number since the last header ended.
    header_line: Option<usize>,
}

impl<'a> Input<'a> {
    /// Wraps a source, without reading from it yet.
    pub fn new(source: impl Read + 'a) -> Self {
        let source = BufReader::with_capacity(BUFFER_BYTES, Box::new(source) as Box<dyn Read>);
        Self { source, held: vec![], may_wait: true, was_filled: false, line: 1, header_line: None }
    }

    /// Reads the next number, which must lie in `range`. Errors call it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.number_in(name, range)
    }

    /// Reads the next signed number, which must lie in `range`. Errors call it `name`.
    ///
    /// ```
    /// let mut input = bfs_core::input::Input::new("-7".as_bytes());
    /// assert_eq!(input.integer("x", -9..=9).unwrap(), -7);
    /// ```
    pub fn integer(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.number_in(name, range)
    }

    /// Reads the next run of characters that are not blank, of up to 10,000,000 bytes of UTF-8.
    /// Errors call it `name`.
    ///
    /// ```
    /// let mut input = bfs_core::input::Input::new("\n cz 0".as_bytes());
    /// assert_eq!(input.word("the keys").unwrap(), "cz");
    /// ```
    pub fn word(&mut self, name: &str) -> Result<String> {
        self.skip_space()?;
        self.header_line.get_or_insert(self.line);
        let bytes = self.hold_word(LONGEST_TEXT)?.to_vec();
        if bytes.is_empty() {
            return self.refuse(name);
        }
        let word = self.text(name, bytes)?;
        self.consume(word.len());
        Ok(word)
    }

    /// Reads the next line as it is written, without its line end, of up to 10,000,000 bytes of
    /// UTF-8. Errors call it `name`.
    ///
    /// It first passes over the blanks after the last value read, and over the end of that line.
    /// If more text follows that value, this gives the rest of its line instead.
    ///
    /// With `Table::from_fn`, it reads a grid in which a space is a cell:
    ///
    /// ```
    /// # use bfs_core::{grid::*, input::Input, table::Table};
    /// let mut input = Input::new("3 \r\n S#\r\n   \r\n#A ".as_bytes());
    /// let rows = input.number("N", 1..=50)?;
    /// let lines = (0..rows).map(|_| input.line("a row")).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(lines, [" S#", "   ", "#A "]);
    ///
    /// // An editor may have cut the spaces off the end of a line.
    /// let symbol = |Cell { row, column }| *lines[row].as_bytes().get(column).unwrap_or(&b' ');
    /// let map = Table::from_fn(Size { rows, columns: 3 }, symbol)?;
    /// assert_eq!(map.find_one(b'S')?, Cell { row: 0, column: 1 });
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn line(&mut self, name: &str) -> Result<String> {
        // Every read leaves in view the byte that ended it, or else has met the end of the input.
        let is_first_read = self.unread().is_empty() && self.may_wait;
        if !is_first_read && self.next_in_line()?.is_none() {
            self.pass_line_end()?;
        }
        let mut bytes = Vec::new();
        // There is room for a byte order mark and a Ctrl-Z, which are no part of the line.
        while bytes.len() <= LONGEST_TEXT + 2 * LONGEST_BLANK && self.peek()?.is_some() {
            let in_line = self.unread().iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            if in_line == 0 {
                break;
            }
            bytes.extend(&self.unread()[..in_line]);
            self.consume(in_line);
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        match bytes.strip_suffix(b"\x1a").unwrap_or(bytes) {
            [] if self.unread().is_empty() => self.refuse(name),
            bytes => self.text(name, bytes.to_vec()),
        }
    }

    /// Describes any text that has arrived but was not used. All of a file has arrived.
    pub fn leftover(mut self) -> Option<String> {
        self.may_wait = false;
        self.skip_space().ok()?;
        let token = self.token().ok()?;
        // Half a character may be half a blank.
        let is_blank = BLANKS.iter().any(|blank| blank.as_bytes().starts_with(&self.held));
        (!is_blank).then(|| format!("line {}: ignored left-over text at {token:?}", self.line))
    }

    fn number_in<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        self.skip_space()?;
        self.header_line.get_or_insert(self.line);
        let token = self.token()?;
        if let Some(number) = token.parse().ok().filter(|number| range.contains(number)) {
            self.consume(token.len());
            return Ok(number);
        }
        self.refuse(&format!("{name} ({} to {})", range.start(), range.end()))
    }

    fn refuse<T>(&mut self, expected: &str) -> Result<T> {
        let found = self.found()?;
        Err(self.error(expected, &found))
    }

    fn text(&self, name: &str, bytes: Vec<u8>) -> Result<String> {
        if bytes.len() > LONGEST_TEXT {
            return Err(self.error(name, &format!("more than {LONGEST_TEXT} bytes")));
        }
        if bytes.contains(&0) {
            return Err(self.error(name, "text that looks like UTF-16"));
        }
        String::from_utf8(bytes).map_err(|_| self.error(name, "text that is not UTF-8"))
    }

    // Passes over one CR, LF or CRLF.
    fn pass_line_end(&mut self) -> Result<()> {
        self.line += usize::from(self.peek()?.is_some());
        for line_end in *b"\r\n" {
            if self.peek()? == Some(line_end) {
                self.consume(1);
            }
        }
        Ok(())
    }

    // Requires that nothing follows the last number on its line, if there was a number.
    pub(super) fn end_header(&mut self) -> Result<()> {
        let first_line = match self.header_line.take() {
            Some(line) if self.next_in_line()?.is_some() => line,
            _ => return Ok(()),
        };
        let mut found = self.found()?;
        if first_line < self.line {
            found += &format!("; if line {first_line} is a count of cases, remove it");
        }
        Err(self.error("the end of the header", &found))
    }

    pub(super) fn error(&self, expected: &str, found: &str) -> Error {
        let message = format!("line {}: expected {expected}, found {found}", self.line);
        Error::new(ErrorKind::InvalidData, message)
    }

    // Describes whatever comes next, for an error.
    pub(super) fn found(&mut self) -> Result<String> {
        Ok(match self.token()? {
            _ if self.unread().is_empty() => "the end of the input".into(),
            token if token.is_empty() => "the end of the line".into(),
            token if token.contains('\0') => format!("{token:?}, which looks like UTF-16"),
            token => format!("{token:?}"),
        })
    }

    // Some of what has arrived and has not been used.
    pub(super) fn unread(&self) -> &[u8] {
        if self.held.is_empty() {
            self.source.buffer()
        } else {
            &self.held
        }
    }

    // Uses the first bytes of `unread`.
    pub(super) fn consume(&mut self, bytes: usize) {
        if self.held.is_empty() {
            self.source.consume(bytes);
        } else {
            self.held.drain(..bytes);
        }
    }

    // Skips blanks and shows the next byte, unless the line ends there.
    pub(super) fn next_in_line(&mut self) -> Result<Option<u8>> {
        while let Some(byte) = self.peek()?.filter(|byte| !b"\r\n".contains(byte)) {
            let may_start_blank = BLANKS.iter().any(|blank| blank.as_bytes()[0] == byte);
            if !may_start_blank || !self.hold_word(LONGEST_TOKEN)?.is_empty() {
                return Ok(Some(byte));
            }
            self.held.clear();
        }
        Ok(None)
    }

    // Skips blanks and line ends. CR and LF each end a line, but CRLF ends only one.
    pub(super) fn skip_space(&mut self) -> Result<()> {
        let mut previous = 0;
        while let (None, Some(line_end)) = (self.next_in_line()?, self.peek()?) {
            self.line += usize::from([previous, line_end] != *b"\r\n");
            previous = line_end;
            self.consume(1);
        }
        Ok(())
    }

    // Shows the next word as text, cut short if it is long.
    pub(super) fn token(&mut self) -> Result<String> {
        let word = self.hold_word(LONGEST_TOKEN)?;
        Ok(match word.get(..LONGEST_TOKEN) {
            Some(start) => format!("{}...", String::from_utf8_lossy(start)),
            None => String::from_utf8_lossy(word).into(),
        })
    }

    // Shows the bytes up to the next blank or line end, or else more than the `longest` wanted.
    fn hold_word(&mut self, longest: usize) -> Result<&[u8]> {
        // While nothing is held, `peek` and `consume` go to the source.
        let mut word = std::mem::take(&mut self.held);
        while before_blank(&word).is_none() && word.len() < longest + LONGEST_BLANK {
            match self.peek()? {
                None | Some(b'\r' | b'\n') => break,
                Some(byte) => word.push(byte),
            }
            self.consume(1);
        }
        self.held = word;
        Ok(before_blank(&self.held).unwrap_or(&self.held))
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        while self.unread().is_empty() && (self.may_wait || self.was_filled) {
            match self.source.fill_buf().map(<[u8]>::len) {
                Ok(0) => (self.may_wait, self.was_filled) = (false, false),
                Ok(bytes) => self.was_filled = bytes == BUFFER_BYTES,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.unread().first().copied())
    }
}

// If the text ends with a blank, all that comes before it.
fn before_blank(text: &[u8]) -> Option<&[u8]> {
    BLANKS.iter().find_map(|blank| text.strip_suffix(blank.as_bytes()))
}
