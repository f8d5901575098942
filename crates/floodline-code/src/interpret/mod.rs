//! Makes sense of a record: which of a program's tables and containers are about cells, and what happens to them.

mod keys;
mod meaning;
mod playback;
mod script;
mod tables;

use floodline_core::{Exercise, Grid, Shape};

pub use keys::Keys;
pub use meaning::{Meaning, Routes};
pub(crate) use playback::Playback;
pub(crate) use script::Script;
pub use tables::Table;
pub(crate) use tables::find as find_tables;

/// Unequal sides tell rows from columns, and a faulty program is likelier to be right on the small ones.
const PRACTICE: [(Shape, u32, u32); 8] = [
    (Shape::Noise, 5, 7),
    (Shape::Hills, 7, 5),
    (Shape::Maze, 5, 7),
    (Shape::Slope, 6, 5),
    (Shape::Spiral, 5, 6),
    (Shape::Noise, 3, 4),
    (Shape::Hills, 4, 3),
    (Shape::Noise, 4, 5),
];

/// Small grids whose records show how a program lays out its tables, and what they mean.
#[must_use]
pub fn practice_grids(exercise: Exercise) -> Vec<Grid> {
    let grid = |(seed, (shape, rows, cols))| {
        let cols = if exercise.limits().square { rows } else { cols };
        exercise.fit(&exercise.problem.generate(shape, rows, cols, seed).ok()?)
    };
    (1..).zip(PRACTICE).filter_map(grid).collect()
}
