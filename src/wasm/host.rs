//! Float printing and parsing, borrowed from JavaScript. Both sides round correctly, so they agree with Rust's.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub(crate) fn show(number: f64) -> String;

    #[wasm_bindgen(js_name = Number)]
    pub(crate) fn parse_decimal(text: &str) -> f64;
}
