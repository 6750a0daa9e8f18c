//! One constant spring, in every unit, for engines that take nothing else.

use std::f64::consts::{LN_2, TAU};

use crate::base::error::Result;
use crate::base::math::{self, larger};
use crate::base::number::tidy;
use crate::base::roots::threshold;
use crate::base::wire::wire;
use crate::solve::nearest::{deviation, nearest};
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::profile::Profile;
use crate::solve::settle::Release;
use crate::solve::swings::damping_for_peak;
use crate::spec::builder::DEFAULT_ELASTICITY;
use crate::spec::options::{Key, LONGEST_MS};
use crate::spec::spring::{Shape, Speed, Spring};

/// Above this peak a spring from rest rings for dozens of swings, so the default elasticity applies instead.
const HIGHEST_PEAK_FROM_REST: f64 = 1.8;

/// A constant spring, as [`Spring::fit`] and [`Spring::nearest_spring`] return it.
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
    /// Whether the peak, the turns and the velocity that were asked for were met. Only `deviation` compares the motions.
    pub exact: bool,
    /// The largest distance from the motion that it stands for, as a share of the travel.
    pub deviation: f64,
}

wire!(Fit {
    frequency, damping_ratio, relative_velocity, stiffness, damping, mass, bounce, response_seconds, smoothing_seconds,
    half_life_seconds, duration_ms as duration, overshoot, elasticity, deviation, exact,
});

impl Spring {
    /// The constant spring that matches this one.
    ///
    /// For a constant spring it converts units. For an overshoot shape the peak is exact, the damping gives the number
    /// of turns, and a launch velocity makes up the peak. Where no constant spring can turn that often, it is the
    /// spring from rest with that peak, and [`Fit::exact`] is false. A starting velocity that was given is kept in place
    /// of the turns, if a spring that settles can reach the peak from it. A clamped spring gives the whole spring, for an
    /// engine with a clamp of its own. That is not exact, and its deviation is from the clamped motion.
    ///
    /// # Errors
    ///
    /// If the motion would last over ten minutes.
    pub fn fit(&self) -> Result<Fit> {
        let mut fit = self.fit_whole()?;
        if self.is_cut_short()? {
            let omega = fit.frequency * TAU;
            let start = State::launched(fit.relative_velocity / omega);
            fit.deviation = deviation(&self.curve()?, &Release::new(Oscillator::new(fit.damping_ratio), start), omega);
            fit.exact = false;
        }
        Ok(fit)
    }

    fn fit_whole(&self) -> Result<Fit> {
        let (overshoot, elasticity, velocity) = match self.shape {
            Shape::Swings { overshoot, elasticity, velocity } => (overshoot, elasticity, velocity),
            Shape::Constant { damping_ratio, velocity } => {
                let oscillator = Oscillator::new(damping_ratio);
                let omega = self.constant_omega(oscillator, velocity)?;
                return self.describe(Release::new(oscillator, State::launched(velocity / omega)), omega, velocity);
            }
        };
        let curve = self.swinging_curve(overshoot, elasticity.unwrap_or(DEFAULT_ELASTICITY), velocity)?;
        let given = velocity.filter(|_| self.speed != Speed::Instant);
        let (release, omega) =
            match given.and_then(|velocity| self.launched_to_peak(overshoot, velocity, curve.omega())) {
                Some(launched) => launched,
                None => {
                    let release = release_with_peak(overshoot, elasticity, self.tolerance);
                    (release, self.omega_for(&release))
                }
            };
        let launch = if self.speed == Speed::Instant { 0.0 } else { release.start.velocity * omega };
        let mut fit = self.describe(release, omega, launch)?;
        fit.exact = (overshoot - fit.overshoot).abs() < 1e-9;
        if fit.exact {
            fit.overshoot = overshoot;
        }
        fit.exact &= elasticity.is_none_or(|turns| turns.ceil() == fit.elasticity)
            && given.is_none_or(|velocity| (velocity - launch).abs() <= 1e-9 * velocity.abs());
        if self.speed != Speed::Instant {
            fit.deviation = deviation(&curve, &release, omega);
        }
        Ok(fit)
    }

