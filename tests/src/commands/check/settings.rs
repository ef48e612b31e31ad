//! How a solution is started and limited, according to the flags of `check`.

use super::language::Language;
use crate::host::arguments::Arguments;
use crate::host::process::{Limits, Program, MEGABYTE};
use crate::host::system;
use crate::host::terminal::quoted;
use crate::problems::Problem;
use crate::Result;
use std::time::Duration;

/// With no problem the real limits are unknown, so these only stop a solution that never ends.
const DEFAULT_LIMITS: Limits = Limits { time: Duration::from_secs(10), memory: 1024 * MEGABYTE };

pub struct Settings {
    pub program: Program,
    pub language: &'static Language,
    pub limits: Limits,
    /// The lines that end every report: the limits, and any notes on how the program is started.
    pub summary: String,
}

impl Settings {
    pub fn new(problem: Option<&Problem>, arguments: &Arguments) -> Result<Self> {
        let mut program = Program::from_words(&arguments.command)
            .ok_or("name the solution after --, as in: check 2206 -- python3 main.py")?;
        let named = arguments.value("--language").map(Language::named).transpose()?;
        let language = named.unwrap_or(Language::guess(&program));
        let (default, source) = match problem {
            Some(problem) => (language.allowance(problem.limits), language.source_of_limits),
            None => (DEFAULT_LIMITS, "the default without a problem"),
        };
        let time = arguments.number("--time-limit", 0.001..=3600.0)?.map(Duration::from_secs_f64);
        let memory =
            arguments.number("--memory-limit", 1..=1_000_000)?.map(|count| count * MEGABYTE);
        let limits =
            Limits { time: time.unwrap_or(default.time), memory: memory.unwrap_or(default.memory) };

        let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory / MEGABYTE);
        let [time_source, memory_source] =
            [time.is_some(), memory.is_some()]
                .map(|is_given| if is_given { "as given" } else { source });
        let mut summary = match time_source == memory_source {
            true => format!("limits: {seconds} s and {megabytes} MB ({time_source})\n"),
            false => format!(
                "limits: {seconds} s ({time_source}) and {megabytes} MB ({memory_source})\n"
            ),
        };
        for note in prepare_program(&mut program, language, limits) {
            summary += &format!("note: {note}\n");
        }
        Ok(Self { program, language, limits, summary })
    }
}

/// Sets the program up as the judge would, and returns what its user should know about that.
fn prepare_program(program: &mut Program, language: &Language, limits: Limits) -> Vec<String> {
    let mut notes = Vec::from_iter(system::CAVEAT.map(String::from));
    match system::allow_stack(limits.memory) {
        Some(bytes) if bytes >= limits.memory => {}
        Some(bytes) => {
            notes.push(format!("this system allows a stack of only {} MB", bytes / MEGABYTE))
        }
        None => notes.push("the stack cannot be enlarged on this system".into()),
    }
    if program.lacks_its_folder() {
        notes.push(format!(
            "{} came from the PATH; for the file here, put ./ before it",
            quoted(&program.path)
        ));
    }
    let options = language.options_for(program);
    if !options.is_empty() {
        notes.push(format!("the solution was run with {}, as on Baekjoon", options.join(" ")));
    }
    program.arguments.splice(0..0, options);
    notes
}
