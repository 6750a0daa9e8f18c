//! The tools module, for the command, the plugins and the build. It never ships to a page, so its size is free.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, ErrorCode};
use crate::css::axis::{AXES, Axes};
use crate::names::description::Description;
use crate::names::{self, Names};
use crate::output::custom_properties::{NAME_RULE, REDUCED_DURATION, block};
use crate::spec::options::{self, Row};
use crate::spec::spring::Spring;
use crate::spec::vocabulary::FOR_CURVES;
use crate::step::Deadzones;
use crate::step::dispatch::Stepper;

/// pkg-template/engine/tools.ts makes a `SpringError` of it.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Array::of3(&error.code().as_str().into(), &error.option().into(), &error.message().into()).into()
    }
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// What the TypeScript must know of the Rust. The build writes it to pkg-template/generated/vocabulary.ts.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Vocabulary {
    presets: Vec<&'static str>,
    options: Vec<&'static str>,
    /// How many of the first options are a spring's.
    spring_option_count: usize,
    error_codes: Vec<&'static str>,
    fit_figures: Vec<&'static str>,
    transform_axes: [Axes; 3],
    steppers: Vec<Signature>,
    deadzones: [f64; 2],
    name_rule: &'static str,
    for_curves: &'static str,
    reduced_duration: &'static str,
}

#[derive(Serialize)]
struct Signature {
    name: String,
    id: usize,
    fields: &'static [&'static str],
    target: &'static str,
    arguments: &'static [&'static str],
}

#[wasm_bindgen]
pub fn vocabulary() -> Result<JsValue, JsValue> {
    let signature = |stepper: Stepper| Signature {
        name: format!("{stepper:?}"),
        id: stepper as usize,
        fields: stepper.fields(),
        target: stepper.target_name(),
        arguments: stepper.arguments(),
    };
    to_js(&Vocabulary {
        presets: crate::spec::preset::NAMES.into(),
        options: options::names(|_| true),
        spring_option_count: options::names(Row::is_for_springs).len(),
        error_codes: ErrorCode::ALL.map(ErrorCode::as_str).into(),
        fit_figures: Spring::default().fit()?.figures().map(|(name, _)| name).into(),
        transform_axes: AXES,
        steppers: Stepper::ALL.map(signature).into(),
        deadzones: [Deadzones::default().velocity, Deadzones::default().acceleration],
        name_rule: NAME_RULE,
        for_curves: FOR_CURVES,
        reduced_duration: REDUCED_DURATION,
    })
}

/// The `Timing` for the arguments of `spring()`.
#[wasm_bindgen(js_name = timeArguments)]
pub fn time_arguments(names: JsValue, arguments: &str) -> Result<JsValue, JsValue> {
    to_js(&from_value::<Names>(names)?.read_arguments(arguments)?.motion()?.timing()?)
}

/// The `Timing` for a `Description`.
#[wasm_bindgen]
pub fn time(names: JsValue, description: JsValue) -> Result<JsValue, JsValue> {
    to_js(&from_value::<Names>(names)?.expand(from_value(description)?)?.motion()?.timing()?)
}

/// The `NativeSpring` for a `Description`.
#[wasm_bindgen(js_name = nativeSpring)]
pub fn native_spring(names: JsValue, description: JsValue) -> Result<JsValue, JsValue> {
    to_js(&from_value::<Names>(names)?.expand(from_value(description)?)?.motion()?.native_spring()?)
}

/// A `Description` without the project's names, checked.
#[wasm_bindgen]
pub fn expand(names: JsValue, description: JsValue) -> Result<JsValue, JsValue> {
    let expanded = from_value::<Names>(names)?.expand(from_value(description)?)?;
    expanded.motion()?;
    to_js(&expanded)
}

/// The block of custom properties for a `Description` without names.
#[wasm_bindgen(js_name = customProperties)]
pub fn custom_properties(description: JsValue, name: &str) -> Result<String, JsValue> {
    let (linear, motion) = from_value::<Description>(description)?.motion()?.encode()?;
    Ok(block(name, &*motion, &linear)?)
}

#[wasm_bindgen(js_name = checkName)]
pub fn check_name(name: &str) -> Result<(), JsValue> {
    Ok(names::check_name(name)?)
}

/// Throws the complaint about an unknown key, with advice.
#[wasm_bindgen(js_name = refuseKey)]
pub fn refuse_key(unknown: &str, complaint: &str, known: Vec<String>) -> Result<(), JsValue> {
    let known: Vec<_> = known.iter().map(String::as_str).collect();
    Err(Error::unknown_key(unknown, complaint, &known).into())
}
