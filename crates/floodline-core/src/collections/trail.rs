//! One byte a cell: how far a search has got with it, and which neighbours it was reached from.

use super::Table;
use crate::grid::{Cell, Direction, Grid, Node};
use crate::trace::{Role, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Unseen,
    Waiting,
    Done,
}

const STATUS_BITS: u8 = 0b11;
/// Turns the four parent bits by an eighth. Only searches in which a cell has one parent go diagonally.
const DIAGONAL_BIT: u8 = 0b100_0000;

fn parent_bit(direction: Direction) -> u8 {
    let place = direction as u8;
    if place < 4 { 0b100 << place } else { DIAGONAL_BIT | 0b100 << (place - 4) }
}

#[derive(Clone)]
pub(crate) struct Trail(Table<u8>);

impl Trail {
    pub fn new(grid: &Grid) -> Self {
        Self::of_states(grid.len())
    }

    pub fn of_states(states: usize) -> Self {
        Self(Table::new(0, states))
    }

    pub fn forget(&mut self, index: usize) {
        self.0[index] = 0;
    }

    pub fn clear(&mut self) {
        self.0.reset();
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    pub fn store(&mut self) -> &mut dyn Store {
        &mut self.0
    }

    pub fn status(&self, index: usize) -> Status {
        match self.0[index] & STATUS_BITS {
            0 => Status::Unseen,
            1 => Status::Waiting,
            _ => Status::Done,
        }
    }

    #[inline]
    pub fn role(&self, index: usize) -> Role {
        [Role::Untouched, Role::Frontier, Role::Settled][self.status(index) as usize]
    }

    /// Marks a cell as waiting, and replaces its parents with the one in direction `parent`.
    #[inline]
    pub fn reach(&mut self, index: usize, parent: Option<Direction>) {
        self.0[index] = Status::Waiting as u8 | parent.map_or(0, parent_bit);
    }

    #[inline]
    pub fn finish(&mut self, index: usize) {
        self.0[index] = self.0[index] & !STATUS_BITS | Status::Done as u8;
    }

    pub fn add_parent(&mut self, index: usize, parent: Direction) {
        self.0[index] |= parent_bit(parent);
    }

    pub fn has_parent(&self, index: usize, parent: Direction) -> bool {
        self.0[index] & (parent_bit(parent) | DIAGONAL_BIT) == parent_bit(parent)
    }

    pub fn parent(&self, index: usize) -> Option<Direction> {
        Direction::WITH_DIAGONALS.into_iter().find(|&direction| self.has_parent(index, direction))
    }

    pub fn parents(&self, grid: &Grid, cell: Cell) -> Vec<Node> {
        self.parent_cells(grid, cell).map(Node::Cell).collect()
    }

    /// The cells from `cell` back along first parents, to one that has none.
    pub fn walk(&self, grid: &Grid, cell: Cell) -> Vec<Cell> {
        std::iter::successors(Some(cell), |&cell| self.parent_cells(grid, cell).next()).collect()
    }

    /// The route that led to `end`, from its beginning.
    pub fn route_to(&self, grid: &Grid, end: Option<Cell>) -> Vec<Cell> {
        let mut route = end.map_or_else(Vec::new, |end| self.walk(grid, end));
        route.reverse();
        route
    }

    fn parent_cells(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::WITH_DIAGONALS
            .into_iter()
            .filter(move |&direction| self.has_parent(grid.index(cell), direction))
            .filter_map(move |direction| grid.beside(cell, direction))
    }
}

/// A `for v in neighbours(u)` loop that can be paused.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Around {
    pub cell: Cell,
    tried: u8,
}

impl Around {
    pub fn new(cell: Cell) -> Self {
        Self { cell, tried: 0 }
    }

    /// The next open neighbour in one of `directions`, and the direction that leads back from it.
    #[inline(always)]
    pub fn next(&mut self, grid: &Grid, directions: &[Direction]) -> Option<(Cell, Direction)> {
        while let Some(&direction) = directions.get(usize::from(self.tried)) {
            self.tried += 1;
            if let Some(neighbour) = grid.neighbour(self.cell, direction) {
                return Some((neighbour, direction.opposite()));
            }
        }
        None
    }
}

/// How often each cell was worked on. Only slow methods pay for it.
#[derive(Clone)]
pub(crate) struct Visits {
    times: Table<u32>,
    pub most: u32,
}

impl Visits {
    pub fn new(nodes: usize, is_counted: bool) -> Self {
        Self { times: Table::new(0, if is_counted { nodes } else { 0 }), most: 0 }
    }

    /// Counts a visit, and says which one it is.
    pub fn record(&mut self, index: usize) -> u32 {
        let Some(times) = self.times.get_mut(index) else { return 1 };
        *times = times.saturating_add(1);
        self.most = self.most.max(*times);
        *times
    }

    #[inline]
    pub fn times(&self, index: usize) -> u32 {
        self.times.get(index).copied().unwrap_or(0)
    }

    pub fn bytes(&self) -> usize {
        self.times.bytes()
    }

    pub fn store(&mut self) -> &mut dyn Store {
        &mut self.times
    }
}
