//! `floodline generate`.

use std::io::Write;

use anyhow::{Context, Result};
use floodline_core::{Breach, Judge, Limits};

use crate::args::{Generate, misuse};

pub fn generate(&Generate { exercise, shape, size, seed }: &Generate, out: &mut impl Write) -> Result<()> {
    let limits = exercise.limits();
    let (rows, cols) = size.unwrap_or(if limits.square { (10, 10) } else { (8, limits.max_side.min(12)) });
    let grid = match exercise.judge {
        Some(judge) => judge.generate(shape, rows, cols, seed).map_err(|why| refusal(judge, why, rows, cols))?,
        None => exercise.problem.generate(shape, rows, cols, seed).map_err(|error| misuse(&error.to_string()))?,
    };
    if grid.graph().is_none() && !limits.admits(&grid) {
        crate::note("this grid is outside the limits of the original problem");
    }
    Ok(out.write_all(exercise.write(&[grid]).context("the judge has no way to write this grid")?.as_bytes())?)
}

fn refusal(judge: &Judge, why: Breach, rows: u32, cols: u32) -> anyhow::Error {
    let Limits { min_side, max_side, max_cells, square, .. } = judge.limits();
    let id = judge.id();
    if judge.problem().layout().is_graph() {
        return misuse(&format!(
            "{id} gives no such graph with V = {rows} and E = {cols}: {why}. It has V from {min_side} to {max_side}, and E up to {max_cells}"
        ));
    }
    let kind = if square { "squares" } else { "grids" };
    misuse(&format!(
        "{id} gives no {rows}×{cols} grid; its {kind} have sides of {min_side} to {max_side}, and at most {max_cells} cells"
    ))
}
