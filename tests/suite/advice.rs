//! The commands that `check` advises are run here by a shell, exactly as they are printed.

use crate::support::{assert_has, command, judge, report, set_temporary_folder, SLOW_START};
use judge::host::workspace::Scratch;
use std::fs;

const TOOL: &str = env!("CARGO_BIN_EXE_judge");

/// The command on the line after the `lead`.
fn advised<'a>(report: &'a str, lead: &str) -> &'a str {
    report.split_once(lead).expect(report).1.lines().nth(1).unwrap().trim()
}

/// What a shell prints for the line, where the tool is installed and no Cargo is about.
fn typed(line: &str, scratch: &Scratch, code: i32) -> String {
    let temporary = scratch.0.join("it's a $folder");
    fs::create_dir_all(&temporary).unwrap();
    let installed = std::path::Path::new(TOOL).parent().unwrap().display();
    let mut shell = command("sh");
    shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&scratch.0);
    shell.env("PATH", format!("{installed}:{}", std::env::var("PATH").unwrap()));
    set_temporary_folder(shell.env_remove("CARGO_PKG_NAME"), &temporary);
    // A busy machine adds this note, and here stderr is part of the output.
    let printed = report(&mut shell, code);
    printed.split_inclusive('\n').filter(|line| !line.contains(SLOW_START)).collect()
}

#[test]
fn a_failure_is_run_again_under_the_same_limits() {
    let scratch = Scratch::new().unwrap();
    let solution = r#"sh -c 'read line && echo "$0$1"' "it's *" ''"#;
    for flags in ["", "--language=pypy", "--time-limit 50 --memory-limit 99"] {
        let first = typed(&format!("judge check --seed 1 2206 {flags} -- {solution}"), &scratch, 1);
        let again = advised(&first, "to run it again:");
        assert!(again.starts_with("judge check 2206 "), "{again}");
        let limits = first.lines().find(|line| line.starts_with("limits: ")).unwrap();
        assert_has(&typed(again, &scratch, 1), &["actual:   \"it's *\"\n", limits]);
    }
}

#[test]
fn the_tool_is_named_in_the_shortest_way_that_finds_it() {
    let (scratch, call) = (Scratch::new().unwrap(), "check 2206 --seed 1 -- false");
    std::os::unix::fs::symlink(TOOL, scratch.0.join("my judge")).unwrap();
    let by_path = |setting| typed(&format!("{setting} ./my\\ judge {call}"), &scratch, 1);
    assert_has(&by_path(""), &["\n    judge check 2206 --cases "]);
    scratch.write("judge", "another program").unwrap();
    for setting in ["PATH=/bin", "PATH=.:$PATH"] {
        assert_has(&by_path(setting), &["\n    './my judge' check 2206 --cases "]);
    }
    let by_cargo = report(&mut judge(call), 1);
    assert_has(&by_cargo, &["\n    cargo judge check 2206 --cases "]);
}

#[test]
fn the_help_names_the_tool_as_the_reports_do() {
    let installed = typed("judge --help", &Scratch::new().unwrap(), 0);
    assert!(installed.starts_with("judge check ") && !installed.contains("cargo"), "{installed}");
    assert!(report(&mut judge("--help"), 0).starts_with("cargo judge check "));
}

#[test]
fn a_call_without_dashes_is_shown_corrected() {
    let scratch = Scratch::new().unwrap();
    for (call, corrected) in [
        ("2206 python3 main.py", "2206 -- python3 main.py"),
        ("2206 ./a.out", "2206 -- ./a.out"),
        ("--seed=3 p2178-maze java -Xmx1g Main 7", "'--seed=3' p2178-maze -- java -Xmx1g Main 7"),
        ("2206 ./a.out --time-limit 5", "2206 --time-limit 5 -- ./a.out"),
        ("--cases 'my tests' ./a.out", "--cases 'my tests' -- ./a.out"),
        ("python3 main.py", "PROBLEM -- python3 main.py"),
    ] {
        let refusal = typed(&format!("judge check {call}"), &scratch, 2);
        assert_eq!(advised(&refusal, "-- is missing"), format!("judge check {corrected}"));
    }
}

