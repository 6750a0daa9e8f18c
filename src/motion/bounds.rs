//! Keeps a number inside its bounds without clamping it: a swing that would cross is damped until it turns at the bound.
//!
//! The damping force is zero at a turning point, so the spring's own damping can take over there without a kink.

use crate::base::lean::sure;
use crate::base::math::{larger, limit};
use crate::base::roots::threshold;
use crate::base::wire::wire;
use crate::solve::curve::Curve;
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::settle::Release;

/// A start outside, then a turn at each bound. Later swings are smaller than those.
const MOST_HELD_SWINGS: usize = 4;
/// Enough to stop a start that is on a bound and heads out, within a billionth of a radian.
const MOST_DAMPING: f64 = 1e9;

/// A stretch of constant damping.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    /// In seconds.
    pub start: f64,
    pub oscillator: Oscillator,
    /// Its velocity is per second.
    pub state: State,
    /// Whether it is damped more than the spring is.
    pub is_held: bool,
}

wire!(Leg { start, oscillator, state, is_held });

/// The legs, and the seconds that they take to settle. `start` and the bounds are offsets from the goal.
///
/// An overshoot shape lends each leg the damping of its own next swing, and the last leg that of its last.
pub(super) fn plan(curve: &Curve, start: State, (low, high): (f64, f64)) -> (Vec<Leg>, f64) {
    let (omega, swings) = (curve.omega(), curve.swings());
    let mut state = State { offset: start.offset, velocity: start.velocity / omega };
    let (mut legs, mut radians, mut excursion) = (Vec::new(), 0.0, start.offset.abs());
    loop {
        let is_last = legs.len() == MOST_HELD_SWINGS;
        let own = swings.get(legs.len()).filter(|_| !is_last).unwrap_or(sure(swings.last())).oscillator.damping_ratio;
        // The rise of a shape above 2 has no damping, or less than none.
        let own = larger(own, if curve.is_constant() { 0.0 } else { 0.05 });
        let damped = |more: f64| Release::new(Oscillator::new(own + more), state);
        let crosses = |more: f64| {
            let turn = damped(more).turn(0.0).1;
            more < MOST_DAMPING && ((turn > high && state.offset <= high) || (turn < low && state.offset >= low))
        };
        let is_held = crosses(0.0);
        let release = damped(if is_held { threshold(1.0, &crosses) } else { 0.0 });
        let per_second = State { offset: state.offset, velocity: state.velocity * omega };
        legs.push(Leg { start: radians / omega, oscillator: release.oscillator, state: per_second, is_held });

        let (time, offset) = release.turn(0.0);
        excursion = larger(excursion, offset.abs());
        let band = curve.tolerance() / 2.0 * excursion;
        if is_last || offset.abs() <= band {
            return (legs, ((radians + release.settling_time(band)) / omega * 1000.0).ceil() / 1000.0);
        }
        // Rounding must not put a turn on the bound outside it, where the next swing on that side would be free.
        let offset = if is_held { limit(offset, low, high) } else { offset };
        (state, radians) = (State { offset, velocity: 0.0 }, radians + time);
    }
}
