//! What a folder holds, and which of that could be part of a case.

use super::words::{extension, has_case_extension, natural_order, role_of_extension};
use crate::host::workspace::about;
use crate::Result;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const MOST_FILES_BELOW: usize = 100_000;
/// Source code, what is built from it, and pages about it. `input.py` is no input.
const CODE_EXTENSIONS: &str = "bat c cc class cmd cpp cs cxx dll exe go h hpp hs ipynb jar java \
                               js kt kts md mjs cjs o obj pas pdb ps1 py pyc pyw rb rs sh swift ts";
const FROM_WINDOWS: [&str; 2] = ["desktop.ini", "thumbs.db"];
/// The stream that marks a download. Copies join it to its owner's name in several ways,
/// and some add its type, `:$DATA`.
const DOWNLOAD_MARK: &str = "zone.identifier";
/// Windows allows no colon in a name, so some copies spell it as U+F03A.
const COLONS: [char; 2] = [':', '\u{f03a}'];

/// With a problem, a file of any kind is run if it holds a legal input.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It may be part of a case.
    File,
    /// A backup, a likely stream, a hidden case, or a folder or a pipe that is not opened. It might
    /// hold a case, so the verdict names it if it is not run.
    NeverPaired,
    /// Code, a compiled program or a file that a tool has left, which nobody expects to be run.
    Clutter,
}

impl Kind {
    fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            Self::NeverPaired
        } else if let Some(rest) = name.strip_prefix('.') {
            // `.1.in` may be somebody's case. `._1.in` is from macOS, and `.#1.in` is from Emacs.
            let may_be_case = role_of_extension(path).is_some() && !rest.starts_with(['_', '#']);
            if may_be_case {
                Self::NeverPaired
            } else {
                Self::Clutter
            }
        } else if CODE_EXTENSIONS.split(' ').any(|code| code == extension(path))
            || FROM_WINDOWS.contains(&&*name)
            || name.trim_end_matches("$data").trim_end_matches(COLONS).ends_with(DOWNLOAD_MARK)
            || is_compiled(path)
            || is_script(path)
        {
            Self::Clutter
        } else if is_backup(&name) || may_be_stream(path) {
            Self::NeverPaired
        } else {
            Self::File
        }
    }
}

/// A copy into WSL turns each hidden *stream* of a file into a file of its own, such as
/// `1.txt:com.dropbox.attrs`. Streams have all sorts of names, so the name of their owner tells.
fn may_be_stream(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.match_indices(COLONS).any(|(at, colon)| {
        let (owner, stream) = (path.with_file_name(&name[..at]), &name[at + colon.len()..]);
        // `maze:2` and `maze:big.in` are cases, even beside `maze`.
        let is_case = stream.starts_with(char::is_numeric) || has_case_extension(path);
        // The stream of `1.txt` stays behind when that file is renamed or deleted.
        !is_case && (at > 0 && owner.exists() || has_case_extension(&owner))
    })
}

/// A backup has the words of its file, so it would be paired like that file, but its text is older.
fn is_backup(name: &str) -> bool {
    ["~", ".bak", ".orig"].iter().any(|end| name.ends_with(end))
        || name.starts_with('#') && name.ends_with('#')
}

/// The first bytes tell. The run bit does not, since some drives set it on every file.
pub fn is_compiled(path: &Path) -> bool {
    // Linux, then macOS for one processor and for several, then Windows.
    matches!(
        first_bytes(path),
        Some(
            [0x7f, b'E', b'L', b'F']
                | [0xce | 0xcf, 0xfa, 0xed, 0xfe]
                | [0xca, 0xfe, 0xba, 0xbe]
                | [b'M', b'Z', _, 0]
        )
    )
}

/// With an extension such as `.in`, the same bytes may be a case's text.
fn is_script(path: &Path) -> bool {
    path.extension().is_none() && matches!(first_bytes(path), Some([b'#', b'!', b'/', _]))
}

fn first_bytes(path: &Path) -> Option<[u8; 4]> {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).ok().map(|()| start)
}

/// A file's bytes as a judge would hold them: with no byte order mark, and not in UTF-16, which
/// Windows PowerShell's `>` writes. With no mark, a zero byte in the first character tells UTF-16.
pub fn as_utf8(bytes: Vec<u8>) -> Vec<u8> {
    let decoded = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        String::from_utf16_lossy(&Vec::from_iter(units)).into_bytes()
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => decoded(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => decoded(u16::from_be_bytes),
        _ => bytes,
    };
    text.strip_prefix("\u{feff}".as_bytes()).map(Vec::from).unwrap_or(text)
}

pub fn read_as_utf8(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map(as_utf8).map_err(about(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read_as_utf8(path)?).into())
}

/// A path as a report may print it.
pub fn escaped(path: &Path) -> String {
    let parts = path.iter().map(|part| part.to_string_lossy().escape_debug().to_string());
    Vec::from_iter(parts).join("/")
}

/// The same for a path in a folder, with the folder before it.
pub fn in_full(folder: &Path, path: &Path) -> String {
    folder.join(escaped(path)).display().to_string()
}

/// All that is below a folder, in natural order. Hidden folders, and links that might loop, stay
/// shut.
pub fn all_below(folder: &Path) -> Result<Vec<(PathBuf, Kind)>> {
    let (mut waiting, mut files) = (vec![PathBuf::new()], Vec::new());
    while let Some(inner) = waiting.pop() {
        let whole = folder.join(&inner);
        for entry in fs::read_dir(&whole).map_err(about(&whole))?.flatten() {
            let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
            let is_opened = !is_hidden && entry.file_type().is_ok_and(|kind| kind.is_dir());
            let list = if is_opened { &mut waiting } else { &mut files };
            list.push(inner.join(entry.file_name()));
        }
        if files.len() > MOST_FILES_BELOW {
            return Err(format!("{} holds more than {MOST_FILES_BELOW} files", folder.display()));
        }
    }
    files.sort_by_cached_key(|path| (natural_order(path), path.clone()));
    Ok(files.into_iter().map(|path| (path.clone(), Kind::of(&folder.join(path)))).collect())
}
