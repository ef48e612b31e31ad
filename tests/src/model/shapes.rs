//! Each shape is hard for a different search: wide frontiers, long routes, or no route.

use crate::host::terminal::quoted;
use crate::model::case::{Case, Cell, Size, Table, DIRECTIONS};
use crate::model::extremes::tree;
use crate::model::random::Random;

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    /// Whether `check` uses it. It picks among those at random, so one more would change the inputs
    /// of every seed. A shape that is added only for timing is therefore left out.
    is_checked: bool,
    draw: fn(Size, &mut Random) -> Table<bool>,
}

pub const SHAPES: [Shape; 20] = [
    Shape { name: "empty", is_checked: true, draw: |size, random| noise(size, 0, random) },
    Shape { name: "sealed", is_checked: true, draw: |size, _| sealed(size) },
    Shape { name: "noise20", is_checked: true, draw: |size, random| noise(size, 20, random) },
    Shape { name: "noise38", is_checked: true, draw: |size, random| noise(size, 38, random) },
    Shape { name: SCATTERED, is_checked: true, draw: |size, random| noise(size, 30, random) },
    Shape { name: "rooms", is_checked: true, draw: |size, random| rooms(size, 25, random) },
    Shape { name: "small-rooms", is_checked: true, draw: |size, random| rooms(size, 5, random) },
    Shape { name: "maze", is_checked: true, draw: |size, random| maze(size, 0, random) },
    Shape { name: "loops", is_checked: true, draw: |size, random| maze(size, 5, random) },
    Shape { name: "snake", is_checked: true, draw: |size, _| snake(size) },
    Shape { name: "snake-upright", is_checked: true, draw: |size, _| upright_snake(size) },
    Shape { name: "spiral", is_checked: true, draw: |size, _| spiral(size) },
    Shape { name: "diagonal", is_checked: true, draw: |size, _| diagonal(size) },
    Shape { name: "antidiagonal", is_checked: true, draw: |size, _| antidiagonal(size, 4) },
    Shape { name: "antidiagonal-thin", is_checked: true, draw: |size, _| antidiagonal(size, 3) },
    Shape { name: "back-door", is_checked: true, draw: |size, _| back_door(size) },
    Shape { name: "back-door-twice", is_checked: true, draw: |size, _| back_door_twice(size) },
    Shape { name: "tree", is_checked: true, draw: |size, _| tree(size) },
    Shape { name: "dug", is_checked: false, draw: dug },
    Shape { name: "two-stairs", is_checked: false, draw: |size, _| two_stairs(size) },
];

pub fn list_checked_shapes() -> Vec<Shape> {
    SHAPES.into_iter().filter(|shape| shape.is_checked).collect()
}

const SCATTERED: &str = "scattered";

impl Shape {
    pub fn named(name: &str) -> crate::Result<Self> {
        let found = SHAPES.into_iter().find(|shape| shape.name == name);
        found.ok_or_else(|| format!("unknown shape {}; use {}", quoted(name), Self::names()))
    }

    pub fn names() -> String {
        SHAPES.map(|shape| shape.name).join(", ")
    }

    /// Which cells are open.
    pub fn draw(self, size: Size, random: &mut Random) -> Table<bool> {
        (self.draw)(size, random)
    }

    /// Whether the ends go anywhere, in a problem that lets them leave the corners.
    pub fn scatters_ends(self) -> bool {
        self.name == SCATTERED
    }
}

pub fn with_ends_anywhere(mut case: Case, random: &mut Random) -> Case {
    let (area, columns) = (case.open.area(), case.open.columns);
    let start = random.below(area);
    let goal = (start + random.within(1..=area.max(2) - 1)) % area;
    [case.start, case.goal] = [start, goal].map(|at| (at / columns, at % columns));
    case.with_open_ends()
}

/// Opens a random staircase.
pub fn dig(open: &mut Table<bool>, mut at: Cell, to: Cell, random: &mut Random) {
    let towards = |from, to| if from < to { from + 1 } else { from - 1 };
    while at != to {
        if at.1 == to.1 || at.0 != to.0 && random.percent(50) {
            at.0 = towards(at.0, to.0);
        } else {
            at.1 = towards(at.1, to.1);
        }
        open[at] = true;
    }
}

/// Clearings at the corners keep a large search from being shut in at once.
pub fn noise((rows, columns): Size, walls_percent: usize, random: &mut Random) -> Table<bool> {
    let clearing = rows.min(columns) / 16;
    Table::new(rows, columns, |(r, c)| {
        (r + c).min(rows + columns - 2 - r - c) < clearing || !random.percent(walls_percent)
    })
}

/// Open ground, with the goal behind a double wall.
fn sealed((rows, columns): Size) -> Table<bool> {
    Table::new(rows, columns, |(r, c)| r + 3 < rows || c + 3 < columns)
}

fn rooms((rows, columns): Size, side: usize, random: &mut Random) -> Table<bool> {
    let is_wall = |at: usize, length: usize| at % side == side - 1 && at + 1 < length;
    let mut open = Table::new(rows, columns, |(r, c)| !is_wall(r, rows) && !is_wall(c, columns));
    for (r, c) in open.cells().filter(|(r, c)| r % side == 0 && c % side == 0) {
        for (down, right) in
            [(side - 1, random.below(side - 1)), (random.below(side - 1), side - 1)]
        {
            open[((r + down).min(rows - 1), (c + right).min(columns - 1))] = true;
        }
    }
    open
}

