//! The water that stays on a grid.
//!
//! Few cells need ordering. One under the water is at its level already. One on a slope that rises from the water is
//! dry, and so is any above it. Only a dry cell with lower ground behind it has to wait its turn.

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
    let mut dry = Vec::new();
    while let Some((level, lowest)) = rim.pop(|_| true) {
        flooded.push(lowest);
        while let Some(cell) = flooded.pop() {
            neighbours.each(
                cell as usize,
                #[inline(always)]
                |_, next| {
                    if is_new.get_mut(next).is_some_and(std::mem::take) {
                        water += level.saturating_sub(key(next));
                        if key(next) <= level { &mut flooded } else { &mut dry }.push(narrow(next));
                    }
                },
            );
        }
        let mut climbed = 0;
        while let Some(&cell) = dry.get(climbed) {
            let here = values[cell as usize];
            neighbours.each(
                cell as usize,
                #[inline(always)]
                |_, next| {
                    if is_new.get(next).is_some_and(|&is_new| is_new && values[next] >= here) {
                        is_new[next] = false;
                        dry.push(narrow(next));
                    }
                },
            );
            climbed += 1;
        }
        for cell in dry.drain(..) {
            let mut has_lower = false;
            neighbours.each(cell as usize, |_, next| has_lower |= is_new.get(next) == Some(&true));
            if has_lower {
                rim.push(key(cell as usize), cell);
            }
        }
    }
    water.cast_signed()
}
