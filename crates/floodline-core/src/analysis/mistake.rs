//! Finds where a wrong method first commits to something false, by holding its steps against the truth.

use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;

use serde::Serialize;

use crate::analysis::proof::route_counts::RouteCounts;
use crate::engines::dijkstra;
use crate::engines::fewest_moves::FewestMoves;
use crate::fast;
use crate::grid::{Cell, Count, Direction, Node, Number, narrow, sort_by_high_half};
use crate::space::{Ends, GridSpace, Reach, Rule, Space};
use crate::trace::{Event, Moved, Passed, Relaxed, Role, Run, SLICE, State, View, pause, resume};

/// The first false thing that a wrong method commits to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mistake {
    /// The number of the step.
    pub position: u64,
    /// What it takes to be so, and what is true.
    pub fault: Fault,
}

/// A false claim beside the truth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Fault {
    /// It fixes `cell` at `claimed`, or gives it up as out of reach, where `truth` is possible.
    WrongValue { cell: Cell, claimed: Option<Number>, truth: Number },
    /// It moves on to `level` with `cell` cut off from the start, though `truth` is enough to reach it.
    Overlooked { cell: Cell, level: Number, truth: Number },
    /// It leaves `cell` and `other` in two sets, though they touch at a corner.
    MissedDiagonal { cell: Cell, other: Cell },
    /// It rejects `guess`, though there is a route, which goes on from `cell` to `other`.
    WrongVerdict { guess: Number, cell: Cell, other: Cell },
    /// `count` routes from `other` reach `cell` after it has passed its count on. In all it has `truth`.
    LateCount { cell: Cell, other: Cell, count: Count, truth: Count },
    /// It turns a route away from `cell` in `layer`, as one with more walls broken has been there in `other_layer`.
    /// Yet that route goes on to the goal in the fewest moves that there are: `truth`.
    #[serde(rename_all = "camelCase")]
    LostState { cell: Cell, layer: u32, other_layer: u32, truth: u32 },
    /// It lets water stand on `cell` up to `claimed`, though above `truth` it runs off over `other`, along the
    /// `way` from `cell` to the edge.
    Leak { cell: Cell, other: Cell, way: Vec<Cell>, claimed: Number, truth: Number },
    /// It returns `claimed` without having counted the `truth` islands that there are with no flood.
    SkippedLevel { claimed: u32, truth: u32 },
    /// It counts `cell` as a new island, though it has been land since turn `first`.
    CountedTwice { cell: Cell, first: u32 },
    /// It fixes `cell` at `claimed`, though a negative cycle leads there, so that no route is the shortest.
    Bottomless { cell: Cell, claimed: Number },
    /// It skips the edge between `cell` and `other`, though the edges that it has kept do not join them.
    SkippedEdge { cell: Cell, other: Cell },
    /// It takes `cell` out of the set that it shared with `other`.
    Torn { cell: Cell, other: Cell },
    /// It loses an edge of this `weight` from `other` to `cell` for one that is `kept`, though a shortest route takes it.
    LostEdge { cell: Cell, other: Cell, weight: Number, kept: Number },
    /// It marks `cell` and gives it a parent, though DFS goes deeper first and comes to it from `other`.
    MarkedEarly { cell: Cell, other: Cell },
    /// It queues `cell`, which is waiting already, and so will list it again.
    QueuedTwice { cell: Cell },
    /// It takes the edge from `other` to `cell` to close a cycle, though no route leads back.
    NoCycle { cell: Cell, other: Cell },
}

/// A search for a method's first mistake, for a caller that must not block.
pub struct Audit {
    search: Pin<Box<dyn Future<Output = Option<Mistake>> + Send>>,
    outcome: Poll<Option<Mistake>>,
}

type Inspector = dyn FnMut(&Run, Event) -> Option<Fault> + Send;

impl Audit {
    fn new(search: impl Future<Output = Option<Mistake>> + Send + 'static) -> Self {
        Self { search: Box::pin(search), outcome: Poll::Pending }
    }

    /// Does the work of inspecting so many more `steps`, rounded up to a few thousand. Once ready, it has the first
    /// mistake or knows that there is none.
    pub fn work(&mut self, steps: u64) -> Poll<Option<Mistake>> {
        let mut slices = steps.div_ceil(SLICE.into());
        while slices > 0 && self.outcome.is_pending() {
            self.outcome = resume(self.search.as_mut()).map_or(Poll::Pending, Poll::Ready);
            slices -= 1;
        }
        self.outcome.clone()
    }
}

/// Steps on until `inspect` objects to the latest step.
async fn first_objection(mut run: Run, mut inspect: Box<Inspector>) -> Option<Mistake> {
    loop {
        for _ in 0..SLICE {
            let event = run.next()?.event;
            if let Some(fault) = inspect(&run, event) {
                return Some(Mistake { position: run.taken(), fault });
            }
        }
        pause().await;
    }
}

