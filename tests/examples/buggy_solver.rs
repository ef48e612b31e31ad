//! A solution with one bug, for the tests of the diagnosis: `buggy_solver PROBLEM BUG DIRECTIONS`.
//!
//! It shares no code with the wrong solvers of `judge`, so a match between them is a real result.
//! DIRECTIONS is an order such as `UDLR`. A missing letter is a bug too. `none` names no bug.

use std::collections::{HashMap, HashSet, VecDeque};

type Cell = (i64, i64);

struct Solver {
    bug: String,
    directions: Vec<Cell>,
    /// Whether each cell is a wall. A cell outside the grid has no entry.
    is_wall: HashMap<Cell, bool>,
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [problem, bug, directions] = &arguments[..] else { panic!("expected three arguments") };
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines = Vec::from_iter(input.lines());
    let parse_numbers = |line: &str| Vec::from_iter(line.split(' ').map(|n| n.parse().unwrap()));
    let header: Vec<i64> = parse_numbers(lines[0]);
    let (row_count, column_count) = (header[0], header[1]);

    let wall = match problem.as_str() {
        "2178" => '0',
        "2206" => '1',
        _ => '#',
    };
    let mut is_wall = HashMap::new();
    for (row, line) in (1..=row_count).zip(&lines[1..]) {
        let symbols: Vec<char> = match bug.as_str() {
            "splits-rows" => line.split(' ').map(|word| word.parse().unwrap()).collect(),
            _ => line.replace(' ', "").chars().collect(),
        };
        is_wall.extend((1..).zip(symbols).map(|(column, symbol)| ((row, column), symbol == wall)));
    }
    let to_step = |letter| [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
    let directions = directions.chars().map(to_step).collect();
    let solver = Solver { bug: bug.clone(), directions, is_wall };
    let distance = match problem.as_str() {
        "2178" => solver.search_walk((row_count, column_count), 0),
        "2206" => solver.search_walk((row_count, column_count), 1),
        _ => {
            let ends = parse_numbers(lines[lines.len() - 1]);
            solver.search_run((ends[0], ends[1]), (ends[2], ends[3]), header[2])
        }
    };
    let answer = match (bug.as_str(), distance) {
        ("zero-for-no-route", None) => 0,
        ("crash-for-no-route", None) => panic!("pop from an empty queue"),
        ("one-less", Some(distance)) => distance - 1,
        ("one-more", Some(distance)) => distance + 1,
        ("two-more", Some(distance)) => distance + 2,
        ("signed-byte", Some(distance)) => i64::from(distance as i8),
        ("minus-65536", Some(distance @ 100..)) => distance - 65536,
        ("infinity-99", Some(99..)) => -1,
        (_, distance) => distance.unwrap_or(-1),
    };
    println!("{answer}");
}

impl Solver {
    fn has_bug(&self, name: &str) -> bool {
        self.bug == name
    }

    fn search_walk(&self, goal: Cell, max_breaks: usize) -> Option<i64> {
        let mut distances = HashMap::from([(((1, 1), 0), 1)]);
        let (mut queue, mut total_breaks) = (VecDeque::from([((1, 1), 0, 1)]), 0);
        let pop = if self.has_bug("stack") { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some((cell, breaks, distance)) = pop(&mut queue) {
            if cell == goal {
                return Some(distance);
            }
            for &(down, right) in &self.directions {
                let next = (cell.0 + down, cell.1 + right);
                let Some(&is_wall) = self.is_wall.get(&next) else { continue };
                let breaks = breaks + usize::from(is_wall);
                let earliest = (0..=1).filter_map(|layer| distances.get(&(next, layer))).min();
                let is_skipped = match self.bug.as_str() {
                    "one-flag" => earliest.is_some(),
                    "one-distance" => earliest.is_some_and(|&earliest| earliest <= distance),
                    "global-break-counter" => is_wall && total_breaks > 0 || earliest.is_some(),
                    "break-ahead" => is_wall && down + right < 0,
                    "no-upward-break" => is_wall && down < 0,
                    _ => false,
                };
                let breaks = if self.has_bug("unlimited-breaks") { 0 } else { breaks };
                let has_breaks = breaks <= max_breaks + usize::from(self.has_bug("extra-break"));
                if has_breaks && !is_skipped && !distances.contains_key(&(next, breaks)) {
                    distances.insert((next, breaks), distance + 1);
                    queue.push_back((next, breaks, distance + 1));
                    total_breaks += usize::from(is_wall);
                }
            }
        }
        None
    }

    fn search_run(&self, start: Cell, goal: Cell, speed: i64) -> Option<i64> {
        let (mut visited, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
        while let Some((cell, seconds)) = queue.pop_front() {
            if cell == goal {
                return Some(seconds);
            }
            for &(down, right) in &self.directions {
                for steps in 1..=speed + i64::from(self.has_bug("extra-step")) {
                    let next = (cell.0 + down * steps, cell.1 + right * steps);
                    match self.is_wall.get(&next) {
                        Some(true) if self.has_bug("jumps-walls") => {}
                        Some(true) | None => break,
                        _ if visited.insert(next) => queue.push_back((next, seconds + 1)),
                        _ if self.has_bug("stop-at-visited") => break,
                        _ => {}
                    }
                }
            }
        }
        None
    }
}
