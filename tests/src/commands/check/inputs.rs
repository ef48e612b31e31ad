//! Small inputs come first, so the first failure is usually readable before any shrinking.

use crate::model::case::{Case, DIRECTIONS};
use crate::model::random::Random;
use crate::model::shapes::{list_checked_shapes, noise};
use crate::problems::Problem;

const RANDOM_CASES: usize = 500;
const MOST_DRAWS: usize = 20;
/// Larger grids are drawn only once, since trying the mistakes on them would slow the check.
const LONGEST_REDRAWN: usize = 16;

/// Every input of a run, with a name for it. Each obeys the statement.
pub fn all(problem: &'static Problem, seed: u64) -> impl Iterator<Item = (String, Case)> {
    let edges = problem.edge_cases().into_iter().map(|case| ("an edge case".into(), case));
    let random = random_cases(problem, seed).map(|case| ("a random grid".into(), case));
    edges.chain(random).chain(full_size(problem, seed)).chain(extremes(problem))
}

/// Grids that grow from the smallest side to 100.
///
/// Most random grids are too easy. One that exposes a known mistake is likelier to expose an
/// unknown one too, so a small grid is drawn again until it does. Every fourth is kept as it comes,
/// for the mistakes that show only on easy grids.
pub fn random_cases(problem: &'static Problem, seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    (0..RANDOM_CASES).map(move |index| {
        let longest = [5, 6, 6, 8, 8, 10, 12, 16, 30, 100][index * 10 / RANDOM_CASES];
        let draws = if longest > LONGEST_REDRAWN || index % 4 == 0 { 1 } else { MOST_DRAWS };
        let mut draw = || random_case(problem, longest, index % 3 == 0, &mut random);
        let telling = (1..draws).map(|_| draw()).find(|case| exposes_a_mistake(problem, case));
        telling.unwrap_or_else(draw)
    })
}

/// One of the named shapes, or else noise.
fn random_case(problem: &Problem, longest: usize, is_shaped: bool, random: &mut Random) -> Case {
    let [rows, columns, k] =
        [*problem.sides.start(), 2, 1].map(|least| random.within(least..=longest));
    // Only a small K cuts many runs short.
    let k = if random.percent(50) { random.within(2..=3) } else { k };
    let case = if is_shaped {
        problem.shaped(random.pick(&list_checked_shapes()), (rows, columns), k, random)
    } else {
        let open = noise((rows, columns), random.within(10..=50), random);
        problem.posed(open, k, random)
    };
    problem.gait.scatter_ends(case, random, |random| random.percent(70))
}

pub fn exposes_a_mistake(problem: &Problem, case: &Case) -> bool {
    let answer = problem.answer(case);
    problem.mistakes.iter().any(|mistake| (mistake.solve)(case, DIRECTIONS) != answer)
}

/// `sealed` at K = 1000 defeats an O(NMK) scan, and `empty` a search that queues cells twice.
fn full_size(problem: &'static Problem, seed: u64) -> impl Iterator<Item = (String, Case)> {
    let mut random = Random::new(seed);
    let (least, most) = problem.sides.clone().into_inner();
    let speeds = problem.gait.telling_speeds().into_iter().rev();
    let thin = [(least, most), (most, least)].map(|size| (list_checked_shapes()[0], size, 7));
    let square = speeds.flat_map(move |k| {
        list_checked_shapes().into_iter().map(move |shape| (shape, (most, most), k))
    });
    let square = square.filter(|(shape, ..)| !problem.spared_shapes.contains(&shape.name));
    thin.into_iter().chain(square).map(move |(shape, size, k)| {
        (format!("the shape {}", shape.name), problem.shaped(shape, size, k, &mut random))
    })
}

fn extremes(problem: &'static Problem) -> impl Iterator<Item = (String, Case)> {
    let k = problem.gait.telling_speeds().into_iter().max().unwrap_or(1);
    let grids = problem.extremes.iter();
    grids.map(move |&(name, draw)| (name.into(), Case { k, ..Case::between_corners(draw()) }))
}
