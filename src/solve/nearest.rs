//! How far a constant spring is from a motion, and the spring from rest for which that is least.

use std::f64::consts::{PI, SQRT_2};

use super::oscillator::{Oscillator, State};
use super::profile::Profile;
use super::settle::Release;
use crate::base::math::{exp, larger, limit, sin_cos};
use crate::spec::options::LONGEST_MS;

/// Three to a radian of the most elastic curve, and 80 to a radian of a usual one.
const SEARCH_SAMPLES: u32 = 1024;
/// Between these, a smooth motion's distance gains under 1e-4 of the swing.
const MEASURE_SAMPLES: u32 = 16_384;
/// The natural logarithms of the least and the most: ω·T from 0.4 to 3,000, and ζ from 0.007 to 4.
const LOG_RADIANS: (f64, f64) = (-1.0, 8.0);
/// Motion ends a spring once its quick part has decayed by e^300, which above a ζ of 4.6 comes before it has settled.
const LOG_DAMPING: (f64, f64) = (-5.0, 1.4);
/// A starting velocity must take this much off the distance to be worth having.
const LAUNCH_GAIN: f64 = 0.95;

/// Fewer stops could lie on a spring by chance. More leave no room between them to be wrong in.
const SAMPLED_STOPS: std::ops::RangeInclusive<usize> = 6..=1000;

/// A motion's values at even steps, the last of which is the end.
struct Samples(Vec<f64>);

impl Samples {
    fn of(motion: &dyn Profile, count: u32) -> Self {
        let mut values = Vec::new();
        for step in 0..count {
            values.push(motion.sample(f64::from(step) / f64::from(count)).0);
        }
        values.push(motion.end());
        Self(values)
    }

    /// The largest distance from a spring that covers `radians` in the motion's time, then and ever after. It stops
    /// once that is over `enough`. A trace of the mean distance breaks ties, as where a jump decides the largest.
    fn distance(&self, release: &Release, radians: f64, enough: f64, tie_break: f64) -> f64 {
        let transition = release.oscillator.transition(radians / (self.0.len() - 1) as f64);
        let (mut state, mut largest, mut sum) = (release.start, 0.0, 0.0);
        for value in &self.0 {
            let distance = (1.0 + state.offset - value).abs();
            (largest, sum) = (larger(largest, distance), sum + distance);
            if largest > enough {
                return largest;
            }
            state = transition.apply(state);
        }
        let gap = 1.0 - self.0.last().unwrap_or(&1.0);
        let (lowest, highest) = Release::new(release.oscillator, state).range();
        larger(largest, larger((gap + lowest).abs(), (gap + highest).abs())) + tie_break * sum / self.0.len() as f64
    }
}

/// The largest distance between a motion and a spring, as a share of the travel.
pub(crate) fn deviation(motion: &dyn Profile, release: &Release, omega: f64) -> f64 {
    let radians = omega * motion.duration_ms() / 1000.0;
    let mut largest = Samples::of(motion, MEASURE_SAMPLES).distance(release, radians, f64::INFINITY, 0.0);
    for turn in motion.turns() {
        let offset = release.oscillator.advance(release.start, turn.progress * radians).offset;
        largest = larger(largest, (1.0 + offset - turn.value).abs());
    }
    (largest * 1e6).ceil() / 1e6
}

/// The logarithms of ω·T and of ζ, and the starting velocity in travels per radian.
type Place = (f64, f64, f64);
/// How far a spring that covers so many radians is from a motion. It may stop once that is over its last argument.
type Distance<'a> = &'a dyn Fn(&Release, f64, f64) -> f64;

fn spring_at((log_radians, log_damping, launch): Place) -> (Release, f64) {
    let oscillator = Oscillator::new(exp(log_damping));
    (Release::new(oscillator, State::launched(launch)), exp(log_radians))
}

/// Looks among the springs that settle within the longest time allowed.
struct Search<'a> {
    motion: &'a dyn Profile,
    distance: Distance<'a>,
    best: Place,
    least: f64,
}

