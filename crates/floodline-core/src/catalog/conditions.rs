//! A method under a judge and settings: how its work grows, and small grids on which it fails.

use std::sync::Arc;

use super::judge::Judge;
use super::problem::{Kind, Method};
use crate::analysis::growth::Growth;
use crate::analysis::shrinking;
use crate::generate::{self, Shape, Worst};
use crate::grid::{Grid, GridError, Limits};
use crate::trace::{Task, at_once};

/// The sides of the random squares among which a failing one is looked for, and how many there are of each.
const SEARCHED_SIDES: [u32; 3] = [4, 6, 9];
const SEARCHED_SEEDS: u32 = 500;

/// What a grid that Floodline makes for the user has to keep to.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Whose limits and promises hold. With none, the sizes and values are those of the problem's original.
    pub judge: Option<&'static Judge>,
    /// Whether cells have eight neighbours.
    pub has_diagonals: bool,
    /// How many walls a route may break.
    pub breaks: u32,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { judge: None, has_diagonals: false, breaks: Grid::USUAL_BREAKS }
    }
}

impl Conditions {
    /// The grid with these settings, changed where it must be for the judge to give it.
    fn fit(self, grid: Grid) -> Option<Grid> {
        let grid = grid.with_diagonals(self.has_diagonals).with_breaks(self.breaks);
        match self.judge {
            Some(judge) => judge.fit(&grid).ok(),
            None => Some(grid),
        }
    }
}

impl Method {
    fn limits_under(self, conditions: Conditions) -> Limits {
        conditions.judge.map_or(*self.problem().limits(), Judge::limits)
    }

    fn square(self, conditions: Conditions, (shape, worst): (Shape, Worst), side: u32, seed: u32) -> Option<Grid> {
        conditions.fit(generate::grid(shape, side, side, seed, &self.limits_under(conditions), worst).ok()?)
    }

    /// Every way to make a grid: the method's own worst first, then those of the others, then the ordinary shapes.
    fn families(self, own: Worst) -> Vec<(Shape, Worst)> {
        let mut worsts = vec![own];
        for worst in self.problem().methods().filter_map(Method::worst) {
            if !worsts.iter().any(|&known| std::ptr::fn_addr_eq(known, worst)) {
                worsts.push(worst);
            }
        }
        let ordinary = Shape::ALL.iter().filter(|&&shape| shape != Shape::Worst).map(|&shape| (shape, own));
        worsts.into_iter().map(|worst| (Shape::Worst, worst)).chain(ordinary).collect()
    }

    /// Its steps on ever larger squares, made with seed 1. A judge's promises or the settings can make its own worst
    /// grid an easy one, so [`Shape::Worst`] is whichever family is hardest. The work of a wrong method says nothing,
    /// so it has none. A graph of side n has n² edges, and keeps to no conditions.
    #[must_use]
    pub fn growth(self, shape: Shape, conditions: Conditions) -> Option<Growth> {
        (self.kind() != Kind::Wrong).then_some(())?;
        let Some(own) = self.worst() else { return Some(self.growth_on_graphs(shape)) };
        let limits = self.limits_under(conditions);
        let families = if shape == Shape::Worst { self.families(own) } else { vec![(shape, own)] };
        let sides = limits.min_side..=limits.max_side.min(limits.max_cells.isqrt());
        Some(Growth::new(sides, families.len(), move |family, side| {
            self.run(&Arc::new(self.square(conditions, families[family], side, 1)?)).ok()
        }))
    }

