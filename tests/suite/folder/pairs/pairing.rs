//! With no PROBLEM: which files of a folder are paired, and what is said of the others.

use crate::folder::helpers::check;
use crate::support::{assert_has, judge, report, solver_path, specimen_path, stderr, write};
use judge::host::workspace::Scratch;
use judge::model::random::Random;
use judge::problems::WALL_BREAK;

/// A folder of files, whose paths are parted by spaces, with what `contents` gives for each.
fn files_named(paths: &str, contents: impl Fn(usize) -> &'static str) -> Scratch {
    let folder = Scratch::new().unwrap();
    for (place, path) in paths.split(' ').enumerate() {
        write(&folder, path, contents(place));
    }
    folder
}

const CASE: [&str; 2] = ["2 3\n010\n110\n", "4\n"];

/// The report on a solution to 2206 that is right, once a wrong one has been rejected.
fn only_the_right_one_passes(folder: &Scratch) -> String {
    assert_has(&report(&mut check("", folder, "minus-one"), 1), &["wrong answer", "expected: 4"]);
    by_the_solver(folder)
}

fn by_the_solver(folder: &Scratch) -> String {
    let mut check = judge("check --time-limit 60 --cases");
    report(check.arg(&folder.0).arg("--").arg(solver_path(&WALL_BREAK)), 0)
}

/// Inputs, each followed by its answer.
const LAYOUTS: &[&str] = &[
    "1.in 1.ans",
    "1.in 1.ok 2.in 2.sol 3.in 3.COR",
    "01 01.ok in/2.txt out/2.sol",
    "1.in 1.ans 1_ok.in 1_ok.ans 1.cor.in 1.cor.ans sol/1.in sol/1.ans",
    "input1.txt output1.txt",
    "01 01.a",
    "in/0.in out/0.out",
    "sample/1.in sample/1.ans secret/1.in secret/1.ans secret/large/1.in secret/large/1.ans",
    "Input/INPUT00.TXT Output/Output00.txt",
    "in/1.txt out/1.txt in/2.txt out/2.ans",
    "maze.in.1a maze.out.1a",
    "sampleInput.txt sampleOutput.txt",
    "1.txt 1.ans",
    "1.in answers/1.ans 2.in 2.ans secret/2.in secret/2.ans",
    "1/input 1/expected_output 2/input 2/expected_output",
    "a.IN a.OUT b.IN b.out",
    "maze.in1 maze.ans1 maze.in2 maze.ans2",
    "in/in01 out/in01",
    "in/1.json out/1.json a/Input/b/random.large a/expected/b/random.large",
    "in/1.in out/1.in",
    "inputs/1.in inputs/1.ans",
    "inputs/input1.txt inputs/output1.txt",
    "1.in 1.out secret/2.in secret/2.out input3.txt output3.txt",
    "1.in 1.out in/1.in out/1.out",
    "in_correct_brackets.txt out_correct_brackets.txt in_brackets.txt out_brackets.txt",
    "correct/01 correct/01.a 01 01.a",
    "correct/1.txt correct/1.out 1.in 1.out",
    "input_correct.txt output_correct.txt correct_1.in correct_1.out",
    "in/correct_1.txt out/correct_1.txt in/2.json correct/2.json 2.in 2.out",
    "inputs/input1.txt correct_answers/input1.txt",
    "correct_input.txt output.txt",
    "input.txt output.txt input_correct.txt output_correct.txt",
    "x.txt x.ans x_correct.txt x_correct.ans correct/x.in correct/x.out correct_x.in correct_x.out",
    "in/x.txt correct/x.txt in/x_correct.txt correct/x_correct.txt",
    "in/x_correct.txt correct/x_correct.txt",
    "in/x.txt correct/x.txt in/correct_x.txt correct/correct_x.txt",
    "in/1.txt correct/1.txt correct/in/1.txt correct/out/1.txt",
    "a.in a.out out.in out.out in.in in.out 1-2.in 1-2.out 1_2.in 1_2.out",
];

