//! Reduces a grid on which something fails to a small one on which it still does.
//!
//! Small windows come first, because a hundred of them cost less than one trial of a large grid. Then bands of rows
//! and columns are dropped and values lowered, until nothing helps or the budget is spent.

use std::pin::Pin;

use crate::generate::Rng;
use crate::grid::{Cell, Grid, Limits, Values, narrow};
use crate::trace::at_once;

/// The most calls of `fails`.
const MAX_TRIALS: u32 = 6000;
/// The cells that all trials may have between them, on top of four times the grid's own.
const SPARE_CELLS: usize = 2_000_000;
/// Up to this many cells, it is affordable to try each cell, and each pair of a row and a column.
const SMALL: usize = 400;

/// A small grid with small values for which `fails` still holds, or `grid` itself if none is found.
///
/// `fails` is taken to hold for `grid`. It is called at most 6,000 times, on grids with at most two million cells plus
/// four times those of `grid` between them, and with `limits` only on grids that they admit. The same input always
/// gives the same result.
///
/// ```
/// use floodline_core::{Grid, shrink};
///
/// let grid = Grid::new(2, 3, vec![70, 10, 20, 30, 90, 40])?;
/// let mut falls = |grid: &Grid| grid.values().first() > grid.values().last();
/// assert_eq!(shrink(&grid, None, &mut falls).values(), [2, 1]);
/// # Ok::<(), floodline_core::GridError>(())
/// ```
#[must_use]
pub fn shrink(grid: &Grid, limits: Option<&Limits>, fails: &mut dyn FnMut(&Grid) -> bool) -> Grid {
    at_once(shrinking(grid, limits, &mut |grid| Box::pin(std::future::ready(fails(grid)))))
}

/// Whether something fails on a grid, which may take many slices to tell.
pub(crate) type Fails<'a> = &'a mut dyn FnMut(&Grid) -> Pin<Box<dyn Future<Output = bool>>>;

/// The same in slices.
pub(crate) async fn shrinking<'a>(grid: &Grid, limits: Option<&'a Limits>, fails: Fails<'a>) -> Grid {
    let cells_left = 4 * grid.len() + SPARE_CELLS;
    let mut search = Search { best: grid.clone(), limits, fails, trials_left: MAX_TRIALS, cells_left };
    if !search.try_windows().await && limits.is_none() && grid.days().is_none() {
        search.try_nearer_goals().await;
    }
    while search.drop_bands().await
        || search.drop_crosses().await
        || search.simplify().await
        || search.lower_cells().await
    {}
    search.best
}

/// Each move says whether it found a better grid.
struct Search<'a> {
    best: Grid,
    limits: Option<&'a Limits>,
    fails: Fails<'a>,
    trials_left: u32,
    cells_left: usize,
}

