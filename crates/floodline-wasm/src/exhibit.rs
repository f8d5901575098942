//! A proof to draw and to try things on.

use floodline_core::read::Layout;
use floodline_core::{Cell, Ground, Role, Scene};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_problem, grid_error, to_js};
use crate::frame::{CellView, Kept, Subject, Viewport, frame, in_layer};
use crate::from_js::{self, whole};
use crate::graph::edge_states;
use crate::grid::Grid;
use crate::palette::Palette;
use crate::shades::Shades;

/// Why the answer is what it is, as a scene. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Exhibit {
    proof: floodline_core::Exhibit,
    /// How often the dial has been turned.
    turns: u64,
    kept: Kept,
    /// Found when it is first asked for.
    contents: Option<Contents>,
    shades: Shades,
}

impl Exhibit {
    pub(crate) fn of(proof: floodline_core::Exhibit, layout: Layout) -> Self {
        Self { shades: Shades::of_scene(proof.scene()), proof, turns: 0, kept: Kept::new(layout), contents: None }
    }

    pub(crate) fn subject(&mut self) -> Subject<'_> {
        Subject { scene: self.proof.scene(), version: self.turns, kept: &mut self.kept, shades: &self.shades }
    }
}

#[wasm_bindgen]
impl Exhibit {
    /// The proof of the answer to `problem` on a grid.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, grid: &Grid) -> JsResult<Exhibit> {
        let problem = find_problem(problem)?;
        Ok(Self::of(problem.exhibit(grid.core()).map_err(grid_error)?, problem.layout()))
    }

    /// What `turnTo` can try, if anything.
    #[wasm_bindgen(unchecked_return_type = "Dial | undefined")]
    pub fn dial(&self) -> JsResult {
        to_js(&self.proof.dial())
    }

    /// Tries a level or shows a route; with no setting, shows the proof itself.
    #[wasm_bindgen(js_name = turnTo)]
    pub fn turn_to(&mut self, setting: Option<f64>) -> JsResult<()> {
        self.proof.turn_to(setting.map(whole).transpose()?);
        self.shades = Shades::of_scene(self.proof.scene());
        self.turns += 1;
        self.contents = None;
        Ok(())
    }

    /// What the scene shows.
    #[wasm_bindgen(unchecked_return_type = "Claim")]
    pub fn claim(&self) -> JsResult {
        to_js(&self.proof.claim())
    }

    /// What its roles, numbers and arrows mean, where the scene is the end of a search.
    #[wasm_bindgen(unchecked_return_type = "Notation | undefined")]
    pub fn notation(&self) -> JsResult {
        to_js(&self.proof.notation())
    }

    /// What a legend of the scene has to name.
    #[wasm_bindgen(unchecked_return_type = "Contents")]
    pub fn contents(&mut self) -> JsResult {
        to_js(self.contents.get_or_insert_with(|| Contents::of(self.proof.scene())))
    }

    /// Which edges of a graph the proof is made of.
    #[wasm_bindgen(js_name = edgeStates, unchecked_return_type = "EdgeStates")]
    pub fn edge_states(&self) -> JsResult {
        edge_states(self.proof.scene())
    }

    /// Whether the scene has a chain of water from bank to bank.
    #[wasm_bindgen(getter, js_name = hasBarrier)]
    pub fn has_barrier(&self) -> bool {
        !self.proof.scene().barrier().is_empty()
    }

    /// One cell's role, number, parents and set; in one layer, if that is given.
    #[wasm_bindgen(unchecked_return_type = "CellView")]
    pub fn cell(&self, cell: Ts<Cell>, layer: Option<u32>) -> JsResult {
        to_js(&CellView::new(in_layer(self.proof.scene(), layer), from_js::cell(cell)?))
    }

    /// How many copies of the grid are searched: one for each number of walls broken, or else just one.
    #[wasm_bindgen(getter)]
    pub fn layers(&self) -> u32 {
        self.proof.scene().layers()
    }

    /// All that a canvas needs to draw a part of the grid.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, palette: &mut Palette, viewport: Ts<Viewport>) -> JsResult {
        frame(self.subject(), palette, &Viewport::read(viewport)?)
    }
}

/// What is to be seen in a scene.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Contents {
    /// The roles that some cell has.
    roles: Vec<Role>,
    /// Whether the search is done with a wall, and whether the route breaks one.
    has_entered_wall: bool,
    has_broken_wall: bool,
}

impl Contents {
    fn of(whole: Scene<'_>) -> Self {
        let (grid, is_wall) = (whole.grid(), |cell| whole.ground(cell) == Ground::Wall);
        let mut contents = Self { has_broken_wall: whole.route().into_iter().any(is_wall), ..Self::default() };
        for scene in (0..whole.layers()).map(|layer| whole.layer(layer)) {
            for cell in (1..=grid.rows()).flat_map(|row| (1..=grid.cols()).map(move |col| Cell::new(row, col))) {
                let role = scene.mark(cell).role;
                contents.has_entered_wall |= role == Role::Settled && is_wall(cell);
                if !contents.roles.contains(&role) {
                    contents.roles.push(role);
                }
            }
        }
        contents
    }
}
