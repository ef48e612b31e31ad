//! With a PROBLEM: a file's contents decide whether it runs, and the reference search gives the
//! answer.

use crate::folder::helpers::{
    both_reports, check, folder_of, not_run, refusal, INPUT, WITH_A_TYPO,
};
use crate::support::{assert_has, report, specimen_path};
use judge::host::workspace::Scratch;

const OF_2178: &str = "2 2\n11\n11\n";

#[test]
fn an_input_runs_whatever_its_name() {
    let names =
        ["input.txt", "예제 입력 1.txt", "I.1", "1.out", "a.py", ".input2.txt", "old/maze.json"];
    let [accepted, _] = both_reports(&folder_of(&names.map(|name| (name, INPUT))).0);
    assert!(accepted.starts_with("accepted on 7 ") && !accepted.contains("not run"), "{accepted}");
}

#[test]
fn a_later_pass_does_not_erase_a_failure() {
    let folder = folder_of(&[("a", INPUT), ("b", "1 4\n0110\n")]);
    assert_has(&both_reports(&folder.0)[1], &["a\n\n2 3\n"]);
}

#[test]
fn answer_files_are_not_used_and_get_no_line() {
    let folder = folder_of(&[
        ("input.txt", INPUT),
        ("output.txt", "-1\r\n"),
        ("expected.txt", "\u{feff} 7"),
        ("main.cpp", "int main() {}"),
    ]);
    assert_eq!(not_run(&folder), [""; 0]);
}

#[test]
fn a_compiled_program_is_not_searched_but_a_script_is() {
    let folder = folder_of(&[("run", &format!("#!/bin/sh\n./a.out <<END\n{INPUT}END\n"))]);
    let real = std::fs::read(specimen_path()).unwrap();
    let programs = [&real[..], b"\xcf\xfa\xed\xfe", b"MZ\x90\0", b"\xa7\r\r\n\0"];
    for (name, program) in ["a.out", "main", "a.exe", "main.pyc"].into_iter().zip(programs) {
        folder
            .write(name, [program, b"\n", INPUT.as_bytes(), WITH_A_TYPO.as_bytes()].concat())
            .unwrap();
    }
    let [accepted, _] = both_reports(&folder.0);
    assert!(accepted.starts_with("accepted on 1 ") && !accepted.contains("not run"), "{accepted}");
    assert_has(&refusal("2206", &folder.0.join("a.out")), &["a compiled program is not searched"]);
}

#[test]
fn the_search_ends_at_a_zero_byte_and_says_so_if_more_follows() {
    assert_eq!(not_run(&folder_of(&[("a", &format!("{}\0\n", INPUT.trim_end()))])), [""; 0]);
    let lines = not_run(&folder_of(&[("a", &format!("{INPUT}\0\n{INPUT}"))]));
    assert!(
        lines.len() == 1 && lines[0].contains("(from line 4): it has a zero byte"),
        "{lines:?}"
    );
}

#[test]
fn a_file_that_is_named_as_an_input_gets_a_line_even_for_one_number() {
    let folder = folder_of(&[("1.in", INPUT), ("2.in", "2"), ("2.out", "2"), ("in/3.txt", "2")]);
    assert_has(
        &not_run(&folder).concat(),
        &["not run: 2.in, in/3.txt: line 1: expected the number of columns"],
    );
}

#[test]
fn the_solution_gets_the_statements_exact_form() {
    let utf16 = "\u{feff}2 3\r\n010\r\n110\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let forms = ["2 3\r\n010\r\n110\r\n", "\n 2  3 \r0 1 0\r\r1 1 0", "2 3\n010\n110\n\n4\n"];
    for form in forms.map(Vec::from).into_iter().chain([utf16.collect()]) {
        let folder = Scratch::new().unwrap();
        folder.write("a", form).unwrap();
        assert_has(&report(&mut check("2206", &folder, "quote"), 1), &[&format!("{INPUT:?}")]);
    }
}

#[test]
fn a_file_that_is_not_run_is_named_with_the_reason() {
    let folder = folder_of(&[
        ("2178_1.in", OF_2178),
        ("2178_1.out", "3"),
        ("2178_2.in", OF_2178),
        ("2206_1.in", INPUT),
        (".typo.txt", WITH_A_TYPO),
        (".git/input", INPUT),
        ("wide", &format!("1 1001\n{}", "0".repeat(1001))),
    ]);
    assert_eq!(
        not_run(&folder),
        [
            "not run: wide: the statement promises sides of 1 to 1000, not 1 x 1001",
            "not run: .typo.txt: line 3: expected 3 of '0' (open) or '1' (wall) in row 2, \
             found \"l0\" in column 2",
            "not run: 2178_1.in, 2178_2.in: line 2: expected the start to be open ('0'), \
             found a wall",
            "not run: .git: hidden folders, links to folders and pipes are not opened",
        ]
    );
}

