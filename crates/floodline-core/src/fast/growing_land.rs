//! The number of islands while land is added, by a union-find that keeps one word a cell.

use super::neighbours::Neighbours;
use crate::grid::{Grid, narrow};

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

/// The most islands at any water level.
pub(crate) fn safe_areas(grid: &Grid) -> u32 {
    let (mut islands, order) = (Islands::new(grid), grid.lowest_first());
    let levels = order.chunk_by(|&a, &b| grid.values()[a as usize] == grid.values()[b as usize]);
    let emerge = |cells: &[u32]| {
        for &cell in cells {
            islands.add(cell);
        }
        islands.count
    };
    levels.rev().map(emerge).max().unwrap_or(0)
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
