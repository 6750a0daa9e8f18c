//! The steppers, on slices of any length. `dispatch` is their one caller.
//!
//! Each checks its times before it changes anything. The slices have equal lengths, but for a quaternion's velocity.

use std::f64::consts::TAU;

use super::state::Deadzones;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::lean::sure;
use crate::base::math::{exp, is_finite, larger, limit, one_minus_exp, smaller};
use crate::base::number::round;
use crate::solve::oscillator::{Oscillator, State, Transition};
use crate::solve::rotation::Rotation;
use crate::spec::options::LARGEST_RATIO;

/// Checks a number against 0 and `highest`.
#[inline(never)]
fn check(name: &str, number: f64, highest: f64, allowed: &str) -> Result<()> {
    if number >= 0.0 && number <= highest {
        return Ok(());
    }
    let code = if number.is_nan() { ErrorCode::InvalidValue } else { ErrorCode::OutOfRange };
    Err(Error::expected(code, name, allowed).number(number))
}

#[inline(never)]
fn check_seconds(name: &str, number: f64) -> Result<()> {
    check(name, number, f64::MAX, "a finite number of seconds, 0 or more")
}

/// Infinity is allowed.
#[inline(never)]
fn check_magnitude(name: &str, number: f64) -> Result<()> {
    check(name, number, f64::INFINITY, "a number, 0 or more")
}

/// The number, checked, and with −0 as 0.
#[inline(always)]
pub(crate) fn magnitude(name: &str, number: f64) -> Result<f64> {
    check_magnitude(name, number).map(|()| number.abs())
}

/// Checks a prediction of `count` steps, each of `length` numbers.
pub(crate) fn check_prediction(seconds_per_step: f64, count: f64, length: f64) -> Result<()> {
    check_seconds("secondsPerStep", seconds_per_step)?;
    let allowed = "a whole number from 0 to 100,000";
    if count.floor() < count {
        return Err(Error::expected(ErrorCode::InvalidValue, "count", allowed).number(count));
    }
    check("count", count, 100_000.0, allowed)?;
    if count * length > 1e7 {
        let template = "count times the length of the state must be at most ten million. Predict in smaller batches.";
        return Err(Error::new(ErrorCode::OutOfRange, "count", template));
    }
    Ok(())
}

pub(crate) fn finite(name: &str, numbers: &[f64]) -> Result<()> {
    // A plain loop with no branch in it stays quick when the wasm is optimised for size. Only NaN and infinity times 0
    // are not 0.
    let (mut sum, mut index) = (0.0, 0);
    while index < numbers.len() {
        sum += numbers[index] * 0.0;
        index += 1;
    }
    if sum == 0.0 {
        return Ok(());
    }
    let culprit = numbers.iter().find(|number| !is_finite(**number));
    Err(Error::expected(ErrorCode::InvalidValue, name, "finite").number(*culprit.unwrap_or(&0.0)))
}

pub(crate) fn overflow() -> Error {
    let template = "This step overflows the state. Use smaller values, or a longer time or a lower frequency.";
    Error::new(ErrorCode::OutOfRange, "state", template)
}

#[inline(never)]
fn check_times(smoothing_time: f64, dt: f64) -> Result<()> {
    check_seconds("smoothingTime", smoothing_time)?;
    check_seconds("dt", dt)
}

/// ω, once both times are checked.
#[inline(always)]
fn rate(smoothing_time: f64, dt: f64) -> Result<f64> {
    check_times(smoothing_time, dt).map(|()| 2.0 / smoothing_time.abs())
}

fn critical(omega: f64, dt: f64) -> Transition {
    Oscillator::new(1.0).transition_in_seconds(omega, dt)
}

#[inline(never)]
fn distance(from: &[f64], to: &[f64]) -> f64 {
    from.iter().zip(to).map(|(from, to)| (to - from) * (to - from)).sum::<f64>().sqrt()
}

fn apply(transition: Transition, value: &mut [f64], velocity: &mut [f64], target: &[f64]) {
    let count = value.len().min(velocity.len()).min(target.len());
    for index in 0..count {
        let next = transition.apply(State { offset: value[index] - target[index], velocity: velocity[index] });
        (value[index], velocity[index]) = (target[index] + next.offset, next.velocity + 0.0);
    }
}

pub(crate) fn spring(
    value: &mut [f64],
    velocity: &mut [f64],
    target: &[f64],
    hertz: f64,
    ratio: f64,
    dt: f64,
) -> Result<()> {
    let omega = TAU * magnitude("frequency", hertz)?;
    check("dampingRatio", ratio, LARGEST_RATIO, "a number from 0 to 1e9")?;
    check_seconds("dt", dt)?;
    if dt > 0.0 {
        apply(Oscillator::new(ratio.abs()).transition_in_seconds(omega, dt), value, velocity, target);
    }
    Ok(())
}

pub(crate) fn critical_spring(
    value: &mut [f64],
    velocity: &mut [f64],
    target: &[f64],
    smoothing_time: f64,
    dt: f64,
) -> Result<()> {
    let omega = rate(smoothing_time, dt)?;
    if dt > 0.0 {
        apply(critical(omega, dt), value, velocity, target);
    }
    Ok(())
}

