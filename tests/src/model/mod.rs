//! Grids and answers in the plainest form. Nothing here shares code with `bfs-core`.

pub mod case;
pub mod extremes;
pub mod mistakes;
pub mod random;
pub mod reference;
pub mod shapes;
