//! Cargo does not tell a test where another member's binaries or an example are, so the tests ask
//! it to build them, and run exactly the files that it reports.

use assert_cmd::Command;
use judge::commands::check::inputs::random_cases;
use judge::host::workspace::{self, rustc, Scratch};
use judge::model::mistakes::Mistake;
use judge::problems::{Problem, PROBLEMS};
use std::path::{Path, PathBuf};
use std::process::Output;
use std::sync::OnceLock;
use std::time::Duration;

/// Turns a hang into a failure. No test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn root() -> PathBuf {
    workspace::root().unwrap()
}

pub fn solver_path(problem: &Problem) -> &'static Path {
    built(problem.package)
}

pub fn specimen_path() -> &'static Path {
    built("specimen")
}

pub fn buggy_solver_path() -> &'static Path {
    built("buggy_solver")
}

pub fn figure_path() -> &'static Path {
    built("figure")
}

fn built(name: &str) -> &'static Path {
    static BUILT: OnceLock<Vec<PathBuf>> = OnceLock::new();
    BUILT.get_or_init(build).iter().find(|path| path.file_stem().unwrap() == name).unwrap()
}

fn build() -> Vec<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(["build", "--offline", "--message-format=json"]);
    cargo.args(["--workspace", "--example=specimen", "--example=buggy_solver", "--example=figure"]);
    cargo.args(PROBLEMS.into_iter().flat_map(|problem| ["--bin", problem.package]));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    let messages = stdout(cargo.assert().success().get_output());
    let paths = messages.split("\"executable\":\"").skip(1);
    paths.map(|rest| rest.split('"').next().unwrap().replace("\\\\", "\\").into()).collect()
}

pub fn command(path: impl AsRef<Path>) -> Command {
    let mut command = Command::new(path.as_ref());
    command.timeout(PATIENCE);
    command
}

pub fn solver(problem: &Problem) -> Command {
    command(solver_path(problem))
}

/// `cargo judge` with the words of `line`.
pub fn judge(line: &str) -> Command {
    let mut judge = command(env!("CARGO_BIN_EXE_judge"));
    judge.args(line.split_whitespace());
    // As under `cargo judge`, whatever runs the tests.
    judge.env("CARGO_PKG_NAME", "judge");
    // This keeps the tests' counterexamples from replacing the user's.
    set_temporary_folder(&mut judge, env!("CARGO_TARGET_TMPDIR").as_ref());
    judge
}

pub fn set_temporary_folder(command: &mut Command, folder: &Path) {
    command.env("TMPDIR", folder).env("TMP", folder);
}

/// Writes a file, and makes the folders that lead to it.
pub fn write(scratch: &Scratch, path: &str, text: &str) {
    std::fs::create_dir_all(scratch.0.join(path).parent().unwrap()).unwrap();
    scratch.write(path, text).unwrap();
}

pub fn stdout(output: &Output) -> String {
    String::from_utf8(output.stdout.clone()).unwrap()
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8(output.stderr.clone()).unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// The `report` must have one diagnosis with this ID, or none.
#[track_caller]
pub fn assert_diagnosis(report: &str, expected_id: Option<&str>) {
    let lines = report.lines().filter_map(|line| line.strip_prefix("diagnosis ("));
    let ids = Vec::from_iter(lines.map(|line| line.split_once("): ").unwrap().0));
    assert_eq!(ids, expected_id.as_slice(), "{report}");
}

pub fn mistakes() -> impl Iterator<Item = (&'static Problem, &'static Mistake)> {
    PROBLEMS.into_iter().flat_map(|problem| problem.bug_models().map(move |m| (problem, m)))
}

/// `check` with the words of `call`, on the specimen that the words of `specimen` name.
pub fn check_specimen(call: &str, specimen: &str) -> Command {
    let mut check = judge(&format!("check {call} --"));
    check.arg(specimen_path()).args(specimen.split(' '));
    check
}

pub const SLOW_START: &str = "start-up is charged to every input";

/// What a command prints, which must end with this exit code and no complaint. The note on a slow
/// start is allowed, since a busy machine can bring it about.
#[track_caller]
pub fn report(command: &mut Command, code: i32) -> String {
    let result = command.assert().code(code);
    let complaints = stderr(result.get_output());
    assert!(complaints.lines().all(|line| line.contains(SLOW_START)), "{complaints}");
    stdout(result.get_output())
}

pub fn assert_solves_small_cases(program: &Path, problem: &'static Problem) {
    for case in problem.edge_cases().into_iter().chain(random_cases(problem, 1).step_by(10)) {
        let answer = format!("{}\n", problem.answer(&case));
        command(program).write_stdin(problem.text(&case)).assert().success().stdout(answer);
    }
}

pub fn bundled(path: &Path) -> String {
    report(judge("bundle").arg(path), 0)
}

/// Builds one file alone, with no warning allowed. It is not optimised, which keeps the tests
/// quick and the overflow checks on.
pub fn compile(scratch: &Scratch, source: &str, edition: &str) -> PathBuf {
    compile_with(scratch, source, edition, &[])
}

pub fn compile_with(scratch: &Scratch, source: &str, edition: &str, flags: &[&str]) -> PathBuf {
    let program = scratch.0.join(edition).with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::from_std(rustc());
    rustc.args(flags).args(["--edition", edition, "-D", "warnings", "-o"]).arg(&program);
    rustc.arg(scratch.write("Main.rs", source).unwrap()).assert().success();
    program
}
