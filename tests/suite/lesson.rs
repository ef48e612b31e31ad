//! Every picture in `how-it-works.md` is drawn again, by the solvers or the reference searches.

use crate::bare;
use crate::docs::{blocks, printed_by, read};
use crate::support::{assert_has, command, compile, stderr};
use bfs_core::input::Input;
use judge::host::workspace::Scratch;
use judge::model::case::{Case, Cell, Table, DIRECTIONS};
use judge::problems::{Problem, MAZE, RUN, WALL_BREAK};

const LESSON: &str = "docs/how-it-works.md";

/// The input of one of the lesson's transcripts.
fn lesson_case(index: usize, problem: &Problem) -> Case {
    let text = printed_by(blocks(LESSON, "console")[index][2..].split(" | ").next().unwrap());
    let case = problem.read(&mut Input::new(text.as_bytes())).unwrap();
    case
}

#[test]
fn the_lessons_inputs_are_the_smallest_that_break_its_mistakes() {
    for (index, problem, name) in [(1, &WALL_BREAK, "one-flag"), (2, &RUN, "stop-at-visited")] {
        let mistake = problem.mistakes.iter().find(|mistake| mistake.name == name).unwrap();
        let solve = |case: &Case| (mistake.solve)(case, DIRECTIONS);
        let case = lesson_case(index, problem);
        assert_ne!(solve(&case), problem.answer(&case));
        assert_has(&read(LESSON), &[&format!("prints {} here", solve(&case))]);
        for open in crate::searches::every_grid(case.open.area() - 1) {
            let ends = open.cells().flat_map(|start| open.cells().map(move |goal| (start, goal)));
            for ((start, goal), k) in ends.flat_map(|ends| (1..=4).map(move |k| (ends, k))) {
                let smaller = Case { open: open.clone(), start, goal, k };
                assert!(!problem.allows(&smaller) || solve(&smaller) == problem.answer(&smaller));
            }
        }
    }
}

/// The cells of a small case for which `is_set` holds, as a tile.
fn tile(case: &Case, is_set: impl Fn(Cell) -> bool) -> u64 {
    two_tiles(case, is_set)[0]
}

/// The same for a case of up to 16 columns.
fn two_tiles(case: &Case, is_set: impl Fn(Cell) -> bool) -> [u64; 2] {
    let mut tiles = [0; 2];
    for (row, column) in case.open.cells().filter(|&cell| is_set(cell)) {
        tiles[column / 8] |= 1 << (8 * row + column % 8);
    }
    tiles
}

/// The first rows of some tiles, side by side.
fn side_by_side(rows: usize, tiles: &[u64]) -> String {
    let bits = |tile: &u64, row: usize| format!("{:08b}", tile.to_le_bytes()[row].reverse_bits());
    let line = |row| Vec::from_iter(tiles.iter().map(|tile| bits(tile, row))).join("    ") + "\n";
    (0..rows).map(line).collect()
}

/// The picture that starts with these titles, less the lines that hold them.
fn picture(titles: &str) -> String {
    let block = blocks(LESSON, "text").into_iter().find(|block| block.starts_with(titles));
    block.expect(titles).split_inclusive('\n').skip(titles.lines().count()).collect()
}

/// The short paste of 2206 is made to print its own arrays, just before its search.
#[test]
fn the_pictures_of_the_border_and_the_flags() {
    let dump = r#"
        for (cell, [has, used]) in may_enter.iter().enumerate() {
            let symbol = if is_wall[cell] { '1' } else if *has || cell == start { '0' } else { '+' };
            let [has, used] = [has, used].map(|flag| if *flag { 'y' } else { '-' });
            eprint!("{symbol},{cell:2},{has},{used}{}", if (cell + 1) % width == 0 { '\n' } else { ';' });
        }
        let mut queue"#;
    let (scratch, paste) = (Scratch::new().unwrap(), read("p2206-wall-break/plain.rs"));
    let mut paste = command(compile(&scratch, &paste.replace("let mut queue", dump), "2021"));
    let run = paste.write_stdin(WALL_BREAK.text(&lesson_case(1, &WALL_BREAK))).assert().success();
    let arrays = stderr(run.get_output());
    let drawn = |fields: [usize; 2], has_border: bool| {
        let line = |row: &str| {
            let cells = row.split(';').filter(|cell| has_border || !cell.starts_with('+'));
            let field =
                |at| Vec::from_iter(cells.clone().map(|cell| cell.split(',').nth(at).unwrap()));
            fields.map(|at| field(at).join(" ")).join("    ") + "\n"
        };
        String::from_iter(arrays.lines().map(line).filter(|line| !line.trim().is_empty()))
    };
    assert_eq!(picture("cells"), drawn([0, 1], true));
    assert_eq!(picture("has it"), drawn([2, 3], false));
}

#[test]
fn the_pictures_of_shifts() {
    let maze = lesson_case(0, &MAZE);
    let lengths = MAZE.distances(&maze).remove(0);
    let (open, cells) = (tile(&maze, |at| maze.open[at]), tile(&maze, |at| lengths[at] == 5));
    let [right, _] = bare::step_right(cells);
    assert_eq!(picture("open"), side_by_side(5, &[open, cells, right, right & open]));

    let before = u64::from(0b00100001_u8.reverse_bits());
    let [here, next] = bare::step_right(before);
    let [mask, _] = bare::step_right(!0);
    assert_eq!(picture("before"), side_by_side(2, &[before, before << 1, mask, here, next]));
}