#[test]
fn an_input_finds_its_answer_in_every_layout() {
    for paths in LAYOUTS {
        let accepted = only_the_right_one_passes(&files_named(paths, |place| CASE[place % 2]));
        assert_has(&accepted, &[&format!("accepted on {} ", paths.split(' ').count() / 2)]);
        assert!(!accepted.contains("not run"), "{accepted}");
    }
}

/// An input, its answer, and an output that is wrong.
const WITH_A_STALE_OUTPUT: &[&str] = &[
    "0.in 0.ans 0.out",
    "01 01.a 01.out",
    "input.txt expected_output.txt output.txt",
    "1.in 1.expected 1.out",
    "1.in 1.answer 1.out",
    "1.in 1.a 1.out",
    "1.in 1.ok 1.out",
    "1.in 1.cor 1.out",
    "1.in 1.exp 1.out",
    "1.in 1.expect 1.out",
    "1.in 1.out.correct 1.out",
    "input.txt correct_output.txt output.txt",
    "input.txt correct.txt output.txt",
    "1.in 1.correct 1.out",
    "in/1.txt correct/1.txt out/1.txt",
    "input1.txt input1_correct.txt output1.txt",
    "in/1.in correct/1.in out/1.in",
    "test_in/1.in test_correct/1.in test_out/1.in",
    "inputs/input1.txt correct_outputs/input1.txt outputs/input1.txt",
    "01 01_correct 01.out",
    "correct/1.in correct/1_correct.out correct/1.out",
    "correct/1.in correct/1.ans correct/1.out",
    "1.in 1.ans 1.sol",
    "no_answer.in no_answer.ans no_answer.out",
    "maze.in1 maze.ans1 maze.out1",
    "in/1.txt ans/1.txt out/1.txt",
    "in/1.in in/1.ans out/1.out",
    "in/1.in ans1.txt out/1.out",
    "input/1.txt expected/1_expected.txt output/1.txt",
    "input/1.txt answer/answer1.txt output/1.txt",
    "in/1.txt 1.ans out/1.txt",
    "in/1.txt out/1_expected.txt out/1.txt",
];

#[test]
fn an_answer_beats_an_output() {
    for paths in WITH_A_STALE_OUTPUT {
        let folder = one_case_and(paths);
        let [_, answer, stale] = Vec::from_iter(paths.split(' '))[..] else { panic!("{paths}") };
        let note = format!("taken as the answer: {answer} (not {stale})");
        assert_has(&only_the_right_one_passes(&folder), &["accepted on 1 ", &note]);
    }
}

/// An input, and two files that have the same right to be its answer.
const WITH_TWO_ANSWERS: &[&str] = &[
    "1.in 1.ans 1.expected",
    "1.in 1.ans 1.ok",
    "01 01.ok 01.expected",
    "in/1.txt ans/1.txt 1.ans",
    "1.in 1.out 1.sol",
    "1.in output1.txt 1.sol",
    "in/1.txt out/1.txt out/1.sol",
    "in/1.txt out/1.txt 1.out",
    "input/1.txt output/1.txt 1.out",
    "in/1.in out/1.out 1.out",
    "input/1.txt output/1.out 1.out",
    "1.in output/1.txt out/1.sol",
    "input.txt correct.txt correct_output.txt",
    "in/1.txt correct/1.txt correct/1.out",
];

#[test]
fn the_files_that_are_left_must_agree() {
    for paths in WITH_TWO_ANSWERS {
        let names = Vec::from_iter(paths.split(' '));
        assert_has(
            &why_refused(&one_case_and(paths)),
            &[&names[..], &["different answers"]].concat(),
        );
        let accepted = by_the_solver(&files_named(paths, |place| [CASE[0], "4", "4 \r\n"][place]));
        assert!(!accepted.contains("not run") && !accepted.contains("taken as"), "{accepted}");
    }
}

/// Each `{}` stands for the name of a file.
const BACKUPS_AND_SOURCES: [&str; 8] =
    ["{}~", "{}.~1~", "#{}#", "{}.bak", "{}.ORIG", ".{}.swp", "{}.cpp", "{}.py"];

