//! Baekjoon 2178, the maze: <https://www.acmicpc.net/problem/2178>

use super::{Captions, Gait, Problem};
use crate::host::process::{Limits, MEGABYTE};
use crate::model::extremes::{crowded_maze, dense_tree, Exit};
use crate::model::mistakes::{is_up_or_left, walk, Mistake, Walk};
use crate::model::reference;
use bfs_core::parse::Legend;
use std::time::Duration;

pub static MAZE: Problem = Problem {
    number: "2178",
    package: "p2178-maze",
    sides: 2..=100,
    limits: Limits { time: Duration::from_secs(1), memory: 192 * MEGABYTE },
    legend: Legend { open: b'1', wall: b'0' },
    gait: Gait::Walk,
    extremes: &[
        // A full queue loses the first tip of a tree or the last one. In any order of the
        // directions, both of those are at corners, so each corner has an exit.
        ("a dense tree", || dense_tree(100, Exit::Left { row: 20 })),
        ("a dense tree", || dense_tree(100, Exit::Left { row: 80 })),
        ("a dense tree", || dense_tree(100, Exit::Right { row: 20 })),
        ("a dense tree", || dense_tree(100, Exit::Right { row: 80 })),
        ("a crowded maze", || crowded_maze().open),
        ("a crowded maze", || crowded_maze().transposed().open),
    ],
    spared_shapes: &[],
    promises_a_route: true,
    search: |case| reference::walk(case, 0),
    edge_cases: &[(".. ..", 1), ("... ... ...", 1), (".# ..", 1), ("... ##. ... .## ...", 1)],
    selected_probes: include_str!("probes/2178.txt"),
    mistakes: &[Mistake {
        name: "no-detour",
        description: "moves only right and down",
        advice: "A route may have to go up or left, so try all four directions.",
        solve: |case, order| walk(case, order, 0, Walk::Lacks(&|way, _| is_up_or_left(way))),
    }],
    extra_bug_models: &[],
    causes_of_slowness: "The search may mark a cell when it is popped and not when it is pushed, \
        or it may be depth first and try every route.",
    captions: Captions {
        route: ">v<^ route",
        no_route: "+ reachable",
        layers: &["cells from the start"],
        distances: ". not reached",
    },
};
