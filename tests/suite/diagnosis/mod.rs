//! The diagnosis of `check`. Most solutions are `buggy_solver`, or a shell script around it.

mod capacity;
mod logic;
mod probes;
mod timing;

use crate::folder::helpers::folder_of;
use crate::support::{assert_diagnosis, buggy_solver_path, judge, report};
use judge::model::case::Case;
use judge::problems::Problem;

/// The report on a shell `script` that fails `case`. In the script, `$0` is `buggy_solver`, and
/// the current directory is its own.
fn reject_script(problem: &Problem, flags: &str, case: &Case, script: &str) -> String {
    let directory = folder_of(&[("case", &problem.text(case))]);
    let time_limit = if flags.contains("--time-limit") { "" } else { "--time-limit 60" };
    let mut check =
        judge(&format!("check {} {flags} {time_limit} --cases case --", problem.number));
    check.args(["sh", "-c", script]).arg(buggy_solver_path());
    report(check.current_dir(&directory.0), 1)
}

/// The same for `buggy_solver`. `bug` holds its last two arguments.
fn reject_bug(problem: &Problem, case: &Case, bug: &str) -> String {
    reject_script(problem, "", case, &format!("exec \"$0\" {} {bug}", problem.number))
}

/// A right solution of 2178 that first runs `action` if the input has over 20 lines.
fn script_with_large_input_action(action: &str) -> String {
    format!("cat > input; [ $(wc -l < input) -gt 20 ] && {{ {action}; }}; \"$0\" 2178 none UDLR < input")
}

fn build_open_case(row_count: usize, column_count: usize) -> Case {
    Case::drawn(&format!("{} ", ".".repeat(column_count)).repeat(row_count), 1)
}