/// The new files all hold the wrong solution's output.
#[test]
fn a_backup_or_a_source_file_never_changes_the_verdict() {
    let mut random = Random::new(1);
    let mut add_to = |folder: &Scratch, paths: &str| {
        // Only one has an unknown extension, since `in/1.lua` and `out/1.lua` would be a case.
        let path = random.pick(&Vec::from_iter(paths.split(' ')));
        std::fs::write(folder.0.join(path).with_extension("lua"), "-1").unwrap();
        for path in paths.split(' ') {
            let path = folder.0.join(path);
            for name in [path.file_name(), path.file_stem()] {
                let form = random.pick(&BACKUPS_AND_SOURCES);
                let name = form.replace("{}", name.unwrap().to_str().unwrap());
                std::fs::write(path.with_file_name(name), "-1").unwrap();
            }
        }
    };
    let plain = LAYOUTS.iter().map(|paths| (paths, files_named(paths, |place| CASE[place % 2])));
    let stale = WITH_A_STALE_OUTPUT.iter().map(|paths| (paths, one_case_and(paths)));
    for (paths, folder) in plain.chain(stale) {
        add_to(&folder, paths);
        let count = format!("accepted on {} ", paths.split(' ').count() / 2);
        assert_has(&only_the_right_one_passes(&folder), &[&count]);
    }
    for paths in WITH_TWO_ANSWERS {
        let folder = one_case_and(paths);
        add_to(&folder, paths);
        assert_has(&why_refused(&folder), &["different answers"]);
    }
}

#[test]
fn a_folder_that_leaves_the_word_correct_in_doubt_is_refused() {
    // In these, the word names a case and also marks the answers.
    let whether = "whether \"correct\" marks an answer or names a case in these files:";
    for (paths, cause, files) in [
        (
            "x.in correct/x.out x_correct.in correct/x_correct.out",
            "which of these correct/x.out answers:",
            "x.in, x_correct.in",
        ),
        (
            "x.in correct/x.out correct_x.in correct/correct_x.out",
            "which of these correct/correct_x.out answers:",
            "correct_x.in, x.in",
        ),
        (
            "x.txt correct/x.txt x_correct.txt correct/x_correct.txt",
            "different answers to x.txt:",
            "correct/x.txt, correct/x_correct.txt, x_correct.txt",
        ),
        ("x_correct.txt correct/x_correct.txt", whether, "correct/x_correct.txt, x_correct.txt"),
        (
            "x.in correct/x.out correct_x.in",
            "which of these correct/x.out answers:",
            "correct_x.in, x.in",
        ),
        (
            "correct/x.txt x.in x.out correct/x.in correct/x.out",
            "different answers to correct/x.in:",
            "correct/x.out, correct/x.txt",
        ),
        (
            "input_correct.txt correct/output_correct.txt",
            whether,
            "correct/output_correct.txt, input_correct.txt",
        ),
        (
            "correct_input_x.txt output_x.txt correct_input_correct_x.txt output_correct_x.txt",
            whether,
            "correct_input_correct_x.txt, correct_input_x.txt, output_correct_x.txt, output_x.txt",
        ),
    ] {
        let folder = files_named(&format!("{paths} 1.in 1.out"), |place| &"1234567"[place..]);
        assert_has(&why_refused(&folder), &[&format!("{cause} {files}\n")]);
    }
    // In these, two copies of the answer look like a case.
    for paths in [
        "in/1.in correct/1.in correct/1.ans out/1.in",
        "input.txt input_correct.txt output_correct.txt",
        "01 01_correct 01_correct.a 01.out",
    ] {
        let folder = files_named(paths, |place| [CASE[0], "4", "4\r\n", "-1"][place]);
        assert_has(&why_refused(&folder), &Vec::from_iter(paths.split(' ').chain([whether])));
    }
}

