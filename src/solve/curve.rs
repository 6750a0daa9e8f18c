//! The exact motion from 0 to 1, as a function of progress.

use std::f64::consts::TAU;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::{round, show, tidy};
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::settle::{Release, radians_to_settle};
use crate::solve::swings::{self, Swing};
use crate::spec::builder::DEFAULT_ELASTICITY;
use crate::spec::spring::{Shape, Speed, Spring};

/// The most stops or keyframes in any output.
pub(crate) const MOST_STOPS: usize = 10_000;

/// A point of a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The share of the duration, from 0 to 1.
    pub progress: f64,
    /// The share of the travel: 0 at the start and 1 on the target.
    pub value: f64,
}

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
    pub(crate) swings: Vec<Swing>,
    pub(crate) turns: Vec<Point>,
    pub(crate) duration_ms: f64,
    pub(crate) omega: f64,
    /// The lowest and the highest value.
    pub(crate) range: (f64, f64),
    /// The progress from which the value stays within half of the tolerance of 1.
    pub(crate) rest: f64,
    pub(crate) tolerance: f64,
    /// Whether the first turning point was asked for, so that outputs must reach it exactly.
    pub(crate) has_exact_peak: bool,
}

impl Spring {
    /// Solves the motion.
    ///
    /// # Errors
    ///
    /// If it would last over ten minutes or turn over 10,000 times.
    pub fn curve(&self) -> Result<Curve> {
        match self.shape {
            Shape::Swings { overshoot, elasticity } => {
                self.swinging_curve(overshoot, elasticity.unwrap_or(DEFAULT_ELASTICITY))
            }
            Shape::Constant { damping_ratio, velocity } => {
                self.constant_curve(Oscillator::new(damping_ratio), velocity)
            }
        }
    }

    fn swinging_curve(&self, overshoot: f64, elasticity: f64) -> Result<Curve> {
        let (swings, ends, radians) = swings::solve(overshoot, elasticity);
        let duration_ms = match self.speed {
            Speed::Instant => return Ok(self.instant_curve(swings[0].oscillator)),
            Speed::Duration(duration_ms) => duration_ms,
            Speed::Omega(omega) => round(radians / omega * 1000.0).max(1.0),
        };
        let omega = radians / duration_ms * 1000.0;
        self.check_timing(omega, duration_ms)?;
        let mut turns = Vec::new();
        for (next, &value) in swings.iter().skip(1).zip(&ends) {
            turns.push(Point { progress: next.start, value });
        }
        let range = (ends.get(1).map_or(0.0, |dip| dip.min(0.0)), overshoot);
        let has_exact_peak = overshoot > 1.0;
        Ok(Curve { swings, turns, duration_ms, omega, range, rest: 1.0, tolerance: self.tolerance, has_exact_peak })
    }

    fn constant_curve(&self, oscillator: Oscillator, velocity: f64) -> Result<Curve> {
        if self.speed == Speed::Instant {
            return Ok(self.instant_curve(oscillator));
        }
        let omega = self.constant_omega(oscillator, velocity);
        let release = Release::new(oscillator, State::launched(velocity / omega));
        let settling_time = release.settling_time(self.tolerance / 2.0);
        let duration_ms = self.constant_duration(omega, settling_time)?;
        let rate = omega * duration_ms / 1000.0;

        // A turn that only grazes the band is left out: rounding decides whether it comes before the end.
        let count = release.turns_beyond(self.tolerance / 2.0 * (1.0 + 1e-9));
        if count > MOST_STOPS as f64 {
            return Err(too_many_stops(self.tolerance));
        }
        let mut turns = Vec::new();
        for index in 0..count as u32 {
            let (time, offset) = release.turn(index.into());
            turns.push(Point { progress: time / rate, value: 1.0 + offset });
        }
        let (lowest, highest) = release.range();
        Ok(Curve {
            swings: vec![Swing { start: 0.0, rate, oscillator, centre: 1.0, state: release.start }],
            turns,
            duration_ms,
            omega,
            range: (1.0 + lowest, 1.0 + highest),
            rest: (settling_time / rate).min(1.0),
            tolerance: self.tolerance,
            has_exact_peak: false,
        })
    }

