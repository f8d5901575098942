//! The moves of a grid, under a problem's rule.

use std::sync::Arc;

use super::{Ends, Move, Rule, Score, Space, Walls, Weight};
use crate::collections::{Around, Costs};
use crate::grid::{Cell, Direction, Grid, Number, Side, narrow, sort_by_high_half};

/// An edge's number is twice the index of its upper left cell, plus its place here.
const EDGE_DIRECTIONS: [Direction; 2] = [Direction::Right, Direction::Down];

/// A rule applied to a grid. A node is the index of a cell.
#[derive(Clone)]
pub(crate) struct GridSpace {
    pub grid: Arc<Grid>,
    pub rule: &'static Rule,
    /// The moves from a cell, in the order in which they are tried.
    pub directions: &'static [Direction],
    sign: i64,
}

impl GridSpace {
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

    /// Whether a place that [`GridSpace::source`] names is one where routes begin.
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

impl Space for GridSpace {
    type Moves = Around;

    fn nodes(&self) -> usize {
        self.grid.len()
    }

    #[inline]
    fn cell(&self, node: usize) -> Cell {
        self.grid.cell(node)
    }

    #[inline]
    fn node(&self, cell: Cell) -> usize {
        self.grid.index(cell)
    }

    #[inline]
    fn flip(&self, cost: i64) -> i64 {
        self.sign * cost
    }

    fn number(&self, cost: i64) -> Number {
        self.grid.number(self.flip(cost))
    }

    fn cost_table(&self) -> Costs {
        match (self.rule.score, self.rule.weight) {
            (Score::Largest, Weight::Move(_)) => Costs::narrow(self.nodes(), 0),
            (Score::Largest | Score::Smallest, Weight::Cell(_)) => Costs::narrow(self.nodes(), i32::MIN.into()),
            _ => Costs::wide(self.nodes()),
        }
    }

    fn next_source(&self, tried: &mut u32) -> Option<Move> {
        let (cell, next) = self.source_from(*tried)?;
        *tried = next;
        Some(Move { to: self.node(cell), weight: self.entry(cell), back: None })
    }

    #[inline]
    fn moves(&self, node: usize) -> Around {
        Around::new(self.cell(node))
    }

    #[inline(always)]
    fn next_move(&self, around: &mut Around) -> Option<Move> {
        let (to, back) = around.next(&self.grid, self.directions)?;
        Some(Move { to: self.node(to), weight: self.edge(around.cell, to), back: Some(back) })
    }

    #[inline]
    fn extend(&self, carried: i64, weight: i64) -> i64 {
        if self.rule.score == Score::Sum { carried + weight } else { carried.max(weight) }
    }

    fn edges_lightest_first(&self) -> Vec<u32> {
        let mut keyed = Vec::with_capacity(2 * self.nodes());
        for cell in self.grid.open_cells() {
            for (place, direction) in EDGE_DIRECTIONS.into_iter().enumerate() {
                let edge = u64::from(narrow(2 * self.node(cell) + place));
                let other = self.grid.neighbour(cell, direction);
                keyed.extend(other.map(|other| self.edge(cell, other).unsigned_abs() << 32 | edge));
            }
        }
        sort_by_high_half(keyed)
    }

    #[inline]
    fn numbered_edge(&self, edge: u32) -> ([usize; 2], i64) {
        let cell = self.cell(edge as usize / 2);
        let other = self.grid.beside(cell, EDGE_DIRECTIONS[edge as usize % 2]).unwrap_or(cell);
        ([edge as usize / 2, self.node(other)], self.edge(cell, other))
    }

    #[inline]
    fn ends_at(&self, node: usize) -> bool {
        self.is_target(self.cell(node))
    }

    #[inline]
    fn moves_left(&self, node: usize) -> u32 {
        self.moves_to_goal(self.cell(node))
    }

    fn sides(&self) -> &'static [Side] {
        self.rule.sides()
    }

    fn ends(&self) -> Option<[usize; 2]> {
        match self.rule.ends {
            Ends::StartToGoal => Some([self.grid.start(), self.grid.goal()].map(|end| self.node(end))),
            Ends::TopToBottom | Ends::LeftToRight => Some([self.nodes(), self.nodes() + 1]),
            _ => None,
        }
    }
}

/// The breaks that a grid allows, as far as a search can use them. With rows + columns of them a route can go straight
/// to the goal, and BFS ends before it runs out.
pub(crate) fn useful_breaks(grid: &Grid) -> u32 {
    grid.breaks().min(grid.rows() + grid.cols())
}
