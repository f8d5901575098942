//! A method at work: a JavaScript iterable of steps that can also seek.

use floodline_core::{Cell, Counter, Ground, Number, Question, Step, Stride, Timeline, Watch};
use floodline_render::{CellView, Drawable, DrawingCache, RunShades, Vantage, Viewport, frontier_keys};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_method, find_problem, for_a_while, grid_error, number, to_js};
use crate::drawing::{Palette, Relief};
use crate::from_js::{self, whole};
use crate::graph::edge_states;
use crate::grid::Grid;

const STEPS_BETWEEN_CLOCK_READINGS: u64 = 1 << 13;
/// Each growth of wasm memory has a price of its own, so checkpoints are not left to grow it a page at a time.
const SPARE_BYTES: usize = 4 << 20;

/// A method at work on a grid. `for (const step of run)` steps it on from where it is, and everything else reads the
/// state after the latest step. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Run {
    timeline: Timeline,
    cache: DrawingCache,
    shades: RunShades,
}

/// `lifetimes.js` makes the iterator out of `takeStep`.
#[wasm_bindgen(typescript_custom_section)]
const ITERABLE: &str = "export interface Run { [Symbol.iterator](): IterableIterator<Step> }";

/// Where a run is.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Moment {
    /// How many steps have been taken.
    taken: u64,
    /// The latest of them.
    step: Option<Step>,
    is_over: bool,
    /// The ladder, day, guess or height that the method has got to.
    level: Option<Number>,
    work: Vec<(Counter, u64)>,
}

/// How a run ends.
#[derive(Serialize, Tsify)]
struct Ending {
    /// The number of its last step.
    total: u64,
    /// Its own answer; none when a slow method ran out of steps.
    answer: Option<String>,
}

impl Run {
    /// A copy from before its first step.
    pub(crate) fn at_start(&self) -> floodline_core::Run {
        let mut timeline = self.timeline.fork();
        timeline.seek(0);
        timeline.cursor().clone()
    }

    fn drawable(&mut self) -> Drawable<'_> {
        let scene = self.timeline.cursor().scene();
        let version = self.timeline.cursor().taken();
        Drawable { scene, version, cache: &mut self.cache, shades: self.shades.at(scene) }
    }
}

