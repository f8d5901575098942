//! The shapes for mazes, in which 0 is open and 1 a wall.

use super::relief::{PEAK, Size};
use super::{Rng, Shape, hills, mazes};
use crate::grid::{Grid, Passage, narrow};

/// The values of a shape other than [`Shape::Worst`].
pub fn shape(shape: Shape, size: Size, passage: Passage, rng: &mut Rng) -> Vec<i32> {
    let corridors = match shape {
        Shape::Spiral => mazes::spiral(size),
        Shape::Maze if passage == Passage::Walled => mazes::maze(size, rng),
        _ => mazes::with_loops(size, rng),
    };
    let is_walled = passage == Passage::Walled;
    let mut walls = match shape {
        Shape::Hills => hills::archipelago(size, rng),
        Shape::Noise => size.fill(|_, _| (rng.below(100) < if is_walled { 55 } else { 70 }).into()),
        Shape::Slope => size.fill(|row, col| (rng.between(0, PEAK) < PEAK / (size.steps() + 1) * (row + col)).into()),
        _ => corridors.iter().map(|&depth| (depth == 0).into()).collect(),
    };
    if is_walled {
        let last = walls.len() - 1;
        (walls[0], walls[last]) = (0, 0);
        return walls;
    }
    // Only a maze's hedges become walls, so its corridors are always a way through.
    for (wall, &depth) in walls.iter_mut().zip(&corridors) {
        *wall &= i32::from(depth == 0);
    }
    let walls = without_pockets(&walls, size);
    if passage == Passage::Spreading { with_sources(walls, size, rng) } else { walls }
}

/// Walls up whatever the first cell does not reach.
fn without_pockets(walls: &[i32], size: Size) -> Vec<i32> {
    let (mut closed, mut waiting) = (size.fill(|_, _| 1), vec![(0, 0)]);
    while let Some((row, col)) = waiting.pop() {
        if size.contains(row, col) && walls[size.index(row, col)] == 0 && closed[size.index(row, col)] == 1 {
            closed[size.index(row, col)] = 0;
            waiting.extend([(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]);
        }
    }
    closed
}

/// Marks the walls, and makes sources of the first cell and a few others.
fn with_sources(walls: Vec<i32>, size: Size, rng: &mut Rng) -> Vec<i32> {
    let open: Vec<_> = (0..walls.len()).filter(|&index| walls[index] == 0).collect();
    let mut values = marked(walls);
    for _ in 0..(size.cells().ilog2() / 3).max(1) {
        values[open[rng.below(narrow(open.len())) as usize]] = 1;
    }
    values
}

/// The same walls, marked as such, and a source in the first cell.
pub fn marked(mut walls: Vec<i32>) -> Vec<i32> {
    for value in walls.iter_mut().filter(|value| **value == 1) {
        *value = Grid::WALL;
    }
    walls[0] = 1;
    walls
}
