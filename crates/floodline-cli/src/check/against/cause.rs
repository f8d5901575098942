//! Holds a program's record against an accepted one's, on an input where they differ.

use floodline_code::{Corrections, Difference, Evidence, Execution, Exit, Replay, Trial, Witness};

use crate::check::cause::{Authority, first_cause};
use crate::check::describe::shortened;
use crate::check::runner::{Runner, Source};

const RECORDING_SECONDS: f64 = 0.5;

/// Where a run fails, or else what its record shows.
pub fn of(mine: &Source, accepted: &Source, difference: &Difference, examples: &[String]) -> Option<String> {
    if difference.mine.ending == Exit::Returned {
        return first_cause(&mut explained(mine, accepted, difference, examples)?, Authority::AcceptedProgram);
    }
    let line = difference.mine.line?;
    let statement = mine.text.lines().nth((line as usize).checked_sub(1)?)?;
    Some(format!("where it stops: line {line}, {}", shortened(statement)))
}

fn explained(mine: &Source, accepted: &Source, difference: &Difference, examples: &[String]) -> Option<Replay> {
    let mut own = recorder(mine)?;
    let mut other = recorder(accepted)?;
    let mut evidence = Evidence::default();
    for input in examples {
        if evidence.wants_more() {
            evidence.add(own(input)?, Witness::Program(Box::new(other(input)?)));
        }
    }
    let witness = Witness::Program(Box::new(other(&difference.input)?));
    Some(evidence.explain(own(&difference.input)?.record?, &difference.mine.output, witness, &Corrections::default()))
}

fn recorder(source: &Source) -> Option<impl FnMut(&str) -> Option<Execution>> {
    let mut runner = Runner::new(source).ok()?;
    Some(move |input: &str| {
        runner.run(&Trial::to_watch_in(source.language, &source.text, input, RECORDING_SECONDS).ok()?).ok()
    })
}