#[test]
fn a_case_that_is_named_correct_may_have_its_input_as_its_answer() {
    for paths in ["in_correct.txt out_correct.txt in.txt out.txt", "correct.in correct.a 1.in 1.a"]
    {
        let folder = files_named(paths, |place| ["()", ")("][place / 2]);
        assert_has(&report(&mut check("", &folder, "echo"), 0), &["accepted on 2 "]);
    }
}

#[test]
fn files_agree_if_one_is_accepted_as_the_output_for_the_other() {
    for (one, other, code) in [("\n4", "4", 0), ("4", "\u{feff}\r\n4", 0), ("4", " 4", 2)] {
        let folder = files_named("1.in 1.ans 1.cor 1.out", |place| ["4", one, other, "0"][place]);
        check("", &folder, "echo").assert().code(code);
    }
}

#[test]
fn an_empty_ok_file_beats_nothing_and_other_empty_answers_do() {
    for (paths, code) in [
        ("1.in 1.ans 1.ok", 0),
        ("1.in 1.out 1.ok", 2),
        ("1.in 1.sol 1.OK", 2),
        ("in/1.txt out/1.txt out/1.ok", 2),
        ("1.in 1.out 1.ans", 1),
        ("1.in 1.out 1.cor", 1),
    ] {
        for empty in ["", "\r\n"] {
            let folder = files_named(paths, |place| ["1", "1", empty][place]);
            check("", &folder, "echo").assert().code(code);
        }
    }
    report(&mut check("", &files_named("1.in 1.ok", |_| ""), "echo"), 0);
}

#[test]
fn an_answer_that_fits_several_files_is_given_to_none() {
    for (paths, answer, rivals) in [
        ("in/1.in ans1.txt out/1.out 1.txt", "ans1.txt", "1.txt, in/1.in"),
        ("in/1.txt out/1.txt 1.txt 1.ans", "1.ans", "1.txt, in/1.txt"),
        ("in/1.in out/1.out 1.txt 1.ans", "1.ans", "1.txt, in/1.in"),
        ("in/01.txt out/01.txt 01.txt 01_ans.txt", "01_ans.txt", "01.txt, in/01.txt"),
        ("input1.txt 1.ans 1.txt", "1.ans", "1.txt, input1.txt"),
        ("in1.txt input1.txt output1.txt", "output1.txt", "in1.txt, input1.txt"),
        ("1-2.in 1-2.out 1_2.in 1_2.out ans/1-2.txt", "ans/1-2.txt", "1-2.in, 1_2.in"),
        ("1.txt 1.ans 1.dat", "1.ans", "1.dat, 1.txt"),
    ] {
        assert_has(
            &why_refused(&one_case_and(paths)),
            &[&format!(" {answer} answers: {rivals}\n")],
        );
    }
}

/// The solver passes only if each input gets its own answer, since the answers differ.
#[test]
fn the_folder_decides_whatever_words_a_name_holds() {
    const TWO_CASES: [&str; 4] = ["1 1\n0\n", "1\n", CASE[0], CASE[1]];
    for (one, four) in [
        ("example_00.txt", "max_ans_00.txt"),
        ("example_00.txt", "no_answer.txt"),
        ("0.txt", "0_ans.txt"),
        ("0_in.txt", "0_out.txt"),
        ("0.txt", "0.dat"),
        ("t.in", "t.ans"),
        ("t.ok", "t.sol"),
        ("1.txt", "no_answer/1.txt"),
        ("1.txt", "ans/1.txt"),
        ("ans/1.txt", "out/1.txt"),
    ] {
        for (inputs, answers) in [("in", "out"), ("a/test_in", "a/test_out"), ("Input", "expected")]
        {
            let paths = format!("{inputs}/{one} {answers}/{one} {inputs}/{four} {answers}/{four}");
            let accepted = by_the_solver(&files_named(&paths, |place| TWO_CASES[place]));
            assert!(
                accepted.starts_with("accepted on 2 ") && !accepted.contains("not run"),
                "{paths}"
            );
        }
    }
    for paths in [
        "in/0.in out/0.out in/0_ans.in out/0_ans.out",
        "in/0.txt out/0.out in/0_ans.txt out/0_ans.out",
    ] {
        assert_has(
            &by_the_solver(&files_named(paths, |place| TWO_CASES[place])),
            &["accepted on 2 "],
        );
    }
}

