//! Each example is bundled, built alone and run against a solver that works in another way.

use crate::support::{bundled, command, compile, report, root};
use assert_cmd::Command;
use judge::commands::check::inputs::random_cases;
use judge::host::workspace::Scratch;
use judge::model::case::{Case, Table, DIRECTIONS};
use judge::model::{random::Random, reference};
use judge::problems::{RUN, WALL_BREAK};
use std::collections::HashSet;
use std::path::PathBuf;

struct Example {
    source: String,
    program: PathBuf,
    _folder: Scratch,
}

impl Example {
    fn new(name: &str) -> Self {
        let source = bundled(&root().join(format!("bfs-core/examples/{name}.rs")));
        assert!(!source.contains("fn open_cell"), "the unused parts of the core are still there");
        let folder = Scratch::new().unwrap();
        Self { program: compile(&folder, &source, "2018"), source, _folder: folder }
    }

    fn given(&self, input: &str) -> Command {
        let mut example = command(&self.program);
        example.write_stdin(input);
        example
    }

    fn assert_answers(&self, input: &str, answer: i64) {
        assert_eq!(report(&mut self.given(input), 0), format!("{answer}\n"), "{input}");
    }
}

fn rows<T>(table: &Table<T>, gap: &str, show: impl Fn(&T) -> String) -> String {
    table.lines().map(|row| row.iter().map(&show).collect::<Vec<_>>().join(gap) + "\n").collect()
}

#[test]
fn breaking_k_walls() {
    let example = Example::new("p14442-break-k-walls");
    for (case, breaks) in random_cases(&WALL_BREAK, 2).step_by(3).zip((0..=10).cycle()) {
        let text = WALL_BREAK.text(&case).replacen('\n', &format!(" {breaks}\n"), 1);
        example.assert_answers(&text, reference::answer(&case, &reference::walk(&case, breaks)));
    }
}

/// Move by move, the fewest jumps that each cell can be reached with.
fn fewest_moves(case: &Case, most_jumps: usize) -> i64 {
    let knight = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    let Table { rows, columns, .. } = case.open;
    let mut jumps =
        Table::new(rows, columns, |cell| if cell == case.start { 0 } else { most_jumps + 1 });
    for moves in 0..case.open.area() as i64 {
        if jumps[case.goal] <= most_jumps {
            return moves;
        }
        jumps = Table::new(rows, columns, |cell| {
            let ways = DIRECTIONS.map(|way| (way, 0)).into_iter().chain(knight.map(|way| (way, 1)));
            let arrivals =
                ways.filter_map(|(way, cost)| Some(jumps[jumps.step(cell, way)?] + cost));
            arrivals.filter(|_| case.open[cell]).fold(jumps[cell], usize::min)
        });
    }
    -1
}

#[test]
fn knights_jumps() {
    let example = Example::new("p1600-knight-jumps");
    assert!(example.source.contains("mod search") && !example.source.contains("mod walk"));
    let cases = random_cases(&WALL_BREAK, 3).take(450).step_by(3);
    for (case, jumps) in cases.zip([0, 1, 2, 3, 30].into_iter().cycle()) {
        let grid = rows(&case.open, " ", |&open| u8::from(!open).to_string());
        let text = format!("{jumps}\n{} {}\n{grid}", case.open.columns, case.open.rows);
        example.assert_answers(&text, fewest_moves(&case, jumps));
    }
}

/// Lives through one day after another.
fn days_to_ripen(mut tomatoes: Table<i8>) -> i64 {
    let mut days = 0;
    while tomatoes.cells().any(|cell| tomatoes[cell] == 0) {
        let tomorrow = Table::new(tomatoes.rows, tomatoes.columns, |cell| match tomatoes[cell] {
            0 => i8::from(tomatoes.neighbours(cell).any(|beside| tomatoes[beside] == 1)),
            other => other,
        });
        if tomorrow == tomatoes {
            return -1;
        }
        (tomatoes, days) = (tomorrow, days + 1);
    }
    days
}

#[test]
fn tomatoes() {
    let (example, mut random) = (Example::new("p7576-tomatoes"), Random::new(4));
    for _ in 0..150 {
        let (height, width) = (random.within(1..=9), random.within(1..=9));
        let tomatoes = Table::new(height, width, |_| random.pick(&[-1, 1, 0, 0, 0, 0, 0, 0]));
        let text = format!("{width} {height}\n{}", rows(&tomatoes, " ", i8::to_string));
        example.assert_answers(&text, days_to_ripen(tomatoes));
    }
}

/// Grows the set of all positions and key rings that this many moves can end with.
fn moves_to_an_exit(maze: &Table<char>) -> i64 {
    let start = maze.cells().find(|&cell| maze[cell] == '0').unwrap();
    let (mut reached, mut moves) = (HashSet::from([(start, Vec::<char>::new())]), 0);
    while !reached.iter().any(|(cell, _)| maze[*cell] == '1') {
        let before = reached.clone();
        for (from, keys) in &before {
            for to in maze.neighbours(*from) {
                let (symbol, mut keys) = (maze[to], keys.clone());
                if symbol.is_lowercase() && !keys.contains(&symbol) {
                    keys.push(symbol);
                    keys.sort();
                }
                let is_locked =
                    symbol.is_uppercase() && !keys.contains(&symbol.to_ascii_lowercase());
                if symbol != '#' && !is_locked {
                    reached.insert((to, keys));
                }
            }
        }
        if reached == before {
            return -1;
        }
        moves += 1;
    }
    moves
}

#[test]
fn keys_and_doors() {
    let (example, mut random) = (Example::new("p1194-keys-and-doors"), Random::new(5));
    let symbols: Vec<char> = "......##abcdefABCDEFaAfF".chars().collect();
    for _ in 0..150 {
        let (height, width) = (random.within(2..=7), random.within(2..=7));
        let mut maze = Table::new(height, width, |_| random.pick(&symbols));
        for symbol in ['1', '1', '0'] {
            maze[(random.below(height), random.below(width))] = symbol;
        }
        let text = format!("{height} {width}\n{}", rows(&maze, "", char::to_string));
        example.assert_answers(&text, moves_to_an_exit(&maze));
    }
}

#[test]
fn a_labyrinths_route_is_legal_and_shortest() {
    let example = Example::new("p1193-labyrinth");
    for case in random_cases(&RUN, 6).step_by(3) {
        let mut map =
            Table::new(
                case.open.rows,
                case.open.columns,
                |cell| if case.open[cell] { '.' } else { '#' },
            );
        (map[case.start], map[case.goal]) = ('A', 'B');
        let text = format!("{} {}\n{}", map.rows, map.columns, rows(&map, "", char::to_string));
        let output = report(&mut example.given(&text), 0);
        let cells @ 1.. = reference::answer(&case, &reference::walk(&case, 0)) else {
            assert_eq!(output, "NO\n");
            continue;
        };
        let letters = output.strip_prefix(&format!("YES\n{}\n", cells - 1)).expect(&text);
        let end = letters.strip_suffix('\n').unwrap().chars().try_fold(case.start, |at, letter| {
            map.step(at, DIRECTIONS["RDLU".find(letter)?]).filter(|&to| case.open[to])
        });
        assert_eq!((end, letters.len() as i64), (Some(case.goal), cells), "{text}");
    }
    let refusal = "error: expected one 'B' in the grid, found 0\n";
    example.given("1 2\nA.\n").assert().code(1).stdout("").stderr(refusal);
}