#[wasm_bindgen]
impl Run {
    /// A run before its first step. Its checkpoints take about `budget` bytes; by default, 48 a cell.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, method: &str, grid: &Grid, budget: Option<f64>) -> JsResult<Run> {
        let method = find_method(problem, method)?;
        let grid = grid.core().clone();
        let run = method.run(&grid).map_err(grid_error)?;
        let shades = RunShades::new(method, grid, &run);
        let timeline = match budget {
            Some(bytes) => Timeline::with_budget(run, whole(bytes)?),
            None => Timeline::new(run),
        };
        Ok(Self { timeline, cache: DrawingCache::new(find_problem(problem)?.layout()), shades })
    }

    /// A second run at the same step, which moves on its own and seeks as quickly. It must be freed too.
    #[must_use]
    pub fn fork(&self) -> Run {
        Self { timeline: self.timeline.fork(), cache: self.cache.fresh(), shades: self.shades.clone() }
    }

    /// Takes one step, unless the run is over.
    #[wasm_bindgen(js_name = takeStep, unchecked_return_type = "Step | undefined")]
    pub fn take_step(&mut self) -> JsResult {
        to_js(&self.timeline.step())
    }

    /// Moves to just after step number `position`: 0 is the start, and `Infinity` the end.
    pub fn seek(&mut self, position: f64) -> JsResult<()> {
        self.timeline.seek(whole(position)?);
        Ok(())
    }

    /// Works towards a seek for about so long, without moving. True once that seek will be quick.
    pub fn approach(&mut self, position: f64, milliseconds: f64) -> JsResult<bool> {
        let position = whole(position)?;
        for_a_while(milliseconds, || self.timeline.approach(position))
    }

    /// Moves by `count` steps, cells or chapters; backwards if it is negative.
    pub fn advance(&mut self, count: f64, stride: Option<Ts<Stride>>) -> JsResult<()> {
        let stride = stride.map(from_js::choice).transpose()?.unwrap_or(Stride::Step);
        self.timeline.stride(stride, whole(count)?);
        Ok(())
    }

    /// Scouts ahead for about so long, leaving checkpoints that make seeks quick. True once it has reached the end.
    pub fn index(&mut self, milliseconds: f64) -> JsResult<bool> {
        for_a_while(milliseconds, || {
            drop(std::hint::black_box(Vec::<u8>::with_capacity(SPARE_BYTES)));
            self.cache.index(&mut self.timeline, STEPS_BETWEEN_CLOCK_READINGS);
            self.timeline.ending().is_some()
        })
    }

    /// Has `index` take stills from now on, if the grid is large. A viewport can ask for one in place of the scene.
    #[wasm_bindgen(js_name = startFilm)]
    pub fn start_film(&mut self) {
        self.cache.start_film(&self.timeline);
    }

    /// The latest step up to `position` of which there is a still.
    #[wasm_bindgen(js_name = stillBefore)]
    pub fn still_before(&self, position: f64) -> JsResult<Option<f64>> {
        Ok(self.cache.still_before(whole(position)?).map(number))
    }

    /// How many steps have been indexed.
    #[wasm_bindgen(getter)]
    pub fn indexed(&self) -> f64 {
        number(self.timeline.indexed())
    }

    /// How the run ends, once it has all been indexed.
    #[wasm_bindgen(unchecked_return_type = "Ending | undefined")]
    pub fn ending(&self) -> JsResult {
        to_js(
            &self
                .timeline
                .ending()
                .map(|end| Ending { total: end.total, answer: end.answer.as_ref().map(ToString::to_string) }),
        )
    }

    /// The chapters and the graph of what has been indexed.
    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsResult {
        to_js(self.timeline.outline())
    }

    /// The pseudocode that a step's `line` indexes.
    #[wasm_bindgen(unchecked_return_type = "CodeLine[]")]
    pub fn code(&self) -> JsResult {
        to_js(&self.timeline.cursor().code())
    }

    /// What the method's roles, numbers and arrows mean.
    #[wasm_bindgen(unchecked_return_type = "Notation")]
    pub fn notation(&self) -> JsResult {
        to_js(&self.timeline.cursor().notation())
    }

    /// The latest step and the work so far.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsResult {
        let run = self.timeline.cursor();
        let taken = run.taken();
        let step = run.latest();
        let level = run.scene().level();
        to_js(&Moment { taken, step, is_over: run.is_over(), level, work: run.work() })
    }

    /// A window onto the heap, queue, stack, forest or range. A large forest's includes the `pointed` cell.
    #[wasm_bindgen(unchecked_return_type = "Structure[]")]
    pub fn structures(&self, pointed: Option<Ts<Cell>>) -> JsResult {
        to_js(&self.timeline.cursor().scene().structures(pointed.map(from_js::cell).transpose()?))
    }

    /// Every cell of the frontier.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn frontier(&self) -> JsResult {
        let mut cells = Vec::new();
        self.timeline.cursor().scene().each_frontier_cell(|cell| cells.push(cell));
        to_js(&cells)
    }

    /// The `most` keys of the frontier that are nearest to `first`, each with its number of cells.
    /// A cell's key is its number plus its estimate.
    #[wasm_bindgen(js_name = frontierKeys, unchecked_return_type = "[key: number, cells: number][]")]
    pub fn frontier_keys(&self, first: f64, most: u8) -> JsResult {
        to_js(&frontier_keys(self.timeline.cursor().scene(), first, most.into()))
    }

    /// What has become of each edge of a graph.
    #[wasm_bindgen(js_name = edgeStates, unchecked_return_type = "EdgeStates")]
    pub fn edge_states(&self) -> JsResult {
        edge_states(self.timeline.cursor().scene())
    }

    /// The route that has been found; empty until there is one.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn route(&self) -> JsResult {
        to_js(&self.timeline.cursor().scene().route())
    }

    /// One cell's role, number, parents and set; in one layer, if that is given.
    #[wasm_bindgen(unchecked_return_type = "CellView")]
    pub fn cell(&self, cell: Ts<Cell>, layer: Option<u32>) -> JsResult {
        to_js(&CellView::new(self.timeline.cursor().scene().in_layer(layer), from_js::cell(cell)?))
    }

    /// How many copies of the grid are searched: one for each number of walls broken, or else just one.
    #[wasm_bindgen(getter)]
    pub fn layers(&self) -> u32 {
        self.timeline.cursor().scene().layers()
    }

    /// All that a canvas needs to draw a part of the grid.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, palette: &mut Palette, viewport: Ts<Viewport>) -> JsResult {
        palette.frame(self.drawable(), viewport)
    }

    /// The colour that frames give a set, so that a panel can match the grid.
    #[wasm_bindgen(js_name = colourOfSet)]
    pub fn colour_of_set(&mut self, palette: &Palette, group: u32) -> u32 {
        let run = self.timeline.cursor();
        palette.0.colour_of_set(group, run.notation().sets == Some(Ground::Water), self.shades.at(run.scene()))
    }

    /// Moves on towards the next change of a cell. Call again for as long as the result is `continue`.
    #[wasm_bindgen(js_name = runToChange, unchecked_return_type = "Search")]
    pub fn run_to_change(&mut self, cell: Ts<Cell>, watch: Ts<Watch>, layer: Option<u32>) -> JsResult {
        to_js(&self.timeline.run_to_change_in(from_js::cell(cell)?, layer, from_js::choice(watch)?))
    }

    /// Looks for a cell's last change up to `position`, without moving. On `continue`, call again from there.
    #[wasm_bindgen(js_name = lastChange, unchecked_return_type = "Search")]
    pub fn last_change(&mut self, cell: Ts<Cell>, watch: Ts<Watch>, position: f64, layer: Option<u32>) -> JsResult {
        to_js(&self.timeline.last_change_in(from_js::cell(cell)?, layer, from_js::choice(watch)?, whole(position)?))
    }

    /// Step number `position`, without moving.
    #[wasm_bindgen(js_name = stepAt, unchecked_return_type = "Step | undefined")]
    pub fn step_at(&mut self, position: f64) -> JsResult {
        to_js(&self.timeline.step_at(whole(position)?))
    }

    /// Moves to the next place, at least `gap` steps on, where a learner can predict something; or else to the end.
    #[wasm_bindgen(js_name = nextQuestion, unchecked_return_type = "Question | undefined")]
    pub fn next_question(&mut self, gap: f64) -> JsResult {
        to_js(&Question::next(&mut self.timeline, whole(gap)?))
    }
}

#[wasm_bindgen]
impl Relief {
    /// Takes the ground from a part of a run's scene.
    #[wasm_bindgen(js_name = showRun, unchecked_return_type = "Frame")]
    pub fn show_run(
        &mut self,
        run: &mut Run,
        palette: &Palette,
        viewport: Ts<Viewport>,
        vantage: Ts<Vantage>,
    ) -> JsResult {
        self.show(run.drawable(), palette, viewport, vantage)
    }
}
