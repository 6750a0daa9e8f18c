//! Chooses each stop's printed value.
//!
//! A stop may sit anywhere within the tolerance. On the outer side of the bend it lets the segments be √2 times as
//! long, and on a rounder number it saves a digit. Each stop has up to three candidates, and the cheapest path through
//! them whose every segment passes is found stop by stop.

use super::segment::Segment;
use super::walk::{Sample, Walk};
use super::{ONE, Run, progress};
use crate::base::lean::{Add, sure};
use crate::base::math::limit;
use crate::base::number::round;
use crate::solve::curve::{Curve, MOST_STOPS};

/// A value of a stop that some path reaches.
#[derive(Clone, Copy)]
struct Candidate {
    /// In millionths.
    value: f64,
    /// About the length of the shortest string that ends here.
    bytes: u32,
    /// The index of the candidate before it on that path.
    previous: usize,
}

/// The spacing of printed values, in millionths: the coarsest decimal place that leaves room inside the tolerance.
pub(super) fn grid(tolerance: f64) -> f64 {
    let mut grid = 1.0;
    while grid * 10.0 <= 0.7 * tolerance * ONE {
        grid *= 10.0;
    }
    grid
}

/// The value of every stop after the first, in millionths. Adds stops to the runs that need them, and gives up past
/// the limit. The stop at `peak` is the overshoot itself.
pub(super) fn choose(curve: &Curve, runs: &mut [Run], peak: Option<i64>) -> Option<Vec<f64>> {
    let (mut search, mut walk, mut values) = (Search::new(curve), Walk::new(curve), Vec::new());
    let last = runs.last()?.end;
    for run in runs {
        let pinned = if run.end == last { Some(ONE) } else { (Some(run.end) == peak).then_some(search.highest) };
        let (count, last_stop, turns_passed) = (search.candidates.len(), search.last_stop, search.turns_passed);
        let start = walk.here;
        search.is_retrying = false;
        loop {
            if run.stops > MOST_STOPS - values.len() {
                return None;
            }
            if search.extend(&mut walk, *run, pinned) {
                break;
            }
            search.candidates.truncate(count);
            (walk.here, search.last_stop, search.turns_passed) = (start, last_stop, turns_passed);
            search.is_retrying = true;
            // Growing by a share keeps the retries few in a run of thousands.
            run.stops += 1 + run.stops / 24;
        }
        (0..run.stops).for_each(|_| values.add(0.0));
    }
    // The last stop is pinned, so it has one candidate.
    let mut index = search.last_stop;
    for value in values.iter_mut().rev() {
        Candidate { value: *value, previous: index, .. } = *sure(search.candidates.get(index));
    }
    Some(values)
}

struct Search<'a> {
    curve: &'a Curve,
    segment: Segment<'a>,
    /// Those of every stop so far, in order.
    candidates: Vec<Candidate>,
    /// Where those of the last stop start.
    last_stop: usize,
    turns_passed: usize,
    /// On a run's first try, the nearest value is tested only where no other is reachable.
    is_retrying: bool,
    /// 1 if the motion starts upward, or -1.
    first_direction: f64,
    per_grid: f64,
    // These four are in millionths.
    tolerance: f64,
    grid: f64,
    lowest: f64,
    highest: f64,
}

impl<'a> Search<'a> {
    fn new(curve: &'a Curve) -> Self {
        // The margin absorbs the rounding of our own arithmetic.
        let tolerance = curve.tolerance() - 1e-9;
        let grid = grid(curve.tolerance());
        let (lowest, highest) = curve.range();
        let step = if curve.turns_from_exact_peak().is_empty() { grid } else { 1.0 };
        let nearest = round(highest * ONE / step) * step;
        Self {
            curve,
            segment: Segment::new(curve, tolerance),
            candidates: vec![Candidate { value: 0.0, bytes: 0, previous: 0 }],
            last_stop: 0,
            turns_passed: 0,
            is_retrying: false,
            first_direction: if curve.turning_points().first().is_some_and(|turn| turn.value < 0.5) {
                -1.0
            } else {
                1.0
            },
            tolerance: tolerance * ONE,
            grid,
            per_grid: 1.0 / grid,
            lowest: (lowest * ONE / grid).ceil() * grid,
            highest: if nearest / ONE > highest { nearest - step } else { nearest },
        }
    }

