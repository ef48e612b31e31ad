//! What a user types to start this tool. That depends on how it was installed.

use super::terminal::for_shell;
use std::{env, fs};

const TOOL: &str = env!("CARGO_PKG_NAME");

pub fn name() -> String {
    // Cargo tells a program that it runs which package it is from.
    if env::var("CARGO_PKG_NAME").is_ok_and(|name| name == TOOL) {
        format!("cargo {TOOL}")
    } else if is_found_by_name() {
        TOOL.into()
    } else {
        for_shell(&env::args_os().next().unwrap_or_default().to_string_lossy())
    }
}

/// PowerShell starts a program by its full path, but cannot run a line that starts with quotes.
fn is_found_by_name() -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    let name = format!("{TOOL}{}", env::consts::EXE_SUFFIX);
    let found =
        env::split_paths(&folders).find_map(|folder| folder.join(&name).canonicalize().ok());
    env::current_exe().and_then(fs::canonicalize).is_ok_and(|this| Some(this) == found)
}
