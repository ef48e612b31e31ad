//! The ordinary queue search, for any moves over layer x row x column.
//!
//! States leave the queue in order of distance, so the first visit to each is by a shortest
//! route. A move that costs 1 joins the back of the queue, behind all that are nearer. A move
//! that costs nothing joins the front, among its equals. So until the queue is empty, no state is
//! visited twice. That takes O(states + moves) time, and 4 bytes a state besides the queue, or 8
//! with routes.
//!
//! The loop is the caller's own, so it can stop early, or start again in another region. A new
//! start visits again all that it brings nearer.

use super::grid::{self, Cell, Size};
use std::collections::VecDeque;
use std::io::Result;

const UNREACHED: u32 = u32::MAX;
const NO_VISIT: &str = "a move leads from the state being visited, and there is none";

/// Where a route is, and in what condition. A lone `Cell` converts to the state on layer 0.
/// States order by layer, and then by cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// Whatever else matters: the keys held, the jumps made, a floor or a heading.
    pub layer: usize,
    /// The position.
    pub cell: Cell,
}

impl From<Cell> for State {
    fn from(cell: Cell) -> Self {
        Self { layer: 0, cell }
    }
}

/// A breadth-first search.
///
/// Its methods panic on a state outside its size or its layers, and on a move before any visit.
///
/// ```
/// # use bfs_core::{grid::*, search::Search};
/// let size = Size { rows: 2, columns: 3 };
/// let (wall, goal) = (Cell { row: 0, column: 1 }, Cell { row: 0, column: 2 });
/// let mut search = Search::with_routes(size, 1)?;
/// search.start(Cell { row: 0, column: 0 });
/// while let Some((_state, _distance)) = search.visit() {
///     search.step_to_neighbours(|cell| cell != wall);
/// }
/// assert_eq!(search.distance(goal), Some(4));
/// assert_eq!(search.route(goal).unwrap().len(), 5);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Search {
    size: Size,
    layers: usize,
    // These two are indexed by a state's number. A start is its own predecessor, and there are
    // no predecessors unless routes are wanted.
    distances: Vec<u32>,
    predecessors: Vec<u32>,
    queue: VecDeque<Arrival>,
    visiting: Option<(Arrival, Cell)>,
}

#[derive(Clone, Copy)]
struct Arrival {
    number: u32,
    distance: u32,
}

impl Search {
    /// A search that has reached nothing. No states, or more than 100,000,000, is an error.
    pub fn new(size: Size, layers: usize) -> Result<Self> {
        let distances =
            vec![UNREACHED; grid::count_cells(&[layers, size.rows, size.columns], grid::invalid)?];
        let (predecessors, queue) = (Vec::new(), VecDeque::new());
        Ok(Self { size, layers, distances, predecessors, queue, visiting: None })
    }

    /// Like [`new`](Self::new), but it also remembers how it reached each state, for
    /// [`route`](Self::route).
    pub fn with_routes(size: Size, layers: usize) -> Result<Self> {
        let search = Self::new(size, layers)?;
        Ok(Self { predecessors: vec![0; search.distances.len()], ..search })
    }

    /// Adds a start, at distance 0. Add starts before the first visit, or after the last.
    ///
    /// A state that has been reached is not passed over. Its distance becomes 0, and every state
    /// that it brings nearer is visited again. So to count regions, start only where there is no
    /// distance yet:
    ///
    /// ```
    /// # use bfs_core::{grid::Size, input::Input, search::Search, table};
    /// let size = Size { rows: 2, columns: 4 };
    /// let map = table::symbols(&mut Input::new("##.#\n#..#".as_bytes()), size, "#.")?;
    /// let (mut search, mut islands) = (Search::new(size, 1)?, 0);
    /// for land in map.find_all(b'#') {
    ///     if search.distance(land).is_none() {
    ///         islands += 1;
    ///         search.start(land);
    ///         while search.visit().is_some() {
    ///             search.step_to_neighbours(|to| map[to] == b'#');
    ///         }
    ///     }
    /// }
    /// assert_eq!(islands, 2);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[track_caller]
    pub fn start(&mut self, state: impl Into<State>) {
        let start = Arrival { number: self.number(state.into()), distance: 0 };
        if self.is_sooner(start) {
            self.record(start, start);
            self.queue.push_back(start);
        }
    }

