//! What the small module exports.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{JsResult, input, to_js};
use crate::curve::{Point, value_at, velocity_at};
use crate::number::show;
use crate::oscillator::{Oscillator, State};
use crate::swings::Swing;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EasingResult<'a> {
    easing: &'a str,
    duration: f64,
    frequency: f64,
    damping_ratio: f64,
    overshoot: f64,
    tolerance: f64,
    css: &'a str,
}

#[wasm_bindgen]
pub fn easing(spring: &JsValue) -> JsResult<JsValue> {
    let easing = input::spring(spring)?.easing()?;
    let curve = easing.curve();
    let mut css = show(curve.duration_ms);
    css.push_str("ms ");
    css.push_str(easing.linear());
    to_js(&EasingResult {
        easing: easing.linear(),
        duration: curve.duration_ms,
        frequency: curve.frequency(),
        damping_ratio: curve.damping_ratio(),
        overshoot: curve.overshoot(),
        tolerance: curve.tolerance,
        css: &css,
    })
}

#[wasm_bindgen]
pub fn css(name: &JsValue, spring: &JsValue) -> JsResult<String> {
    let name = input::name(name)?;
    Ok(input::spring(spring)?.css(&name)?)
}

#[wasm_bindgen]
pub fn stops(spring: &JsValue) -> JsResult<JsValue> {
    to_js(&input::spring(spring)?.easing()?.stops().as_slice())
}

#[wasm_bindgen]
pub fn fit(spring: &JsValue) -> JsResult<JsValue> {
    to_js(&input::spring(spring)?.fit()?)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CurveResult<'a> {
    duration: f64,
    turning_points: &'a [Point],
    /// The duration, the range and six numbers for each swing. JavaScript keeps them, so there is nothing to free.
    packed: &'a [f64],
}

#[wasm_bindgen]
pub fn curve(spring: &JsValue) -> JsResult<JsValue> {
    let curve = input::spring(spring)?.curve()?;
    let mut packed = vec![curve.duration_ms, curve.range.0, curve.range.1];
    for Swing { start, rate, oscillator, centre, state } in curve.swings {
        packed.extend_from_slice(&[start, rate, oscillator.damping_ratio, centre, state.offset, state.velocity]);
    }
    to_js(&CurveResult { duration: curve.duration_ms, turning_points: &curve.turns, packed: &packed })
}

/// The value, or the velocity, of a packed curve.
#[wasm_bindgen]
pub fn sample(packed: &[f64], progress: &JsValue, velocity: bool) -> JsResult<f64> {
    let (Some(progress), [duration_ms, lowest, highest, swings @ ..]) = (progress.as_f64().filter(|p| !p.is_nan()), packed)
    else {
        return Err(input::wrong_type("progress", "a number, from 0 at the start to 1 at the end", progress));
    };
    let Some(&[start, rate, damping_ratio, centre, offset, speed]) =
        swings.as_chunks().0.iter().rfind(|swing: &&[f64; 6]| swing[0] <= progress.max(0.0))
    else {
        return Ok(0.0);
    };
    let state = State { offset, velocity: speed };
    let swing = [Swing { start, rate, oscillator: Oscillator::new(damping_ratio), centre, state }];
    Ok(if velocity { velocity_at(&swing, *duration_ms, progress) } else { value_at(&swing, (*lowest, *highest), progress) })
}
