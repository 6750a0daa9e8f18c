//! What the small module exports.

use wasm_bindgen::prelude::*;

use super::{JsResult, input, record, to_js};
use crate::solve::curve::{Point, value_at, velocity_at};
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::swings::Swing;

#[wasm_bindgen]
extern "C" {
    /// In pkg-template/engine/host.ts. One call costs a tenth of setting seven properties from here.
    #[wasm_bindgen(js_namespace = host, js_name = easingResult)]
    fn easing_result(easing: &str, duration: f64, frequency: f64, damping: f64, peak: f64, tolerance: f64) -> JsValue;
}

#[wasm_bindgen]
pub fn easing(spring: &JsValue) -> JsResult<JsValue> {
    let easing = input::spring(spring)?.easing()?;
    let curve = easing.curve();
    let (frequency, damping_ratio) = (curve.frequency(), curve.damping_ratio());
    Ok(easing_result(easing.linear(), curve.duration_ms, frequency, damping_ratio, curve.overshoot(), curve.tolerance))
}

#[wasm_bindgen]
pub fn css(name: &JsValue, spring: &JsValue) -> JsResult<String> {
    let name = input::name(name)?;
    Ok(input::spring(spring)?.css(&name)?)
}

#[wasm_bindgen]
pub fn stops(spring: &JsValue) -> JsResult<JsValue> {
    points(&input::spring(spring)?.easing()?.stops())
}

fn points(points: &[Point]) -> JsResult<JsValue> {
    let list = js_sys::Array::new();
    for point in points {
        list.push(&record(&[("progress", point.progress.into()), ("value", point.value.into())])?);
    }
    Ok(list.into())
}

#[wasm_bindgen]
pub fn fit(spring: &JsValue) -> JsResult<JsValue> {
    let fit = input::spring(spring)?.fit()?;
    record(&[
        ("frequency", fit.frequency.into()),
        ("dampingRatio", fit.damping_ratio.into()),
        ("relativeVelocity", fit.relative_velocity.into()),
        ("stiffness", fit.stiffness.into()),
        ("damping", fit.damping.into()),
        ("mass", fit.mass.into()),
        ("bounce", fit.bounce.into()),
        ("responseSeconds", fit.response_seconds.into()),
        ("smoothingSeconds", fit.smoothing_seconds.into()),
        ("halfLifeSeconds", fit.half_life_seconds.into()),
        ("duration", fit.duration_ms.into()),
        ("overshoot", fit.overshoot.into()),
        ("elasticity", fit.elasticity.into()),
        ("exact", fit.exact.into()),
    ])
}

/// `packed` is the duration, the range and six numbers for each swing. JavaScript keeps it, so there is nothing to free.
#[wasm_bindgen]
pub fn curve(spring: &JsValue) -> JsResult<JsValue> {
    let curve = input::spring(spring)?.curve()?;
    let mut packed = vec![curve.duration_ms, curve.range.0, curve.range.1];
    for Swing { start, rate, oscillator, centre, state } in curve.swings {
        packed.extend_from_slice(&[start, rate, oscillator.damping_ratio, centre, state.offset, state.velocity]);
    }
    record(&[("turningPoints", points(&curve.turns)?), ("packed", to_js(&packed)?)])
}

/// The value, or the velocity, of a packed curve.
#[wasm_bindgen]
pub fn sample(packed: &[f64], progress: &JsValue, velocity: bool) -> JsResult<f64> {
    let (Some(progress), [duration_ms, lowest, highest, swings @ ..]) =
        (progress.as_f64().filter(|p| !p.is_nan()), packed)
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
    Ok(if velocity {
        velocity_at(&swing, *duration_ms, progress)
    } else {
        value_at(&swing, (*lowest, *highest), progress)
    })
}
