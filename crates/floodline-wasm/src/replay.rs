//! Watching a user's program: its records, and one of them as a run.

use floodline_code::{Execution, Keys, Recording, practice_grids};
use floodline_core::Exercise;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, find_exercise, to_js};
use crate::check::execution_of;
use crate::from_js;
use crate::grid::Grid;
use crate::run::Run;

/// How to read the tables that have these names.
#[derive(Deserialize, Tsify)]
pub struct Corrections(Vec<(String, Keys)>);

/// The records of one program. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Records {
    exercise: Exercise,
    practice: Vec<Recording>,
    watched: Option<Recording>,
}

#[wasm_bindgen]
impl Records {
    /// None so far.
    #[wasm_bindgen(constructor)]
    pub fn new(judge: &str) -> JsResult<Records> {
        Ok(Self { exercise: find_exercise(judge)?, practice: Vec::new(), watched: None })
    }

    /// Small grids to record first: they show how the program lays out its tables, and what those mean.
    #[wasm_bindgen(js_name = practiceGrids)]
    pub fn practice_grids(&self) -> Vec<Grid> {
        practice_grids(self.exercise).into_iter().map(Grid::from).collect()
    }

    /// Adds the record of a run on a practice grid, or else replaces the one that is watched.
    pub fn add(&mut self, grid: &Grid, execution: Ts<Execution>, numbers: Vec<f64>, is_practice: bool) -> JsResult<()> {
        let recording = Recording::new(self.exercise, grid.core(), execution_of(execution, Some(numbers))?);
        if is_practice {
            self.practice.extend(recording);
        } else {
            self.watched = recording;
        }
        Ok(())
    }

    /// Makes sense of the record that is watched.
    pub fn replay(&self, corrections: Ts<Corrections>) -> JsResult<Replay> {
        let Corrections(corrections) = from_js::deserialize(corrections, "a correction is a name and its keys")?;
        let watched = self.watched.as_ref().ok_or_else(|| error("there is no record to watch"))?;
        Ok(Replay {
            exercise: self.exercise,
            replay: floodline_code::Replay::new(watched, &self.practice, &corrections),
        })
    }
}

/// A record that is ready to be watched. Call `free()` when done with it; its runs outlive it.
#[wasm_bindgen]
pub struct Replay {
    exercise: Exercise,
    replay: floodline_code::Replay,
}

#[wasm_bindgen]
impl Replay {
    /// A table that a program printed, as the record of writing it. None if it printed none of the grid's size.
    #[wasm_bindgen(js_name = ofPrinted)]
    pub fn of_printed(judge_or_problem: &str, grid: &Grid, printed: &str) -> JsResult<Option<Replay>> {
        let exercise = find_exercise(judge_or_problem)?;
        Ok(floodline_code::Replay::of_printed(exercise, grid.core(), printed).map(|replay| Self { exercise, replay }))
    }

    /// Stands in for a record that has not been made.
    pub fn blank(problem: &str, grid: &Grid) -> JsResult<Replay> {
        let exercise = find_exercise(problem)?;
        Ok(Self {
            exercise,
            replay: floodline_code::Replay::blank(exercise, grid.core())
                .ok_or_else(|| error("the problem refuses the grid"))?,
        })
    }

    /// The tables, containers and functions that are about cells.
    #[wasm_bindgen(unchecked_return_type = "Table[]")]
    pub fn tables(&self) -> JsResult {
        to_js(self.replay.tables())
    }

    /// The place of the table that tells most.
    #[wasm_bindgen(getter, js_name = mainTable)]
    pub fn main_table(&self) -> Option<usize> {
        self.replay.main_table()
    }

    /// Whether the record stops before the program did.
    #[wasm_bindgen(getter, js_name = isCut)]
    pub fn is_cut(&self) -> bool {
        self.replay.is_cut()
    }

    /// The values of one table that end up wrong, the earliest first.
    #[wasm_bindgen(js_name = wrongValues, unchecked_return_type = "WrongValue[]")]
    pub fn wrong_values(&self, table: usize) -> JsResult {
        to_js(&self.replay.wrong_values(table))
    }

    /// The earliest of them in any table.
    #[wasm_bindgen(js_name = firstWrongValue, unchecked_return_type = "WrongValue | undefined")]
    pub fn first_wrong_value(&self) -> JsResult {
        to_js(&self.replay.first_wrong_value())
    }

    /// The program's own numbers, for the `nth` of a recorded step.
    #[wasm_bindgen(js_name = eventNumbers, unchecked_return_type = "EventNumbers | undefined")]
    pub fn event_numbers(&self, nth: u32) -> JsResult {
        to_js(&self.replay.event_numbers(nth))
    }

    /// The record as a run with one table on the grid. Its steps are the same whichever that is.
    pub fn run(&self, table: Option<usize>) -> Run {
        Run::of_record(self.replay.run(table), self.exercise.problem.layout())
    }
}
