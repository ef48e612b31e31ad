//! A second copy of the core, whose private parts the tests can call.

use judge::model::case::Case;

#[path = "../../bfs-core/src/detour.rs"]
mod detour;
#[path = "../../bfs-core/src/front.rs"]
mod front;
#[path = "../../bfs-core/src/grid.rs"]
mod grid;
#[path = "../../bfs-core/src/queue.rs"]
mod queue;
#[path = "../../bfs-core/src/tile.rs"]
mod tile;
#[path = "../../bfs-core/src/tiling.rs"]
mod tiling;
#[path = "../../bfs-core/src/visited.rs"]
mod visited;
#[path = "../../bfs-core/src/walk.rs"]
mod walk;

use tile::Direction::{Down, Right};
use tiling::{Group, Tiling};

/// What the walk finds with these breaks and no short cut, and what the search by detours finds.
pub fn fewest_steps(case: &Case, breaks: usize) -> [Option<usize>; 2] {
    let size = grid::Size { rows: case.open.rows, columns: case.open.columns };
    let grid = grid::Grid::from_fn(size, |cell| case.open[(cell.row, cell.column)]).unwrap();
    let [start, goal] = [case.start, case.goal].map(|(row, column)| grid::Cell { row, column });
    let trip = detour::Trip::new(&grid, start, goal).unwrap();
    [walk::search(&grid, &trip, breaks), detour::fewest_steps(&grid, start, goal)]
}

/// The words of one layer.
pub fn tile_count(rows: usize, columns: usize) -> usize {
    Tiling::new(grid::Size { rows, columns }).tile_count()
}

/// Where a step right takes the cells: in their own tile, and in the next.
pub fn step_right(cells: u64) -> [u64; 2] {
    [Right.shift(cells, 1), Right.wrap_around(cells)]
}

/// Where a step right, down, left or up takes the cells that leave their tile.
pub fn over_each_edge(cells: u64) -> [u64; 4] {
    tile::Direction::ALL.map(|direction| direction.wrap_around(cells))
}

pub fn ahead(cells: u64) -> u64 {
    front::ahead(cells)
}

pub fn flood(cells: u64, free: u64) -> u64 {
    front::flood(Group { tile: 0, cells }, free).cells
}

/// One tile's turn in the queue. Tiles are named by letters, row by row.
pub struct Turn {
    pub tile: char,
    pub leaves_with: u64,
    pub sends: Vec<(char, u64)>,
}

/// Level 0 on open ground of 2 x 2 tiles.
pub fn turns_on_four_tiles() -> Vec<Turn> {
    let grid = grid::Grid::from_fn(grid::Size { rows: 16, columns: 16 }, |_| true).unwrap();
    let (tiling, mut visited) = (Tiling::new(grid.size()), visited::Visited::new(&grid, 1));
    let corners = [(0, 0), (0, 8), (8, 0), (8, 8)];
    let corners = corners.map(|(row, column)| tiling.locate(grid::Cell { row, column }));
    let name = |group: Group| corners.iter().zip('A'..).find(|c| c.0.tile == group.tile).unwrap().1;
    let (mut layer, mut queue) = (visited.layer(0), queue::TileQueue::new(tiling));
    let (mut front, mut turns) = (front::Front::default(), Vec::new());
    queue.add(corners[0]);
    while let Some(entering) = queue.take() {
        let reached = front::flood(entering, layer.unseen(entering.tile));
        let sent = [Right, Down].map(|direction| layer.cross_edge(reached, direction));
        let sent = sent.into_iter().filter(|group| group.cells != 0);
        let sends = sent.map(|group| (name(group), group.cells)).collect();
        turns.push(Turn { tile: name(entering), leaves_with: entering.cells, sends });
        front.step_on(&mut layer, &mut queue, reached);
    }
    turns
}
