//! Edits. Each gives a new grid, to be freed on its own.

use floodline_core::{Cell, Edit, Stroke};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, grid_error};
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

    /// As a list with the cells along `points` at its end, even those that it has already.
    pub fn appended(&self, points: Vec<Ts<Cell>>) -> JsResult<Grid> {
        self.edited(&Edit::Append(Stroke::new(&cells(points)?, 0)))
    }

    /// As a list without the cells along a stroke through `points`.
    pub fn unlisted(&self, points: Vec<Ts<Cell>>, radius: f64) -> JsResult<Grid> {
        self.edited(&Edit::Unlist(Stroke::new(&cells(points)?, whole(radius)?)))
    }

    /// With one value along a stroke through `points`: in a maze, 0 for open or 1 for a wall.
    pub fn painted(&self, points: Vec<Ts<Cell>>, radius: f64, value: f64) -> JsResult<Grid> {
        self.edited(&Edit::Paint(Stroke::new(&cells(points)?, whole(radius)?), whole(value)?))
    }

    /// With 1 for each 0, and 0 for every other number.
    pub fn inverted(&self) -> JsResult<Grid> {
        self.edited(&Edit::Invert)
    }

    /// With four neighbours to a cell, or eight.
    #[wasm_bindgen(js_name = withNeighbours)]
    pub fn with_neighbours(&self, #[wasm_bindgen(unchecked_param_type = "4 | 8")] count: f64) -> JsResult<Grid> {
        match whole(count)? {
            count @ (4_u8 | 8) => Ok((**self.core()).clone().with_diagonals(count == 8).into()),
            _ => Err(error("a cell has 4 neighbours or 8")),
        }
    }

    /// With another limit on the walls that a route may break.
    #[wasm_bindgen(js_name = withBreaks)]
    pub fn with_breaks(&self, breaks: f64) -> JsResult<Grid> {
        Ok((**self.core()).clone().with_breaks(whole(breaks)?).into())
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
