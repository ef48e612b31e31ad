//! With a PROBLEM: every legal input in a file is run, and what only looks like one is named.

use crate::folder::helpers::{
    accepted, assert_all_run, both_reports, folder_of, not_run, refusal, wrapped, INPUT,
    WITH_A_TYPO, WRAPPINGS,
};
use crate::support::assert_has;
use judge::commands::check::inputs::random_cases;
use judge::model::random::Random;
use judge::problems::{MAZE, PROBLEMS, RUN, WALL_BREAK};

/// An input of 2206 with no route. The wrong solution of `both_reports` passes it.
const SHUT: &str = "1 4\n0110\n";

fn marked(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

#[test]
fn an_input_runs_among_other_text_and_the_verdict_gives_its_line() {
    for (text, count, line) in [
        (format!("{SHUT}answer: -1\n\n{INPUT}4\n"), 2, 5),
        (format!("{SHUT}{INPUT}{SHUT}"), 3, 3),
        (format!("\n\n{INPUT}"), 1, 3),
        (format!("예제 입력 1 복사\n{INPUT}예제 출력 1\n4"), 1, 2),
        (format!("\n{}", INPUT.replace('\n', "입니다\n")), 1, 2),
        (format!("2\n{SHUT}{INPUT}"), 2, 4),
        (format!("1\n4\n0110\n{INPUT}"), 2, 4),
        (format!("{SHUT}-1\n\n{INPUT}").replace('\n', "\r"), 2, 5),
        (format!("{SHUT}\n{INPUT}").replace('\n', "\r\n").replace(' ', "\u{a0}"), 2, 4),
        (format!("{SHUT}\u{feff}2\t3 \n\n0 1 0\n\n1 1 0"), 2, 3),
        (format!("{SHUT}+2 +3\n010\n110\n"), 2, 3),
        (format!("# Notes\n```text\n{INPUT}```\n"), 1, 3),
        (format!("int main() {{}}\n/*\n{INPUT}*/\n"), 1, 3),
        (format!("main()\n{}", marked("# ", &format!("{SHUT}\n{INPUT}"))), 2, 5),
        (format!("/**\n{} */", marked(" * ", INPUT)), 1, 2),
        (format!("{{\n{}}}", marked("\t//", INPUT)), 1, 2),
    ] {
        let [accepted, rejected] = both_reports(&folder_of(&[("a.md", &text)]).0);
        assert_has(&accepted, &[&format!("accepted on {count} ")]);
        assert!(!accepted.contains("not run"), "{accepted}");
        assert_has(&rejected, &[&format!("a.md (from line {line})\n\n{INPUT}")]);
    }
}

#[test]
fn text_that_touches_an_input_does_not_hide_it() {
    for problem in PROBLEMS {
        let cases = Vec::from_iter(problem.edge_cases().into_iter().take(4));
        for wrapping in WRAPPINGS {
            let inputs = cases.iter().map(|case| wrapped(&problem.text(case), wrapping));
            assert_all_run(problem, &String::from_iter(inputs), 4);
        }
    }
}

#[test]
fn the_example_in_the_manual_holds_three_inputs() {
    assert_all_run(&WALL_BREAK, &crate::docs::blocks("docs/cases.md", "text")[1], 3);
}

#[test]
fn ordinary_text_beside_an_input_gets_no_line() {
    let code = "dp[0] = 1;\ndp[1] = 1;\nreturn 1;\n}\nreturn 0;\n";
    for text in
        ["10)\n", "10.\n", "10:\n", "10]\n", "// 10\n", "11 cells\n", "0 7\n", "7 0\n", code]
    {
        assert_all_run(&MAZE, &format!("2 2\n11\n11\n{text}"), 1);
    }
    for text in ["#\n#\n", "## Input\n## Output\n", "####\n####\n", "It was 3 4 5.\n#\n"] {
        assert_all_run(&RUN, &format!("2 2 1\n..\n..\n1 1 2 2\n{text}"), 1);
    }
}

#[test]
fn a_mistyped_input_of_16930_is_named() {
    for (bad, named) in [
        ("2 2\n.#\n..\n1 1 2 2\n", "(from line 6): these rows"),
        ("# 2 2\n#\n# .#\n#\n# ..\n", "(from line 7): these rows"),
        ("2 2 1\n..\n..\n1 1 2\nanswer: 1\n", "(from line 5): line 9: expected the goal's column"),
        ("2 2 1\n..\n..\n1 1 2 1O\n", "found \"1O\""),
        ("# 2 3 1\n# ..\n# ..\n# 1 2 2 2\n", "line 6: expected 3 of '.'"),
    ] {
        // Rows with no header are named, but do not count as a skipped input.
        let verdict = if named.contains("these rows") { "accepted on 1 " } else { "passed 1 " };
        assert_has(&accepted(&RUN, &format!("2 2 1\n..\n..\n1 1 2 2\n{bad}")), &[verdict, named]);
    }
}

#[test]
fn every_input_of_a_random_list_is_run() {
    let mut random = Random::new(1);
    for problem in PROBLEMS {
        let mut text = String::new();
        for case in random_cases(problem, 1).step_by(10) {
            let (input, answer) = (problem.text(&case), problem.answer(&case));
            let gap = random.pick(&["", "\n", "\nThe next one:\n", "\n----\n"]);
            text +=
                &marked(random.pick(&["", "", "# ", "// "]), &format!("{input}{answer}\n{gap}"));
        }
        assert_all_run(problem, &text, 50);
    }
}

#[test]
fn a_bad_input_is_named_with_its_line_and_the_next_one_runs() {
    let loose = "these rows are part of no input";
    for (bad, named) in [
        (WITH_A_TYPO, "a (from line 3): line 5: expected 3 of '0'"),
        ("4 3\n0l0\n000\n000\n000\n", "a (from line 3): line 4: expected 3 of '0'"),
        ("3 3\n000\n000\n", "a (from line 3): line 6: expected 3 of '0'"),
        (&format!("1 1001\n{:01001}\n", 0), "a (from line 3): the statement promises sides"),
        ("0000\n", &format!("a (from line 3): {loose}")),
        ("\n0 0 0 0\n1111\n", &format!("a (from line 4): {loose}")),
        ("2, 2\n00\n00\n", &format!("a (from line 4): {loose}")),
        ("0 2\n00\n00\n", &format!("a (from line 4): {loose}")),
        ("-- 2x2\n-- 00\n-- 00 */\n", &format!("a (from line 4): {loose}")),
        ("Input: 2 3\n010\n110l\n", "line 5: expected 3 of '0' (open) or '1' (wall) in row 2"),
        ("Input: 1 3\nl10\n", "found \"l10\" in column 1"),
        ("2 2\nOO\nOO\n", "a (from line 3): "),
        ("\"1 3\\n01\"\n", "a (from line 3): "),
    ] {
        let lines = not_run(&folder_of(&[("a", &format!("{SHUT}{bad}{INPUT}"))]));
        assert!(lines.len() == 1 && lines[0].contains(named), "{lines:?}");
    }
}

#[test]
fn no_bad_input_is_left_unnamed_in_a_file_that_is_wanted() {
    let typos = WITH_A_TYPO.repeat(8);
    assert_eq!(not_run(&folder_of(&[("a", &format!("{typos}{INPUT}"))])).len(), 8);
    let alone = refusal("2206", &folder_of(&[("a", &typos)]).0.join("a"));
    assert_eq!(alone.matches("not run: ").count(), 8);
}

#[test]
fn a_row_is_no_header_and_an_answer_is_no_row() {
    let tall = format!("10 2\n{}11\n", "1 1\n".repeat(10));
    assert_all_run(&MAZE, &tall, 1);
    assert_all_run(&MAZE, "2 2\n1 1\n1 1\n", 1);
    assert_all_run(&WALL_BREAK, "3 10\n0000000000\n1 000000010\n0000000000\n", 1);
    assert_has(&accepted(&MAZE, &tall.replace("11\n", "10\n")), &["a (from line 12): these rows"]);
}

#[test]
fn the_rows_of_an_unfinished_input_are_no_headers() {
    let error = refusal("2178", &folder_of(&[("a", "4 2\n1 1\n1 1\n")]).0);
    assert_has(&error, &["not run: a: line 3: ", "in row 3, found the end of the input"]);
    assert_eq!(error.matches("not run: ").count(), 1, "{error}");
}

#[test]
fn an_input_that_lacks_its_ends_does_not_swallow_the_next() {
    let (short, whole) = ("2 2 1\n..\n..\n", "2 2 5\n.#\n..\n1 1 2 2\n");
    let report = accepted(&RUN, &format!("{short}\n{whole}"));
    assert_has(&report, &["passed 1 ", "not run: a: line 5: ", "on a (from line 5)"]);
    // Here the answer and the next header make four numbers, which the reader takes as the ends.
    let report = accepted(&RUN, &format!("{short}1\n{}", whole.replace("2 2 5", "2 2 1")));
    assert_has(&report, &["accepted on 2 "]);
}

#[test]
fn an_input_that_lacks_a_row_does_not_swallow_the_next() {
    let text = format!("2 4\n1111\n----\n10 11\n{}", "11111111111\n".repeat(10));
    assert_has(&accepted(&MAZE, &text), &["accepted on 2 "]);
    let text = "\"3 2\\n11\\n11\"\n\"2 2\\n11\\n11\"\n";
    assert_has(&accepted(&MAZE, text), &["passed 1 ", "not run: a: line 2: "]);
}

#[test]
fn a_list_of_edges_gets_one_line_and_hides_nothing() {
    let edges = String::from_iter((0..150).map(|n| format!("{} 7\n", n + 2)));
    let lines = not_run(&folder_of(&[("a", &format!("{edges}{INPUT}{edges}"))]));
    assert!(lines.len() == 2 && !lines.concat().contains("stopped"), "{lines:?}");
}

#[test]
fn many_misses_in_a_row_stop_the_search() {
    let misses = |count| "2 7\n0\n".repeat(count);
    let lines = not_run(&folder_of(&[("a", &format!("{0}{INPUT}{0}", misses(99)))]));
    assert!(lines.len() == 198 && !lines.concat().contains("stopped"), "{lines:?}");
    let lines = not_run(&folder_of(&[("a", INPUT), ("b", &format!("{}{INPUT}", misses(150)))]));
    assert_has(
        &lines[0],
        &["b (from line 200): the search stopped", "rest of the file was not run"],
    );
}
