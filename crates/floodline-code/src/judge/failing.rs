//! Once a program has failed: a smaller input on which it does, and the slip that it behaves like.

use floodline_core::{Exercise, Grid, Method};

use super::Options;
use super::families::{Aspect, Family, Pattern, Size};
use super::trial::{Attempt, Runner, Stage};
use crate::explain::prints_as;
use crate::record::{Execution, Exit};

/// Each run counts for at least so long.
const SHORTEST_RUN: f64 = 0.005;
/// Shrinking a grid of more cells than this gets so many times as long: its first trials are all small windows.
const LARGE: usize = 2000;
const PATIENCE_WITH_LARGE: f64 = 2.0;
/// The search for a smaller grid of the same family begins no run once the program has taken so long at it.
const FAMILY_SECONDS: f64 = 6.0;

/// Whether it is the same kind of failure.
fn fails_alike(next: &Attempt, first: &Attempt) -> bool {
    let kind = |it: &Attempt| (it.execution.ending, it.execution.message.split(':').next().map(str::to_owned));
    !next.is_right && kind(next) == kind(first)
}

/// A large grid that takes too much memory has nothing more to show when it is a little smaller.
fn is_about_size(failure: &Attempt) -> bool {
    failure.execution.ending == Exit::OutOfMemory && failure.cases[0].extent() > LARGE
}

struct FamilySearch<'a> {
    runner: &'a Runner,
    seconds_left: f64,
    best: Attempt,
}

impl FamilySearch<'_> {
    fn size(&self) -> Size {
        self.best.cases[0].size()
    }

    async fn fails(&mut self, family: Family, size: Size) -> bool {
        let is_smaller = family.exercise.is_on_graph() || (family.extent(size) as usize) < self.best.cases[0].extent();
        let grid = (is_smaller && self.seconds_left > 0.0).then(|| family.grid(size)).flatten();
        let Some(grid) = grid.filter(|grid| grid.extent() < self.best.cases[0].extent()) else { return false };
        let seconds = 2.0 * self.best.execution.seconds + 1.0;
        let Some(next) = self.runner.attempt(family.exercise, vec![grid], Stage::Shrinking, seconds).await else {
            return false;
        };
        self.seconds_left -= next.execution.seconds.max(SHORTEST_RUN);
        let is_alike = fails_alike(&next, &self.best);
        if is_alike {
            self.best = next;
        }
        is_alike
    }

    /// Looks for the shortest side at which it still fails, as it does at `failing`.
    async fn bisect(&mut self, family: Family, mut failing: u32, size: impl Fn(u32) -> Size) {
        let mut passing = family.exercise.limits().min_side;
        if self.fails(family, size(passing)).await {
            return;
        }
        while passing + 1 < failing {
            let middle = passing.midpoint(failing);
            *(if self.fails(family, size(middle)).await { &mut failing } else { &mut passing }) = middle;
        }
    }
}

/// The same failure on the smallest grid of its family that has it, or on one long corridor. An array that is one too
/// short, or a route that is too long, leaves no small window that fails.
pub(super) async fn smaller_in_family(runner: &Runner, mut family: Family, failure: Attempt) -> Attempt {
    if failure.is_stopped() || is_about_size(&failure) {
        return failure;
    }
    let mut search = FamilySearch { runner, seconds_left: FAMILY_SECONDS, best: failure };
    if family.exercise.is_on_graph() {
        let largest = family.extent(family.largest());
        let mut failing = 16;
        while failing < largest && !search.fails(family, family.size(failing)).await {
            failing *= 4;
        }
        search.bisect(family, failing.min(largest), |extent| family.size(extent)).await;
        return search.best;
    }
    let corridor = Family { pattern: Pattern::Winding, aspect: Aspect::Square, ..family };
    'sizes: for cells in (3..10).map(|power| 4_u32.pow(power)) {
        for other in [family, corridor] {
            if search.fails(other, other.size(cells)).await {
                family = other;
                break 'sizes;
            }
        }
    }
    let limits = family.exercise.limits();
    let (rows, cols) = search.size();
    let is_thin = !limits.square
        && (search.fails(family, (limits.min_side, cols)).await || search.fails(family, (rows, limits.min_side)).await);
    if rows == cols && !is_thin {
        search.bisect(family, rows, |side| (side, side)).await;
    }
    if !limits.square {
        let (rows, cols) = search.size();
        search.bisect(family, rows, |rows| (rows, cols)).await;
        let (rows, _) = search.size();
        search.bisect(family, cols, |cols| (rows, cols)).await;
    }
    search.best
}

/// Shrinks to one kind of failure, so that a wrong answer does not turn into a crash on a 1×1 grid.
struct Shrinker<'a> {
    runner: &'a Runner,
    exercise: Exercise,
    seconds: f64,
    /// No run is begun once this is used up. Whenever a large grid is halved, it is at least `usual_seconds` again.
    seconds_left: f64,
    usual_seconds: f64,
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
        let is_alike = fails_alike(&next, &self.best);
        if is_alike {
            let cells = |attempt: &Attempt| attempt.cases[0].extent();
            if cells(&self.best) > LARGE.max(2 * cells(&next)) {
                self.seconds_left = self.seconds_left.max(self.usual_seconds);
            }
            self.best = next;
        }
        is_alike
    }

    async fn drop_cases(&mut self) {
        for nth in (0..self.best.cases.len()).rev() {
            self.try_instead(nth, None).await;
        }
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
    if is_about_size(&failure) {
        return failure;
    }
    let seconds = options.seconds.max(2.0 * failure.execution.seconds).min(options.seconds + 1.0);
    let seconds = if failure.execution.ending == Exit::TimedOut { options.seconds } else { seconds };
    let patience = if failure.cases[0].extent() > LARGE { PATIENCE_WITH_LARGE } else { 1.0 };
    let usual_seconds = options.shrinking_seconds;
    let seconds_left = patience * usual_seconds;
    let mut shrinker = Shrinker { runner, exercise, seconds, seconds_left, usual_seconds, best: failure };
    shrinker.drop_cases().await;
    for nth in 0..shrinker.best.cases.len() {
        shrinker.shrink_case(nth).await;
    }
    // A case that has been shrunk may fail by itself.
    shrinker.seconds_left = shrinker.seconds_left.max(1.0);
    shrinker.drop_cases().await;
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
