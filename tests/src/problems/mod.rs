//! The problems. Each is one value in a file of its own, and nothing else names one.
//! Whether it is about walking or running is its `Gait`.

mod gait;
mod maze;
mod probes;
mod run;
mod text;
mod wall_break;

pub use gait::Gait;
pub use maze::MAZE;
pub use run::RUN;
pub use wall_break::WALL_BREAK;

use crate::host::process::Limits;
use crate::host::terminal::quoted;
use crate::model::case::{Case, Size, Table};
use crate::model::mistakes::Mistake;
use crate::model::random::Random;
use crate::model::reference::{self, Distances};
use crate::model::shapes::{dig, Shape};
use bfs_core::parse::Legend;
use std::ops::RangeInclusive;

pub const PROBLEMS: [&Problem; 3] = [&MAZE, &RUN, &WALL_BREAK];

/// What the solvers take, beyond the statements' bounds.
pub const SOLVER_K: RangeInclusive<usize> = 1..=1_000_000_000;

pub struct Problem {
    pub number: &'static str,
    pub package: &'static str,
    pub sides: RangeInclusive<usize>,
    pub limits: Limits,
    pub captions: Captions,
    /// These select the random inputs of `check`, so a new one would change the inputs of a seed.
    pub mistakes: &'static [Mistake],
    /// More wrong solvers, which select no input.
    extra_bug_models: &'static [Mistake],
    /// One sentence on why a solution usually exceeds a limit.
    pub causes_of_slowness: &'static str,
    pub gait: Gait,
    pub extremes: &'static [Extreme],
    /// The shapes that `check` leaves out at full size, since other inputs test the same.
    pub spared_shapes: &'static [&'static str],
    legend: Legend,
    promises_a_route: bool,
    search: fn(&Case) -> Distances,
    /// Pictures for `Case::drawn`, each with its K. The first two need only a plain search.
    edge_cases: &'static [(&'static str, usize)],
    /// The probes that are not edge cases, in the format that `probes` describes.
    selected_probes: &'static str,
}

/// A grid of full size that tests a solution's capacity where no shape does, and its name.
pub type Extreme = (&'static str, fn() -> Table<bool>);

/// How `show` explains its marks.
pub struct Captions {
    pub route: &'static str,
    pub no_route: &'static str,
    /// A title for each table of distances.
    pub layers: &'static [&'static str],
    pub distances: &'static str,
}

impl Problem {
    pub fn named(name: &str) -> crate::Result<&'static Self> {
        let found = PROBLEMS.into_iter().find(|p| name == p.number || name == p.package);
        found.ok_or_else(|| format!("unknown problem {}; use {}", quoted(name), Self::names()))
    }

    pub fn names() -> String {
        PROBLEMS.map(|problem| format!("{} ({})", problem.number, problem.package)).join(", ")
    }

    /// Every solver that is wrong on purpose.
    pub fn bug_models(&self) -> impl Iterator<Item = &'static Mistake> {
        self.mistakes.iter().chain(self.extra_bug_models)
    }

    pub fn distances(&self, case: &Case) -> Distances {
        (self.search)(case)
    }

    pub fn answer(&self, case: &Case) -> i64 {
        reference::answer(case, &self.distances(case))
    }

    /// Whether the statement allows this input.
    pub fn allows(&self, case: &Case) -> bool {
        self.broken_promise(case).is_none()
    }

    /// The first of the statement's promises that this input does not keep.
    pub fn broken_promise(&self, case: &Case) -> Option<String> {
        let Case { open: open @ Table { rows, columns, .. }, start, goal, .. } = case;
        if !self.sides.contains(rows) || !self.sides.contains(columns) {
            let (least, most) = (self.sides.start(), self.sides.end());
            Some(format!("sides of {least} to {most}, not {rows} x {columns}"))
        } else if !open[*start] || !open[*goal] {
            Some("that the start and the goal are open".into())
        } else {
            let route = || self.lacks_promised_route(case).then(|| "that a route exists".into());
            self.gait.broken_promise(case).or_else(route)
        }
    }

    /// The two simplest come first, as they are drawn. A seed's input numbers depend on this order.
    pub fn edge_cases(&self) -> Vec<Case> {
        let drawn = self.edge_cases.iter().map(|&(picture, k)| Case::drawn(picture, k));
        let mut cases = Vec::from_iter(drawn.clone().take(2));
        // Which orientation exposes a mistake depends on the order that it tries directions in.
        for case in drawn.flat_map(Case::orientations) {
            if self.allows(&case) && !cases.contains(&case) {
                cases.push(case);
            }
        }
        cases
    }

    /// An input that obeys the statement, if `size` and `k` do.
    pub fn shaped(&self, shape: Shape, size: Size, k: usize, random: &mut Random) -> Case {
        let case = self.posed(shape.draw(size, random), k, random);
        self.gait.scatter_ends(case, random, |_| shape.scatters_ends())
    }

    /// A case between the corners of `open`. If a route is promised, one is dug where need be.
    pub fn posed(&self, open: Table<bool>, k: usize, random: &mut Random) -> Case {
        let k = self.gait.speed(k).unwrap_or(1);
        let mut case = Case { k, ..Case::between_corners(open) };
        if self.lacks_promised_route(&case) {
            dig(&mut case.open, case.start, case.goal, random);
        }
        case
    }

    fn lacks_promised_route(&self, case: &Case) -> bool {
        self.promises_a_route && self.answer(case) == -1
    }
}
