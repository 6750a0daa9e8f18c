//! The overshoot and elasticity curve: one frequency, and a damping ratio solved for each swing.
//!
//! A constant spring cannot have both a chosen peak and a chosen number of turns. But the damping force is zero at a
//! turning point, so the damping can change there without a kink.

use crate::base::lean::Add;
use std::f64::consts::PI;

use crate::base::math;
use crate::base::math::{larger, smaller};
use crate::base::roots::threshold;
use crate::base::wire::wire;
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::settle::Release;

/// The most that one swing may decay. A swing that must end nearer the target is this one, scaled to fit, as if dry
/// friction had stopped it. That is how the last swing lands in finite time.
pub(crate) const LEAST_RATIO: f64 = 0.02;

/// A point of a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The share of the duration, from 0 to 1.
    pub progress: f64,
    /// The share of the travel: 0 at the start and 1 on the target.
    pub value: f64,
}

wire!(Point { progress, value });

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

wire!(Swing { start, rate, oscillator, centre, state });

impl Swing {
    /// The state relative to `centre`, per radian.
    pub fn state_at(&self, progress: f64) -> State {
        self.oscillator.advance(self.state, (progress - self.start) * self.rate)
    }

    /// The value and its slope per unit of progress.
    pub fn sample(&self, progress: f64) -> (f64, f64) {
        let state = self.state_at(progress);
        (self.centre + state.offset, state.velocity * self.rate)
    }

    /// The swing between two offsets from the target, from rest to rest, and its length in radians.
    #[inline(always)]
    fn between(from: f64, to: f64) -> (Self, f64) {
        let ratio = larger((to / from).abs(), LEAST_RATIO);
        let (oscillator, offset) = (Oscillator::with_decay(ratio), (from - to) / (1.0 + ratio));
        let state = State { offset, velocity: 0.0 };
        (Self { start: 0.0, rate: 1.0, oscillator, centre: 1.0 + from - offset, state }, oscillator.half_period())
    }
}

/// The swing from the start to the peak, and its length in radians. `launch` is in travels per radian, if it is given.
#[inline(never)]
pub(crate) fn rise(overshoot: f64, launch: Option<f64>) -> (Swing, f64) {
    let excess = overshoot - 1.0;
    let (mut swing, mut radians) = Swing::between(-1.0, excess);
    if excess > 1.0 {
        // From rest no damped spring passes 2, so the rise is undamped and launched.
        let launch = ((excess - 1.0) * (excess + 1.0)).sqrt();
        swing = Swing { oscillator: Oscillator::new(0.0), centre: 1.0, state: State::launched(launch), ..swing };
        radians = PI - math::atan(launch);
    }
    if let Some(launch) = launch.filter(|launch| *launch != swing.state.velocity) {
        swing.state.velocity = launch;
        swing.oscillator = damping_for_peak(swing.state, overshoot - swing.centre);
        radians = Release::new(swing.oscillator, swing.state).peak().0;
    }
    (swing, radians)
}

/// The rises of a spring that is launched at `velocity` travels per second. Its *pace*, in radians per millisecond,
/// decides the launch per radian.
pub(crate) struct Rises {
    pub overshoot: f64,
    pub velocity: Option<f64>,
}

impl Rises {
    #[inline(never)]
    pub fn at(&self, pace: f64) -> (Swing, f64) {
        rise(self.overshoot, self.velocity.map(|velocity| velocity / 1000.0 / pace))
    }

    /// The pace at which the rise, with `after` radians more, takes `time`.
    pub fn pace_within(&self, time: f64, after: f64) -> f64 {
        let radians = match self.velocity {
            Some(_) => threshold(1.0, &|radians: f64| self.at(radians / time).1 + after > radians),
            None => self.at(1.0).1 + after,
        };
        radians / time
    }
}

/// The peak falls as the damping ratio rises, from infinity at −1 to nothing.
pub(crate) fn damping_for_peak(start: State, offset: f64) -> Oscillator {
    let is_too_high = |above_least: f64| Release::new(Oscillator::new(above_least - 1.0), start).peak().1 > offset;
    Oscillator::new(threshold(2.0, &is_too_high) - 1.0)
}

/// The swings of a whole curve.
pub(crate) struct Swings {
    pub swings: Vec<Swing>,
    pub turns: Vec<Point>,
    /// The lowest value.
    pub lowest: f64,
    /// How long they last in all, in radians of the rise.
    pub radians: f64,
}

/// `tail_scale` lengthens all the swings after the peak.
#[inline(never)]
pub(crate) fn solve(overshoot: f64, elasticity: f64, &(rise, mut radians): &(Swing, f64), tail_scale: f64) -> Swings {
    let excess = overshoot - 1.0;
    let count = if excess > 0.0 { elasticity.ceil() as u32 } else { 0 };
    // Swings after the peak vanish in time as well as in size, so that the curve is continuous in both inputs.
    let tail_stretch = smaller((excess / LEAST_RATIO).sqrt(), 1.0) * tail_scale;
    let last_stretch = elasticity - (elasticity.ceil() - 1.0);

    let (mut swings, mut turns) = (vec![rise], Vec::new());
    if rise.state.velocity < 0.0 {
        let (time, offset) = Release::new(rise.oscillator, rise.state).turn(0.0);
        turns.add(Point { progress: time, value: smaller(rise.centre + offset, 0.0) });
    }
    let (mut from, mut value) = (excess, overshoot);
    for index in 1..count + 1 {
        let share = larger(0.0, 1.0 - f64::from(index) / elasticity);
        let to = excess * share * share * if index % 2 == 0 { 1.0 } else { -1.0 };
        let stretch = if index == count { tail_stretch * last_stretch } else { tail_stretch };
        let (swing, length) = Swing::between(from, to);
        swings.add(Swing { start: radians, rate: 1.0 / stretch, ..swing });
        turns.add(Point { progress: radians, value });
        radians += length * stretch;
        (from, value) = (to, 1.0 + to);
    }
    for swing in swings.iter_mut() {
        swing.start /= radians;
        swing.rate *= radians;
    }
    let mut lowest = 0.0;
    for turn in turns.iter_mut() {
        turn.progress /= radians;
        lowest = smaller(lowest, turn.value);
    }
    Swings { swings, turns, lowest, radians }
}
