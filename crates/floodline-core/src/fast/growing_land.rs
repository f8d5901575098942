//! The number of islands while land is added, by a union-find that keeps one word a cell.

use super::neighbours::Neighbours;
use crate::grid::{Grid, narrow};
use crate::trace::{SLICE, at_once, pause};

const SEA: i32 = i32::MIN;

struct Islands {
    neighbours: Neighbours,
    /// A cell's parent, or minus the size of its set, or [`SEA`].
    slots: Vec<i32>,
    count: u32,
}

impl Islands {
    fn new(grid: &Grid) -> Self {
        Self { neighbours: Neighbours::new(grid), slots: vec![SEA; grid.len()], count: 0 }
    }

    /// Halves the path on its way.
    fn root(&mut self, mut cell: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.slots[cell]) {
            let Ok(grandparent) = usize::try_from(self.slots[parent]) else { return parent };
            self.slots[cell] = self.slots[parent];
            cell = grandparent;
        }
        cell
    }

    fn add(&mut self, cell: u32) {
        let mut root = cell as usize;
        if self.slots[root] != SEA {
            return;
        }
        (self.slots[root], self.count) = (-1, self.count + 1);
        self.neighbours.each(root, |_, next| {
            if self.slots.get(next).is_none_or(|&slot| slot == SEA) {
                return;
            }
            let mut other = self.root(next);
            if other != root {
                if self.slots[other] < self.slots[root] {
                    std::mem::swap(&mut root, &mut other);
                }
                self.slots[root] += self.slots[other];
                self.slots[other] = narrow(root).cast_signed();
                self.count -= 1;
            }
        });
    }
}

/// A level of the water, which covers every cell at or below it.
pub(crate) struct Water<'a> {
    pub level: i64,
    pub islands: u32,
    /// The cells that the level above this one covered.
    pub emerged: &'a [u32],
}

/// Visits each level from the highest down. The last lies just below the lowest cell, and covers none.
pub(crate) async fn recede(grid: &Grid, visit: &mut (dyn FnMut(Water) + Send)) {
    let height = |cell: &u32| i64::from(grid.values()[*cell as usize]);
    let order = grid.lowest_first();
    let mut islands = Islands::new(grid);
    let mut emerged: &[u32] = &[];
    let mut added = 0;
    for cells in order.chunk_by(|a, b| height(a) == height(b)).rev() {
        visit(Water { level: height(&cells[0]), islands: islands.count, emerged });
        for &cell in cells {
            if added % SLICE == 0 {
                pause().await;
            }
            islands.add(cell);
            added += 1;
        }
        emerged = cells;
    }
    visit(Water { level: order.first().map_or(0, |lowest| height(lowest) - 1), islands: islands.count, emerged });
}

/// The most islands at any water level.
pub(crate) fn safe_areas(grid: &Grid) -> u32 {
    let mut most = 0;
    at_once(recede(grid, &mut |water| most = most.max(water.islands)));
    most
}

/// The islands after each entry of a list.
pub(crate) fn new_land(list: &Grid) -> Vec<u32> {
    let mut islands = Islands::new(list);
    let add = |cell| {
        islands.add(cell);
        islands.count
    };
    list.entries().into_iter().map(add).collect()
}
