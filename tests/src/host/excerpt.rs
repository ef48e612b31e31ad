//! The start and the end of a text that may be endless.
//!
//! The cause of a crash may be at either: Node prints its error first, and Python prints it last.

use super::terminal::counted;
use std::io::Read;

/// The most that is kept of each end.
const LINES: usize = 15;
const BYTES: usize = 2000;

/// Reads all of a stream, in bounded memory. A line in place of its middle says what was left out.
pub fn excerpt(mut stream: impl Read) -> String {
    let mut start = Vec::new();
    let _ = stream.by_ref().take(BYTES as u64).read_to_end(&mut start);
    let mut end = start.split_off(kept_length(lines(&start)));
    let (mut is_cut, mut lines_left_out, mut chunk) = (false, 0, [0; 8192]);
    loop {
        let middle = end.len() - kept_length(lines(&end).rev());
        is_cut |= middle > 0;
        lines_left_out += end.drain(..middle).filter(|&byte| byte == b'\n').count();
        let Ok(count @ 1..) = stream.read(&mut chunk) else { break };
        end.extend(&chunk[..count]);
    }
    if !is_cut {
        return String::from_utf8_lossy(&[start, end].concat()).into();
    }
    let gap = match lines_left_out {
        0 => "part of a line".into(),
        count => counted(count, "line"),
    };
    // A cut may fall inside a character, and what is left of that is no text.
    let [start, end] = [&start, &end].map(|bytes| String::from_utf8_lossy(bytes));
    let start = start.strip_suffix(['\n', char::REPLACEMENT_CHARACTER]).unwrap_or(&start);
    let end = end.trim_start_matches(char::REPLACEMENT_CHARACTER);
    format!("{start}\n... {gap} left out ...\n{end}")
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// How many bytes are kept of the end from which these lines come.
fn kept_length<'a>(lines: impl Iterator<Item = &'a [u8]>) -> usize {
    lines.take(LINES).map(<[u8]>::len).sum::<usize>().min(BYTES)
}
