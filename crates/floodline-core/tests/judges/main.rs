//! The judges: their samples, their readers and writers, and their limits.

mod choice;
mod limits;
mod reading;
mod samples;

use std::sync::Arc;

use floodline_core::Judge;

fn judge(id: &str) -> &'static Judge {
    Judge::find(id).unwrap()
}

/// What a correct program prints for an input.
fn output(judge: &Judge, input: impl AsRef<[u8]>) -> String {
    let cases = judge.read(input.as_ref()).unwrap_or_else(|error| panic!("{judge:?}: {error}"));
    let lines =
        cases.into_iter().map(|case| judge.print(&judge.problem().solve(&Arc::new(case.grid)).unwrap(), case.number));
    lines.collect::<Vec<_>>().join("\n")
}
