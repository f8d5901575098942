//! Edits. Each gives a new grid, to be freed on its own.

use floodline_core::{Cell, Edit, Stroke};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, grid_error};
use crate::from_js::{self, whole};
use crate::grid::Grid;

impl Grid {
    fn edited(&self, edit: &Edit) -> JsResult<Self> {
        self.core().edited(edit).map(Self::from).map_err(grid_error)
    }
}

fn cells(points: Vec<Ts<Cell>>) -> JsResult<Vec<Cell>> {
    points.into_iter().map(from_js::cell).collect()
}

#[wasm_bindgen]
impl Grid {
    /// With the height that a person typed, or `#` for a wall. In a list, the cell moves to that place.
    #[wasm_bindgen(js_name = withHeight)]
    pub fn with_height(&self, cell: Ts<Cell>, text: &str) -> JsResult<Grid> {
        self.edited(&Edit::Type(from_js::cell(cell)?, text))
    }

    /// Higher along a stroke through `points`, by `amount` units of the last decimal place.
    pub fn raised(&self, points: Vec<Ts<Cell>>, radius: f64, amount: f64) -> JsResult<Grid> {
        self.edited(&Edit::Raise(Stroke::new(&cells(points)?, whole(radius)?), whole(amount)?))
    }

    /// With walls along a stroke through `points`, or with none there.
    #[wasm_bindgen(js_name = withWalls)]
    pub fn with_walls(&self, points: Vec<Ts<Cell>>, radius: f64, walls: bool) -> JsResult<Grid> {
        let points = cells(points)?;
        let stroke = Stroke::new(&points, whole(radius)?);
        self.edited(&if walls { Edit::Wall(stroke) } else { Edit::Erase(stroke) })
    }

    /// As a list in which the cells along `points` come next, from `place` on. Earlier places stay.
    #[wasm_bindgen(js_name = withOrder)]
    pub fn with_order(&self, points: Vec<Ts<Cell>>, place: f64) -> JsResult<Grid> {
        self.edited(&Edit::Order(Stroke::new(&cells(points)?, 0), whole(place)?))
    }

    /// With the start moved.
    #[wasm_bindgen(js_name = withStart)]
    pub fn with_start(&self, cell: Ts<Cell>) -> JsResult<Grid> {
        self.edited(&Edit::Start(from_js::cell(cell)?))
    }

    /// With the goal moved.
    #[wasm_bindgen(js_name = withGoal)]
    pub fn with_goal(&self, cell: Ts<Cell>) -> JsResult<Grid> {
        self.edited(&Edit::Goal(from_js::cell(cell)?))
    }

    /// Cut or extended at the bottom and the right.
    pub fn resized(&self, rows: f64, cols: f64) -> JsResult<Grid> {
        self.edited(&Edit::Resize(whole(rows)?, whole(cols)?))
    }

    /// The highest value less the lowest, in units of the last decimal place.
    pub fn relief(&self) -> u32 {
        self.core().span().map_or(0, |(lowest, highest)| highest.abs_diff(lowest))
    }
}
