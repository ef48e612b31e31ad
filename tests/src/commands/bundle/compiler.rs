//! What `rustc` makes of a file. It alone knows whether that compiles, and what is never used.

use super::json::Json;
use crate::host::terminal::harmless;
use crate::host::workspace::{rustc, Scratch};
use crate::Result;
use std::path::Path;

/// A program can make a message as long as it likes, with `compile_error!`.
const LONGEST_MESSAGE: usize = 1000;

/// Places are byte offsets into the file.
pub enum Finding {
    Compiles { unused_names: Vec<usize> },
    Fails { place: Option<usize>, message: String },
}

/// How far rustc goes.
pub enum Depth {
    Types,
    /// Some errors, such as the one for `1 << 40`, are found only on the way to machine code.
    MachineCode,
}

/// A program is of edition 2021, unless only 2024 builds it or its first error asks for 2024.
pub fn examine_in_its_edition(text: &str) -> Result<(&'static str, Finding)> {
    let older = examine(text, "2021", Depth::MachineCode)?;
    if let Finding::Fails { message, .. } = &older {
        // The words around the year keep a name such as `solve2024` from being taken for a hint.
        let asks_for_newer = message.contains("in Rust 2024");
        match examine(text, "2024", Depth::MachineCode) {
            Ok(newer) if asks_for_newer || matches!(newer, Finding::Compiles { .. }) => {
                return Ok(("2024", newer))
            }
            // An old rustc has no edition 2024, and its complaint about that is no help.
            _ => {}
        }
    }
    Ok(("2021", older))
}

pub fn examine(text: &str, edition: &str, depth: Depth) -> Result<Finding> {
    let scratch = Scratch::new()?;
    let mut rustc = rustc();
    rustc.arg(match depth {
        Depth::Types => "--emit=metadata",
        Depth::MachineCode => "--emit=obj",
    });
    // A judge builds with -O. That would be slow here, but it also turns debug assertions off.
    rustc.args(["--edition", edition, "-Cdebug-assertions=off", "--error-format=json"]);
    rustc.args(["--json=diagnostic-short", "-Awarnings", "--force-warn=dead_code"]);
    let file = scratch.write("main.rs", text)?;
    rustc.arg(&file).arg("--out-dir").arg(&scratch.0);
    let output = rustc.output().map_err(|error| format!("cannot start rustc: {error}"))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let mut diagnostics = stderr.lines().filter_map(|mut line| Json::take(&mut line));
    if output.status.success() {
        let unused = diagnostics.filter(|found| found["code"]["code"].text() == Some("dead_code"));
        let unused_names = unused.flat_map(|found| places(&found, &file)).collect();
        return Ok(Finding::Compiles { unused_names });
    }
    let Some(error) = diagnostics.find(|found| found["level"].text() == Some("error")) else {
        let remarks = Vec::from_iter(stderr.lines().filter(|line| !line.starts_with('{')));
        let ending = format!("rustc ended with {}\n{}", output.status, remarks.join("\n"));
        return Err(printable(&ending));
    };
    let message = printable(error["message"].text().unwrap_or_default());
    // An error may lie wholly in a function of std. A note after it then points to the call.
    let notes = diagnostics.take_while(|found| found["level"].text() == Some("note"));
    let place = std::iter::once(error).chain(notes).flat_map(|found| places(&found, &file)).next();
    Ok(Finding::Fails { place, message })
}

fn printable(message: &str) -> String {
    let lines = Vec::from_iter(message.trim().lines().map(harmless));
    format!("{:.LONGEST_MESSAGE$}", lines.join("\n"))
}

/// Where in the `file` a diagnostic points. Its other spans only explain it.
fn places(diagnostic: &Json, file: &Path) -> Vec<usize> {
    let spans = diagnostic["spans"].items().filter(|span| span["is_primary"].is_true());
    spans.filter_map(|span| place(span, file)).collect()
}

/// A span may lie in another file, inside a macro of std. The macro's call then stands for it.
fn place(span: &Json, file: &Path) -> Option<usize> {
    match Path::new(span["file_name"].text()?) == file {
        true => span["byte_start"].number(),
        false => place(&span["expansion"]["span"], file),
    }
}
