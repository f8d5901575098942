//! Makes grids and graphs that a judge could give. What is particular to graphs is in `fitting_graphs`.

use floodline_shape::{Random, Size};

use super::{Breach, Judge};
use crate::formats::fields::Role;
use crate::formats::read::Layout;
use crate::generate::{self, Shape};
use crate::grid::{Graph, Grid, Limits, Values};

impl Judge {
    /// A seeded grid that the judge could give. For a graph, `rows` is the number of vertices, and it has at most
    /// `cols` edges.
    ///
    /// # Errors
    /// [`Breach::Size`], when it gives none of this size.
    pub fn generate(&self, shape: Shape, rows: u32, cols: u32, seed: u32) -> Result<Grid, Breach> {
        let Some(spec) = self.problem().grid_spec() else { return self.generate_graph(shape, rows, cols, seed) };
        let make = || generate::grid(shape, rows, cols, seed, &self.limits, spec.worst).ok();
        let grid = self.admits_size(rows, cols).then(make).flatten().ok_or(Breach::Size)?;
        self.fit(&grid.with_breaks(1 + seed % 3))
    }

    /// A small case, drawn from its shape alone, with no more than `side` rows or vertices unless it must have.
    /// `None` if the one that was drawn breaks a promise about the answer.
    #[must_use]
    pub fn draw(&self, side: u32, seed: u32) -> Option<Grid> {
        let input = self.shape().generate(&mut Random::new(seed), Size::UpTo(side.into()), None)?;
        let mut grid = self.with_settings(self.fields.grid(&self.shape().columns(&input))?);
        // A limit that is drawn by itself is nearly always past every distance.
        if let Some(graph) = grid.graph().filter(|_| self.fields.has(Role::Limit) && !seed.is_multiple_of(4)) {
            grid = self.fit_graph(Graph { given: Vec::new(), ..graph.clone() }).ok()?;
        }
        self.breach_by_answer(&grid).is_none().then_some(grid)
    }

    /// The grid, changed where it must be for the judge to give it: values are clamped, ends opened and so on.
    ///
    /// # Errors
    /// When such changes are not enough, as for a grid of the wrong size.
    pub fn fit(&self, grid: &Grid) -> Result<Grid, Breach> {
        let mut grid = self.with_settings(self.converted(grid));
        match (self.breach(&grid), grid.graph()) {
            (None, _) => return Ok(grid),
            (Some(_), Some(graph)) if self.fields.is_graph() => return self.fit_graph(graph.clone()),
            (Some(Breach::Size), _) => return Err(Breach::Size),
            _ => {}
        }
        if self.limits.values == Values::Any {
            let Limits { lowest, highest, .. } = self.limits;
            grid = grid.mapped(|value| if value == Grid::WALL { value } else { value.clamp(lowest, highest) });
        }
        if self.problem().layout == Layout::Sources && self.fields.written(Grid::WALL).is_none() {
            grid = painted(&grid, 0, &|at| grid.values()[at] == Grid::WALL);
        }
        // Whether there is a route is asked only once the ends are open.
        for _ in 0..=self.shape().assumptions().len() {
            let Some(&breach) = self.broken_promises(&grid).first() else { break };
            grid = self.mended(breach, &grid);
        }
        self.breach(&grid).map_or(Ok(grid), Err)
    }

    fn mended(&self, breach: Breach, grid: &Grid) -> Grid {
        let cols = grid.cols() as usize;
        let last = grid.len() - 1;
        match breach {
            Breach::WalledEnds => painted(grid, 0, &|at| at == 0 || at == last),
            Breach::NoRoute => painted(grid, 0, &|at| at < cols || at % cols == cols - 1),
            Breach::LargeAnswer => {
                // No route enters a highest cell, so each row that is shut but for its first cell leaves fewer.
                let shut = |rows: usize| painted(grid, self.limits.highest, &|at| at / cols < rows && at % cols > 0);
                let choices: Vec<_> = (0..grid.rows() as usize).collect();
                shut(choices.partition_point(|&rows| self.breach_by_answer(&shut(rows)).is_some()))
            }
            Breach::Settings => {
                let allowed = self.breaks_on(grid);
                grid.clone().with_breaks(grid.breaks().clamp(*allowed.start(), *allowed.end()))
            }
            // One source, or one cell of land, meets every promise about how many there are.
            _ if self.limits.values == Values::Any => {
                let ones: Vec<_> = (0..=last).filter(|&at| grid.values()[at] == 1).collect();
                let kept = ones.get(ones.len() / 2).copied().unwrap_or(0);
                painted(&painted(grid, 0, &|at| grid.values()[at] == 1), 1, &|at| at == kept)
            }
            _ => grid.clone(),
        }
    }
}

fn painted(grid: &Grid, value: i32, is_painted: &dyn Fn(usize) -> bool) -> Grid {
    let values = grid.values().iter().enumerate().map(|(at, &old)| if is_painted(at) { value } else { old });
    Grid::new(grid.rows(), grid.cols(), values.collect())
        .map_or_else(|_| grid.clone(), |painted| painted.with_settings_of(grid))
}
