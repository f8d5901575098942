//! The two halves of a "best worst move" answer: a route that achieves it, and a reason why nothing better does.

use std::sync::Arc;

use crate::cell::{Cell, Direction};
use crate::flood::Flood;
use crate::grid::Grid;
use crate::problems::{Problem, Tuned};
use crate::rule::{Course, Rule, Weight};

pub(crate) struct Threshold {
    pub course: Course,
    /// The water's own course, where a chain of it is the reason that nothing better works.
    water: Option<Course>,
    /// The cost of the answer, if there is a route.
    pub cost: Option<i64>,
}

impl Threshold {
    pub fn new(problem: &Problem, grid: &Arc<Grid>, rule: &'static Rule, water: Option<&'static Rule>) -> Self {
        let course = Course::new(grid, rule);
        let score = if let Tuned::AtOnce(solve) = problem.tuned { solve(grid) } else { None };
        Self { cost: score.map(|score| course.flip(score)), water: water.map(|rule| Course::new(grid, rule)), course }
    }

    /// The loosest limit that fails. There is none when the answer is the best conceivable.
    pub fn failing_limit(&self) -> Option<i64> {
        let (low, high) = self.course.bounds();
        let Some(cost) = self.cost else {
            // Day 0 is the easiest day for a crossing, whenever the first cell floods.
            // In a list that opens cells, the easiest turn is its last, even where that is turn 0.
            let easiest = self.course.flip(low).max(self.course.flip(high));
            let last_turn = self.course.grid.days().map_or(easiest, i64::from);
            return Some(if self.water.is_some() { 0 } else { easiest.min(last_turn) });
        };
        let is_unbeatable = match self.course.rule.weight {
            Weight::Move(_) => cost == 0,
            Weight::Cell(_) => {
                self.water.is_some() && self.course.grid.days().map(i64::from) == Some(self.course.flip(cost))
            }
        };
        (!is_unbeatable).then_some(cost - 1)
    }

    /// A route with the fewest moves among those that achieve the answer.
    pub fn route(&self) -> Vec<Cell> {
        self.cost.map_or_else(Vec::new, |cost| Flood::within(&self.course, cost).route())
    }

    /// The move of `route` that sets the answer, as (from, to). Where cells are weighed there is no `from`.
    /// Of equally hard moves, it is the one that leaves the `region` of the other half, where both halves meet.
    pub fn hardest(&self, route: &[Cell], region: impl Fn(Cell) -> bool) -> Option<(Option<Cell>, Cell)> {
        match self.course.rule.weight {
            Weight::Move(_) => {
                let is_hardest = |pair: &&[Cell]| Some(self.course.edge(pair[0], pair[1])) == self.cost;
                let pair = route.windows(2).filter(is_hardest).find(|pair| !region(pair[1]))?;
                Some((Some(pair[0]), pair[1]))
            }
            Weight::Cell(_) => {
                route.iter().find(|&&cell| Some(self.course.entry(cell)) == self.cost).map(|&cell| (None, cell))
            }
        }
    }

    pub fn has_water(&self) -> bool {
        self.water.is_some()
    }

    /// A chain of cells from bank to bank that `limit` forbids, or none.
    pub fn barrier(&self, limit: i64) -> Vec<Cell> {
        let Some(water) = &self.water else { return Vec::new() };
        let day = self.course.flip(limit);
        Flood::new(water, &Direction::WITH_DIAGONALS, &|_, cell| water.entry(cell) <= day).route()
    }
}
