//! With a PROBLEM: a note may look like a row, so several readings are run and the doubt is named.

use crate::folder::helpers::{
    accepted, assert_all_run, both_reports, folder_of, not_run, refusal, wrapped, INPUT,
    WITH_A_TYPO, WRAPPINGS,
};
use crate::support::{assert_has, judge, specimen_path, stdout};
use judge::commands::check::inputs::random_cases;
use judge::model::case::Case;
use judge::model::random::Random;
use judge::problems::{Problem, MAZE, PROBLEMS, RUN, WALL_BREAK};

/// What the report on a file with one input says after each `in doubt: a: `.
#[track_caller]
fn doubts(problem: &Problem, text: &str) -> Vec<String> {
    let report = accepted(problem, text);
    let lines = report.lines().filter_map(|line| line.strip_prefix("in doubt: a: "));
    let doubts = Vec::from_iter(lines.map(String::from));
    assert!(report.starts_with("accepted on 1 "), "{text}\n{report}");
    assert_eq!(report.contains("(1 in doubt)\n"), !doubts.is_empty(), "{text}\n{report}");
    doubts
}

/// The solution fails on the `meant` input, and on no other.
#[track_caller]
fn assert_runs(problem: &Problem, text: &str, meant: &str) {
    let folder = folder_of(&[("a", text)]);
    let mut check = judge(&format!("check {} --time-limit 60 --cases", problem.number));
    check.arg(&folder.0).arg("--").arg(specimen_path()).args(["padded-on", problem.number, meant]);
    let result = check.assert().append_context("text", text.to_owned()).code(1);
    assert_has(&stdout(result.get_output()), &["presentation error", &format!("\n\n{meant}\n")]);
}

