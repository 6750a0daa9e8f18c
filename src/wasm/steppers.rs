//! The steppers' module. A state may hold many thousands of numbers, so JavaScript writes it into the memory itself.

#[cfg(feature = "wasm-page")]
use super::arena::{make_room, take_room};
use super::export::{direct_exports, exports};
use crate::base::error::Result;
use crate::base::lean::sure;
use crate::step::dispatch::{Step, Stepper};
use crate::step::{self, Deadzones, kernel};

/// The tools module has no arena, and never runs these exports.
#[cfg(not(feature = "wasm-page"))]
use no_room::{make_room, take_room};
#[cfg(not(feature = "wasm-page"))]
mod no_room {
    pub fn make_room(_: usize) -> usize {
        unreachable!()
    }

    pub fn take_room() -> &'static mut [f64] {
        unreachable!()
    }
}

direct_exports!(
    /// The address of `count` zeros, for `step_room`.
    fn reserve_room(count: usize) -> Result<f64> {
        Ok(make_room(count) as f64)
    }

    /// Steps in place. The room has the target and then each field, `length` numbers apart. `stepper` is the `id` of a
    /// signature. Each bit of `single_precision` says that a field will be narrowed to 32 bits. The last two are the
    /// deadzones.
    fn step_room(
        stepper: usize,
        length: usize,
        single_precision: usize,
        first: f64,
        second: f64,
        dt: f64,
        velocity: f64,
        acceleration: f64,
    ) -> Result<f64> {
        let (target, state) = sure(take_room().split_at_mut_checked(length));
        let deadzones = Deadzones { velocity, acceleration };
        let step = Step { stepper: *sure(Stepper::ALL.get(stepper)), arguments: [first, second], dt, deadzones };
        step.run(state, target, single_precision as u32).map(|()| 0.0)
    }
);

exports!(
    /// `length` is that of each field.
    fn check_prediction(seconds_per_step: f64, count: f64, length: f64) -> Result<()> {
        kernel::check_prediction(seconds_per_step, count, length)
    }

    fn to_half_life(smoothing_time: f64) -> Result<f64> {
        step::smoothing_time_to_half_life(smoothing_time)
    }

    fn from_half_life(half_life: f64) -> Result<f64> {
        step::half_life_to_smoothing_time(half_life)
    }

    fn to_strength(smoothing_time: f64) -> Result<f64> {
        step::smoothing_time_to_strength(smoothing_time)
    }

    fn from_strength(strength: f64) -> Result<f64> {
        step::strength_to_smoothing_time(strength)
    }
);
