//! The judges: their samples, their readers and writers, and their limits.

mod choice;
mod graphs;
mod limits;
mod reading;
mod samples;

use std::sync::Arc;

use floodline_core::Judge;

fn judge(id: &str) -> &'static Judge {
    Judge::find(id).unwrap()
}

fn on_grids() -> impl Iterator<Item = &'static Judge> {
    Judge::all().filter(|judge| !judge.problem().layout().is_graph())
}

/// What a correct program prints for an input.
fn output(judge: &Judge, input: impl AsRef<[u8]>) -> String {
    let cases = judge.read(input.as_ref()).unwrap_or_else(|error| panic!("{judge:?}: {error}"));
    let lines = cases.into_iter().map(|case| judge.reply(&Arc::new(case.grid), None, case.number).unwrap().output);
    lines.collect::<Vec<_>>().join("\n")
}
