//! Turns a file and its modules into one stream of tokens, less its tests. Whatever would
//! mean something else in a lone file is refused, never guessed at.

use super::tokens::{code, end_of, matches, nesting, remove_item, split, Token, CLOSERS};
use crate::host::workspace::about;
use crate::Result;
use std::path::Path;

const DEEPEST_MODULE: usize = 32;
const REFUSED: [(&str, &str); 8] = [
    ("include !", "include! needs another file"),
    ("include_str !", "include_str! needs another file"),
    ("include_bytes !", "include_bytes! needs another file"),
    ("env !", "env! needs this machine's environment"),
    ("option_env !", "option_env! needs this machine's environment"),
    ("extern crate bfs_core", "write `use bfs_core::...` instead of `extern crate`"),
    ("extern crate _ as std", "the name std is needed for the core"),
    ("mod bfs_core", "the name bfs_core is needed for the core"),
];
/// These are looked for at any depth of an attribute or a `cfg!`.
const REFUSED_SETTINGS: [(&str, &str); 2] = [
    ("path =", "#[path] is not followed; put the module in its usual place"),
    ("feature =", "a judge sets no Cargo features"),
];

/// `folder` is where the file's own modules are.
pub fn load(file: &Path, folder: &Path, depth: usize) -> Result<Vec<Token>> {
    let mut tokens = split(&std::fs::read_to_string(file).map_err(about(file))?, file)?;
    remove_tests(&mut tokens);
    let (mut loaded, mut brackets, mut at) = (Vec::new(), 0, 0);
    while let Some(token) = tokens.get(at) {
        if let Some(reason) = reason_to_refuse(&tokens, at) {
            return Err(token.refusal(reason));
        }
        brackets += nesting(&token.text);
        if let (Some(end), Some((_, name))) =
            (matches(&tokens, at, "mod _ ;"), code(&tokens, at).nth(1))
        {
            if brackets > 0 || depth == DEEPEST_MODULE {
                return Err(token.refusal(
                    "this module file is declared too deep; move it to the top of a file",
                ));
            }
            let stem = name.trim_start_matches("r#");
            let places = [folder.join(format!("{stem}.rs")), folder.join(stem).join("mod.rs")];
            // With no file the declaration stays, and the compiler knows if it is switched off.
            if let Some(found) = places.iter().find(|place| place.is_file()) {
                loaded.push(token.with_text(format!("mod {name} {{\n")));
                loaded.extend(load(found, &folder.join(stem), depth + 1)?);
                loaded.push(token.with_text("\n}"));
                at = end;
                continue;
            }
        }
        loaded.push(token.clone());
        at += 1;
    }
    Ok(loaded)
}

fn reason_to_refuse(tokens: &[Token], at: usize) -> Option<&'static str> {
    // `env != 0` is a comparison, not a macro.
    let starts = |at, pattern| {
        matches(tokens, at, pattern).is_some() && matches(tokens, at, "_ ! =").is_none()
    };
    if ["# [", "# ! [", "cfg !"].iter().any(|opening| starts(at, opening)) {
        let is_inside = |pattern| (at..end_of(tokens, at, CLOSERS)).any(|at| starts(at, pattern));
        return REFUSED_SETTINGS
            .iter()
            .find(|(pattern, _)| is_inside(pattern))
            .map(|found| found.1);
    }
    REFUSED.iter().find(|(pattern, _)| starts(at, pattern)).map(|found| found.1)
}

/// Any other item under `#[cfg(test)]` stays, and a judge's compiler skips it.
pub fn remove_tests(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while at < tokens.len() {
        let starts = |patterns: &[&str]| {
            patterns.iter().any(|pattern| matches(tokens, at, pattern).is_some())
        };
        at = if starts(&["macro_rules !", "! (", "! [", "! {"]) {
            // Only a macro knows what its tokens mean.
            end_of(tokens, at, CLOSERS)
        } else if starts(&["# [ cfg ( test ) ]", "# [ test ]"])
            && ["mod", "fn"].contains(&keyword(tokens, at))
        {
            remove_item(tokens, at, &["}", ";"])
        } else {
            at + 1
        };
    }
}

/// The first word after the attributes at `at`.
fn keyword(tokens: &[Token], at: usize) -> &str {
    match code(tokens, at).next() {
        Some((at, "#")) => keyword(tokens, end_of(tokens, at, &["]"])),
        Some((at, "pub")) => keyword(tokens, at + 1),
        other => other.map_or("", |(_, word)| word),
    }
}
