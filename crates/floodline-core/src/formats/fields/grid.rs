//! A grid from a judge's fields, and back.

use floodline_shape::Columns;

use super::{Content, Fields, Role};
use crate::grid::{Grid, narrow};

impl Fields {
    /// The number of the first row and of the first column.
    fn first_line(&self) -> i64 {
        self.range(Role::Row, &[]).map_or(0, |range| *range.start())
    }

    pub(super) fn cells(&self, columns: &Columns) -> Option<Grid> {
        let cols = self.number(columns, Role::Cols).or(self.number(columns, Role::Side))?;
        let grid = if self.has(Role::Table) {
            let written = self.column(columns, Role::Table);
            let values = written.iter().map(|&value| self.held(value)).collect::<Option<_>>()?;
            Grid::new(narrow(written.len()).checked_div(cols)?, cols, values).ok()?
        } else {
            self.places(columns, self.number(columns, Role::Rows)?, cols)?
        };
        Some(grid.with_breaks(self.number(columns, Role::Breaks).unwrap_or(Grid::USUAL_BREAKS)))
    }

    fn places(&self, columns: &Columns, rows: u32, cols: u32) -> Option<Grid> {
        let first = self.first_line();
        let index = |(row, col): (&i64, &i64)| u32::try_from((row - first) * i64::from(cols) + col - first).ok();
        let places = self.column(columns, Role::Row).iter().zip(self.column(columns, Role::Col));
        let entries = places.map(index).collect::<Option<Vec<_>>>()?;
        let mut values = vec![0; Grid::cell_count(rows, cols).ok()?];
        if self.content != Content::List {
            for index in entries {
                *values.get_mut(index as usize)? = 1;
            }
            return Grid::new(rows, cols, values).ok();
        }
        let list = Grid::new(rows, cols, values).ok().filter(|_| !entries.is_empty())?.listing(&entries);
        // Only the list that counts from 0 may name a cell twice.
        Some(if first == 0 { list } else { list.to_heights().with_days(narrow(entries.len())) })
    }

    pub(super) fn columns_of_cells(&self, grid: &Grid) -> Option<Columns> {
        if self.has(Role::Side) && self.signature.is_none() && grid.rows() != grid.cols() {
            return None;
        }
        let mut columns = self.blank();
        for (role, number) in [
            (Role::Rows, grid.rows()),
            (Role::Cols, grid.cols()),
            (Role::Side, grid.cols()),
            (Role::Breaks, grid.breaks()),
        ] {
            self.set(&mut columns, role, vec![number.into()]);
        }
        let values = grid.values();
        if self.has(Role::Table) {
            let written = values.iter().map(|&value| self.written(value)).collect::<Option<_>>()?;
            self.set(&mut columns, Role::Table, written);
            return Some(columns);
        }
        let entries = if self.content == Content::List {
            Some(grid.entries()).filter(|entries| !entries.is_empty() && !values.contains(&Grid::WALL))?
        } else {
            let land = (0..).zip(values).filter(|&(_, &value)| value == 1).map(|(index, _)| index);
            values.iter().all(|value| (0..=1).contains(value)).then(|| land.collect())?
        };
        let first = self.first_line();
        let lines = |line: &dyn Fn(u32) -> u32| entries.iter().map(|&index| first + i64::from(line(index))).collect();
        self.set(&mut columns, Role::Row, lines(&|index| index / grid.cols()));
        self.set(&mut columns, Role::Col, lines(&|index| index % grid.cols()));
        Some(columns)
    }
}
