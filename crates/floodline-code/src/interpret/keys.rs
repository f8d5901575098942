//! The ways in which a program's keys may name a cell.

use floodline_core::{Cell, Grid};
use serde::{Deserialize, Serialize};

use crate::record::whole;

/// How the keys of a table, the entries of a container or the arguments of a function name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Keys {
    /// The numbers at places `row` and `col` count from `first`, which is 1 where there is a border.
    Pair { row: u8, col: u8, first: u8 },
    /// The number at place `key` counts cells from `first`, in lines that are `spare` longer than the grid's and begin
    /// after a `border`. The lines are rows, unless it goes `by_columns`.
    Flat { key: u8, first: u8, spare: u8, border: u8, by_columns: bool },
}

impl Keys {
    /// Every way for so many numbers, the usual ones first.
    pub(crate) fn all(count: usize) -> Vec<Self> {
        let places = || 0..u8::try_from(count).unwrap_or(0);
        let mut pairs: Vec<_> = places().flat_map(|row| places().map(move |col| (row, col))).collect();
        pairs.retain(|(row, col)| row != col);
        pairs.sort_by_key(|&(row, col)| (row.abs_diff(col), row > col));
        let mut all: Vec<_> =
            pairs.iter().flat_map(|&(row, col)| [0, 1].map(|first| Self::Pair { row, col, first })).collect();
        for by_columns in [false, true] {
            for (first, spare, border) in [(0, 0, 0), (1, 0, 0), (0, 1, 1), (0, 2, 1), (0, 1, 0)] {
                all.extend(places().map(|key| Self::Flat { key, first, spare, border, by_columns }));
            }
        }
        all
    }

    pub(crate) fn cell(self, keys: &[f64], grid: &Grid) -> Option<Cell> {
        let at = |place: u8, first: u8| {
            u32::try_from(whole(*keys.get(usize::from(place))?)?).ok()?.checked_sub(first.into())
        };
        let (row, col) = match self {
            Self::Pair { row, col, first } => (at(row, first)?, at(col, first)?),
            Self::Flat { key, first, spare, border, by_columns } => {
                let index = at(key, first)?;
                let length = if by_columns { grid.rows() } else { grid.cols() } + u32::from(spare);
                let [line, place] = [index / length, index % length].map(|number| number.checked_sub(border.into()));
                if by_columns { (place?, line?) } else { (line?, place?) }
            }
        };
        Some(Cell::new(row + 1, col + 1)).filter(|&cell| grid.contains(cell))
    }

    /// Whether they name a place one step off the grid, as where a search checks the bounds only on arrival.
    pub(crate) fn is_beside(self, keys: &[f64], grid: &Grid) -> bool {
        let Self::Pair { row, col, first } = self else { return false };
        let is_near = |place: u8, side: u32| {
            keys.get(usize::from(place)).is_some_and(|key| (-1.0..=side.into()).contains(&(key - f64::from(first))))
        };
        is_near(row, grid.rows()) && is_near(col, grid.cols()) && self.cell(keys, grid).is_none()
    }

    /// The third of three keys, whichever place it has.
    pub(crate) fn layer(self, keys: &[f64]) -> Option<u32> {
        let Self::Pair { row, col, .. } = self else { return None };
        let rest = (0..3).find(|place| ![row, col].contains(place)).filter(|_| keys.len() == 3)?;
        whole(keys[usize::from(rest)])?.try_into().ok()
    }

    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Flat { .. })
    }
}
