//! Bugs that show on tiny inputs.

use super::{assert_diagnosis, build_open_case, reject_bug, reject_script};
use crate::folder::helpers::folder_of;
use crate::support::{assert_has, buggy_solver_path, judge, report};
use judge::model::case::Case;
use judge::problems::{Problem, MAZE, PROBLEMS, RUN, WALL_BREAK};

/// The report on `buggy_solver` for the generated inputs.
fn reject_on_seed(problem: &Problem, bug: &str, directions: &str) -> String {
    let mut check = judge(&format!("check {} --seed 1 --time-limit 60 --", problem.number));
    report(check.arg(buggy_solver_path()).args([problem.number, bug, directions]), 1)
}

fn assert_known_bugs_are_named(directions: &str) {
    let bugs =
        ["one-flag", "one-distance", "global-break-counter", "unlimited-breaks", "break-ahead"];
    let bugs = bugs.map(|bug| (&WALL_BREAK, bug)).into_iter().chain([(&RUN, "stop-at-visited")]);
    for (problem, bug) in bugs {
        let report = reject_on_seed(problem, bug, directions);
        assert_diagnosis(&report, Some(bug));
        assert_has(&report, &["gives the same answers as a search that "]);
    }
    for problem in [&MAZE, &WALL_BREAK] {
        let forward = directions.replace(['U', 'L'], "");
        assert_diagnosis(&reject_on_seed(problem, "none", &forward), Some("no-detour"));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_known_bug_is_named_in_any_order_of_the_directions() {
    for directions in ["UDLR", "RLDU", "URDL", "DRUL", "LURD", "RULD"] {
        assert_known_bugs_are_named(directions);
    }
}

#[test]
fn a_known_bug_is_named_on_a_tiny_input_and_on_a_large_one() {
    // The goal needs the break, and a wasted break reaches the third column first.
    let tiny = Case::drawn(".#.. .#.. .... ###. #### ....", 1);
    let large = Case::drawn(&format!(".#.. .#.. .... ###. #### {}", ".... ".repeat(70)), 1);
    for (case, directions) in [(tiny, "RULD"), (large, "LRDU")] {
        let report = reject_bug(&WALL_BREAK, &case, &format!("one-flag {directions}"));
        assert_diagnosis(&report, Some("one-flag"));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_bug_with_no_id_gets_no_diagnosis() {
    for (problem, bug) in [
        (&MAZE, "stack"),
        (&MAZE, "two-more"),
        (&WALL_BREAK, "stack"),
        (&WALL_BREAK, "extra-break"),
        (&WALL_BREAK, "no-upward-break"),
        (&RUN, "extra-step"),
        (&RUN, "jumps-walls"),
    ] {
        for directions in ["UDLR", "RDLU", "LURD"] {
            assert_diagnosis(&reject_on_seed(problem, bug, directions), None);
        }
    }
    for problem in PROBLEMS {
        for directions in ["DLR", "RDU"] {
            assert_diagnosis(&reject_on_seed(problem, "none", directions), None);
        }
    }
}

#[test]
fn a_match_on_the_failing_input_alone_or_on_the_probes_alone_is_not_enough() {
    // On this input, a search that lacks only a step left prints what `no-detour` prints.
    let winding = Case::drawn("... ##. ... .## ...", 1);
    assert_diagnosis(&reject_bug(&MAZE, &winding, "none RDU"), None);
    let script = "cat > input; cmp -s input case && echo 99 || \"$0\" 2178 none RD < input";
    assert_diagnosis(&reject_script(&MAZE, "", &build_open_case(6, 6), script), None);
}

#[test]
fn a_bug_in_the_reading_or_in_the_printing_is_named() {
    let (open, sealed) = (build_open_case(4, 4), Case::drawn(".## ### ##.", 1));
    for (problem, case, bug, id, words) in [
        (&MAZE, &open, "splits-rows", "spaced-input", "cin >> int"),
        (&RUN, &open, "splits-rows", "spaced-input", "split()"),
        (&MAZE, &open, "one-less", "off-by-one", "too low by 1"),
        (&RUN, &open, "one-more", "off-by-one", "too high by 1"),
        (&WALL_BREAK, &sealed, "zero-for-no-route", "no-route-value", "Print -1"),
        (&RUN, &sealed, "crash-for-no-route", "no-route-value", "Print -1"),
    ] {
        let report = reject_bug(problem, case, &format!("{bug} DURL"));
        assert_diagnosis(&report, Some(id));
        assert_has(&report, &[words]);
    }
}

#[test]
fn only_a_solution_whose_output_never_changes_ignores_stdin() {
    for (script, expected) in [
        ("echo 3", Some("ignores-stdin")),
        ("echo debug >&2; echo 0", Some("ignores-stdin")),
        ("grep -q . && echo 0", None),
        ("grep -q 0 && echo 1 || echo 0", None),
        ("echo 0; false", None),
    ] {
        let report = reject_script(&MAZE, "", &build_open_case(4, 4), script);
        assert_diagnosis(&report, expected);
        let has_advice = report.contains("input.txt") && report.contains("-DONLINE_JUDGE");
        assert_eq!(has_advice, expected.is_some(), "{report}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_not_attributed_to_spaces() {
    let script = "[ -e marker ] && exec \"$0\" 2178 none UDLR; : > marker; echo 0";
    assert_diagnosis(&reject_script(&MAZE, "", &build_open_case(4, 4), script), None);
}

#[test]
fn with_no_problem_only_a_nonblank_input_is_compared_with_an_empty_one() {
    for (input, expected, run_count) in
        [("", None, 1), (" \r\n", None, 1), ("7", Some("ignores-stdin"), 2)]
    {
        let directory = folder_of(&[("1.in", input), ("1.out", "1")]);
        let mut check = judge("check --cases . -- sh -c");
        check.arg("echo >> .runs; echo debug >&2; echo 0").current_dir(&directory.0);
        assert_diagnosis(&report(&mut check, 1), expected);
        assert_eq!(std::fs::read(directory.0.join(".runs")).unwrap().len(), run_count);
    }
}

#[test]
fn an_accepted_solution_and_a_presentation_error_run_no_probe() {
    for (output, exit_code) in [("3", 0), (" 3", 1)] {
        let directory = folder_of(&[("case", "2 2\n11\n11\n")]);
        let mut check = judge("check 2178 --time-limit 60 --cases case -- sh -c");
        check.arg(format!("echo >> runs; echo '{output}'")).current_dir(&directory.0);
        assert_diagnosis(&report(&mut check, exit_code), None);
        assert_eq!(std::fs::read(directory.0.join("runs")).unwrap().len(), 1);
    }
}

#[test]
fn a_probe_that_cannot_start_leaves_the_verdict() {
    let directory = folder_of(&[("case", "2 2\n11\n11\n")]);
    std::os::unix::fs::symlink("/bin/sh", directory.0.join("shell")).unwrap();
    let mut check = judge("check 2178 --time-limit 60 --cases case -- ./shell -c");
    let report = report(check.arg("rm shell; echo 0").current_dir(&directory.0), 1);
    assert!(report.starts_with("wrong answer"), "{report}");
    assert_diagnosis(&report, None);
}
