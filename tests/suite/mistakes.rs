//! The inputs of `check` against the known mistakes. The fixed edge cases must expose each one, so
//! that its verdict does not rest on a seed.

use crate::support::mistakes;
use judge::commands::check::inputs::{exposes_a_mistake, random_cases};
use judge::model::case::{Case, DIRECTIONS};
use judge::model::mistakes::{list_direction_orders, walk, Phase, Walk};
use judge::problems::{Problem, MAZE, PROBLEMS, RUN, WALL_BREAK};

fn is_exposed(problem: &Problem, solve: impl Fn(&Case) -> i64) -> bool {
    problem.edge_cases().iter().any(|case| solve(case) != problem.answer(case))
}

#[test]
fn an_edge_case_exposes_each_mistake_in_every_order_of_the_directions() {
    assert_eq!(list_direction_orders().count(), 24);
    // Only random grids expose `one-distance`. An edge case for it would change a seed's inputs.
    for (problem, mistake) in mistakes().filter(|(_, mistake)| mistake.name != "one-distance") {
        for order in list_direction_orders() {
            let solve = |case: &Case| (mistake.solve)(case, order);
            assert!(is_exposed(problem, solve), "{} with {order:?}", mistake.name);
        }
    }
}

#[test]
fn the_wall_break_needs_each_of_its_twelve_moves() {
    let whole = |case: &Case| walk(case, DIRECTIONS, 1, Walk::Lacks(&|_, _| false));
    assert!(!is_exposed(&WALL_BREAK, whole));
    for phase in [Phase::Before, Phase::Breaking, Phase::After] {
        for missing in DIRECTIONS.map(|way| (way, phase)) {
            let is_missing = |way, phase| (way, phase) == missing;
            let solve = |case: &Case| walk(case, DIRECTIONS, 1, Walk::Lacks(&is_missing));
            assert!(is_exposed(&WALL_BREAK, solve), "{missing:?}");
        }
    }
}

/// A runner reaches the same cells as a walker, so a goal that is lost to one is lost to both.
#[test]
fn the_maze_and_the_run_need_each_direction() {
    for problem in [&MAZE, &RUN] {
        for missing in DIRECTIONS {
            let is_lost = |case: &Case| {
                walk(case, DIRECTIONS, 0, Walk::Lacks(&|way, _| way == missing)) == -1
                    && problem.answer(case) != -1
            };
            assert!(problem.edge_cases().iter().any(is_lost), "{} {missing:?}", problem.number);
        }
    }
}

#[test]
fn a_random_grid_exposes_each_mistake_too() {
    for (problem, mistake) in mistakes() {
        let is_wrong = |case: Case| (mistake.solve)(&case, DIRECTIONS) != problem.answer(&case);
        assert!(random_cases(problem, 1).any(is_wrong), "{}", mistake.name);
    }
}

/// With one draw each, fewer than a fifth of them would expose one.
#[test]
fn many_small_random_grids_expose_a_mistake_and_some_are_plain_draws() {
    for problem in PROBLEMS {
        let small = random_cases(problem, 1).take(400);
        let telling = small.filter(|case| exposes_a_mistake(problem, case)).count();
        assert!((100..=320).contains(&telling), "{}: {telling}", problem.number);
    }
}
