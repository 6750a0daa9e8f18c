//! The steppers' module. A state may hold many thousands of numbers, so JavaScript writes it into the memory itself.

use wasm_bindgen::prelude::*;

use super::arena;
use super::call::answer;
use crate::base::host::Wire;
use crate::step::dispatch::{Step, Stepper};
use crate::step::{self, Deadzones, kernel};

/// The address of room for `count` numbers, which lasts through the next call to `step`.
#[wasm_bindgen]
pub fn reserve(count: usize) -> usize {
    arena::reset();
    arena::room(count)
}

/// At `address` stand the target and then the fields, each of `length` numbers.
#[allow(unsafe_code, reason = "wasm-bindgen's wrapper would copy each argument several times")]
#[unsafe(no_mangle)]
extern "C" fn step(
    stepper: usize,
    address: usize,
    length: usize,
    single_precision: u32,
    first: f64,
    second: f64,
    dt: f64,
    velocity: f64,
    acceleration: f64,
) -> bool {
    let stepper = Stepper::ALL[stepper];
    #[allow(unsafe_code, reason = "JavaScript has filled the room that `reserve` gave it")]
    let numbers = unsafe { std::slice::from_raw_parts_mut(address as *mut f64, length * (stepper.fields().len() + 1)) };
    let (target, state) = numbers.split_at_mut(length);
    let step = Step { stepper, arguments: [first, second], dt, deadzones: Deadzones { velocity, acceleration } };
    step.run(state, target, single_precision).is_ok()
}

/// Checks a prediction's arguments.
#[wasm_bindgen]
pub fn predict() -> bool {
    answer(|| kernel::check_prediction(f64::receive(), f64::receive(), f64::receive()))
}

/// From a number, whether it is a smoothing time, and whether the other unit is a half-life: the converted number.
#[wasm_bindgen]
pub fn convert() -> bool {
    answer(|| {
        let number = f64::receive();
        match Wire::receive() {
            (true, true) => step::smoothing_time_to_half_life(number),
            (true, false) => step::smoothing_time_to_strength(number),
            (false, true) => step::half_life_to_smoothing_time(number),
            (false, false) => step::strength_to_smoothing_time(number),
        }
        .map(|converted| converted.send())
    })
}
