//! Plays a spring on an element, as a Leptos, Yew or Dioxus component would with its node reference.
//!
//! ```sh
//! cargo build --example web --features web --target wasm32-unknown-unknown
//! wasm-bindgen --target web --out-dir site target/wasm32-unknown-unknown/debug/examples/web.wasm
//! ```

use springfit::{Change, ColorSpace, Spring};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

const SLIDE: [Change; 1] = [Change { property: "translateX", from: "0", to: "1000" }];

fn pop() -> springfit::Result<Spring> {
    Spring::builder().overshoot(1.5).elasticity(2.0).build()
}

/// Slides the element with one `linear()` easing.
#[wasm_bindgen]
pub fn slide(element: &Element) -> Result<Animation, JsValue> {
    pop().and_then(|spring| spring.easing()).map_err(JsError::from)?.play(element, &SLIDE)
}

/// The same with keyframes, which need no `linear()`.
#[wasm_bindgen]
pub fn slide_by_keyframes(element: &Element) -> Result<Animation, JsValue> {
    pop().and_then(|spring| spring.keyframes(&SLIDE, ColorSpace::Oklab)).map_err(JsError::from)?.play(element)
}
