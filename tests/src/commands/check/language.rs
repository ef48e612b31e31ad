//! Baekjoon gives slower languages more time and memory, and starts some with a larger stack.

use crate::host::process::{Limits, Program, MEGABYTE};
use crate::host::terminal::quoted;
use crate::Result;
use std::path::Path;
use std::time::Duration;

pub struct Language {
    /// What a report calls its limits.
    pub source_of_limits: &'static str,
    /// What `--language` takes.
    names: &'static [&'static str],
    /// The programs that run it, less any version number.
    launchers: &'static [&'static str],
    extensions: &'static [&'static str],
    /// A factor, then seconds to add.
    time: (u32, u64),
    /// A factor, then megabytes to add.
    memory: (u64, u64),
    /// What the judge passes to the launcher.
    options: &'static [&'static str],
    /// The launchers that take those.
    takers: &'static [&'static str],
}

const NO_ALLOWANCE: Language = Language {
    source_of_limits: "the problem's own; --language gives an allowance",
    names: &[],
    launchers: &[],
    extensions: &[],
    time: (1, 0),
    memory: (1, 0),
    options: &[],
    takers: &[],
};

static LANGUAGES: [Language; 8] = [
    Language {
        source_of_limits: "Baekjoon's for C or C++",
        names: &["c", "c++", "cpp"],
        ..NO_ALLOWANCE
    },
    Language {
        source_of_limits: "Baekjoon's for Rust",
        names: &["rust"],
        launchers: &["cargo"],
        memory: (1, 16),
        ..NO_ALLOWANCE
    },
    Language {
        source_of_limits: "Baekjoon's for Go",
        names: &["go", "golang"],
        launchers: &["go"],
        extensions: &["go"],
        time: (1, 2),
        memory: (1, 512),
        ..NO_ALLOWANCE
    },
    Language {
        source_of_limits: "Baekjoon's for C#",
        names: &["csharp", "c#"],
        launchers: &["dotnet", "mono"],
        extensions: &["cs"],
        time: (2, 1),
        memory: (2, 16),
        ..NO_ALLOWANCE
    },
    Language {
        source_of_limits: "Baekjoon's for Java or Kotlin",
        names: &["java", "kotlin"],
        launchers: &["java", "kotlin"],
        extensions: &["jar"],
        time: (2, 1),
        memory: (2, 16),
        options: &[
            "-Xms1024m",
            "-Xmx1920m",
            "-Xss512m",
            "-Dfile.encoding=UTF-8",
            "-XX:+UseSerialGC",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ],
        takers: &["java"],
    },
    Language {
        source_of_limits: "Baekjoon's for Python",
        names: &["python", "python3"],
        launchers: &["python", "py"],
        extensions: &["py", "pyw"],
        time: (3, 2),
        memory: (2, 32),
        ..NO_ALLOWANCE
    },
    Language {
        source_of_limits: "Baekjoon's for PyPy",
        names: &["pypy", "pypy3"],
        launchers: &["pypy"],
        time: (3, 2),
        memory: (2, 128),
        ..NO_ALLOWANCE
    },
    Language {
        source_of_limits: "Baekjoon's for Node.js",
        names: &["node", "node.js", "javascript", "js"],
        launchers: &["node", "nodejs"],
        extensions: &["js", "mjs", "cjs"],
        time: (3, 2),
        memory: (2, 0),
        options: &["--stack-size=65536"],
        takers: &["node", "nodejs"],
    },
];

impl Language {
    pub fn named(name: &str) -> Result<&'static Self> {
        let found =
            LANGUAGES.iter().find(|language| language.names.contains(&&*name.to_lowercase()));
        found.ok_or_else(|| {
            let names: Vec<_> =
                LANGUAGES.iter().flat_map(|language| language.names).copied().collect();
            format!(
                "unknown language {}; use {}\n\
                 For any other language, set the limits with --time-limit and --memory-limit.",
                quoted(name),
                names.join(", ")
            )
        })
    }

    /// The first word that tells decides, so `env pypy3 main.py` is PyPy.
    pub fn guess(program: &Program) -> &'static Self {
        let told_by = |word: &str| {
            let extension = Path::new(word).extension().unwrap_or_default().to_ascii_lowercase();
            LANGUAGES.iter().find(|language| {
                language.launchers.iter().any(|launcher| is_called(word, launcher))
                    || language.extensions.iter().any(|&known| extension == known)
            })
        };
        words_as_run(program).into_iter().find_map(told_by).unwrap_or(&NO_ALLOWANCE)
    }

    /// A language with no name is that of a compiled program, which could be any.
    pub fn may_be_cpp(&self) -> bool {
        self.names.is_empty() || self.names.contains(&"c++")
    }

    pub fn allowance(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.time.0 + Duration::from_secs(self.time.1),
            memory: limits.memory * self.memory.0 + self.memory.1 * MEGABYTE,
        }
    }

    /// The judge's options, if the command is the launcher itself. They go before the user's,
    /// which therefore win. Those that could clash with the user's are left out.
    pub fn options_for(&self, program: &Program) -> Vec<String> {
        let is_launcher = self.takers.iter().any(|taker| is_called(&program.path, taker));
        let inherited =
            JAVA_VARIABLES.map(|name| std::env::var(name).unwrap_or_default()).join(" ");
        let given = || program.words().chain(inherited.split_whitespace());
        let clashes =
            |ours| topic(ours).is_some() && given().any(|theirs| topic(theirs) == topic(ours));
        let options = self.options.iter().filter(|option| is_launcher && !clashes(option));
        options.map(|option| option.to_string()).collect()
    }
}

/// Java takes options from these too.
const JAVA_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

#[derive(PartialEq)]
enum Topic {
    Collector,
    HeapSize,
}

/// Java will not start with two collectors, or with a heap that begins above its greatest size.
fn topic(option: &str) -> Option<Topic> {
    if option.starts_with("-XX:+Use") && option.ends_with("GC") {
        return Some(Topic::Collector);
    }
    let is_heap_size =
        option.starts_with("-Xms") || option.starts_with("-Xmx") || option.contains("HeapSize=");
    is_heap_size.then_some(Topic::HeapSize)
}

/// Whether a word names this launcher, with any version and the letters that mark a kind of build.
/// So `/usr/bin/python3.13t` and `Pythonw.exe` are both `python`.
fn is_called(word: &str, launcher: &str) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = [".exe", ".bat", ".cmd"].iter().find_map(|extension| name.strip_suffix(extension));
    let variant = stem.unwrap_or(&name).strip_prefix(launcher);
    variant.is_some_and(|variant| variant.chars().all(|mark| "0123456789.dmtw".contains(mark)))
}

/// The command's words. A shell's script, as in `sh -c 'python3 main.py'`, is split as the shell
/// would split it, and any other word stays whole, since it may be a path with a space.
fn words_as_run(program: &Program) -> Vec<&str> {
    let (mut words, mut is_script) = (Vec::new(), false);
    for word in program.words() {
        if is_script {
            // Every second piece lies between quotes.
            for (place, piece) in word.split(['"', '\'']).enumerate() {
                words.extend(piece.split(|gap: char| gap.is_whitespace() && place % 2 == 0));
            }
        } else {
            words.push(word);
        }
        // That covers `-c`, `-lc`, cmd's `/C` and PowerShell's `-Command`.
        let flag = word.strip_prefix(['-', '/']).unwrap_or_default().to_lowercase();
        is_script = flag == "command" || flag.ends_with('c') && !flag.contains('/');
    }
    words
}
