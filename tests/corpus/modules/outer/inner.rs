#![allow(unused_braces)]
use bfs_core::{grid::{Cell}, };
pub const AT: Cell = Cell { row: 4, column: 2 };
