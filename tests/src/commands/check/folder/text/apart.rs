//! Parts that the reader took, but that may be notes, such as `// 000` or `answer: 10`.
//!
//! No list of comment marks and labels is complete. But the real rows of an input are usually all
//! written alike, so a part that is *set apart* is in doubt. A false doubt costs only one line.

use super::header::Header;
use super::part::{Marks, Part};
use super::piece::is_blank;

/// Looks at the `parts` that the reader took after the `header`.
pub fn set_apart<'a>(header: &Header, parts: &[Part<'a>]) -> Option<Part<'a>> {
    let is_one_line = parts.iter().all(|part| !part.starts_line);
    let odd = match parts {
        // The separator in a string touches the header, as a note seldom does.
        [only] if is_one_line => only.lead.starts_with(is_blank).then_some(only),
        [first, rest @ ..] if is_one_line => odd_one(rest, first.lead),
        _ => parts.iter().find(|part| !part.starts_line).or(odd_one(parts, header.piece.before)),
    };
    odd.or(labelled(parts)).copied()
}

/// The first part that adds marks to the `model`, or else the first whose lead is unlike the rest.
fn odd_one<'p, 'a>(parts: &'p [Part<'a>], model: &str) -> Option<&'p Part<'a>> {
    let (model, usual) = (Marks::of(model), Marks::of(parts.first()?.lead));
    let marked = parts.iter().find(|part| part.adds_marks_to(&model));
    marked.or_else(|| parts.iter().find(|part| Marks::of(part.lead) != usual))
}

/// A label may also stand on the line above, as `Output` does, or end after a number, as in `10)`.
/// It counts if the part before has no such label.
fn labelled<'p, 'a>(parts: &'p [Part<'a>]) -> Option<&'p Part<'a>> {
    let ends_a_label = |part: &Part| part.after.starts_with(['.', ':', ')']);
    parts.iter().zip(parts.get(1..)?).find_map(|(previous, part)| {
        let has_heading = !Marks::of(part.heading).are_within(&Marks::of(previous.heading));
        (has_heading || ends_a_label(part) && !ends_a_label(previous)).then_some(part)
    })
}
