//! A *part* is a row, or the ends of a run, with the text that stands around it in the file.
//! Where only blanks stand between the rows, all of them make one part.

use super::piece::is_blank;

#[derive(Clone, Copy, Default)]
pub struct Part<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether it is a whole row, all the rows, or the ends. If not, it is the rest of its line.
    pub fits: bool,
    /// Whether it is the first on its line. A header counts as the first on its own.
    pub starts_line: bool,
    /// The text before it, back to the part before or to the start of its line.
    pub lead: &'a str,
    /// The nearest line above it that was skipped, if that has more than the header's marks.
    pub heading: &'a str,
    /// The rest of its line.
    pub after: &'a str,
}

impl Part<'_> {
    /// Whether its lead has marks that the `model` lacks. A `+` only joins two strings.
    pub fn adds_marks_to(&self, model: &Marks) -> bool {
        !Marks::of(&self.lead.replace('+', "")).are_within(model)
    }
}

/// A line may be megabytes long, and its start is enough to tell it from another.
const MOST_COMPARED: usize = 200;

/// A text without its blanks and digits, so that `row 9:` and `row 10:` are alike.
#[derive(PartialEq)]
pub struct Marks(String);

impl Marks {
    pub fn of(text: &str) -> Self {
        let start = text.trim_start_matches(is_blank).chars().take(MOST_COMPARED);
        Self(start.filter(|&c| !is_blank(c) && !c.is_ascii_digit()).collect())
    }

    /// Whether these add nothing to the `others`, as `*` adds nothing to `/* input:`.
    pub fn are_within(&self, others: &Self) -> bool {
        let mut others = others.0.chars();
        self.0.chars().all(|mark| others.any(|other| other == mark))
    }
}
