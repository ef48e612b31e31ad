//! The part of `bfs-core` that a program uses. Core modules name each other with `super::`,
//! so they work unchanged inside `mod bfs_core`; only the program's paths gain `crate::`.

use super::origin::Origin;
use super::source::remove_tests;
use super::tokens::{code, end_of, matches, remove_item, Kind, Token};
use crate::Result;
use std::collections::BTreeMap;

pub fn is_used_by(program: &[Token]) -> bool {
    !modules_named(program, "bfs_core").is_empty()
}

/// The program, followed by the core modules that it needs.
pub fn append(program: &[Token], origin: &Origin) -> Result<Vec<Token>> {
    let mut wanted = modules_named(program, "bfs_core");
    let mut modules = BTreeMap::new();
    while let Some(name) = wanted.pop() {
        let mut module = origin.module(&name)?;
        remove_tests(&mut module);
        wanted.extend(modules_named(&module, "super"));
        modules.insert(name.text, module);
        wanted.retain(|name| !modules.contains_key(&name.text));
    }
    let mut whole = with_paths_from_the_crate(program);
    if let Some(place) = program.last() {
        whole.push(place.with_text("\n\n#[allow(unused)]\nmod bfs_core {"));
        for (name, module) in modules {
            whole.push(place.with_text(format!("\npub mod {name} {{\n")));
            whole.extend(with_macros_from_std(with_only_its_opening(module)));
            whole.push(place.with_text("\n}\n"));
        }
        whole.push(place.with_text("}"));
    }
    Ok(whole)
}

/// Both `bfs_core` and `::bfs_core` become `crate::bfs_core`.
fn with_paths_from_the_crate(program: &[Token]) -> Vec<Token> {
    let mut tokens = program.to_vec();
    for at in 0..tokens.len() {
        if let Some(end) = matches(program, at, ": : bfs_core") {
            // A space keeps `use::bfs_core` two words.
            let gap = if program[at - 1].kind == Kind::Space { "" } else { " " };
            tokens[at..end - 1].iter_mut().for_each(|token| token.text.clear());
            tokens[at].text = gap.into();
        } else if program[at].text == "bfs_core" {
            tokens[at].text.insert_str(0, "crate::");
        }
    }
    tokens
}

/// A module sees none of the program's names except its macros, which reach all that follows them.
/// `std::vec!` is out of their reach.
fn with_macros_from_std(mut module: Vec<Token>) -> Vec<Token> {
    for at in 1..module.len() {
        let follows_a_name = module[at - 1].kind == Kind::Code
            && module[at - 1].text.ends_with(char::is_alphanumeric);
        if follows_a_name && module[at].text == "!" {
            module[at - 1].text.insert_str(0, "std::");
        }
    }
    module
}

/// What stands for a module in each `parent::module` and `parent::{...}`.
fn modules_named(tokens: &[Token], parent: &str) -> Vec<Token> {
    let mut names = Vec::new();
    for (at, _) in code(tokens, 0).filter(|&(_, text)| text == parent) {
        if matches(tokens, at, "super )").is_none() {
            let first = matches(tokens, at, "_ : : _").map_or(at, |end| end - 1);
            let members =
                if tokens[first].text == "{" { group_members(tokens, first) } else { vec![first] };
            names.extend(members.into_iter().map(|at| tokens[at].clone()));
        }
    }
    names
}

/// Where each comma-separated member of the braces at `opening` starts.
fn group_members(tokens: &[Token], opening: usize) -> Vec<usize> {
    let inside = &tokens[..end_of(tokens, opening, &["}"]).max(opening + 2) - 1];
    let (mut members, mut at) = (Vec::new(), opening + 1);
    while let Some((member, _)) = code(inside, at).next() {
        members.push(member);
        at = end_of(inside, member, &[","]);
    }
    members
}

/// A module's `//!` opening explains its idea, and stays. Its other comments go.
fn with_only_its_opening(module: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    let mut tokens = module.into_iter().peekable();
    while let Some(token) = tokens.next() {
        if token.kind != Kind::Comment || token.text.starts_with("//!") {
            kept.push(token);
        } else if kept
            .last()
            .is_none_or(|last| last.kind == Kind::Space && last.text.contains('\n'))
        {
            // It began its line, so the space before it can stand in for the space after it.
            tokens.next_if(|next| next.kind == Kind::Space);
        } else {
            kept.push(Token { kind: Kind::Space, text: " ".into(), ..token });
        }
    }
    kept
}

/// Removes the functions and constants after the `program` whose names start at these bytes.
pub fn without_unused(tokens: &[Token], program: &[Token], names: &[usize]) -> Vec<Token> {
    let mut tokens = tokens.to_vec();
    let mut offset = 0;
    let mut unused = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if at >= program.len() && names.contains(&offset) {
            // A space parts the name from its keyword.
            unused.push(at - 2);
        }
        offset += token.text.len();
    }
    for &at in unused.iter().rev() {
        match &*tokens[at].text {
            "fn" => remove_item(&mut tokens, at, &["}"]),
            "const" => remove_item(&mut tokens, at, &[";"]),
            _ => continue,
        };
    }
    let is_emptied = |tokens: &[Token], at| matches(tokens, at, "impl _ { }").is_some();
    while let Some(at) = (program.len()..tokens.len()).find(|&at| is_emptied(&tokens, at)) {
        remove_item(&mut tokens, at, &["}"]);
    }
    tokens
}
