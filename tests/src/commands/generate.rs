//! `gen`: one input of a named shape, the same for the same seed.

use super::{k, problem};
use crate::host::arguments::Arguments;
use crate::host::terminal::print;
use crate::model::random::Random;
use crate::model::shapes::Shape;
use crate::{commands::Status, Result};

pub(super) fn run(arguments: &Arguments) -> Result<Status> {
    let problem = problem(arguments)?;
    let shape =
        arguments.words.get(1).ok_or_else(|| format!("name a shape: {}", Shape::names()))?;
    let (size, k) = (arguments.size()?.unwrap_or((20, 20)), k(arguments, problem)?.unwrap_or(3));
    let mut random = Random::new(arguments.number("--seed", 0..=u64::MAX)?.unwrap_or(1));
    print(&problem.text(&problem.shaped(Shape::named(shape)?, size, k, &mut random)))
        .map(|()| Status::Success)
}
