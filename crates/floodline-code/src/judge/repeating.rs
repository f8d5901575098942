//! What a slow program does again and again, the slow method that does the same, and a method that does not.

use std::sync::Arc;

use floodline_core::write::pack;
use floodline_core::{Event, Grid, Kind, Method, Shape};

use super::families::{Family, Pattern, Size};
use super::trial::{Runner, Stage};
use crate::interpret::Corrections;
use crate::replay::{Repeats, Replay};

const RECORDING_SECONDS: f64 = 3.0;
const MOST_RECORDS: usize = 3;
const MOST_STEPS: u32 = 2_000_000;
/// Far enough apart for a square to show, and small enough to record whole.
const COMPARED_EXTENTS: [u32; 2] = [40, 200];
/// A cell may come once from each neighbour, so only a larger factor than this is a difference.
const NEIGHBOURS: u32 = 4;

#[derive(Default)]
pub(super) struct Repetition {
    pub repeats: Option<Repeats>,
    /// The grid that was recorded, as links hold it, with its rows and columns.
    pub on: Option<(String, u32, u32)>,
    pub like: Option<&'static str>,
}

async fn replayed(runner: &Runner, family: Family, grid: &Grid) -> Option<Replay> {
    let attempt = runner.attempt(family.exercise, vec![grid.clone()], Stage::Recording, RECORDING_SECONDS).await?;
    Some(Replay::new(attempt.execution.record?, &Corrections::default()))
}

async fn recorded(runner: &Runner, family: Family, grid: &Grid) -> Option<Repeats> {
    replayed(runner, family, grid).await?.repeats(grid)
}

fn steps(method: Method, grid: &Arc<Grid>) -> u64 {
    method.run(grid).map_or(0, |mut run| {
        run.advance(MOST_STEPS.into());
        run.taken()
    })
}

/// The one slow method whose steps grow as the program's do, from a small graph of this family to a larger one.
/// How often a vertex leaves a heap does not tell, as a stale entry leaves it whether or not it is then skipped.
async fn slow_like_on_graphs(runner: &Runner, family: Family) -> Option<&'static str> {
    let mut runs = Vec::new();
    for extent in COMPARED_EXTENTS {
        let grid = family.grid(family.size(extent))?;
        let overview = replayed(runner, family, &grid).await?.overview();
        runs.push((Arc::new(grid), u64::from(Some(overview.end).filter(|_| !overview.is_cut)?)));
    }
    let [(small, few), (large, many)] = &runs[..] else { return None };
    let grows_alike = |&method: &Method| {
        let [own, other] = [steps(method, large) * few, steps(method, small) * many];
        2 * own.max(other) <= 3 * own.min(other)
    };
    let alike: Vec<_> =
        family.exercise.problem.methods().filter(|it| it.kind() != Kind::Wrong).filter(grows_alike).collect();
    if let [method] = alike[..] { (method.kind() == Kind::Slow).then(|| method.id()) } else { None }
}

/// Whether a method comes back to its busiest cell, and to a typical one, about as often as the program does.
fn behaves_like(method: Method, grid: &Grid, repeats: &Repeats) -> bool {
    let mut visits = vec![0; grid.len()];
    for step in method.run(&Arc::new(grid.clone())).into_iter().flatten().take(MOST_STEPS as usize) {
        if let Event::Call { cell, .. } | Event::Expand { cell, .. } | Event::Dequeue { cell } = step.event {
            visits[grid.index(cell)] += 1;
        }
    }
    visits.retain(|&visits| visits > 0);
    visits.sort_unstable();
    let is_near = |own: Option<&u32>, other: u32| own.is_some_and(|&own| own.max(other) <= NEIGHBOURS * own.min(other));
    is_near(visits.last(), repeats.most) && is_near(visits.get(visits.len() / 2), repeats.typical)
}

/// The one slow method whose work is like the program's, on this grid and on a slope.
async fn slow_like(runner: &Runner, family: Family, grid: &Grid, repeats: &Repeats) -> Option<&'static str> {
    let methods = family.exercise.problem.methods().filter(|&method| behaves_like(method, grid, repeats));
    let mut alike: Vec<_> = methods.filter(|method| method.kind() != Kind::Wrong).collect();
    if alike.iter().any(|method| method.kind() == Kind::Correct) {
        return None;
    }
    let slopes = Family { pattern: Pattern::Generated(*alike.first()?, Shape::Slope), ..family };
    let slope = slopes.grid((grid.rows(), grid.cols()))?;
    let on_slope = recorded(runner, family, &slope).await?;
    alike.retain(|&method| behaves_like(method, &slope, &on_slope));
    if let [method] = alike[..] { Some(method.id()) } else { None }
}

async fn on_grid(runner: &Runner, family: Family, grid: &Grid) -> Repetition {
    let repeats = recorded(runner, family, grid).await.filter(|repeats| repeats.most > NEIGHBOURS);
    Repetition { repeats, on: Some((pack(grid), grid.size().0, grid.size().1)), like: None }
}

/// For a program that is too slow on this family.
pub(super) async fn cause(runner: &Runner, family: Family, size: Size) -> Repetition {
    let Some(grid) = family.grid(size) else { return Repetition::default() };
    let repetition = on_grid(runner, family, &grid).await;
    if family.exercise.is_on_graph() {
        return Repetition { like: slow_like_on_graphs(runner, family).await, ..repetition };
    }
    let Some(repeats) = &repetition.repeats else { return repetition };
    Repetition { like: slow_like(runner, family, &grid, repeats).await, ..repetition }
}

/// On the one of these grids where it comes back to a typical cell most often.
pub(super) async fn most(runner: &Runner, grids: impl Iterator<Item = (Family, Size)>) -> Repetition {
    let typical = |it: &Repetition| (it.repeats.as_ref().map(|repeats| repeats.typical), it.on.is_some());
    let mut most = Repetition::default();
    for (family, grid) in grids.filter_map(|(family, size)| Some((family, family.grid(size)?))).take(MOST_RECORDS) {
        let next = on_grid(runner, family, &grid).await;
        if typical(&next) > typical(&most) {
            most = next;
        }
    }
    most
}

/// The first correct method, which is the usual one, unless another does far better at its own worst.
pub(super) fn fix(families: &[Family]) -> &'static str {
    let grids: Vec<_> = families.iter().filter_map(|family| family.grid(family.size(400))).map(Arc::new).collect();
    let correct = families[0].exercise.problem.methods().filter(|method| method.kind() == Kind::Correct);
    let at_worst = |method| (method, grids.iter().map(|grid| steps(method, grid)).max().unwrap_or(0));
    let worst: Vec<_> = correct.map(at_worst).collect();
    let fewest = worst.iter().map(|&(_, steps)| steps).min().unwrap_or(0);
    worst.iter().find(|&&(_, steps)| steps <= u64::from(NEIGHBOURS) * fewest).map_or("", |(method, _)| method.id())
}
