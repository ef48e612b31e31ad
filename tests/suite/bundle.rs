//! A submission is only known to work once bare `rustc` has built it, alone, and it has run.

use crate::support::{
    assert_has, assert_solves_small_cases, bundled, command, compile, judge, report, root, stderr,
    stdout,
};
use assert_cmd::Command;
use judge::commands::bundle;
use judge::host::workspace::{rustc, Scratch};
use judge::problems::{Problem, PROBLEMS, WALL_BREAK};
use std::fs;
use std::path::Path;

fn committed(root: &Path, problem: &Problem) -> String {
    fs::read_to_string(root.join(problem.package).join("submission.rs"))
        .unwrap()
        .replace("\r\n", "\n")
}

#[test]
fn submissions_are_fresh() {
    for problem in PROBLEMS {
        let is_fresh = bundle::submission(&root(), problem).unwrap() == committed(&root(), problem);
        assert!(is_fresh, "{}/submission.rs is stale: run `cargo judge bundle`", problem.package);
    }
}

#[test]
fn submissions_are_right_on_every_edition() {
    for problem in PROBLEMS {
        let source = committed(&root(), problem);
        assert!(source.starts_with("// Generated"));
        assert_has(source.split("//!").next().unwrap(), &["`bfs-core/src`"]);
        assert!(source.find("fn main").unwrap() < source.find("mod bfs_core").unwrap());
        assert!(!source.contains("```"));
        assert!(source.is_ascii());
        let scratch = Scratch::new().unwrap();
        for edition in ["2018", "2021", "2024"] {
            assert_solves_small_cases(&compile(&scratch, &source, edition), problem);
        }
    }
}

#[test]
fn submissions_hold_only_what_they_use() {
    for problem in PROBLEMS {
        let (scratch, source) = (Scratch::new().unwrap(), committed(&root(), problem));
        let mut rustc = Command::from_std(rustc());
        rustc.args(["--edition=2021", "--emit=metadata", "--force-warn=dead_code", "--out-dir"]);
        rustc.arg(&scratch.0).arg(scratch.write("Main.rs", &source).unwrap());
        rustc.assert().success().stderr("");
        assert_eq!(source.contains("breaks"), problem.number == "2206");
        assert_eq!(source.contains("mod slide"), problem.number == "16930");
        assert_eq!(source.contains("mod detour"), problem.number != "16930");
        assert_eq!(source.contains("mod front"), problem.number != "16930");
        assert!(["mod table", "mod search", "fn cells", "fn line", "track_caller"]
            .iter()
            .all(|part| !source.contains(part)));
    }
}

#[test]
fn a_pasted_core_module_keeps_its_opening_and_no_other_comment() {
    let source = committed(&root(), &WALL_BREAK);
    let modules = Vec::from_iter(source.split("\npub mod ").skip(1));
    assert!(!modules.is_empty());
    for module in modules {
        let (name, pasted) = module.split_once(" {\n").unwrap();
        let file = fs::read_to_string(root().join(format!("bfs-core/src/{name}.rs"))).unwrap();
        let opening = Vec::from_iter(file.lines().take_while(|line| line.starts_with("//!")));
        assert_eq!(Vec::from_iter(pasted.lines().filter(|line| line.contains("//"))), opening);
    }
}

#[test]
fn a_crlf_checkout_gives_the_same_bundles_from_any_folder() {
    let copy = Scratch::new().unwrap();
    for package in PROBLEMS.map(|problem| problem.package).into_iter().chain(["bfs-core"]) {
        let folder = copy.0.join(package).join("src");
        fs::create_dir_all(&folder).unwrap();
        for file in fs::read_dir(root().join(package).join("src")).unwrap().flatten() {
            let text = fs::read_to_string(file.path()).unwrap();
            let crlf: String = text.lines().flat_map(|line| [line, "\r\n"]).collect();
            fs::write(folder.join(file.file_name()), crlf).unwrap();
        }
    }
    let listing = report(judge("bundle").current_dir(copy.0.join("p2178-maze/src")), 0);
    assert_eq!(listing.matches(copy.0.file_name().unwrap().to_str().unwrap()).count(), 3);
    for problem in PROBLEMS {
        let written = fs::read_to_string(copy.0.join(problem.package).join("submission.rs"));
        assert!(written.unwrap() == bundle::submission(&root(), problem).unwrap());
    }
}

/// Each folder holds a program that once bundled wrongly, or easily could.
#[test]
fn a_program_behaves_the_same_linked_and_bundled() {
    let scratch = Scratch::new().unwrap();
    let mut core = Command::from_std(rustc());
    core.args(["--edition=2021", "--crate-type=lib", "--crate-name=bfs_core", "--out-dir"]);
    core.arg(&scratch.0).arg(root().join("bfs-core/src/lib.rs")).assert().success();
    let mut programs = 0;
    for folder in fs::read_dir(root().join("tests/corpus")).unwrap() {
        let main = folder.unwrap().path().join("main.rs");
        let linked = scratch.0.join("linked").with_extension(std::env::consts::EXE_EXTENSION);
        let mut link = Command::from_std(rustc());
        link.args(["--edition=2018", "--extern=bfs_core", "-L"]).arg(&scratch.0);
        link.arg("-o").arg(&linked).arg(&main).assert().success();
        let alone = compile(&scratch, &bundled(&main), "2018");
        for (input, code) in [("2 3\n.#.\n...\nmore", 0), ("2 x", 1)] {
            let run = |program| {
                command(program).write_stdin(input).assert().code(code).get_output().clone()
            };
            assert_eq!(run(&linked), run(&alone), "{}", main.display());
        }
        programs += 1;
    }
    assert_ne!(programs, 0);
}

