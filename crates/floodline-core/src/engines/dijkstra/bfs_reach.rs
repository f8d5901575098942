//! What plain BFS would have to do on the same maze, for A* to be seen against.
//!
//! No route is shorter than the key that A* has got to. BFS takes every cell that is nearer than the goal, so it
//! takes at least those that are nearer than that key.

use crate::engines::fewest_moves::FewestMoves;
use crate::space::Space;
use crate::trace::State;

pub(super) struct BfsReach {
    /// The moves from the start to each cell, or `u32::MAX`.
    moves: Vec<u32>,
    /// For each number of moves, how many cells take fewer.
    nearer: Vec<u32>,
}

impl BfsReach {
    pub fn new(space: &Space) -> Self {
        let (grid, search) = (&space.grid, FewestMoves::exhausted(space.clone()));
        let (mut moves, mut nearer) = (vec![u32::MAX; grid.len()], vec![0]);
        for cell in grid.open_cells() {
            let Some(distance) = search.value(State { cell, layer: 0 }) else { continue };
            moves[grid.index(cell)] = distance;
            nearer.resize(nearer.len().max(distance as usize + 2), 0);
            nearer[distance as usize + 1] += 1;
        }
        for distance in 1..nearer.len() {
            nearer[distance] += nearer[distance - 1];
        }
        Self { moves, nearer }
    }

    pub fn takes(&self, index: usize, key: i64) -> bool {
        i64::from(self.moves[index]) < key
    }

    pub fn cells_taken(&self, key: i64) -> u32 {
        self.nearer[usize::try_from(key).unwrap_or(0).min(self.nearer.len() - 1)]
    }
}
