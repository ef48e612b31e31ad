//! What a verdict says about the places that hold no legal input.
//!
//! Most of them are stray files, and an input with a typo must not be lost among those. So places
//! with the same reason share a line, the likeliest inputs come first, and the list is short.

use super::unfit::{Fault, Unfit};
use crate::commands::check::folder::files::{escaped, Kind};
use crate::commands::check::folder::words::{self, role, Correct, Role};
use crate::host::terminal::listed;
use std::cmp::Reverse;
use std::path::Path;

const MOST_REASONS: usize = 5;

/// A file's `name`, and the `line` in it if that is not the first.
pub fn place(name: String, line: usize) -> String {
    match line {
        1 => name,
        _ => format!("{name} (from line {line})"),
    }
}

#[derive(Default)]
pub struct Reasons {
    /// These lines are never cut short.
    certain: String,
    others: Vec<Other>,
    /// The locations of the inputs that make the verdict `incomplete`.
    skipped: Vec<String>,
}

struct Other {
    place: String,
    unfit: Unfit,
    is_named_as_input: bool,
}

impl Reasons {
    /// A file `is_selected` if the user surely meant it to run. Each of its reasons gets a line.
    pub fn add(&mut self, path: &Path, kind: Kind, is_selected: bool, line: usize, unfit: Unfit) {
        let location = place(escaped(path), line);
        let is_named_as_input = role(path, Correct::IsPartOfName) == Some(Role::Input);
        let may_be_input = unfit.fault == Fault::Unrecognized || unfit.fault > Fault::LooseRows;
        if may_be_input && (is_selected || is_named_as_input && is_case_file(path, kind)) {
            self.skipped.push(location.clone());
        }
        // An answer gets no line, nor does clutter in which nothing looks like an input.
        let deserves_a_line = match kind {
            Kind::Clutter => unfit.fault > Fault::NoHeader,
            _ => unfit.fault != Fault::OneNumber || is_named_as_input,
        };
        if is_selected {
            self.certain += &format!("not run: {location}: {}\n", unfit.reason);
        } else if deserves_a_line {
            self.others.push(Other { place: location, unfit, is_named_as_input });
        }
    }

    /// The lines for a report, and the locations of the skipped inputs.
    pub fn into_summary(self) -> (String, Vec<String>) {
        let Self { certain: mut lines, mut others, skipped } = self;
        // With no header in a file, only its name can tell that it is an input.
        others.sort_by_key(|other| {
            Reverse((other.unfit.fault.max(Fault::NoHeader), other.is_named_as_input))
        });
        let places = |others: &[Other]| listed(others.iter().map(|other| other.place.clone()));
        for _ in 0..MOST_REASONS {
            let Some(reason) = others.first().map(|first| first.unfit.reason.clone()) else {
                break;
            };
            let alike: Vec<_>;
            (alike, others) = others.into_iter().partition(|other| other.unfit.reason == reason);
            lines += &format!("not run: {}: {reason}\n", places(&alike));
        }
        if !others.is_empty() {
            lines += &format!("not run, for other reasons: {}\n", places(&others));
        }
        (lines, skipped)
    }
}

/// A log, a backup or a stream may have an input's word in its name, as `input.log` does. A
/// hidden file such as `.2.in` is never paired, but its extension shows that it is a case.
fn is_case_file(path: &Path, kind: Kind) -> bool {
    words::is_named_as_data(path) && kind == Kind::File
        || words::role_of_extension(path).is_some() && kind == Kind::NeverPaired
}
