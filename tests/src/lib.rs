//! The tests' solvers and generators are also what a stuck user needs, so `cargo judge`
//! and the tests share them. This library is internal: the interface is the command line.

pub mod commands;
pub mod host;
pub mod model;
pub mod problems;

/// A value, or a message for the user.
pub type Result<T> = std::result::Result<T, String>;
