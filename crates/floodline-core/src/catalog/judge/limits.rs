//! What a judge promises about its inputs, and making grids that keep those promises.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::Judge;
use crate::analysis::shrink;
use crate::generate::{self, Shape};
use crate::grid::{Answer, BigCount, Grid, Limits, Values, narrow};

/// The limits in a judge's statement.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    sides: (u32, u32),
    cells: (u32, u32),
    is_square: bool,
    /// Of what the grid holds, which in a maze is 0 or 1.
    values: (i32, i32),
    has_diagonals: bool,
    promises: &'static [Promise],
    seconds: Option<u64>,
    gives_extra_time: bool,
    megabytes: Option<u32>,
}

/// A limit that is no range of sizes or values.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Promise {
    /// Neither end of the route is a wall.
    OpenEnds,
    /// The goal can be reached.
    Route,
    /// No more routes than this fall from start to goal.
    MostRoutes(u64),
    /// Some cell holds another value than this.
    NotAll(i32),
    /// The input says how many walls may be broken: from 1 to the number of cells.
    GivenBreaks,
}

/// Why a judge would never give a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Breach {
    #[error("it gives no grid of this size")]
    Size,
    #[error("it gives no such values")]
    Values,
    #[error("its routes run from the first cell to the last")]
    MovedEnds,
    #[error("neither end of its routes is a wall")]
    WalledEnds,
    #[error("it has other neighbours, or another number of walls to break")]
    Settings,
    #[error("it promises a route")]
    NoRoute,
    #[error("it promises a smaller answer")]
    LargeAnswer,
}

impl Bounds {
    pub const fn sides(least: u32, most: u32) -> Self {
        let sides = (least, most);
        let cells = (1, most.saturating_mul(most));
        let values = (0, 1);
        Self {
            sides,
            cells,
            is_square: false,
            values,
            has_diagonals: false,
            promises: &[],
            seconds: None,
            gives_extra_time: true,
            megabytes: None,
        }
    }

    pub const fn square(least: u32, most: u32) -> Self {
        Self { is_square: true, ..Self::sides(least, most) }
    }

    pub const fn cells(self, least: u32, most: u32) -> Self {
        Self { cells: (least, most), ..self }
    }

    pub const fn values(self, lowest: i32, highest: i32) -> Self {
        Self { values: (lowest, highest), ..self }
    }

    pub const fn eight_neighbours(self) -> Self {
        Self { has_diagonals: true, ..self }
    }

    pub const fn promising(self, promises: &'static [Promise]) -> Self {
        Self { promises, ..self }
    }

    pub const fn seconds(self, seconds: u64) -> Self {
        Self { seconds: Some(seconds), ..self }
    }

    pub const fn no_extra_time(self) -> Self {
        Self { gives_extra_time: false, ..self }
    }

    pub const fn megabytes(self, megabytes: u32) -> Self {
        Self { megabytes: Some(megabytes), ..self }
    }
}

impl Judge {
    /// Its sizes and values. It may promise more, which [`Judge::breach`] checks too.
    #[must_use]
    pub fn limits(&self) -> Limits {
        let Bounds { sides: (min_side, max_side), values: (lowest, highest), cells, is_square, .. } = self.bounds;
        Limits { min_side, max_side, max_cells: cells.1, square: is_square, lowest, highest, ..self.problem.limits }
    }

    /// Its time limit before any allowance for a language, where that is known.
    #[must_use]
    pub fn time_limit(&self) -> Option<Duration> {
        self.bounds.seconds.map(Duration::from_secs)
    }

    /// Whether slower languages get more than the time limit.
    #[must_use]
    pub fn gives_extra_time(&self) -> bool {
        self.bounds.gives_extra_time
    }

    /// Its memory limit in megabytes before any allowance for a language, where that is known.
    #[must_use]
    pub fn memory_limit(&self) -> Option<u32> {
        self.bounds.megabytes
    }

    /// Whether its cells have eight neighbours.
    #[must_use]
    pub fn has_diagonals(&self) -> bool {
        self.bounds.has_diagonals
    }

    /// Whether its input says how many walls may be broken.
    #[must_use]
    pub fn gives_breaks(&self) -> bool {
        self.promises(Promise::GivenBreaks)
    }

    /// The grid with this judge's neighbours, and with its number of walls to break unless the input gives that.
    pub(super) fn with_settings(&self, grid: Grid) -> Grid {
        let breaks = if self.gives_breaks() { grid.breaks() } else { Grid::USUAL_BREAKS };
        grid.with_diagonals(self.bounds.has_diagonals).with_breaks(breaks)
    }

    /// A limit that the grid breaks, or `None` if the judge could give it. It may have to solve the grid.
    #[must_use]
    pub fn breach(&self, grid: &Grid) -> Option<Breach> {
        if !self.admits_size(grid.rows(), grid.cols()) {
            return Some(Breach::Size);
        }
        let grid = self.converted(grid);
        let breaks = 1..=if self.gives_breaks() { narrow(grid.len()) } else { Grid::USUAL_BREAKS };
        if !self.admits_values(&grid) {
            Some(Breach::Values)
        } else if self.problem.has_ends() && (grid.start(), grid.goal()) != grid.default_ends() {
            Some(Breach::MovedEnds)
        } else if (self.problem.takes_diagonals() && grid.has_diagonals() != self.bounds.has_diagonals)
            || (self.problem.takes_breaks() && !breaks.contains(&grid.breaks()))
        {
            Some(Breach::Settings)
        } else {
            self.bounds.promises.iter().find_map(|&promise| self.broken(promise, &grid))
        }
    }

