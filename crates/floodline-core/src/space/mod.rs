//! What a search moves through: where it begins, what its moves cost, and where it may end.

mod adjacency;
mod reach;
mod rule;
mod slope;

use std::sync::Arc;

pub(crate) use adjacency::Adjacency;
pub(crate) use reach::Reach;
pub(crate) use rule::{Ends, Rule, Score, Walls, Weight};
pub(crate) use slope::Slope;

use crate::grid::{Cell, Direction, Grid, Number, Side, narrow, sort_by_high_half};

/// A rule applied to a grid.
///
/// Engines deal in costs, where lower is always better: a rule that wants its score high gives negated weights.
#[derive(Clone)]
pub(crate) struct Space {
    pub grid: Arc<Grid>,
    pub rule: &'static Rule,
    /// The moves from a cell, in the order in which they are tried.
    pub directions: &'static [Direction],
    sign: i64,
}

impl Space {
    pub fn new(grid: &Arc<Grid>, rule: &'static Rule) -> Self {
        let directions: &[_] = if rule.takes_diagonals && grid.has_diagonals() {
            &Direction::WITH_DIAGONALS
        } else {
            &Direction::STRAIGHT
        };
        let grid = match rule.walls {
            Walls::Ones => Arc::new(grid.mapped(|value| if value == 0 { 0 } else { Grid::WALL })),
            Walls::Marked | Walls::Breakable => Arc::clone(grid),
        };
        Self { grid, rule, directions, sign: if rule.score == Score::Smallest { -1 } else { 1 } }
    }

    pub fn has_diagonals(&self) -> bool {
        self.directions.len() > Direction::STRAIGHT.len()
    }

    /// The neighbours of a cell, in pseudocode.
    pub fn neighbours_code(&self) -> &'static str {
        if self.has_diagonals() { "neighbours8(u)" } else { "neighbours(u)" }
    }

    /// How many states a cell has: one for each number of walls that a route may have broken on its way there.
    pub fn layers(&self) -> u32 {
        if self.rule.walls == Walls::Breakable { useful_breaks(&self.grid) + 1 } else { 1 }
    }

    /// Whether a route must break a wall to enter the cell.
    #[inline]
    pub fn must_break(&self, cell: Cell) -> bool {
        self.rule.walls == Walls::Breakable && self.grid.value(cell) != 0
    }

    /// The fewest moves from a cell to the goal if there were no walls.
    #[inline]
    pub fn moves_to_goal(&self, cell: Cell) -> u32 {
        let (down, across) = (cell.row.abs_diff(self.grid.goal().row), cell.col.abs_diff(self.grid.goal().col));
        if self.has_diagonals() { down.max(across) } else { down + across }
    }

    /// The least that a move costs, where costs add up.
    pub fn least_move(&self) -> i64 {
        match self.rule.weight {
            Weight::Move(weigh) => weigh(0, 0),
            Weight::Cell(_) => self.bounds().0,
        }
    }

    /// The cost of beginning at a cell.
    #[inline]
    pub fn entry(&self, cell: Cell) -> i64 {
        match self.rule.weight {
            Weight::Move(_) => 0,
            Weight::Cell(weigh) => self.sign * weigh(self.grid.value(cell).into()),
        }
    }

    /// The cost of one move.
    #[inline]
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
            .find(|&(cell, _)| self.grid.value(cell) != Grid::WALL && self.is_source(cell))
    }

    /// Every place where a route may begin, walls included.
    pub fn sources(&self) -> impl Iterator<Item = Cell> {
        (0..).map_while(|nth| self.source(nth)).filter(|&cell| self.is_source(cell))
    }

    /// Whether a place that [`Space::source`] names is one where routes begin.
    fn is_source(&self, cell: Cell) -> bool {
        match self.rule.ends {
            Ends::FromSources => self.grid.value(cell) == 1,
            Ends::FromBorder => Side::ALL.into_iter().any(|side| self.touches(cell, side)),
            _ => true,
        }
    }

    fn source(&self, nth: u32) -> Option<Cell> {
        let grid = &self.grid;
        match self.rule.ends {
            Ends::StartToGoal => (nth == 0).then(|| grid.start()),
            Ends::TopToBottom => (nth < grid.cols()).then(|| Cell::new(1, nth + 1)),
            Ends::LeftToRight => (nth < grid.rows()).then(|| Cell::new(nth + 1, 1)),
            Ends::Nowhere | Ends::FromSources | Ends::FromBorder => {
                (nth < narrow(grid.len())).then(|| grid.cell(nth as usize))
            }
        }
    }

    pub fn is_target(&self, cell: Cell) -> bool {
        match self.rule.ends {
            Ends::StartToGoal => cell == self.grid.goal(),
            Ends::TopToBottom => self.touches(cell, Side::Bottom),
            Ends::LeftToRight => self.touches(cell, Side::Right),
            Ends::Nowhere | Ends::FromSources | Ends::FromBorder => false,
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

/// The breaks that a grid allows, as far as a search can use them. With rows + columns of them a route can go straight
/// to the goal, and BFS ends before it runs out.
pub(crate) fn useful_breaks(grid: &Grid) -> u32 {
    grid.breaks().min(grid.rows() + grid.cols())
}
