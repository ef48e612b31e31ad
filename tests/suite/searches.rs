//! The searches against the references, in this process so that there can be very many cases.

use crate::bare;
use bfs_core::grid::{Cell, Grid};
use bfs_core::{detour, input::Input, parse, run, walk};
use judge::commands::check::inputs;
use judge::model::case::{Case, Table, DIRECTIONS};
use judge::model::random::Random;
use judge::model::reference::{self, UNREACHED};
use judge::model::shapes::{noise, with_ends_anywhere, Shape, SHAPES};
use judge::problems::{PROBLEMS, RUN, WALL_BREAK};

fn packed(case: &Case) -> (Grid, Cell, Cell) {
    let text = WALL_BREAK.text(case);
    let mut input = Input::new(text.as_bytes());
    let size = parse::size(&mut input).unwrap();
    let grid = parse::grid(&mut input, size, parse::Legend { open: b'0', wall: b'1' }).unwrap();
    let [start, goal] = [case.start, case.goal].map(|(row, column)| Cell { row, column });
    (grid, start, goal)
}

/// Compares the walk at each number of `breaks`, and the run at each of the `speeds`.
fn compare(case: &Case, breaks: &[usize], speeds: &[usize]) {
    let (grid, start, goal) = packed(case);
    let printed = |answer: Option<usize>| answer.map_or(-1, |answer| answer as i64);
    for &breaks in breaks {
        let ours = printed(walk::fewest_steps(&grid, start, goal, breaks).map(|steps| steps + 1));
        let expected = reference::answer(case, &reference::walk(case, breaks));
        assert_eq!(ours, expected, "{breaks} breaks in {:.3000}", RUN.text(case));
        if breaks == 0 {
            let ours = printed(detour::fewest_steps(&grid, start, goal).map(|steps| steps + 1));
            assert_eq!(ours, expected, "{:.3000}", RUN.text(case));
        }
    }
    for &k in speeds {
        let case = Case { k, ..case.clone() };
        let ours = printed(run::fewest_seconds(&grid, start, goal, k));
        assert_eq!(ours, RUN.answer(&case), "{:.3000}", RUN.text(&case));
    }
}

