//! Writes a judge's input to the byte: single spaces, none at the end of a line, and a final newline.

use super::{Form, Frame, Holds, Rows, Series, Sides};
use crate::grid::{Cell, Grid};

impl Form {
    /// One input with these cases, unless the form has no way to say them.
    pub fn write(&self, cases: &[Grid]) -> Option<String> {
        let is_series = matches!(self.frame, Frame::Stdin(Series::Counted | Series::UntilZero, ..));
        if cases.is_empty() || (cases.len() > 1 && !is_series) || cases.iter().any(|grid| grid.decimals() > 0) {
            return None;
        }
        let mut lines = Vec::new();
        match self.frame {
            Frame::Stdin(series, sides, rows) => {
                lines.extend((series == Series::Counted).then(|| cases.len().to_string()));
                for grid in cases {
                    lines.extend(self.case(grid, sides, rows)?);
                }
                let zeros = if sides == Sides::Square { "0" } else { "0 0" };
                lines.extend((series == Series::UntilZero).then(|| zeros.to_owned()));
            }
            Frame::Call(signature) => {
                for argument in signature.arguments {
                    lines.push(self.argument(&cases[0], argument.holds)?);
                }
            }
        }
        Some(lines.join("\n") + "\n")
    }

    fn case(&self, grid: &Grid, sides: Sides, rows: Rows) -> Option<Vec<String>> {
        let size = match sides {
            Sides::RowsFirst => format!("{} {}", grid.rows(), grid.cols()),
            Sides::ColumnsFirst => format!("{} {}", grid.cols(), grid.rows()),
            Sides::Square => (grid.rows() == grid.cols()).then(|| grid.rows().to_string())?,
        };
        let mut lines = self.rows(grid, if rows == Rows::Digits { "" } else { " " })?;
        if rows == Rows::Places {
            let land = grid.open_cells().filter(|&cell| grid.value(cell) == 1);
            lines = land.map(|Cell { row, col }| format!("{} {}", col - 1, row - 1)).collect();
            lines.insert(0, format!("{size} {}", lines.len()));
        } else {
            lines.insert(0, size);
        }
        Some(lines)
    }

    fn argument(&self, grid: &Grid, holds: Holds) -> Option<String> {
        Some(match holds {
            Holds::Rows => grid.rows().to_string(),
            Holds::Cols => grid.cols().to_string(),
            Holds::Breaks => grid.breaks().to_string(),
            Holds::Numbers => format!("[[{}]]", self.rows(grid, ",")?.join("],[")),
            Holds::Characters => format!("[[\"{}\"]]", self.rows(grid, "\",\"")?.join("\"],[\"")),
            Holds::Order | Holds::Positions => {
                let (less, entries) = (u32::from(holds == Holds::Positions), grid.entries());
                let cells = entries.iter().map(|&index| grid.cell(index as usize));
                let pairs: Vec<_> = cells.map(|cell| format!("[{},{}]", cell.row - less, cell.col - less)).collect();
                let is_list = !pairs.is_empty() && !grid.values().contains(&Grid::WALL);
                is_list.then(|| format!("[{}]", pairs.join(",")))?
            }
        })
    }

    fn rows(&self, grid: &Grid, gap: &str) -> Option<Vec<String>> {
        let row = |values: &[i32]| {
            let written = values.iter().map(|&value| Some(self.symbols.written(value)?.to_string()));
            Some(written.collect::<Option<Vec<_>>>()?.join(gap))
        };
        grid.values().chunks(grid.cols() as usize).map(row).collect()
    }
}
