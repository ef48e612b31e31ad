//! A failure usually hangs on a few cells. So cut out bands of rows and columns, wide ones
//! first, lower K and clear walls, keeping each change after which it still fails.

use crate::model::case::{Case, Table};
use crate::problems::Problem;
use std::ops::Range;
use std::time::Instant;

/// Above this many cells, changes of a cell or two are too many to try.
const FINE_WORK_AREA: usize = 400;

enum Change {
    Cut { rows: Range<usize>, columns: Range<usize> },
    SetK(usize),
    Clear((usize, usize)),
}

/// The smallest case found by the deadline that obeys the statement and `fails`.
pub fn shrink(
    problem: &Problem,
    mut case: Case,
    deadline: Instant,
    mut fails: impl FnMut(&Case) -> bool,
) -> Case {
    // Going on from the last success, not from the top, spares retrying what just failed.
    let mut resume = 0;
    loop {
        let changes = changes(&case);
        let order = (0..changes.len()).map(|offset| (resume + offset) % changes.len());
        let mut candidates = order
            .take_while(|_| Instant::now() < deadline)
            .map(|index| (index, changed(&case, &changes[index])));
        match candidates.find(|(_, smaller)| problem.allows(smaller) && fails(smaller)) {
            Some((index, smaller)) => {
                resume = if smaller.open.area() * 5 < case.open.area() * 4 { 0 } else { index };
                case = smaller;
            }
            None => return case,
        }
    }
}

fn changes(case: &Case) -> Vec<Change> {
    let Table { rows, columns, .. } = case.open;
    let mut changes = Vec::new();
    let mut width = rows.max(columns).next_power_of_two() / 2;
    while width > 0 {
        changes.extend(bands(rows, width).map(|rows| Change::Cut { rows, columns: 0..0 }));
        changes.extend(bands(columns, width).map(|columns| Change::Cut { rows: 0..0, columns }));
        width /= 2;
    }
    let slower = [1, 2, case.k / 2, case.k - 1].into_iter().filter(|k| (1..case.k).contains(k));
    changes.extend(slower.map(Change::SetK));
    if case.open.area() <= FINE_WORK_AREA {
        changes.extend(case.open.cells().filter(|&cell| !case.open[cell]).map(Change::Clear));
        // A diagonal route survives only if a row and a column go together.
        let crosses = case.open.cells().filter(|_| rows > 1 && columns > 1);
        changes.extend(crosses.map(|(r, c)| Change::Cut { rows: r..r + 1, columns: c..c + 1 }));
    }
    changes
}

/// Up to about 32 bands that leave something of `length`, the last one first.
fn bands(length: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = if width < length { 0..length - width + 1 } else { 0..0 };
    starts.rev().step_by((width / 2).max(length / 32).max(1)).map(move |start| start..start + width)
}

fn changed(case: &Case, change: &Change) -> Case {
    let mut case = case.clone();
    match change {
        Change::SetK(k) => case.k = *k,
        Change::Clear(cell) => case.open[*cell] = true,
        Change::Cut { rows, columns } => {
            let before = |at, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
            let (height, width) = (case.open.rows - rows.len(), case.open.columns - columns.len());
            case.open = Table::new(height, width, |(r, c)| {
                case.open[(before(r, rows), before(c, columns))]
            });
            // An end that was cut out moves to the nearest cell left.
            let after =
                |at: usize, cut: &Range<usize>| at - (at.clamp(cut.start, cut.end) - cut.start);
            [case.start, case.goal] = [case.start, case.goal]
                .map(|(r, c)| (after(r, rows).min(height - 1), after(c, columns).min(width - 1)));
        }
    }
    case.with_open_ends()
}