pub fn every_grid(most_cells: usize) -> impl Iterator<Item = Table<bool>> {
    let sizes = (1..=most_cells)
        .flat_map(move |rows| (1..=most_cells / rows).map(move |columns| (rows, columns)));
    sizes.flat_map(|(rows, columns)| {
        // Bit i of `walls` is cell i.
        let grid = move |walls: u32| {
            Table::new(rows, columns, |(r, c)| walls >> (r * columns + c) & 1 == 0)
        };
        (0..1 << (rows * columns)).map(grid)
    })
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_grid_of_16_cells_between_the_corners() {
    for open in every_grid(16).filter(|open| open[(0, 0)] && open[open.last()]) {
        compare(&Case::between_corners(open), &[0, 1, 2], &[2]);
    }
}

#[test]
fn every_grid_of_9_cells_between_any_ends() {
    for open in every_grid(9) {
        let ends = || open.cells().filter(|&cell| open[cell]);
        for (start, goal) in ends().flat_map(|start| ends().map(move |goal| (start, goal))) {
            compare(&Case { open: open.clone(), start, goal, k: 1 }, &[0, 1], &[1, 2, 3]);
        }
    }
}

#[test]
fn the_searches_are_right_without_their_short_cuts() {
    let tiny = every_grid(7).flat_map(|open| {
        let ends = Vec::from_iter(open.cells().filter(|&cell| open[cell]));
        let pairs = ends.iter().flat_map(|&start| ends.iter().map(move |&goal| (start, goal)));
        Vec::from_iter(pairs.map(|(start, goal)| Case { open: open.clone(), start, goal, k: 1 }))
    });
    for case in tiny.chain(inputs::random_cases(&RUN, 7)) {
        let steps = |breaks| {
            let cells = reference::answer(&case, &reference::walk(&case, breaks));
            usize::try_from(cells - 1).ok()
        };
        for breaks in 0..=2 {
            let expected = [steps(breaks), steps(0)];
            assert_eq!(bare::fewest_steps(&case, breaks), expected, "{}", RUN.text(&case));
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_judges_small_cases_in_every_orientation() {
    for problem in PROBLEMS {
        let cases = problem.edge_cases().into_iter().chain(inputs::random_cases(problem, 1));
        cases.flat_map(Case::orientations).for_each(|case| compare(&case, &[0, 1, 3], &[case.k]));
    }
}

/// Takes one of `every` pairs of a size and a density of walls.
fn compare_around_tiles_and_words(every: usize) {
    let edges = [1, 2, 3, 5, 6, 7, 8, 9, 15, 16, 17, 63, 64, 65, 127, 128, 129];
    let mut random = Random::new(2);
    let sizes = edges.into_iter().flat_map(|rows| edges.map(|columns| (rows, columns)));
    for (size, walls) in
        sizes.flat_map(|size| [1, 10, 30, 40, 55].map(|walls| (size, walls))).step_by(every)
    {
        let case = Case::between_corners(noise(size, walls, &mut random));
        for case in [with_ends_anywhere(case.clone(), &mut random), case] {
            let speeds = [1, random.pick(&edges), random.within(2..=24), 1_000_000_000];
            compare(&case, &[0, 1, random.within(2..=8), random.within(9..=30)], &speeds);
        }
    }
}

#[test]
fn some_sides_and_speeds_around_tiles_and_words() {
    compare_around_tiles_and_words(11);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn all_sides_and_speeds_around_tiles_and_words() {
    compare_around_tiles_and_words(1);
}

#[test]
fn a_run_covers_exactly_k_cells_from_every_offset() {
    for k in (1..=25).chain([63, 64, 65, 127, 128, 129]) {
        for (offset, distance) in
            (0..8).flat_map(|offset| [k, k + 1, 2 * k + 1].map(|d| (offset, d)))
        {
            let open = Table::new(1, 2 * k + 10, |_| true);
            let case = Case { open, start: (0, offset), goal: (0, offset + distance), k };
            case.orientations().for_each(|case| compare(&case, &[], &[k]));
        }
    }
}

/// On open ground, the runs of second 2 enter every tile. The goal's tile is among the first to
/// wait, so a queue with too few places would write over it.
#[test]
fn the_queue_has_room_for_all_tiles_at_once() {
    for side in (16..=120).step_by(8) {
        let open = Table::new(side, side, |_| true);
        let case = Case { open, start: (1, 1), goal: (0, 0), k: side };
        case.orientations().for_each(|case| compare(&case, &[], &[side]));
    }
}

fn compare_every_shape(side: usize) {
    let mut random = Random::new(3);
    for shape in SHAPES {
        let case = RUN.shaped(shape, (side, side), 1, &mut random);
        compare(&case, &[0, 1], &[1, 7, 1000]);
    }
}

#[test]
fn every_shape_across_three_words() {
    compare_every_shape(140);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_shape_at_full_size() {
    compare_every_shape(1000);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_million_cells_in_one_row_or_column() {
    let empty = Shape::named("empty").unwrap();
    let mut row = RUN.shaped(empty, (1, 1_000_000), 1, &mut Random::new(4));
    compare(&row, &[0], &[2, 1_000_000_000]);
    compare(&row.transposed(), &[0], &[2, 1_000_000_000]);
    row.open[(0, 777_777)] = false;
    compare(&row, &[0, 1], &[]);
    compare(&row.transposed(), &[0, 1], &[]);
}

#[test]
fn a_walk_needs_open_ends_and_takes_any_number_of_breaks() {
    let (grid, start, goal) = packed(&Case::drawn(".## ##.", 1));
    assert_eq!(walk::fewest_steps(&grid, start, goal, usize::MAX), Some(3));
    for end in [Cell { row: 0, column: 1 }, Cell { row: 2, column: 0 }] {
        assert_eq!(walk::fewest_steps(&grid, start, end, 5), None);
        assert_eq!(walk::fewest_steps(&grid, end, goal, 5), None);
        assert_eq!(detour::fewest_steps(&grid, start, end), None);
        assert_eq!(detour::fewest_steps(&grid, end, end), None);
    }
}

#[test]
fn a_run_needs_open_ends_and_takes_any_speed() {
    let (grid, start, goal) = packed(&Case::drawn(".................... ###################.", 1));
    for speed in [19, isize::MAX as usize, isize::MAX as usize + 1, usize::MAX] {
        assert_eq!(run::fewest_seconds(&grid, start, goal, speed), Some(2));
    }
    let on_a_tiles_edge = Cell { row: 0, column: 7 };
    for from in [start, on_a_tiles_edge] {
        assert_eq!(run::fewest_seconds(&grid, from, from, 0), Some(0));
        for to in grid.size().neighbours(from).chain([goal]) {
            assert_eq!(run::fewest_seconds(&grid, from, to, 0), None);
        }
    }
    for (row, column) in [(1, 0), (2, 0), (0, 20), (usize::MAX, usize::MAX)] {
        let end = Cell { row, column };
        for (from, to) in [(start, end), (end, goal), (end, end)] {
            assert_eq!(run::fewest_seconds(&grid, from, to, 3), None);
        }
    }
}

/// A layer for each break would take tens of gigabytes.
#[test]
fn enough_breaks_to_go_straight_need_no_layers() {
    let column = Case::between_corners(Table::new(100_000, 1, |(row, _)| row % 2 == 0));
    for case in column.orientations() {
        let (grid, start, goal) = packed(&case);
        for breaks in [49_999, usize::MAX] {
            assert_eq!(walk::fewest_steps(&grid, start, goal, breaks), Some(99_999));
        }
    }
}

/// A layer for each break would take 5 GB and 500 GB. The straight route has too many walls.
#[test]
fn a_route_with_no_detour_needs_only_the_layers_that_it_uses() {
    for (columns, walls) in [(100_000, 0), (1_000_000, 3)] {
        let is_open = |(row, column)| column == 0 || row == 1 && column > walls;
        let (grid, start, goal) = packed(&Case::between_corners(Table::new(2, columns, is_open)));
        for (from, to) in [(start, goal), (goal, start)] {
            assert_eq!(walk::fewest_steps(&grid, from, to, columns / 2), Some(columns));
        }
    }
}

#[test]
fn a_layer_takes_the_memory_that_is_documented() {
    for (rows, columns, bits_a_cell) in [(1000, 1000, 1), (1, 1_000_000, 8), (1_000_000, 1, 16)] {
        assert_eq!(bare::tile_count(rows, columns) * 64 / (rows * columns), bits_a_cell);
    }
}

/// With breaks to spare, a walk could dig through a blank, from one band of tiles to the next.
#[test]
fn a_thick_wall_is_never_passed_outside_the_grid() {
    for (rows, columns) in [(9, 30), (16, 32), (17, 33), (23, 39)] {
        let open = Table::new(rows, columns, |(_, column)| column == 0 || column == columns - 1);
        for case in Case::between_corners(open).orientations() {
            compare(&case, &[8, 17, columns - 3, columns - 2], &[]);
        }
    }
}

/// Each picture has one place that every route must pass. It is moved across the edges of words
/// and tiles by a corridor that grows in front of it, in every orientation.
fn compare_compulsory_places(offsets: &[usize]) {
    for picture in [
        "S#G",
        "S##G",
        // The bends keep a straight route, which needs no search, from being enough.
        "S#.## ##.## ##..G",
        "S#.#.## ####.## ####..G",
        // A wall between two rows, and a corner of two walls.
        "S.## #### #.## #..G",
        "S### #.## #.## #..G",
        // A door, a turn, and a turn back.
        "S.#.G #...#",
        "S.# #.# #.G",
        "S... ###. #G..",
        // A break that can only be reached heading back.
        "S..... #####. ##G#.. ######",
    ] {
        let drawn = Case::drawn(picture, 1);
        let Table { rows, columns, .. } = drawn.open;
        for &offset in offsets {
            // Padding behind the picture moves it, for the orientations that start from there.
            for padding in [0, 64 - columns] {
                let open = Table::new(rows, offset + columns + padding, |(r, c)| {
                    match c.checked_sub(offset) {
                        Some(c) => c < columns && drawn.open[(r, c)],
                        None => r == 0,
                    }
                });
                let goal = (drawn.goal.0, drawn.goal.1 + offset);
                for (start, goal) in [((0, 0), goal), (goal, (0, 0))] {
                    let case = Case { open: open.clone(), start, goal, k: 1 };
                    case.orientations()
                        .for_each(|case| compare(&case, &[0, 1, 2], &[1, 2, 7, 9, 99]));
                }
            }
        }
    }
}

#[test]
fn a_compulsory_wall_door_or_turn_at_the_first_edges() {
    compare_compulsory_places(&[0, 5, 6, 7, 61, 62, 63]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_compulsory_wall_door_or_turn_at_every_offset() {
    compare_compulsory_places(&Vec::from_iter((0..=17).chain(56..=66).chain(122..=130)));
}

/// The reference run has one short cut, so it is held to the definition: every cell is one
/// second further than the nearest cell from which a run reaches it.
#[test]
fn the_reference_run_meets_the_definition() {
    for case in inputs::random_cases(&RUN, 5) {
        let seconds = reference::run(&case).remove(0);
        for cell in case.open.cells().filter(|&cell| case.open[cell] && cell != case.start) {
            let sources = DIRECTIONS.into_iter().flat_map(|direction| case.run(cell, direction));
            let nearest = sources.map(|source| seconds[source]).min().unwrap_or(UNREACHED);
            assert_eq!(seconds[cell], nearest.saturating_add(1));
        }
    }
}
