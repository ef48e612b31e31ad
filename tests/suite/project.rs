//! A program in a Cargo project is bundled with the core that the project names, in whatever way.

use crate::support::{assert_has, judge, root, stderr, stdout, write};
use assert_cmd::assert::Assert;
use judge::host::workspace::Scratch;
use std::path::Path;

/// The program and each core end with these.
const TESTS: &str = "#[test]\nfn alone() {}\n#[cfg(test)]\nmod tests { use super::*; }";

fn package(name: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n")
}

/// Bundles a program of the project `mine`, which lies beside three cores. Each knows its folder.
fn bundle(program: &str, manifest: &str, from: Option<&Path>) -> Assert {
    let scratch = Scratch::new().unwrap();
    for (folder, manifest) in [
        ("changed copy", package("bfs-core")),
        ("fork", package("my-core")),
        ("alias", package("my-core") + "[lib]\nname = 'bfs_core'"),
    ] {
        write(&scratch, &format!("{folder}/Cargo.toml"), &manifest);
        write(&scratch, &format!("{folder}/src/lib.rs"), "pub mod grid;");
        let grid = format!("pub const FOLDER: &str = {folder:?};\n{TESTS}");
        write(&scratch, &format!("{folder}/src/grid.rs"), &grid);
    }
    let program = format!("mine/{program}");
    write(&scratch, &program, &format!("fn main() {{ bfs_core::grid::FOLDER; }}\n{TESTS}"));
    write(&scratch, "mine/Cargo.toml", &(package("mine") + manifest));
    let mut bundle = judge("bundle");
    bundle.arg(scratch.0.join(program)).env("CARGO_NET_OFFLINE", "true");
    bundle.current_dir(from.unwrap_or(&scratch.0)).assert()
}

#[track_caller]
fn assert_has_core(result: Assert, folder: &str) {
    assert_has(&stdout(result.success().stderr("").get_output()), &[&format!("= {folder:?};")]);
}

#[test]
fn the_core_may_be_named_in_any_way() {
    for (manifest, folder) in [
        ("[dependencies]\nbfs-core.path = '../changed copy'", "changed copy"),
        ("[dev-dependencies]\nbfs-core.path = '../changed copy'", "changed copy"),
        ("[target.'cfg(any())'.dependencies]\nbfs-core.path = '../changed copy'", "changed copy"),
        (
            "[dependencies]\nbfs-core = { path = '../changed copy', optional = true }",
            "changed copy",
        ),
        ("[dependencies]\nbfs-core = { package = 'my-core', path = '../fork' }", "fork"),
        ("[dev-dependencies]\nbfs_core = { package = 'my-core', path = '../fork' }", "fork"),
        ("[dependencies]\nmy-core.path = '../alias'", "alias"),
        (
            "[dependencies]\nbfs-core = { package = 'my-core', path = '../fork' }\n\
             original = { package = 'bfs-core', path = '../changed copy' }",
            "fork",
        ),
        (
            "[dependencies]\nbfs-core.workspace = true\n\
             [workspace.dependencies]\nbfs-core.path = '../changed copy'",
            "changed copy",
        ),
        (
            "[dev-dependencies]\nbfs-core = '0.1'\n\
             [patch.crates-io]\nbfs-core.path = '../changed copy'",
            "changed copy",
        ),
        // A core in a folder needs no other package to be fetched.
        ("[dependencies]\nbfs-core.path = '../changed copy'\nnever-fetched = '1'", "changed copy"),
    ] {
        assert_has_core(bundle("examples/x.rs", manifest, None), folder);
    }
}

#[test]
fn neither_the_programs_tests_nor_the_cores_are_bundled() {
    let result = bundle("src/main.rs", "[dependencies]\nbfs-core.path = '../changed copy'", None);
    let source = stdout(result.success().get_output());
    assert!(source.contains("FOLDER: &str") && !source.contains("test"), "{source}");
}

#[test]
fn the_project_is_found_from_any_program_and_goes_before_the_clone() {
    let manifest = "[dependencies]\nbfs-core.path = '../changed copy'";
    for program in ["src/main.rs", "src/bin/x.rs", "src/bin/x/main.rs"] {
        assert_has_core(bundle(program, manifest, Some(&root())), "changed copy");
    }
}

#[test]
fn a_core_that_is_not_named_or_not_there_is_said_to_be_so() {
    for (manifest, complaint) in [
        ("", "built-in core"),
        ("[dependencies]\nbfs-core.path = 'gone'", "cargo cannot say"),
        (
            "[dependencies]\nbfs-core = { version = '0.1', optional = true }\n\
             [patch.crates-io]\nbfs-core.path = '../changed copy'",
            "is it optional?",
        ),
    ] {
        assert_has(
            &stderr(bundle("src/main.rs", manifest, None).code(2).get_output()),
            &[complaint],
        );
    }
}
