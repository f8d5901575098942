//! A whole breadth-first search, for drawing routes and proofs. Nobody watches this one.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::grid::{Cell, Direction, Grid};
use crate::space::GridSpace;
use crate::trace::{SLICE, at_once, pause};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reached {
    Not,
    Source,
    /// The direction that leads back.
    From(Direction),
}

type Allows<'a> = &'a (dyn Fn(Option<Cell>, Cell) -> bool + Sync);

/// Everything that a space's sources reach.
pub(crate) struct Reach {
    grid: Arc<Grid>,
    reached: Vec<Reached>,
    /// The target that the fewest moves reach.
    target: Option<Cell>,
    pub size: u32,
}

impl Reach {
    /// Spreads over the moves that `allows` accepts. It is asked about a source with no cell before it.
    pub fn new(space: &GridSpace, directions: &[Direction], allows: Allows<'_>) -> Self {
        at_once(Self::spreading(space, directions, allows))
    }

    /// The same in slices.
    pub async fn spreading(space: &GridSpace, directions: &[Direction], allows: Allows<'_>) -> Self {
        let grid = &space.grid;
        let mut reached = vec![Reached::Not; grid.len()];
        let mut queue: VecDeque<Cell> = space.sources().filter(|&cell| allows(None, cell)).collect();
        for &cell in &queue {
            reached[grid.index(cell)] = Reached::Source;
        }
        let mut target = None;
        let mut size = 0;
        while let Some(cell) = queue.pop_front() {
            size += 1;
            if size % SLICE == 0 {
                pause().await;
            }
            target = target.or(space.is_target(cell).then_some(cell));
            for &direction in directions {
                if let Some(next) = grid.beside(cell, direction)
                    && reached[grid.index(next)] == Reached::Not
                    && allows(Some(cell), next)
                {
                    reached[grid.index(next)] = Reached::From(direction.opposite());
                    queue.push_back(next);
                }
            }
        }
        Self { grid: Arc::clone(grid), reached, target, size }
    }

    /// Spreads over open cells, by moves that cost at most `limit`.
    pub fn within(space: &GridSpace, limit: i64) -> Self {
        at_once(Self::spreading_within(space, limit))
    }

    /// The same in slices.
    pub async fn spreading_within(space: &GridSpace, limit: i64) -> Self {
        Self::spreading(space, space.directions, &|from, to| {
            space.grid.value(to) != Grid::WALL
                && from.map_or_else(|| space.entry(to), |from| space.edge(from, to)) <= limit
        })
        .await
    }

    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        self.reached[self.grid.index(cell)] != Reached::Not
    }

    /// A route with the fewest moves from a source to a target, or none.
    pub fn route(&self) -> Vec<Cell> {
        let back = |&cell: &Cell| match self.reached[self.grid.index(cell)] {
            Reached::From(direction) => self.grid.beside(cell, direction),
            Reached::Source | Reached::Not => None,
        };
        let mut route: Vec<Cell> = std::iter::successors(self.target, back).collect();
        route.reverse();
        route
    }
}
