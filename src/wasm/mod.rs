//! The JavaScript bindings: the only code that knows JavaScript.
//!
//! Anything that can run a user's code (a getter, a setter, a callback) goes through an import that catches. An
//! exception that passed through wasm would skip destructors and leak the stack.

mod easing;
#[cfg(target_arch = "wasm32")]
pub(crate) mod host;
mod input;
#[cfg(feature = "wasm-full")]
mod keyframes;
#[cfg(feature = "wasm-full")]
mod options;
#[cfg(feature = "wasm-full")]
mod runtime;
#[cfg(feature = "wasm-full")]
mod steppers;
#[cfg(feature = "wasm-full")]
mod vector;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;

type JsResult<T> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// The package's one error class, which the build puts in scope of the glue.
    type SpringError;

    #[wasm_bindgen(constructor)]
    fn new(code: &str, option: &str, message: &str) -> SpringError;
}

impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> Self {
        SpringError::new(error.code().as_str(), error.option(), error.message()).into()
    }
}

/// Only tuples and lists go through serde: a struct would add a hash map of its field names to the module.
fn to_js(value: &impl Serialize) -> JsResult<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// A plain object with these properties.
fn record(properties: &[(&str, JsValue)]) -> JsResult<JsValue> {
    let object = js_sys::Object::new().into();
    for (name, value) in properties {
        js_sys::Reflect::set(&object, &JsValue::from_str(name), value)?;
    }
    Ok(object)
}
