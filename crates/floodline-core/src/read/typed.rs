//! One value, typed into a cell.

use super::decode::decode;
use super::error::Cause;
use super::number::{Marks, NANOS, Value, parse};
use crate::grid::GridError;

/// The value in billionths, or `None` for a wall. It is never rounded.
pub(crate) fn typed_value(text: &str) -> Result<Option<i64>, GridError> {
    let plain = decode(text.as_bytes()).map_err(|_| GridError::NotAHeight)?;
    match parse(plain.trim_ascii(), &mut Marks::default()) {
        Ok(Value::Whole(whole)) => Ok(Some(i64::from(whole) * NANOS)),
        Ok(Value::Decimal { nanos, is_exact: true }) => Ok(Some(nanos)),
        Ok(Value::Wall) => Ok(None),
        Ok(Value::Decimal { .. }) | Err(Cause::OutOfRange) => Err(GridError::OutOfRange),
        Ok(Value::Missing) | Err(_) => Err(GridError::NotAHeight),
    }
}