#[test]
fn the_table_of_shifts_over_an_edge() {
    let lesson = read(LESSON);
    let row = lesson.lines().find(|line| line.starts_with("| Over its edge")).unwrap();
    let shifts = Vec::from_iter(row.split('`').skip(1).step_by(2));
    assert_eq!(shifts.len(), 4);
    // The middle of the right, bottom, left and top edge.
    for (way, cell) in [1_u64 << 31, 1 << 59, 1 << 24, 1 << 3].into_iter().enumerate() {
        let bits: u32 = shifts[way][3..].parse().unwrap();
        let shifted = if shifts[way].starts_with("<<") { cell << bits } else { cell >> bits };
        assert_eq!(shifted, bare::over_each_edge(cell)[way]);
    }
}

#[test]
fn the_pictures_of_the_queue() {
    let turns = bare::turns_on_four_tiles();
    let lines = turns.iter().map(|turn| {
        let targets: String = turn.sends.iter().map(|(tile, _)| format!(" {tile}")).collect();
        format!("{:18}{targets}", turn.tile).trim_end().to_string() + "\n"
    });
    assert_eq!(picture("leaves the queue"), lines.collect::<String>());
    let words = [turns[1].sends[0].1, turns[2].sends[0].1, turns[3].leaves_with];
    assert_eq!(picture("from B"), side_by_side(3, &words));
}

#[test]
fn the_pictures_of_detours_floods_and_layers() {
    let maze = lesson_case(0, &MAZE);
    let lengths = MAZE.distances(&maze).remove(0);
    let level = |(r, c)| maze.open[(r, c)].then(|| (lengths[(r, c)] as usize - 1 - r - c) / 2);
    let levels = Table::new(5, 8, |at| level(at).map_or("#".into(), |level| level.to_string()));
    let levels: String = levels.lines().map(|row| row.join(" ") + "\n").collect();
    assert!(blocks(LESSON, "text").contains(&levels), "{levels}");

    let (open, walls) = (tile(&maze, |at| maze.open[at]), tile(&maze, |at| !maze.open[at]));
    let rounds = std::iter::successors(Some(1), |&cells| Some(cells | bare::ahead(cells) & open));
    let rounds = Vec::from_iter(rounds.step_by(2).take(5));
    assert_eq!(picture("round 0"), side_by_side(5, &rounds));
    let lower = bare::flood(1, open);
    assert_eq!([rounds[4], tile(&maze, |at| level(at) == Some(0))], [lower; 2]);

    assert!(blocks(LESSON, "text").contains(&WALL_BREAK.text(&maze)));
    let met = bare::ahead(lower) & walls;
    let upper = bare::flood(met, open & !lower);
    assert_eq!(picture("layer 0"), side_by_side(5, &[lower, met, upper]));
    let (straight, real) = (WALL_BREAK.answer(&maze), MAZE.answer(&maze));
    let sums =
        [format!("4 + 7 + 1 = {straight} cells"), format!("{straight} + 2 x 3 = {real} cells")];
    assert_has(&read(LESSON), &[&sums[0], &sums[1]]);
}

/// The two words of a run to the right, before its first step and after each step. The lesson's
/// program is made to print them.
fn fronts(gym: &Case, runners: u64) -> Vec<[u64; 2]> {
    let print = r#"if is_shown { eprintln!("{fronts} {next_fronts}") }"#;
    let [start, end] = ["for _ in 0..speed {", "if fronts == 0 {"];
    let choose = format!("let is_shown = (fronts, ahead) == ({runners}, 1);");
    let source = read("docs/one-page-run.rs")
        .replace(start, &format!("{choose} {print} {start}"))
        .replace(end, &format!("{print} {end}"));
    let scratch = Scratch::new().unwrap();
    let mut program = command(compile(&scratch, &source, "2021"));
    let printed = stderr(program.write_stdin(RUN.text(gym)).assert().success().get_output());
    let words = printed.lines().map(|line| line.split_once(' ').unwrap());
    words.map(|(this, next)| [this, next].map(|word| word.parse().unwrap())).collect()
}

#[test]
fn the_pictures_of_a_run_that_leaves_its_tile() {
    let gym = lesson_case(3, &RUN);
    let seconds = RUN.distances(&gym).remove(0);
    let steps = fronts(&gym, tile(&gym, |cell| seconds[cell] == 2));
    // The two words of a step stand closer together than two steps do.
    let drawn = |steps: &[[u64; 2]]| side_by_side(5, steps.as_flattened()).replace("    ", " ");
    assert_eq!(picture("runners").replace("    ", " "), drawn(&steps[..3]));
    assert_eq!(picture("step 3").replace("    ", " "), drawn(&steps[3..]));

    // The last step has moved on, so its first word is the grid's second tile.
    let reached =
        steps[1..5].iter().fold([0, steps[5][0]], |all, step| [all[0] | step[0], all[1] | step[1]]);
    assert_eq!(reached, two_tiles(&gym, |cell| seconds[cell] == 3));
}