    /// The angular frequency of a constant spring launched at `velocity` travels per second.
    pub(crate) fn constant_omega(&self, oscillator: Oscillator, velocity: f64) -> f64 {
        match self.speed {
            Speed::Instant => f64::INFINITY,
            Speed::Omega(omega) => omega,
            Speed::Duration(ms) => {
                radians_to_settle(oscillator, velocity * ms / 1000.0, self.tolerance / 2.0) / ms * 1000.0
            }
        }
    }

    /// The duration in milliseconds of a constant spring that settles in `settling_time` radians.
    pub(crate) fn constant_duration(&self, omega: f64, settling_time: f64) -> Result<f64> {
        let duration_ms = match self.speed {
            Speed::Instant => return Ok(0.0),
            Speed::Duration(duration_ms) => duration_ms,
            Speed::Omega(_) => (settling_time / omega * 1000.0).ceil(),
        };
        self.check_timing(omega, duration_ms)?;
        Ok(duration_ms)
    }

    fn instant_curve(&self, oscillator: Oscillator) -> Curve {
        Curve {
            swings: vec![Swing { start: 0.0, rate: 0.0, oscillator, centre: 1.0, state: State::default() }],
            turns: Vec::new(),
            duration_ms: 0.0,
            omega: f64::INFINITY,
            range: (0.0, 1.0),
            rest: 0.0,
            tolerance: self.tolerance,
            has_exact_peak: false,
        }
    }
}

impl Curve {
    /// The value at a share of the duration: exactly 0 up to the start, and exactly 1 from the end.
    pub fn at(&self, progress: f64) -> f64 {
        value_at(&self.swings, self.range, progress)
    }

    /// The velocity in travels per second. It is 0 before the start and from the end.
    pub fn velocity_at(&self, progress: f64) -> f64 {
        velocity_at(&self.swings, self.duration_ms, progress)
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
        tidy(self.swings[0].oscillator.damping_ratio)
    }

    /// The highest value reached, which is at least 1.
    pub fn overshoot(&self) -> f64 {
        self.range.1
    }

    /// The value and its slope per unit of progress, not pinned at the ends.
    pub(crate) fn sample(&self, progress: f64) -> (f64, f64) {
        sample(&self.swings, progress)
    }
}

// These take the parts of a curve, which is all that JavaScript's detached `at` keeps.

pub(crate) fn value_at(swings: &[Swing], (lowest, highest): (f64, f64), progress: f64) -> f64 {
    match progress {
        ..=0.0 => 0.0,
        1.0.. => 1.0,
        // The limits only undo rounding, so that "never above the peak" holds to the last bit.
        _ => sample(swings, progress).0.max(lowest).min(highest),
    }
}

pub(crate) fn velocity_at(swings: &[Swing], duration_ms: f64, progress: f64) -> f64 {
    let is_moving = (0.0..1.0).contains(&progress) && duration_ms > 0.0;
    if is_moving { sample(swings, progress).1 / duration_ms * 1000.0 } else { 0.0 }
}

pub(crate) fn swing_index(swings: &[Swing], progress: f64) -> usize {
    swings.partition_point(|swing| swing.start <= progress).saturating_sub(1)
}

fn sample(swings: &[Swing], progress: f64) -> (f64, f64) {
    let swing = &swings[swing_index(swings, progress)];
    let state = swing.oscillator.advance(swing.state, (progress - swing.start) * swing.rate);
    (swing.centre + state.offset, state.velocity * swing.rate)
}

pub(crate) fn too_many_stops(tolerance: f64) -> Error {
    let template = "This motion needs over 10,000 stops or keyframes at tolerance {}. \
                    Raise tolerance (up to 0.05), or use fewer or smaller swings.";
    Error::new(ErrorCode::TooManyStops, "tolerance", template, &[&show(tolerance)])
}
