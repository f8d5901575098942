//! The true value of each cell in a problem's usual tables.

use std::sync::Arc;

use crate::analysis::proof::ProofKind;
use crate::analysis::proof::route_counts::RouteCounts;
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::dijkstra;
use crate::engines::fewest_moves::FewestMoves;
use crate::engines::pass_counts::PassCounts;
use crate::grid::{Cell, Count, Grid};
use crate::space::{Ends, GridSpace};
use crate::trace::{Label, State, View, at_once, finished};

type Lookup = Box<dyn Fn(State) -> Option<f64>>;

/// What a problem asks for, for the routes that end on each cell of one grid and for those that begin there.
#[derive(Default)]
pub struct TrueValues {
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

impl TrueValues {
    pub(crate) fn new(kind: ProofKind, grid: &Arc<Grid>) -> Self {
        let (inward, onward): (Option<Lookup>, Option<Lookup>) = match kind {
            ProofKind::Groups(_) | ProofKind::Merges(_) => (None, None),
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
                let space = GridSpace::new(grid, rule);
                let layers = space.layers();
                let search = FewestMoves::exhausted(space);
                (Some(Box::new(move |at| (at.layer < layers).then(|| search.value(at))?.map(f64::from))), None)
            }
            ProofKind::Region(rule)
            | ProofKind::Barrier(rule, _)
            | ProofKind::Distances(rule)
            | ProofKind::Days(rule)
            | ProofKind::Levels(rule) => {
                let from = |grid: &Arc<Grid>| labels(at_once(dijkstra::exhausting(GridSpace::new(grid, rule))));
                let turned = turned(grid).filter(|_| rule.ends == Ends::StartToGoal);
                (Some(from(grid)), turned.as_ref().map(from))
            }
        };
        Self { inward, onward }
    }

    /// For the routes that end on a cell.
    #[must_use]
    pub fn inward(&self, cell: Cell, layer: u32) -> Option<f64> {
        self.inward.as_ref()?(State { cell, layer })
    }

    /// For the routes that begin on it.
    #[must_use]
    pub fn onward(&self, cell: Cell, layer: u32) -> Option<f64> {
        self.onward.as_ref()?(State { cell, layer })
    }
}

fn turned(grid: &Grid) -> Option<Arc<Grid>> {
    let mut turned = grid.clone();
    turned.set_start(grid.goal()).and(turned.set_goal(grid.start())).ok().map(|()| Arc::new(turned))
}