#[test]
fn likely_inputs_come_first_in_a_short_list() {
    let folder = folder_of(&[("a", INPUT), ("z", WITH_A_TYPO), ("z.in", "Sample 1\n0\n")]);
    let with_many = |name: &str, text: &dyn Fn(usize) -> String| {
        (0..30).for_each(|n| drop(folder.write(&format!("{n}{name}"), text(n)).unwrap()));
        not_run(&folder)
    };
    let lines = with_many("note.txt", &|n| format!("note{n}"));
    assert!(lines[1].starts_with("not run: z.in: line 1: "), "{lines:?}");
    let lines = with_many(".in", &|n| format!("2 2 {n}\n..\n..\n1 1 2 2\n"));
    assert!(lines.len() == 6 && lines[0].starts_with("not run: z: line 3: "), "{lines:?}");
    assert!(lines[5].ends_with("8.in and 52 more"), "{lines:?}");
}

#[test]
fn with_no_legal_input_the_reasons_are_the_error() {
    for (problem, text, reason) in [
        ("2206", OF_2178, "a: line 2: expected the start"),
        ("2206", "", "found the end of the input"),
        ("2206", "PK\x03\x04\0", "a: not text in UTF-8 or UTF-16\n"),
        ("2178", "1 2\n11\n", "sides of 2 to 100, not 1 x 2"),
        ("2178", "1\n2\n11\n", "sides of 2 to 100, not 1 x 2"),
        ("2178", "2 2\n10\n01\n", "that a route exists"),
        ("16930", "2 2 1001\n..\n..\n1 1 2 2\n", "a K of 1 to 1000, not 1001"),
        ("16930", "2 2 1\n..\n..\n1 2 1 2\n", "that the start and the goal differ"),
    ] {
        let error = refusal(problem, &folder_of(&[("a", text)]).0);
        assert_has(&error, &["no legal input of ", reason]);
    }
}

#[test]
fn leaving_out_the_problem_is_advised_only_where_that_runs() {
    let folder = folder_of(&[("pair/1.in", WITH_A_TYPO), ("pair/1.out", "4"), ("lone/1.in", "7")]);
    for (cases, is_advised) in [("pair", true), ("pair/1.in", false), ("lone", false)] {
        let cases = folder.0.join(cases);
        assert_eq!(refusal("2206", &cases).contains("leave out PROBLEM"), is_advised);
        assert_eq!(refusal("", &cases).contains("cannot start"), is_advised);
    }
}

#[test]
fn one_file_runs_alone_and_needs_a_problem() {
    let folder = folder_of(&[("mine.txt", INPUT), ("other.txt", INPUT), ("answer.txt", "4")]);
    let mine = folder.0.join("mine.txt");
    let [accepted, rejected] = both_reports(&mine);
    assert_has(&accepted, &[&format!("accepted on 1 input of {}\n", mine.display())]);
    assert_has(&rejected, &[&format!("wrong answer on {}\n", mine.display())]);
    assert_has(&refusal("", &mine), &["FILE needs a PROBLEM"]);
    assert_has(&refusal("2206", &folder.0.join("answer.txt")), &["answer.txt: line 1: expected"]);
}

/// The files have holes, so they take no room. None would fit in memory.
#[test]
#[cfg(target_os = "linux")]
fn only_the_start_of_a_huge_file_is_read() {
    let misses = "2 7\n0\n".repeat(101);
    let folder = folder_of(&[("a", INPUT), ("b", "\n2 3\n010\n"), ("film", "")]);
    folder.write("misses", format!("{INPUT}{misses}")).unwrap();
    for name in ["a", "b", "film", "misses"] {
        let file = std::fs::File::options().append(true).open(folder.0.join(name)).unwrap();
        file.set_len(200 << 30).unwrap();
    }
    for report in both_reports(&folder.0) {
        assert_has(
            &report,
            &[
                "not run: film: not text",
                "a (from line 4): it has a zero byte",
                "b (from line 2): it has a zero byte",
            ],
        );
        // The search of `misses` stops before the cut, after 100 lines and one that says so.
        assert_eq!(report.matches("not run: ").count(), 3 + 101, "{report}");
    }
}

/// Where reading stops, the goal's column seems to be 1 and not 10.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_input_that_is_cut_off_is_not_run() {
    let start = "2 10 1\n..........\n..........\n1 1 2";
    let text = format!("{start}{}10\n", "\n".repeat((16 << 20) - start.len() - 1));
    let error = refusal("16930", &folder_of(&[("a", &text)]).0);
    assert_has(&error, &["not run: a: it goes on past 16 MB"]);
    assert_eq!(error.matches("not run: ").count(), 1, "{error}");
}

#[test]
#[cfg(unix)]
fn a_pipe_is_not_opened() {
    let folder = folder_of(&[("a", INPUT)]);
    crate::support::command("mkfifo").arg(folder.0.join("pipe")).assert().success();
    assert_has(&not_run(&folder)[0], &["pipe: ", "not opened"]);
    assert_has(&refusal("2206", &folder.0.join("pipe")), &["neither a file nor a folder"]);
}
