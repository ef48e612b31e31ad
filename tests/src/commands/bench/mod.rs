//! Times whole processes built by bare `rustc -O`, as a judge would.
//!
//! A machine changes speed for seconds at a time. So each round visits every input with every
//! program, and the best time counts: trust the ratios of a run, not its milliseconds.

pub mod rows;

use super::{k, problem};
use crate::host::arguments::Arguments;
use crate::host::process::{Ending, Limits, Program, MEGABYTE};
use crate::host::terminal::{counted, print, progress, quoted};
use crate::host::workspace::{about, root, rustc, Scratch};
use crate::host::{supervisor, system, tool};
use crate::model::case::Size;
use crate::model::random::Random;
use crate::model::shapes::SHAPES;
use crate::problems::{Problem, PROBLEMS};
use crate::{commands::Status, Result};
use rows::{row, summary};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

const PATIENCE: Limits = Limits { time: Duration::from_secs(60), memory: 8192 * MEGABYTE };
/// Columns: the submission, then the floor, then those that it is compared with.
const FLOOR: usize = 1;

pub struct Options {
    pub rivals: Vec<Program>,
    pub size: Option<Size>,
    pub k: Option<usize>,
    pub runs: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status> {
    super::keep_tidy();
    let is_specific = ["--against", "--k"].iter().any(|flag| arguments.value(flag).is_some());
    let all = arguments.words.is_empty() && !is_specific;
    let problems = if all { PROBLEMS.to_vec() } else { vec![problem(arguments)?] };
    let rivals = arguments.values("--against").map(|command| {
        let is_path = Path::new(command).is_file();
        let words = if is_path { vec![command] } else { command.split_whitespace().collect() };
        Program::from_words(&words).ok_or("--against needs a command".to_string())
    });
    let options = Options {
        rivals: rivals.collect::<Result<_>>()?,
        size: arguments.size()?,
        k: k(arguments, problems[0])?,
        runs: arguments.number("--runs", 1..=10_000)?.unwrap_or(11),
    };
    problems.into_iter().try_fold(Status::Success, |status, problem| {
        Ok(if race(problem, &options)? { status } else { Status::Failure })
    })
}

/// Prints a problem's table, and tells whether all answers agreed.
pub fn race(problem: &Problem, options: &Options) -> Result<bool> {
    let scratch = Scratch::new()?;
    system::allow_stack(problem.limits.memory);
    let entrants = entrants(problem, &options.rivals, &scratch)?;
    let size = options.size.unwrap_or((*problem.sides.end(), *problem.sides.end()));
    let speeds = options.k.map_or(problem.gait.telling_speeds(), |k| vec![k]);
    print(&heading(problem, size, options, &entrants))?;
    let mut workloads = Vec::new();
    for (shape, &k) in SHAPES.iter().flat_map(|shape| speeds.iter().map(move |k| (shape, k))) {
        let speed = problem.gait.speed(k).map_or(String::new(), |k| format!(" K={k}"));
        let name = format!("{}{speed}", shape.name);
        progress(&format!("trying {name}"));
        let case = problem.shaped(*shape, size, k, &mut Random::new(1));
        let input = scratch.write(&name, problem.text(&case))?;
        let answers = entrants.iter().map(|entrant| entrant.answer(&input));
        workloads.push(Workload { answers: answers.collect::<Result<_>>()?, name, input });
    }
    let times = best_milliseconds(&entrants, &workloads, options.runs)?;
    progress("");

    let mut agreed = true;
    for (Workload { name, answers, .. }, times) in workloads.iter().zip(&times) {
        let mut line = row(name, &answers[0], times);
        for at in (FLOOR + 1..answers.len()).filter(|&at| answers[at] != answers[0]) {
            line += &format!("  {} ANSWERS {}", entrants[at].name, quoted(&answers[at]));
            agreed = false;
        }
        print(&(line + "\n"))?;
    }
    print(&summary(&times)).map(|()| agreed)
}

struct Workload {
    name: String,
    input: PathBuf,
    /// What each entrant prints.
    answers: Vec<String>,
}

struct Entrant {
    name: String,
    program: Program,
}

impl Entrant {
    /// Also proves that the program ends, so that timed runs need no watching.
    fn answer(&self, input: &Path) -> Result<String> {
        let run = supervisor::run(&self.program, input, PATIENCE, MEGABYTE as usize)?;
        if run.ending != Ending::Finished {
            return Err(format!(
                "{} crashed or ran away; try it in `{} check`",
                self.name,
                tool::name()
            ));
        }
        Ok(run.stdout.trim().into())
    }

