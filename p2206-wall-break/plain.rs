//! Baekjoon 2206, breaking one wall: the textbook queue search, to read first or to paste. O(NM).
//!
//! It trusts the statement, so bad input may make it panic.

use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, columns) = (number(), number());

    // The map lies row by row in one flat array, inside a border that is one cell thick. A cell is
    // at `row * width + column`, counting both from 1, so a step down adds `width`.
    let width = columns + 2;
    let mut is_wall = vec![false; (rows + 2) * width];
    // EASY TO GET WRONG: there is a layer of flags before the break, and another after it. With
    // one layer, an arrival that has spent the break shuts out one that still has it.
    let mut may_enter = vec![[false; 2]; is_wall.len()];
    for row in 1..=rows {
        let symbols = &words.next().unwrap().as_bytes()[..columns];
        for (cell, &symbol) in (row * width + 1..).zip(symbols) {
            is_wall[cell] = symbol == b'1';
            // A flag's layer is the number of walls broken BEFORE the step onto the cell. So a
            // wall may be entered only on layer 0. The border stays shut on both layers.
            may_enter[cell] = [true, !is_wall[cell]];
        }
    }
    let (start, goal) = (width + 1, rows * width + columns);

    may_enter[start] = [false; 2];
    let mut queue = VecDeque::from([(start, 0, 1)]);
    while let Some((cell, broken, length)) = queue.pop_front() {
        if cell == goal {
            return println!("{length}");
        }
        for next in [cell + 1, cell + width, cell - 1, cell - width] {
            // This one test stops a step at the border, at a second wall and at a visited cell.
            if may_enter[next][broken] {
                may_enter[next][broken] = false;
                queue.push_back((next, broken + usize::from(is_wall[next]), length + 1));
            }
        }
    }
    println!("-1");
}
