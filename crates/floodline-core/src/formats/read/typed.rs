//! One value, typed into a cell.

use super::decode::decode;
use super::error::Cause;
use super::number::{Marks, NANOS, Value, parse};
use crate::grid::{Edit, Grid, GridError};

impl Grid {
    /// This grid after a change. A start or goal that is lost goes back to the first or last open cell.
    ///
    /// ```
    /// use floodline_core::{Cell, Edit, Grid};
    ///
    /// let grid = Grid::new(1, 2, vec![3, 4])?.edited(&Edit::Type(Cell::new(1, 2), "-0.5"))?;
    /// assert_eq!((grid.values(), grid.decimals()), (&[30, -5][..], 1));
    /// # Ok::<(), floodline_core::GridError>(())
    /// ```
    ///
    /// # Errors
    /// When a cell is outside the grid, a start or goal is put on a wall, or a size or a value will not do.
    pub fn edited(&self, edit: &Edit) -> Result<Self, GridError> {
        self.edited_with(edit, typed_value)
    }
}

/// The value in billionths, or `None` for a wall. It is never rounded.
fn typed_value(text: &str) -> Result<Option<i64>, GridError> {
    let plain = decode(text.as_bytes()).map_err(|_| GridError::NotAHeight)?;
    match parse(plain.trim_ascii(), &mut Marks::default()) {
        Ok(Value::Whole(whole)) => Ok(Some(i64::from(whole) * NANOS)),
        Ok(Value::Decimal { nanos, is_exact: true }) => Ok(Some(nanos)),
        Ok(Value::Wall) => Ok(None),
        Ok(Value::Decimal { .. }) | Err(Cause::OutOfRange) => Err(GridError::OutOfRange),
        Ok(Value::Missing) | Err(_) => Err(GridError::NotAHeight),
    }
}
