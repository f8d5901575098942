//! Builds the wasm module and its bindings.

fn main() {}