#[test]
fn a_part_that_is_set_apart_is_run_and_named() {
    for (problem, text, line, part) in [
        (&WALL_BREAK, "3 3\n// 001\n101\n010\n", 2, "001"),
        (&WALL_BREAK, "2 3\n// 000\n// 000\n010\n", 2, "000"),
        (&WALL_BREAK, "# 2 3\n# 010\n# # 000\n", 3, "000"),
        (&WALL_BREAK, "// 3 2\n// 00\n// 00\n10\n", 4, "10"),
        (&WALL_BREAK, "1 3\n// 000\n", 2, "000"),
        (&WALL_BREAK, "3 2\n00\n00\nanswer: 10\n", 4, "10"),
        (&WALL_BREAK, "3 2\n00\n00\nCase 10:\n", 4, "10"),
        (&WALL_BREAK, "3 2\n00\n00\n10)\n", 4, "10"),
        (&WALL_BREAK, "3 2\n00\n00\n10.\n", 4, "10"),
        (&WALL_BREAK, "3 2\n00\n00\n10:\n", 4, "10"),
        (&WALL_BREAK, "3 2\n00\n00\nOutput\n\n10\n", 6, "10"),
        (&WALL_BREAK, "// 3 2\n// 00\n// 00\n// answer\n//\n// 10\n", 6, "10"),
        (&WALL_BREAK, "2 3\n010\n/*\n000\n*/\n110\n", 4, "000"),
        // The first heading is over when the second one comes.
        (&WALL_BREAK, "3 2\nnote\n00\n01\nnote\n10\n", 6, "10"),
        (&WALL_BREAK, "3 3 // was 000\n010\n110\n", 1, "000"),
        (&WALL_BREAK, "1 3 // was 000\n0l0\n", 1, "000"),
        (&WALL_BREAK, "4 3\n010 // or 000\n111 // or 000\n", 2, "000"),
        (&WALL_BREAK, r#"check("3 2\n00\n00", 10);"#, 1, "10"),
        (&WALL_BREAK, r#"check("2 2\n00", "10");"#, 1, "10"),
        (&WALL_BREAK, r#"["3 2\n", "00\n", "00", 10]"#, 1, "10"),
        (&WALL_BREAK, "3 3\n['001',\n '101',\n '010']\n", 2, "001"),
        (&MAZE, "size = '2 2';\nrows = ['10', '11'];\n", 2, "11"),
        (&MAZE, "3 2\n11\n11\n----\n11\n", 5, "11"),
    ] {
        assert_eq!(doubts(problem, text), [format!("line {line}: {part:?} was read as a row")]);
    }
    for (ends, doubt) in [
        ("# 1 1 2 3", "line 4: \"1 1 2 3\" was read as the ends"),
        ("ends: 1 1 2 3", "line 4: \"1 1 2 3\" was read as the ends"),
        ("old:\n1 1 2 3\nnew:\n1 1 1 2", "line 5: \"1 1 2 3\" was read as the ends"),
        ("1 1\ngoal:\n2 3", "line 6: \"2 3\" was read as part of the input"),
    ] {
        assert_eq!(doubts(&RUN, &format!("2 3 1\n...\n...\n{ends}\n")), [doubt]);
    }
}

#[test]
fn each_different_reading_is_run_and_gets_a_line() {
    let four_notes = format!("2 3\n{}010\n110\n", "// 000\n".repeat(4));
    for (text, other, line) in [
        ("2 3\n010\n// 000\n110\n", "2 3\n010\n000\n", 3),
        (&four_notes, "2 3\n000\n000\n", 2),
        ("2 3\n010 // or 000\n110\n", "2 3\n010\n000\n", 2),
    ] {
        assert_runs(&WALL_BREAK, text, INPUT);
        assert_runs(&WALL_BREAK, text, other);
        assert_all_run(&WALL_BREAK, text, 1);
        let read_as = |role| format!("line {line}: \"000\" was read as {role}");
        assert_eq!(doubts(&WALL_BREAK, text), ["a note", "a row"].map(read_as));
    }
    assert_runs(&WALL_BREAK, "2 3\n// 000, 000\n010, 110\n", INPUT);
    for ends in ["1 1 2 3", "1 1 1 2"] {
        let meant = format!("2 3 1\n...\n...\n{ends}\n");
        assert_runs(&RUN, "2 3 1\n...\n...\n// 1 1 2 3\n1 1 1 2\n", &meant);
    }
}

#[test]
fn the_likeliest_reading_runs_first() {
    for input in ["2 3 // was 000\n010 // or 000\n110\n", "\"2 3\\n010\\n\" +\n\"110\"\n"] {
        let [_, rejected] = both_reports(&folder_of(&[("a", input)]).0);
        assert_has(&rejected, &[&format!("a\n\n{INPUT}")]);
    }
}

#[test]
fn a_reading_that_is_illegal_or_the_same_is_not_run() {
    for old in ["100", "010"] {
        let text = format!("2 3\n// {old}\n010\n010\n");
        assert_eq!(doubts(&WALL_BREAK, &text), [format!("line 2: {old:?} was read as a note")]);
        assert!(!accepted(&WALL_BREAK, &text).contains("not run"));
    }
}

#[test]
fn readings_with_the_same_doubt_share_a_line() {
    let doubts = doubts(&WALL_BREAK, "2 3\n000 // or 111\n// 010\n110\n");
    assert_eq!(doubts, ["line 2: \"111\" was read as a note"]);
}

#[test]
fn a_reading_does_not_pass_another_header() {
    let report = accepted(&WALL_BREAK, "2 2\n00\ncheck(10, \"1 1\\n0\")\n00\n");
    assert!(report.contains("was read as a row") && !report.contains("as a note"), "{report}");
}

/// One reading of the first input takes the headers `10 10` and `11 11` for its rows.
#[test]
fn a_reading_in_doubt_does_not_hide_the_next_input() {
    let open = |side| format!("{side} {side}\n{}", format!("{}\n", "1".repeat(side)).repeat(side));
    // The rows that were meant are other ones, the same ones, and ones that leave no route.
    for first in ["2 4\n1111\n1111", "2 4\n1010\n1111", "2 4\n1100\n0011"] {
        let text = format!("a = {first:?}\nb = {:?}\nc = {:?}\n", open(10), open(11));
        assert_all_run(&MAZE, &text, 3);
        assert_runs(&MAZE, &text, &open(10));
    }
}

#[test]
fn both_verdicts_count_the_inputs_in_doubt_and_advise_the_plain_form() {
    let text = format!("{INPUT}2 3\n010\n// 000\n110\n2 3\n/*\n000\n*/\n010\n110\n");
    let reports = both_reports(&folder_of(&[("a", &text)]).0);
    assert_has(&reports[0], &["accepted on 3 inputs of ", " (2 in doubt)\n"]);
    for report in reports {
        assert_eq!(report.matches("\nin doubt: a (from line ").count(), 3, "{report}");
        assert_has(&report, &["the doubt about 2 inputs, write the header, each row and the ends"]);
    }
}

#[test]
fn a_file_whose_only_inputs_are_in_doubt_gets_the_short_list_of_reasons() {
    let stray = format!("1 1\nreturn 0;\n{}", WITH_A_TYPO.repeat(8));
    assert_eq!(not_run(&folder_of(&[("a", INPUT), ("b", &stray)])).len(), 6);
}

#[test]
fn a_typo_in_a_quoted_row_is_not_called_a_note() {
    for text in ["2 2\n'00'\n'0l'\n", "2 2\n'11'\n'00'\n"] {
        let error = refusal("2206", &folder_of(&[("a", text)]).0);
        assert!(
            error.contains(": expected ") && !error.contains("the end of the input"),
            "{error}"
        );
    }
}

#[test]
fn a_note_beside_a_row_does_not_change_the_reason() {
    let error = refusal("2178", &folder_of(&[("a", "2 3\n110 // or 001\n0l1\n")]).0);
    assert_has(&error, &["not run: a: line 3: expected 3 of ", "in row 2, found \"l1\""]);
}

/// The first reading ends above the last two lines, and the second takes them as its rows.
#[test]
fn the_rows_of_any_reading_belong_to_the_input() {
    let text = format!("4 3\n{}{}", "// 000\n".repeat(4), "010, 110\n".repeat(2));
    assert_all_run(&WALL_BREAK, &text, 1);
    let read_as = |role| format!("line 2: \"000\" was read as {role}");
    assert_eq!(doubts(&WALL_BREAK, &text), ["a row", "a note"].map(read_as));
    assert_all_run(&MAZE, "2 2\n// 11\n// 11\n1 1\n0 1\n", 1);
    assert_all_run(&WALL_BREAK, "2 3\n// 000\n// 000\n010 // was 7\n110\n", 1);
}

#[test]
fn rows_that_are_written_like_their_header_are_not_in_doubt() {
    for (problem, text) in [
        (&WALL_BREAK, "2 3\ngrid:\n010\n110\n"),
        (&WALL_BREAK, "2 3\n010\n110\n// 000\n"),
        (&WALL_BREAK, "/* 2 3\n *\n * 010\n *\n * 110 */\n"),
        (&WALL_BREAK, "add(2 3)\nadd(010)\nadd(110)\n"),
        (&WALL_BREAK, "text = \"1 3\\n\"\n     + \"010\"\n"),
        (&WALL_BREAK, r#"check("1 3\n010", 3);"#),
        (&WALL_BREAK, r#"check("2 3\n010\n110", 4);"#),
        (&MAZE, "// 2 2\n// 11\n// 11\n11\n"),
        (&RUN, "# 2 2 1\n# ..\n# #.\n# 1 1 2 2\n"),
    ] {
        assert_all_run(problem, text, 1);
        assert_eq!(doubts(problem, text), [""; 0], "{text}");
    }
}

#[test]
fn a_false_doubt_does_not_stop_the_meant_grid() {
    for text in [
        "2 3\nrow 1: 010\nrow 2: 110\n",
        "# 2 3\nrows = [\"010\",\n        \"110\"]\n",
        "2 3: 010, 110\n",
        "2 3\n010\n// the goal\n110\n",
        "2 3\nadd(010)\nadd(110)\n",
        "(2 3\n010\n110)\n",
    ] {
        assert_all_run(&WALL_BREAK, text, 1);
        assert_runs(&WALL_BREAK, text, INPUT);
    }
    assert_all_run(&RUN, "2 2 1\n..\n..\nstart and goal:\n1 1 2 2\n", 1);
}

/// The old version of the input differs in one cell, and the line with that cell is commented out.
#[test]
fn the_meant_grid_is_run_in_every_style_with_or_without_an_old_row() {
    let mut random = Random::new(1);
    for problem in PROBLEMS {
        for (case, wrapping) in random_cases(problem, 1).step_by(15).zip(WRAPPINGS) {
            let mut old = case.clone();
            old.open[random.pick(&Vec::from_iter(case.open.cells()))] ^= true;
            let [text, old] = [&case, &old].map(|case| wrapped(&problem.text(case), wrapping));
            let (mark, mut edited) = (random.pick(&["// ", "//", "; ", "old: "]), String::new());
            for (line, old) in text.lines().zip(old.lines()) {
                if line != old {
                    // In 16930, `#` is a comment mark only at the start of a line.
                    let (margin, old) = old.split_at(usize::from(wrapping[1].contains('#')));
                    edited += &format!("{margin}{mark}{old}\n");
                }
                edited += &format!("{line}\n");
            }
            assert_runs(problem, &text, &problem.text(&case));
            assert_runs(problem, &edited, &problem.text(&case));
        }
    }
}

#[test]
fn a_header_and_exactly_its_rows_run_in_doubt_with_only_blanks_between_them() {
    let meant = "3 3\n001\n101\n010\n";
    for text in
        ["3 3 001 101 010", "Input:\u{a0}3  3\t001 101 010 Output: 5", "3 3\n001 101 010\n5"]
    {
        assert_runs(&WALL_BREAK, text, meant);
        assert_has(
            &doubts(&WALL_BREAK, text).concat(),
            &["\"001 101 010\" was read as all the rows"],
        );
    }
    for problem in PROBLEMS {
        // The last header has only digits that are also cells.
        let square = Case::drawn(&".......... ".repeat(10), 1);
        let mut cases = Vec::from_iter(random_cases(problem, 1).step_by(50).chain([square]));
        cases.extend(problem.edge_cases().into_iter().filter(|case| case.open.area() > 1).take(12));
        let lines = cases.iter().map(|case| problem.text(case).replace('\n', " ") + "\n");
        let (report, count) = (accepted(problem, &String::from_iter(lines)), cases.len());
        assert_has(&report, &[&format!("accepted on {count} "), &format!("({count} in doubt)")]);
        assert!(!report.contains("not run"), "{report}");
    }
}

#[test]
fn other_words_on_one_line_are_not_taken_for_rows() {
    for text in ["3 3 001 101", "3 3 001 101 010 000", "3 3 0011 01 010", "2 2 01 20", "1 1 0"] {
        assert_has(
            &accepted(&WALL_BREAK, &format!("{INPUT}\n{text}\n")),
            &["accepted on 1 input of "],
        );
    }
    // Each of these rows could be a header with its one row.
    assert_eq!(doubts(&WALL_BREAK, "3 3\n0 0 0\n1 1 0\n1 1 0\n"), [""; 0]);
    // Only the first line after a header can hold all the rows.
    assert_has(
        &refusal("2206", &folder_of(&[("a", "2 2\n00\n01 00\n")]).0),
        &["not run: a: line 3"],
    );
}
