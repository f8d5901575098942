//! Text or bytes to a grid.

use std::cell::RefCell;

use floodline_core::read::{self, Layout, ReadError};
use floodline_core::{Choice, Exercise, Judge, Problem, ReadOptions, ReadReport, Standing};
use js_sys::{JsString, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, find_exercise, read_error, to_js};
use crate::from_js;
use crate::grid::Grid;

/// Reads text, or the bytes of a file, as an input of `problem`, which may be a judge.
#[wasm_bindgen(js_name = read, unchecked_return_type = "ReadReport & { grid: Grid }")]
pub fn read_input(
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    options: Option<Ts<ReadOptions>>,
) -> JsResult {
    // Passed to `Array.map`, a bound `read` gets an index here.
    let options =
        options.filter(|options| options.js_value().is_object()).map(read_options).transpose()?.unwrap_or_default();
    let exercise = find_exercise(problem)?;
    if exercise.judge.is_some() && options.are_forgiving() {
        return Err(error("a judge has one format"));
    }
    report_with_grid(with_bytes(input, |bytes| exercise.read(bytes, &options))?.map_err(read_error)?)
}

/// What an input is taken for. The core's `Choice` says what each field means.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ReadingChoice {
    problem: &'static str,
    judge: Option<&'static str>,
    is_recognised: bool,
    could_stay: bool,
    misfit: Option<ReadError>,
    is_list: bool,
    as_graph: Option<Layout>,
    guesses: Vec<&'static str>,
}

/// Reads an input that comes while a problem or a judge is open, and may leave that for the input's own judge.
#[wasm_bindgen(js_name = chooseReading, unchecked_return_type = "ReadingChoice & { found: (ReadReport & { grid: Grid }) | ReadError }")]
pub fn choose_reading(
    open: &str,
    standing: Ts<Standing>,
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    options: Ts<ReadOptions>,
) -> JsResult {
    let open = find_exercise(open)?;
    let standing = from_js::choice(standing)?;
    let options = read_options(options)?;
    let Choice {
        exercise: Exercise { problem, judge },
        is_recognised,
        could_stay,
        reading,
        misfit,
        is_list,
        as_graph,
        guesses,
    } = with_bytes(input, |bytes| open.choose_reading(standing, bytes, &options))?;
    let choice = to_js(&ReadingChoice {
        problem: problem.id(),
        judge: judge.map(Judge::id),
        is_recognised,
        could_stay,
        misfit,
        is_list,
        as_graph,
        guesses: guesses.into_iter().map(Judge::id).collect(),
    })?;
    Reflect::set(&choice, &"found".into(), &reading.map_or_else(|refusal| to_js(&refusal), report_with_grid)?)?;
    Ok(choice)
}

/// The problems that would take an input as it is.
#[wasm_bindgen(js_name = problemsFitting)]
pub fn problems_fitting(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
) -> JsResult<Vec<String>> {
    Ok(with_bytes(input, Problem::fitting)?.into_iter().map(|problem| problem.id().to_owned()).collect())
}

/// The text of a file, in whichever encoding it was saved.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> String {
    read::text_of(bytes).into_owned()
}

fn read_options(options: Ts<ReadOptions>) -> JsResult<ReadOptions> {
    from_js::deserialize(
        options,
        "a format and each meaning in a legend is one of the choices, and a case is a whole number",
    )
}

fn report_with_grid((grid, report): (floodline_core::Grid, ReadReport)) -> JsResult {
    let report = to_js(&report)?;
    Reflect::set(&report, &"grid".into(), &Grid::from(grid).into())?;
    Ok(report)
}

const LARGEST_KEPT_BUFFER: usize = 32 << 20;

thread_local! {
    /// Kept between inputs. Once freed, a run would break up its room, and the next input would grow the memory again.
    static INPUT_BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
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
