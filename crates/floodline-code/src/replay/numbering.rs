//! How a program's numbering stands to a grid or a graph of ours, so that the two can be watched side by side.

use floodline_core::{Cell, Grid};
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::record::Act;

/// What a program calls the first row and column, and whether it puts the column first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Numbering {
    /// 1 where it has a border, and else 0.
    pub first: i32,
    /// Whether its first index is our column.
    pub is_transposed: bool,
}

impl Replay {
    /// By the stage's size, and by whether the run ever changes anything in row or column 0.
    pub fn numbering(&mut self, grid: &Grid) -> Numbering {
        self.run.seek(0);
        let scene = &self.run.scene;
        let [rows, cols] = scene.ground.sides;
        let is_transposed = rows < grid.rows()
            || cols < grid.cols()
            || (rows > cols) == (grid.rows() < grid.cols()) && rows != cols && grid.rows() != grid.cols();
        let is_changed =
            |at| self.run.history.step(at).is_some_and(|step| step.act.is_change()) && at > scene.ground.built;
        let mut changed = scene.positions().filter(|&(at, _)| is_changed(at)).filter_map(|(_, focus)| focus.target);
        let uses_zero = changed.any(|spot| scene.ground.place(spot.node)[..2].iter().any(|key| key.int() == Some(0)));
        let has_room = scene.ground.first[0] == 1 || rows.min(cols) > grid.rows().min(grid.cols());
        Numbering { first: i32::from(has_room && !uses_zero), is_transposed: is_transposed && rows > 0 }
    }

    pub(super) fn cell_of(
        &self,
        node: u32,
        grid: &Grid,
        Numbering { first, is_transposed }: Numbering,
    ) -> Option<Cell> {
        if let Some(graph) = grid.graph() {
            return Some(Cell::new(1, graph.vertex(&self.run.place_name(node))? + 1));
        }
        let place = self.run.scene.ground.place(node);
        let [row, col] =
            [is_transposed, !is_transposed].map(|nth| u32::try_from(place[usize::from(nth)].int()? - first + 1).ok());
        Some(Cell::new(row?, col?)).filter(|&cell| grid.contains(cell))
    }

    /// The cell of ours that the program is at, how many times it has come there before, and the one that it looks at.
    pub fn whereabouts(
        &mut self,
        position: u32,
        grid: &Grid,
        numbering: Numbering,
    ) -> Option<(Cell, usize, Option<Cell>)> {
        self.run.seek(position);
        let scene = &self.run.scene;
        let act = |at| self.run.history.step(at).map(|step| step.act);
        let arrivals = |is_arrival: &dyn Fn(Act) -> bool| {
            let so_far =
                scene.positions().take_while(|&(at, _)| at <= position).filter(|&(at, _)| at > scene.ground.built);
            so_far
                .filter(|&(at, _)| act(at).is_some_and(is_arrival))
                .filter_map(|(_, focus)| Some(focus.target?.node))
                .collect::<Vec<_>>()
        };
        let focus = scene.focus(position);
        let mut nodes = arrivals(&|act| act.is_pop() || act == Act::Call);
        // A program with no frontier is wherever it stores.
        if nodes.is_empty() && scene.focuses.iter().all(|focus| focus.current.is_none()) {
            nodes = arrivals(&Act::is_change);
        }
        let node = focus.current.map(|spot| spot.node).or(nodes.last().copied())?;
        let before = nodes.iter().filter(|&&other| other == node).count().saturating_sub(1);
        let other =
            focus.target.filter(|spot| spot.node != node).and_then(|spot| self.cell_of(spot.node, grid, numbering));
        Some((self.cell_of(node, grid, numbering)?, before, other))
    }
}
