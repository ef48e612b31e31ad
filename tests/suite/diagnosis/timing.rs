//! Solutions that exceed a limit. `sleep` stands for a search that does not end.

use super::{assert_diagnosis, build_open_case, reject_script, script_with_large_input_action};
use crate::support::assert_has;
use judge::problems::MAZE;

const SHORT_LIMIT: &str = "--time-limit 0.5";

#[test]
fn a_timeout_on_a_tiny_input_is_an_infinite_loop_whichever_input_failed() {
    let script = "cat > input; [ $(wc -l < input) -gt 3 ] && exec sleep 600; echo 3";
    for (case, size) in [(build_open_case(4, 4), "4 x 4"), (build_open_case(70, 2), "3 x 3")] {
        let report = reject_script(&MAZE, SHORT_LIMIT, &case, script);
        assert_diagnosis(&report, Some("infinite-loop"));
        assert_has(&report, &[&format!("only {size}")]);
        assert!(!report.contains("compiling"), "{report}");
    }
}

#[test]
fn a_command_that_finishes_no_probe_may_be_compiling() {
    let report =
        reject_script(&MAZE, "--time-limit 0.1", &build_open_case(70, 2), "exec sleep 600");
    assert_diagnosis(&report, Some("infinite-loop"));
    assert_has(&report, &["may be compiling"]);
}

#[test]
fn a_timeout_on_only_a_large_input_is_too_slow() {
    let script = script_with_large_input_action("exec sleep 600");
    let report = reject_script(&MAZE, SHORT_LIMIT, &build_open_case(70, 2), &script);
    assert_diagnosis(&report, Some("too-slow"));
    assert_has(&report, &[MAZE.causes_of_slowness, "set of tuples"]);
    assert!(!report.contains("build first"), "{report}");
}

#[test]
#[cfg(all(target_os = "linux", not(portable)))]
fn exceeding_the_memory_limit_gets_the_same_diagnosis() {
    let hoard = format!("exec '{}' hoard", crate::support::specimen_path().display());
    let script = script_with_large_input_action(&hoard);
    let report = reject_script(&MAZE, "--memory-limit 50", &build_open_case(70, 2), &script);
    assert!(report.starts_with("memory limit exceeded"), "{report}");
    assert_diagnosis(&report, Some("too-slow"));
}

#[test]
fn a_timeout_has_no_diagnosis_if_a_probe_is_wrong_or_only_a_child_stays() {
    for script in ["[ $(wc -l) -gt 20 ] && exec sleep 600; echo 0", "sleep 600 & echo 71"] {
        let report = reject_script(&MAZE, SHORT_LIMIT, &build_open_case(70, 2), script);
        assert!(report.starts_with("time limit exceeded"), "{report}");
        assert_diagnosis(&report, None);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_slow_start_that_prevents_the_probing_gets_no_diagnosis() {
    // The 16 probes would take 11 s in all.
    let script = "sleep 0.7; exec \"$0\" 2178 one-less UDLR";
    assert_diagnosis(&reject_script(&MAZE, "", &build_open_case(4, 4), script), None);
    // Each probe exceeds its timeout, but would be within the time limit.
    let script = script_with_large_input_action("exec sleep 600").replace("cat", "sleep 1.2; cat");
    let report = reject_script(&MAZE, "--time-limit 2", &build_open_case(70, 2), &script);
    assert_diagnosis(&report, None);
}
