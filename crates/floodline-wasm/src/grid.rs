//! Grids: making and writing them.

use std::sync::Arc;

use floodline_core::write::{self, Style};
use floodline_core::{Cell, Judge, Shape, read};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, find_problem, grid_error, read_error, to_js};
use crate::from_js::{self, whole};

/// A rectangle of heights and walls, with a start and a goal. It never changes. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Grid(Arc<floodline_core::Grid>);

impl From<floodline_core::Grid> for Grid {
    fn from(grid: floodline_core::Grid) -> Self {
        Self(Arc::new(grid))
    }
}

impl Grid {
    pub(crate) fn core(&self) -> &Arc<floodline_core::Grid> {
        &self.0
    }
}

#[wasm_bindgen]
impl Grid {
    /// A grid of whole heights, row by row. −2147483648 is a wall.
    #[wasm_bindgen(js_name = fromHeights)]
    pub fn from_heights(
        rows: f64,
        cols: f64,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] heights: Vec<f64>,
    ) -> JsResult<Grid> {
        let heights = heights.into_iter().map(whole).collect::<JsResult<_>>()?;
        floodline_core::Grid::new(whole(rows)?, whole(cols)?, heights).map(Self::from).map_err(grid_error)
    }

    /// A seeded grid that suits `problem`, or keeps to the limits of a judge.
    pub fn generate(problem: &str, shape: Ts<Shape>, rows: f64, cols: f64, seed: f64) -> JsResult<Grid> {
        if let Some(judge) = Judge::find(problem) {
            let grid = judge.generate(from_js::choice(shape)?, whole(rows)?, whole(cols)?, whole(seed)?);
            return grid.map(Self::from).map_err(|why| error(&format!("{problem}: {why}")));
        }
        let grid = find_problem(problem)?.generate(from_js::choice(shape)?, whole(rows)?, whole(cols)?, whole(seed)?);
        grid.map(Self::from).map_err(grid_error)
    }

    /// The grid that `pack` wrote.
    pub fn unpack(text: &str) -> JsResult<Grid> {
        read::unpack(text).map(Self::from).map_err(read_error)
    }

    /// The whole grid in the form that links use; or the part of that for the cells `from` one index `to` another.
    pub fn pack(&self, from: Option<f64>, to: Option<f64>) -> JsResult<String> {
        Ok(write::pack_part(&self.0, from.map_or(Ok(0), whole)?..to.map_or(Ok(usize::MAX), whole)?))
    }

    /// The grid as an input of `problem`.
    pub fn write(&self, problem: &str, style: Ts<Style>) -> JsResult<String> {
        Ok(write::write(&self.0, find_problem(problem)?.layout(), from_js::choice(style)?))
    }

    /// The grid as `problem` sees it: where it wants a list of cells, heights become places in one.
    pub fn prepare(&self, problem: &str) -> JsResult<Grid> {
        find_problem(problem)?.prepare(&self.0).map(Self).map_err(grid_error)
    }

    /// What needs saying about how `prepare` takes it, if anything.
    #[wasm_bindgen(unchecked_return_type = "Note | undefined")]
    pub fn conversion(&self, problem: &str) -> JsResult {
        to_js(&find_problem(problem)?.layout().conversion(&self.0))
    }

    /// Another handle to the same cells, to be freed on its own.
    #[wasm_bindgen(js_name = clone)]
    pub fn share(&self) -> Grid {
        Self(Arc::clone(&self.0))
    }

    /// Whether both have the same cells, start and goal.
    pub fn equals(&self, other: &Grid) -> bool {
        self.0 == other.0
    }

    /// Whether each cell has the same number in both, be it a height or a place in a list.
    #[wasm_bindgen(js_name = hasSameValues)]
    pub fn has_same_values(&self, other: &Grid) -> bool {
        let [ours, theirs] = [&self.0, &other.0].map(|grid| (grid.cols(), grid.decimals(), grid.values()));
        ours == theirs
    }

    /// The height of a cell; none for a wall.
    pub fn height(&self, cell: Ts<Cell>) -> JsResult<Option<f64>> {
        Ok(self.0.height(from_js::cell(cell)?).map(|units| self.0.number(units.into()).get()))
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// The number of decimal places that heights have.
    #[wasm_bindgen(getter)]
    pub fn decimals(&self) -> u8 {
        self.0.decimals()
    }

    /// The length of the list, when heights are places in one. A cell that it leaves out holds one more.
    #[wasm_bindgen(getter)]
    pub fn days(&self) -> Option<u32> {
        self.0.days()
    }

    /// How many neighbours a cell has, where a problem leaves the choice.
    #[wasm_bindgen(getter, unchecked_return_type = "4 | 8")]
    pub fn neighbours(&self) -> u8 {
        if self.0.has_diagonals() { 8 } else { 4 }
    }

    /// How many walls a route may break, where a problem lets it break any.
    #[wasm_bindgen(getter)]
    pub fn breaks(&self) -> u32 {
        self.0.breaks()
    }

    /// Where routes begin.
    #[wasm_bindgen(getter, unchecked_return_type = "Cell")]
    pub fn start(&self) -> JsResult {
        to_js(&self.0.start())
    }

    /// Where routes end.
    #[wasm_bindgen(getter, unchecked_return_type = "Cell")]
    pub fn goal(&self) -> JsResult {
        to_js(&self.0.goal())
    }
}
