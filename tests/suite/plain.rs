//! The short pastes and the lesson's programs, each built alone. `.ci/run` puts them through all of
//! `check`.

use crate::docs::read;
use crate::support::{assert_solves_small_cases, command, compile, compile_with};
use judge::host::workspace::Scratch;
use judge::problems::{Problem, PROBLEMS, RUN, WALL_BREAK};
use std::path::PathBuf;

#[test]
fn each_is_short_builds_alone_and_is_right() {
    for problem in PROBLEMS {
        let source = read(&format!("{}/plain.rs", problem.package));
        assert!(source.lines().count() <= 55 && source.is_ascii());
        let scratch = Scratch::new().unwrap();
        for edition in ["2018", "2024"] {
            compile_with(&scratch, &source, edition, &["--emit=metadata"]);
        }
        assert_solves_small_cases(&compile(&scratch, &source, "2021"), problem);
    }
}

#[test]
fn a_run_takes_any_speed_at_no_extra_cost() {
    for path in ["p16930-run/plain.rs", "docs/one-page-run.rs"] {
        let scratch = Scratch::new().unwrap();
        let program = compile(&scratch, &read(path), "2021");
        for speed in [(1_u64 << 31) - 1, (1 << 32) + 1] {
            let input = format!("2 3 {speed}\n...\n...\n1 1 2 3\n");
            command(&program).write_stdin(input).assert().success().stdout("2\n");
        }
        // If runs passed over the cells of earlier seconds, this row would take over 10^10 steps.
        let row = ".".repeat(999_998) + "#.";
        let input = format!("1 1000000 1000000\n{row}\n1 1 1 1000000\n");
        command(&program).write_stdin(input).assert().success().stdout("-1\n");
    }
}

/// Builds one of the lesson's programs, which must fit its page and solve the small cases.
fn one_page(
    scratch: &Scratch,
    path: &str,
    most_lines: usize,
    problem: &'static Problem,
) -> PathBuf {
    let source = read(path);
    let code = source.lines().filter(|line| !line.is_empty() && !line.trim().starts_with("//"));
    assert!(code.count() <= most_lines);
    let program = compile(scratch, &source, "2021");
    assert_solves_small_cases(&program, problem);
    program
}

#[test]
fn the_lessons_walk_fits_its_page_and_is_right() {
    let scratch = Scratch::new().unwrap();
    let program = one_page(&scratch, "docs/one-page.rs", 120, &WALL_BREAK);
    // Each grid needs one mask: those of `right` and then of `left`, inside and then across.
    for (rows, answer) in [
        ("6 8 00000000 10000000 10000000 01111111 01111111 00000000", "15\n"),
        ("2 10 0000000110 0000000110", "-1\n"),
        ("2 8 01100000 01100000", "-1\n"),
        ("6 10 0000000000 1000000000 1100000000 0111111111 0011111111 0000000000", "-1\n"),
    ] {
        command(&program).write_stdin(rows).assert().success().stdout(answer);
    }
    command(&program).write_stdin("2 3\n0 1 1\n1 1 0\n").assert().failure().stdout("");
}

#[test]
fn the_lessons_run_fits_its_page_and_is_right() {
    let scratch = Scratch::new().unwrap();
    let program = one_page(&scratch, "docs/one-page-run.rs", 125, &RUN);
    // Each grid needs one mask: those of `right` and then of `left`, inside and then across.
    for (rows, answer) in [
        ("2 8 1 ........ ........ 1 8 2 1", "8\n"),
        ("2 10 1 ........#. ........#. 2 1 1 10", "-1\n"),
        ("2 8 1 ........ ........ 2 1 1 8", "8\n"),
        ("2 10 1 .#........ .#........ 1 10 2 1", "-1\n"),
    ] {
        command(&program).write_stdin(rows).assert().success().stdout(answer);
    }
    // These runs go through more than two tiles, and must still end after 20 steps.
    let open = format!("3 40 20 {}", format!("{} ", ".".repeat(40)).repeat(3));
    for (ends, answer) in [("1 1 3 21", "2\n"), ("1 1 3 22", "3\n"), ("3 40 1 19", "3\n")] {
        command(&program).write_stdin(open.clone() + ends).assert().success().stdout(answer);
    }
    command(&program).write_stdin("2 2 1\n. .\n. .\n1 1 2 2\n").assert().failure().stdout("");
}
