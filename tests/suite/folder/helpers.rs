//! The inputs, folders and calls that several of these files use.

use crate::support::{
    assert_has, judge, report, solver_path, specimen_path, stderr, stdout, write,
};
use assert_cmd::Command;
use judge::host::workspace::Scratch;
use judge::problems::{Problem, WALL_BREAK};
use std::path::Path;

/// An input of 2206, whose answer is 4.
pub const INPUT: &str = "2 3\n010\n110\n";
pub const WITH_A_TYPO: &str = "2 3\n010\n1l0\n";

/// Text that touches an input: what comes before it, between its lines, and after it.
pub const WRAPPINGS: [[&str; 3]; 21] = [
    ["", "\n", ""],
    ["['", "',\n '", "']"],
    ["input: ", "\n", ""],
    ["Case #1: ", "\n", " -> 5"],
    ["1. ", "\n", " (the last one)."],
    ["", " // answer: 1\n", ""],
    ["", " // case 11\n", ""],
    ["/* ", "\n * ", " */"],
    ["-- ", "\n--\n-- ", ""],
    ["REM ", "\nREM ", ""],
    ["# input: ", "\n#\n# ", ""],
    ["#\"", "\n#", "\""],
    ["const text = `", "\n", "`.trim();"],
    ["text.append(\"", "\\n\");\ntext.append(\"", "\\n\");"],
    ["check(\"", "\\r\\n", "\", 1);"],
    ["String text = \"", "\\n\"\n    + \"", "\";"],
    ["check(", "/", ")"],
    ["<tr>\n<td>", "</td>\n</tr>\n<tr>\n<td>", "</td>\n</tr>"],
    ["[\"", "\", \"", "\"]"],
    ["<pre id=\"sample-input-1\">", "\n", "</pre>"],
    ["<div>", "</div><div class=\"line-2\">", "</div>"],
];

pub fn wrapped(input: &str, [before, between, after]: [&str; 3]) -> String {
    format!("{before}{}{after}\n", input.trim_end().replace('\n', between))
}

pub fn folder_of(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::new().unwrap();
    for (path, text) in files {
        write(&folder, path, text);
    }
    folder
}

pub fn check(problem: &str, folder: &Scratch, specimen: &str) -> Command {
    let mut check = judge(&format!("check {problem} --time-limit 60 --cases"));
    check.arg(&folder.0).arg("--").arg(specimen_path()).arg(specimen);
    check
}

pub fn refusal(call: &str, cases: &Path) -> String {
    let mut check = judge(&format!("check {call} --cases"));
    stderr(check.arg(cases).args(["--", "never-started"]).assert().code(2).stdout("").get_output())
}

// The rest are for calls with a PROBLEM.

/// The report of a `check` in which no input fails. Its exit code must agree with its verdict.
#[track_caller]
fn report_pass(check: &mut Command) -> String {
    let output = check.output().unwrap();
    let report = stdout(&output);
    let exit_code = if report.starts_with("incomplete: ") { 2 } else { 0 };
    assert_eq!(report.contains("accepted"), exit_code == 0, "{report}");
    assert_eq!((output.status.code(), stderr(&output).as_str()), (Some(exit_code), ""), "{report}");
    report
}

/// The reports on a right solution to 2206 and on a wrong one.
pub fn both_reports(cases: &Path) -> [String; 2] {
    let build_check = |solution: &Path| {
        let mut check = judge("check 2206 --time-limit 60 --cases");
        check.arg(cases).arg("--").arg(solution).arg("minus-one");
        check
    };
    let reports = [
        report_pass(&mut build_check(solver_path(&WALL_BREAK))),
        report(&mut build_check(specimen_path()), 1),
    ];
    assert_has(&reports[1], &["wrong answer", "expected: 4\n", "S start"]);
    reports
}

/// The lines on what was not run, which both verdicts must share.
pub fn not_run(folder: &Scratch) -> Vec<String> {
    let [accepted, rejected] = both_reports(&folder.0).map(|report| {
        Vec::from_iter(report.lines().filter(|line| line.starts_with("not run")).map(String::from))
    });
    assert_eq!(accepted, rejected);
    accepted
}

/// The report on the problem's own solver, for a folder with this one file.
pub fn accepted(problem: &Problem, text: &str) -> String {
    let folder = folder_of(&[("a", text)]);
    let mut check = judge(&format!("check {} --time-limit 60 --cases", problem.number));
    report_pass(check.arg(&folder.0).arg("--").arg(solver_path(problem)))
}

#[track_caller]
pub fn assert_all_run(problem: &Problem, text: &str, count: usize) {
    let (report, start) = (accepted(problem, text), format!("accepted on {count} "));
    assert!(report.starts_with(&start) && !report.contains("not run"), "{text}\n{report}");
}
