//! Holds a program's tables against an accepted one's, on an input where they differ.

use floodline_code::{Exit, Meanings, Record, Replay, Trial};

use crate::check::runner::{Runner, Source};

const RECORDING_SECONDS: f64 = 0.5;

/// `agreed` are inputs on which they agree, which show what the tables mean.
pub fn explained(mine: &Source, accepted: &Source, input: &str, agreed: &[String]) -> Option<Replay> {
    let mut own = recorder(mine)?;
    let mut other = recorder(accepted)?;
    let mut drawing = Meanings::default();
    let mut meanings = Meanings::default();
    for (record, right) in agreed.iter().filter_map(|input| own(input).zip(other(input))) {
        drawing.add(right.clone(), None);
        meanings.add(record, Some(&Replay::new(right, &drawing.corrections()).reference()));
    }
    let reference = Replay::new(other(input)?, &drawing.corrections()).reference();
    let mut replay = Replay::new(own(input)?, &meanings.corrections());
    replay.explain(&meanings, Some(&reference));
    Some(replay)
}

/// It gives the record of a run that ends well.
fn recorder(source: &Source) -> Option<impl FnMut(&str) -> Option<Record>> {
    let mut runner = Runner::new(source).ok()?;
    Some(move |input: &str| {
        let execution =
            runner.run(&Trial::to_watch_in(source.language, &source.text, input, RECORDING_SECONDS).ok()?).ok()?;
        execution.record.filter(|_| execution.ending == Exit::Returned)
    })
}
