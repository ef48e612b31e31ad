//! The docs are held against the code: their transcripts, figure and links.

use crate::folder::helpers::{folder_of, INPUT};
use crate::support::{command, figure_path, judge, report, root, solver_path};
use judge::problems::WALL_BREAK;

const PAGES: [&str; 9] = [
    "README.md",
    "docs/cases.md",
    "docs/changelog.md",
    "docs/development.md",
    "docs/how-it-works.md",
    "docs/judge.md",
    "docs/new-problem.md",
    "docs/performance.md",
    "docs/solvers.md",
];

pub fn read(path: &str) -> String {
    std::fs::read_to_string(root().join(path)).expect(path).replace("\r\n", "\n")
}

pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let opening = format!("{language}\n");
    read(page).split("```").filter_map(|block| Some(block.strip_prefix(&opening)?.into())).collect()
}

/// What a pipeline of `printf` and `cargo judge` prints.
pub fn printed_by(pipeline: &str) -> String {
    pipeline.split(" | ").fold(String::new(), |input, stage| match stage.strip_prefix("printf ") {
        Some(text) => text.trim_matches('\'').replace("\\n", "\n"),
        None => report(judge(stage.strip_prefix("cargo judge ").unwrap()).write_stdin(input), 0),
    })
}

#[test]
fn every_pipeline_prints_what_is_shown() {
    let mut count = 0;
    for block in PAGES.iter().flat_map(|page| blocks(page, "console")) {
        let (pipeline, output) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        if pipeline.contains(" | ") {
            assert_eq!(printed_by(pipeline), output, "{pipeline}");
            count += 1;
        }
    }
    assert!(count >= 5);
}

#[test]
fn the_first_examples_of_cases_start_their_reports_as_shown() {
    let list = &blocks("docs/cases.md", "text")[0];
    let folder = folder_of(&[("mine.txt", list), ("samples/1.in", INPUT), ("samples/1.out", "4")]);
    let examples = blocks("docs/cases.md", "console");
    assert_eq!(examples.len(), 2);
    for example in examples {
        let (call, shown) = example.split_once(" -- ./a.out\n").unwrap();
        let mut check = judge(call.strip_prefix("$ cargo judge ").unwrap());
        check.args(["--time-limit", "60", "--"]).arg(solver_path(&WALL_BREAK));
        let report = report(check.current_dir(&folder.0), 0);
        assert!(report.starts_with(shown), "{report}");
    }
}

#[test]
fn the_guide_shows_the_example() {
    let example = read("bfs-core/examples/p7576-tomatoes.rs");
    assert_eq!(blocks("docs/new-problem.md", "rust"), [&example[example.find("use ").unwrap()..]]);
}

#[test]
fn the_figure_is_fresh() {
    let is_fresh = report(&mut command(figure_path()), 0) == read("docs/levels.svg");
    assert!(is_fresh, "run `cargo run --example figure > docs/levels.svg`");
}

#[test]
fn every_link_leads_to_what_it_names() {
    for page in PAGES {
        let (text, folder) = (read(page), &page[..page.rfind('/').map_or(0, |slash| slash + 1)]);
        for (at, _) in
            text.match_indices("](").filter(|(at, _)| !text[at + 2..].starts_with("http"))
        {
            let label = text[..at].rsplit('[').next().unwrap().trim_matches('`');
            let link = text[at + 2..].split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { text.clone() } else { read(&format!("{folder}{file}")) };
            if file.ends_with(".rs") && !label.ends_with(".rs") {
                let is_declared =
                    ["(", "<"].iter().any(|next| target.contains(&format!("fn {label}{next}")));
                assert!(is_declared && anchor.is_empty(), "{page}: {label} in {link}");
            } else if !anchor.is_empty() {
                let heading = format!("# {}\n", anchor.replace('-', " "));
                assert!(
                    target.to_lowercase().replace('.', "").contains(&heading),
                    "{page}: {link}"
                );
            }
        }
    }
}