pub(super) fn watch(run: Run, inspect: impl FnMut(&Run, Event) -> Option<Fault> + Send + 'static) -> Audit {
    Audit::new(first_objection(run, Box::new(inspect)))
}

/// The same, with an inspector that takes long to make.
pub(super) fn watch_once_ready(run: Run, preparing: impl Future<Output = Box<Inspector>> + Send + 'static) -> Audit {
    Audit::new(async move { first_objection(run, preparing.await).await })
}

pub(super) fn inspector(inspect: impl FnMut(&Run, Event) -> Option<Fault> + Send + 'static) -> Box<Inspector> {
    Box::new(inspect)
}

/// For a search that fixes a cell's value too early, or misses a way to it.
pub(crate) fn wrong_value(run: Run, rule: &'static Rule) -> Audit {
    let given = Arc::clone(run.grid());
    watch_once_ready(run, async move {
        let space = GridSpace::new(&given, rule);
        let solved = dijkstra::exhausting(space.clone()).await;
        inspector(move |_, event| {
            let (cell, claimed) = match event {
                Event::Relax { to, old, outcome: Relaxed::Refused, .. } => (to, old),
                Event::Pop { cell, value, .. } => (cell, Some(value)),
                Event::Move { to, value, outcome: Moved::Reached, .. } => (to, Some(space.number(value.into()))),
                Event::Finish { found: false } if space.rule.ends == Ends::StartToGoal => (space.grid.goal(), None),
                _ => return None,
            };
            let truth = space.number(solved.cost(space.grid.index(cell))?);
            (claimed != Some(truth)).then_some(Fault::WrongValue { cell, claimed, truth })
        })
    })
}

/// For Kruskal on one-way moves: taking a heavier edge claims that lighter ones reach nothing more.
pub(crate) fn overlooked_cell(run: Run, rule: &'static Rule) -> Audit {
    let given = Arc::clone(run.grid());
    watch_once_ready(run, async move {
        let space = GridSpace::new(&given, rule);
        let grid = Arc::clone(&space.grid);
        let solved = dijkstra::exhausting(space.clone()).await;
        let mut keyed = Vec::with_capacity(grid.len());
        for index in 0..narrow(grid.len()) {
            keyed.extend(solved.cost(index as usize).map(|cost| cost.unsigned_abs() << 32 | u64::from(index)));
            if index % SLICE == SLICE - 1 {
                pause().await;
            }
        }
        let cells = Arc::clone(&grid);
        let mut easiest_first =
            sort_by_high_half(keyed).into_iter().map(move |index| cells.cell(index as usize)).peekable();
        pause().await;
        inspector(move |run, event| {
            let Event::Link { weight: Some(level), .. } = event else { return None };
            let scene = run.scene();
            let start = grid.start();
            let joined = scene.mark(start).group;
            while easiest_first
                .next_if(|&cell| cell == start || joined.is_some() && scene.mark(cell).group == joined)
                .is_some()
            {}
            let cell = *easiest_first.peek()?;
            let truth = space.number(solved.cost(grid.index(cell))?);
            (truth < level).then_some(Fault::Overlooked { cell, level, truth })
        })
    })
}

/// For a sweep that should join diagonals. A cell's turn is over only when the next begins, so that is when to look.
pub(crate) fn missed_diagonal(run: Run) -> Audit {
    let mut newest = None;
    let inspect = inspector(move |run, event| {
        let (cell, just_added) = match event {
            Event::Add { cell, .. } => (newest.replace(cell)?, Some(cell)),
            Event::Finish { found: false } => (newest?, None),
            _ => return None,
        };
        let scene = run.scene();
        let corners = Direction::WITH_DIAGONALS[4..].iter().filter_map(|&direction| run.grid().beside(cell, direction));
        let is_apart = |other| scene.mark(other).group.is_some_and(|group| Some(group) != scene.mark(cell).group);
        let other = corners.filter(|&other| Some(other) != just_added).find(|&other| is_apart(other))?;
        Some(Fault::MissedDiagonal { cell, other })
    });
    Audit::new(async move {
        let noticed = first_objection(run, inspect).await?;
        Some(Mistake { position: noticed.position - 1, ..noticed })
    })
}

/// For a binary search whose BFS misses some moves.
pub(crate) fn wrong_verdict(run: Run, rule: &'static Rule) -> Audit {
    let space = GridSpace::new(run.grid(), rule);
    watch(run, move |run, event| {
        let Event::Verdict { guess, works: false, .. } = event else { return None };
        let route = Reach::within(&space, space.flip(run.gauge()?)).route();
        let last_reached = route.iter().rposition(|&cell| run.scene().mark(cell).role != Role::Untouched)?;
        Some(Fault::WrongVerdict { guess, cell: route[last_reached], other: *route.get(last_reached + 1)? })
    })
}