    /// As [`Method::exposing_grid`], but one that keeps to the conditions, if any that is tried does.
    #[must_use]
    pub fn exposing_grid_under(self, conditions: Conditions) -> Option<Grid> {
        let declared = self.exposing_grid()?;
        let Some(own) = self.worst() else {
            return conditions.judge.and_then(|judge| self.exposing_graph(judge, &declared)).or(Some(declared));
        };
        let fitted = conditions.fit(declared.clone());
        if self.kind() == Kind::Slow {
            let hardest = || self.square(conditions, (Shape::Worst, own), declared.rows().max(declared.cols()), 1);
            return fitted.or_else(hardest).or(Some(declared));
        }
        let fails = |grid: &Grid| at_once(self.fails_on(Arc::new(grid.clone())));
        let coin_flips: Worst = |rows, cols, rng| (0..rows * cols).map(|_| rng.between(0, 1)).collect();
        let generated = || {
            let tries = SEARCHED_SIDES.into_iter().flat_map(|side| (1..=SEARCHED_SEEDS).map(move |seed| (side, seed)));
            let mut grids =
                tries.filter_map(|(side, seed)| self.square(conditions, (Shape::Worst, coin_flips), side, seed));
            at_once(self.shrunk_for(conditions.judge, Arc::new(grids.find(fails)?)))
        };
        fitted.filter(fails).or_else(generated).or(Some(declared))
    }

    /// The declared graph as the judge would give it, or else one of the judge's own on which the method fails.
    fn exposing_graph(self, judge: &'static Judge, declared: &Grid) -> Option<Grid> {
        let shows = |grid: &Grid| self.kind() == Kind::Slow || at_once(self.fails_on(Arc::new(grid.clone())));
        judge.fit(declared).ok().filter(shows).or_else(|| {
            let mut drawn = (1..=SEARCHED_SEEDS).filter_map(|seed| judge.draw(SEARCHED_SIDES[1], seed));
            at_once(self.shrunk_for(Some(judge), Arc::new(drawn.find(shows)?)))
        })
    }

    /// [`Method::shrink`] in slices. With a judge, the result is a grid that it could give, where one is found.
    ///
    /// # Errors
    /// As [`Problem::prepare`](crate::Problem::prepare).
    pub fn shrinking(self, grid: &Arc<Grid>, judge: Option<&'static Judge>) -> Result<Task<Option<Grid>>, GridError> {
        let grid = self.problem().prepare(grid)?;
        Ok(Task::new(3 * grid.len(), self.shrunk_for(judge, grid)))
    }

    /// The same for a caller that has seen it fail on `grid`, which spares the longest run of all.
    ///
    /// # Errors
    /// As [`Problem::prepare`](crate::Problem::prepare).
    #[doc(hidden)]
    pub fn shrinking_failure(
        self,
        grid: &Arc<Grid>,
        judge: Option<&'static Judge>,
    ) -> Result<Task<Option<Grid>>, GridError> {
        let grid = self.problem().prepare(grid)?;
        Ok(Task::new(grid.len(), self.failure_shrunk_for(judge, grid)))
    }

    async fn shrunk_for(self, judge: Option<&'static Judge>, grid: Arc<Grid>) -> Option<Grid> {
        self.fails_on(Arc::clone(&grid)).await.then_some(())?;
        self.failure_shrunk_for(judge, grid).await
    }

    async fn failure_shrunk_for(self, judge: Option<&'static Judge>, grid: Arc<Grid>) -> Option<Grid> {
        let Some(judge) = judge else { return self.shrunk(grid).await };
        if grid.graph().is_some() {
            let mut fails = |smaller: &Grid| self.fails_if(true, smaller);
            let is_within = judge.breach(&grid).is_none();
            return if is_within {
                Some(judge.shrinking_graph(&grid, &mut fails).await)
            } else {
                self.shrunk(grid).await
            };
        }
        let mut start = Grid::clone(&grid);
        if judge.breach(&grid).is_some() {
            // The failure may need the very thing that the judge forbids, but nothing more is broken for it.
            let kept = judge.promises_kept_by(&grid);
            start = shrinking(&grid, None, &mut |smaller| self.fails_if(kept(smaller), smaller)).await;
            if let Ok(fitted) = judge.fit(&start)
                && self.fails_if(true, &fitted).await
            {
                start = fitted;
            }
        }
        let mut fails = |smaller: &Grid| self.fails_if(judge.breach(smaller).is_none(), smaller);
        Some(shrinking(&start, Some(&judge.limits()), &mut fails).await)
    }
}
