//! Baekjoon 16930, running: <https://www.acmicpc.net/problem/16930>

use super::{Captions, Gait, Problem};
use crate::host::process::{Limits, MEGABYTE};
use crate::model::extremes::hooks;
use crate::model::mistakes::{run, Mistake, Run};
use crate::model::reference;
use bfs_core::parse::Legend;
use std::time::Duration;

/// Every wrong solver of this problem stops a run too soon, so they have one fix.
const STOPPING_ADVICE: &str = "Stop only at a wall or at a cell of an earlier second. \
    See docs/how-it-works.md#a-run-passes-over-this-seconds-cells.";

pub static RUN: Problem = Problem {
    number: "16930",
    package: "p16930-run",
    sides: 2..=1000,
    limits: Limits { time: Duration::from_secs(1), memory: 512 * MEGABYTE },
    legend: Legend { open: b'.', wall: b'#' },
    gait: Gait::Run { fastest: 1000 },
    extremes: &[("open ground between two hooks", || hooks((1000, 1000)))],
    spared_shapes: &[],
    promises_a_route: false,
    search: reference::run,
    edge_cases: &[
        (".. ..", 1),
        ("... ... ...", 1),
        (".. ..", 1000),
        (".# #.", 1),
        ("G.... ####S", 3),
        ("S#G ...", 1000),
        // A run has to cross a cell found in the same second.
        ("S.# ..G", 2),
        // A run has to overtake an earlier one in the same direction.
        ("S...# #...G", 2),
        // A run that keeps its direction has to cross a cell found in the same second.
        ("S. .. #. .. .G", 2),
        // A run has to find a new cell, and then cross one found in the same second.
        ("..S .#. ... G#.", 3),
        // A run has to cross two cells found in the same second.
        ("S.#.. ..... #...G", 3),
    ],
    selected_probes: include_str!("probes/16930.txt"),
    mistakes: &[
        Mistake {
            name: "stop-at-visited",
            description: "stops a run at every visited cell",
            advice: STOPPING_ADVICE,
            solve: |case, order| run(case, order, Run::StopAtVisited),
        },
        Mistake {
            name: "direction-flags",
            description: "stops a run at a cell that was visited in the same direction",
            advice: STOPPING_ADVICE,
            solve: |case, order| run(case, order, Run::FlagPerDirection),
        },
        Mistake {
            name: "straight-on",
            description: "stops at a visited cell when a run keeps the direction of the last \
                one",
            advice: STOPPING_ADVICE,
            solve: |case, order| run(case, order, Run::StopWhenStraightOn),
        },
        Mistake {
            name: "pass-at-first",
            description: "passes over this second's cells only until a run has marked a new one",
            advice: STOPPING_ADVICE,
            solve: |case, order| run(case, order, Run::PassOnlyAtFirst),
        },
        Mistake {
            name: "pass-one",
            description: "passes over only one of this second's cells in a run",
            advice: STOPPING_ADVICE,
            solve: |case, order| run(case, order, Run::PassOnlyOne),
        },
    ],
    extra_bug_models: &[],
    causes_of_slowness: "A run may fail to stop at a cell of an earlier second, which makes the \
        search take O(NMK) time.",
    captions: Captions {
        route: ">v<^ route  0-9 end of a second (its last digit)",
        no_route: "+ reachable",
        layers: &["seconds from the start"],
        distances: ". not reached",
    },
};
