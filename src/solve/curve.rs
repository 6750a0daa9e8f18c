//! The exact motion from 0 to 1, as a function of progress.

use crate::base::lean::{Add, sure};
use std::f64::consts::TAU;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::{is_finite, larger, limit, smaller};
use crate::base::messages;
use crate::base::number::{round, tidy};
use crate::base::roots::bisect;
use crate::base::wire::wire;
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::settle::{Release, radians_to_peak, radians_to_settle};
pub use crate::solve::swings::Point;
use crate::solve::swings::{self, Rises, Swing, Swings};
use crate::spec::builder::DEFAULT_ELASTICITY;
use crate::spec::spring::{Shape, Speed, Spring};

/// The most stops or keyframes in any output.
pub(crate) const MOST_STOPS: usize = 10_000;

/// Enough to stop a launch of 1e9 travels a second at 0.001 Hz.
pub(crate) const MOST_RISE_DAMPING: f64 = 1e11;

/// The exact motion of a [`Spring`].
///
/// ```
/// let curve = springfit::Spring::builder().overshoot(1.5).elasticity(2.0).build()?.curve()?;
/// let [peak, dip] = curve.turning_points() else { panic!("two turns") };
/// assert_eq!((peak.value, dip.value), (1.5, 0.875));
/// assert!((curve.at(peak.progress) - 1.5).abs() < 1e-9);
/// # Ok::<(), springfit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// In order, and never empty.
    swings: Vec<Swing>,
    turns: Vec<Point>,
    duration_ms: f64,
    omega: f64,
    range: (f64, f64),
    rest: f64,
    tolerance: f64,
    is_constant: bool,
    is_cut_short: bool,
}

wire!(opaque Curve { duration_ms, range, swings, turns, omega, rest, tolerance, is_constant, is_cut_short });

impl Spring {
    /// Solves the motion.
    ///
    /// # Errors
    ///
    /// If it would last over ten minutes or turn over 10,000 times, or has a peak time but no peak.
    pub fn curve(&self) -> Result<Curve> {
        let mut curve = match self.shape {
            Shape::Swings { overshoot, elasticity, velocity } => {
                self.swinging_curve(overshoot, elasticity.unwrap_or(DEFAULT_ELASTICITY), velocity)
            }
            Shape::Constant { damping_ratio, velocity } => {
                self.constant_curve(Oscillator::new(damping_ratio), velocity)
            }
        };
        if let Ok(curve) = &mut curve {
            if !curve.is_constant {
                self.check_timing(curve.omega, curve.duration_ms)?;
            }
            if self.clamp {
                curve.end_at_arrival();
            }
        }
        curve
    }

    /// Whether `clamp` ends it sooner than the whole spring, which it does not if that never passes its target.
    pub(crate) fn is_cut_short(&self) -> Result<bool> {
        Ok(self.clamp && self.curve()?.is_cut_short)
    }

    /// Its timing is not checked. `velocity` is in travels per second.
    pub(crate) fn swinging_curve(&self, overshoot: f64, elasticity: f64, velocity: Option<f64>) -> Result<Curve> {
        let launched = Rises { overshoot, velocity };
        let natural_rise = swings::rise(overshoot, None);
        let mut solved = swings::solve(overshoot, elasticity, &natural_rise, 1.0);
        let tail = solved.radians - natural_rise.1;

        let (duration_ms, omega) = match self.speed {
            Speed::Instant => return Ok(self.instant_curve(natural_rise.0.oscillator)),
            Speed::PeakTime(_) if overshoot == 1.0 => return Err(no_peak()),
            Speed::Duration(time) if velocity.is_none() => (time, solved.radians / time * 1000.0),
            Speed::Omega(omega) if velocity.is_none() => {
                let time = larger(round(solved.radians / omega * 1000.0), 1.0);
                (time, solved.radians / time * 1000.0)
            }
            Speed::PeakTime(number) | Speed::Omega(number) if tail > 0.0 => {
                // The rise keeps its exact time and velocity, and the tail is stretched to end on a whole millisecond.
                // A fast launch must slow the rise to peak on time, so the tail keeps the pace that it has from rest.
                let (pace, tail_pace) = match self.speed {
                    Speed::PeakTime(_) => (launched.pace_within(number, 0.0), natural_rise.1 / number),
                    _ => (number / 1000.0, number / 1000.0),
                };
                let rise = launched.at(pace);
                let time = (rise.1 / pace + tail / tail_pace).ceil();
                solved = swings::solve(overshoot, elasticity, &rise, (time * pace - rise.1) / tail);
                (time, tail_pace * 1000.0)
            }
            Speed::Duration(number) | Speed::PeakTime(number) | Speed::Omega(number) => {
                let time = match self.speed {
                    Speed::Omega(_) => (launched.at(number / 1000.0).1 / number * 1000.0).ceil(),
                    _ => number,
                };
                solved = swings::solve(overshoot, elasticity, &launched.at(launched.pace_within(time, tail)), 1.0);
                (time, solved.radians / time * 1000.0)
            }
        };

        let Swings { swings, turns, lowest, .. } = solved;
        if sure(swings.first()).oscillator.damping_ratio > MOST_RISE_DAMPING {
            return Err(Error::new(ErrorCode::OutOfRange, "relativeVelocity", messages::LATE_PEAK));
        }
        let range = (lowest, overshoot);
        Ok(Curve {
            swings,
            turns,
            duration_ms,
            omega,
            range,
            rest: 1.0,
            tolerance: self.tolerance,
            is_constant: false,
            is_cut_short: false,
        })
    }