    /// The nearest state that has not been visited, and its distance. Moves now lead from it.
    #[inline]
    pub fn visit(&mut self) -> Option<(State, usize)> {
        while let Some(arrival) = self.queue.pop_front() {
            // A free move may have overtaken this arrival while it waited.
            if arrival.distance == self.distances[arrival.number as usize] {
                let state = self.state(arrival.number);
                self.visiting = Some((arrival, state.cell));
                return Some((state, arrival.distance as usize));
            }
        }
        None
    }

    /// Offers a move at cost 1.
    #[track_caller]
    pub fn step(&mut self, state: impl Into<State>) {
        let (from, _) = self.visiting.expect(NO_VISIT);
        let to = Arrival { number: self.number(state.into()), distance: from.distance + 1 };
        if self.is_sooner(to) {
            self.record(from, to);
            self.queue.push_back(to);
        }
    }

    /// Offers a move at cost 0.
    #[track_caller]
    pub fn step_free(&mut self, state: impl Into<State>) {
        let (from, _) = self.visiting.expect(NO_VISIT);
        let to = Arrival { number: self.number(state.into()), distance: from.distance };
        if self.is_sooner(to) {
            self.record(from, to);
            self.queue.push_front(to);
        }
    }

    /// Offers a move at cost 1 to each neighbour on the same layer for which `may_enter` holds.
    /// It is not asked about those that have been reached as soon already.
    #[inline]
    #[track_caller]
    pub fn step_to_neighbours(&mut self, mut may_enter: impl FnMut(Cell) -> bool) {
        let (from, here) = self.visiting.expect(NO_VISIT);
        for (down, right) in grid::STEPS {
            if let Some(cell) = self.size.offset(here, (down, right)) {
                let number = from.number as isize + down * self.size.columns as isize + right;
                let to = Arrival { number: number as u32, distance: from.distance + 1 };
                if self.is_sooner(to) && may_enter(cell) {
                    self.record(from, to);
                    self.queue.push_back(to);
                }
            }
        }
    }

    /// How far a state is from the nearest start, if it has been reached. This is final once
    /// the state has been visited.
    #[track_caller]
    pub fn distance(&self, state: impl Into<State>) -> Option<usize> {
        let distance = self.distances[self.number(state.into()) as usize];
        (distance != UNREACHED).then_some(distance as usize)
    }

    /// The states of a route of that distance, from its start to `goal`, both included.
    ///
    /// # Panics
    /// Unless the search was made by [`with_routes`](Self::with_routes).
    #[track_caller]
    pub fn route(&self, goal: impl Into<State>) -> Option<Vec<State>> {
        if self.predecessors.is_empty() {
            panic!("a route needs Search::with_routes");
        }
        let goal = goal.into();
        self.distance(goal)?;
        let (mut route, mut number) = (vec![goal], self.number(goal));
        while self.predecessors[number as usize] != number {
            number = self.predecessors[number as usize];
            route.push(self.state(number));
        }
        route.reverse();
        Some(route)
    }

    #[inline]
    fn is_sooner(&self, arrival: Arrival) -> bool {
        arrival.distance < self.distances[arrival.number as usize]
    }

    // A state is marked as it joins the queue, so that its other neighbours do not add it again.
    #[inline]
    fn record(&mut self, from: Arrival, to: Arrival) {
        self.distances[to.number as usize] = to.distance;
        if let Some(predecessor) = self.predecessors.get_mut(to.number as usize) {
            *predecessor = from.number;
        }
    }

    // States are numbered layer by layer, and row by row within a layer.
    #[inline]
    #[track_caller]
    fn number(&self, State { layer, cell }: State) -> u32 {
        if layer >= self.layers {
            grid::panic_at_layer(layer, self.layers);
        }
        (layer * self.size.rows * self.size.columns + self.size.place_of(cell)) as u32
    }

    #[inline]
    fn state(&self, number: u32) -> State {
        let cells = (self.size.rows * self.size.columns) as u32;
        // Division is slow, and most searches have one layer.
        let layer = if number < cells { 0 } else { number / cells };
        State { layer: layer as usize, cell: self.size.cell_at(number - layer * cells) }
    }
}
