//! A bad solution for the tests to hand to `cargo judge check`: a mistake or a misbehaviour.
//!
//! The first argument names it. A known mistake is `PROBLEM/NAME`.

use judge::model::case::{Case, DIRECTIONS};
use judge::problems::{Problem, MAZE, WALL_BREAK};
use std::hint::black_box;
use std::io::{copy, stderr, stdin, stdout, Write};
use std::process::{Command, ExitCode};
use std::thread::sleep;
use std::time::Duration;

const MEGABYTE: usize = 1 << 20;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["hang"] => sleep(Duration::from_secs(600)),
        ["flood"] => while writeln!(stdout(), "{}", "1 ".repeat(100)).is_ok() {},
        ["flood-stderr"] => while writeln!(stderr(), "{}", "1 ".repeat(100)).is_ok() {},
        ["silent"] => eprintln!("got this far"),
        ["crash"] => {
            println!("{}\nso far \x1b[31mso good", "1 ".repeat(100_000));
            eprint!("first words\n{}", "more words\n".repeat(10_000));
            eprintln!("last \x1b[31mwords\n\tat Main.main");
            return ExitCode::from(3);
        }
        ["minus-one"] => return solve(&WALL_BREAK, |_| -1),
        ["echo"] => drop(copy(&mut stdin(), &mut stdout())),
        ["quote"] => eprintln!("{:?}", std::io::read_to_string(stdin()).unwrap()),
        ["right"] => return solve(&MAZE, |case| MAZE.answer(case)),
        ["padded"] => {
            print!(" \r\n\t");
            return solve(&MAZE, |case| MAZE.answer(case));
        }
        ["late"] => {
            sleep(Duration::from_secs(1));
            return solve(&MAZE, |case| MAZE.answer(case));
        }
        // It spends `milliseconds` of CPU time on each thread, and then it sleeps.
        ["work", milliseconds, threads, asleep] => {
            std::thread::scope(|scope| {
                for _ in 0..threads.parse().unwrap() {
                    scope.spawn(|| spin(Duration::from_millis(milliseconds.parse().unwrap())));
                }
            });
            sleep(Duration::from_millis(asleep.parse().unwrap()));
            return solve(&MAZE, |case| MAZE.answer(case));
        }
        ["heap", megabytes] => {
            black_box(vec![1_u8; megabytes.parse::<usize>().unwrap() * MEGABYTE]);
            return solve(&MAZE, |case| MAZE.answer(case));
        }
        ["stack", megabytes] => {
            recurse(megabytes.parse().unwrap());
            return solve(&MAZE, |case| MAZE.answer(case));
        }
        // It never ends, so only a look while it runs can catch it.
        ["hoard"] => {
            let _hoard = black_box(vec![1_u8; 100 * MEGABYTE]);
            sleep(Duration::from_secs(600));
        }
        ["short-array"] => {
            return solve(&MAZE, |case| if case.open.rows < 70 { MAZE.answer(case) } else { 0 })
        }
        ["two-by-two"] => {
            return solve(&WALL_BREAK, |case| {
                WALL_BREAK.answer(case)
                    + i64::from(case.open.last() == (1, 1) && !case.open[(0, 1)])
            })
        }
        // It fails on only this input. A presentation error costs no probes.
        ["padded-on", number, input] => {
            let problem = Problem::named(number).unwrap();
            return solve(problem, |case| {
                print!("{}", if problem.text(case) == input { " " } else { "" });
                problem.answer(case)
            });
        }
        // One wrong answer, and then only crashes.
        ["fickle", marker] => {
            assert!(!std::fs::exists(marker).unwrap());
            return solve(&MAZE, |case| {
                let is_wrong = case.open.area() > 20 && std::fs::write(marker, "").is_ok();
                MAZE.answer(case) + i64::from(is_wrong)
            });
        }
        // It tries down before right, as docs/wrong.py does.
        ["wrong.py"] => {
            return solve(&WALL_BREAK, |case| mistake(&WALL_BREAK, "one-flag")(&case.transposed()))
        }
        // A wrapper script, around the specimen that the other arguments name.
        ["wrapper", ref inner @ ..] => {
            drop(Command::new(std::env::current_exe().unwrap()).args(inner).status())
        }
        [name] => {
            let (number, name) = name.split_once('/').expect("a specimen, or PROBLEM/NAME");
            let problem = Problem::named(number).unwrap();
            return solve(problem, mistake(problem, name));
        }
        _ => panic!("no such specimen"),
    }
    ExitCode::SUCCESS
}

fn mistake(problem: &Problem, name: &str) -> impl Fn(&Case) -> i64 {
    let solve = problem.bug_models().find(|mistake| mistake.name == name).unwrap().solve;
    move |case| solve(case, DIRECTIONS)
}

fn solve(problem: &Problem, answer: impl Fn(&Case) -> i64) -> ExitCode {
    bfs_core::program::run("", |input| Ok(answer(&problem.read(input)?).try_into().ok()))
}

/// Only Linux has this file. It starts with the thread's CPU time, in nanoseconds.
fn spin(cpu_time: Duration) {
    let statistics = || std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    while statistics().split(' ').next().unwrap().parse::<u128>().unwrap() < cpu_time.as_nanos() {}
}

fn recurse(megabytes: usize) {
    let mut frame = [1_u8; MEGABYTE];
    black_box(&mut frame);
    if megabytes > 1 {
        recurse(megabytes - 1);
    }
    black_box(&frame);
}
