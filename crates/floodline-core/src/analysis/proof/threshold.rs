//! The two halves of a "best worst move" answer: a route that achieves it, and a reason why nothing better does.

use std::sync::Arc;

use crate::grid::{Cell, Direction, Grid};
use crate::space::{GridSpace, Reach, Rule, Space, Weight};

pub(crate) struct Threshold {
    pub space: GridSpace,
    /// The water's own moves, where a chain of it is the reason that nothing better works.
    water: Option<GridSpace>,
    /// The cost of the answer, if there is a route.
    pub cost: Option<i64>,
}

impl Threshold {
    pub fn new(grid: &Arc<Grid>, rule: &'static Rule, water: Option<&'static Rule>, score: Option<i64>) -> Self {
        let space = GridSpace::new(grid, rule);
        Self { cost: score.map(|score| space.flip(score)), water: water.map(|rule| GridSpace::new(grid, rule)), space }
    }

    /// The loosest limit that fails. There is none when the answer is the best conceivable.
    pub fn failing_limit(&self) -> Option<i64> {
        let (low, high) = self.space.bounds();
        let Some(cost) = self.cost else {
            // Day 0 is the easiest day for a crossing, whenever the first cell floods.
            // In a list that opens cells, the easiest turn is its last, even where that is turn 0.
            let easiest = self.space.flip(low).max(self.space.flip(high));
            let last_turn = self.space.grid.days().map_or(easiest, i64::from);
            return Some(if self.water.is_some() { 0 } else { easiest.min(last_turn) });
        };
        let is_unbeatable = match self.space.rule.weight {
            Weight::Move(_) => cost == 0,
            Weight::Cell(_) => {
                self.water.is_some() && self.space.grid.days().map(i64::from) == Some(self.space.flip(cost))
            }
        };
        (!is_unbeatable).then_some(cost - 1)
    }

    /// A route with the fewest moves among those that achieve the answer.
    pub async fn route(&self) -> Vec<Cell> {
        let Some(cost) = self.cost else { return Vec::new() };
        Reach::spreading_within(&self.space, cost).await.route()
    }

    /// The move of `route` that sets the answer, as (from, to). Where cells are weighed there is no `from`.
    /// Of equally hard moves, it is the one that leaves the `region` of the other half, where both halves meet.
    pub fn hardest(&self, route: &[Cell], region: impl Fn(Cell) -> bool) -> Option<(Option<Cell>, Cell)> {
        match self.space.rule.weight {
            Weight::Move(_) => {
                let is_hardest = |pair: &&[Cell]| Some(self.space.edge(pair[0], pair[1])) == self.cost;
                let pair = route.windows(2).filter(is_hardest).find(|pair| !region(pair[1]))?;
                Some((Some(pair[0]), pair[1]))
            }
            Weight::Cell(_) => {
                route.iter().find(|&&cell| Some(self.space.entry(cell)) == self.cost).map(|&cell| (None, cell))
            }
        }
    }

    pub fn has_water(&self) -> bool {
        self.water.is_some()
    }

    /// A chain of cells from bank to bank that `limit` forbids, or none.
    pub async fn barrier(&self, limit: Option<i64>) -> Vec<Cell> {
        let (Some(water), Some(limit)) = (&self.water, limit) else { return Vec::new() };
        let day = self.space.flip(limit);
        Reach::spreading(water, &Direction::WITH_DIAGONALS, &|_, cell| water.entry(cell) <= day).await.route()
    }
}
