//! Makes a failing input smaller, and keeps it one that the judge could give.

use super::Judge;
use crate::analysis::{Fails, shrink};
use crate::grid::Grid;
use crate::trace::at_once;

/// The vertices and edges that all trials may have between them, on top of so many times the graph's own.
const SPARE_EXTENT: usize = 200_000;
const TIMES_OWN_EXTENT: usize = 6;

impl Judge {
    /// As [`shrink`], but `fails` sees only grids that the judge could give, and the result is `grid` or one of those.
    #[must_use]
    pub fn shrink(&self, grid: &Grid, fails: &mut dyn FnMut(&Grid) -> bool) -> Grid {
        if self.fields.is_graph() {
            return at_once(self.shrinking_graph(grid, &mut |grid| Box::pin(std::future::ready(fails(grid)))));
        }
        let mut best = grid.clone();
        let mut accept = |grid: &Grid, best: &mut Grid| {
            self.fit(grid).ok().filter(|fitted| fitted == best || fails(fitted)).map(|fitted| *best = fitted).is_some()
        };
        let _ = shrink(grid, Some(&self.limits()), &mut |smaller| accept(smaller, &mut best));
        (1..best.breaks()).any(|breaks| accept(&best.clone().with_breaks(breaks), &mut best));
        best
    }

    /// The same for a graph, in slices. Its shape drops edges, merges vertices and lowers weights.
    pub(crate) async fn shrinking_graph(&self, grid: &Grid, fails: Fails<'_>) -> Grid {
        let shape = self.shape();
        let mut best = grid.clone();
        let mut extent_left = SPARE_EXTENT + TIMES_OWN_EXTENT * grid.extent();
        // After an edit that helps, those before it have just been tried, so they wait for the next round.
        let mut first = 0;
        'smaller: while let Some(columns) = self.fields.columns(&best) {
            let input = shape.assemble(&[columns]);
            let edits = shape.edits(&input);
            for nth in (0..edits.len()).map(|later| (first + later) % edits.len()) {
                let Some(left) = extent_left.checked_sub(best.extent()) else { break 'smaller };
                extent_left = left;
                let smaller = shape.edited(&input, &edits[nth]).and_then(|it| self.fields.grid(&shape.columns(&it)));
                if let Some(smaller) = smaller.filter(|it| *it != best && self.breach(it).is_none())
                    && fails(&smaller).await
                {
                    first = if 2 * smaller.extent() < best.extent() + 4 { 0 } else { nth };
                    best = smaller;
                    continue 'smaller;
                }
            }
            break;
        }
        best
    }
}
