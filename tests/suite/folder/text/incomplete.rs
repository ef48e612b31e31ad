//! With a PROBLEM: a skipped input makes the verdict `incomplete`, and a stray file does not.

use crate::folder::helpers::{both_reports, folder_of, INPUT, WITH_A_TYPO};
use crate::support::assert_has;

const OF_2178: &str = "2 2\n11\n11\n";
const OF_16930: &str = "2 2 1\n..\n..\n1 1 2 2\n";

/// The report on a right solution, for a directory with one legal input and the file `name`.
fn check_beside_a_case(name: &str, text: &str) -> String {
    let [passed, _] = both_reports(&folder_of(&[("1.in", INPUT), (name, text)]).0);
    passed
}

#[test]
fn the_verdict_counts_and_names_the_skipped_inputs_of_a_given_file() {
    let directory = folder_of(&[("mine.txt", &format!("{WITH_A_TYPO}{INPUT}{OF_2178}"))]);
    let [passed, rejected] = both_reports(&directory.0.join("mine.txt"));
    assert!(passed.starts_with("incomplete: skipped 2 inputs, and passed 1 input of "), "{passed}");
    assert_has(
        &passed,
        &["fix mine.txt, mine.txt (from line 7);", "a file or a narrower directory"],
    );
    assert!(!rejected.contains("incomplete"), "{rejected}");
}

#[test]
fn an_input_is_skipped_in_a_file_that_is_named_as_an_input_or_holds_a_sure_one() {
    let too_wide = format!("1 1001\n{}\n", "0".repeat(1001));
    for (name, text) in [
        ("2.in", WITH_A_TYPO),
        ("2.in", &too_wide),
        ("2.in", OF_2178),
        ("2.in", OF_16930),
        ("2.in", &format!("text\0\n{INPUT}")),
        (".2.in", WITH_A_TYPO),
        ("in/2.txt", WITH_A_TYPO),
        ("Input2.TXT", WITH_A_TYPO),
        ("notes.md", &format!("{INPUT}{WITH_A_TYPO}")),
        ("notes.md", &format!("{INPUT}\0{INPUT}")),
    ] {
        let report = check_beside_a_case(name, text);
        assert!(report.starts_with("incomplete: skipped 1 input, "), "{name}: {report}");
        assert_has(&report, &[&format!("not run: {name}"), &format!("fix {name}")]);
    }
}

#[test]
fn a_stray_file_or_text_with_no_header_changes_nothing() {
    let stray =
        ["README.md", "notes.txt", "run.log", "input.log", "input.py", "in/README.md", "2.out"];
    let copies = ["2.in~", "2.in.bak", "#2.in#", "in/2~", "._2.in", ".input/2.in"];
    let stream = cfg!(unix).then_some("1.in:com.dropbox.attrs");
    let with_a_typo = stray.into_iter().chain(copies).chain(stream).map(|name| (name, WITH_A_TYPO));
    let (in_doubt, extra_row) = (format!("1 1\nreturn 0;\n{WITH_A_TYPO}"), format!("{INPUT}000\n"));
    let others = [
        ("2.in", ""),
        ("2.in", "7"),
        ("2.in", "to do"),
        ("2.in", &extra_row),
        ("a.txt", &in_doubt),
    ];
    for (name, text) in with_a_typo.chain(others) {
        let report = check_beside_a_case(name, text);
        assert!(report.starts_with("accepted on "), "{name}: {report}");
    }
}
