//! What a problem's usual tables hold, and the true value of each cell in them.

use std::sync::Arc;

use serde::Serialize;

use crate::analysis::proof::ProofKind;
use crate::analysis::proof::route_counts::RouteCounts;
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::dijkstra::Dijkstra;
use crate::engines::fewest_moves::FewestMoves;
use crate::engines::pass_counts::PassCounts;
use crate::grid::{Cell, Count, Grid};
use crate::space::{Ends, Space};
use crate::trace::{Label, State, View, at_once, finished};

/// Which routes a cell's value is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Routes {
    /// Those that end on it.
    Inward,
    /// Those that begin on it.
    Onward,
}

/// A table holds what the problem asks for, for some of the routes, plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Meaning {
    /// Which routes.
    pub routes: Routes,
    /// What is added, as when cells are counted and not moves.
    pub plus: i8,
}

impl Meaning {
    /// The usual ones first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [0, 1, -1].into_iter().flat_map(|plus| [Routes::Inward, Routes::Onward].map(|routes| Self { routes, plus }))
    }
}

type Lookup = Box<dyn Fn(State) -> Option<f64>>;

/// The true values on one grid.
pub(super) struct Truth {
    inward: Option<Lookup>,
    onward: Option<Lookup>,
}

#[expect(clippy::cast_precision_loss, reason = "a count that is compared was recorded as a float too")]
fn exact(count: Count) -> Option<f64> {
    match count {
        Count::Exact(count) if count < 1 << 53 => Some(count as f64),
        _ => None,
    }
}

fn labels(view: impl View + 'static) -> Lookup {
    Box::new(move |state| match view.label(state.cell)? {
        Label::Number(number) => Some(number.get()),
        Label::Count(count) => exact(count),
    })
}

impl Truth {
    pub fn new(kind: ProofKind, grid: &Arc<Grid>) -> Self {
        let (inward, onward): (Option<Lookup>, Option<Lookup>) = match kind {
            ProofKind::Groups(_) | ProofKind::Merges(_) | ProofKind::OnGraph(_) => (None, None),
            ProofKind::Counts => {
                let counts = Arc::new(at_once(RouteCounts::new(grid)));
                let same = Arc::clone(&counts);
                (
                    Some(Box::new(move |at| exact(counts.inward(at.cell)))),
                    Some(Box::new(move |at| exact(same.onward(at.cell)))),
                )
            }
            ProofKind::Climbs(slope) => {
                let (inward, onward) = (PassCounts::rising(grid, slope), Dfs::new(grid, slope, Memory::Full));
                (Some(labels(finished(inward))), Some(labels(finished(onward))))
            }
            ProofKind::Layers(rule) => {
                let space = Space::new(grid, rule);
                let (layers, search) = (space.layers(), FewestMoves::exhausted(space));
                (Some(Box::new(move |at| (at.layer < layers).then(|| search.value(at))?.map(f64::from))), None)
            }
            ProofKind::Region(rule)
            | ProofKind::Barrier(rule, _)
            | ProofKind::Distances(rule)
            | ProofKind::Days(rule)
            | ProofKind::Levels(rule) => {
                let from = |grid: &Arc<Grid>| labels(Dijkstra::exhausted(Space::new(grid, rule)));
                let turned = turned(grid).filter(|_| rule.ends == Ends::StartToGoal);
                (Some(from(grid)), turned.as_ref().map(from))
            }
        };
        Self { inward, onward }
    }

    pub fn of(&self, meaning: Meaning, cell: Cell, layer: u32) -> Option<f64> {
        let lookup = if meaning.routes == Routes::Inward { &self.inward } else { &self.onward };
        Some(lookup.as_ref()?(State { cell, layer })? + f64::from(meaning.plus))
    }
}

fn turned(grid: &Grid) -> Option<Arc<Grid>> {
    let mut turned = grid.clone();
    turned.set_start(grid.goal()).and(turned.set_goal(grid.start())).ok().map(|()| Arc::new(turned))
}
