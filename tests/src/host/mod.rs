//! The machine that the tool runs on. Nothing here knows about grids.

pub mod arguments;
pub mod excerpt;
pub mod load;
pub mod process;
pub mod supervisor;
pub mod system;
pub mod terminal;
pub mod tool;
pub mod workspace;
