//! Checking a program against an accepted one, and the shapes that that makes its inputs from.

use floodline_code::{Assumption, Execution, Misfit, SampleCase, Setting, Shape, ShapeError, Strength, TEMPLATES};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, to_js};
use crate::check::execution_of;
use crate::from_js;

fn parsed(text: &str) -> JsResult<Shape> {
    Shape::parse(text).map_err(|_| error("that is no shape"))
}

/// A search for a difference between two Python programs. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Contrast(floodline_code::Contrast);

#[wasm_bindgen]
impl Contrast {
    /// An output may be blank. With no `shape`, it is inferred.
    #[wasm_bindgen(constructor)]
    pub fn new(
        inputs: Vec<String>,
        outputs: Vec<String>,
        shape: Option<String>,
        has_generator: bool,
        is_call: bool,
    ) -> JsResult<Contrast> {
        let samples = inputs.into_iter().zip(outputs).map(|(input, output)| SampleCase { input, output });
        let mut setting = Setting::new(samples.collect());
        setting.shape = shape.map(|text| parsed(&text)).transpose()?;
        setting.has_generator = has_generator;
        setting.is_call = is_call;
        Ok(Self(floodline_code::Contrast::new(setting)))
    }

    /// What it wants first.
    #[wasm_bindgen(unchecked_return_type = "Wish")]
    pub fn start(&mut self) -> JsResult {
        to_js(&self.0.start())
    }

    /// Takes what came of the latest request.
    #[wasm_bindgen(unchecked_return_type = "Wish")]
    pub fn resume(&mut self, execution: Ts<Execution>) -> JsResult {
        to_js(&self.0.resume(execution_of(execution, None)?))
    }
}

/// The text of the shape that some samples have, if one is found.
#[wasm_bindgen(js_name = inferShape)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no slice of strings")]
pub fn infer_shape(inputs: Vec<String>, outputs: Vec<String>, is_call: bool) -> Option<String> {
    let [inputs, outputs]: [Vec<_>; 2] = [&inputs, &outputs].map(|texts| texts.iter().map(String::as_str).collect());
    Shape::infer(&inputs, &outputs, is_call).map(|shape| shape.text().into())
}

/// What an editor shows of a shape.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ShapeReading<'a> {
    error: Option<ShapeError>,
    is_call: bool,
    assumptions: &'a [Assumption],
    example: Option<String>,
    /// The first sample that does not have it, from 1.
    misfit: Option<(usize, Misfit)>,
}

/// Reads a shape, holds it against the samples, and makes an example from a seed.
#[wasm_bindgen(js_name = readShape, unchecked_return_type = "ShapeReading")]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no slice of strings")]
pub fn read_shape(text: &str, inputs: Vec<String>, seed: u32) -> JsResult {
    match Shape::parse(text) {
        Ok(shape) => to_js(&ShapeReading {
            error: None,
            is_call: shape.is_call(),
            assumptions: shape.assumptions(),
            example: shape.example(seed),
            misfit: inputs
                .iter()
                .enumerate()
                .find_map(|(index, input)| Some((index + 1, shape.broken_by(input).err()?))),
        }),
        Err(error) => to_js(&ShapeReading { error: Some(error), ..ShapeReading::default() }),
    }
}

/// A shape, with another strength for the assumption on one line.
#[wasm_bindgen(js_name = withStrength)]
pub fn with_strength(text: &str, line: usize, strength: Ts<Strength>) -> JsResult<String> {
    Ok(parsed(text)?.with_strength(line, from_js::choice(strength)?))
}

/// A shape to start from.
#[wasm_bindgen(js_name = shapeTemplate)]
pub fn shape_template(id: &str) -> Option<String> {
    TEMPLATES.iter().find(|template| template.0 == id).map(|template| template.1.into())
}
