//! Bugs that show on tiny inputs: in the reading, in the search, or in the printed answer.
//!
//! A bug in the reading can imitate one in the search. After `cin >> int`, for example, a solution
//! of 2206 sees almost no walls. So the reading is tested first.

use super::prober::{Outcome, Prober, MAX_TOTAL_TIME, SHORT_TIMEOUT};
use super::Diagnosis;
use crate::commands::check::runner::Runner;
use crate::commands::check::verdict::{Failure, Verdict};
use crate::model::case::Case;
use crate::model::mistakes::{list_direction_orders, Mistake};
use crate::problems::Problem;

const NO_ROUTE: i64 = -1;
const STDIN_ADVICE: &str = "If it opens a file such as input.txt, it must read stdin instead; \
    in C or C++, a call to freopen may need -DONLINE_JUDGE.";

/// `cases` are the probes and the failing input. `first_failing` is a tiny one that fails.
pub fn diagnose_logic(
    prober: &mut Prober,
    problem: &Problem,
    cases: &[Case],
    first_failing: &Case,
) -> Option<Diagnosis> {
    let (id, text) = if needs_spaces(prober, problem, cases, first_failing) {
        let text =
            "The solution is right once the cells have spaces between them, as `cin >> int` \
            and `split()` need. A row has no spaces, so read it as one string.";
        ("spaced-input", text.into())
    } else if ignores_input(prober, cases) {
        let text = format!(
            "The solution prints the same for every probe and for an empty input. {STDIN_ADVICE} \
             If it does read stdin, check that it compares each cell with a character."
        );
        ("ignores-stdin", text)
    } else if let Some(model) = find_bug_model(prober, problem, cases) {
        let observation = "On this input and on every probe, the solution gives the same answers";
        (
            model.name,
            format!("{observation} as a search that {}. {}", model.description, model.advice),
        )
    } else if let Some(sign) = find_offset(prober, problem, cases) {
        let text = format!(
            "On every probe that has a route, the answer is too {sign} by 1. Check the distance \
             that the start gets, and what is added before printing."
        );
        ("off-by-one", text)
    } else if lacks_no_route_value(prober, problem, cases) {
        let text = "The solution is right on every probe that has a route, and never prints -1 \
            when there is none. Print -1 if the queue becomes empty before the goal is reached.";
        ("no-route-value", text.into())
    } else {
        return None;
    };
    Some(Diagnosis { id, text })
}

/// With no problem there are no probes, so only an empty input can be compared with `input`.
pub fn diagnose_without_problem(
    runner: &Runner,
    input: &str,
    failure: &Failure,
) -> Option<Diagnosis> {
    let outcome @ Outcome::Printed(_) = Outcome::from(&failure.run) else { return None };
    if failure.verdict != Verdict::WrongAnswer || input.trim().is_empty() {
        return None;
    }
    // A solution that ignores its input takes as long as before, and any other may never end.
    let timeout = MAX_TOTAL_TIME.min(2 * failure.run.time.counted + SHORT_TIMEOUT);
    let run = runner.run_input(b"", timeout, failure.run.stdout.len() + 1).ok()?;
    let text = format!("The solution prints the same when its input is empty. {STDIN_ADVICE}");
    (Outcome::from(&run) == outcome).then_some(Diagnosis { id: "ignores-stdin", text })
}

fn needs_spaces(prober: &mut Prober, problem: &Problem, cases: &[Case], failing: &Case) -> bool {
    let passes_spaced = |prober: &mut Prober, case: &Case| {
        prober.run_formatted(case, format_with_spaces).is_answer(problem.answer(case))
    };
    // A solution that fails at random may pass with spaces by chance, so a second input must fail.
    passes_spaced(prober, failing)
        && cases.iter().any(|case| case != failing && !prober.passes_case(case))
        && cases.iter().all(|case| passes_spaced(prober, case))
}

fn format_with_spaces(problem: &Problem, case: &Case) -> String {
    let mut lines = Vec::from_iter(problem.text(case).lines().map(String::from));
    for row in &mut lines[1..=case.open.rows] {
        *row = row.replace("", " ").trim().into();
    }
    lines.join("\n") + "\n"
}

fn ignores_input(prober: &mut Prober, cases: &[Case]) -> bool {
    let outcome @ Outcome::Printed(_) = prober.run_case(&cases[0]) else { return false };
    prober.run_formatted(&cases[0], |_, _| String::new()) == outcome
        && cases.iter().all(|case| prober.run_case(case) == outcome)
}

/// The wrong solver that has the solution's answers on all `cases`, in one order of the directions.
fn find_bug_model(
    prober: &mut Prober,
    problem: &Problem,
    cases: &[Case],
) -> Option<&'static Mistake> {
    problem.bug_models().find(|model| {
        list_direction_orders().any(|order| {
            cases.iter().all(|case| {
                !prober.is_exhausted()
                    && prober.run_case(case).is_answer((model.solve)(case, order))
            })
        })
    })
}

/// "low" or "high", if every route's length is off by 1 in that direction.
fn find_offset(prober: &mut Prober, problem: &Problem, cases: &[Case]) -> Option<&'static str> {
    [(-1, "low"), (1, "high")].into_iter().find_map(|(offset, sign)| {
        let has_offset = |case| match problem.answer(case) {
            NO_ROUTE => true,
            length => prober.run_case(case).is_answer(length + offset),
        };
        cases.iter().all(has_offset).then_some(sign)
    })
}

fn lacks_no_route_value(prober: &mut Prober, problem: &Problem, cases: &[Case]) -> bool {
    cases.iter().all(|case| match (problem.answer(case), prober.run_case(case)) {
        (NO_ROUTE, Outcome::Printed(output)) => !output.split_whitespace().any(|word| word == "-1"),
        // A solution may pop from an empty queue, or take the minimum of an empty list.
        (NO_ROUTE, outcome) => outcome == Outcome::Crashed,
        (length, outcome) => outcome.is_answer(length),
    })
}
