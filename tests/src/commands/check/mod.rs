//! `check`: a verdict on a solution, much as Baekjoon would give it, with the reason for it.

pub(super) mod advice;
mod counterexample;
mod diagnosis;
mod folder;
mod generated;
pub mod inputs;
pub mod language;
mod report;
mod runner;
mod settings;
pub mod shrink;
mod statistics;
mod verdict;

use super::{keep_tidy, problem};
use crate::host::arguments::Arguments;
use crate::problems::Problem;
use crate::{commands::Status, Result};
use runner::Runner;
use settings::Settings;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

const FOR_ANOTHER_PROBLEM: &str = "For any other problem, leave out PROBLEM and give --cases DIR, \
    a folder that holds inputs and their answers.";

pub(super) fn run(arguments: &Arguments) -> Result<Status> {
    keep_tidy();
    let or_another = |error| format!("{error}\n{FOR_ANOTHER_PROBLEM}");
    match (arguments.value("--cases"), arguments.number("--seed", 0..=u64::MAX)?) {
        (Some(_), Some(_)) => Err("--cases runs fixed inputs, so it takes no --seed".into()),
        (Some(cases), None) => {
            let problem = arguments.words.first().map(|name| Problem::named(name));
            let problem = problem.transpose().map_err(or_another)?;
            let mut runner = Runner::new(Settings::new(problem, arguments)?)?;
            folder::check(&mut runner, problem, Path::new(cases), arguments)
        }
        (None, seed) => {
            let problem = problem(arguments).map_err(or_another)?;
            let seed = seed.unwrap_or(RandomState::new().hash_one(()) % 1_000_000);
            let mut runner = Runner::new(Settings::new(Some(problem), arguments)?)?;
            generated::check(&mut runner, problem, seed, arguments)
        }
    }
}
