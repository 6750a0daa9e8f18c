//! The way from one value to another, and the *levels* on it at which a keyframe must stand.
//!
//! A level is a share of the travel. A browser goes straight from keyframe to keyframe, so there must be one wherever
//! the way bends: where a width reaches 0, or a colour curves.

use super::Change;
use crate::base::error::Result;
use crate::base::math::{larger, smaller};
use crate::css::{Alignment, ColorSpace, Node, Notation, Property, Value, cannot_blend};
use crate::solve::curve::MOST_STOPS;
use crate::solve::profile::Profile;

/// The shares of the tolerance that a curved way and the timing get. The rest covers rounding.
const CURVE_SHARE: f64 = 0.35;
const TIMING_SHARE: f64 = 0.92;
/// The points at which a stretch between two levels is tested.
const PROBES: u32 = 16;

/// A pair of values that we blend ourselves.
pub(super) struct Blend {
    pub shape: Value,
    /// About how many bytes it prints.
    pub size: usize,
    from: Vec<f64>,
    to: Vec<f64>,
    notation: Notation,
}

/// The two ends of a change, read.
pub(super) struct Pair {
    /// `None` if only a browser can blend them.
    pub blend: Option<Blend>,
    /// Each in its own units, so that it computes to what was written.
    pub ends: [String; 2],
}

impl Pair {
    pub fn new(change: &Change, property: &Property, space: ColorSpace, notation: Notation) -> Result<Self> {
        let (from, written_from) = Value::parse_written(change.from, property, change.property)?;
        let (to, written_to) = Value::parse_written(change.to, property, change.property)?;
        let aligned = |merges_units| {
            let (mut from, mut to) = (from.clone(), to.clone());
            from.align(&mut to, Alignment { property, space, merges_lists: false, merges_units }).map(|()| [from, to])
        };
        let Some(([shape, end], own_units)) = aligned(true).zip(aligned(false)) else {
            if from.surely_cannot_blend(&to, property) {
                return Err(cannot_blend(change.property, change.from, change.to));
            }
            return Ok(Self { blend: None, ends: [written_from, written_to] });
        };
        let (mut from, mut to) = (shape.numbers(), end.numbers());
        shape.hold(&mut from);
        shape.hold(&mut to);
        let blend = Blend { shape, size: change.to.len() + 8 * to.len(), from, to, notation };
        Ok(Self { blend: Some(blend), ends: [own_units[0].to_css(), own_units[1].to_css()] })
    }
}

impl Blend {
    /// Whether a browser would take the same way, given only the two ends.
    pub fn is_straight(&self) -> bool {
        self.from == self.to || self.shape.is_straight_to(&self.to)
    }

    fn render(&self, level: f64) -> Vec<f64> {
        let mut numbers = self.to.clone();
        if level != 1.0 {
            numbers.iter_mut().zip(&self.from).for_each(|(to, from)| *to = from + (*to - from) * level);
        }
        self.shape.render(&mut numbers, self.notation);
        numbers
    }

    fn allowances(&self, tolerance: f64) -> Vec<f64> {
        let mut spans = self.render(1.0);
        spans.iter_mut().zip(self.render(0.0)).for_each(|(to, from)| *to = (*to - from).abs());
        self.shape.allow(&mut spans, tolerance, self.notation);
        spans
    }

    /// A function from a level to its text, which is exact at both ends.
    pub fn printer(&self, tolerance: f64) -> impl Fn(f64) -> String {
        let allowances = self.allowances(tolerance);
        move |level| {
            let is_end = level == 0.0 || level == 1.0;
            self.shape.print(&self.render(level), if is_end { &[] } else { &allowances }, self.notation)
        }
    }

