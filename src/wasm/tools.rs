//! The tools module, for the command, the plugins and the build. It never ships to a page, so its size is free.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::base::error::Error;
use crate::names::description::Description;
use crate::names::import::{Fits, Imported};
use crate::names::token::{NativeSpring, Timing};
use crate::names::{self, Definitions, Names};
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

/// A project's names, which cross once however often they are used.
#[wasm_bindgen]
pub struct NameTable(Names);

#[wasm_bindgen]
impl NameTable {
    #[wasm_bindgen(constructor)]
    pub fn new(definitions: Ts<Definitions>) -> Result<Self, JsValue> {
        Ok(Self(read(&definitions)?.into()))
    }

    /// For the arguments of `spring()`.
    #[wasm_bindgen(js_name = timeArguments)]
    pub fn time_arguments(&self, text: &str) -> Result<Ts<Timing>, JsValue> {
        write(&self.0.read_arguments(text)?.timing()?)
    }

    pub fn time(&self, description: Ts<Description>) -> Result<Ts<Timing>, JsValue> {
        write(&self.0.expand(read(&description)?)?.timing()?)
    }

    #[wasm_bindgen(js_name = nativeSpring)]
    pub fn native_spring(&self, description: Ts<Description>) -> Result<Ts<NativeSpring>, JsValue> {
        write(&self.0.expand(read(&description)?)?.motion()?.native_spring()?)
    }

    /// The same without the project's names, checked.
    pub fn expand(&self, description: Ts<Description>) -> Result<Ts<Description>, JsValue> {
        let expanded = self.0.expand(read(&description)?)?;
        expanded.motion()?;
        write(&expanded)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct EasingImporter(Fits);

#[wasm_bindgen]
impl EasingImporter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn read(&mut self, text: &str, time: Option<String>) -> Result<Ts<Imported>, JsValue> {
        write(&self.0.import(text, time.as_deref())?)
    }
}

#[wasm_bindgen(js_name = importOptions)]
pub fn import_options(options: Ts<Description>) -> Result<Ts<Imported>, JsValue> {
    write(&Imported::new(read(&options)?, f64::INFINITY)?)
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
