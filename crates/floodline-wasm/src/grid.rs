//! Grids: reading, making and writing them.

use std::cell::RefCell;
use std::sync::Arc;

use floodline_core::read::{self, Cause, Format, Note, Options, ReadError};
use floodline_core::write::{self, Style};
use floodline_core::{Cell, Judge, Shape};
use js_sys::{JsString, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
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

/// Choices for an input that can be read in several ways.
#[derive(Default, Deserialize, Tsify)]
pub struct ReadOptions {
    /// Forces one reading.
    #[tsify(optional)]
    format: Option<Format>,
    /// Which of several cases to take, from 1.
    #[tsify(optional)]
    case: Option<u32>,
}

/// How an input was read.
#[derive(Serialize, Tsify)]
struct ReadReport {
    format: Format,
    notes: Vec<Note>,
    /// Other readings that succeed and give another grid.
    alternatives: Vec<Format>,
    cases: u32,
    case: u32,
    /// The answer that the input says to expect.
    expected: Option<String>,
    /// Set where a judge's reader read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    judged: Option<Judged>,
}

/// A case in a judge's own format.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Judged {
    judge: &'static str,
    /// Its number in the judge's output.
    number: u32,
    /// Whether it is from one of the judge's samples.
    is_sample: bool,
}

const LARGEST_KEPT_BUFFER: usize = 32 << 20;

thread_local! {
    /// Kept between inputs. Once freed, a run would break up its room, and the next input would grow the memory again.
    static INPUT_BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Reads text, or the bytes of a file, as an input of `problem`, which may be a judge.
#[wasm_bindgen(js_name = read, unchecked_return_type = "ReadReport & { grid: Grid }")]
pub fn read_input(
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    options: Option<Ts<ReadOptions>>,
) -> JsResult {
    // Passed to `Array.map`, a bound `read` gets an index here.
    let chosen = match options.filter(|options| options.js_value().is_object()) {
        Some(options) => from_js::deserialize(options, "a format is one of the choices, and a case is a whole number")?,
        None => ReadOptions::default(),
    };
    let (grid, report) = match Judge::find(problem) {
        Some(judge) => read_case(judge, input, &chosen)?,
        None => read_any(problem, input, &chosen)?,
    };
    let report = to_js(&report)?;
    Reflect::set(&report, &"grid".into(), &Grid::from(grid).into())?;
    Ok(report)
}

fn read_any(problem: &str, input: &JsValue, chosen: &ReadOptions) -> JsResult<(floodline_core::Grid, ReadReport)> {
    let mut options = Options::new(find_problem(problem)?.layout());
    (options.format, options.case) = (chosen.format, chosen.case);
    let reading = with_bytes(input, |bytes| read::read(bytes, &options))?;
    let read::Reading { grid, format, notes, alternatives, cases, case, expected, .. } = reading.map_err(read_error)?;
    Ok((grid, ReadReport { format, notes, alternatives, cases, case, expected, judged: None }))
}

fn read_case(judge: &Judge, input: &JsValue, chosen: &ReadOptions) -> JsResult<(floodline_core::Grid, ReadReport)> {
    if chosen.format.is_some() {
        return Err(error("a judge has one format"));
    }
    let all = with_bytes(input, |bytes| judge.read(bytes))?.map_err(read_error)?;
    let (case, cases) = (chosen.case.unwrap_or(1), u32::try_from(all.len()).unwrap_or(u32::MAX));
    let taken = case.checked_sub(1).and_then(|before| all.into_iter().nth(before as usize));
    let read::Case { grid, number, expected, is_sample, notes, .. } =
        taken.ok_or_else(|| read_error(ReadError::at_start(Cause::NoSuchCase { case, cases })))?;
    let format = if judge.signature().is_some() { Format::Array } else { Format::Judge };
    let judged = Some(Judged { judge: judge.id(), number, is_sample });
    Ok((grid, ReadReport { format, notes, alternatives: Vec::new(), cases, case, expected, judged }))
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// Wasm memory never shrinks, so what is sure to be refused is not copied into it.
fn make_room(buffer: &mut Vec<u8>, length: u32) -> JsResult<&mut [u8]> {
    read::check_length(length as usize).map_err(read_error)?;
    buffer.resize(length as usize, 0);
    Ok(buffer)
}

/// The browser's encoder is several times faster on a large paste than the bindings' own loop.
fn copy_input(input: &JsValue, buffer: &mut Vec<u8>) -> JsResult<()> {
    let bytes = match input.dyn_ref::<JsString>() {
        // ASCII takes a byte a letter, so it can go straight to its place.
        Some(text)
            if TextEncoder::new().encode_into(text, make_room(buffer, text.length())?).read() == text.length() =>
        {
            return Ok(());
        }
        Some(text) => TextEncoder::new().encode(text),
        None => input.dyn_ref::<Uint8Array>().ok_or_else(|| error("an input is a string or a Uint8Array"))?.clone(),
    };
    bytes.copy_to(make_room(buffer, bytes.length())?);
    Ok(())
}

pub(crate) fn with_bytes<T>(input: &JsValue, read: impl FnOnce(&[u8]) -> T) -> JsResult<T> {
    let mut buffer = INPUT_BUFFER.take();
    copy_input(input, &mut buffer)?;
    let result = read(&buffer);
    if buffer.capacity() <= LARGEST_KEPT_BUFFER {
        INPUT_BUFFER.set(buffer);
    }
    Ok(result)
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
