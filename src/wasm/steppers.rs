//! The steppers. One export serves them all, as each export costs glue.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::input::wrong_type;
use super::options::read_options;
use super::vector::{JsVector, get, set};
use super::{JsResult, record};
use crate::step::kernel::{self, Chase};
use crate::step::{self, Deadzones};
use crate::{Error, ErrorCode};

/// The most numbers that a prediction returns.
const LARGEST_PREDICTION: f64 = 1e7;

/// A stepper's name in pkg-template/steppers.ts, by position.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Spring,
    Critical,
    Angle,
    Quat,
    Velocity,
    Character,
    VelocityCharacter,
    Smooth,
    SmoothAngle,
    SmoothQuat,
}

/// Each kind, the fields of its state, and its numeric arguments before `dt`.
const SIGNATURES: [(Kind, &[&str], &[&str]); 10] = [
    (Kind::Spring, &["value", "velocity"], &["frequency", "dampingRatio"]),
    (Kind::Critical, &["value", "velocity"], &["smoothingTime"]),
    (Kind::Angle, &["value", "velocity"], &["smoothingTime"]),
    (Kind::Quat, &["value", "velocity"], &["smoothingTime"]),
    (Kind::Velocity, &["value", "velocity", "intermediate"], &["maxSpeed", "smoothingTime"]),
    (Kind::Character, &["position", "velocity", "acceleration"], &["smoothingTime"]),
    (
        Kind::VelocityCharacter,
        &["position", "velocity", "intermediate", "acceleration"],
        &["smoothingTime", "maxAcceleration"],
    ),
    (Kind::Smooth, &["value"], &["smoothingTime"]),
    (Kind::SmoothAngle, &["value"], &["smoothingTime"]),
    (Kind::SmoothQuat, &["value"], &["smoothingTime"]),
];

/// Everything is read and checked before anything is written.
struct Call {
    kind: Kind,
    names: &'static [&'static str],
    fields: Vec<JsVector>,
    target: Vec<f64>,
    arguments: [f64; 2],
    deadzones: Deadzones,
}

pub(super) fn number(name: &str, value: &JsValue) -> JsResult<f64> {
    value.as_f64().ok_or_else(|| wrong_type(name, "a number", value))
}

impl Call {
    fn read(
        kind: usize,
        state: &JsValue,
        target: JsValue,
        given: [&JsValue; 2],
        deadzones: &JsValue,
    ) -> JsResult<Self> {
        let (kind, names, argument_names) = SIGNATURES[kind];
        if !state.is_object() {
            return Err(wrong_type("state", "an object such as { value: 0, velocity: 0 }", state));
        }
        let is_quat = matches!(kind, Kind::Quat | Kind::SmoothQuat);
        let mut fields: Vec<JsVector> = Vec::new();
        for name in names {
            let field = JsVector::read_state(name, get(state, name)?)?;
            let length = if is_quat { 4 - fields.len() } else { fields.first().unwrap_or(&field).numbers.len() };
            JsVector::check_length(name, &field.numbers, length)?;
            fields.push(field);
        }
        let target_name = if names[0] == "position" { "targetVelocity" } else { "target" };
        let target = JsVector::read(target_name, target)?;
        JsVector::check_length(target_name, &target.numbers, fields[0].numbers.len())?;

        let mut arguments = [0.0; 2];
        for ((argument, name), value) in arguments.iter_mut().zip(argument_names).zip(given) {
            *argument = number(name, value)?;
        }
        let [velocity, acceleration] = read_options("deadzones", deadzones, &["velocity", "acceleration"])?;
        let mut deadzones = Deadzones::default();
        if !velocity.is_undefined() {
            deadzones.velocity = number("deadzones.velocity", &velocity)?;
        }
        if !acceleration.is_undefined() {
            deadzones.acceleration = number("deadzones.acceleration", &acceleration)?;
        }
        Ok(Self { kind, names, fields, target: target.numbers, arguments, deadzones })
    }

