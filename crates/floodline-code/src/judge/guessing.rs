//! Guesses the judge of a program that fails the samples: from a number in its name or comments, or from its answers.

use std::collections::HashSet;

use floodline_core::{Grid, Judge};

use super::inputs::Inputs;
use super::trial::{Attempt, Runner, Stage};
use crate::record::Exit;

/// A program for another judge may wait for input that never comes, or loop on what it misreads.
pub(super) const SECONDS: f64 = 1.0;
const INPUTS: usize = 20;
/// A judge is given up once so many inputs in a row, from the first, have had no answer near the right one.
const FIRST_MISSES: usize = 4;
/// A program for a problem that we do not know must not be guessed at. So it has to agree on half of the inputs that
/// it answers and on at least so many, with so many different answers, and on so many more than for any other judge.
const LEAST_AGREED: usize = 6;
const LEAST_DIFFERENT: usize = 3;
const LEAST_LEAD: usize = 4;

/// Whether the judge's number stands in a comment. In the code itself it may be the size of an array.
pub(super) fn is_named(hint: &str, judge: &Judge) -> bool {
    let comments = hint.lines().filter(|line| !line.trim_start().starts_with("#define"));
    let comments = comments.filter_map(|line| ["#", "//"].iter().find_map(|mark| Some(line.split_once(mark)?.1)));
    let mut numbers = comments.flat_map(|comment| comment.split(|c: char| !c.is_ascii_digit()));
    judge.number().is_some_and(|number| numbers.any(|each| each.parse() == Ok(number)))
}

/// The number that ends each line.
fn answers(output: &str) -> Option<Vec<i64>> {
    output.trim().lines().map(|line| line.trim_end().rsplit([' ', ':']).next()?.parse().ok()).collect()
}

/// The right answer to the first case, and by how much the program misses it, if that is by at most one.
fn near_miss(Attempt { expected, execution, .. }: &Attempt) -> Option<(i64, i64)> {
    let (right, printed) = (answers(expected)?, answers(&execution.output)?);
    let miss = printed.first()?.checked_sub(*right.first()?)?;
    (execution.ending == Exit::Returned && printed.len() == right.len() && (-1..=1).contains(&miss))
        .then(|| (right[0], miss))
}

/// A program that mixes up rows and columns is still right on these.
fn square_input(inputs: &mut Inputs) -> Option<Vec<Grid>> {
    std::iter::from_fn(|| inputs.draw(6).ok())
        .find(|cases| cases.iter().all(|grid| grid.graph().is_some() || grid.rows() == grid.cols()))
}

/// On how many inputs it is right, or else off by the same one, and how many it answers.
async fn agreement(runner: &Runner, judge: &'static Judge) -> (usize, usize) {
    let mut inputs = Inputs::new(judge.into(), 0);
    let mut near = Vec::new();
    let mut answered = 0;
    for nth in 0..INPUTS {
        let Some(cases) = square_input(&mut inputs).filter(|_| nth < FIRST_MISSES || !near.is_empty()) else { break };
        let Some(attempt) = runner.attempt(judge.into(), cases, Stage::Finding, SECONDS).await else { continue };
        if matches!(attempt.execution.ending, Exit::TimedOut | Exit::OutOfMemory | Exit::OwnFault) {
            break;
        }
        answered += usize::from(attempt.execution.ending == Exit::Returned);
        near.extend(near_miss(&attempt));
    }
    let off_by = |by: i64| {
        let answers: Vec<_> = near.iter().filter(|&&(_, miss)| miss == by).map(|&(right, _)| right).collect();
        if answers.iter().collect::<HashSet<_>>().len() >= LEAST_DIFFERENT { answers.len() } else { 0 }
    };
    ((-1..=1).map(off_by).max().unwrap_or(0), answered)
}

/// The one of `judges` whose answers the program mostly gives.
pub(super) async fn by_answers(runner: &Runner, judges: &[&'static Judge]) -> Option<&'static Judge> {
    let mut ranked = Vec::new();
    for &judge in judges {
        ranked.push((agreement(runner, judge).await, judge));
    }
    ranked.sort_by_key(|&(agreed, _)| agreed);
    let ((agreed, answered), judge) = ranked.pop()?;
    let next = ranked.last().map_or(0, |&((agreed, _), _)| agreed);
    (2 * agreed >= answered && agreed >= LEAST_AGREED.max(next + LEAST_LEAD)).then_some(judge)
}
