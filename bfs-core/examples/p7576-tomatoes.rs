//! Baekjoon 7576, tomatoes: <https://www.acmicpc.net/problem/7576>
//!
//! Every ripe tomato is a start, so a distance is the day on which a tomato ripens. O(NM).

use bfs_core::{grid::Size, program, search::Search, table};

const HELP: &str = "\
Reads M N (the width first), then N rows of M numbers: 1 is ripe, 0 unripe, -1 empty.
Prints the days until all are ripe, as ripeness spreads four ways, or -1.";

fn main() -> std::process::ExitCode {
    program::run(HELP, |input| {
        let (columns, rows) = (input.number("M", 1..=1000)?, input.number("N", 1..=1000)?);
        let size = Size { rows, columns };
        let tomatoes = table::numbers(input, size, -1..=1_i8)?;

        let mut search = Search::new(size, 1)?;
        tomatoes.find_all(1).for_each(|ripe| search.start(ripe));
        let (mut days, mut unripe) = (0, tomatoes.find_all(0).count());
        while let Some((_, day)) = search.visit() {
            days = day;
            unripe -= usize::from(day > 0);
            search.step_to_neighbours(|to| tomatoes[to] == 0);
        }
        Ok((unripe == 0).then_some(days))
    })
}