fn copy(to: &mut [f64], from: &[f64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

/// Moves each target by whole turns to within half a turn of its angle.
pub(crate) fn nearest_angles(target: &mut [f64], angles: &[f64]) {
    for (target, angle) in target.iter_mut().zip(angles) {
        // An exact half turn is left as it is, so it goes the way that it was written.
        let turns = (angle - *target) / TAU;
        *target += if turns.abs() > 0.5 { TAU * round(turns) } else { 0.0 };
    }
}

/// Lets `step` move the rotation vector that takes the target to the value.
pub(crate) fn turn(
    value: &mut [f64],
    target: &[f64],
    dt: f64,
    step: impl FnOnce(&mut [f64]) -> Result<()>,
) -> Result<()> {
    let (mut offset, target) = Rotation::new("value", value)?.offset_from(Rotation::new("target", target)?);
    step(&mut offset)?;
    if !is_finite(distance(&[0.0; 3], &offset)) {
        return Err(overflow());
    }
    if dt > 0.0 {
        copy(value, &target.turned_by(offset).to_array());
    }
    Ok(())
}

pub(crate) fn smooth(value: &mut [f64], target: &[f64], smoothing_time: f64, dt: f64) -> Result<()> {
    let omega = rate(smoothing_time, dt)?;
    if dt > 0.0 {
        let left = exp(-dt * omega / 2.0);
        value.iter_mut().zip(target).for_each(|(value, target)| *value = target + (*value - target) * left);
    }
    Ok(())
}

/// A critical spring, and what may stand behind and before it.
pub(crate) struct Chase<'a> {
    /// Receives the integral of `value`. It may be empty.
    pub integral: &'a mut [f64],
    pub value: &'a mut [f64],
    pub velocity: &'a mut [f64],
    /// Moves straight to the target at a limited speed. If it is empty, the spring chases the target itself.
    pub intermediate: &'a mut [f64],
}

impl Chase<'_> {
    /// A critical spring trails a steadily moving point by 2/ω = `smoothing_time`. So while it chases the point one
    /// smoothing time ahead of `intermediate`, its offset from `intermediate` obeys the plain equation. Once that point
    /// has reached the target, so does its offset from the target. The step is split at that moment.
    pub fn step(&mut self, target: &[f64], speed: f64, smoothing_time: f64, dt: f64) -> Result<()> {
        let omega = rate(smoothing_time, dt)?;
        if dt == 0.0 {
            return Ok(());
        }
        let gap = distance(self.intermediate, target);
        let arrival = if gap > 0.0 { gap / speed } else { 0.0 };
        let on_the_way = limit(arrival - smoothing_time, 0.0, dt);
        let legs = [Leg::new(omega, on_the_way), Leg::new(omega, dt - on_the_way)];
        for (index, &goal) in target.iter().enumerate() {
            let (value, velocity) = sure(self.value.get_mut(index).zip(self.velocity.get_mut(index)));
            let mut state = State { offset: *value, velocity: *velocity };
            let mut area = 0.0;
            if let Some(point) = self.intermediate.get_mut(index) {
                let drift = if arrival > 0.0 { (goal - *point) / arrival } else { 0.0 };
                area += legs[0].follow(&mut state, *point, drift);
                *point = if dt >= arrival { goal } else { *point + drift * dt };
            }
            area += legs[1].follow(&mut state, goal, 0.0);
            if smoothing_time == 0.0 && dt >= arrival {
                state = State { offset: goal, velocity: 0.0 };
            }
            (*value, *velocity) = (state.offset, state.velocity);
            if let Some(integral) = self.integral.get_mut(index) {
                *integral += area;
            }
        }
        Ok(())
    }

    /// The same for a character, whose velocity is the value. It snaps when all is near rest at once.
    pub fn step_character(
        &mut self,
        target: &[f64],
        limit: f64,
        smoothing_time: f64,
        dt: f64,
        zones: Deadzones,
    ) -> Result<()> {
        check_magnitude("deadzones.velocity", zones.velocity)?;
        check_magnitude("deadzones.acceleration", zones.acceleration)?;
        self.step(target, magnitude("maxAcceleration", limit)?, smoothing_time, dt)?;
        let acceleration = self.velocity.iter().map(|part| part * part).sum::<f64>().sqrt();
        let gap = larger(distance(self.value, target), distance(self.intermediate, target));
        if dt > 0.0 && gap <= zones.velocity && acceleration <= zones.acceleration {
            copy(self.value, target);
            self.velocity.fill(0.0);
        }
        Ok(())
    }
}

/// A part of a step over which the chased point moves steadily.
struct Leg {
    seconds: f64,
    transition: Transition,
    /// The integral of the offset over the leg, for each unit of starting offset and of starting velocity.
    area: State,
}

impl Leg {
    fn new(omega: f64, seconds: f64) -> Self {
        // The offset is (y₀·(1 + ωt) + v₀·t)·e^(−ωt). With x = ωt, ∫t·e^(−ωt) = t²·(1 − (1 + x)·e^(−x)) / x².
        let x = smaller(1e300, omega * seconds);
        let (plain, weighted) = if x < 0.01 {
            // The closed form would subtract nearly equal numbers.
            let series = 0.5 - x * (1.0 / 3.0 - x * (1.0 / 8.0 - x * (1.0 / 30.0 - x * (1.0 / 144.0 - x / 840.0))));
            (seconds * (exp(-x) + x * series), seconds * series)
        } else {
            (one_minus_exp(x) / omega, (one_minus_exp(x) - x * exp(-x)) / x / omega)
        };
        let area = State { offset: plain + x * weighted, velocity: seconds * weighted };
        Self { seconds, transition: critical(omega, seconds), area }
    }

    /// Advances `state`, a value and its velocity, behind a point. Returns the integral of the value.
    fn follow(&self, state: &mut State, point: f64, drift: f64) -> f64 {
        if self.seconds == 0.0 {
            return 0.0;
        }
        let before = State { offset: state.offset - point, velocity: state.velocity - drift };
        let after = self.transition.apply(before);
        *state = State { offset: point + drift * self.seconds + after.offset, velocity: drift + after.velocity };
        (point + drift * self.seconds / 2.0) * self.seconds
            + before.offset * self.area.offset
            + before.velocity * self.area.velocity
    }
}