    fn constant_curve(&self, oscillator: Oscillator, velocity: f64) -> Result<Curve> {
        let mut curve = self.instant_curve(oscillator);
        if matches!(self.speed, Speed::Instant) {
            return Ok(curve);
        }
        curve.omega = self.constant_omega(oscillator, velocity)?;
        let release = Release::new(oscillator, State::launched(velocity / curve.omega));
        let settling_time = release.settling_time(self.tolerance / 2.0);
        curve.duration_ms = self.constant_duration(curve.omega, settling_time)?;
        let rate = curve.omega * curve.duration_ms / 1000.0;
        let swing = sure(curve.swings.first_mut());
        (swing.rate, swing.state) = (rate, release.start);

        // A turn that only grazes the band is left out: rounding decides whether it comes before the end.
        let count = release.turns_beyond(self.tolerance / 2.0 * (1.0 + 1e-9));
        if count > MOST_STOPS as f64 {
            return Err(too_many_stops(self.tolerance));
        }
        for index in 0..count as u32 {
            let (time, offset) = release.turn(index.into());
            curve.turns.add(Point { progress: time / rate, value: 1.0 + offset });
        }
        let (lowest, highest) = release.range();
        (curve.range, curve.rest) = ((1.0 + lowest, 1.0 + highest), smaller(settling_time / rate, 1.0));
        Ok(curve)
    }

    /// The angular frequency of a constant spring launched at `velocity` travels per second.
    #[inline(always)]
    pub(crate) fn constant_omega(&self, oscillator: Oscillator, velocity: f64) -> Result<f64> {
        Ok(match self.speed {
            Speed::Instant => f64::INFINITY,
            Speed::Omega(omega) => omega,
            Speed::Duration(ms) => {
                radians_to_settle(oscillator, velocity * ms / 1000.0, self.tolerance / 2.0) / ms * 1000.0
            }
            Speed::PeakTime(ms) => {
                let (launch, band) = (velocity * ms / 1000.0, self.tolerance / 2.0);
                let radians = radians_to_peak(oscillator, launch);
                // A peak within the tolerance comes after the motion has ended.
                let is_seen = Release::new(oscillator, State::launched(launch / radians)).peak().1 > band;
                if !(is_finite(radians) && is_seen) {
                    return Err(no_peak());
                }
                radians / ms * 1000.0
            }
        })
    }

    /// The duration in milliseconds of a constant spring that settles in `settling_time` radians.
    #[inline(always)]
    pub(crate) fn constant_duration(&self, omega: f64, settling_time: f64) -> Result<f64> {
        let duration_ms = match self.speed {
            Speed::Instant => return Ok(0.0),
            Speed::Duration(duration_ms) => duration_ms,
            Speed::Omega(_) | Speed::PeakTime(_) => (settling_time / omega * 1000.0).ceil(),
        };
        self.check_timing(omega, duration_ms)?;
        Ok(duration_ms)
    }

    #[inline(never)]
    fn instant_curve(&self, oscillator: Oscillator) -> Curve {
        Curve {
            swings: vec![Swing { start: 0.0, rate: 0.0, oscillator, centre: 1.0, state: State::default() }],
            turns: Vec::new(),
            duration_ms: 0.0,
            omega: f64::INFINITY,
            range: (0.0, 1.0),
            rest: 0.0,
            tolerance: self.tolerance,
            is_constant: true,
            is_cut_short: false,
        }
    }
}

impl Curve {
    /// The value at a share of the duration: exactly 0 up to the start, and exactly 1 from the end.
    pub fn at(&self, progress: f64) -> f64 {
        value_at(self.swing_at(progress), self.range, progress)
    }

    /// The velocity in travels per second. It is 0 before the start and from the end.
    pub fn velocity_at(&self, progress: f64) -> f64 {
        velocity_at(self.swing_at(progress), self.duration_ms, progress)
    }

    /// The time from start to rest, in milliseconds.
    pub fn duration_ms(&self) -> f64 {
        self.duration_ms
    }

    /// Where the motion changes direction before it ends, in order.
    pub fn turning_points(&self) -> &[Point] {
        &self.turns
    }