/// The lines that follow "accepted", for a folder whose first two files are its only case.
fn left_out(folder: &Scratch) -> Vec<String> {
    let accepted = only_the_right_one_passes(folder);
    assert!(accepted.starts_with("accepted on 1 "), "{accepted}");
    let lines = accepted.lines().skip(1).take_while(|line| !line.starts_with("slowest"));
    lines.map(|line| line.strip_prefix("not run: ").unwrap().into()).collect()
}

fn one_case_and(paths: &str) -> Scratch {
    files_named(paths, |place| CASE.get(place).unwrap_or(&"-1"))
}

#[test]
fn what_was_not_run_is_named_by_its_folder() {
    for (paths, lines) in [
        (
            "1.in 1.out a.cpp b.cpp c.cpp d.cpp e.cpp f.cpp secret/2.out secret/3.out",
            &["2 files in secret/ (2.out, 3.out)"][..],
        ),
        (
            "1.in 1.out notes.txt output2.txt old/a/3.ans old/b/3.out",
            &[
                "2 files in the top folder (notes.txt, output2.txt)",
                "2 files in old/ (a/3.ans, b/3.out)",
            ],
        ),
        (
            "p/text/example.01 p/text/example.01.a p/tests/01 p/tests/02 p/tests/03 p/tests/04",
            &["4 files in p/tests/ (01, 02, 03, ...)"],
        ),
        (
            "data/1.in data/1.ans input.py output.py .git/in data/more.zip",
            &[".git/, which was not opened", "1 file in data/ (more.zip)"],
        ),
        (
            "1.in 1.ans in/input_validators/validate.ctd in/answer_validators/validate.ctd",
            &["2 files in in/ (answer_validators/validate.ctd, input_validators/validate.ctd)"],
        ),
        (
            "1.in 1.ans input_visualizer/draw.asy output_visualizer/draw.asy",
            &["1 file in input_visualizer/ (draw.asy)", "1 file in output_visualizer/ (draw.asy)"],
        ),
        (
            "1.in 1.ans input_correct.log output.log",
            &["2 files in the top folder (input_correct.log, output.log)"],
        ),
        ("1.in 1.ans 1.txt", &["1 file in the top folder (1.txt)"]),
        ("01 01.a 01.a~", &["1 file in the top folder (01.a~)"]),
        ("01 01.a README", &["1 file in the top folder (README)"]),
        ("1.in 1.out .2.in .2.out", &["2 files in the top folder (.2.in, .2.out)"]),
        ("1.in 1.out ._1.in ._1.out .#1.in .1.in.swp .DS_Store", &[]),
    ] {
        assert_eq!(left_out(&one_case_and(paths)), lines, "{paths}");
    }
}

#[test]
fn a_rejection_names_its_answer_file_and_what_was_not_run() {
    let folder = files_named("in/1.txt out/1.txt in/2.txt out/2.txt right/2.txt", |place| {
        ["1", "1", "2", "0", "2"][place]
    });
    let lines = "/out/2.txt\nnot run: 1 file in right/ (2.txt)\n";
    let lines = format!("\nanswer file: {}{lines}", folder.0.display());
    assert_has(&report(&mut check("", &folder, "echo"), 1), &["wrong answer", &lines]);
}

#[test]
fn what_windows_leaves_in_a_folder_is_clutter() {
    for name in ["desktop.ini", "Thumbs.db"] {
        let paths = format!("in/1.txt out/1.txt in/{name} out/{name}");
        assert_eq!(left_out(&one_case_and(&paths)), [""; 0]);
    }
}