    /// Reports the levels at which a number meets a limit.
    fn corners(&self, report: &mut dyn FnMut(f64)) {
        let mut crossing = |from: f64, to: f64, limit: f64| report((limit - from) / (to - from));
        self.shape.for_each_leaf(&mut |node, index| match (node, &self.from[index..], &self.to[index..]) {
            (Node::Number(terms, limits), [from, ..], [to, ..]) if terms.len() == 1 => {
                crossing(*from, *to, limits.lowest);
                crossing(*from, *to, limits.highest);
            }
            // Only the browser knows where a sum such as em and px meets its limit, but that is not between the ends.
            (Node::Number(terms, limits), ..) if limits.lowest == 0.0 && terms.iter().all(|(_, unit)| unit != "%") => {
                crossing(0.0, 1.0, 0.0);
                crossing(0.0, 1.0, 1.0);
            }
            (Node::Color(_), [from_light, _, _, from_alpha, ..], [to_light, _, _, to_alpha, ..]) => {
                crossing(*from_alpha, *to_alpha, 0.0);
                crossing(*from_alpha, *to_alpha, 1.0);
                crossing(*from_light, *to_light, 0.0);
                crossing(from_light - from_alpha, to_light - to_alpha, 0.0);
            }
            _ => {}
        });
    }

    /// The level between these two that is farthest from the straight way, and how far, in allowances.
    fn farthest(&self, low: f64, high: f64, allowances: &[f64]) -> (f64, f64) {
        let (start, end) = (self.render(low), self.render(high));
        let mut farthest = (low, 0.0);
        for probe in 1..PROBES {
            let share = f64::from(probe) / f64::from(PROBES);
            let level = low + (high - low) * share;
            for (index, number) in self.render(level).iter().enumerate() {
                let distance = (start[index] + (end[index] - start[index]) * share - number).abs() / allowances[index];
                if distance > farthest.1 && allowances[index] > 0.0 {
                    farthest = (level, distance);
                }
            }
        }
        farthest
    }
}

/// The levels in rising order, and the tolerance that they leave for the timing. It gives up once there are over `most`.
pub(super) fn levels(blends: &[&Blend], curve: &dyn Profile, most: usize) -> (Vec<f64>, f64) {
    let ((lowest, highest), tolerance) = (curve.range(), curve.tolerance());
    let mut levels = vec![lowest, highest];
    if blends.iter().any(|blend| blend.shape.flips() && blend.from != blend.to) {
        // Such a value flips halfway between keyframes, so it is off by up to half their spacing.
        const FLIP_SHARE: f64 = 0.6;
        let count = smaller(((highest - lowest) / (2.0 * FLIP_SHARE * tolerance)).ceil(), MOST_STOPS as f64);
        levels.clear();
        for step in 0..count as u32 + 1 {
            levels.push(lowest + (highest - lowest) * f64::from(step) / count);
        }
        return (levels, (TIMING_SHARE - FLIP_SHARE) * tolerance);
    }
    let mut value_share: f64 = 0.0;
    for blend in blends {
        blend.corners(&mut |level| {
            // Rounding puts white a hair off its limit.
            let level = if (level - 1.0).abs() < 1e-6 { 1.0 } else { level };
            let index = levels.partition_point(|other| *other < level - 1e-6);
            if levels.len() <= most && index > 0 && levels.get(index).is_some_and(|other| *other > level + 1e-6) {
                levels.insert(index, level);
            }
        });
        if !blend.shape.any(&|node| matches!(node, Node::Color(_))) {
            continue;
        }
        // Ramer, Douglas and Peucker's method: split at the farthest point until all are near.
        let allowances = blend.allowances(CURVE_SHARE * tolerance);
        let mut index = 1;
        while let Some(&[low, high]) = levels.get(index - 1..=index).filter(|_| levels.len() <= most) {
            let (level, distance) = blend.farthest(low, high, &allowances);
            if distance > 1.0 && high - low > tolerance / 2.0 {
                levels.insert(index, level);
            } else {
                value_share = larger(value_share, CURVE_SHARE * smaller(distance, 1.0));
                index += 1;
            }
        }
    }
    (levels, (TIMING_SHARE - value_share) * tolerance)
}
