//! Finds a program's judge: by the name of its method, or by the samples that it passes.

use super::failing::has_answer_inside;
use super::inputs::Inputs;
use super::report::{FoundBy, Report};
use super::trial::{Attempt, Exit, Runner, Stage};
use crate::catalog::Judge;
use crate::grid::Grid;

/// A program for another judge may wait for input that never comes, or loop on what it misreads.
const SECONDS: f64 = 1.0;
/// One small number may agree by chance. So a program must also be right on so many of so many more inputs.
const FURTHER_INPUTS: u32 = 12;
const LEAST_RIGHT: u32 = 6;

/// Whether `word` stands in `text` with no letter or digit beside it.
fn mentions(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|each| each == word)
}

/// Whether it declares a `class Solution`. The word alone may stand in any program's comment.
#[must_use]
pub fn has_solution_class(source: &str) -> bool {
    let words: Vec<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect();
    words.windows(2).any(|pair| matches!(pair, ["class" | "struct", "Solution"]))
}

/// The judge whose method a `class Solution` has. Of several, the one with the longest name.
#[must_use]
pub fn judge_by_method(source: &str) -> Option<&'static Judge> {
    let has_method = |judge: &&Judge| judge.signature().is_some_and(|signature| mentions(source, signature.method));
    let judges: Vec<_> = Judge::all().filter(has_method).collect();
    let longest = judges.into_iter().max_by_key(|judge| judge.signature().map(|signature| signature.method.len()));
    longest.filter(|_| has_solution_class(source))
}

pub(super) fn sample_cases(judge: &Judge) -> impl Iterator<Item = Vec<Grid>> {
    let samples = judge.samples().iter().filter_map(|sample| judge.read(sample.input.as_bytes()).ok());
    samples.map(|cases| cases.into_iter().map(|case| case.grid).collect())
}

/// Prints that were left in before the answer do not hide which judge a program is for.
fn ends_rightly(attempt: &Attempt) -> bool {
    let last = attempt.expected.lines().last().unwrap_or_default();
    attempt.is_right || (has_answer_inside(attempt) && attempt.execution.output.trim_end().ends_with(last))
}

async fn passes_samples(runner: &Runner, judge: &'static Judge, first_failures: &mut Vec<Attempt>) -> bool {
    for cases in sample_cases(judge) {
        match runner.attempt(judge.into(), cases, Stage::Finding, SECONDS).await {
            Some(attempt) if !ends_rightly(&attempt) => {
                first_failures.push(attempt);
                return false;
            }
            _ => {}
        }
    }
    true
}

async fn is_mostly_right(runner: &Runner, judge: &'static Judge) -> bool {
    let (mut inputs, mut right) = (Inputs::new(judge.into(), 0), 0);
    for _ in 0..FURTHER_INPUTS {
        let Ok(cases) = inputs.draw(5) else { break };
        let attempt = runner.attempt(judge.into(), cases, Stage::Finding, SECONDS).await;
        right += u32::from(attempt.as_ref().is_some_and(ends_rightly));
    }
    right >= LEAST_RIGHT
}

/// The judge, or else a report that asks for it. `hint` is the source and its file's name.
pub(super) async fn find(
    runner: &Runner,
    hint: &str,
    likely: Option<&'static Judge>,
) -> Result<(&'static Judge, FoundBy), Box<Report>> {
    if let Some(judge) = judge_by_method(hint) {
        return Ok((judge, FoundBy::Method));
    }
    let likely = likely.filter(|judge| judge.signature().is_none() && !has_solution_class(hint));
    if let Some(judge) = likely
        && passes_samples(runner, judge, &mut Vec::new()).await
    {
        return Ok((judge, FoundBy::Choice));
    }
    search(runner, hint).await.or_else(|report| likely.map(|judge| (judge, FoundBy::Choice)).ok_or(report))
}

async fn search(runner: &Runner, hint: &str) -> Result<(&'static Judge, FoundBy), Box<Report>> {
    let (mut passed, mut failures) = (Vec::<&'static Judge>::new(), Vec::new());
    for judge in Judge::all().filter(|judge| judge.signature().is_none()) {
        if passes_samples(runner, judge, &mut failures).await {
            passed.push(judge);
        }
        if failures.len() == 2 && failures.iter().all(|attempt| attempt.execution.ending == Exit::TimedOut) {
            break;
        }
    }
    let is_named = |judge: &&Judge| judge.number().is_some_and(|number| mentions(hint, &number.to_string()));
    let named = passed.iter().copied().find(is_named);
    // Two sites may set one problem. The one with a known time limit says more.
    passed.sort_by_key(|judge| (judge.title(), judge.time_limit().is_none()));
    passed.dedup_by_key(|judge| judge.title());
    let mut likely = Vec::from_iter(named);
    for &judge in passed.iter().filter(|_| named.is_none()) {
        if is_mostly_right(runner, judge).await {
            likely.push(judge);
        }
    }
    if let [judge] = likely[..] {
        return Ok((judge, FoundBy::Samples));
    }
    let mut report = Report { candidates: passed.iter().map(|judge| judge.id()).collect(), ..Report::default() };
    let is_same = |pair: &[Attempt]| pair[0].execution.message == pair[1].execution.message;
    let always = failures.first().filter(|_| passed.is_empty() && failures.windows(2).all(is_same));
    match always.map(|attempt| (attempt.execution.ending, attempt)) {
        Some((Exit::OwnFault, attempt)) => report.own_fault = Some(attempt.execution.message.clone()),
        Some((Exit::Error, attempt)) => report.failure = Some(attempt.clone().into()),
        _ => {}
    }
    Err(Box::new(report))
}