    /// The constant spring from rest whose largest distance from this one is least. A constant spring is its own,
    /// unless it is clamped.
    ///
    /// This is what to hand to an engine that takes only stiffness and damping. [`fit`](Self::fit) matches the peak
    /// and the turns instead, and may be far from the motion.
    ///
    /// # Errors
    ///
    /// If the motion would last over ten minutes.
    pub fn nearest_spring(&self) -> Result<Fit> {
        self.nearest(false)
    }

    pub(crate) fn nearest(&self, may_launch: bool) -> Result<Fit> {
        if self.is_cut_short()? {
            return Fit::nearest(&self.curve()?, self.mass, may_launch);
        }
        let Shape::Swings { overshoot, elasticity, velocity } = self.shape else { return self.fit() };
        let curve = self.swinging_curve(overshoot, elasticity.unwrap_or(DEFAULT_ELASTICITY), velocity)?;
        Fit::nearest(&curve, self.mass, may_launch)
    }

    /// The angular frequency at which `release` has this spring's speed.
    fn omega_for(&self, release: &Release) -> f64 {
        match self.speed {
            Speed::Instant => f64::INFINITY,
            Speed::Omega(omega) => omega,
            Speed::Duration(ms) => release.settling_time(self.tolerance / 2.0) / ms * 1000.0,
            Speed::PeakTime(ms) => release.peak().0 / ms * 1000.0,
        }
    }

    /// The constant spring with this peak, starting velocity and speed, and its ω, unless it would never settle.
    fn launched_to_peak(&self, overshoot: f64, velocity: f64, guess: f64) -> Option<(Release, f64)> {
        let release_at = |omega: f64| {
            let start = State::launched(velocity / omega);
            // With no overshoot, it is the least damping that does not pass the target.
            let least = if overshoot > 1.0 { -1.0 } else { 1.0 };
            Release::new(Oscillator::new(larger(least, damping_for_peak(start, overshoot - 1.0).damping_ratio)), start)
        };
        let omega = threshold(guess, &|omega: f64| self.omega_for(&release_at(omega)) > omega);
        let release = release_at(omega);
        let seconds = release.settling_time(self.tolerance / 2.0) / omega;
        let settles = release.oscillator.damping_ratio > 0.0 && seconds < LONGEST_MS / 1000.0;
        settles.then_some((release, omega))
    }

    /// Every figure of a constant spring. `velocity` is in travels per second.
    fn describe(&self, release: Release, omega: f64, velocity: f64) -> Result<Fit> {
        let duration_ms = self.constant_duration(omega, release.settling_time(self.tolerance / 2.0))?;
        let (overshoot, elasticity) = match self.speed {
            Speed::Instant => (1.0, 0.0),
            _ => (1.0 + release.range().1, release.turns_beyond(self.tolerance)),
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
            exact: true,
            deviation: 0.0,
        })
    }
}

impl Fit {
    /// The constant spring that is nearest to `motion`, from rest unless it `may_launch`. It is `exact` if it is within the tolerance.
    pub(crate) fn nearest(motion: &dyn Profile, mass: f64, may_launch: bool) -> Result<Self> {
        let is_instant = motion.duration_ms() == 0.0;
        let instant = || (Release::new(Oscillator::new(1.0), State::launched(0.0)), f64::INFINITY);
        let (release, omega) = if is_instant { instant() } else { nearest(motion, may_launch) };
        let velocity = if is_instant { 0.0 } else { release.start.velocity * omega };
        let spring = Spring {
            shape: Shape::Constant { damping_ratio: release.oscillator.damping_ratio, velocity },
            speed: if is_instant { Speed::Instant } else { Speed::Omega(omega) },
            mass,
            tolerance: motion.tolerance(),
            clamp: false,
            blame: Key::Duration,
        };
        let deviation = if is_instant { 0.0 } else { deviation(motion, &release, omega) };
        Ok(Self { exact: deviation <= motion.tolerance(), deviation, ..spring.describe(release, omega, velocity)? })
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
    release(threshold(1.0, &|launch: f64| release(launch).turn(0.0).1 < excess))
}
