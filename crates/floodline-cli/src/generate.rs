//! `floodline generate`.

use std::io::Write;

use anyhow::Result;
use floodline_core::write::{Style, write};

use crate::args::{Generate, misuse};

pub fn generate(&Generate { problem, shape, size, seed }: &Generate, out: &mut impl Write) -> Result<()> {
    let (rows, cols) = size.unwrap_or(if problem.limits().square { (10, 10) } else { (8, 12) });
    let grid = problem.generate(shape, rows, cols, seed).map_err(|error| misuse(&error.to_string()))?;
    if !problem.limits().admits(&grid) {
        crate::note("this grid is outside the limits of the original problem");
    }
    Ok(out.write_all(write(&grid, problem.layout(), Style::Judge).as_bytes())?)
}
