//! The probes must distinguish the wrong solvers, and the manual must explain each ID.

use crate::docs::read;
use crate::support::{assert_has, mistakes};
use judge::model::mistakes::list_direction_orders;
use judge::problems::PROBLEMS;
use std::collections::HashMap;

#[test]
fn the_probes_are_few_tiny_and_legal() {
    for (problem, expected_count) in PROBLEMS.into_iter().zip([16, 28, 28]) {
        let probes = problem.build_probes();
        assert_eq!(probes.len(), expected_count);
        for probe in probes {
            assert!(problem.allows(&probe) && probe.open.area() <= 25, "{}", problem.text(&probe));
        }
    }
}

#[test]
fn the_probes_distinguish_each_solver_from_the_reference_and_from_every_other() {
    for problem in PROBLEMS {
        let probes = problem.build_probes();
        let expected = Vec::from_iter(probes.iter().map(|probe| problem.answer(probe)));
        let mut names_by_answers = HashMap::from([(expected, "the reference")]);
        for model in problem.bug_models() {
            for order in list_direction_orders() {
                let answers = probes.iter().map(|probe| (model.solve)(probe, order)).collect();
                let name = *names_by_answers.entry(answers).or_insert(model.name);
                assert_eq!(name, model.name, "with {order:?}");
            }
        }
    }
}

#[test]
fn each_solver_is_in_the_manual_and_links_only_to_a_section_that_exists() {
    let lesson = read("docs/how-it-works.md").to_lowercase().replace('\'', "");
    for (_, model) in mistakes() {
        assert_has(&read("docs/judge.md"), &[&format!("`{}`", model.name)]);
        if let Some((_, anchor)) = model.advice.split_once("docs/how-it-works.md#") {
            let heading = anchor.trim_end_matches('.').replace('-', " ");
            assert_has(&lesson, &[&format!("# {heading}\n")]);
        }
    }
}
