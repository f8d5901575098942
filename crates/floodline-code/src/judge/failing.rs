//! Once a program has failed: a smaller input on which it does, and the slip that it behaves like.

use floodline_core::{Exercise, Grid, Method};

use super::Options;
use super::trial::{Attempt, Runner, Stage};
use crate::explain::prints_as;
use crate::record::{Execution, Exit};

/// Each run counts for at least so long.
const SHORTEST_RUN: f64 = 0.005;

/// Shrinks to one kind of failure, so that a wrong answer does not turn into a crash on a 1×1 grid.
struct Shrinker<'a> {
    runner: &'a Runner,
    exercise: Exercise,
    seconds: f64,
    /// No run is begun once this is used up.
    seconds_left: f64,
    best: Attempt,
}

impl Shrinker<'_> {
    /// Tries the input with case `nth` replaced or dropped, and keeps it if it fails alike.
    async fn try_instead(&mut self, nth: usize, grid: Option<Grid>) -> bool {
        let mut cases = self.best.cases.clone();
        cases.splice(nth..=nth, grid);
        if self.seconds_left < 0.0 {
            return false;
        }
        let Some(next) = self.runner.attempt(self.exercise, cases, Stage::Shrinking, self.seconds).await else {
            return false;
        };
        self.seconds_left -= next.execution.seconds.max(SHORTEST_RUN);
        let kind = |attempt: &Attempt| {
            (attempt.execution.ending, attempt.execution.message.split(':').next().map(str::to_owned))
        };
        let is_alike = !next.is_right && kind(&next) == kind(&self.best);
        if is_alike {
            self.best = next;
        }
        is_alike
    }

    /// The shrinker cannot wait for a run. So it is run with the verdicts so far, and told "no" from there on, which
    /// lists what it would try next. After the first of those that does fail, it is run again.
    async fn shrink_case(&mut self, nth: usize) {
        let first = self.best.cases[nth].clone();
        let mut verdicts = Vec::new();
        'again: while self.seconds_left >= 0.0 {
            let mut known = verdicts.iter().copied();
            let mut untried = Vec::new();
            let _ = self.exercise.shrink(&first, &mut |grid| {
                known.next().unwrap_or_else(|| {
                    untried.push(grid.clone());
                    false
                })
            });
            for grid in untried {
                let fails = self.try_instead(nth, Some(grid)).await;
                verdicts.push(fails);
                if fails {
                    continue 'again;
                }
            }
            return;
        }
    }
}

pub(super) async fn shrunk(runner: &Runner, exercise: Exercise, failure: Attempt, options: &Options) -> Attempt {
    let seconds = options.seconds.max(2.0 * failure.execution.seconds).min(options.seconds + 1.0);
    let seconds = if failure.execution.ending == Exit::TimedOut { options.seconds } else { seconds };
    let mut shrinker = Shrinker { runner, exercise, seconds, seconds_left: options.shrinking_seconds, best: failure };
    for nth in (0..shrinker.best.cases.len()).rev() {
        shrinker.try_instead(nth, None).await;
    }
    for nth in 0..shrinker.best.cases.len() {
        shrinker.shrink_case(nth).await;
    }
    shrinker.best
}

/// The wrong methods that give this output too.
pub(super) fn keep_alike(slips: &mut Vec<Method>, exercise: Exercise, attempt: &Attempt) {
    let Execution { ending, output, .. } = &attempt.execution;
    slips.retain(|&method| *ending == Exit::Returned && prints_as(method, exercise, &attempt.cases, output));
}

/// Whether the right lines are all there in order, each perhaps after a prompt, among others.
pub(super) fn has_answer_inside(Attempt { expected, execution, .. }: &Attempt) -> bool {
    let mut printed = execution.output.lines().map(str::trim_end);
    let ends_with = |line: &str, wanted: &str| {
        line.strip_suffix(wanted)
            .is_some_and(|before| !before.ends_with(|c: char| c.is_ascii_digit() || "-.".contains(c)))
    };
    execution.ending == Exit::Returned && expected.lines().all(|wanted| printed.any(|line| ends_with(line, wanted)))
}
