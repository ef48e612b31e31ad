//! Baekjoon 16930, running: the textbook queue search, to read first or to paste. O(NM).
//!
//! It trusts the statement, so bad input may make it panic.

use std::{collections::VecDeque, io::Read};

const UNREACHED: u32 = u32::MAX;
// A wall counts as reached at second 0, so the test for an earlier cell also stops a run there.
const WALL: u32 = 0;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let number = |index: usize| words[index].parse::<usize>().unwrap();
    let (rows, columns, speed) = (number(0), number(1), number(2));

    // The table lies row by row in one flat array, inside a border of walls. A cell is at
    // `row * width + column`, counting both from 1, so a step down adds `width`.
    let width = columns + 2;
    let mut seconds = vec![WALL; (rows + 2) * width];
    for (row, symbols) in (1..).zip(&words[3..3 + rows]) {
        for (cell, &symbol) in (row * width + 1..).zip(&symbols.as_bytes()[..columns]) {
            seconds[cell] = if symbol == b'#' { WALL } else { UNREACHED };
        }
    }
    let cell_at = |index: usize| number(index) * width + number(index + 1);
    let (start, goal) = (cell_at(3 + rows), cell_at(5 + rows));

    seconds[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        let now = seconds[cell];
        if cell == goal {
            return println!("{now}");
        }
        for step in [1, width as isize, -1, -(width as isize)] {
            let mut next = cell;
            for _ in 0..speed {
                next = (next as isize + step) as usize;
                // EASY TO GET WRONG: stop at a cell reached by `now`, but pass over one reached
                // at `now + 1`. Stopping at both is wrong, and stopping at neither is O(NMK).
                if seconds[next] <= now {
                    break;
                }
                if seconds[next] == UNREACHED {
                    seconds[next] = now + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    println!("-1");
}
