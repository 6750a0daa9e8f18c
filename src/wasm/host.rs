//! Smaller stand-ins for parts of the standard library.

use wasm_bindgen::prelude::*;

/// 2 KB smaller than the default allocator, after gzip.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

// JavaScript and Rust both print and parse floats with correct rounding, so they agree.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub(crate) fn show(number: f64) -> String;

    #[wasm_bindgen(js_name = Number)]
    pub(crate) fn parse_decimal(text: &str) -> f64;
}