/// Digs from the top left to a random one of the `ways` on, and steps back where there is none.
fn dig_depth_first(
    (rows, columns): Size,
    random: &mut Random,
    ways: impl Fn(&Table<bool>, Cell) -> Vec<Cell>,
) -> Table<bool> {
    let mut open = Table::new(rows, columns, |cell| cell == (0, 0));
    let mut trail = vec![(0, 0)];
    while let Some(&at) = trail.last() {
        let ways = ways(&open, at);
        if ways.is_empty() {
            trail.pop();
        } else {
            let way = random.pick(&ways);
            dig(&mut open, at, way, random);
            trail.push(way);
        }
    }
    open
}

/// Dug depth first, so corridors are long; then some walls fall to make loops.
fn maze((rows, columns): Size, fallen_percent: usize, random: &mut Random) -> Table<bool> {
    let mut open = dig_depth_first((rows, columns), random, |open, at| {
        let rooms =
            DIRECTIONS.iter().filter_map(|(down, right)| open.step(at, (2 * down, 2 * right)));
        rooms.filter(|&room| !open[room]).collect()
    });
    let last_room = ((rows - 1) / 2 * 2, (columns - 1) / 2 * 2);
    dig(&mut open, last_room, (rows - 1, columns - 1), random);
    Table::new(rows, columns, |cell| open[cell] || random.percent(fallen_percent))
}

/// Dug depth first and one cell at a time, so corridors turn at random between thin walls. The goal
/// is shut off, so all of it is searched.
fn dug(size: Size, random: &mut Random) -> Table<bool> {
    let unsealed = sealed(size);
    dig_depth_first(size, random, |open, at| {
        let touches_only_the_tip = |cell| open.neighbours(cell).all(|by| by == at || !open[by]);
        let can_be_dug = |&cell: &Cell| unsealed[cell] && !open[cell] && touches_only_the_tip(cell);
        open.neighbours(at).filter(can_be_dug).collect()
    })
}

/// Double walls, so that one break is no short cut.
fn snake((rows, columns): Size) -> Table<bool> {
    let turn = |row: usize| if row % 6 < 3 { columns - 1 } else { 0 };
    Table::new(rows, columns, |(r, c)| r % 3 == 0 || r == rows - 1 || c == turn(r))
}

fn upright_snake((rows, columns): Size) -> Table<bool> {
    let lying = snake((columns, rows));
    Table::new(rows, columns, |(r, c)| lying[(c, r)])
}

/// Two arms wind inwards between double walls, a side at a time, and join in the middle.
fn spiral((rows, columns): Size) -> Table<bool> {
    let mut tips = [(0, 0), (rows - 1, columns - 1)];
    let mut open = Table::new(rows, columns, |cell| tips.contains(&cell));
    for turn in 0..rows.min(columns) / 3 {
        for (arm, tip) in tips.iter_mut().enumerate() {
            let heading = DIRECTIONS[(turn + 2 * arm) % 4];
            while let Some(next) = open.step(*tip, heading) {
                let ahead = std::iter::successors(Some(next), |&at| open.step(at, heading));
                if ahead.take(3).any(|cell| open[cell]) {
                    break;
                }
                (*tip, open[next]) = (next, true);
            }
        }
    }
    dig(&mut open, tips[0], tips[1], &mut Random::new(0));
    open
}

/// Staircases that run down and right, joined at alternate ends.
fn diagonal((rows, columns): Size) -> Table<bool> {
    Table::new(rows, columns, |(r, c)| {
        let across = c + 5 * rows - r + 4;
        let gap =
            if across / 5 % 2 == 0 { r == 0 || c == 0 } else { r == rows - 1 || c == columns - 1 };
        across % 5 < 3 || gap
    })
}

/// One staircase that winds across the way to the goal, with a flight every `period` cells.
fn antidiagonal((rows, columns): Size, period: usize) -> Table<bool> {
    Table::new(rows, columns, |(r, c)| {
        let turns_at_top = (r + c) / period % 2 == 0;
        let gap = if turns_at_top { r == 0 || c == columns - 1 } else { c == 0 || r == rows - 1 };
        (r + c) % period < 2 || gap
    })
}

/// Two thin staircases, one above the other, so that two cells move at once. The first column leads
/// to both, and the goal is shut off.
fn two_stairs((rows, columns): Size) -> Table<bool> {
    /// The wall left of each staircase and below it, which one break cannot cross.
    const MARGIN: usize = 4;
    let half = rows.div_ceil(2);
    let stairs = antidiagonal((half.saturating_sub(MARGIN), columns.saturating_sub(MARGIN)), 3);
    Table::new(rows, columns, |(r, c)| match c.checked_sub(MARGIN) {
        Some(across) => r % half < stairs.rows && stairs[(r % half, across)],
        None => r % half == 0 || c == 0 && r < half,
    })
}

/// Open ground behind double walls, entered at its bottom right by a corridor along the top and
/// down the side. The goal is shut off, so all of it is searched, heading up and left.
fn back_door((rows, columns): Size) -> Table<bool> {
    let unsealed = sealed((rows, columns));
    Table::new(rows, columns, |(r, c)| {
        let is_corridor = r == 0 || c == columns - 1 || r + 4 == rows;
        unsealed[(r, c)] && (is_corridor || r > 2 && c + 3 < columns)
    })
}

/// A thin wall lets a break in just before the door, so the ground is searched on both layers.
fn back_door_twice((rows, columns): Size) -> Table<bool> {
    let open = back_door((rows, columns));
    Table::new(rows, columns, |(r, c)| open[(r, c)] || (r + 10, c + 3) == (rows, columns))
}
