//! What plain BFS would have to do on the same maze, for A* to be seen against.
//!
//! No route is shorter than the key that A* has got to. BFS takes every cell that is nearer than the goal, so it
//! takes at least those that are nearer than that key.

use crate::grid::narrow;
use crate::space::GridSpace;

pub(super) struct BfsReach {
    /// The moves from the start to each cell, or `u32::MAX`.
    moves: Vec<u32>,
    /// For each number of moves, how many cells take fewer.
    nearer: Vec<u32>,
}

impl BfsReach {
    pub fn new(space: &GridSpace) -> Self {
        // The stepper would hold up the page for several times as long.
        let grid = &space.grid;
        let mut moves = vec![u32::MAX; grid.len()];
        let mut nearer = vec![0];
        let (mut wave, mut next) = (Vec::from_iter(grid.height(grid.start()).map(|_| grid.start())), Vec::new());
        for &cell in &wave {
            moves[grid.index(cell)] = 0;
        }
        while !wave.is_empty() {
            let distance = narrow(nearer.len());
            nearer.push(nearer[nearer.len() - 1] + narrow(wave.len()));
            for cell in wave.drain(..) {
                for to in space.directions.iter().filter_map(|&direction| grid.neighbour(cell, direction)) {
                    if moves[grid.index(to)] == u32::MAX {
                        moves[grid.index(to)] = distance;
                        next.push(to);
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next);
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
