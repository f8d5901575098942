//! The water that stays on a grid.
//!
//! Only cells that raise the rim need ordering. Those under the water are at its level already, and go on a stack.

use super::neighbours::Neighbours;
use super::queue::RadixQueue;
use crate::grid::{Grid, narrow};

pub(crate) fn rainwater(grid: &Grid) -> i64 {
    let (neighbours, values, cols) = (Neighbours::new(grid), grid.values(), grid.cols() as usize);
    let key = |cell: usize| u64::from(values[cell].abs_diff(Grid::WALL));
    let mut is_new: Vec<bool> = values.iter().map(|&value| value != Grid::WALL).collect();
    let (mut rim, mut flooded, mut water) = (RadixQueue::new(), Vec::new(), 0);
    let ends_of_rows = (0..values.len()).step_by(cols).flat_map(|first| [first, first + cols - 1]);
    for cell in (0..cols).chain(values.len() - cols..values.len()).chain(ends_of_rows) {
        if std::mem::take(&mut is_new[cell]) {
            rim.push(key(cell), narrow(cell));
        }
    }
    while let Some((level, lowest)) = rim.pop(|_| true) {
        flooded.push(lowest);
        while let Some(cell) = flooded.pop() {
            neighbours.each(cell as usize, |_, next| {
                if !is_new.get_mut(next).is_some_and(std::mem::take) {
                    return;
                }
                match level.checked_sub(key(next)) {
                    Some(depth) => {
                        water += depth;
                        flooded.push(narrow(next));
                    }
                    None => rim.push(key(next), narrow(next)),
                }
            });
        }
    }
    water.cast_signed()
}