#[cfg(unix)]
#[test]
fn the_mark_of_a_download_is_clutter_whatever_stands_before_it() {
    for owner in ["1.txt", "2.txt", "3.in", "2", ""] {
        for mark in [
            ":Zone.Identifier",
            "\u{f03a}Zone.Identifier",
            "_Zone.Identifier",
            "Zone.Identifier",
            ":zone.identifier",
            ":Zone.Identifier:$DATA",
            "\u{f03a}Zone.Identifier\u{f03a}$DATA",
        ] {
            let paths = format!("in/1.txt out/1.txt in/{owner}{mark} out/{owner}{mark}");
            assert_eq!(left_out(&one_case_and(&paths)), [""; 0], "{paths}");
        }
    }
}

/// It may be a real case, so it must not be lost in silence. Some copies spell the colon as U+F03A.
#[cfg(unix)]
#[test]
fn any_other_stream_is_named_as_not_run() {
    for stream in [
        ":big",
        ":com.dropbox.attrs:$DATA",
        ":com.dropbox.attrs",
        "\u{f03a}com.dropbox.attrs",
        ":sec.endpointdlp",
        ":com.apple.quarantine",
        ":AFP_AfpInfo",
    ] {
        // The last owner has been deleted.
        for (case, owner) in [("1.txt", "1.txt"), ("Maze", "Maze"), ("1:2", "1:2"), ("1", "2.txt")]
        {
            let paths = format!("in/{case} out/{case} in/{owner}{stream} out/{owner}{stream}");
            let name = format!("{owner}{}", stream.escape_debug());
            let lines = ["in", "out"].map(|folder| format!("1 file in {folder}/ ({name})"));
            assert_eq!(left_out(&one_case_and(&paths)), lines, "{paths}");
        }
        // A folder can own a stream too, and so can a deleted input.
        for owner in ["in", "3.in"] {
            let paths = format!("in/1.txt out/1.txt {owner}{stream}");
            let line = format!("1 file in the top folder ({owner}{})", stream.escape_debug());
            assert_eq!(left_out(&one_case_and(&paths)), [line], "{paths}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_case_that_is_named_almost_like_clutter_is_run() {
    for name in [
        "maze:2",
        "maze\u{f03a}2",
        "maze:big.txt",
        "other:big",
        "v1.2:big",
        "1.txt:2",
        ":big",
        "remote-desktop.ini",
        "no-thumbs.db",
        "zone.identifier.txt",
        "1.txt:big.txt",
    ] {
        let paths = format!("in/maze out/maze in/{name} out/{name}");
        let folder = files_named(&paths, |place| CASE[place % 2]);
        assert_has(&by_the_solver(&folder), &["accepted on 2 "]);
    }
    let beside_a_folder = one_case_and("maze:big.in maze:big.out maze/main.cpp");
    assert_eq!(left_out(&beside_a_folder), [""; 0]);
    let after_an_extension = Scratch::new().unwrap();
    write(&after_an_extension, "Q1.a: small.in", CASE[0]);
    write(&after_an_extension, "Q1.a: small.out", CASE[1]);
    assert_has(&only_the_right_one_passes(&after_an_extension), &["accepted on 1 "]);
}

#[cfg(unix)]
#[test]
fn a_link_is_ignored_if_it_is_an_editors_and_named_if_it_is_a_folder() {
    let folder = one_case_and("1.in 1.ans");
    std::os::unix::fs::symlink("me@here.1234", folder.0.join(".#1.in")).unwrap();
    std::os::unix::fs::symlink(".", folder.0.join("loop")).unwrap();
    assert_eq!(left_out(&folder), ["loop/, which was not opened"]);
}

fn why_refused(folder: &Scratch) -> String {
    stderr(check("", folder, "echo").assert().code(2).get_output())
}

#[test]
fn a_compiled_program_is_never_part_of_a_case() {
    let real = std::fs::read(specimen_path()).unwrap();
    for program in [&real[..100], b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90\0"] {
        let (beside, alone) = (one_case_and("1.in 1.ans"), one_case_and("a.in"));
        for name in ["main", "main.out", "1.out"] {
            beside.write(name, program).unwrap();
        }
        beside.write("run", "#!/bin/sh").unwrap();
        assert_eq!(left_out(&beside), [""; 0]);
        alone.write("a.out", program).unwrap();
        assert_has(&why_refused(&alone), &["no cases", "no answer in the top folder (a.in)"]);
    }
    let text = files_named("a.in a.out b.in b.out", |place| ["MZ is text", "#!/#"][place / 2]);
    assert_has(&report(&mut check("", &text, "echo"), 0), &["accepted on 2 "]);
}

#[test]
fn a_scratch_input_is_named_and_blocks_nothing() {
    for (paths, place) in [
        ("1.in 1.out input.txt", "the top folder (input.txt)"),
        ("1.in 1.out big.in a.txt b.txt c.txt", "the top folder (big.in)"),
        ("1.in 1.out bugs-in-my-code.txt", "the top folder (bugs-in-my-code.txt)"),
        ("1.in 1.out in1.in", "the top folder (in1.in)"),
        ("1.in 1.out old/input.txt output.txt", "old/ (input.txt)"),
        ("1.in 1.out input_correct.txt", "the top folder (input_correct.txt)"),
        ("input_correct.txt output_correct.txt input.txt", "the top folder (input.txt)"),
        ("1.in 1.out old/3.in", "old/ (3.in)"),
        ("in/1.txt out/1.txt input.txt out/2.txt", "the top folder (input.txt)"),
        ("in/1.txt out/1.txt in/no_answer.txt", "in/ (no_answer.txt)"),
        ("in/0.txt out/0.txt in/0_ans.txt", "in/ (0_ans.txt)"),
        ("in/0.txt out/0.txt in/0.dat", "in/ (0.dat)"),
    ] {
        let lines = left_out(&one_case_and(paths));
        assert!(lines.contains(&format!("1 file with no answer in {place}")), "{lines:?}");
    }
}

#[test]
fn inputs_that_are_numbered_like_a_case_need_their_answers() {
    for (paths, inputs) in [
        ("1.in 1.out 10.in 2.in 3.in big.in", "2.in, 3.in, 10.in"),
        ("input1.txt output1.txt input2.txt", "input2.txt"),
        ("01 01.a 02", "02"),
        ("t/9.txt t/9.ans t/10.txt", "t/10.txt"),
        ("maze.in1 maze.ans1 maze.in2", "maze.in2"),
    ] {
        let lines = format!("no answer: {inputs}\nAdd their answers, or move them away.");
        assert_has(&why_refused(&one_case_and(paths)), &[&lines]);
    }
}

#[test]
fn an_unused_answer_beside_an_input_with_none_is_taken_as_misnamed() {
    for (cases, input, answer) in [
        ("a.in a.out ", "actual_input.txt", "expected_output.txt"),
        ("a.in a.out ", "my_input.txt", "correct.txt"),
        ("1.in 1.out ", "2.in", "02.out"),
        ("in/1.txt out/1.txt ", "in/big.txt", "out/large.txt"),
        ("", "1.in", "1_ok.ans"),
    ] {
        let error = why_refused(&one_case_and(&format!("{cases}{input} {answer}")));
        let both = format!("{input} has no answer, and {answer} answers no input");
        assert_has(&error, &[&both, "the rest of their names must match"]);
    }
}

#[test]
fn a_folder_with_no_case_has_its_files_named() {
    for (paths, names) in [
        ("inputf.in outputf.in", &["(inputf.in, outputf.in)"][..]),
        ("1.in 1_ok.txt", &["(1.in)", "(1_ok.txt)"]),
        ("a/1.txt b/1.txt", &["in a/ (1.txt)", "in b/ (1.txt)"]),
    ] {
        assert_has(&why_refused(&one_case_and(paths)), &[names, &["holds no cases"]].concat());
    }
}

#[test]
fn cases_run_in_natural_order() {
    let folder = files_named("10.in 10.out 2.in 2.out", |place| CASE[place % 2]);
    assert_has(&report(&mut check("", &folder, "minus-one"), 1), &["/2.in\n"]);
}
