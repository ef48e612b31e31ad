//! All that differs between a problem about walking and one about running.

use super::SOLVER_K;
use crate::model::case::Case;
use crate::model::random::Random;
use crate::model::shapes::with_ends_anywhere;
use bfs_core::grid::{Cell, Grid, Size};
use bfs_core::input::Input;
use bfs_core::parse::{self, Legend};
use std::io::Result;

#[derive(Clone, Copy)]
pub enum Gait {
    /// A cell at a time, from the top left to the bottom right.
    Walk,
    /// Up to K cells a second. The input gives K, which is at most `fastest`, and both ends.
    Run { fastest: usize },
}

use Gait::{Run, Walk};

impl Gait {
    /// The K of an input for which `wanted` is asked, if it has one.
    pub fn speed(self, wanted: usize) -> Option<usize> {
        matches!(self, Run { .. }).then_some(wanted)
    }

    /// The values of K that tell solutions apart at full size, slowest first.
    pub fn telling_speeds(self) -> Vec<usize> {
        match self {
            Walk => vec![1],
            Run { fastest } => vec![1, 7, fastest],
        }
    }

    /// What the statement promises about the ends and K, if this input does not keep to it.
    pub(super) fn broken_promise(self, Case { open, start, goal, k }: &Case) -> Option<String> {
        match self {
            Walk if (*start, *goal) != ((0, 0), open.last()) => Some("ends in the corners".into()),
            Run { .. } if start == goal => Some("that the start and the goal differ".into()),
            Run { fastest } if !(1..=fastest).contains(k) => {
                Some(format!("a K of 1 to {fastest}, not {k}"))
            }
            _ => None,
        }
    }

    /// Moves the ends anywhere, if they may leave the corners and that `is_wanted`.
    pub fn scatter_ends(
        self,
        case: Case,
        random: &mut Random,
        is_wanted: impl Fn(&mut Random) -> bool,
    ) -> Case {
        match self {
            Run { .. } if is_wanted(random) => with_ends_anywhere(case, random),
            _ => case,
        }
    }

    /// The text of an input between its size and its rows, and after its rows.
    pub(super) fn around_rows(self, Case { start, goal, k, .. }: &Case) -> [String; 2] {
        match self {
            Walk => Default::default(),
            Run { .. } => [
                format!(" {k}"),
                format!("{} {} {} {}\n", start.0 + 1, start.1 + 1, goal.0 + 1, goal.1 + 1),
            ],
        }
    }

    /// The size, and any K.
    pub fn numbers_in_header(self) -> usize {
        match self {
            Walk => 2,
            Run { .. } => 3,
        }
    }

    /// Reads what follows an input's size: its K, its ends and its grid.
    pub(super) fn read(
        self,
        input: &mut Input,
        size: Size,
        legend: Legend,
    ) -> Result<(usize, (Cell, Cell), Grid)> {
        match self {
            Walk => parse::maze(input, size, legend).map(|grid| (1, grid.corners(), grid)),
            Run { .. } => {
                let k = input.number("K", SOLVER_K)?;
                let grid = parse::grid(input, size, legend)?;
                let start = parse::open_cell(input, &grid, legend, "start")?;
                Ok((k, (start, parse::open_cell(input, &grid, legend, "goal")?), grid))
            }
        }
    }

    /// How `show` marks the cell that a route has reached after this many moves.
    pub fn mark_of_stop(self, moves: usize, arrow: char) -> char {
        match self {
            Walk => arrow,
            Run { .. } => char::from(b'0' + (moves % 10) as u8),
        }
    }

    /// Whether `show` lists several moves in one direction as one.
    pub fn joins_straight_moves(self) -> bool {
        matches!(self, Walk)
    }
}