    /// The undamped frequency in hertz.
    pub fn frequency(&self) -> f64 {
        tidy(self.omega / TAU)
    }

    /// The damping ratio of the first swing.
    pub fn damping_ratio(&self) -> f64 {
        tidy(self.first_swing().oscillator.damping_ratio)
    }

    /// The highest value reached, which is at least 1.
    pub fn overshoot(&self) -> f64 {
        self.range.1
    }

    /// Keeps only the motion up to the time at which it first reaches the target. All of that is in the first swing.
    fn end_at_arrival(&mut self) {
        self.range.1 = 1.0;
        // A spring that first backs away turns once before its peak.
        let dips = self.turns.first().is_some_and(|turn| turn.value < 1.0);
        let Some(peak) = self.turns.get(usize::from(dips)).map(|turn| turn.progress) else { return };
        self.swings.truncate(1);
        self.turns.truncate(usize::from(dips));
        let (rise, whole_ms) = (sure(self.swings.first_mut()), self.duration_ms);
        let arrival_ms = whole_ms * bisect(0.0, peak, &|progress: f64| rise.sample(progress).0 < 1.0);
        // The roundest time at which it is as near to the target as a constant spring is at its end.
        let mut scale = 1.0;
        let share = loop {
            self.duration_ms = round(arrival_ms * scale) / scale;
            let share = self.duration_ms / whole_ms;
            if (share < peak && (rise.sample(share).0 - 1.0).abs() < self.tolerance / 2.0) || scale > 1e21 {
                break share;
            }
            scale *= 10.0;
        };
        rise.rate *= share;
        (self.range.0, self.rest, self.is_constant, self.is_cut_short) = (0.0, 1.0, false, true);
        if let Some(dip) = self.turns.first_mut() {
            dip.progress /= share;
            self.range.0 = dip.value;
        }
    }

    /// The value and its slope per unit of progress, not pinned at the ends.
    pub(crate) fn sample(&self, progress: f64) -> (f64, f64) {
        self.swing_at(progress).sample(progress)
    }

    /// In order, and never empty.
    pub(crate) fn swings(&self) -> &[Swing] {
        &self.swings
    }

    pub(crate) fn first_swing(&self) -> &Swing {
        sure(self.swings.first())
    }

    /// The swings and the turns.
    #[cfg(feature = "wasm-sampling")]
    pub(crate) fn into_parts(self) -> (Vec<Swing>, Vec<Point>) {
        (self.swings, self.turns)
    }

    pub(crate) fn swing_index(&self, progress: f64) -> usize {
        self.swings.partition_point(|swing| swing.start <= progress).saturating_sub(1)
    }

    fn swing_at(&self, progress: f64) -> &Swing {
        sure(self.swings.get(self.swing_index(progress)))
    }

    /// The undamped frequency in radians per second.
    pub(crate) fn omega(&self) -> f64 {
        self.omega
    }

    /// The lowest and the highest value.
    pub(crate) fn range(&self) -> (f64, f64) {
        self.range
    }

    /// The progress from which the value stays within half of the tolerance of 1.
    pub(crate) fn rest(&self) -> f64 {
        self.rest
    }

    pub(crate) fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// Whether it is one constant spring, and neither an overshoot shape nor cut short by `clamp`.
    pub(crate) fn is_constant(&self) -> bool {
        self.is_constant
    }

    /// Whether `clamp` has ended it on its way through the target, so that it stops dead.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The turns from the peak on, if that was asked for, so that outputs must reach it exactly. Otherwise none.
    #[inline(always)]
    pub(crate) fn turns_from_exact_peak(&self) -> &[Point] {
        let first = if self.is_constant { usize::MAX } else { usize::from(self.first_swing().state.velocity < 0.0) };
        self.turns.get(first..).unwrap_or_default()
    }
}

// These take one swing of a curve, which is all that JavaScript's detached `at` hands over.

pub(crate) fn value_at(swing: &Swing, (lowest, highest): (f64, f64), progress: f64) -> f64 {
    match progress {
        ..=0.0 => 0.0,
        1.0.. => 1.0,
        // The limits only undo rounding, so that "never above the peak" holds to the last bit.
        _ => limit(swing.sample(progress).0, lowest, highest),
    }
}

pub(crate) fn velocity_at(swing: &Swing, duration_ms: f64, progress: f64) -> f64 {
    let is_moving = (0.0..1.0).contains(&progress) && duration_ms > 0.0;
    if is_moving { swing.sample(progress).1 / duration_ms * 1000.0 } else { 0.0 }
}

fn no_peak() -> Error {
    Error::new(ErrorCode::Conflict, "peakTime", messages::NO_PEAK)
}

pub(crate) fn too_many_stops(tolerance: f64) -> Error {
    Error::new(ErrorCode::TooManyStops, "tolerance", messages::TOO_MANY_STOPS).number(tolerance)
}
