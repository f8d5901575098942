//! A slip: the water on a cell is taken to rise to the lowest of the four peaks in line with it.
//!
//! That is right for a row of bars, where water can only run left or right. On a grid it can turn a corner.

use std::sync::Arc;

use crate::grid::{Cell, Direction, Grid, Number, Side, narrow};
use crate::trace::{
    Chapters, CodeLine, Counter, Engine, EngineStep, Event, Finish, Label, Mark, Notation, Outcome, Quantity, Role,
    RoleMeaning, Structure, Tallied, View, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const LOOK: LineLabel = LineLabel("look");
    pub const FILL: LineLabel = LineLabel("fill");
    pub const RETURN: LineLabel = LineLabel("return");
}

#[derive(Clone)]
pub(crate) struct StraightLines {
    grid: Arc<Grid>,
    /// For each cell and side, the index of the highest cell from there to that side. A wall is higher than any.
    peaks: Arc<[[u32; 4]]>,
    /// The cells before this one are done with.
    index: usize,
    /// How many sides it has looked towards.
    looked: usize,
    total: i64,
    is_done: bool,
}

impl Iterator for StraightLines {
    type Item = EngineStep;

    fn next(&mut self) -> Option<EngineStep> {
        let before = self.index.checked_sub(1).map(|index| self.grid.cell(index).row);
        self.index += self.grid.values()[self.index..].iter().take_while(|&&value| value == Grid::WALL).count();
        if self.index == self.grid.len() {
            let finish = Event::Finish { found: true }.opening(label::RETURN);
            return (!std::mem::replace(&mut self.is_done, true)).then_some(finish);
        }
        let cell = self.grid.cell(self.index);
        let Some(&side) = Side::ALL.get(self.looked) else { return Some(self.fill(cell)) };
        let peak = self.grid.cell(self.peaks[self.index][self.looked] as usize);
        let height = self.grid.height(peak).map(|height| self.number(height.into()));
        let event = Event::LookOut { cell, side, peak: height.map(|_| peak), height };
        self.looked += 1;
        Some(if self.looked == 1 {
            event.opening(label::LOOK).chapter_if(before != Some(cell.row))
        } else {
            event.at(label::LOOK)
        })
    }
}

impl StraightLines {
    pub fn new(grid: &Arc<Grid>) -> Self {
        let mut peaks: Vec<_> = (0..narrow(grid.len())).map(|index| [index; 4]).collect();
        let height = |index: u32| grid.values()[index as usize].wrapping_sub(1);
        for (side, direction) in Direction::STRAIGHT.into_iter().enumerate() {
            let is_forwards = matches!(direction, Direction::Up | Direction::Left);
            for index in (0..grid.len()).map(|nth| if is_forwards { nth } else { grid.len() - 1 - nth }) {
                // Subtracting 1 wraps a wall round to the top.
                if let Some(next) = grid.beside(grid.cell(index), direction)
                    && height(peaks[grid.index(next)][side]) > height(narrow(index))
                {
                    peaks[index][side] = peaks[grid.index(next)][side];
                }
            }
        }
        Self { grid: Arc::clone(grid), peaks: peaks.into(), index: 0, looked: 0, total: 0, is_done: false }
    }

    fn fill(&mut self, cell: Cell) -> EngineStep {
        let level = self.level_at(self.index);
        let depth = level.map_or(0, |level| level - i64::from(self.grid.value(cell)));
        self.total += depth;
        (self.index, self.looked) = (self.index + 1, 0);
        let level = level.map(|level| self.number(level));
        Event::Fill { cell, level, depth: self.number(depth), total: self.number(self.total) }.at(label::FILL)
    }

    /// The lowest of the four peaks, unless all are walls.
    fn level_at(&self, index: usize) -> Option<i64> {
        let heights = self.peaks[index].iter().map(|&peak| self.grid.values()[peak as usize]);
        heights.filter(|&height| height != Grid::WALL).min().map(i64::from)
    }

    fn known_level(&self, cell: Cell) -> Option<i64> {
        let index = self.grid.index(cell);
        self.level_at(index).filter(|_| index < self.index)
    }

    fn number(&self, units: i64) -> Number {
        Number::new(units, self.grid.decimals())
    }
}

impl Engine for StraightLines {
    fn outcome(&self) -> Outcome {
        Outcome::Value(Some(self.total))
    }

    fn code(&self) -> Vec<CodeLine> {
        vec![
            line("for u in cells:"),
            line("  for d in up, right, down, left:"),
            line("    peak[d] = highest_in_line(u, d)").labelled(label::LOOK).faulty_if(true),
            line("  water += min(peak) − h[u]").labelled(label::FILL),
            line("return water").labelled(label::RETURN),
        ]
    }

    fn notation(&self) -> Notation {
        Notation {
            label: Some(Quantity::Value),
            chapters: Chapters::Rows,
            ..Notation::new(&[RoleMeaning::Settled, RoleMeaning::HoldsWater], Finish::Exhausted)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Looks]
    }

    fn bytes(&self) -> usize {
        0
    }

    fn gauge(&self) -> Option<i64> {
        Some(self.total)
    }
}

impl View for StraightLines {
    fn mark(&self, cell: Cell) -> Mark {
        let is_flooded = |level| level > i64::from(self.grid.value(cell));
        let role = self.known_level(cell).map(|level| if is_flooded(level) { Role::Flooded } else { Role::Settled });
        Mark::of(role.unwrap_or_default())
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.known_level(cell).map(|level| Label::Number(self.number(level)))
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        vec![Structure::Total { of: Tallied::Water, value: Some(Label::Number(self.number(self.total))) }]
    }
}