    /// Adds a run, unless no path gets to its end.
    fn extend(&mut self, walk: &mut Walk, run: Run, pinned: Option<f64>) -> bool {
        let end = progress(run.end);
        let step = (end - walk.here.progress) / run.stops as f64;
        walk.set_step(step);
        for left in (0..run.stops).rev() {
            let from = walk.here;
            walk.step_to(end - step * left as f64);
            self.segment.cover(&from, &walk.here);
            let direction = self.pass_turns(walk.here.progress);
            let (values, round_value) = match pinned {
                Some(value) if left == 0 => ([value; 3], value),
                _ => self.values_near(&walk.here, left == 0),
            };
            if !self.link(values, round_value, direction) {
                return false;
            }
        }
        true
    }

    fn direction(&self) -> f64 {
        if self.turns_passed.is_multiple_of(2) { self.first_direction } else { -self.first_direction }
    }

    /// Which way the line up to `progress` must go so as to add no wiggle: 0, for either, if the curve turns on the way.
    fn pass_turns(&mut self, progress: f64) -> f64 {
        let before = self.turns_passed;
        while self.curve.turning_points().get(self.turns_passed).is_some_and(|turn| turn.progress < progress) {
            self.turns_passed += 1;
        }
        if self.turns_passed == before { self.direction() } else { 0.0 }
    }

    /// The value farthest outside the bend, the roundest, and the nearest. Also the value that has a digit fewer.
    ///
    /// The first and last each follow the curve's direction, so some path always goes on once the stops are close
    /// enough. A run must end between those two, as a later run cannot take its end back.
    #[inline(always)]
    fn values_near(&self, here: &Sample, ends_run: bool) -> ([f64; 3], f64) {
        let exact = here.value() * ONE;
        let outward = if here.bend() < 0.0 { 1.0 } else { -1.0 };
        let outermost =
            |grid: f64, per_grid: f64| ((exact * outward + self.tolerance) * per_grid).floor() * grid * outward;
        let nearest = round(exact * self.per_grid) * self.grid;
        let round_value = outermost(self.grid * 10.0, self.per_grid * 0.1);
        let mut roundest = round_value;
        if (ONE - exact).abs() < self.tolerance {
            roundest = ONE;
        }
        let outer = outermost(self.grid, self.per_grid);
        if (roundest - exact).abs() > self.tolerance || (ends_run && (roundest - nearest) * outward < 0.0) {
            roundest = outer;
        }
        // After the last turn, a value past 1 would have to come back.
        let (lowest, highest) = match (self.turns_passed == self.curve.turning_points().len(), self.direction() > 0.0) {
            (true, true) => (self.lowest, ONE),
            (true, false) => (ONE, self.highest),
            (false, _) => (self.lowest, self.highest),
        };
        let inside = |value: f64| limit(value, lowest, highest);
        ([inside(outer), inside(roundest), inside(nearest)], round_value)
    }

    /// Adds a stop: joins each value to the cheapest candidate of the last stop that can reach it. False if none can.
    #[inline(always)]
    fn link(&mut self, values: [f64; 3], round_value: f64, direction: f64) -> bool {
        let before = self.last_stop..self.candidates.len();
        self.last_stop = before.end;
        for (index, &value) in values.iter().enumerate() {
            let is_repeat = (index > 0 && value == values[0]) || (index > 1 && value == values[1]);
            if is_repeat || (index == 2 && self.candidates.len() > before.end && !self.is_retrying) {
                continue;
            }
            let mut best = Candidate { value, bytes: u32::MAX, previous: 0 };
            for previous in before.clone() {
                let from = *sure(self.candidates.get(previous));
                if from.bytes < best.bytes
                    && (value - from.value) * direction >= 0.0
                    && self.segment.admits(from.value * (1.0 / ONE), value * (1.0 / ONE))
                {
                    best = Candidate { value, bytes: from.bytes, previous };
                }
            }
            if best.bytes != u32::MAX {
                // Near enough: a whole number saves the point and the decimals, and a round one saves a digit.
                best.bytes += if value == ONE || value == 0.0 { 0 } else { 4 - u32::from(value == round_value) };
                self.candidates.push(best);
            }
        }
        self.candidates.len() > before.end
    }
}
