//! Somebody else's program, and what a run of it comes to.

use super::terminal::quoted_path;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

pub const MEGABYTE: u64 = 1 << 20;

/// As on Baekjoon. Many solutions read a file of their own unless `ONLINE_JUDGE` is defined.
const C_FLAGS: &str = "-O2 -DONLINE_JUDGE -DBOJ";

/// A program and its arguments. No shell comes between.
#[derive(Clone)]
pub struct Program {
    pub path: String,
    pub arguments: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// For `Time::counted`.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr_excerpt: String,
    pub time: Time,
    /// The peak of resident bytes, where the system tells it.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Default)]
pub struct Time {
    /// What the limit applies to.
    pub counted: Duration,
    /// That of all its processes and threads, where the system tells it.
    pub cpu: Option<Duration>,
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits = out.precision().unwrap_or(3);
        let seconds = |time: Duration| format!("{:.digits$} s", time.as_secs_f64());
        match self.cpu {
            None => write!(out, "{} by the clock", seconds(self.counted)),
            Some(cpu) if self.counted.saturating_sub(cpu) < Duration::from_millis(20) => {
                write!(out, "CPU time {}", seconds(cpu))
            }
            Some(cpu) => write!(
                out,
                "CPU time {} and time asleep, in all {}",
                seconds(cpu),
                seconds(self.counted)
            ),
        }
    }
}

#[derive(PartialEq)]
pub enum Ending {
    /// It exited with 0.
    Finished,
    /// It exited in some other way, which this describes.
    Crashed(String),
    /// It was stopped for printing too much.
    Flooded,
    OutOfTime,
    /// It exited, but a child of it held the output open past the time limit.
    LeftOutputOpen,
    OutOfMemory,
}

impl Program {
    pub fn from_words(words: &[impl AsRef<str>]) -> Option<Self> {
        let mut words = words.iter().map(|word| word.as_ref().to_string());
        Some(Self { path: words.next()?, arguments: words.collect() })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.path).chain(&self.arguments).map(String::as_str)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }

    /// Whether the name is that of a file here, but will be looked up on the PATH.
    pub fn lacks_its_folder(&self) -> bool {
        let path = Path::new(&self.path);
        let with_extension = format!("{}{}", self.path, std::env::consts::EXE_SUFFIX);
        path.components().count() == 1 && (path.is_file() || Path::new(&with_extension).is_file())
    }

    /// Says why it did not start and, for the usual slips, what to type instead.
    pub fn start_error(&self, error: &io::Error) -> String {
        let path = Path::new(&self.path);
        let file = self.path.escape_debug();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.escape_debug();
        let compile =
            |compiler, command| format!("compile it with `{compiler}`, and use `{command}`");
        let advice = match path.extension().and_then(|extension| extension.to_str()) {
            Some("py") => format!("use `python3 {file}`"),
            Some("js") => format!("use `node {file}`"),
            Some("sh") => format!("use `sh {file}`"),
            Some("jar") => format!("use `java -jar {file}`"),
            Some("class") => format!("use `java {stem}`"),
            Some("java") => compile(format!("javac -d . {file}"), format!("java {stem}")),
            Some("kt") => compile(
                format!("kotlinc {file} -include-runtime -d {stem}.jar"),
                format!("java -jar {stem}.jar"),
            ),
            Some("c") => compile(format!("gcc {C_FLAGS} -o {stem} {file}"), format!("./{stem}")),
            Some("cc" | "cpp" | "cxx") => {
                compile(format!("g++ {C_FLAGS} -o {stem} {file}"), format!("./{stem}"))
            }
            Some("rs") => compile(format!("rustc --edition 2021 -O {file}"), format!("./{stem}")),
            _ if self.lacks_its_folder() => format!("for the file here, use `./{file}`"),
            _ => String::new(),
        };
        let is_there = path.is_file() || self.lacks_its_folder();
        let advice = if is_there && !advice.is_empty() {
            format!("; {advice}")
        } else if !is_there && self.path.contains(' ') {
            "; if this is a program and its arguments, leave out the quotes around them".into()
        } else {
            String::new()
        };
        format!("cannot start {}: {error}{advice}", quoted_path(&self.path))
    }
}
