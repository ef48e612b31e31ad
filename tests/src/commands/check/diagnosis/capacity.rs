//! Bugs of a solution that passes every probe: an integer, an array or an infinity is too small.
//!
//! A large input has both many cells and a long route. An open grid has only the cells, so it tests
//! the arrays. If that passes, a corridor of the same size tests the distances.

use super::prober::{Outcome, Prober};
use super::Diagnosis;
use crate::commands::check::verdict::{Failure, Verdict};
use crate::model::case::{Case, Table};
use crate::model::random::Random;
use crate::model::shapes::Shape;
use crate::problems::Problem;

pub fn diagnose_capacity(
    prober: &mut Prober,
    problem: &Problem,
    failing: &Case,
    failure: &Failure,
) -> Option<Diagnosis> {
    let expected = problem.answer(failing);
    if let Some(bits) = find_wrapped_width(expected, prober.run_case(failing)) {
        let text = format!(
            "The small probes pass, and this answer equals the expected one modulo 2^{bits}. \
             A distance is probably stored in {bits} bits, so use a 32-bit integer."
        );
        return Some(Diagnosis { id: "integer-overflow", text });
    }
    // The route through an open grid can itself exceed an infinity such as 999. So a small square
    // comes first, whose corridor is longer than that route.
    let Table { rows, columns, .. } = failing.open;
    let side = (2 * (rows + columns)).isqrt() + 6;
    let square = Some((side, side)).filter(|_| side < rows.max(columns));
    let mut longest_passed = 0;
    for size @ (rows, columns) in square.into_iter().chain([(rows, columns)]) {
        let random = &mut Random::new(0);
        // The one wall makes a search that may break it fill its second layer too.
        let open = problem.posed(Table::new(rows, columns, |cell| cell != (0, 1)), 1, random);
        if fails_within_limits(prober, problem, &open)? {
            let text = format!(
                "The small probes pass, but an open grid of {rows} x {columns} fails. An array, \
                 the queue or the stack is probably too small, so size it for the largest input.{}",
                advise_sanitizer(prober, failure)
            );
            return Some(Diagnosis { id: "array-size", text });
        }
        longest_passed = longest_passed.max(problem.answer(&open));
        // This shape has the longest route. It is evidence only if no route as long as the failing
        // one has passed.
        let corridor = problem.shaped(Shape::named("antidiagonal-thin").ok()?, size, 1, random);
        if expected > longest_passed && fails_within_limits(prober, problem, &corridor)? {
            let text = format!(
                "The small probes and an open grid of {rows} x {columns} pass, but one long \
                 corridor of that size fails. The infinity or the integer type of the distances is \
                 probably too small, so make it greater than the number of cells."
            );
            return Some(Diagnosis { id: "distance-limit", text });
        }
        longest_passed = problem.answer(&corridor);
    }
    None
}

/// The number of bits that the output shares with `expected`: 16, 8, or `None` for fewer.
fn find_wrapped_width(expected: i64, outcome: Outcome) -> Option<u32> {
    let Outcome::Printed(output) = outcome else { return None };
    // Many other bugs print -1, which equals one answer in 256 by chance.
    let actual = output.parse::<i64>().ok().filter(|&actual| actual != -1 && actual != expected)?;
    [16, 8].into_iter().find(|&bits| actual.abs_diff(expected) % 2_u64.pow(bits) == 0)
}

/// `None` if the run was stopped, which is no evidence about an array or a distance.
fn fails_within_limits(prober: &mut Prober, problem: &Problem, case: &Case) -> Option<bool> {
    let outcome = prober.run_case(case);
    let has_exited = matches!(outcome, Outcome::Printed(_) | Outcome::Crashed);
    has_exited.then(|| !outcome.is_answer(problem.answer(case)))
}

/// The crash's own message is the better guide, and it may come from a sanitizer already.
fn advise_sanitizer(prober: &Prober, Failure { verdict, run, .. }: &Failure) -> &'static str {
    let has_message = *verdict == Verdict::RuntimeError && !run.stderr_excerpt.trim().is_empty();
    if has_message || !prober.runner().settings().language.may_be_cpp() {
        return "";
    }
    " In C or C++, the sanitizer build in docs/judge.md#sanitizers can find the line."
}