#[test]
fn a_programs_text_is_kept_and_its_tests_go() {
    let source = bundled(&root().join("tests/corpus/text/main.rs"));
    assert_has(&source, &["// \u{bbf8}\u{b85c} \u{d0d0}\u{c0c9}\n", "\t", "} // stays\n"]);
    assert!(!source.contains("secret") && !source.contains("mod walk"));
    assert!(!source.contains("fn maze"), "the unused parts of the core are still there");
}

#[test]
fn code_that_only_a_judge_switches_on_keeps_its_part_of_the_core() {
    let scratch = Scratch::new().unwrap();
    let main = "fn main() {\n#[cfg(not(debug_assertions))]\nbfs_core::grid::Size { rows: 1, columns: 1 }.cells();\n}";
    assert_has(&bundled(&scratch.write("main.rs", main).unwrap()), &["pub fn cells"]);
}

#[test]
fn the_whole_core_is_built_in_for_use_outside_a_checkout() {
    let files = fs::read_dir(root().join("bfs-core/src")).unwrap().flatten();
    let modules = files.map(|file| file.file_name().to_string_lossy().replace(".rs", ""));
    let imports: String = modules
        .filter(|name| name != "lib")
        .map(|name| format!("use bfs_core::{name};\n"))
        .collect();
    let scratch = Scratch::new().unwrap();
    let path = scratch.write("main.rs", imports + "fn main() {}").unwrap();
    let alone = judge("bundle main.rs").current_dir(&scratch.0).assert().success();
    assert!(stdout(alone.get_output()) == bundled(&path));
    assert_has(&stderr(alone.get_output()), &["built-in core"]);
}

#[test]
fn a_program_for_the_newest_edition_gets_a_note() {
    let scratch = Scratch::new().unwrap();
    let main = "fn main() { let _ = None::<&dyn Future<Output = ()>>; }";
    let result = judge("bundle").arg(scratch.write("main.rs", main).unwrap()).assert().success();
    assert_has(&stdout(result.get_output()), &[main]);
    assert_has(&stderr(result.get_output()), &["only in edition 2024"]);
}

#[test]
fn what_cannot_be_bundled_is_refused_with_its_place() {
    let scratch = Scratch::new().unwrap();
    for (line, reason) in [
        ("const A: &str = include_str!(\"main.rs\");", "needs another file"),
        ("const A: &str = env!(\"HOME\");", "environment"),
        ("#[path = \"x.rs\"] mod x;", "#[path]"),
        ("#[cfg(feature = \"fast\")] fn fast() {}", "features"),
        ("#[cfg(all(feature = \"fast\", unix))] fn fast() {}", "features"),
        ("mod missing;", "file not found for module `missing`"),
        ("mod a { mod b; }", "too deep"),
        ("use bfs_core::*;", "name a module"),
        ("use bfs_core as core;", "name a module"),
        ("use bfs_core::{walk, nothing};", "name a module"),
        (
            "use bfs_core::serch::Search;",
            "not \"serch\"; it has detour, grid, input, parse, program, run, search,",
        ),
        ("use bfs_core::{self, grid::Size};", "name a module"),
        ("use bfs_core;", "name a module"),
        ("extern crate bfs_core;", "extern crate"),
        ("#[cfg_attr(unix, path = \"b.rs\")] mod a;", "#[path]"),
        ("const FAST: bool = cfg!(any(unix, feature = \"fast\"));", "features"),
        ("const A: &str = stringify!(mod a;);", "too deep"),
        ("extern crate core as std;", "the name std"),
        ("const A: &str = \"open", "never ends"),
        ("use rand::Rng;", "does not compile"),
    ] {
        let path = scratch.write("main.rs", format!("fn main() {{}}\n\n{line}\n")).unwrap();
        let refusal = judge("bundle").arg(path).assert().code(2).stdout("");
        assert_has(&stderr(refusal.get_output()), &["main.rs:3: ", reason]);
    }
    let path = scratch.write("main.rs", "// filler\n".repeat(7000) + "fn main() {}").unwrap();
    assert_has(&stderr(judge("bundle").arg(path).assert().code(2).get_output()), &["the limit is"]);
}

#[test]
fn a_mistake_that_rustc_finds_is_put_on_the_programs_own_line() {
    let scratch = Scratch::new().unwrap();
    for (line, reason) in [
        ("let v: [u8; 3] = vec![0; 3];", "mismatched types"),
        ("assert_eq!(1, \"a\");", "can't compare"),
        ("let v: u8 = three_zeros!();", "mismatched types"),
        ("let x: i32 = 1 << 40;", "will overflow"),
        ("println!(\"{}\", [1, 2][5]);", "will panic"),
        ("let _ = Vec::<[u8; usize::MAX]>::with_capacity(1);", "too big"),
        (r#"compile_error!("a\n\"b\"\t\x1b\\");"#, "a\n\"b\"\\t\\u{1b}\\\n"),
    ] {
        // The macro shares the line, since a mistake in the program's own macro is put there.
        let own_macro = "macro_rules! three_zeros { () => { vec![0; 3] } }";
        let main = format!("use bfs_core::walk;\nfn main() {{\n{own_macro} {line}\n}}");
        let refusal = judge("bundle").arg(scratch.write("mine.rs", main).unwrap()).assert();
        assert_has(&stderr(refusal.code(2).stdout("").get_output()), &["mine.rs:3: ", reason]);
    }
}
