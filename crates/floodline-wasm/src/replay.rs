//! Watching a user's program: its input, its record at any step, and what its tables mean.

use floodline_code::{
    Corrections, EntryPoint, Execution, Exit, Language, Numbering, Outlook, PastedSample, Record, Trial, practice_grids,
};
use floodline_core::Cell;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_exercise, to_js};
use crate::check::execution_of;
use crate::from_js;
use crate::grid::Grid;

/// How to run a program on what is in the input box, or why that is no input for it.
#[derive(Serialize, Tsify)]
struct WatchedRun {
    entry: Option<EntryPoint>,
    trial: Option<Trial>,
    error: Option<floodline_code::ArgumentError>,
}

/// Where a program is on a grid of ours.
#[derive(Serialize, Tsify)]
struct Whereabouts {
    cell: Cell,
    /// How many times it has come there before.
    earlier: usize,
    /// The cell that it looks at from there.
    other: Option<Cell>,
}

/// The recorded run of a program on an input.
#[wasm_bindgen(js_name = runToWatch, unchecked_return_type = "WatchedRun")]
pub fn run_to_watch(source: &str, input: &str, seconds: f64) -> JsResult {
    let entry = EntryPoint::of(source, Language::of(source).unwrap_or(Language::Python));
    let trial = Trial::to_watch(source, input, seconds);
    to_js(&WatchedRun { entry, error: trial.as_ref().err().cloned(), trial: trial.ok() })
}

/// The input and the output of a sample that was copied with its labels.
#[wasm_bindgen(js_name = pastedSample, unchecked_return_type = "PastedSample | undefined")]
pub fn pasted_sample(text: &str) -> JsResult {
    to_js(&PastedSample::of(text))
}

/// Whether an output is the expected one, but for its spaces.
#[wasm_bindgen(js_name = isSameOutput)]
pub fn is_same_output(output: &str, expected: &str) -> bool {
    floodline_code::is_same_output(output, expected)
}

/// Small grids to record first: they show how a program lays out its tables, and what those mean.
#[wasm_bindgen(js_name = practiceGrids)]
pub fn practice_grids_for(judge: &str) -> JsResult<Vec<Grid>> {
    Ok(practice_grids(find_exercise(judge)?).into_iter().map(Grid::from).collect())
}

fn record_of(execution: Ts<Execution>, numbers: Vec<i32>) -> JsResult<Record> {
    let execution = execution_of(execution, Some(numbers))?;
    Ok(execution.record.unwrap_or(Record { is_cut: execution.ending == Exit::TimedOut, ..Record::default() }))
}

/// What knows the right output for one input. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Witness(floodline_code::Witness);

#[wasm_bindgen]
impl Witness {
    /// Our solver.
    #[wasm_bindgen(js_name = ofSolver)]
    pub fn of_solver(judge_or_problem: &str, grid: &Grid) -> JsResult<Witness> {
        Ok(Self(floodline_code::Witness::Solver(find_exercise(judge_or_problem)?, grid.core().as_ref().clone())))
    }

    /// An accepted program's recorded run.
    #[wasm_bindgen(js_name = ofProgram)]
    pub fn of_program(execution: Ts<Execution>, numbers: Option<Vec<i32>>) -> JsResult<Witness> {
        Ok(Self(floodline_code::Witness::Program(Box::new(execution_of(execution, numbers)?))))
    }
}

/// What a program's runs on other inputs have shown. Call `free()` when done with it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Evidence(floodline_code::Evidence);

#[wasm_bindgen]
impl Evidence {
    /// Nothing so far.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Evidence {
        Self::default()
    }

    /// Takes in a recorded run, and says whether another is worth its time.
    pub fn add(&mut self, execution: Ts<Execution>, numbers: Option<Vec<i32>>, witness: &Witness) -> JsResult<bool> {
        self.0.add(execution_of(execution, numbers)?, witness.0.clone());
        Ok(self.0.wants_more())
    }

    /// The record of a run whose `output` is not the witness's, with the cause marked if one is found.
    pub fn explain(
        &self,
        execution: Ts<Execution>,
        numbers: Vec<i32>,
        output: &str,
        witness: &Witness,
        corrections: Ts<Corrections>,
    ) -> JsResult<Replay> {
        let record = record_of(execution, numbers)?;
        Ok(Replay(self.0.explain(record, output, witness.0.clone(), &corrections_of(corrections)?)))
    }
}

fn corrections_of(corrections: Ts<Corrections>) -> JsResult<Corrections> {
    from_js::deserialize(corrections, "corrections are a stage and keys")
}

/// A record that is ready to be watched. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Replay(floodline_code::Replay);

#[wasm_bindgen]
impl Replay {
    /// The record's other parts are in the same object as the execution's.
    #[wasm_bindgen(constructor)]
    pub fn new(execution: Ts<Execution>, numbers: Vec<i32>, corrections: Ts<Corrections>) -> JsResult<Replay> {
        Ok(Self(floodline_code::Replay::new(record_of(execution, numbers)?, &corrections_of(corrections)?)))
    }

    /// A table that a program printed, as the record of writing it. None if it printed none of the grid's size.
    #[wasm_bindgen(js_name = ofPrinted)]
    pub fn of_printed(judge_or_problem: &str, grid: &Grid, printed: &str) -> JsResult<Option<Replay>> {
        Ok(floodline_code::Replay::of_printed(find_exercise(judge_or_problem)?, grid.core(), printed).map(Self))
    }

    /// What stays the same throughout.
    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> JsResult {
        to_js(&self.0.overview())
    }

    /// The positions of the steps that change something, and last the end's.
    pub fn changes(&self) -> Vec<u32> {
        self.0.changes().to_vec()
    }

    /// All that is shown at a position.
    #[wasm_bindgen(unchecked_return_type = "ProgramMoment")]
    pub fn moment(&mut self, position: u32, outlook: Ts<Outlook>) -> JsResult {
        to_js(&self.0.moment(position, from_js::deserialize(outlook, "an outlook has a table and its room")?))
    }

    /// Why a node has its value in a table, and what has turned it away.
    #[wasm_bindgen(unchecked_return_type = "AboutPlace | undefined")]
    pub fn about(&mut self, node: u32, position: u32, table: Option<usize>) -> JsResult {
        to_js(&self.0.about(node, position, table))
    }

    /// The next step on a line after a position, or else its first.
    #[wasm_bindgen(js_name = nextOnLine)]
    pub fn next_on_line(&self, line: u32, position: u32) -> Option<u32> {
        self.0.next_on_line(line, position)
    }

    /// How the program numbers the cells of the grid that it ran on.
    #[wasm_bindgen(unchecked_return_type = "Numbering")]
    pub fn numbering(&mut self, grid: &Grid) -> JsResult {
        to_js(&self.0.numbering(grid.core()))
    }

    /// Where it is on that grid at a position.
    #[wasm_bindgen(unchecked_return_type = "Whereabouts | undefined")]
    pub fn whereabouts(&mut self, position: u32, grid: &Grid, numbering: Ts<Numbering>) -> JsResult {
        let numbering = from_js::deserialize(numbering, "that is no numbering")?;
        let found = self.0.whereabouts(position, grid.core(), numbering);
        to_js(&found.map(|(cell, earlier, other)| Whereabouts { cell, earlier, other }))
    }
}
