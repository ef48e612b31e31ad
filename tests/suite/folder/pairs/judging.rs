//! With no PROBLEM: how an output is judged by its answer file, however that file was saved. The
//! `echo` specimen prints its input.

use crate::folder::helpers::check;
use crate::support::{assert_has, judge, report, stderr};
use judge::host::workspace::Scratch;

fn echoed(output: impl AsRef<[u8]>, answer: impl AsRef<[u8]>, code: i32) -> String {
    let folder = Scratch::new().unwrap();
    folder.write("a.in", output).unwrap();
    folder.write("a.out", answer).unwrap();
    report(&mut check("", &folder, "echo"), code)
}

#[test]
fn a_folder_of_cases_replaces_the_generated_ones() {
    let folder = Scratch::new().unwrap();
    let check = || check("", &folder, "right");
    assert_has(
        &stderr(check().assert().code(2).get_output()),
        &[
            "no cases",
            "1.ans",
            "input1.txt",
            "01.a",
            "subfolders",
            "in, inp, input,",
            "expected, .a, out,",
        ],
    );
    folder.write("square.in", "2 2\n11\n11\n").unwrap();
    assert_has(
        &stderr(check().assert().code(2).get_output()),
        &["no answer in the top folder (square.in)", "With a PROBLEM"],
    );
    folder.write("square.out", "3\r\n").unwrap();
    let accepted = report(&mut check(), 0);
    assert_has(&accepted, &["accepted on 1 input of ", "on square.in"]);
    assert!(!accepted.contains("not run"), "{accepted}");
    folder.write("square.out", "4\n").unwrap();
    assert_has(&report(&mut check(), 1), &["square.in", "expected: 4\nactual:   3"]);
}

#[test]
fn line_ends_and_trailing_space_do_not_count() {
    for answer in ["YES\r\n1 2\r\n", "YES \n1 2\t\n\n\n", "YES\r1 2", "\u{feff}YES\n1 2"] {
        assert_has(&echoed("YES\n1 2\n", answer, 0), &["accepted"]);
    }
    let large = "12345\n".repeat(300_000);
    echoed(&large, &large, 0);
}

#[test]
fn leading_space_that_differs_is_a_presentation_error() {
    for (output, answer) in [
        ("*\n**", " *\n**"),
        ("  *", " *"),
        ("\t*", " *"),
        ("\n*", "*"),
        ("\n\n*", "\r\n*"),
        ("*", "\n *"),
    ] {
        let details = format!("expected: {answer:?}\nactual:   {output:?}\n");
        assert_has(&echoed(output, answer, 1), &["presentation error on ", &details]);
    }
    for (output, answer) in [(" *", " * \r\n"), (" \r\n *", "\n *"), ("*", " \r\n\n*"), ("\n", "")]
    {
        assert!(!echoed(output, answer, 0).contains("presentation"));
    }
}

#[test]
fn the_first_line_that_differs_is_named() {
    let long = |end: &str| "R".repeat(100) + end;
    for (output, answer, details) in [
        ("a\n7\nc", "a\n8\nd", "line 2 differs, from column 1\nexpected: 8\nactual:   7\n"),
        ("a\n b", "a\nb", "line 2 differs"),
        ("a b", "a  b", "expected: \"a  b\"\nactual:   \"a b\"\n"),
        ("1", "1\n2", "line 2 differs, from column 1\nexpected: 2\nactual:   no more lines\n"),
        ("1\n\n2", "1\n2", "expected: 2\nactual:   an empty line\n"),
        (&long("D"), &long("U"), "from column 101\nexpected: ...\"RRRRRRRRRRRRRRRRRRRRU\"\n"),
    ] {
        assert_has(&echoed(output, answer, 1), &["wrong answer", details]);
    }
}

#[test]
fn an_output_with_more_lines_than_the_answer_is_shown() {
    let debugged = echoed(format!("{}42\n", "visiting\n".repeat(100)), "42", 1);
    assert_has(&debugged, &["\nstdout:   ... 71 lines left out ...\n", "visiting\nstdout:   42\n"]);
    for (output, answer) in [("41\n\n", "42"), ("1\n2", "1\n3"), ("\n42", "42")] {
        assert!(!echoed(output, answer, 1).contains("stdout:"));
    }
}

#[test]
fn files_may_be_utf16() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in ["\u{feff}42\r\n", "42"] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            echoed("42", &bytes, 0);
            echoed(&bytes, "42", 0);
            assert_has(&echoed("43", &bytes, 1), &["expected: 42\n"]);
        }
    }
}

#[test]
fn a_byte_order_mark_does_not_reach_the_solution() {
    echoed("\u{feff}42", "42", 0);
}

#[test]
#[cfg(unix)]
fn crlf_becomes_lf_and_all_other_bytes_stay() {
    let folder = Scratch::new().unwrap();
    folder.write("a.in", b"1 \r\n\r\n\xff\r2\n\r").unwrap();
    let wanted = folder.write("wanted", b"1 \n\n\xff\r2\n\r").unwrap();
    folder.write("a.out", "").unwrap();
    let mut check = judge("check --time-limit 60 --cases");
    report(check.arg(&folder.0).args(["--", "cmp", "-"]).arg(wanted), 0);
}

#[test]
fn a_small_failing_input_is_printed_for_any_problem() {
    let small = echoed("1 2\r\n\"a\x1b\"", "3", 1);
    assert_has(&small, &["a.in\n\n1 2\n\"a\\u{1b}\"\n\n"]);
    for large in ["1\n".repeat(61), "1".repeat(6001)] {
        assert_has(&echoed(large, "3", 1), &["a.in\n\nthe input is too large to print\n"]);
    }
}

#[test]
#[cfg(unix)]
fn what_an_accepted_solution_wrote_to_stderr_is_counted_and_its_first_line_shown() {
    let folder = Scratch::new().unwrap();
    let long = "x".repeat(1000);
    for (name, text) in
        [("1", " \n"), ("2", &format!("\nfirst \x1b{long}\nsecond")), ("3", "third")]
    {
        folder.write(&format!("{name}.in"), text).unwrap();
        folder.write(&format!("{name}.out"), "").unwrap();
    }
    let accepted = |script| {
        let mut check = judge("check --time-limit 60 --cases");
        report(check.arg(&folder.0).args(["--", "sh", "-c", script]), 0)
    };
    let lines = format!("on 2 inputs, first on 2.in\nstderr:   first \\u{{1b}}{}\n", &long[..288]);
    assert_has(&accepted("cat >&2"), &[&lines]);
    assert!(!accepted("true").contains("stderr"));
}

#[test]
#[cfg(unix)]
fn a_solution_that_prints_the_same_without_input_is_told_to_read_stdin() {
    let folder = Scratch::new().unwrap();
    for (name, text) in [("1.in", "1"), ("1.out", "1"), ("2.in", "2"), ("2.out", "3")] {
        folder.write(name, text).unwrap();
    }
    for (script, is_told) in [
        ("echo 1", true),
        ("echo 7", true),
        ("cat", false),
        ("grep -q . && echo 0 || sleep 600", false),
        ("grep 1 || echo 0", false),
        ("false", false),
    ] {
        let mut check = judge("check --time-limit 60 --cases");
        let report = report(check.arg(&folder.0).args(["--", "sh", "-c", script]), 1);
        assert_eq!(report.contains("diagnosis (ignores-stdin): "), is_told, "{script}: {report}");
    }
}
