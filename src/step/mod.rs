//! Advances a spring by `dt`, for game loops: the functions of Unreal Engine's SpringMath, exact at any frame rate.
//!
//! Times are **seconds**, as `f32` or `f64`. Throughout, ω = 2 / `smoothing_time`, and a smoothing time of 0 snaps.
//!
//! ```
//! use springfit::glam::Vec3;
//! use springfit::step::{SpringState, critical_spring_damper};
//!
//! let mut camera = SpringState::<Vec3>::default();
//! for _ in 0..60 {
//!     critical_spring_damper(&mut camera, Vec3::X, 0.1, 1.0 / 60.0)?;
//! }
//! assert!(camera.value.distance(Vec3::X) < 1e-6);
//! # Ok::<(), springfit::Error>(())
//! ```
//!
//! # Errors
//!
//! A negative time, a NaN, a zero quaternion or a prediction of over 100,000 steps is an error, which leaves the state
//! as it was.

pub(crate) mod dispatch;
pub(crate) mod kernel;
mod state;
mod vector;

use std::f64::consts::LN_2;

use self::dispatch::{Step, Stepper};
pub use self::state::{CharacterState, Deadzones, QuatState, SpringState, VelocityCharacterState, VelocitySpringState};
use self::vector::sealed::Lanes;
pub use self::vector::{Quaternion, Vector};
use crate::base::error::Result;

/// `smoothing_time` × ln 2. Exponential smoothing halves the distance in this time. A critical spring from rest has
/// then gone 40%.
pub fn smoothing_time_to_half_life(smoothing_time: impl Into<f64>) -> Result<f64> {
    Ok(kernel::magnitude("smoothingTime", smoothing_time.into())? * LN_2)
}

/// The inverse of [`smoothing_time_to_half_life`].
pub fn half_life_to_smoothing_time(half_life: impl Into<f64>) -> Result<f64> {
    Ok(kernel::magnitude("halfLife", half_life.into())? / LN_2)
}

/// 2 / `smoothing_time`: Unreal's strength. It is ω, in radians per second, though Unreal's documentation says hertz.
pub fn smoothing_time_to_strength(smoothing_time: impl Into<f64>) -> Result<f64> {
    Ok(2.0 / kernel::magnitude("smoothingTime", smoothing_time.into())?)
}

/// The inverse of [`smoothing_time_to_strength`].
pub fn strength_to_smoothing_time(strength: impl Into<f64>) -> Result<f64> {
    Ok(2.0 / kernel::magnitude("strength", strength.into())?)
}