#[test]
fn a_wrong_answer_on_a_small_grid_leads_to_its_distances() {
    let scratch = Scratch::new().unwrap();
    scratch.write("a 1.in", "1 2\n00\n").unwrap();
    for inputs in ["--seed 1", "--cases .", "--cases 'a 1.in'"] {
        let wrong = typed(&format!("judge check 2206 {inputs} -- head -c1"), &scratch, 1);
        let advice = advised(&wrong, "to compare");
        assert!(advice.starts_with("judge show ") && !advice.contains(['<', '|']), "{advice}");
        assert_has(&typed(advice, &scratch, 0), &["\n1 2\n", "answer: 2"]);
    }
    let crash = typed("judge check 2206 --cases . -- false", &scratch, 1);
    scratch.write("a 1.in", format!("70 1\n{}", "0\n".repeat(70))).unwrap();
    let large = typed("judge check 2206 --cases . -- head -c1", &scratch, 1);
    assert!([crash, large].iter().all(|report| !report.contains("--distances")));
}

#[test]
fn the_advice_on_an_own_input_uses_a_copy_in_the_exact_form() {
    let scratch = Scratch::new().unwrap();
    let text = "1 1\r\n0\r\n\r\n1 2\r\n0 0\r\n";
    scratch.write("mine", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    let wrong = typed("judge check 2206 --cases mine -- head -c1", &scratch, 1);
    assert_has(&typed(advised(&wrong, "to compare"), &scratch, 0), &["answer: 2"]);
    let again = advised(&wrong, "to run it again:");
    assert_has(&typed(again, &scratch, 1), &["counterexample.in\n", "expected: 2\n", again]);

    let saved = advised(&wrong, "to compare").split_once("--distances ").unwrap().1;
    assert_eq!(typed(&format!("echo 2 >> {saved}; cat {saved}"), &scratch, 0), "1 2\n00\n2\n");
    assert_has(&typed(again, &scratch, 1), &["not saved: that would write over"]);
    assert_eq!(typed(&format!("cat {saved}"), &scratch, 0), "1 2\n00\n2\n");
}

/// `head -c1` passes the edited file, so the input that fails is always another one.
#[test]
fn no_file_that_is_checked_is_written_over() {
    for (setup, cases, is_saved) in [
        ("cp wrong saved/a", "saved", false),
        ("cp wrong saved/a", "saved/..", false),
        ("cp wrong mine; ln -s ../saved/counterexample.in mine", "mine", false),
        ("cp wrong mine; ln -s ../saved/counterexample.out mine", "mine", false),
        ("cp wrong mine; ln -s ../saved mine", "mine", false),
        ("cp wrong mine; ln saved/counterexample.in mine", "mine", true),
        ("cp wrong mine", "mine", true),
        ("cp wrong mine; ln -s nowhere mine/lock", "mine", true),
        ("cp wrong saved/a", "saved/a", true),
    ] {
        let scratch = Scratch::new().unwrap();
        scratch.write("wrong", "1 2\n00\n").unwrap();
        let edit = r#"judge check 2206 --cases wrong -- head -c1; ln -s "$TMPDIR"/*/2206 saved
            printf '1 1\n0\n' > saved/counterexample.in; echo mine > saved/counterexample.out"#;
        typed(&format!("{edit}; mkdir mine; {setup}"), &scratch, 0);
        let texts = |folder| typed(&format!("cat {folder}/counterexample.*; true"), &scratch, 0);
        let mine = texts("mine");
        let report = typed(&format!("judge check 2206 --cases {cases} -- head -c1"), &scratch, 1);
        assert_eq!(report.contains("not saved: that would write over"), !is_saved, "{report}");
        assert_eq!(texts("saved"), if is_saved { "1 2\n00\n2\n" } else { "1 1\n0\nmine\n" });
        assert_eq!(texts("mine"), mine);
    }
}

#[test]
fn each_replaced_input_is_kept_once_and_is_not_run_again() {
    let scratch = Scratch::new().unwrap();
    let fail_on = |row: &str| {
        scratch.write("mine", format!("1 {}\n{row}\n", row.len())).unwrap();
        typed("judge check 2206 --cases mine -- false", &scratch, 1)
    };
    let parse_kept_path = |report: &str| {
        report.split_once(" is kept as ").map(|(_, rest)| rest.lines().next().unwrap().to_string())
    };
    let reports = ["0", "0", "00", "000", "0", "00"].map(fail_on);
    let [None, None, Some(first), Some(second), Some(third), Some(repeated)] =
        reports.each_ref().map(|report| parse_kept_path(report))
    else {
        panic!("{reports:#?}")
    };
    assert_eq!(repeated, first);
    let contents = [&first, &second, &third].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(contents, ["1 1\n0\n", "1 2\n00\n", "1 3\n000\n"]);
    let again = advised(&reports[5], "to run it again:").replace("-- false", "-- echo 2");
    assert_has(&typed(&again, &scratch, 0), &["accepted on 1 input"]);

    // If the old input cannot be kept, it is not replaced.
    let directory = std::path::Path::new(&first).parent().unwrap();
    fs::remove_dir_all(directory).unwrap();
    fs::write(directory, "").unwrap();
    assert_has(&fail_on("0000"), &["not saved: "]);
    assert_has(&typed(&again, &scratch, 0), &["accepted on 1 input"]);
}

/// The real path of `far` is too long for the system, so only its links lead there.
#[test]
#[cfg(target_os = "linux")]
fn nothing_is_written_over_if_a_real_path_is_unknown() {
    let long = format!("{}/", "x".repeat(200)).repeat(12);
    let setup = format!(
        "mkdir -p {long}; ln -s {long} near; mkdir -p near/{long}; ln -s near/{long} far; \
         mkdir mine; printf '1 2\n00\n' | tee far/a > mine/a"
    );
    for (temporary, cases) in [("far", "mine"), ("mine", "far")] {
        let scratch = Scratch::new().unwrap();
        typed(&setup, &scratch, 0);
        let check =
            format!("TMPDIR=$PWD/{temporary} judge check 2206 --cases {cases}/a -- head -c1");
        assert_has(&typed(&check, &scratch, 1), &["saved as counterexample.in"]);
        let saved = format!("{temporary}/judge-saved*/2206/counterexample.in");
        typed(&format!("echo edited | tee {saved}"), &scratch, 0);
        assert_has(&typed(&check, &scratch, 1), &["not saved: cannot tell whether"]);
        assert_eq!(typed(&format!("cat {saved}"), &scratch, 0), "edited\n");
        // With no --cases, there is nothing to guard.
        let generated = format!("TMPDIR=$PWD/{temporary} judge check 2206 --seed 1 -- head -c1");
        assert_has(&typed(&generated, &scratch, 1), &["saved as counterexample.in"]);
    }
}

/// Both programs print a wrong answer, so only a finding of the sanitizer is a runtime error.
#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn the_sanitizer_example_finds_a_bad_index_and_allows_a_leak() {
    let blocks = crate::docs::blocks("docs/judge.md", "sh");
    let example = blocks.iter().find(|block| block.contains("-fsanitize")).unwrap();
    // The same shell then runs the command that the report advises.
    let and_again = "| grep -A1 'run it again' | tail -1 | sh";
    let script = format!("{} {and_again}", example.trim_end().replace("cargo judge", "judge"));
    for (statement, verdict) in [
        ("std::vector<bool> visited(3); visited[3] = true;", "runtime error"),
        ("for (int i = 0; i < 99; i++) { int *volatile leak = new int[9]; }", "wrong answer"),
    ] {
        let scratch = Scratch::new().unwrap();
        let source = format!("#include <vector>\nint main() {{ {statement} }}");
        scratch.write("main.cpp", source).unwrap();
        let again = typed(&script, &scratch, 1);
        assert!(again.starts_with(verdict), "{again}");
        assert_eq!(again.contains("main.cpp:2"), verdict == "runtime error", "{again}");
        assert_eq!(again.contains("(ignores-stdin)"), verdict == "wrong answer", "{again}");
    }
}
