//! CSES 1193, the labyrinth: <https://cses.fi/problemset/task/1193>
//!
//! The answer is the route itself, a letter for each step. O(nm).

use bfs_core::search::{Search, State};
use bfs_core::{parse, program, table};

const HELP: &str = "\
Reads n m, then n rows of m cells: . is open, # a wall, A the start and B the goal.
Prints YES, the length of a shortest route and its steps in LRUD, a line each; or NO.";

fn main() -> std::process::ExitCode {
    program::run_text(HELP, |input| {
        let size = parse::size(input)?;
        let map = table::symbols(input, size, ".#AB")?;

        let mut search = Search::with_routes(size, 1)?;
        search.start(map.find_one(b'A')?);
        while search.visit().is_some() {
            search.step_to_neighbours(|to| map[to] != b'#');
        }
        Ok(search.route(map.find_one(b'B')?).map_or("NO".into(), |route| {
            let letters: String = route.windows(2).map(letter).collect();
            format!("YES\n{}\n{letters}", letters.len())
        }))
    })
}

fn letter(step: &[State]) -> char {
    match (step[0].cell, step[1].cell) {
        (from, to) if to.row < from.row => 'U',
        (from, to) if to.row > from.row => 'D',
        (from, to) if to.column < from.column => 'L',
        _ => 'R',
    }
}