    fn milliseconds(&self, input: &Path) -> Result<f64> {
        supervisor::stop_if_interrupted()?;
        let mut command = self.program.command();
        command.stdin(File::open(input).map_err(about(input))?);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let started = Instant::now();
        match command.status().map_err(|error| self.program.start_error(&error))? {
            status if status.success() => Ok(started.elapsed().as_secs_f64() * 1000.0),
            status => Err(format!("{} ended with {status}", self.name)),
        }
    }
}

fn entrants(problem: &Problem, rivals: &[Program], scratch: &Scratch) -> Result<Vec<Entrant>> {
    let compiled = |name: &str, source: &Path| {
        progress(&format!("compiling the {name}"));
        let path = scratch.0.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let status =
            rustc().args(["--edition", "2021", "-O", "-o"]).arg(&path).arg(source).status();
        if !status.is_ok_and(|status| status.success()) {
            return Err(format!("rustc cannot compile {}", source.display()));
        }
        let program = Program { path: path.display().to_string(), arguments: Vec::new() };
        Ok(Entrant { name: name.into(), program })
    };
    let path = std::env::current_exe().map_err(|error| error.to_string())?.display().to_string();
    let reference = Program { path, arguments: vec!["solve".into(), problem.number.into()] };
    let mut entrants = vec![
        compiled("submission", &root()?.join(problem.package).join("submission.rs"))?,
        compiled("floor", &root()?.join("tests/examples/floor.rs"))?,
        compiled("plain", &root()?.join(problem.package).join("plain.rs"))?,
        Entrant { name: "reference".into(), program: reference },
    ];
    for (index, program) in rivals.iter().cloned().enumerate() {
        entrants.push(Entrant { name: format!("rival {}", index + 1), program });
    }
    progress("");
    Ok(entrants)
}

/// A row for each workload, with a time for each entrant.
fn best_milliseconds(
    entrants: &[Entrant],
    workloads: &[Workload],
    rounds: usize,
) -> Result<Vec<Vec<f64>>> {
    let mut best = vec![vec![f64::INFINITY; entrants.len()]; workloads.len()];
    // The order is shuffled, since whoever follows a large process finds the caches cold.
    let mut random = Random::new(1);
    for round in 1..=rounds {
        progress(&format!("round {round} of {rounds}"));
        for (workload, best) in workloads.iter().zip(&mut best) {
            let mut waiting: Vec<usize> = (0..entrants.len()).collect();
            while !waiting.is_empty() {
                let turn = waiting.swap_remove(random.below(waiting.len()));
                best[turn] = best[turn].min(entrants[turn].milliseconds(&workload.input)?);
            }
        }
    }
    Ok(best)
}

fn heading(
    problem: &Problem,
    (rows, columns): Size,
    options: &Options,
    entrants: &[Entrant],
) -> String {
    let (number, runs) = (problem.number, counted(options.runs, "run"));
    let mut text = format!(
        "{number}, {rows} x {columns}: best ms of {runs}, and its ratio to the submission's\n"
    );
    for (index, Program { path, arguments }) in options.rivals.iter().enumerate() {
        text += &format!("rival {}: {path} {}\n", index + 1, arguments.join(" "));
    }
    text += &format!("{:26}{:>8}{:>12}", "shape", "answer", entrants[0].name);
    text.extend(entrants[1..].iter().map(|entrant| format!("{:>18}", entrant.name)));
    text + "\n"
}
