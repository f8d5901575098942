//! A method at work: a JavaScript iterable of steps that can also seek.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use floodline_core::{Counter, Number, Step, Timeline};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::argument::{self, whole};
use crate::boundary::{JsResult, find_method, for_a_while, grid_error, number, to_js};
use crate::frame::{CellView, Lines, Viewport, frame};
use crate::grid::Grid;
use crate::palette::Palette;

const STEPS_BETWEEN_CLOCK_READINGS: u64 = 1 << 13;

/// A method at work on a grid. `for (const step of run)` steps it on from where it is, and everything else reads the
/// state after the latest step. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Run {
    timeline: Rc<RefCell<Timeline>>,
    lines: Lines,
}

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

#[wasm_bindgen]
impl Run {
    /// A run before its first step. Its checkpoints take about `budget` bytes; by default, 128 a cell.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, method: &str, grid: &Grid, budget: Option<f64>) -> JsResult<Run> {
        let run = find_method(problem, method)?.run(grid.core()).map_err(grid_error)?;
        let timeline = match budget {
            Some(bytes) => Timeline::with_budget(run, whole(bytes)?),
            None => Timeline::new(run),
        };
        Ok(Self { timeline: Rc::new(RefCell::new(timeline)), lines: Lines::default() })
    }

    /// The steps that are left.
    #[wasm_bindgen(js_name = "[Symbol.iterator]", unchecked_return_type = "IterableIterator<Step>")]
    pub fn steps(&self) -> Steps {
        Steps(Rc::downgrade(&self.timeline))
    }

    /// Moves to just after step number `position`: 0 is the start, and `Infinity` the end.
    pub fn seek(&self, position: f64) -> JsResult<()> {
        self.timeline.borrow_mut().seek(whole(position)?);
        Ok(())
    }

    /// Moves by `count` steps, cells or chapters; backwards if it is negative.
    pub fn advance(
        &self,
        count: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "Stride")] stride: &JsValue,
    ) -> JsResult<()> {
        let stride = argument::optional(stride, argument::choice)?.unwrap_or(floodline_core::Stride::Step);
        self.timeline.borrow_mut().stride(stride, whole(count)?);
        Ok(())
    }

    /// Scouts ahead for about so long, leaving checkpoints that make seeks quick. True once it has reached the end.
    pub fn index(&self, milliseconds: f64) -> JsResult<bool> {
        let mut timeline = self.timeline.borrow_mut();
        for_a_while(milliseconds, || {
            timeline.index(STEPS_BETWEEN_CLOCK_READINGS);
            timeline.ending().is_some()
        })
    }

    /// How many steps have been indexed.
    #[wasm_bindgen(getter)]
    pub fn indexed(&self) -> f64 {
        number(self.timeline.borrow().indexed())
    }

    /// How the run ends, once it has all been indexed.
    #[wasm_bindgen(unchecked_return_type = "Ending | undefined")]
    pub fn ending(&self) -> JsResult {
        let timeline = self.timeline.borrow();
        to_js(
            &timeline
                .ending()
                .map(|end| Ending { total: end.total, answer: end.answer.as_ref().map(ToString::to_string) }),
        )
    }

    /// The chapters and the graph of what has been indexed.
    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsResult {
        to_js(self.timeline.borrow().outline())
    }

    /// The pseudocode that a step's `line` indexes.
    #[wasm_bindgen(unchecked_return_type = "CodeLine[]")]
    pub fn code(&self) -> JsResult {
        to_js(&self.timeline.borrow().cursor().code())
    }

    /// The latest step and the work so far.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsResult {
        let timeline = self.timeline.borrow();
        let run = timeline.cursor();
        let (taken, step, level) = (run.taken(), run.latest(), run.scene().level());
        to_js(&Moment { taken, step, is_over: run.is_over(), level, work: run.work() })
    }

    /// A window onto the heap, queue, stack, forest or range. A large forest's includes the `pointed` cell.
    #[wasm_bindgen(unchecked_return_type = "Structure[]")]
    pub fn structures(&self, #[wasm_bindgen(unchecked_optional_param_type = "Cell")] pointed: &JsValue) -> JsResult {
        to_js(&self.timeline.borrow().cursor().scene().structures(argument::optional(pointed, argument::cell)?))
    }

    /// Every cell of the frontier.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn frontier(&self) -> JsResult {
        let mut cells = Vec::new();
        self.timeline.borrow().cursor().scene().each_frontier_cell(|cell| cells.push(cell));
        to_js(&cells)
    }

    /// The route that has been found; empty until there is one.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn route(&self) -> JsResult {
        to_js(&self.timeline.borrow().cursor().scene().route())
    }

    /// One cell's role, number, parents and set.
    #[wasm_bindgen(unchecked_return_type = "CellView")]
    pub fn cell(&self, #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue) -> JsResult {
        to_js(&CellView::new(self.timeline.borrow().cursor().scene(), argument::cell(cell)?))
    }

    /// All that a canvas needs to draw a part of the grid.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(
        &mut self,
        palette: &mut Palette,
        #[wasm_bindgen(unchecked_param_type = "Viewport")] viewport: &JsValue,
    ) -> JsResult {
        let timeline = self.timeline.borrow();
        let run = timeline.cursor();
        frame(run.scene(), run.taken(), &mut self.lines, palette, &Viewport::read(viewport)?)
    }

    /// Moves on towards the next change of a cell. Call again for as long as the result is `continue`.
    #[wasm_bindgen(js_name = runToChange, unchecked_return_type = "Search")]
    pub fn run_to_change(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: &JsValue,
    ) -> JsResult {
        to_js(&self.timeline.borrow_mut().run_to_change(argument::cell(cell)?, argument::choice(watch)?))
    }

    /// Looks for a cell's last change up to `position`, without moving. On `continue`, call again from there.
    #[wasm_bindgen(js_name = lastChange, unchecked_return_type = "Search")]
    pub fn last_change(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: &JsValue,
        position: f64,
    ) -> JsResult {
        to_js(&self.timeline.borrow_mut().last_change(
            argument::cell(cell)?,
            argument::choice(watch)?,
            whole(position)?,
        ))
    }

    /// Step number `position`, without moving.
    #[wasm_bindgen(js_name = stepAt, unchecked_return_type = "Step | undefined")]
    pub fn step_at(&self, position: f64) -> JsResult {
        to_js(&self.timeline.borrow_mut().step_at(whole(position)?))
    }

    /// Moves to the next place, at least `gap` steps on, where a learner can predict something; or else to the end.
    #[wasm_bindgen(js_name = nextQuestion, unchecked_return_type = "Question | undefined")]
    pub fn next_question(&self, gap: f64) -> JsResult {
        to_js(&self.timeline.borrow_mut().next_question(whole(gap)?))
    }
}

/// The iterator behind `for (const step of run)`. It does not keep a freed run alive.
#[wasm_bindgen]
pub struct Steps(Weak<RefCell<Timeline>>);

#[derive(Serialize)]
struct IteratorResult {
    done: bool,
    value: Option<Step>,
}

#[wasm_bindgen]
impl Steps {
    /// Itself, as an iterator should give.
    #[wasm_bindgen(js_name = "[Symbol.iterator]")]
    pub fn iterate(&self) -> Steps {
        Self(Weak::clone(&self.0))
    }

    /// Takes one step.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<Step, undefined>")]
    pub fn take_one(&self) -> JsResult {
        let value = self.0.upgrade().and_then(|timeline| {
            let mut timeline = timeline.borrow_mut();
            let was_over = timeline.cursor().is_over();
            timeline.stride(floodline_core::Stride::Step, 1);
            timeline.cursor().latest().filter(|_| !was_over)
        });
        to_js(&IteratorResult { done: value.is_none(), value })
    }
}
