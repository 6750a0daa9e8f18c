//! Turns the trajectories of one CSS property into one Web Animation.

use super::shape::Shape;
use super::trajectory::{CommonEasing, Trajectory, When};
use crate::base::error::Result;
use crate::base::math::{larger, smaller};
use crate::solve::curve::{Curve, MOST_STOPS, too_many_stops};

/// The share of the tolerance allowed at the probes of a step. The rest covers the way between them, and rounding.
const PROBE_SHARE: f64 = 0.8;
/// In seconds. No display shows a shorter step.
const SHORTEST_STEP: f64 = 1e-4;

/// One of the values that make up the property: an axis of `translate`, say, or else all of it.
pub(crate) struct Part<S> {
    pub curve: Curve,
    pub trajectory: Trajectory,
    pub shape: S,
    /// The seconds that it has run.
    pub elapsed: f64,
}

impl<S: Shape> Part<S> {
    /// Replaces `numbers` with those that a browser should see, `time` seconds on.
    pub fn render(&self, time: f64, numbers: &mut Vec<f64>) {
        numbers.clear();
        self.trajectory.at(&self.curve, When::Time(self.elapsed + time), &mut |channel| numbers.push(channel.value));
        self.shape.render(numbers);
    }

    /// How far each number may stray: a share of its largest excursion.
    fn allowances(&self, step: f64) -> Vec<f64> {
        let (mut end, mut numbers) = (Vec::new(), Vec::new());
        self.render(f64::INFINITY, &mut end);
        let mut spans = vec![0.0; end.len()];
        // The largest excursion comes within the first two swings.
        for index in 0..16 {
            self.render(f64::from(index) * step / 2.0 - self.elapsed, &mut numbers);
            for ((span, number), end) in spans.iter_mut().zip(&numbers).zip(&end) {
                *span = larger(*span, (number - end).abs());
            }
        }
        self.shape.allow(&mut spans, PROBE_SHARE * self.curve.tolerance());
        // Rounding noise needs no keyframes.
        spans.iter_mut().for_each(|span| *span += 1e-9);
        spans
    }
}

/// The one easing with which two keyframes can play all the parts, if there is one. They must have one spring.
pub(crate) fn common_easing<S: Shape>(parts: &[Part<S>]) -> Option<CommonEasing> {
    let first = parts.first()?;
    let easing = first.trajectory.common_easing(&first.curve)?;
    let agrees = |part: &Part<S>| {
        part.elapsed == 0.0
            && part.shape.is_straight_to(part.trajectory.goal())
            && part.trajectory.common_easing(&part.curve) == Some(easing)
    };
    parts.iter().all(agrees).then_some(easing)
}

/// Keyframes joined by straight lines.
pub(crate) struct Samples {
    /// In seconds, from 0 to the end of the last part.
    pub times: Vec<f64>,
    /// For each part, how far each of its numbers may stray.
    pub allowances: Vec<Vec<f64>>,
}

impl Samples {
    /// Gives `visit` each time, and each part's value then. `print` makes that from its numbers and their allowances.
    pub fn for_each<S: Shape, V>(
        &self,
        parts: &[Part<S>],
        print: impl Fn(&S, &[f64], &[f64]) -> V,
        mut visit: impl FnMut(f64, Vec<V>),
    ) {
        let mut numbers = Vec::new();
        for &time in &self.times {
            let mut values = Vec::new();
            for (part, allowances) in parts.iter().zip(&self.allowances) {
                // The ends are exact.
                let is_last = Some(&time) == self.times.last();
                part.render(if is_last { f64::INFINITY } else { time }, &mut numbers);
                values.push(print(&part.shape, &numbers, if is_last || time == 0.0 { &[] } else { allowances }));
            }
            visit(time, values);
        }
    }
}

/// Makes each step as long as every part allows.
pub(crate) fn sample<S: Shape>(parts: &[Part<S>]) -> Result<Samples> {
    let (mut duration, mut longest_step, mut tolerance) = (0.0, f64::INFINITY, 0.0);
    for Part { curve, trajectory, elapsed, .. } in parts {
        duration = larger(duration, trajectory.duration() - elapsed);
        // A radian at most, so that the probes cannot miss a swing.
        let radian = if curve.first_swing().oscillator.swings() { 1.0 / curve.omega() } else { f64::INFINITY };
        longest_step = larger(smaller(longest_step, smaller(radian, trajectory.duration() / 4.0)), SHORTEST_STEP);
        tolerance = curve.tolerance();
    }
    let mut allowances = Vec::new();
    parts.iter().for_each(|part| allowances.push(part.allowances(longest_step)));
    // For each part, its numbers at the two ends of a step. The end of one step is the start of the next.
    let (mut chords, mut exact) = (Vec::new(), Vec::new());
    for part in parts {
        let mut start = Vec::new();
        part.render(0.0, &mut start);
        chords.push((start, Vec::new()));
    }

    let mut times = vec![0.0];
    let (mut time, mut step) = (0.0, longest_step);
    while times.len() < MOST_STOPS && duration / longest_step <= MOST_STOPS as f64 {
        // How many times its allowance the worst number strays over the step.
        let (mut worst, length) = (0.0, smaller(step, duration - time));
        for ((part, allowances), (start, end)) in parts.iter().zip(&allowances).zip(&mut chords) {
            part.render(time + length, end);
            let flip = if part.shape.flips() { 0.5 } else { 0.0 };
            for share in [0.25, 0.5, 0.75] {
                part.render(time + length * share, &mut exact);
                for (((start, end), exact), allowance) in start.iter().zip(&*end).zip(&exact).zip(allowances) {
                    let error = (start + (end - start) * share - exact).abs() + flip * (end - start).abs();
                    worst = larger(worst, error / allowance);
                }
            }
        }
        if worst <= 1.0 || step <= SHORTEST_STEP {
            time += step;
            times.push(smaller(time, duration));
            if time >= duration {
                return Ok(Samples { times, allowances });
            }
            chords.iter_mut().for_each(|(start, end)| std::mem::swap(start, end));
        }
        // A chord's error grows with the square of its length.
        step = smaller(larger(step * smaller(0.96 / worst.sqrt(), 2.0), SHORTEST_STEP), longest_step);
    }
    Err(too_many_stops(tolerance))
}
