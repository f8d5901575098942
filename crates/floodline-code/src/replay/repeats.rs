//! Where a program repeats itself.

use floodline_core::{Cell, Grid, narrow};
use serde::Serialize;

use super::Replay;
use crate::interpret::{Holding, Table};
use crate::record::Act;

/// How often a program comes back to the same cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repeats {
    /// The container that they leave, the function that is called for them, or else the table that they are set in.
    pub name: String,
    /// Which of those it is.
    pub holds: Holding,
    /// The cell that comes most often.
    pub cell: Cell,
    /// How often that is.
    pub most: u32,
    /// The median over the cells that come at all.
    pub typical: u32,
    /// How many times the program makes a new table of cells, for the table that it makes most often.
    pub tables: u32,
}

impl Replay {
    /// For a run on this grid.
    pub fn repeats(&mut self, grid: &Grid) -> Option<Repeats> {
        let numbering = self.numbering(grid);
        let run = &self.run;
        let laid = || run.tables.iter().filter(|table| table.keys.is_some());
        let count = |table: &Table| {
            let mut times = vec![0; grid.len()];
            let comes = |act: Act| act.is_pop() || matches!(act, Act::Call | Act::Store | Act::Add);
            for access in table.usage.all(&run.history).filter(|it| comes(it.act) && it.position > self.built) {
                let spot = run.scene.spot_of(&run.history, &run.tables, access);
                if let Some(cell) = spot.and_then(|spot| self.cell_of(spot.node, grid, numbering)) {
                    times[grid.index(cell)] += 1;
                }
            }
            times
        };
        let weight = |(table, times): &(&Table, Vec<u32>)| {
            let total: u32 = times.iter().sum();
            (total > 0 && (table.holds.is_container() || table.holds == Holding::Calls), total)
        };
        let (table, mut times) = laid().map(|table| (table, count(table))).max_by_key(weight)?;
        let (index, &most) = times.iter().enumerate().max_by_key(|&(_, &times)| times)?;
        times.retain(|&times| times > 0);
        let middle = times.len().checked_sub(1)?.div_ceil(2);
        let typical = *times.select_nth_unstable(middle).1;
        let made = laid().filter(|table| !table.holds.is_container()).map(|table| table.usage.bindings.len());
        let tables = narrow(made.max().unwrap_or(1));
        Some(Repeats { name: table.name.clone(), holds: table.holds, cell: grid.cell(index), most, typical, tables })
    }
}
