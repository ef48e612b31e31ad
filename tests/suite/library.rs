//! The parts of `bfs-core` that are there for other problems.

use crate::support::{assert_has, bundled, command, compile, stderr};
use bfs_core::grid::{Cell, Grid, Size};
use bfs_core::search::{Search, State};
use bfs_core::table::{self, Table};
use bfs_core::{input::Input, parse, visited::Visited};
use judge::host::workspace::Scratch;
use judge::model::random::Random;
use std::collections::HashSet;
use std::io::{Read, Result};

const SIZE: Size = Size { rows: 2, columns: 3 };

fn at(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

fn message<T>(result: Result<T>) -> String {
    result.err().expect("an error").to_string()
}

fn values<T: Copy>(table: Table<T>) -> Vec<T> {
    table.size().cells().map(|cell| table[cell]).collect()
}

/// The text in its usual forms, each arriving in two pieces that are cut at every place.
fn arrivals(clean: &str, mut test: impl FnMut(&mut Input)) {
    for text in [
        clean.into(),
        clean.trim_end().into(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \r\r\t"),
        format!("\u{feff}\n{}", clean.replace(' ', "\u{3000} \t")),
    ] {
        for cut in 0..text.len() {
            let (first, second) = text.as_bytes().split_at(cut);
            let mut input = Input::new(first.chain(second));
            test(&mut input);
            assert_eq!(input.leftover(), None);
        }
    }
}

#[test]
fn a_table_is_read_in_every_form() {
    for clean in ["S.#\n#aS\n", "S . #\n# aS\n"] {
        arrivals(clean, |input| {
            assert_eq!(values(table::symbols(input, SIZE, "S.#a").unwrap()), b"S.##aS")
        });
    }
    arrivals("7 -1 +20\n-9223372036854775808 007 9223372036854775807\n", |input| {
        let table = table::numbers(input, SIZE, i64::MIN..=i64::MAX).unwrap();
        assert_eq!(values(table), [7, -1, 20, i64::MIN, 7, i64::MAX]);
    });
}

#[test]
fn a_bad_table_gets_the_usual_error() {
    for (text, found) in [
        ("2 0 0", "\"2\" in column 1"),
        ("0 -2 0", "\"-2\" in column 2"),
        ("0 0 257", "\"257\" in column 3"),
        ("0 18446744073709551617 0", "\"18446744073709551617\" in column 2"),
        ("0 - 0", "\"-\" in column 2"),
        ("0 1-1", "\"1-1\" in column 2"),
        ("0 1.0 0", "\"1.0\" in column 2"),
        ("0 0\n0", "the end of the line in column 3"),
        ("0 0 0 1 1 1", "\"1\" in column 4"),
        ("", "the end of the input in column 1"),
    ] {
        let text = format!("1 0 -1\n{text}");
        let error = message(table::numbers(&mut Input::new(text.as_bytes()), SIZE, -1..=1_i8));
        assert_eq!(error, format!("line 2: expected 3 numbers (-1 to 1) in row 2, found {found}"));
    }
    for (text, found) in [
        (".x.", "\"x.\" in column 2"),
        (".\u{e9}.", "\"\u{e9}.\" in column 2"),
        ("..\n", "the end of the line in column 3"),
        ("....", "\".\" in column 4"),
    ] {
        let error = message(table::symbols(&mut Input::new(text.as_bytes()), SIZE, ". \u{e9}"));
        let wanted = "3 of \". \u{e9}\" (a space is a gap; Input::line keeps it)";
        assert_eq!(error, format!("line 1: expected {wanted} in row 1, found {found}"));
    }
}

#[test]
fn words_and_signed_numbers_are_read_in_every_form() {
    // The word starts with the same byte as a wide blank.
    arrivals("-9223372036854775808 +7 \u{304b}z\nS.#\n#..\nkeys\n", |input| {
        assert_eq!(input.integer("x", i64::MIN..=0).unwrap(), i64::MIN);
        assert_eq!(input.integer("y", 7..=7).unwrap(), 7);
        assert_eq!(input.word("a name").unwrap(), "\u{304b}z");
        table::symbols(input, SIZE, "S.#").unwrap();
        assert_eq!(input.word("the keys").unwrap(), "keys");
    });
}

/// Every line that follows `opening`, which is the same wherever the text is cut in two.
fn lines_after(opening: fn(&mut Input), text: &str) -> Vec<String> {
    let mut results = (0..=text.len()).map(|cut| {
        let (first, second) = text.as_bytes().split_at(cut);
        let mut input = Input::new(first.chain(second));
        opening(&mut input);
        Vec::from_iter(std::iter::from_fn(|| input.line("a row").ok()))
    });
    let lines = results.next().unwrap();
    assert!(results.all(|other| other == lines), "{text:?}");
    lines
}

#[test]
fn a_line_is_read_as_it_is_written() {
    let number = |input: &mut Input| assert_eq!(input.number("N", 1..=9).unwrap(), 3);
    let table = |input: &mut Input| drop(table::symbols(input, SIZE, ".").unwrap());
    for line_end in ["\n", "\r\n", "\r"] {
        let lines = |opening, text: &str| lines_after(opening, &text.replace('\n', line_end));
        assert_eq!(lines(number, "3 \n S#\n   \n#A "), [" S#", "   ", "#A "]);
        assert_eq!(lines(number, "3\n\n\ta\u{a0}\n\n"), ["", "\ta\u{a0}", ""]);
        assert_eq!(lines(number, "3 \u{304b} b \nc\x1a"), ["\u{304b} b ", "c"]);
        assert_eq!(lines(table, "...\n... \n a\n\x1a"), [" a"]);
        assert_eq!(lines(|_| {}, "\u{feff} \n\nb\n"), [" ", "", "b"]);
        assert_eq!(lines(|_| {}, "\na"), ["", "a"]);
    }
}

#[test]
fn a_bad_word_integer_or_line_gets_the_usual_error() {
    let after_a_line = |rest: &[u8], read: fn(&mut Input) -> String| {
        let mut input = Input::new(b"title\r\n".chain(rest));
        input.line("the title").unwrap();
        read(&mut input)
    };
    let (word, line) = (
        |input: &mut Input| message(input.word("it")),
        |input: &mut Input| message(input.line("it")),
    );
    for (rest, found) in [
        (&b""[..], "the end of the input"),
        (b"caf\xe9", "text that is not UTF-8"),
        (b"a\0b\0", "text that looks like UTF-16"),
    ] {
        for read in [word, line] {
            assert_eq!(after_a_line(rest, read), format!("line 2: expected it, found {found}"));
        }
    }
    for text in ["-10", "10", "-", "1.5", "\u{2212}1", "-9223372036854775809"] {
        let error = after_a_line(text.as_bytes(), |input| message(input.integer("x", -9..=9)));
        assert_eq!(error, format!("line 2: expected x (-9 to 9), found {text:?}"));
    }
}

#[test]
fn a_word_or_a_line_may_have_ten_million_bytes() {
    let reads: [fn(&mut Input) -> Result<String>; 2] =
        [|input| input.word("it"), |input| input.line("it")];
    for read in reads {
        let of_length =
            |bytes| Input::new("\u{feff}".as_bytes().chain(std::io::repeat(b'x').take(bytes)));
        assert_eq!(read(&mut of_length(10_000_000)).unwrap().len(), 10_000_000);
        for bytes in [10_000_001, u64::MAX] {
            let error = message(read(&mut of_length(bytes)));
            assert_eq!(error, "line 1: expected it, found more than 10000000 bytes");
        }
    }
}

#[test]
fn cells_are_found_by_their_symbol() {
    let mut map = table::symbols(&mut Input::new("..a\nbb.".as_bytes()), SIZE, ".ab").unwrap();
    assert_eq!(map.find_one(b'a').unwrap(), at(0, 2));
    assert_eq!(message(map.find_one(b'b')), "expected one 'b' in the grid, found 2");
    map[at(1, 2)] = b'b';
    assert_eq!(Vec::from_iter(map.find_all(b'b')), [at(1, 0), at(1, 1), at(1, 2)]);
}

#[test]
fn a_missing_number_is_named_as_a_number() {
    let map = table::numbers(&mut Input::new("0 2 2\n1 1 0".as_bytes()), SIZE, 0..=99_u8).unwrap();
    assert_eq!(message(map.find_one(2)), "expected one 2 in the grid, found 2");
    assert_eq!(message(map.find_one(65)), "expected one 65 in the grid, found 0");
}

#[test]
fn a_position_may_come_before_its_grid() {
    let mut input = Input::new("2 3\n2 1\n011\n110\n".as_bytes());
    let size = parse::size(&mut input).unwrap();
    assert_eq!(parse::cell(&mut input, size, "start").unwrap(), at(1, 0));
    assert_eq!(values(table::symbols(&mut input, size, "01").unwrap()), b"011110");
}

#[test]
fn a_grid_or_a_table_comes_from_a_function() {
    let size = Size { rows: 3, columns: 130 };
    let is_open = |cell: Cell| (cell.row + cell.column) % 3 != 1;
    let (grid, table) =
        (Grid::from_fn(size, is_open).unwrap(), Table::from_fn(size, is_open).unwrap());
    assert_eq!(size.cells().count(), 390);
    assert!(size
        .cells()
        .all(|cell| grid.is_open(cell) == is_open(cell) && table[cell] == is_open(cell)));
    assert_eq!(grid.corners(), (at(0, 0), at(2, 129)));
}

#[test]
fn a_row_is_its_words_with_room_for_one_more_cell() {
    for (columns, words) in [(3, &[7][..]), (63, &[!0 >> 1]), (64, &[!0, 0]), (65, &[!0, 1])] {
        let grid = Grid::from_fn(Size { rows: 2, columns }, |_| true).unwrap();
        assert_eq!([grid.row(0), grid.row(1)], [words; 2]);
    }
}

#[test]
fn a_size_past_the_limits_is_an_error() {
    for (rows, columns) in [(0, 5), (5, 0), (10_001, 10_000), (usize::MAX, 2)] {
        let size = Size { rows, columns };
        let error = format!("expected 1 to 100000000 cells, found {rows} x {columns}");
        assert_eq!(message(Grid::from_fn(size, |_| true)), error);
        assert_eq!(message(Table::from_fn(size, |_| 0)), error);
        assert_eq!(message(Search::with_routes(size, 1)), error.replace("found", "found 1 x"));
        let read = table::numbers(&mut Input::new("".as_bytes()), size, 0..=1);
        assert_eq!(message(read), format!("line 1: {error}"));
    }
    for layers in [0, 16_666_667, usize::MAX] {
        assert!(message(Search::new(SIZE, layers)).ends_with(&format!("{layers} x 2 x 3")));
    }
}

#[test]
fn cells_and_states_sort_and_hash() {
    assert!(SIZE.cells().is_sorted());
    assert_eq!([(1, at(1, 0)), (1, at(0, 2)), (2, at(0, 0))].iter().min(), Some(&(1, at(0, 2))));
    assert!(State::from(at(1, 2)) < State { layer: 1, cell: at(0, 0) });
    let twice = SIZE.cells().chain(SIZE.cells());
    assert_eq!(HashSet::<_>::from_iter(twice.map(|cell| (cell, State::from(cell)))).len(), 6);
}

#[test]
fn neighbours_and_offsets_stay_inside() {
    assert_eq!(Vec::from_iter(SIZE.neighbours(at(0, 1))), [at(0, 2), at(1, 1), at(0, 0)]);
    assert_eq!(Vec::from_iter(SIZE.neighbours(at(1, 2))), [at(1, 1), at(0, 2)]);
    assert_eq!(SIZE.offset(at(0, 2), (1, -2)), Some(at(1, 0)));
    for offset in [(2, 0), (0, 1), (-1, 0), (0, -3), (isize::MIN, 0), (0, isize::MAX)] {
        assert_eq!(SIZE.offset(at(0, 2), offset), None);
    }
}

#[test]
fn visited_flags_each_cell_once_a_layer() {
    for (rows, columns) in [(2, 1), (7, 63), (8, 64), (9, 65), (1, 128)] {
        let size = Size { rows, columns };
        let grid = Grid::from_fn(size, |cell| cell.column % 2 == 0).unwrap();
        let mut visited = Visited::new(&grid, 3);
        for layer in [1, 0, 2] {
            assert!(size
                .cells()
                .all(|cell| visited.insert(layer, cell) && !visited.insert(layer, cell)));
            for outside in [at(rows, 0), at(0, columns), at(0, columns + 16), at(usize::MAX, 0)] {
                assert!(!visited.insert(layer, outside));
            }
        }
    }
}

/// Random moves at cost 0 or 1, against relaxing every move until nothing changes.
#[test]
fn a_search_finds_every_distance_and_a_route_of_it() {
    let mut random = Random::new(7);
    for _ in 0..300 {
        let size = Size { rows: random.within(1..=4), columns: random.within(1..=4) };
        let layers = random.within(1..=3);
        let on_layer = |layer| size.cells().map(move |cell| State { layer, cell });
        let states: Vec<State> = (0..layers).flat_map(on_layer).collect();
        let number = |state| states.iter().position(|&other| other == state).unwrap();
        let mut any = || random.pick(&states);
        let (starts, wall) = ([any(), any()], any().cell);
        let jumps: Vec<_> = (0..states.len()).map(|index| (any(), any(), index % 2)).collect();
        let steps = states.iter().flat_map(|&from| {
            let open = size.neighbours(from.cell).filter(|&cell| cell != wall);
            open.map(move |cell| (from, State { cell, ..from }, 1))
        });
        let moves: Vec<_> = steps.chain(jumps.iter().copied()).collect();

        let mut expected: Vec<_> =
            states.iter().map(|state| starts.contains(state).then_some(0)).collect();
        for &(from, to, cost) in moves.iter().cycle().take(moves.len() * states.len()) {
            let arrival = expected[number(from)].map(|distance| distance + cost);
            expected[number(to)] = arrival.into_iter().chain(expected[number(to)]).min();
        }

        let mut search = Search::with_routes(size, layers).unwrap();
        starts.into_iter().for_each(|start| search.start(start));
        let mut visits = Vec::new();
        while let Some((here, distance)) = search.visit() {
            assert_eq!(Some(distance), expected[number(here)]);
            visits.push(distance);
            search.step_to_neighbours(|cell| cell != wall);
            for &(_, to, cost) in jumps.iter().filter(|jump| jump.0 == here) {
                [Search::step_free, Search::step][cost](&mut search, to);
            }
        }
        assert!(visits.is_sorted() && visits.len() == expected.iter().flatten().count());
        for (&state, &distance) in states.iter().zip(&expected) {
            assert_eq!(search.distance(state), distance);
            let cost_of_route = search.route(state).map(|route| {
                assert!(starts.contains(&route[0]) && route.ends_with(&[state]));
                let costs = |leg: &[State]| {
                    moves.iter().filter(|m| [m.0, m.1] == leg).map(|m| m.2).min().unwrap()
                };
                route.windows(2).map(costs).sum()
            });
            assert_eq!(cost_of_route, distance);
        }
    }
}

#[test]
fn a_search_can_start_again_in_another_region() {
    let (mut search, mut regions) = (Search::new(SIZE, 1).unwrap(), Vec::new());
    for cell in SIZE.cells().filter(|cell| cell.column != 1) {
        if search.distance(cell).is_none() {
            search.start(cell);
            regions.push(0);
            while search.visit().is_some() {
                *regions.last_mut().unwrap() += 1;
                search.step_to_neighbours(|cell| cell.column != 1);
            }
        }
    }
    assert_eq!(regions, [2, 2]);

    // A start that has been reached is set to 0, and visited again.
    assert_eq!(search.distance(at(1, 0)), Some(1));
    search.start(at(1, 0));
    assert_eq!(search.visit(), Some((at(1, 0).into(), 0)));
}

/// Each of these would otherwise land on another state, and give a wrong number.
#[test]
fn a_slip_of_the_programmers_panics_at_their_line_and_names_the_value() {
    let outside = "Cell { row: 0, column: 3 } is outside a grid of 2 x 3";
    let slips = [
        ("search.start(beyond)", outside),
        ("search.start(Cell { row: 2, column: 0 })", "Cell { row: 2, column: 0 } is outside"),
        ("search.start(State { layer: 1 << 31, cell })", "no layer 2147483648, since there are 2"),
        ("search.distance(beyond)", outside),
        ("search.start(cell); search.visit(); search.step_free(beyond)", outside),
        ("search.step(cell)", "there is none"),
        ("search.step_to_neighbours(|_| true)", "there is none"),
        ("search.route(cell)", "needs Search::with_routes"),
        ("let _ = table[beyond]", outside),
        ("table[beyond] = 1", outside),
        ("Visited::new(&grid, 2).insert(5, cell)", "no layer 5, since there are 2"),
    ];
    let opening = "use bfs_core::{grid::*, search::*, table::Table, visited::Visited};
        fn main() {
            let size = Size { rows: 2, columns: 3 };
            let (cell, beyond) = (Cell { row: 0, column: 0 }, Cell { row: 0, column: 3 });
            let grid = Grid::from_fn(size, |_| true).unwrap();
            let mut table = Table::from_fn(size, |_| 0).unwrap();
            let mut search = Search::new(size, 2).unwrap();
            match &*std::env::args().nth(1).unwrap() {\n";
    let arms: String =
        slips.iter().map(|(slip, _)| format!("{slip:?} => {{ {slip}; }}\n")).collect();
    let scratch = Scratch::new().unwrap();
    let source =
        bundled(&scratch.write("slips.rs", format!("{opening}{arms}_ => {{}} }} }}")).unwrap());
    // The oldest edition formats a panic's message in its own way.
    let program = compile(&scratch, &source, "2018");
    for (slip, message) in slips {
        let line =
            source.lines().position(|line| line.starts_with(&format!("{slip:?}"))).unwrap() + 1;
        let panic = command(&program).arg(slip).env("RUST_BACKTRACE", "0").assert().code(101);
        assert_has(&stderr(panic.get_output()), &[&format!("Main.rs:{line}:"), message]);
    }
}
