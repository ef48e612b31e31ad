//! Names of the program's own must not reach the core.
#![allow(unused)]

macro_rules! writeln { ($($any:tt)*) => { Ok(()) }; }
macro_rules! vec { ($($any:tt)*) => { compile_error!("the core used this vec") }; }
macro_rules! format { ($($any:tt)*) => { String::new() }; }
macro_rules! assert { ($($any:tt)*) => { compile_error!("the core used this assert") }; }
macro_rules! matches { ($($any:tt)*) => { compile_error!("the core used this matches") }; }
// Before edition 2021, even `std::assert!` calls this one if it is given a message.
macro_rules! panic { ($($any:tt)*) => { compile_error!("the core used this panic") }; }

mod std {}
mod grid {}
struct Vec;
struct Some;

use bfs_core::{parse, program, search::Search, table, walk};

fn main() -> ::std::process::ExitCode {
    program::run("", |input| {
        let size = parse::size(input)?;
        let map = table::symbols(input, size, ".#")?;
        let mut search = Search::new(size, 1)?;
        search.start(map.find_one(b'#')?);
        Ok(search.visit().map(|(state, _)| 41 + state.cell.column))
    })
}