/// For counts that are passed on too early. One that is lost where no route leads on changes nothing, and is let go.
pub(crate) fn late_count(run: Run) -> Audit {
    let given = Arc::clone(run.grid());
    watch_once_ready(run, async move {
        let routes = RouteCounts::new(&given).await;
        inspector(move |run, event| {
            let Event::Pass { from, to, count, outcome: Passed::Late, .. } = event else { return None };
            let is_lost = to != run.grid().goal() && routes.onward(to) != Count::ZERO;
            is_lost.then(|| Fault::LateCount { cell: to, other: from, count, truth: routes.inward(to) })
        })
    })
}

/// For one visited set over all layers. Most states that it loses lead nowhere better, and are let go.
pub(crate) fn lost_state(run: Run, rule: &'static Rule) -> Audit {
    let given = Arc::clone(run.grid());
    watch_once_ready(run, async move {
        let space = GridSpace::new(&given, rule);
        let mut turned = (*given).clone();
        let is_turned = turned.set_start(space.grid.goal()).and(turned.set_goal(space.grid.start())).is_ok();
        let backwards = FewestMoves::exhausting(GridSpace::new(&Arc::new(turned), rule)).await;
        // The fewest moves on from a state. Both searches count the wall that they may meet on.
        let onward = move |cell: Cell, layer: u32| {
            let layers = (space.layers() + u32::from(space.must_break(cell))).saturating_sub(layer);
            (0..layers.min(space.layers())).filter_map(|layer| backwards.value(State { cell, layer })).min()
        };
        let start = given.start();
        let fewest = onward(start, (given.value(start) != 0).into()).filter(|_| is_turned);
        inspector(move |_, event| {
            let Event::Move { to, layer, breaks, value, held_layer, outcome: Moved::Seen, .. } = event else {
                return None;
            };
            let layer = layer + u32::from(breaks);
            let truth = fewest?;
            let is_lost = held_layer > layer && value + onward(to, layer)? == truth;
            is_lost.then_some(Fault::LostState { cell: to, layer, other_layer: held_layer, truth })
        })
    })
}

/// For water levels that are taken from straight lines.
pub(crate) fn leak(run: Run, rule: &'static Rule) -> Audit {
    let given = Arc::clone(run.grid());
    watch_once_ready(run, async move {
        let space = GridSpace::new(&given, rule);
        let solved = dijkstra::exhausting(space.clone()).await;
        inspector(move |_, event| {
            let Event::Fill { cell, level, .. } = event else { return None };
            let true_level = solved.cost(space.grid.index(cell))?;
            let truth = space.number(true_level);
            let Some(claimed) = level else {
                return (true_level > space.entry(cell)).then_some(Fault::WrongValue { cell, claimed: None, truth });
            };
            let parent = |&cell: &Cell| match solved.parents(cell).first() {
                Some(&Node::Cell(parent)) => Some(parent),
                _ => None,
            };
            let way: Vec<_> = (claimed != truth).then(|| std::iter::successors(Some(cell), parent).collect())?;
            let other = *way.iter().find(|&&cell| space.entry(cell) == true_level)?;
            Some(Fault::Leak { cell, other, way, claimed, truth })
        })
    })
}

/// For counting islands only once some cell is under water.
///
/// The mistake can only be the last step, after a search of the whole grid at every level. So those searches are not
/// run: union-find gives their counts, and the cells give their steps.
pub(crate) fn skipped_level(run: Run) -> Audit {
    Audit::new(async move {
        let grid = run.grid();
        // A search passes every open cell, between the steps that set its level and tally it.
        let mut steps_of_level = grid.open_cells().count() as u64 + 2;
        let mut position = 1;
        let mut claimed = 0;
        // The latest level's steps and islands. They count once a lower level shows that it is a flood.
        let mut latest = (0, 0);
        fast::recede(grid, &mut |water| {
            position += latest.0;
            claimed = claimed.max(latest.1);
            // It also takes each dry cell from the queue, and looks at each open neighbour.
            let steps_of_cell = |&index: &u32| 1 + grid.neighbours(grid.cell(index as usize)).count() as u64;
            steps_of_level += water.emerged.iter().map(steps_of_cell).sum::<u64>();
            latest = (steps_of_level, water.islands);
        })
        .await;
        let truth = latest.1;
        (claimed < truth && position < run.budget())
            .then_some(Mistake { position, fault: Fault::SkippedLevel { claimed, truth } })
    })
}

/// For a count that goes up with every entry of a list.
pub(crate) fn counted_twice(run: Run) -> Audit {
    watch(run, |run, event| {
        let Event::Land { cell, is_miscounted: true, .. } = event else { return None };
        Some(Fault::CountedTwice { cell, first: run.grid().value(cell).unsigned_abs() })
    })
}
