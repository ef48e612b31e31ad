//! Modules in every usual place, and paths to the core in every usual form.

mod outer;
mod r#gen;
#[cfg(any())]
mod has_no_file;

use ::bfs_core::program;

fn main() -> std::process::ExitCode {
    program::run("", |input| {
        let size: ::bfs_core::grid::Size = r#gen::size(input)?;
        Ok(Some(size.rows + outer::inner::AT.row))
    })
}
