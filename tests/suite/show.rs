//! A picture is checked as a reader would use it: by following its marks.

use crate::support::{assert_has, judge, stderr, stdout};
use judge::commands::check::inputs::random_cases;
use judge::commands::show::drawing::picture;
use judge::host::terminal::understands_colour;
use judge::host::workspace::Scratch;
use judge::model::case::{Case, Cell, Table, DIRECTIONS};
use judge::model::random::Random;
use judge::model::shapes::Shape;
use judge::problems::{Problem, PROBLEMS, WALL_BREAK};

fn shown(call: &str, input: &str) -> String {
    stdout(judge(call).write_stdin(input).assert().success().stderr("").get_output())
}

fn is_run(problem: &Problem) -> bool {
    problem.number == "16930"
}

/// Where the marks lead in one step, or one second, if they do so legally.
fn next_stop(
    problem: &Problem,
    case: &Case,
    marks: &Table<char>,
    at: Cell,
    count: usize,
) -> Option<Cell> {
    let digit = char::from_digit(count as u32 % 10, 10)?;
    DIRECTIONS.into_iter().zip(">v<^".chars()).find_map(|(direction, arrow)| {
        if is_run(problem) {
            let end = case.run(at, direction).find(|&cell| marks[cell] != arrow)?;
            return (marks[end] == digit || marks[end] == 'G').then_some(end);
        }
        let to = marks.step(at, direction).filter(|&to| !".#".contains(marks[to]))?;
        ['S', 'X', arrow].contains(&marks[at]).then_some(to)
    })
}

#[test]
fn a_drawn_route_is_legal_and_as_long_as_the_answer() {
    for problem in PROBLEMS {
        for case in random_cases(problem, 1).filter(|case| problem.answer(case) != -1) {
            let text = picture(problem, &case, &problem.distances(&case), false);
            let rows: Vec<Vec<char>> =
                text.lines().map(|line| line.replace(' ', "").chars().collect()).collect();
            let mut marks = Table::new(case.open.rows, case.open.columns, |(r, c)| rows[r][c]);
            assert!(
                marks.cells().all(|cell| case.open[cell] != "#X".contains(marks[cell])),
                "{text}"
            );
            let broken = marks.cells().filter(|&cell| marks[cell] == 'X').count();
            assert!(broken <= usize::from(problem.number == "2206"), "{text}");
            let (mut at, mut count) = (case.start, 0);
            while at != case.goal {
                count += 1;
                let next = next_stop(problem, &case, &marks, at, count).expect(&text);
                (marks[at], at) = ('.', next);
            }
            assert_eq!(count as i64 + i64::from(!is_run(problem)), problem.answer(&case), "{text}");
        }
    }
}

#[test]
fn a_wide_grid_gets_legal_moves() {
    for problem in PROBLEMS {
        let case = problem.shaped(Shape::named("maze").unwrap(), (15, 150), 3, &mut Random::new(1));
        let text = shown(&format!("show {}", problem.number), &problem.text(&case));
        let (mut at, mut steps, mut moves, mut broken) = (case.start, 0, 0, 0);
        for line in text.lines().filter(|line| !line.contains(':')) {
            let words: Vec<&str> = line.split(' ').collect();
            let way =
                ["right", "down", "left", "up"].iter().position(|&way| way == words[0]).unwrap();
            let length: usize = words[1].parse().unwrap();
            assert!(!is_run(problem) || length <= case.k);
            for _ in 0..length {
                at = case.open.step(at, DIRECTIONS[way]).unwrap();
                broken += usize::from(!case.open[at]);
            }
            assert_has(line, &[&format!("({}, {})", at.0 + 1, at.1 + 1)]);
            (steps, moves) = (steps + length, moves + 1);
        }
        assert_eq!((at, broken), (case.goal, text.matches("breaking").count()));
        assert!(broken <= usize::from(problem.number == "2206"));
        assert!(text
            .ends_with(&format!("answer: {}\n", if is_run(problem) { moves } else { steps + 1 })));
    }
}

#[test]
fn with_no_route_the_reachable_cells_are_marked() {
    let text = shown("show 2206", "\u{feff}1 7\r\n0 0 1 0 1 0 0");
    assert!(text.starts_with("S + # * # . G\n") && text.ends_with("answer: -1\n"), "{text}");
}

#[test]
fn distances_come_in_a_table_for_each_layer() {
    let text = shown("show 2206 --distances", "1 3\n010\n");
    assert_has(&text, &["no wall broken:\n1 # .\n", "one wall broken:\n 3 #2  3\n", "answer: 3"]);
    assert_has(&shown("show 16930 --distances", "1 4 2\n....\n1 1 1 4\n"), &["0 1 1 2\n"]);
}

#[test]
fn distances_too_many_to_print_are_refused() {
    let input = "11 1000000\n".to_string() + &("0".repeat(1_000_000) + "\n").repeat(11);
    let refusal = "error: --distances prints at most 10000000 cells, not 11000000\n";
    judge("show 2206 --distances").write_stdin(input).assert().code(1).stdout("").stderr(refusal);
}

#[test]
fn colour_adds_nothing_else_and_stays_out_of_pipes() {
    let case = Case::drawn(".#. ##.", 1);
    let coloured = picture(&WALL_BREAK, &case, &WALL_BREAK.distances(&case), true);
    let stripped: String =
        coloured.split('\x1b').skip(1).map(|part| part.split_once('m').unwrap().1).collect();
    assert_eq!(shown("show 2206", &WALL_BREAK.text(&case)), stripped + "answer: 4\n");
}

#[test]
fn colour_goes_only_to_a_terminal_that_understands_it() {
    for (is_windows, setting, is_coloured) in [
        (false, ("TERM", "xterm"), true),
        (false, ("TERM", "dumb"), false),
        (false, ("NO_COLOR", "1"), false),
        (false, ("NO_COLOR", ""), true),
        (true, ("PROMPT", "$P$G"), false),
        (true, ("WT_SESSION", "1"), true),
    ] {
        let variable = |name: &str| (name == setting.0).then(|| setting.1.to_string());
        assert_eq!(understands_colour(is_windows, variable), is_coloured, "{setting:?}");
    }
}

#[test]
fn show_and_solve_read_a_file_as_they_read_stdin() {
    let (scratch, input) = (Scratch::new().unwrap(), "\u{feff}1 3\r\n010\r\n");
    let (good, bad) = (scratch.write("a 1.in", input).unwrap(), scratch.write("bad", "1").unwrap());
    for call in ["show 2206", "show --distances 2206", "solve 2206"] {
        judge(call).arg(&good).assert().success().stdout(shown(call, input));
        judge(call).arg(&bad).assert().code(1).stdout("");
        let missing = judge(call).arg("missing.in").assert().code(2);
        assert_has(&stderr(missing.get_output()), &["cannot open \"missing.in\""]);
        let far = judge(call).arg("folder/".repeat(20) + "missing.in").assert().code(2);
        assert_has(&stderr(far.get_output()), &["cannot open ...\"", "/missing.in\": "]);
        let folder = judge(call).arg("suite").assert().code(2);
        assert_has(&stderr(folder.get_output()), &["cannot open \"suite\": it is a folder"]);
        assert_eq!(shown(&format!("{call} -"), input), shown(call, input));
    }
}
