//! Baekjoon 2178, the maze: the textbook queue search, to read first or to paste. O(NM).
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
    let maze: Vec<&[u8]> = words.map(str::as_bytes).collect();

    // The cells on a shortest route to each cell, or 0 until it is reached.
    let mut length = vec![vec![0; columns]; rows];
    length[0][0] = 1;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, column)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return println!("{}", length[row][column]);
        }
        // A step off the top or the left wraps to a huge number, so one test covers every edge.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(row, column + 1), (row + 1, column), (row, left), (up, column)] {
            if r < rows && c < columns && maze[r][c] == b'1' && length[r][c] == 0 {
                // EASY TO GET WRONG: mark a cell as it is pushed. If that waits for the pop,
                // every shortest route to it queues it again, and memory runs out.
                length[r][c] = length[row][column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    println!("-1");
}