    /// A seeded grid that the judge could give.
    ///
    /// # Errors
    /// [`Breach::Size`], when it gives none of this size.
    pub fn generate(&self, shape: Shape, rows: u32, cols: u32, seed: u32) -> Result<Grid, Breach> {
        let make = || generate::grid(shape, rows, cols, seed, &self.limits(), self.problem.grid_spec()?.worst).ok();
        let grid = self.admits_size(rows, cols).then(make).flatten().ok_or(Breach::Size)?;
        self.fit(&grid.with_breaks(1 + seed % 3))
    }

    /// The grid, changed where it must be for the judge to give it: values are clamped, ends opened and so on.
    ///
    /// # Errors
    /// When such changes are not enough, as for a grid of the wrong size.
    pub fn fit(&self, grid: &Grid) -> Result<Grid, Breach> {
        let mut grid = self.with_settings(self.converted(grid));
        if self.breach(&grid).is_none() {
            return Ok(grid);
        }
        let (lowest, highest) = self.bounds.values;
        if self.problem.limits.values == Values::Any {
            grid = grid.mapped(|value| if value == Grid::WALL { value } else { value.clamp(lowest, highest) });
        }
        for &promise in self.bounds.promises {
            if self.broken(promise, &grid).is_some() {
                grid = self.mended(promise, &grid);
            }
        }
        self.breach(&grid).map_or(Ok(grid), Err)
    }

    /// As [`shrink`], but `fails` sees only grids that the judge could give, and the result is `grid` or one of those.
    #[must_use]
    pub fn shrink(&self, grid: &Grid, fails: &mut dyn FnMut(&Grid) -> bool) -> Grid {
        let mut best = grid.clone();
        let mut accept = |grid: &Grid, best: &mut Grid| {
            self.fit(grid).ok().filter(|fitted| fitted == best || fails(fitted)).map(|fitted| *best = fitted).is_some()
        };
        let _ = shrink(grid, Some(&self.limits()), &mut |smaller| accept(smaller, &mut best));
        (1..best.breaks()).any(|breaks| accept(&best.clone().with_breaks(breaks), &mut best));
        best
    }

    /// A test of whether another grid keeps every promise that this one does.
    pub(crate) fn promises_kept_by(&self, grid: &Grid) -> impl Fn(&Grid) -> bool {
        let kept: Vec<_> =
            self.bounds.promises.iter().filter(|&&promise| self.broken(promise, grid).is_none()).collect();
        move |other| kept.iter().all(|&&promise| self.broken(promise, other).is_none())
    }

    fn promises(&self, promise: Promise) -> bool {
        self.bounds.promises.contains(&promise)
    }

    fn admits_size(&self, rows: u32, cols: u32) -> bool {
        self.limits().admits_size(rows, cols) && rows * cols >= self.bounds.cells.0
    }

    fn admits_values(&self, grid: &Grid) -> bool {
        let Ok(plain) = Grid::new(grid.rows(), grid.cols(), grid.values().to_vec()) else { return false };
        let limits = self.limits();
        let lists_all = |days: u32| grid.values().iter().all(|value| value.unsigned_abs() <= days);
        match grid.days() {
            Some(days) => limits.admits(&plain.with_days(days)) && (limits.values != Values::Days || lists_all(days)),
            None => limits.admits(&plain.with_decimals(grid.decimals())),
        }
    }

    fn broken(&self, promise: Promise, grid: &Grid) -> Option<Breach> {
        let values = grid.values();
        let answer = || self.problem.solve(&Arc::new(grid.clone())).ok();
        match promise {
            Promise::OpenEnds => {
                (grid.value(grid.start()) != 0 || grid.value(grid.goal()) != 0).then_some(Breach::WalledEnds)
            }
            Promise::Route => (answer() == Some(Answer::Unreachable)).then_some(Breach::NoRoute),
            Promise::MostRoutes(most) => matches!(answer(), Some(Answer::Count(count)) if count > BigCount::from(most))
                .then_some(Breach::LargeAnswer),
            Promise::NotAll(value) => values.iter().all(|&other| other == value).then_some(Breach::Values),
            Promise::GivenBreaks => (!(1..=narrow(grid.len())).contains(&grid.breaks())).then_some(Breach::Settings),
        }
    }

    fn mended(&self, promise: Promise, grid: &Grid) -> Grid {
        let cols = grid.cols() as usize;
        let last = grid.len() - 1;
        let painted = |value: i32, is_painted: &dyn Fn(usize) -> bool| {
            let values = grid.values().iter().enumerate().map(|(at, &old)| if is_painted(at) { value } else { old });
            Grid::new(grid.rows(), grid.cols(), values.collect())
                .map_or_else(|_| grid.clone(), |painted| painted.with_settings_of(grid))
        };
        match promise {
            Promise::OpenEnds => painted(0, &|at| at == 0 || at == last),
            Promise::Route => painted(0, &|at| at < cols || at % cols == cols - 1),
            Promise::MostRoutes(_) => {
                // No route enters a highest cell, so each row that is shut but for its first cell leaves fewer.
                let shut = |rows: usize| painted(self.bounds.values.1, &|at| at / cols < rows && at % cols > 0);
                let choices: Vec<_> = (0..grid.rows() as usize).collect();
                shut(choices.partition_point(|&rows| self.broken(promise, &shut(rows)).is_some()))
            }
            Promise::NotAll(_) => painted(1, &|at| at == 0),
            Promise::GivenBreaks => grid.clone().with_breaks(grid.breaks().clamp(1, narrow(grid.len()))),
        }
    }
}
