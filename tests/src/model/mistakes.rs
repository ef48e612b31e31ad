//! Solvers that are wrong on purpose, each in a common way. Cases that miss one are too weak.

use crate::model::case::{Case, Direction, Table, DIRECTIONS};
use std::collections::VecDeque;

/// The order in which a solver tries the directions. It decides which inputs expose many mistakes.
pub type Order = [Direction; 4];

/// All 24 orders.
pub fn list_direction_orders() -> impl Iterator<Item = Order> {
    // The four digits of a number in base 4 choose four directions.
    let choices = (0..256).map(|number| [1, 4, 16, 64].map(|unit| DIRECTIONS[number / unit % 4]));
    choices.filter(|order| DIRECTIONS.iter().all(|direction| order.contains(direction)))
}

pub struct Mistake {
    /// This is also the ID of its diagnosis.
    pub name: &'static str,
    /// The bug, as the continuation of "a search that".
    pub description: &'static str,
    /// The fix, in whole sentences.
    pub advice: &'static str,
    pub solve: fn(&Case, Order) -> i64,
}

/// When a move is made, with respect to the break.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Before,
    Breaking,
    After,
}

#[derive(Clone, Copy)]
pub enum Walk<'a> {
    OneFlagPerCell,
    /// It drops an arrival that is later than one on any layer.
    OneDistancePerCell,
    /// The first wall that the search meets uses the break of every route.
    GlobalBreakCounter,
    BreakOnlyWhenShutIn,
    /// It never makes the moves for which this holds.
    Lacks(&'a dyn Fn(Direction, Phase) -> bool),
    /// It empties the queue, and then reads the goal on the layer of the last state taken.
    GoalOnLastLayer,
}

pub fn is_up_or_left((down, right): Direction) -> bool {
    down + right < 0
}

pub fn walk(case: &Case, order: Order, breaks: usize, flaw: Walk) -> i64 {
    let has_one_layer = matches!(flaw, Walk::OneFlagPerCell | Walk::GlobalBreakCounter);
    let layer = |broken| if has_one_layer { 0 } else { broken };
    let mut lengths = vec![unreached(case); breaks + 1];
    lengths[0][case.start] = 1;
    let mut queue = VecDeque::from([(case.start, 0)]);
    let (mut last_layer, mut has_broken_any) = (0, false);
    while let Some((from, broken)) = queue.pop_front() {
        last_layer = layer(broken);
        let length = lengths[last_layer][from];
        if from == case.goal && !matches!(flaw, Walk::GoalOnLastLayer) {
            return length;
        }
        let is_way_on = |to| case.open[to] && lengths[last_layer][to] == UNREACHED;
        let waits_to_break =
            matches!(flaw, Walk::BreakOnlyWhenShutIn) && case.open.neighbours(from).any(is_way_on);
        for way in order {
            let Some(to) = case.open.step(from, way) else { continue };
            let phase = match (case.open[to], broken) {
                (false, _) => Phase::Breaking,
                (true, 0) => Phase::Before,
                (true, _) => Phase::After,
            };
            let is_reached_earlier = |layer: &Table<i64>| (1..=length).contains(&layer[to]);
            let is_skipped = match flaw {
                Walk::Lacks(is_missing) => is_missing(way, phase),
                Walk::OneDistancePerCell => lengths.iter().any(is_reached_earlier),
                Walk::GlobalBreakCounter => has_broken_any && phase == Phase::Breaking,
                _ => waits_to_break && phase == Phase::Breaking,
            };
            let broken = broken + usize::from(phase == Phase::Breaking);
            // Many solutions never test a wall's flag. That hides `GoalOnLastLayer` on most grids.
            let is_new = |layer: &Table<i64>| phase == Phase::Breaking || layer[to] == UNREACHED;
            if !is_skipped && broken <= breaks && is_new(&lengths[layer(broken)]) {
                lengths[layer(broken)][to] = length + 1;
                queue.push_back((to, broken));
                has_broken_any |= broken > 0;
            }
        }
    }
    lengths[last_layer][case.goal]
}

#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    StopAtVisited,
    FlagPerDirection,
    /// It passes over visited cells after a turn, but not when it keeps its direction.
    StopWhenStraightOn,
    /// It passes over this second's cells only until it has marked a new one.
    PassOnlyAtFirst,
    /// It passes over one of this second's cells, and stops at the next.
    PassOnlyOne,
}

/// Stops a run too soon, at a cell that is marked already.
pub fn run(case: &Case, order: Order, flaw: Run) -> i64 {
    let layer = |way: usize| if flaw == Run::FlagPerDirection { way } else { 0 };
    let mut seconds = vec![unreached(case); DIRECTIONS.len()];
    seconds.iter_mut().for_each(|table| table[case.start] = 0);
    let mut queue = VecDeque::from([(case.start, None, 0)]);
    while let Some((from, arrival, now)) = queue.pop_front() {
        if from == case.goal {
            return now;
        }
        for (way, direction) in order.into_iter().enumerate() {
            let (mut marked, mut passed) = (0, 0);
            for to in case.run(from, direction) {
                let found = &mut seconds[layer(way)][to];
                let may_pass = match flaw {
                    Run::StopAtVisited | Run::FlagPerDirection => false,
                    Run::StopWhenStraightOn => arrival != Some(way),
                    Run::PassOnlyAtFirst => *found > now && marked == 0,
                    Run::PassOnlyOne => *found > now && passed == 0,
                };
                if *found == UNREACHED {
                    *found = now + 1;
                    queue.push_back((to, Some(way), now + 1));
                    marked += 1;
                } else if may_pass {
                    passed += 1;
                } else {
                    break;
                }
            }
        }
    }
    UNREACHED
}

/// This is also the answer when there is no route.
const UNREACHED: i64 = -1;

fn unreached(case: &Case) -> Table<i64> {
    Table::new(case.open.rows, case.open.columns, |_| UNREACHED)
}
