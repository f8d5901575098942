//! Negative edges that make no negative cycle.

use super::Rng;
use crate::grid::{Edge, Graph, Grid, GridError};

const HIGHEST_TOLL: i32 = 20;

/// Each vertex takes a toll on leaving and gives it back on arrival, so every cycle weighs what it did.
pub(crate) fn with_negative_edges(grid: &Grid, seed: u32) -> Result<Grid, GridError> {
    let graph = grid.graph().ok_or(GridError::NeedsGraph)?;
    let rng = &mut Rng::new(!seed);
    let tolls: Vec<_> = (0..graph.vertices).map(|_| rng.between(0, HIGHEST_TOLL)).collect();
    let tolled =
        |edge: &Edge| Edge { weight: edge.weight + tolls[edge.from as usize] - tolls[edge.to as usize], ..*edge };
    Graph { edges: graph.edges.iter().map(tolled).collect(), ..graph.clone() }.into_grid()
}