impl Search<'_> {
    async fn try_windows(&mut self) -> bool {
        let (rows, cols, rng) = (self.best.rows(), self.best.cols(), &mut Rng::new(0));
        let mut side = 2;
        while side < rows.max(cols) {
            let (height, width) = (side.min(rows), side.min(cols));
            let (spare_rows, spare_cols) = (rows - height, cols - width);
            let around = |cell: Cell| (cell.row.saturating_sub(side / 2 + 1), cell.col.saturating_sub(side / 2 + 1));
            let random = (20_000 / (height * width)).min(spare_rows + spare_cols).min(150);
            let mut corners = vec![around(self.best.start()), around(self.best.goal())];
            corners.extend((0..random).map(|_| (rng.below(spare_rows + 1), rng.below(spare_cols + 1))));
            for (top, left) in corners {
                let (top, left) = (top.min(spare_rows), left.min(spare_cols));
                if self.keep(&(top..top + height).collect::<Vec<_>>(), &(left..left + width).collect::<Vec<_>>()).await
                {
                    return true;
                }
            }
            // A thumbnail keeps what no window shows: the lie of the land.
            if self.keep(&spread(height, rows), &spread(width, cols)).await {
                return true;
            }
            side += if side < 32 { side / 2 } else { side };
        }
        false
    }

    /// In a maze, no window's corners are joined. So keep the start, and try goals in a window round it.
    async fn try_nearer_goals(&mut self) -> bool {
        let (start, rng) = (self.best.start(), &mut Rng::new(0));
        for reach in [4, 8, 16, 32, 64] {
            let near =
                |line: u32, lines: u32| (line.saturating_sub(reach)..lines.min(line + reach)).collect::<Vec<_>>();
            let window = self.select(&near(start.row, self.best.rows()), &near(start.col, self.best.cols()));
            let Some(mut window) = window.filter(|window| window.len() < self.best.len()) else { continue };
            for _ in 0..1024 / reach {
                let goal = window.cell(rng.below(narrow(window.len())) as usize);
                if window.set_goal(goal).is_ok() && self.accept(window.clone()).await {
                    return true;
                }
            }
        }
        false
    }

    /// Drops bands of rows, of columns or of both, from half the grid wide down to one line.
    async fn drop_bands(&mut self) -> bool {
        let before = self.best.len();
        let mut band = self.best.rows().max(self.best.cols()) / 2;
        while band > 0 {
            for (row_band, col_band) in [(band, band), (band, 0), (0, band)] {
                let mut at = 0;
                loop {
                    let (rows, cols) = (self.best.rows(), self.best.cols());
                    let fits = |band: u32, lines: u32| band == 0 || (at < lines && band < lines);
                    if !(fits(row_band, rows) && fits(col_band, cols) && self.affords(self.best.len() / 2)) {
                        break;
                    }
                    if !self.keep(&without(rows, at, row_band), &without(cols, at, col_band)).await {
                        at += band;
                    }
                }
            }
            band /= 2;
        }
        self.best.len() < before
    }

    /// Drops any one row together with any one column, which is all that a square grid can lose.
    async fn drop_crosses(&mut self) -> bool {
        let (rows, cols) = (self.best.rows(), self.best.cols());
        for at in 0..if self.best.len() <= SMALL { rows * cols } else { 0 } {
            if self.keep(&without(rows, at / cols, 1), &without(cols, at % cols, 1)).await {
                return true;
            }
        }
        false
    }

    /// Changes the whole grid at once: ends back in their corners, no decimals, ranks for values, or half of each.
    async fn simplify(&mut self) -> bool {
        let Ok(plain) = Grid::new(self.best.rows(), self.best.cols(), self.best.values().to_vec()) else {
            return false;
        };
        if let Some(days) = self.best.days() {
            return self.accept(plain.with_days(days).with_repeats_of(&self.best, Some)).await
                || self.drop_entries().await;
        }
        if self.accept(plain.with_decimals(self.best.decimals())).await
            || self.accept(self.best.clone().with_decimals(0)).await
        {
            return true;
        }
        let (floor, values) = (self.floor(), self.best.values().to_vec());
        let (mut ranks, mut rank, mut last) = (values.clone(), floor - 1, Grid::WALL);
        for index in self.best.lowest_first() {
            let value = values[index as usize];
            rank += i32::from(std::mem::replace(&mut last, value) != value);
            ranks[index as usize] = rank;
        }
        let halve = |&value: &i32| if value == Grid::WALL { value } else { value.midpoint(floor) };
        self.revalue(ranks).await || self.revalue(values.iter().map(halve).collect()).await
    }

    /// Shortens a list that need not name every cell, an entry at a time.
    async fn drop_entries(&mut self) -> bool {
        let is_free =
            self.limits.map_or(self.best.repeats().next().is_some(), |limits| limits.values == Values::Entries);
        let entries = if is_free { self.best.entries() } else { Vec::new() };
        let without = |nth| [&entries[..nth], &entries[nth + 1..]].concat();
        for nth in (0..entries.len()).rev().take(SMALL) {
            if self.accept(self.best.listing(&without(nth))).await {
                return true;
            }
        }
        false
    }

    /// Takes walls away and moves values towards the floor, one cell at a time.
    async fn lower_cells(&mut self) -> bool {
        let (floor, mut found) = (self.floor(), false);
        for index in (0..self.best.len()).take(SMALL) {
            let value = self.best.values()[index];
            let nearer = [floor, value.midpoint(floor), value.saturating_sub(value.saturating_sub(floor).signum())];
            let choices = if value == Grid::WALL { &nearer[..1] } else { &nearer[..] };
            for (tried, &lower) in choices.iter().enumerate() {
                if !choices[..tried].contains(&lower) && self.affords(self.best.len()) {
                    let mut values = self.best.values().to_vec();
                    values[index] = lower;
                    if self.revalue(values).await {
                        found = true;
                        break;
                    }
                }
            }
        }
        found
    }

    /// The plainest value: 1, unless the limits or a 0 on the grid suggest otherwise.
    fn floor(&self) -> i32 {
        self.limits.map_or_else(|| i32::from(!self.best.values().contains(&0)), |limits| limits.lowest)
    }

    /// Tries other values, if they are nearer to 0 on the whole. That keeps the search from going round in circles.
    async fn revalue(&mut self, values: Vec<i32>) -> bool {
        let weight = |values: &[i32]| values.iter().map(|value| u64::from(value.unsigned_abs())).sum::<u64>();
        let is_ranked = self.best.days().is_some() || self.limits.is_some_and(|limits| limits.values != Values::Any);
        if is_ranked || weight(&values) >= weight(self.best.values()) {
            return false;
        }
        let Ok(grid) = Grid::new(self.best.rows(), self.best.cols(), values) else { return false };
        self.accept(self.with_moved_ends(grid.with_decimals(self.best.decimals()), &|cell| cell)).await
    }

    async fn keep(&mut self, rows: &[u32], cols: &[u32]) -> bool {
        let Some(grid) = self.select(rows, cols) else { return false };
        self.accept(grid).await
    }

    /// The grid made of these rows and columns, counted from 0, if it is worth a trial.
    fn select(&self, rows: &[u32], cols: &[u32]) -> Option<Grid> {
        let (height, width) = (narrow(rows.len()), narrow(cols.len()));
        if !self.affords(rows.len() * cols.len()) || self.limits.is_some_and(|it| !it.admits_size(height, width)) {
            return None;
        }
        let cells = rows.iter().flat_map(|row| cols.iter().map(move |col| Cell::new(row + 1, col + 1)));
        let mut grid = Grid::new(height, width, cells.map(|cell| self.best.value(cell)).collect()).ok()?;
        grid = match (self.best.days(), self.limits) {
            (Some(days), _) => relist(grid, days),
            (None, Some(limits)) => limits.rank(grid),
            (None, None) => grid.with_decimals(self.best.decimals()),
        };
        let kept = |lines: &[u32], line: u32| lines.binary_search(&(line - 1)).ok().map(|place| narrow(place + 1));
        let grid =
            grid.with_repeats_of(&self.best, |cell| Some(Cell::new(kept(rows, cell.row)?, kept(cols, cell.col)?)));
        let nearest = |lines: &[u32], line: u32| narrow(lines.partition_point(|&kept| kept < line).max(1));
        Some(self.with_moved_ends(grid, &|cell| Cell::new(nearest(rows, cell.row), nearest(cols, cell.col))))
    }

    /// Carries a moved start or goal over to `grid`. One that would land on a wall stays in its corner.
    fn with_moved_ends(&self, mut grid: Grid, place: &dyn Fn(Cell) -> Cell) -> Grid {
        let (start, goal) = self.best.default_ends();
        if self.best.start() != start {
            grid.set_start(place(self.best.start())).ok();
        }
        if self.best.goal() != goal {
            grid.set_goal(place(self.best.goal())).ok();
        }
        grid
    }

    fn affords(&self, cells: usize) -> bool {
        self.trials_left > 0 && cells <= self.cells_left
    }

    async fn accept(&mut self, grid: Grid) -> bool {
        let grid = grid.with_settings_of(&self.best);
        if !self.affords(grid.len()) || grid == self.best {
            return false;
        }
        self.trials_left -= 1;
        self.cells_left -= grid.len();
        let is_better = self.limits.is_none_or(|limits| limits.admits(&grid)) && (self.fails)(&grid).await;
        if is_better {
            self.best = grid;
        }
        is_better
    }
}

/// Closes the gaps in what is left of a list of `days` cells. Cells that it never named stay unnamed.
fn relist(grid: Grid, days: u32) -> Grid {
    let (mut values, mut listed) = (grid.values().to_vec(), 0);
    for index in grid.lowest_first() {
        let value = &mut values[index as usize];
        let is_listed = value.unsigned_abs() <= days;
        *value = listed + 1;
        listed += i32::from(is_listed);
    }
    Grid::new(grid.rows(), grid.cols(), values).map_or(grid, |grid| grid.with_days(listed.unsigned_abs()))
}

/// All the lines but a band of them.
fn without(lines: u32, from: u32, band: u32) -> Vec<u32> {
    (0..lines).filter(|line| !(from..from + band).contains(line)).collect()
}

/// `count` evenly spaced lines, the first and the last among them.
fn spread(count: u32, lines: u32) -> Vec<u32> {
    let gap = (lines - 1) / (count - 1).max(1);
    (1..=count).map(|nth| if nth == count { lines - 1 } else { (nth - 1) * gap }).collect()
}

#[cfg(test)]
mod tests;
