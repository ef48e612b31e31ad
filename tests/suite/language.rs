//! What `check` makes of a command: its language, its allowance and the judge's options.

use judge::commands::check::language::Language;
use judge::host::process::{Limits, Program, MEGABYTE};
use std::time::Duration;

fn program(line: &str) -> Program {
    Program::from_words(&line.split('|').collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_command_tells_the_allowance() {
    let problem = Limits { time: Duration::from_secs(2), memory: 192 * MEGABYTE };
    for (line, seconds, megabytes) in [
        ("./a.out", 2, 192),
        ("./python-port/main|2206", 2, 192),
        ("java|-cp|out|Main", 5, 400),
        ("kotlin|MainKt", 5, 400),
        ("/usr/bin/python3.11|main", 8, 416),
        ("Python.exe|main", 8, 416),
        ("./main.py", 8, 416),
        ("sh|-c|python3 main", 8, 416),
        ("env|pypy3|main.py", 8, 512),
        ("nodejs|main", 8, 384),
        ("go|run|.", 4, 704),
        ("go1.22.0|run|main", 4, 704),
        ("./good", 2, 192),
        ("dotnet|bin/Main.dll", 5, 400),
        ("mono|Main.exe", 5, 400),
        ("./Main.exe", 2, 192),
        ("cargo|run|--release", 2, 208),
        ("b/python study/a.out", 2, 192),
        ("env|b/python study/a.out", 2, 192),
        ("sh|-c|exec 'b/python study/a.out'", 2, 192),
        ("bash|-lc|cd 'a b' && pypy3 main", 8, 512),
        ("kotlin.bat|MainKt", 5, 400),
        ("pythonw|main", 8, 416),
        ("python3.13t|main", 8, 416),
        ("./python2c", 2, 192),
    ] {
        let limits = Language::guess(&program(line)).allowance(problem);
        assert_eq!(
            (limits.time.as_secs(), limits.memory / MEGABYTE),
            (seconds, megabytes),
            "{line}"
        );
    }
}

#[test]
fn only_a_launcher_gets_the_judges_options() {
    for (line, options) in [
        ("java|Main", "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1"),
        ("java|-XX:+UseG1GC|Main", "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"),
        ("java|-Xmx256m|Main", "-Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1"),
        ("java|-Xms2g|Main", "-Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1"),
        ("nodejs|main.js", "--stack-size=65536"),
        ("kotlin|MainKt", ""),
        ("sh|-c|java Main", ""),
    ] {
        assert_eq!(Language::guess(&program(line)).options_for(&program(line)).join(" "), options);
    }
}
