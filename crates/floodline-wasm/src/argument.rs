//! Reads the arguments that are not plain numbers or strings.
//!
//! They are few and small. Reading them by hand, not through a serde deserializer, keeps float formatting and a
//! tenth of the download out of the module.

use std::fmt;

use floodline_core::Cell;
use js_sys::{Array, Reflect};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};

use crate::boundary::{JsResult, error};

/// A number as an integer. Plain integer arguments would wrap, and take NaN for 0.
#[expect(clippy::cast_possible_truncation, reason = "infinity saturates, so that it can mean the end")]
pub fn whole<T: TryFrom<i64>>(number: f64) -> JsResult<T> {
    let is_whole = number.is_infinite() || number.fract() == 0.0;
    let converted = is_whole.then(|| T::try_from(number as i64).ok()).flatten();
    converted.ok_or_else(|| error("a number is missing, out of range, or not whole"))
}

pub fn count(value: &JsValue) -> JsResult<u32> {
    whole(value.as_f64().unwrap_or(f64::NAN))
}

pub fn counts(value: &JsValue) -> JsResult<Vec<u32>> {
    let array: &Array = value.dyn_ref().ok_or_else(|| error("an array of numbers is missing"))?;
    array.iter().map(|item| count(&item)).collect()
}

pub fn cell(value: &JsValue) -> JsResult<Cell> {
    Ok(Cell::new(count(&field(value, "row"))?, count(&field(value, "col"))?))
}

/// A variant without fields, from its name.
pub fn choice<T: DeserializeOwned>(value: &JsValue) -> JsResult<T> {
    let name = value.as_string().unwrap_or_default();
    T::deserialize(StrDeserializer::<Unknown>::new(&name)).map_err(|_| unknown(&name))
}

fn unknown(name: &str) -> JsValue {
    error(&format!("“{name}” is not one of the choices"))
}

/// A property, or `undefined` where there is no object to have it.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    if object.is_object() { Reflect::get(object, &name.into()).unwrap_or_default() } else { JsValue::UNDEFINED }
}

pub fn optional<T>(value: &JsValue, read: fn(&JsValue) -> JsResult<T>) -> JsResult<Option<T>> {
    (!value.is_null_or_undefined()).then(|| read(value)).transpose()
}

#[derive(Debug)]
struct Unknown;

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown name")
    }
}

impl std::error::Error for Unknown {}

impl de::Error for Unknown {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}
