//! Time, memory and stack in `check`, and that nothing of a run is left behind.

use crate::support::{assert_has, check_specimen, report, stderr};

#[test]
fn the_limits_in_force_are_the_judges_unless_given() {
    for (call, limits) in [
        ("2178", "1 s and 192 MB (the problem's own; --language gives an allowance)"),
        ("2206", "2 s and 192 MB (the problem's own; --language gives an allowance)"),
        ("16930", "1 s and 512 MB (the problem's own; --language gives an allowance)"),
        ("2206 --language c++", "2 s and 192 MB (Baekjoon's for C or C++)"),
        ("2206 --language rust", "2 s and 208 MB (Baekjoon's for Rust)"),
        ("2206 --language go", "4 s and 704 MB (Baekjoon's for Go)"),
        ("2206 --language csharp", "5 s and 400 MB (Baekjoon's for C#)"),
        ("16930 --language Java", "3 s and 1040 MB (Baekjoon's for Java or Kotlin)"),
        ("2206 --language pypy --time-limit 9", "9 s (as given) and 512 MB (Baekjoon's for PyPy)"),
        (
            "2206 --language pypy --memory-limit 99",
            "8 s (Baekjoon's for PyPy) and 99 MB (as given)",
        ),
    ] {
        assert_has(
            &report(&mut check_specimen(call, "minus-one"), 1),
            &[&format!("\nlimits: {limits}\n")],
        );
    }
}

#[test]
fn an_unknown_language_leads_to_the_flags_that_set_limits() {
    let refusal = check_specimen("2178 --language ruby", "silent").assert().code(2);
    assert_has(&stderr(refusal.get_output()), &["python", "--time-limit and --memory-limit"]);
}

#[test]
fn a_right_answer_that_comes_late_does_not_count() {
    let report = report(&mut check_specimen("2178 --time-limit 0.2", "late"), 1);
    assert!(report.starts_with("time limit exceeded on input 1 "), "{report}");
    assert_has(&report, &["build first"]);
}

#[cfg(portable)]
#[test]
fn what_cannot_be_measured_is_said() {
    let report = report(&mut check_specimen("2178", "silent"), 1);
    assert_has(&report, &["note: memory is not measured", "note: the stack cannot be enlarged"]);
    assert_has(&report, &[" s by the clock\n", "the clock decides"]);
}

