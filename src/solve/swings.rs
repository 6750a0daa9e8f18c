//! The overshoot and elasticity curve: one frequency, and a damping ratio solved for each swing.
//!
//! A constant spring cannot have both a chosen peak and a chosen number of turns. But the damping force is zero at a
//! turning point, so the damping can change there without a kink.

use std::f64::consts::PI;

use crate::base::math;
use crate::solve::oscillator::{Oscillator, State};

/// The most that one swing may decay. A swing that must end nearer the target is this one, scaled to fit, as if dry
/// friction had stopped it. That is how the last swing lands in finite time.
const LEAST_RATIO: f64 = 0.02;

/// A stretch of a curve over which the damping is constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Swing {
    /// The progress at which it starts.
    pub start: f64,
    /// Radians per unit of progress.
    pub rate: f64,
    pub oscillator: Oscillator,
    /// The value that it oscillates about.
    pub centre: f64,
    /// Its starting state, relative to `centre`.
    pub state: State,
}

/// The swings, the value at which each ends, and how many radians they last in all.
pub(crate) fn solve(overshoot: f64, elasticity: f64) -> (Vec<Swing>, Vec<f64>, f64) {
    let excess = overshoot - 1.0;
    let turns = if excess > 0.0 { elasticity.ceil() as u32 } else { 0 };
    // Swings after the peak vanish in time as well as in size, so that the curve is continuous in both inputs.
    let tail_stretch = (excess / LEAST_RATIO).sqrt().min(1.0);
    let last_stretch = elasticity - (elasticity.ceil() - 1.0);

    let (mut swings, mut ends) = (Vec::new(), Vec::new());
    let (mut from, mut radians) = (-1.0_f64, 0.0);
    for index in 0..=turns {
        let share = (1.0 - f64::from(index) / elasticity).max(0.0);
        let to = excess * share * share * if index % 2 == 0 { 1.0 } else { -1.0 };
        let stretch = match index {
            0 => 1.0,
            _ if index == turns => tail_stretch * last_stretch,
            _ => tail_stretch,
        };
        let (oscillator, state, length) = if index == 0 && excess > 1.0 {
            // From rest no spring passes 2, so the rise is undamped and launched.
            let launch = ((excess - 1.0) * (excess + 1.0)).sqrt();
            (Oscillator::new(0.0), State::launched(launch), PI - math::atan(launch))
        } else {
            let ratio = (to / from).abs().max(LEAST_RATIO);
            let oscillator = Oscillator::with_decay(ratio);
            (oscillator, State { offset: (from - to) / (1.0 + ratio), velocity: 0.0 }, oscillator.half_period())
        };
        swings.push(Swing {
            start: radians,
            rate: 1.0 / stretch,
            oscillator,
            centre: 1.0 + from - state.offset,
            state,
        });
        ends.push(if index == 0 { overshoot } else { 1.0 + to });
        radians += length * stretch;
        from = to;
    }
    for swing in &mut swings {
        swing.start /= radians;
        swing.rate *= radians;
    }
    (swings, ends, radians)
}
