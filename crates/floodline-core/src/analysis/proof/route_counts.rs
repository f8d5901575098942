//! How many downhill routes pass through each cell: those that come to it, times those that go on from it.

use std::sync::Arc;

use crate::grid::{Cell, Count, Grid};
use crate::trace::{SLICE, pause};

pub(crate) struct RouteCounts {
    grid: Arc<Grid>,
    /// The routes from the start to each cell.
    inward: Vec<Count>,
    /// The routes from each cell to the goal.
    onward: Vec<Count>,
}

impl RouteCounts {
    pub async fn new(grid: &Arc<Grid>) -> Self {
        let (mut order, units) = (grid.lowest_first(), [Count::ZERO, Count::Exact(1)]);
        let onward = sum_along(grid, &order, Some(grid.goal()), units, Count::plus).await;
        order.reverse();
        Self {
            grid: Arc::clone(grid),
            inward: sum_along(grid, &order, Some(grid.start()), units, Count::plus).await,
            onward,
        }
    }

    pub fn inward(&self, cell: Cell) -> Count {
        self.inward[self.grid.index(cell)]
    }

    pub fn onward(&self, cell: Cell) -> Count {
        self.onward[self.grid.index(cell)]
    }

    pub fn through(&self, cell: Cell) -> Count {
        self.inward(cell).times(self.onward(cell))
    }

    pub fn total(&self) -> Count {
        self.onward(self.grid.start())
    }

    /// Route number `nth`, from 0, in the order that a DFS finds them. Empty past the last.
    pub fn route(&self, mut nth: u64) -> Vec<Cell> {
        let (grid, mut route) = (&self.grid, vec![self.grid.start()]);
        while let Some(&cell) = route.last().filter(|&&cell| cell != grid.goal()) {
            let next = grid.neighbours(cell).filter(|&next| grid.value(next) < grid.value(cell)).find(|&next| {
                let Count::Exact(routes) = self.onward(next) else { return true };
                nth.checked_sub(routes).map(|later| nth = later).is_none()
            });
            let Some(next) = next else { return Vec::new() };
            route.push(next);
        }
        route
    }
}

/// Gives `origin` one route, and each other cell the sum over its neighbours that come at an earlier height in `order`.
/// With no origin, every cell has one route of its own besides.
pub(crate) async fn sum_along<T: Copy>(
    grid: &Grid,
    order: &[u32],
    origin: Option<Cell>,
    [zero, one]: [T; 2],
    plus: fn(T, T) -> T,
) -> Vec<T> {
    let mut sums = vec![zero; grid.len()];
    for (nth, cell) in (0..).zip(order.iter().map(|&index| grid.cell(index as usize))) {
        if nth % SLICE == 0 {
            pause().await;
        }
        // Neighbours at a later height still hold zero, so only those at the same height need leaving out.
        let feeders = grid.neighbours(cell).filter(|&other| grid.value(other) != grid.value(cell));
        let own = if origin.is_none() { one } else { zero };
        sums[grid.index(cell)] =
            if Some(cell) == origin { one } else { feeders.map(|other| sums[grid.index(other)]).fold(own, plus) };
    }
    sums
}
