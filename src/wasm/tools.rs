//! The tools module, for the command, the plugins and the build. It never ships to a page, so its size is free.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::base::error::Error;
use crate::base::text;
use crate::names::description::Description;
use crate::names::token::{NativeSpring, Timing};
use crate::names::{self, Names};
use crate::output::custom_properties::block;

/// pkg-template/engine/tools.ts makes a `SpringError` of it.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Array::of3(&error.code().as_str().into(), &error.option().into(), &error.message().into()).into()
    }
}

fn read<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError>
where
    T::JsType: Clone,
{
    Ok(value.to_rust()?)
}

fn write<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

/// For the arguments of `spring()`.
#[wasm_bindgen(js_name = timeArguments)]
pub fn time_arguments(names: Ts<Names>, text: &str) -> Result<Ts<Timing>, JsValue> {
    write(&read(&names)?.read_arguments(text)?.motion()?.timing()?)
}

#[wasm_bindgen]
pub fn time(names: Ts<Names>, description: Ts<Description>) -> Result<Ts<Timing>, JsValue> {
    write(&read(&names)?.expand(read(&description)?)?.motion()?.timing()?)
}

#[wasm_bindgen(js_name = nativeSpring)]
pub fn native_spring(names: Ts<Names>, description: Ts<Description>) -> Result<Ts<NativeSpring>, JsValue> {
    write(&read(&names)?.expand(read(&description)?)?.motion()?.native_spring()?)
}

/// The same without the project's names, checked.
#[wasm_bindgen]
pub fn expand(names: Ts<Names>, description: Ts<Description>) -> Result<Ts<Description>, JsValue> {
    let expanded = read(&names)?.expand(read(&description)?)?;
    expanded.motion()?;
    write(&expanded)
}

/// The block of custom properties for a description without names.
#[wasm_bindgen(js_name = customProperties)]
pub fn custom_properties(description: Ts<Description>, name: &str) -> Result<String, JsValue> {
    let (linear, motion) = read(&description)?.motion()?.encode()?;
    Ok(block(name, &*motion, &linear)?)
}

#[wasm_bindgen(js_name = checkName)]
pub fn check_name(name: &str) -> Result<(), Error> {
    names::check_name(name)
}

/// Always throws, with the known name that `key` most resembles, or else all of them.
#[wasm_bindgen(js_name = refuseKey)]
pub fn refuse_key(key: &str, argument: &str, known: Vec<String>) -> Result<(), Error> {
    Err(Error::unknown_key(key, argument, &known))
}

/// A user's text as a message shows it.
#[wasm_bindgen(js_name = quoteText)]
pub fn quote_text(text: &str) -> String {
    text::quote(text)
}
