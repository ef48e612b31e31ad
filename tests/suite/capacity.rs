//! The inputs of `check` against solutions that are right until they run out of room or time.

use judge::commands::check::inputs;
use judge::model::case::{Case, Table};
use judge::model::extremes::{dense_tree, hooks, tree, Exit};
use judge::model::mistakes::{list_direction_orders, Order};
use judge::model::reference::UNREACHED;
use judge::model::shapes::SHAPES;
use judge::problems::{Problem, MAZE, RUN, WALL_BREAK};

/// The square inputs of full size. The last come first, since they are the likeliest to tell.
fn largest_inputs(problem: &'static Problem) -> Vec<Case> {
    let mut cases = Vec::from_iter(inputs::all(problem, 1).map(|(_, case)| case));
    cases.retain(|case| case.open.area() == problem.sides.end().pow(2));
    cases.reverse();
    cases
}

/// What a queue in a ring does when it is full.
#[derive(Clone, Copy, Debug, PartialEq)]
enum WhenFull {
    /// Its two ends wrap round, and meet.
    LooksEmpty,
    OverwritesTheOldest,
    DropsThePush,
}

use WhenFull::{DropsThePush, LooksEmpty, OverwritesTheOldest};

/// A walk whose queue is a ring of this many `slots`.
fn walk_in_a_ring(
    case: &Case,
    order: Order,
    breaks: usize,
    slots: usize,
    when_full: WhenFull,
) -> i64 {
    let mut lengths = vec![Table::new(case.open.rows, case.open.columns, |_| -1); breaks + 1];
    lengths[0][case.start] = 1;
    let (mut ring, mut first, mut end) = (vec![(0, case.start); slots], 0, 1);
    while first != end && !(when_full == LooksEmpty && end - first == slots) {
        let (broken, from) = ring[first % slots];
        first += 1;
        if from == case.goal {
            return lengths[broken][from];
        }
        for to in order.into_iter().filter_map(|way| case.open.step(from, way)) {
            let now_broken = broken + usize::from(!case.open[to]);
            if now_broken <= breaks && lengths[now_broken][to] == -1 {
                lengths[now_broken][to] = lengths[broken][from] + 1;
                if when_full != DropsThePush || end - first < slots {
                    ring[end % slots] = (now_broken, to);
                    end += 1;
                }
            }
        }
    }
    -1
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_ring_that_is_too_small_fails_in_every_order_of_the_directions() {
    for (problem, breaks, when_full, too_few, enough) in [
        (&MAZE, 0, LooksEmpty, &[200, 250, 512, 1024, 1361][..], 1400),
        (&MAZE, 0, OverwritesTheOldest, &[180, 200, 250, 255, 512, 1000, 1024], 1400),
        (&MAZE, 0, DropsThePush, &[180, 200, 255], 1400),
        (&WALL_BREAK, 1, LooksEmpty, &[10_000, 1 << 16, 85_000], 92_000),
        (&WALL_BREAK, 1, OverwritesTheOldest, &[10_000, 1 << 16, 85_000], 92_000),
    ] {
        let cases = largest_inputs(problem);
        let answers = Vec::from_iter(cases.iter().map(|case| problem.answer(case)));
        let fails = |order, slots| {
            let found = |case| walk_in_a_ring(case, order, breaks, slots, when_full);
            cases.iter().zip(&answers).any(|(case, &answer)| found(case) != answer)
        };
        assert!(!fails(list_direction_orders().next().unwrap(), enough));
        for order in list_direction_orders() {
            for &slots in too_few {
                assert!(fails(order, slots), "{} {order:?} {slots} {when_full:?}", problem.number);
            }
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn only_the_documented_shapes_do_not_run_at_full_size() {
    for (problem, spared) in
        [(&MAZE, &[][..]), (&RUN, &[]), (&WALL_BREAK, &["scattered", "back-door", "tree"])]
    {
        let names = Vec::from_iter(inputs::all(problem, 1).map(|(name, _)| name));
        let mut missing = Vec::from(SHAPES.map(|shape| shape.name));
        missing.retain(|shape| !names.contains(&format!("the shape {shape}")));
        assert_eq!(missing, [spared, &["dug", "two-stairs"]].concat());
    }
}

#[test]
fn all_tips_of_a_tree_are_reached_together_and_the_goal_is_beyond_them() {
    for (open, half_arms) in [
        (tree((100, 100)), 24 + 12 + 6 + 3),
        (dense_tree(100, Exit::Left { row: 20 }), 16 + 8 + 4 + 2),
        (dense_tree(100, Exit::Right { row: 80 }), 16 + 8 + 4 + 2),
    ] {
        let case = Case::between_corners(open);
        // The way to the middle, and then two half-arms of each H.
        let to_a_tip = 101 + 2 * half_arms;
        let lengths = MAZE.distances(&case).remove(0);
        assert_eq!(lengths.cells().filter(|&cell| lengths[cell] == to_a_tip).count(), 256);
        assert!(MAZE.answer(&case) > i64::from(to_a_tip));
    }
}

/// The cells from which a search must run before it can find the goal. An O(NMK) scan takes up to
/// 4K steps from each.
fn runners_before_the_goal(case: &Case) -> usize {
    let seconds = RUN.distances(case).remove(0);
    assert_ne!(seconds[case.goal], UNREACHED);
    seconds.cells().filter(|&cell| seconds[cell] < seconds[case.goal] - 1).count()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_scan_from_either_end_crosses_nearly_all_of_a_grid_that_has_a_route() {
    let case = Case { k: 1000, ..Case::between_corners(hooks((1000, 1000))) };
    assert!(largest_inputs(&RUN).contains(&case));
    assert_eq!(RUN.answer(&case), 9);
    let backwards = Case { start: case.goal, goal: case.start, ..case.clone() };
    assert!([case, backwards].iter().all(|case| runners_before_the_goal(case) > 990_000));
}
