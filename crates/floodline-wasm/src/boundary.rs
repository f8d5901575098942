//! Values and errors on their way to and from JavaScript.

use floodline_core::read::ReadError;
use floodline_core::{Exercise, GridError, Method, Problem};
use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsError, JsValue};

pub type JsResult<T = JsValue> = Result<T, JsValue>;

/// The `detail` of an error that the user's input caused.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum ErrorDetail {
    Read(ReadError),
    Grid(GridError),
}

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsResult {
    // A flattened struct, such as a step, goes through serde as a map.
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))?)
}

pub fn error(message: &str) -> JsValue {
    JsError::new(message).into()
}

pub fn read_error(fault: ReadError) -> JsValue {
    with_detail(error(&fault.to_string()), &ErrorDetail::Read(fault))
}

pub fn grid_error(fault: GridError) -> JsValue {
    with_detail(error(&fault.to_string()), &ErrorDetail::Grid(fault))
}

fn with_detail(error: JsValue, detail: &ErrorDetail) -> JsValue {
    to_js(detail).and_then(|detail| Reflect::set(&error, &"detail".into(), &detail)).err().unwrap_or(error)
}

#[expect(clippy::cast_precision_loss, reason = "no run has 2^53 steps")]
pub fn number(steps: u64) -> f64 {
    steps as f64
}

pub fn find_problem(id: &str) -> JsResult<&'static Problem> {
    Problem::find(id).ok_or_else(|| error(&format!("there is no problem “{id}”")))
}

pub fn find_exercise(id: &str) -> JsResult<Exercise> {
    Exercise::find(id).ok_or_else(|| error(&format!("there is no problem “{id}”")))
}

pub fn method_or_first(problem: &str, method: Option<String>) -> JsResult<Method> {
    let first = || find_problem(problem)?.methods().next().ok_or_else(|| error("the problem has no method"));
    method.map_or_else(first, |method| find_method(problem, &method))
}

pub fn find_method(problem: &str, id: &str) -> JsResult<Method> {
    find_problem(problem)?.method(id).ok_or_else(|| error(&format!("{problem} has no method “{id}”")))
}

/// Calls `work` until it reports that it is done or `milliseconds` have passed, and at least once.
pub fn for_a_while(milliseconds: f64, mut work: impl FnMut() -> bool) -> JsResult<bool> {
    let clock: web_sys::Performance = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
    let deadline = clock.now() + milliseconds.max(0.0);
    loop {
        let is_done = work();
        if is_done || clock.now() >= deadline {
            return Ok(is_done);
        }
    }
}
