//! Bugs that show only on large inputs.

use super::{
    assert_diagnosis, build_open_case, reject_bug, reject_script, script_with_large_input_action,
};
use crate::support::assert_has;
use judge::model::random::Random;
use judge::model::shapes::Shape;
use judge::problems::{MAZE, PROBLEMS};

#[test]
fn an_answer_that_wraps_is_an_integer_overflow() {
    for (bug, modulus) in [("signed-byte UDLR", "2^8"), ("minus-65536 UDLR", "2^16")] {
        let report = reject_bug(&MAZE, &build_open_case(100, 30), bug);
        assert_diagnosis(&report, Some("integer-overflow"));
        assert_has(&report, &[modulus]);
    }
}

#[test]
fn a_small_infinity_is_a_distance_limit() {
    for problem in PROBLEMS {
        let snake =
            problem.shaped(Shape::named("snake").unwrap(), (20, 20), 1, &mut Random::new(1));
        assert_diagnosis(&reject_bug(problem, &snake, "infinity-99 RDLU"), Some("distance-limit"));
    }
    // An open grid of the failing size fails too, but no array is too small.
    let report = reject_bug(&MAZE, &build_open_case(2, 100), "infinity-99 RDLU");
    assert_diagnosis(&report, Some("distance-limit"));
}

#[test]
fn a_small_array_gets_the_sanitizer_advice_unless_it_is_of_no_use() {
    for (flags, action, is_advised) in [
        ("", "echo 0; exit", true),
        ("", "echo debug >&2; echo 0; exit", true),
        ("--language c", "exit 139", true),
        ("", "echo AddressSanitizer >&2; exit 1", false),
        ("--language python", "echo 0; exit", false),
    ] {
        let script = script_with_large_input_action(action);
        let report = reject_script(&MAZE, flags, &build_open_case(70, 2), &script);
        assert_diagnosis(&report, Some("array-size"));
        assert_eq!(report.contains("docs/judge.md#sanitizers"), is_advised, "{report}");
    }
    assert_has(&crate::docs::read("docs/judge.md"), &["# Sanitizers\n"]);
}

#[test]
fn a_bug_that_does_not_depend_on_the_size_or_on_the_length_gets_no_diagnosis() {
    // The second script also fails on the corridor, but a route as long as the failing one passes.
    for condition in ["cmp -s input case", "cmp -s input case || [ $(grep -c 0 input) -gt 20 ]"] {
        let script = format!("cat > input; {condition} && echo 0 || \"$0\" 2178 none UDLR < input");
        assert_diagnosis(&reject_script(&MAZE, "", &build_open_case(30, 30), &script), None);
    }
}