/// A spring of any damping ratio, 0 included. `frequency` is in hertz.
pub fn spring_damper<V: Vector>(
    state: &mut SpringState<V>,
    target: V,
    frequency: impl Into<f64>,
    damping_ratio: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<()> {
    let step = Step::new(Stepper::Spring, [frequency.into(), damping_ratio.into()], dt.into());
    step_spring(state, target, step)
}

/// A critically damped spring.
pub fn critical_spring_damper<V: Vector>(
    state: &mut SpringState<V>,
    target: V,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<()> {
    step_spring(state, target, Step::smoothing(Stepper::Critical, smoothing_time, dt))
}

/// The same for radians, by the shorter way round. The value is not wrapped, and lands on the target modulo 2π.
pub fn critical_spring_damper_angle<V: Vector>(
    state: &mut SpringState<V>,
    target: V,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<()> {
    step_spring(state, target, Step::smoothing(Stepper::Angle, smoothing_time, dt))
}

/// The same for a rotation, by the shortest arc.
///
/// The spring acts on the rotation vector from the target to the value, as Unreal's does, and `velocity` is that
/// vector's rate. It is the angular velocity for motion about one axis, and tends to it near the target.
pub fn critical_spring_damper_quat<Q: Quaternion>(
    state: &mut QuatState<Q>,
    target: Q,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<()> {
    let step = Step::smoothing(Stepper::Quat, smoothing_time, dt);
    let [value, velocity] = run(step, [state.value.lanes(), state.velocity.lanes()], target)?;
    *state = QuatState { value: Q::from_lanes(value), velocity: Lanes::from_lanes(velocity) };
    Ok(())
}

/// `intermediate` moves straight to the target at `max_speed`. The spring chases the point where it will be one
/// smoothing time later, which cancels the lag.
pub fn velocity_spring_damper<V: Vector>(
    state: &mut VelocitySpringState<V>,
    target: V,
    max_speed: impl Into<f64>,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<()> {
    let step = Step::new(Stepper::Velocity, [max_speed.into(), smoothing_time.into()], dt.into());
    let [value, velocity, intermediate] = run_alike(step, [state.value, state.velocity, state.intermediate], target)?;
    *state = VelocitySpringState { value, velocity, intermediate };
    Ok(())
}

/// The velocity is a critical spring toward `target_velocity`, and the position its exact integral.
pub fn spring_character_update<V: Vector>(
    state: &mut CharacterState<V>,
    target_velocity: V,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
    deadzones: Deadzones,
) -> Result<()> {
    let step = Step { deadzones, ..Step::smoothing(Stepper::Character, smoothing_time, dt) };
    let fields = [state.position, state.velocity, state.acceleration];
    let [position, velocity, acceleration] = run_alike(step, fields, target_velocity)?;
    *state = CharacterState { position, velocity, acceleration };
    Ok(())
}

/// The same, with the velocity on a [velocity spring](velocity_spring_damper).
pub fn velocity_spring_character_update<V: Vector>(
    state: &mut VelocityCharacterState<V>,
    target_velocity: V,
    smoothing_time: impl Into<f64>,
    max_acceleration: impl Into<f64>,
    dt: impl Into<f64>,
    deadzones: Deadzones,
) -> Result<()> {
    let arguments = [smoothing_time.into(), max_acceleration.into()];
    let step = Step { deadzones, ..Step::new(Stepper::VelocityCharacter, arguments, dt.into()) };
    let fields = [state.position, state.velocity, state.intermediate, state.acceleration];
    let [position, velocity, intermediate, acceleration] = run_alike(step, fields, target_velocity)?;
    *state = VelocityCharacterState { position, velocity, intermediate, acceleration };
    Ok(())
}

/// Fills `future` with the states after 1, 2, … steps of [`spring_character_update`].
pub fn spring_character_predict<V: Vector>(
    state: &CharacterState<V>,
    target_velocity: V,
    smoothing_time: impl Into<f64>,
    seconds_per_step: impl Into<f64>,
    future: &mut [CharacterState<V>],
    deadzones: Deadzones,
) -> Result<()> {
    let smoothing_time = smoothing_time.into();
    predict(*state, seconds_per_step.into(), future, |state, dt| {
        spring_character_update(state, target_velocity, smoothing_time, dt, deadzones)
    })
}

/// Fills `future` with the states after 1, 2, … steps of [`velocity_spring_character_update`].
pub fn velocity_spring_character_predict<V: Vector>(
    state: &VelocityCharacterState<V>,
    target_velocity: V,
    smoothing_time: impl Into<f64>,
    max_acceleration: impl Into<f64>,
    seconds_per_step: impl Into<f64>,
    future: &mut [VelocityCharacterState<V>],
    deadzones: Deadzones,
) -> Result<()> {
    let (smoothing_time, limit) = (smoothing_time.into(), max_acceleration.into());
    predict(*state, seconds_per_step.into(), future, |state, dt| {
        velocity_spring_character_update(state, target_velocity, smoothing_time, limit, dt, deadzones)
    })
}

/// Fills `future` with the states after 1, 2, … steps of [`critical_spring_damper_quat`].
pub fn critical_spring_damper_quat_predict<Q: Quaternion>(
    state: &QuatState<Q>,
    target: Q,
    smoothing_time: impl Into<f64>,
    seconds_per_step: impl Into<f64>,
    future: &mut [QuatState<Q>],
) -> Result<()> {
    let smoothing_time = smoothing_time.into();
    predict(*state, seconds_per_step.into(), future, |state, dt| {
        critical_spring_damper_quat(state, target, smoothing_time, dt)
    })
}

/// The new value, whose distance from the target has shrunk by exp(−`dt` / `smoothing_time`).
pub fn exponential_smoothing<V: Vector>(
    value: V,
    target: V,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<V> {
    Ok(run_alike(Step::smoothing(Stepper::Smooth, smoothing_time, dt), [value], target)?[0])
}

/// The same for radians, by the shorter way round.
pub fn exponential_smoothing_angle<V: Vector>(
    value: V,
    target: V,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<V> {
    Ok(run_alike(Step::smoothing(Stepper::SmoothAngle, smoothing_time, dt), [value], target)?[0])
}

/// The same for a rotation, by the shortest arc.
pub fn exponential_smoothing_quat<Q: Quaternion>(
    value: Q,
    target: Q,
    smoothing_time: impl Into<f64>,
    dt: impl Into<f64>,
) -> Result<Q> {
    Ok(run_alike(Step::smoothing(Stepper::SmoothQuat, smoothing_time, dt), [value], target)?[0])
}

fn step_spring<V: Vector>(state: &mut SpringState<V>, target: V, step: Step) -> Result<()> {
    let [value, velocity] = run_alike(step, [state.value, state.velocity], target)?;
    *state = SpringState { value, velocity };
    Ok(())
}

fn predict<S: Copy>(mut state: S, dt: f64, future: &mut [S], step: impl Fn(&mut S, f64) -> Result<()>) -> Result<()> {
    kernel::check_prediction(dt, future.len() as f64, 4.0)?;
    // A step of no time checks the other arguments, even if there is nothing to fill.
    step(&mut state, 0.0)?;
    for slot in future {
        step(&mut state, dt)?;
        *slot = state;
    }
    Ok(())
}

/// The fields after the step, for a state whose fields all have the target's type.
fn run_alike<L: Lanes, const N: usize>(step: Step, fields: [L; N], target: L) -> Result<[L; N]> {
    Ok(run(step, fields.map(L::lanes), target)?.map(L::from_lanes))
}

fn run<L: Lanes, const N: usize>(step: Step, mut fields: [[f64; 4]; N], target: L) -> Result<[[f64; 4]; N]> {
    let single_precision = if L::IS_SINGLE_PRECISION { u32::MAX } else { 0 };
    step.run(fields.as_flattened_mut(), &mut target.lanes(), single_precision)?;
    Ok(fields)
}
