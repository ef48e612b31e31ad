//! `cargo judge check` must pass right solutions, and corner wrong or unruly ones.

use crate::support::{
    assert_diagnosis, assert_has, check_specimen, judge, mistakes, report, set_temporary_folder,
    solver_path, specimen_path, stdout, PATIENCE,
};
use bfs_core::input::Input;
use judge::commands::check::{inputs, shrink::shrink};
use judge::host::excerpt::excerpt;
use judge::host::workspace::Scratch;
use judge::model::case::DIRECTIONS;
use judge::problems::PROBLEMS;
use std::io::Read;
use std::time::Instant;

/// The report on a specimen that must fail, less the line that depends on the previous test.
fn failure(call: &str, specimen: &str) -> String {
    let report = without_time(&report(&mut check_specimen(call, specimen), 1));
    report.split_inclusive('\n').filter(|line| !line.starts_with("the previous ")).collect()
}

/// A report, less the one line that varies between runs.
fn without_time(report: &str) -> String {
    let (before, rest) = report.split_once("\nused: ").expect(report);
    format!("{before}\n{}", rest.split_once('\n').unwrap().1)
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_three_binaries_are_accepted() {
    for problem in PROBLEMS {
        let mut check = judge(&format!("check {} --seed 1 --time-limit 60 --", problem.package));
        let verdict = check.arg(solver_path(problem)).assert().success();
        assert_has(
            &stdout(verdict.get_output()),
            &["accepted", "--seed 1; another seed", " s of 60 s, on input "],
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_input_obeys_the_statement() {
    for problem in PROBLEMS {
        for (name, case) in inputs::all(problem, 2) {
            assert!(problem.allows(&case), "{name}: {:.3000}", problem.text(&case));
        }
    }
}

#[test]
fn every_mistake_is_caught_on_a_small_input_ready_to_paste() {
    for (problem, mistake) in mistakes() {
        let call = format!("{} --seed 1 --time-limit 60", problem.number);
        let specimen = format!("{}/{}", problem.number, mistake.name);
        let report = failure(&call, &specimen);
        let pasted = report.split("\n\n").nth(1).unwrap();
        let case = problem.read(&mut Input::new(pasted.as_bytes())).unwrap();
        let (expected, actual) = (problem.answer(&case), (mistake.solve)(&case, DIRECTIONS));
        assert!(problem.allows(&case) && case.open.area() <= 36 && expected != actual, "{report}");
        let answers = format!("expected: {expected}\nactual:   {actual}\n");
        assert_has(&report, &["wrong answer", &answers, "S start"]);
        assert_diagnosis(&report, Some(mistake.name));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_same_seed_gives_the_same_report() {
    for (problem, mistake) in mistakes() {
        let call = format!("{} --seed 1 --time-limit 60", problem.number);
        let specimen = format!("{}/{}", problem.number, mistake.name);
        assert_eq!(failure(&call, &specimen), failure(&call, &specimen));
    }
}

#[test]
fn the_readme_shows_a_real_report() {
    let readme = std::fs::read_to_string(crate::support::root().join("README.md")).unwrap();
    let transcript = readme.split_once("-- python3 docs/wrong.py\n").unwrap().1;
    let transcript = transcript.split("```").next().unwrap();
    let without_folder = |text: &str| -> Vec<String> {
        text.lines()
            .map(|line| line.split(" 2206 --").next().unwrap().into())
            .filter(|line: &String| !line.starts_with("note: "))
            .collect()
    };
    let report = failure("2206 --seed 1 --language python", "wrong.py");
    assert_eq!(without_folder(&report), without_folder(&without_time(transcript)));
}

#[test]
fn an_input_that_keeps_its_size_is_not_called_shrunk() {
    let report = failure("2206 --seed 1 --time-limit 60", "two-by-two");
    assert_has(&report, &["(an edge case, 2 x 2, with some walls removed)"]);
}

#[test]
fn large_failures_shrink_too() {
    for (problem, mistake) in mistakes() {
        let fails = |case: &_| (mistake.solve)(case, DIRECTIONS) != problem.answer(case);
        let mut cases = (1..10).flat_map(|seed| inputs::random_cases(problem, seed));
        let large = cases.find(|case| case.open.area() > 400 && fails(case)).unwrap();
        let small = shrink(problem, large, Instant::now() + PATIENCE, fails);
        assert!(fails(&small) && problem.allows(&small));
        assert!(small.open.area() <= 36, "{}: {}", mistake.name, problem.text(&small));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn shrinking_keeps_the_verdict() {
    let scratch = Scratch::new().unwrap();
    let mut check = check_specimen("2178 --seed 1 --time-limit 60", "fickle");
    let report = report(check.arg(scratch.0.join("marker")), 1);
    assert!(report.starts_with("wrong answer") && !report.contains("shrunk"), "{report}");
}

#[test]
fn a_counterexample_is_saved_in_place_of_the_last() {
    assert_each_is_saved(&[
        ("silent", "2 2\n", &["\n\n2 2\n"]),
        ("2178/no-detour", "5 2\n", &["\n\n5 2\n"]),
    ]);
}

/// It is too large to print, so only its new size is shown.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_large_counterexample_is_saved_too() {
    assert_each_is_saved(&[("short-array", "70 ", &[", shrunk to 70 x ", "sanitizer build"])]);
}

/// Each specimen comes with the opening of its counterexample, and some of its report.
fn assert_each_is_saved(specimens: &[(&str, &str, &[&str])]) {
    let scratch = Scratch::new().unwrap();
    let count = |folder: &std::path::Path| std::fs::read_dir(folder).unwrap().count();
    for &(specimen, opening, shown) in specimens {
        let mut check = check_specimen("2178 --seed 1 --time-limit 60", specimen);
        set_temporary_folder(&mut check, &scratch.0);
        let first = report(&mut check, 1);
        assert_has(&first, shown);
        let folder = &scratch.0.read_dir().unwrap().next().unwrap().unwrap().path().join("2178");
        assert!(std::fs::read_to_string(folder.join("counterexample.in"))
            .unwrap()
            .starts_with(opening));
        assert_eq!((count(&scratch.0), count(folder)), (1, 2));

        let again = || {
            let mut again = judge("check --time-limit 60 --cases");
            again.arg(folder).arg("--");
            again
        };
        assert_has(&report(again().arg(specimen_path()).arg(specimen), 1), &["wrong answer"]);
        report(again().arg(solver_path(&judge::problems::MAZE)), 0);
    }
}

#[test]
fn unruly_solutions_are_stopped_and_reported() {
    for specimen in ["hang", "flood-stderr"] {
        assert_has(&failure("2206 --time-limit 0.05", specimen), &["time limit exceeded", "50ms"]);
    }
    let patient = "2206 --time-limit 60";
    assert_has(
        &failure(patient, "silent"),
        &["wrong answer", "no output\nstderr:   got this far\n"],
    );
    let (flood, crash) = (failure(patient, "flood"), failure(patient, "crash"));
    assert_has(&flood, &["wrong answer", "without end", "\nstdout:   1 1 "]);
    assert_has(&crash, &["runtime error", ": 3\n", "last \\u{1b}[31mwords"]);
    assert_has(
        &crash,
        &["\nstdout:   ... part of a line left out", "\nstdout:   so far \\u{1b}[31mso good\n"],
    );
    assert_has(&crash, &["\nstderr:   first words\n", "\nstderr:   ... 9973 lines left out ...\n"]);
    assert_has(&crash, &["\nstderr:       at Main.main\n"]);
    assert!(flood.len() < 6000 && crash.len() < 6000);
}

#[test]
fn an_excerpt_keeps_both_ends_and_marks_its_cut() {
    let numbers = |lines: std::ops::Range<u32>| String::from_iter(lines.map(|n| format!("{n}\n")));
    let cut = |text: &str| excerpt(text.as_bytes());
    // A letter of three bytes lies across the border between the two ends.
    for whole in [String::new(), numbers(0..30), numbers(0..29) + "29", "\u{ac00}".repeat(1000)] {
        assert_eq!(cut(&whole), whole);
    }
    for (count, gap) in [(31, "1 line"), (50_000, "49970 lines")] {
        let (start, end) = (numbers(0..15), numbers(count - 15..count));
        assert_eq!(cut(&numbers(0..count)), format!("{start}... {gap} left out ...\n{end}"));
    }
    // The last byte comes in a read of its own, which cuts nothing. The earlier cut is still
    // marked.
    let (early, late) = (numbers(0..1000) + "10", "0");
    let in_two_reads = excerpt(early.as_bytes().chain(late.as_bytes()));
    assert_eq!(in_two_reads, cut(&(early + late)));
    let dashes = |count| "-".repeat(count);
    assert_eq!(
        cut(&format!("first{}\nlast", dashes(100_000))),
        format!("first{0}\n... part of a line left out ...\n{0}\nlast", dashes(1995))
    );
}

#[test]
fn an_excerpt_holds_only_whole_characters() {
    for (letter, kept) in [("\u{ac00}", 666), ("\u{1f600}", 499)] {
        let (text, end) = (format!("a{}z", letter.repeat(9000)), letter.repeat(kept));
        let expected = format!("a{end}\n... part of a line left out ...\n{end}z");
        assert_eq!(excerpt(text.as_bytes()), expected);
    }
}

/// The limit on the output falls inside a letter of at least one of these.
#[test]
#[cfg(unix)]
fn an_endless_output_ends_with_a_whole_character() {
    for line in ["\u{ac00}", "\u{ac00}\u{ac00}"] {
        let report = report(&mut judge(&format!("check 2178 --time-limit 60 -- yes {line}")), 1);
        assert!(report.contains("without end") && !report.contains('\u{fffd}'), "{report}");
    }
}

#[test]
fn space_before_a_right_answer_is_a_presentation_error() {
    let report = failure("2178 --seed 1 --time-limit 60", "padded");
    assert_has(&report, &["presentation error on input 1 ", "actual:   \" \\r\\n\\t3\"\n"]);
}
