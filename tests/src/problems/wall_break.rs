//! Baekjoon 2206, breaking one wall: <https://www.acmicpc.net/problem/2206>

use super::{Captions, Gait, Problem};
use crate::host::process::{Limits, MEGABYTE};
use crate::model::extremes::{dense_tree, with_goal_walled_in, Exit};
use crate::model::mistakes::{is_up_or_left, walk, Mistake, Phase, Walk};
use crate::model::reference;
use bfs_core::parse::Legend;
use std::time::Duration;

pub static WALL_BREAK: Problem = Problem {
    number: "2206",
    package: "p2206-wall-break",
    sides: 1..=1000,
    limits: Limits { time: Duration::from_secs(2), memory: 192 * MEGABYTE },
    legend: Legend { open: b'0', wall: b'1' },
    gait: Gait::Walk,
    // A ring of 85,000 slots fails on at least one of these four, in any order of the directions.
    // That depends on the row of the exits.
    extremes: &[
        ("a dense tree", || dense_tree(1000, Exit::Left { row: 562 })),
        ("a dense tree", || dense_tree(1000, Exit::Right { row: 562 })),
        ("a dense tree", || with_goal_walled_in(dense_tree(1000, Exit::Left { row: 562 }))),
        ("a dense tree", || with_goal_walled_in(dense_tree(1000, Exit::Right { row: 562 }))),
    ],
    // The dense trees are harder forms of `tree`, and `back-door-twice` is a harder `back-door`.
    // The ends are always in the corners here, so `scattered` is only one more grid of noise.
    spared_shapes: &["tree", "back-door", "scattered"],
    promises_a_route: false,
    search: |case| reference::walk(case, 1),
    edge_cases: &[
        // A solution that reads nothing fails on the first, and one that misses walls on the
        // second.
        (".. ..", 1),
        (".## ### ##.", 1),
        // No route goes only right and down.
        ("... ##. ##. ... .## .## ...", 1),
        (".", 1),
        ("..", 1),
        (".#.", 1),
        (".##.", 1),
        (".#.#.", 1),
        (".# #.", 1),
        // The short cut wastes the break that the goal needs.
        (".#..# ...## ####.", 1),
        (".#.. ...# ###.", 1),
        // Breaking early pays, although there is a way round.
        ("... ##. ... .## ...", 1),
        // The winding case above with one wall in the way, so that a step back comes after the
        // break, is the break, or comes before it.
        (".#. ##. ##. ... .## .## ...", 1),
        ("... ##. ##. .#. .## .## ...", 1),
        ("... ##. ##. ... .## .## .#.", 1),
        // The long way round arrives last, with its break unused and no wall near.
        (".#...... ....#...", 1),
    ],
    selected_probes: include_str!("probes/2206.txt"),
    mistakes: &[
        Mistake {
            name: "one-flag",
            description: "keeps one visited flag a cell",
            advice: "A route that has used its break then blocks one that has not, so keep a flag \
                for each. See docs/how-it-works.md#breaking-a-wall-needs-a-second-layer.",
            solve: |case, order| walk(case, order, 1, Walk::OneFlagPerCell),
        },
        Mistake {
            name: "late-break",
            description: "breaks a wall only at a dead end",
            advice: "An earlier break can be shorter, so try it at every wall.",
            solve: |case, order| walk(case, order, 1, Walk::BreakOnlyWhenShutIn),
        },
        Mistake {
            name: "no-detour",
            description: "moves only right and down",
            advice: "A route may have to go up or left, so try all four directions.",
            solve: |case, order| walk(case, order, 1, Walk::Lacks(&|way, _| is_up_or_left(way))),
        },
        Mistake {
            name: "break-ahead",
            description: "breaks a wall only to the right or downward",
            advice: "Allow the break in all four directions.",
            solve: |case, order| {
                let is_missing = |way, phase| phase == Phase::Breaking && is_up_or_left(way);
                walk(case, order, 1, Walk::Lacks(&is_missing))
            },
        },
        Mistake {
            name: "last-layer",
            description: "reads the goal's distance on the layer of the last state that it \
                popped",
            advice: "Print the distance when the goal is first popped, on either layer.",
            solve: |case, order| walk(case, order, 1, Walk::GoalOnLastLayer),
        },
    ],
    extra_bug_models: &[
        Mistake {
            name: "one-distance",
            description: "keeps one distance a cell for both layers",
            advice: "That drops a later arrival that still has its break, so keep a distance for \
                each layer. See docs/how-it-works.md#breaking-a-wall-needs-a-second-layer.",
            solve: |case, order| walk(case, order, 1, Walk::OneDistancePerCell),
        },
        Mistake {
            name: "global-break-counter",
            description: "shares one break among all routes",
            advice: "Each route has its own, so store it in the queue with the cell. See \
                docs/how-it-works.md#breaking-a-wall-needs-a-second-layer.",
            solve: |case, order| walk(case, order, 1, Walk::GlobalBreakCounter),
        },
        Mistake {
            name: "unlimited-breaks",
            description: "passes any number of walls",
            advice: "Check that a wall is recognised as the character '1', and that a route which \
                has used its break stops at one.",
            // No wall can stop such a search, so its route goes only right and down.
            solve: |case, _| (case.open.rows + case.open.columns - 1) as i64,
        },
    ],
    causes_of_slowness: "The search may mark a cell when it is popped and not when it is pushed, \
        be depth first, or start again for every wall where one search with two layers is enough.",
    captions: Captions {
        route: ">v<^ route  X broken wall",
        no_route: "+ reachable  * reachable with the break",
        layers: &["cells from the start, no wall broken", "cells from the start, one wall broken"],
        distances: ". not reached  #N wall broken at distance N",
    },
};