impl Search<'_> {
    fn improves(&mut self, (log_radians, log_damping, launch): Place) -> bool {
        // Beyond a limit nothing changes, so a search that strayed there would find no way back.
        let place = (
            limit(log_radians, LOG_RADIANS.0, LOG_RADIANS.1),
            limit(log_damping, LOG_DAMPING.0, LOG_DAMPING.1),
            launch,
        );
        let (release, radians) = spring_at(place);
        let distance = (self.distance)(&release, radians, self.least);
        let durations = || release.settling_time(self.motion.tolerance() / 2.0) / radians;
        let is_better = distance < self.least && durations() * self.motion.duration_ms() < LONGEST_MS - 1.0;
        if is_better {
            (self.best, self.least) = (place, distance);
        }
        is_better
    }

    /// The distance has a valley for each swing by which the spring can be out of step, so a grid finds the deepest.
    /// `launch` gives the starting velocity for each ω·T.
    fn scan(&mut self, launch: &dyn Fn(f64) -> f64) {
        for damping_step in (0..=16).rev() {
            for frequency_step in 0..=225 {
                let log_radians = LOG_RADIANS.0 + 0.04 * f64::from(frequency_step);
                self.improves((log_radians, LOG_DAMPING.0 + 0.4 * f64::from(damping_step), launch(exp(log_radians))));
            }
        }
    }

    /// A largest distance has creases, along which only a narrow fan of directions leads down. So this pattern search
    /// turns by the golden angle, which tries ever new ones.
    fn descend(&mut self, moves_launch: bool) {
        let (mut step, mut angle) = (0.2, 0.0);
        for _ in 0..3000 {
            let ((sin, cos), from) = (sin_cos(angle), self.best);
            let lift = if moves_launch { sin_cos(angle * SQRT_2).0 * (1.0 + from.2.abs()) } else { 0.0 };
            if self.improves((from.0 + step * cos, from.1 + step * sin, from.2 + step * lift)) {
                step = limit(step * 1.5, 0.0, 0.4);
            } else if step > 1e-6 {
                (step, angle) = (step * 0.98, angle + PI * (3.0 - 5.0_f64.sqrt()));
            } else {
                break;
            }
        }
    }
}

/// The nearest spring, and its ω. It starts from rest unless it `may_launch`.
pub(crate) fn nearest(motion: &dyn Profile, may_launch: bool) -> (Release, f64) {
    let samples = Samples::of(motion, SEARCH_SAMPLES);
    let distance = |release: &Release, radians, enough| samples.distance(release, radians, enough, 1e-3);
    let start = || Search { motion, distance: &distance, best: (LOG_RADIANS.1, 0.0, 0.0), least: f64::INFINITY };
    let mut search = start();
    search.scan(&|_| 0.0);
    search.descend(false);
    let sampled = sampled_spring(motion, search.best).map(spring_at);
    let mut found = sampled
        .filter(|(release, radians)| distance(release, *radians, f64::INFINITY) < 3.0 * search.least)
        .unwrap_or(spring_at(search.best));
    if may_launch && search.least > motion.tolerance() {
        // The motion's own velocity, and one that would reach its peak.
        let mut launched = start();
        launched.scan(&|radians| motion.sample(0.0).1 / radians);
        launched.scan(&|_| motion.range().1);
        launched.descend(true);
        if launched.least < LAUNCH_GAIN * search.least {
            found = spring_at(launched.best);
        }
    }
    (found.0, found.1 / motion.duration_ms() * 1000.0)
}

/// The spring that a `linear()` was sampled from, if one passes through all of its stops. Coarse chords cut a spring's
/// corners, and the spring nearest to the chords can be 40% stiffer than the one that was meant.
fn sampled_spring(motion: &dyn Profile, start: Place) -> Option<Place> {
    // A library snaps to the target once it is near.
    let stops = motion.stops();
    let stops = stops.get(..=stops.iter().rposition(|stop| stop.value != motion.end())?)?;
    SAMPLED_STOPS.contains(&stops.len()).then_some(())?;
    let distance = |release: &Release, radians: f64, _| {
        let offset = |progress| release.oscillator.advance(release.start, progress * radians).offset;
        stops.iter().fold(0.0, |largest, stop| larger(largest, (1.0 + offset(stop.progress) - stop.value).abs()))
    };
    let mut search = Search { motion, distance: &distance, best: start, least: f64::INFINITY };
    search.descend(false);
    (search.least < motion.tolerance() / 2.0).then_some(search.best)
}
