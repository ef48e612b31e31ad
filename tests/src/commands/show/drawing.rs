//! A route is read backwards off the reference search's distances: each cell on it has a
//! predecessor one closer. Every mark is its own character, so colour is only a help.

use crate::model::case::{Case, Cell, Table, DIRECTIONS};
use crate::model::reference::{Distances, UNREACHED};
use crate::problems::Problem;
use std::cmp::Ordering::{Greater, Less};

const WIDEST_SPACED: usize = 40;
pub const WIDEST_DRAWN: usize = 100;

/// The grid with a shortest route, or what can be reached, and a legend.
pub fn picture(problem: &Problem, case: &Case, distances: &Distances, colour: bool) -> String {
    let stops = stops(case, distances);
    if case.open.columns > WIDEST_DRAWN {
        return match stops {
            Some(stops) => moves(problem, case, &stops),
            None => {
                let is_reached =
                    |&cell: &Cell| case.open[cell] && first_layer(distances, cell).is_some();
                let count = case.open.cells().filter(is_reached).count();
                format!("too wide to draw; no route, and {count} open cells can be reached\n")
            }
        };
    }
    let mut marks = Table::new(case.open.rows, case.open.columns, |cell| {
        match (case.open[cell], first_layer(distances, cell).filter(|_| stops.is_none())) {
            (false, _) => '#',
            (true, None) => '.',
            (true, Some(0)) => '+',
            (true, Some(_)) => '*',
        }
    });
    if let Some(stops) = &stops {
        mark_route(problem, case, stops, &mut marks);
    }
    (marks[case.goal], marks[case.start]) = ('G', 'S');
    let legend = if stops.is_some() { problem.captions.route } else { problem.captions.no_route };
    let gap = if marks.columns <= WIDEST_SPACED { " " } else { "" };
    let line = |row: &[char]| {
        row.iter().map(|&mark| painted(mark, colour)).collect::<Vec<_>>().join(gap) + "\n"
    };
    format!("{}S start  G goal  # wall  {legend}\n", marks.lines().map(line).collect::<String>())
}

/// A table of distances for each layer.
pub fn distance_tables(problem: &Problem, case: &Case, distances: &Distances) -> String {
    let mut tables = Vec::new();
    for (title, layer) in problem.captions.layers.iter().zip(distances) {
        let mut text = format!("{title}:\n");
        let label = |cell| match (case.open[cell], layer[cell]) {
            (true, UNREACHED) => ".".to_string(),
            (false, UNREACHED) => "#".to_string(),
            (true, distance) => distance.to_string(),
            (false, distance) => format!("#{distance}"),
        };
        let width = layer.cells().map(|cell| label(cell).len()).max().unwrap_or(0);
        for row in 0..layer.rows {
            let labels =
                (0..layer.columns).map(|column| format!("{:>width$}", label((row, column))));
            text += &(labels.collect::<Vec<_>>().join(" ") + "\n");
        }
        tables.push(text);
    }
    format!("{}# wall  {}\n", tables.join("\n"), problem.captions.distances)
}

fn first_layer(distances: &Distances, cell: Cell) -> Option<usize> {
    distances.iter().position(|layer| layer[cell] != UNREACHED)
}

/// The start, and where each step or second of a shortest route ends.
fn stops(case: &Case, distances: &Distances) -> Option<Vec<Cell>> {
    let mut broken = (0..distances.len()).min_by_key(|&layer| distances[layer][case.goal])?;
    first_layer(distances, case.goal)?;
    let (mut at, mut stops) = (case.goal, vec![case.goal]);
    while at != case.start {
        let earlier = distances[broken][at] - 1;
        broken -= usize::from(!case.open[at]);
        let runs = DIRECTIONS.into_iter().flat_map(|direction| case.run(at, direction));
        at = case
            .open
            .neighbours(at)
            .chain(runs)
            .find(|&cell| distances[broken][cell] == earlier)?;
        stops.push(at);
    }
    stops.reverse();
    Some(stops)
}

/// An index into `DIRECTIONS`.
fn heading(from: Cell, to: Cell) -> usize {
    match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
        (Greater, _) => 1,
        (_, Less) => 2,
        (Less, _) => 3,
        _ => 0,
    }
}

fn mark_route(problem: &Problem, case: &Case, stops: &[Cell], marks: &mut Table<char>) {
    for (second, leg) in stops.windows(2).enumerate() {
        let (from, to) = (leg[0], leg[1]);
        let arrow = ['>', 'v', '<', '^'][heading(from, to)];
        for cell in case.run(from, DIRECTIONS[heading(from, to)]).take_while(|&cell| cell != to) {
            marks[cell] = arrow;
        }
        marks[from] = match case.open[from] {
            true => problem.gait.mark_of_stop(second, arrow),
            false => 'X',
        };
    }
}

/// A line for each second, or for each straight stretch of a walk.
fn moves(problem: &Problem, case: &Case, stops: &[Cell]) -> String {
    let place = |(row, column): Cell| format!("({}, {})", row + 1, column + 1);
    let mut text = format!("too wide to draw; the moves from {}:\n", place(case.start));
    let legs: Vec<(Cell, Cell)> = stops.windows(2).map(|leg| (leg[0], leg[1])).collect();
    let goes_on = |a: &(Cell, Cell), b: &(Cell, Cell)| {
        problem.gait.joins_straight_moves()
            && case.open[a.1]
            && heading(a.0, a.1) == heading(b.0, b.1)
    };
    for stretch in legs.chunk_by(goes_on) {
        let (from, to) = (stretch[0].0, stretch[stretch.len() - 1].1);
        let way = ["right", "down", "left", "up"][heading(from, to)];
        let length = from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
        let broken = if case.open[to] { "" } else { ", breaking the wall there" };
        text += &format!("{way} {length} to {}{broken}\n", place(to));
    }
    text
}

fn painted(mark: char, colour: bool) -> String {
    let style = match mark {
        _ if !colour => return mark.into(),
        '.' | '#' => "2",
        'X' | '*' => "1;31",
        'S' | 'G' | '0'..='9' => "1;33",
        _ => "1;32",
    };
    format!("\x1b[{style}m{mark}\x1b[0m")
}