    fn advance(&mut self, dt: f64) -> crate::Result<()> {
        let mut fields = self.fields.iter_mut().map(|field| field.numbers.as_mut_slice());
        let [a, b, c, d] = [(); 4].map(|()| fields.next().unwrap_or_default());
        let (target, [first, second]) = (&mut self.target, self.arguments);
        if matches!(self.kind, Kind::Angle | Kind::SmoothAngle) {
            kernel::nearest_angles(target, a);
        }
        match self.kind {
            Kind::Spring => kernel::spring(a, b, target, first, second, dt),
            Kind::Critical | Kind::Angle => kernel::critical_spring(a, b, target, first, dt),
            Kind::Quat => kernel::critical_quat(a, b, target, first, dt),
            Kind::Velocity => Chase { integral: d, value: a, velocity: b, intermediate: c }.step(
                target,
                kernel::magnitude("maxSpeed", first)?,
                second,
                dt,
            ),
            Kind::Character => Chase { integral: a, value: b, velocity: c, intermediate: d }.step_character(
                target,
                0.0,
                first,
                dt,
                self.deadzones,
            ),
            Kind::VelocityCharacter => Chase { integral: a, value: b, intermediate: c, velocity: d }.step_character(
                target,
                second,
                first,
                dt,
                self.deadzones,
            ),
            Kind::Smooth | Kind::SmoothAngle => kernel::smooth(a, target, first, dt),
            Kind::SmoothQuat => kernel::smooth_quat(a, target, first, dt),
        }?;
        self.fields.iter().try_for_each(|field| kernel::no_overflow(&field.numbers))
    }

    fn snapshot(&self) -> JsResult<JsValue> {
        let state = record(&[])?;
        for (field, name) in self.fields.iter().zip(self.names) {
            set(&state, name, &field.to_js()?)?;
        }
        Ok(state)
    }
}

/// Updates `state` in place. The smoothing functions instead return the new value.
#[wasm_bindgen]
pub fn step(
    kind: usize,
    state: JsValue,
    target: JsValue,
    dt: &JsValue,
    first: &JsValue,
    second: &JsValue,
    deadzones: &JsValue,
) -> JsResult<JsValue> {
    let mut call = Call::read(kind, &state, target, [first, second], deadzones)?;
    call.advance(number("dt", dt)?)?;
    if let [value] = call.fields.as_slice() {
        return value.to_js();
    }
    for (field, name) in call.fields.iter().zip(call.names) {
        field.write(&state, name)?;
    }
    Ok(state)
}

#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "a struct would have to be built in JavaScript and read back")]
pub fn predict(
    kind: usize,
    state: JsValue,
    target: JsValue,
    dt: &JsValue,
    first: &JsValue,
    second: &JsValue,
    deadzones: &JsValue,
    count: &JsValue,
) -> JsResult<Array> {
    let mut call = Call::read(kind, &state, target, [first, second], deadzones)?;
    let dt = kernel::seconds("secondsPerStep", number("secondsPerStep", dt)?)?;
    let count = kernel::count(number("count", count)?)?;
    if count as f64 * call.target.len() as f64 > LARGEST_PREDICTION {
        let template = "count times the length of the state must be at most ten million. Predict in smaller batches.";
        return Err(Error::new(ErrorCode::OutOfRange, "count", template, &[]).into());
    }
    // A step of no time checks the other arguments, even if the count is 0.
    call.advance(0.0)?;
    let future = Array::new();
    for _ in 0..count {
        call.advance(dt)?;
        future.push(&call.snapshot()?);
    }
    Ok(future)
}

#[wasm_bindgen]
pub fn convert(from: &str, to: &str, value: &JsValue) -> JsResult<f64> {
    let value = number(from, value)?;
    Ok(match (from, to) {
        ("halfLife", _) => step::half_life_to_smoothing_time(value),
        ("strength", _) => step::strength_to_smoothing_time(value),
        (_, "halfLife") => step::smoothing_time_to_half_life(value),
        _ => step::smoothing_time_to_strength(value),
    }?)
}
