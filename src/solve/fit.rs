//! One constant spring, in every unit, for engines that take nothing else.

use std::f64::consts::{LN_2, TAU};

use crate::base::error::Result;
use crate::base::math;
use crate::base::number::tidy;
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::settle::{Release, threshold};
use crate::spec::builder::DEFAULT_ELASTICITY;
use crate::spec::spring::{Shape, Speed, Spring};

/// Above this peak a spring from rest rings for dozens of swings, so the default elasticity applies instead.
const HIGHEST_PEAK_FROM_REST: f64 = 1.8;

/// A constant spring, as [`Spring::fit`] returns it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The undamped frequency in hertz.
    pub frequency: f64,
    /// ζ: below 1 overshoots.
    pub damping_ratio: f64,
    /// The starting speed toward the target, in travels per second.
    pub relative_velocity: f64,
    /// The spring constant, for this `mass`.
    pub stiffness: f64,
    /// The damping coefficient, for this `mass`.
    pub damping: f64,
    /// The mass that was given, or 1.
    pub mass: f64,
    /// SwiftUI's bounce.
    pub bounce: f64,
    /// One undamped period.
    pub response_seconds: f64,
    /// Unreal's smoothing time.
    pub smoothing_seconds: f64,
    /// Unreal's half-life.
    pub half_life_seconds: f64,
    /// The time from start to rest, in milliseconds.
    pub duration_ms: f64,
    /// The peak that it really reaches, at least 1.
    pub overshoot: f64,
    /// How many of its turns are larger than the tolerance.
    pub elasticity: f64,
    /// Whether all that was asked for was met.
    pub exact: bool,
}

impl Spring {
    /// The constant spring that matches this one.
    ///
    /// For a constant spring it converts units. For an overshoot shape the peak is exact, the damping gives the number
    /// of turns, and a launch velocity makes up the peak. Where no constant spring can turn that often, it is the
    /// spring from rest with that peak, and [`Fit::exact`] is false.
    ///
    /// # Errors
    ///
    /// If the motion would last over ten minutes.
    pub fn fit(&self) -> Result<Fit> {
        let band = self.tolerance / 2.0;
        let (release, omega, velocity, turns_wanted) = match self.shape {
            Shape::Constant { damping_ratio, velocity } => {
                let oscillator = Oscillator::new(damping_ratio);
                let omega = self.constant_omega(oscillator, velocity);
                (Release::new(oscillator, State::launched(velocity / omega)), omega, velocity, None)
            }
            Shape::Swings { overshoot, elasticity } => {
                let release = release_with_peak(overshoot, elasticity, self.tolerance);
                let (omega, velocity) = match self.speed {
                    Speed::Instant => (f64::INFINITY, 0.0),
                    Speed::Omega(omega) => (omega, release.start.velocity * omega),
                    Speed::Duration(duration_ms) => {
                        let omega = release.settling_time(band) / duration_ms * 1000.0;
                        (omega, release.start.velocity * omega)
                    }
                };
                (release, omega, velocity, elasticity.map(f64::ceil))
            }
        };
        let duration_ms = self.constant_duration(omega, release.settling_time(band))?;
        let (overshoot, elasticity) = match self.speed {
            Speed::Instant => (1.0, 0.0),
            _ => (1.0 + release.range().1, release.turns_beyond(self.tolerance)),
        };
        let (overshoot, has_peak) = match self.shape {
            Shape::Swings { overshoot: wanted, .. } if (wanted - overshoot).abs() < 1e-9 => (wanted, true),
            shape => (overshoot, matches!(shape, Shape::Constant { .. })),
        };
        let damping_ratio = release.oscillator.damping_ratio;
        Ok(Fit {
            frequency: tidy(omega / TAU),
            damping_ratio: tidy(damping_ratio),
            relative_velocity: tidy(velocity),
            stiffness: tidy(self.mass * omega * omega),
            damping: tidy(2.0 * damping_ratio * self.mass * omega),
            mass: self.mass,
            bounce: tidy(if damping_ratio > 1.0 { 1.0 / damping_ratio - 1.0 } else { 1.0 - damping_ratio }),
            response_seconds: tidy(TAU / omega),
            smoothing_seconds: tidy(2.0 / omega),
            half_life_seconds: tidy(2.0 * LN_2 / omega),
            duration_ms,
            overshoot,
            elasticity,
            exact: has_peak && turns_wanted.is_none_or(|turns| turns == elasticity),
        })
    }
}

fn release_with_peak(overshoot: f64, elasticity: Option<f64>, tolerance: f64) -> Release {
    let excess = overshoot - 1.0;
    if excess == 0.0 {
        return Release::new(Oscillator::new(1.0), State::launched(0.0));
    }
    // Turn k is excess · decay^(k − 1) from the target. This decay puts the tolerance halfway, on a log scale, between
    // the last turn wanted and the next. From rest the decay equals the excess, and a launch can only add to the peak,
    // so where the decay comes out larger the spring from rest is the nearest.
    let turns = elasticity.unwrap_or(DEFAULT_ELASTICITY).ceil();
    let decay = math::exp(math::log(tolerance / excess) / (turns - 0.5));
    if decay >= excess || (elasticity.is_none() && overshoot <= HIGHEST_PEAK_FROM_REST) {
        return Release::new(Oscillator::with_decay(excess), State::launched(0.0));
    }
    let release = |launch| Release::new(Oscillator::with_decay(decay), State::launched(launch));
    release(threshold(1.0, &|launch| release(launch).turn(0.0).1 < excess))
}
