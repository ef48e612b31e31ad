//! What the standard library cannot do for a judge: stacks, time, memory, signals and descendants.
//!
//! `native.rs` does it with system calls. Anywhere else, `portable.rs` offers the same functions
//! and says what it cannot do. Building with `--cfg portable` selects it on any system.

#[cfg_attr(
    all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64", not(portable)),
    path = "native.rs"
)]
#[cfg_attr(
    not(all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64",
        not(portable)
    )),
    path = "portable.rs"
)]
mod platform;

pub use platform::*;

/// What a program, with all that it starts, has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: std::time::Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// A look at them while they run.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub usage: Usage,
    /// None of them is on a processor, or waiting for one.
    pub is_asleep: bool,
}
