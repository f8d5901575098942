//! Reads arguments from JavaScript, and refuses what does not fit.

use floodline_core::Cell;
use js_sys::Array;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error};

/// A number as an integer. Plain integer arguments would wrap, and take NaN for 0.
#[expect(clippy::cast_possible_truncation, reason = "infinity saturates, so that it can mean the end")]
pub fn whole<T: TryFrom<i64>>(number: f64) -> JsResult<T> {
    let is_whole = number.is_infinite() || number.fract() == 0.0;
    let converted = is_whole.then(|| T::try_from(number as i64).ok()).flatten();
    converted.ok_or_else(|| error("a number is missing, out of range, or not whole"))
}

pub fn cell(value: Ts<Cell>) -> JsResult<Cell> {
    deserialize(value, "a cell has a whole row and col")
}

/// A variant without fields, from its name.
pub fn choice<T: Tsify + DeserializeOwned>(value: Ts<T>) -> JsResult<T> {
    deserialize(value, "that is not one of the choices")
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = apply)]
    fn call_and_catch(function: &mut dyn FnMut(), this: JsValue, arguments: &Array) -> JsResult<()>;
}

/// The error begins with `complaint`, and goes on to what was found.
pub fn deserialize<T: Tsify + DeserializeOwned>(value: Ts<T>, complaint: &str) -> JsResult<T> {
    let value = JsValue::from(value);
    let mut result = Err(JsValue::UNDEFINED);
    // Uncaught, a getter's exception would skip the caller's destructors and leave its object borrowed for good.
    let mut read = || result = serde_wasm_bindgen::from_value(value.clone()).map_err(JsValue::from);
    call_and_catch(&mut read, JsValue::UNDEFINED, &Array::new()).and(result).map_err(|cause| {
        match cause.dyn_ref::<js_sys::Error>().and_then(|cause| cause.message().as_string()) {
            Some(found) => error(&format!("{complaint}: {found}")),
            None => error(complaint),
        }
    })
}
