//! What a search moves through: where it begins, what its moves cost, and where it may end.

mod reach;
mod rule;

use std::sync::Arc;

pub(crate) use reach::Reach;
pub(crate) use rule::{Ends, Rule, Score, Weight};

use crate::grid::{Cell, Grid, Number, Side, narrow, sort_by_high_half};

/// A rule applied to a grid.
///
/// Engines deal in costs, where lower is always better: a rule that wants its score high gives negated weights.
#[derive(Clone)]
pub(crate) struct Space {
    pub grid: Arc<Grid>,
    pub rule: &'static Rule,
    sign: i64,
}

impl Space {
    pub fn new(grid: &Arc<Grid>, rule: &'static Rule) -> Self {
        Self { grid: Arc::clone(grid), rule, sign: if rule.score == Score::Smallest { -1 } else { 1 } }
    }

    /// The cost of beginning at a cell.
    pub fn entry(&self, cell: Cell) -> i64 {
        match self.rule.weight {
            Weight::Move(_) => 0,
            Weight::Cell(weigh) => self.sign * weigh(self.grid.value(cell).into()),
        }
    }

    /// The cost of one move.
    pub fn edge(&self, from: Cell, to: Cell) -> i64 {
        match self.rule.weight {
            Weight::Move(weigh) => self.sign * weigh(self.grid.value(from).into(), self.grid.value(to).into()),
            Weight::Cell(_) => self.entry(to),
        }
    }

    /// The cost of a route after one more move.
    #[inline]
    pub fn extend(&self, carried: i64, edge: i64) -> i64 {
        if self.rule.score == Score::Sum { carried + edge } else { carried.max(edge) }
    }

    /// Turns a cost into the value that it stands for, and back.
    #[inline]
    pub fn flip(&self, cost: i64) -> i64 {
        self.sign * cost
    }

    pub fn number(&self, cost: i64) -> Number {
        Number::new(self.flip(cost), self.grid.decimals())
    }

    /// The first open cell at or after the `nth` place where a route may begin, and the next place to try.
    pub fn source_from(&self, nth: u32) -> Option<(Cell, u32)> {
        (nth..)
            .map_while(|nth| Some((self.source(nth)?, nth + 1)))
            .find(|&(cell, _)| self.grid.value(cell) != Grid::WALL)
    }

    /// Every place where a route may begin, walls included.
    pub fn sources(&self) -> impl Iterator<Item = Cell> {
        (0..).map_while(|nth| self.source(nth))
    }

    fn source(&self, nth: u32) -> Option<Cell> {
        let grid = &self.grid;
        match self.rule.ends {
            Ends::StartToGoal => (nth == 0).then(|| grid.start()),
            Ends::TopToBottom => (nth < grid.cols()).then(|| Cell::new(1, nth + 1)),
            Ends::LeftToRight => (nth < grid.rows()).then(|| Cell::new(nth + 1, 1)),
            Ends::Nowhere => (nth < narrow(grid.len())).then(|| grid.cell(nth as usize)),
        }
    }

    pub fn is_target(&self, cell: Cell) -> bool {
        match self.rule.ends {
            Ends::StartToGoal => cell == self.grid.goal(),
            Ends::TopToBottom => self.touches(cell, Side::Bottom),
            Ends::LeftToRight => self.touches(cell, Side::Right),
            Ends::Nowhere => false,
        }
    }

    #[inline]
    pub fn touches(&self, cell: Cell, side: Side) -> bool {
        match side {
            Side::Top => cell.row == 1,
            Side::Bottom => cell.row == self.grid.rows(),
            Side::Left => cell.col == 1,
            Side::Right => cell.col == self.grid.cols(),
        }
    }

    /// The lowest and highest value that an answer can have; the range is empty when there can be none.
    pub fn bounds(&self) -> (i64, i64) {
        let Some((lowest, highest)) = self.grid.span() else { return (0, -1) };
        let (lowest, highest) = (i64::from(lowest), i64::from(highest));
        match self.rule.weight {
            Weight::Move(weigh) => (0, weigh(lowest, highest)),
            // A cell that a list leaves out never gets its turn, so no answer lies past the list's end.
            Weight::Cell(weigh) => (weigh(lowest), weigh(highest).min(self.grid.days().map_or(i64::MAX, i64::from))),
        }
    }

    /// The indices of the cells whose value passes `keep`, cheapest first and ties in reading order.
    pub fn cheapest_first(&self, keep: impl Fn(i32) -> bool) -> Vec<u32> {
        let Weight::Cell(weigh) = self.rule.weight else { return Vec::new() };
        let kept = (0u32..).zip(self.grid.values()).filter(|&(_, &value)| keep(value));
        let keyed = kept.map(|(index, &value)| {
            (self.sign * weigh(value.into())).abs_diff(i32::MIN.into()) << 32 | u64::from(index)
        });
        sort_by_high_half(keyed.collect())
    }
}