#[cfg(all(target_os = "linux", target_pointer_width = "64", not(portable)))]
mod on_linux {
    use crate::support::*;
    use judge::host::workspace::Scratch;
    use judge::problems::MAZE;
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant, SystemTime};

    /// The report on a command for one small maze.
    fn on_one_maze(flags: &str, command: &[&str], code: i32) -> String {
        let folder = Scratch::new().unwrap();
        folder.write("a.in", "2 2\n11\n11\n").unwrap();
        let patience = if flags.contains("--time-limit") { "" } else { "--time-limit 60" };
        let mut check = judge(&format!("check 2178 {patience} {flags} --cases"));
        report(check.arg(&folder.0).arg("--").args(command), code)
    }

    fn on_one_case(flags: &str, specimen: &str, code: i32) -> String {
        let path = specimen_path().to_str().unwrap();
        on_one_maze(flags, &Vec::from_iter([path].into_iter().chain(specimen.split(' '))), code)
    }

    fn cpu_seconds(report: &str) -> f64 {
        report.split("CPU time ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    /// Programs that keep one processor busy until this is dropped.
    struct Crowd {
        processor: String,
        members: Vec<std::process::Child>,
    }

    impl Crowd {
        fn of(count: usize) -> Self {
            let status = std::fs::read_to_string("/proc/self/status").unwrap();
            let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
            let processor: String = allowed.chars().take_while(char::is_ascii_digit).collect();
            let mut member = Command::new("taskset");
            member.args(["-c", &processor]).arg(specimen_path()).args(["work", "60000", "1", "0"]);
            Self { processor, members: (0..count).map(|_| member.spawn().unwrap()).collect() }
        }
    }

    impl Drop for Crowd {
        fn drop(&mut self) {
            for member in &mut self.members {
                let _ = (member.kill(), member.wait());
            }
        }
    }

    /// The accepted ones get a quarter of a processor at most, and so pass the limit by the clock.
    #[test]
    fn waiting_for_a_processor_is_not_the_solutions_time() {
        let (path, crowd) = (specimen_path().to_str().unwrap(), Crowd::of(6));
        let crowded = |script, code| {
            let command = ["taskset", "-c", &crowd.processor, "sh", "-c", script, path];
            on_one_maze("--time-limit 0.2", &command, code)
        };
        for script in ["exec $0 work 60 1 0", "$0 work 60 1 0; true", "$0 work 30 2 0"] {
            let accepted = crowded(script, 0);
            assert!((0.06..0.2).contains(&cpu_seconds(&accepted)), "{accepted}");
        }
        // The probes have more lines, and skip the work.
        let rejected = crowded("[ $(wc -l) = 3 ] && $0 work 70 4 0; true", 1);
        assert!(rejected.starts_with("time limit") && cpu_seconds(&rejected) >= 0.2, "{rejected}");
    }

    /// What it costs to start a process varies with the load, so no fixed limit suits this one.
    #[test]
    fn waiting_for_short_lived_children_is_not_the_solutions_time() {
        let (crowd, started) = (Crowd::of(6), Instant::now());
        let script = "for n in $(seq 40); do env true; done; echo 3";
        let accepted = on_one_maze("", &["taskset", "-c", &crowd.processor, "sh", "-c", script], 0);
        let counted = accepted.split(" s of 60 s").next().unwrap().rsplit(' ').next().unwrap();
        let clock = started.elapsed().as_secs_f64();
        assert!(counted.parse::<f64>().unwrap() < clock / 2.0, "{accepted}in {clock} s");
    }

    #[test]
    fn only_a_time_verdict_on_a_busy_machine_advises_another_run() {
        let crowd = Crowd::of(3);
        for (solution, is_advised) in [("sleep 600", true), ("false", false)] {
            let mut check = command("taskset");
            check.args(["-c", &crowd.processor, env!("CARGO_BIN_EXE_judge"), "check", "2178"]);
            check.args(["--time-limit", "0.05", "--"]).args(solution.split(' '));
            set_temporary_folder(&mut check, env!("CARGO_TARGET_TMPDIR").as_ref());
            let report = report(&mut check, 1);
            assert_eq!(report.matches("this machine is busy").count(), usize::from(is_advised));
        }
    }

    /// The solution is right on the first input. On the second it copies what the judge has said.
    #[test]
    fn a_slow_start_is_told_once_and_before_the_second_input() {
        let judge = "exec \"$0\" check 2178 --time-limit 60 -- sh -c \"$1\" \"$2\" 2>said";
        for (start, notes) in [("sleep 0.2", 1), ("true", 0)] {
            let solution = format!(
                "[ -e started ] && {{ cp -n said seen; exit 1; }}; >started; {start}; exec \"$0\""
            );
            let (scratch, mut shell) = (Scratch::new().unwrap(), command("sh"));
            shell.args(["-c", judge, env!("CARGO_BIN_EXE_judge"), &solution]);
            shell.arg(solver_path(&MAZE)).current_dir(&scratch.0);
            set_temporary_folder(&mut shell, &scratch.0);
            assert_has(&report(&mut shell, 1), &["runtime error on input 2 "]);
            for file in ["seen", "said"] {
                let text = std::fs::read_to_string(scratch.0.join(file)).unwrap();
                assert_eq!(text.matches(SLOW_START).count(), notes, "{text}");
            }
        }
    }

    #[test]
    fn time_asleep_adds_to_cpu_time() {
        let rejected = on_one_case("--time-limit 0.3", "work 150 1 250", 1);
        assert_has(&rejected, &["time limit exceeded", " s and time asleep, in all "]);
    }

    /// A subshell is a copy of the shell, and shares the 30 MB of its variable.
    #[test]
    fn shared_pages_count_once_and_others_add_up() {
        let path = specimen_path().to_str().unwrap();
        let script = "x=$(head -c 30000000 /dev/zero | tr '\\0' x); for n in 1 2 3 4 5 6; do (sleep 0.3; true) & done; wait; echo 3";
        assert!(peak_megabytes(&on_one_maze("", &["sh", "-c", script], 0)) >= 28);
        let two_hoards = ["sh", "-c", "$0 hoard & $0 hoard", path];
        assert_has(&on_one_maze("--memory-limit 150", &two_hoards, 1), &["memory limit exceeded"]);
    }

    fn peak_megabytes(report: &str) -> usize {
        report.split("peak memory: ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    #[test]
    fn memory_is_measured_and_limited() {
        for specimen in ["heap 50", "wrapper heap 50"] {
            let accepted = on_one_case("", specimen, 0);
            assert!((50..65).contains(&peak_megabytes(&accepted)), "{accepted}");
            assert_has(&accepted, &[" MB of 192 MB\n"]);
            assert_has(&on_one_case("--memory-limit 45", specimen, 1), &["memory limit exceeded"]);
        }
        for runaway in ["hoard", "wrapper hoard"] {
            let rejected = on_one_case("--memory-limit 45", runaway, 1);
            assert_has(&rejected, &["memory limit exceeded", "more than 45 MB"]);
        }
    }

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    fn the_judges_own_memory_is_not_charged() {
        // The judge holds all of this input while the solution runs.
        let folder = Scratch::new().unwrap();
        folder.write("a.in", "1".repeat(40 << 20)).unwrap();
        folder.write("a.out", "").unwrap();
        let mut check = judge("check --time-limit 60 --cases");
        let accepted = report(check.arg(&folder.0).args(["--", "true"]), 0);
        assert!(peak_megabytes(&accepted) < 15, "{accepted}");
    }

    #[test]
    fn the_stack_is_as_large_as_the_memory_limit_or_a_note_says_why_not() {
        let script = "ulimit -s 8192; exec \"$0\" check 2178 -- true";
        let mut capped = command("sh");
        set_temporary_folder(&mut capped, env!("CARGO_TARGET_TMPDIR").as_ref());
        let note = "allows a stack of only 8 MB";
        assert_has(&report(capped.args(["-c", script, env!("CARGO_BIN_EXE_judge")]), 1), &[note]);
        if !on_one_case("", "right", 0).contains("allows a stack of only") {
            on_one_case("", "stack 40", 0);
        }
    }

    #[test]
    fn the_shells_own_stack_limit_makes_no_difference() {
        for megabytes in ["192", "1000000"] {
            let [low, high] = ["8192", "$(ulimit -Hs)"].map(|limit| {
                let script = format!(
                    "ulimit -Ss {limit}
                     exec \"$0\" check 2178 --memory-limit {megabytes} -- sh -c 'ulimit -s'"
                );
                let mut shell = command("sh");
                set_temporary_folder(&mut shell, env!("CARGO_TARGET_TMPDIR").as_ref());
                let report = report(shell.args(["-c", &script, env!("CARGO_BIN_EXE_judge")]), 1);
                report.lines().find(|line| line.starts_with("actual: ")).unwrap().to_string()
            });
            assert_eq!(low, high);
        }
    }

    /// The C library gives each thread as much stack as the limit. Rust does so only when told to.
    #[test]
    fn a_huge_memory_limit_leaves_a_large_stack_with_which_a_thread_can_start() {
        let memory = std::fs::read_to_string("/proc/meminfo").unwrap();
        let third = memory.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() / 1024 / 3;
        let script = format!(
            "[ $(ulimit -s) = $(ulimit -Hs) ] || [ $(ulimit -s) -ge {} ] || exit 1
             RUST_MIN_STACK=$(($(ulimit -s) * 1024)) exec \"$0\" work 0 1 0",
            third * 1024
        );
        for megabytes in [third, 99_999, 1_000_000] {
            let command = ["sh", "-c", &script, specimen_path().to_str().unwrap()];
            on_one_maze(&format!("--memory-limit {megabytes}"), &command, 0);
        }
    }

    /// The processes whose numbers are in the file, and which still exist.
    fn survivors(list: &Path) -> Vec<String> {
        let numbers = std::fs::read_to_string(list).unwrap();
        assert!(!numbers.is_empty());
        numbers
            .lines()
            .filter(|id| Path::new("/proc").join(id).exists())
            .map(String::from)
            .collect()
    }

    #[test]
    fn no_child_outlives_its_verdict() {
        for (script, limit, verdict) in [
            ("sleep 600 & echo $! >>$0; echo 3", "0.5", "held the output open"),
            ("sleep 600 & echo $! >>$0; wait", "0.5", "still running"),
            ("sleep 600 >&- 2>&- & echo $! >>$0", "60", "wrong answer"),
            ("setsid sleep 600 >&- 2>&- & echo $! >>$0; sleep 0.1", "60", "wrong answer"),
        ] {
            let scratch = Scratch::new().unwrap();
            let list = scratch.0.join("children");
            let mut check = judge(&format!("check 2178 --time-limit {limit} -- sh -c"));
            assert_has(&report(check.arg(script).arg(&list), 1), &[verdict]);
            assert_eq!(survivors(&list), [""; 0], "{script}");
        }
    }

    fn wait_until(condition: impl Fn() -> bool) {
        let started = Instant::now();
        while !condition() {
            assert!(started.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[test]
    fn a_judge_that_is_stopped_leaves_no_child_and_tidies_if_it_can() {
        for (signal, folders_left) in [(15, 0), (9, 1)] {
            let (scratch, temporary) = (Scratch::new().unwrap(), Scratch::new().unwrap());
            let list = scratch.write("children", "").unwrap();
            let mut check = Command::new(env!("CARGO_BIN_EXE_judge"));
            check
                .args("check 2178 --time-limit 600 -- sh -c".split(' '))
                .env("TMPDIR", &temporary.0);
            check.arg("sleep 600 & echo $! >>$0; wait").arg(&list).stdout(Stdio::piped());
            let check = check.spawn().unwrap();
            wait_until(|| list.metadata().unwrap().len() > 0);
            command("sh")
                .arg("-c")
                .arg(format!("kill -{signal} {}", check.id()))
                .assert()
                .success();
            wait_until(|| survivors(&list).is_empty());
            let output = check.wait_with_output().unwrap();
            assert_eq!((output.status.signal(), stdout(&output)), (Some(signal), String::new()));
            assert_eq!(temporary.0.read_dir().unwrap().count(), folders_left);
        }
    }

    /// No process has the number 0, so this supervisor has lost its judge from the start.
    #[test]
    fn a_supervisor_notices_a_judge_that_was_killed_before_it_started() {
        let stopped = judge("--supervise 0 60000000 100000000 1000 sleep 600").assert().code(2);
        assert_has(&stderr(stopped.get_output()), &["the judge has gone"]);
    }

    #[test]
    fn only_abandoned_scratch_folders_are_swept() {
        let temporary = Scratch::new().unwrap();
        let folders = [("judge-scratch-1-0", 48), ("judge-scratch-2-0", 1), ("other", 48)].map(
            |(name, hours)| {
                let folder = temporary.0.join(name);
                std::fs::create_dir(&folder).unwrap();
                let then = SystemTime::now() - Duration::from_secs(hours * 3600);
                std::fs::File::open(&folder).unwrap().set_modified(then).unwrap();
                folder
            },
        );
        report(check_specimen("2178", "silent").env("TMPDIR", &temporary.0), 1);
        assert_eq!(folders.map(|folder| folder.exists()), [false, true, true]);
    }
}
