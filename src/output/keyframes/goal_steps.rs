//! The exact motion through several goals. Each goal starts a *step*, a copy of the curve, and the motion is their sum.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::larger;
use crate::base::roots::bisect;
use crate::css::{Alignment, ColorSpace, Notation, Property, Value};
use crate::solve::curve::Curve;
use crate::spec::options::LONGEST_MS;

pub(crate) const MOST_GOALS: usize = 200;
/// By default a goal is set when the step before it first covers this share of its travel.
const HANDOVER: f64 = 0.95;
/// In milliseconds: how long a spring that arrives at once is taken to last.
pub(super) const JUMP_MS: f64 = 1e-3;

/// When each step starts, in milliseconds.
pub(super) struct Schedule<'a> {
    pub curve: &'a Curve,
    pub times: Vec<f64>,
}

impl<'a> Schedule<'a> {
    pub fn new(curve: &'a Curve, count: usize, times: Option<Vec<f64>>) -> Result<Self> {
        if !(1..=MOST_GOALS).contains(&count) {
            return Err(Error::expected(ErrorCode::OutOfRange, "to", "from 1 to 200 goals").number(count as f64));
        }
        let times = times.unwrap_or_else(|| {
            let past = curve.turning_points().iter().find(|turn| turn.value >= HANDOVER);
            let progress = bisect(0.0, past.map_or(1.0, |turn| turn.progress), &|at: f64| curve.at(at) < HANDOVER);
            let mut times = Vec::new();
            (0..count).for_each(|step| times.push(step as f64 * progress * curve.duration_ms()));
            times
        });
        if times.len() != count {
            let template = "times must have one time for each of the {} goals, but has {}.";
            return Err(Error::new(ErrorCode::Conflict, "times", template)
                .number(count as f64)
                .number(times.len() as f64));
        }
        if let Some(&[earlier, later]) = times.windows(2).find(|pair| pair[1] < pair[0]) {
            let template = "times must be in order, but has {} before {}. Each counts from the start.";
            return Err(Error::new(ErrorCode::InvalidValue, "times", template).number(earlier).number(later));
        }
        if times.last().is_some_and(|last| last + curve.duration_ms() > LONGEST_MS) {
            let template = "These goals would take over 10 minutes. Use fewer, earlier times or a faster spring.";
            return Err(Error::new(ErrorCode::TooLong, "to", template));
        }
        Ok(Self { curve, times })
    }

    /// How far a step has got after `time`. A constant spring swings on past its duration, within the tolerance.
    fn level(&self, time: f64) -> f64 {
        match self.curve.duration_ms() {
            0.0 => time / JUMP_MS,
            duration => self.curve.sample(time / duration).0,
        }
    }

    /// The time after which a step no longer counts. By then what is left of a constant spring is the tolerance squared.
    fn lifetime(&self) -> f64 {
        larger(self.curve.duration_ms() * if self.curve.is_constant() { 2.0 } else { 1.0 }, JUMP_MS)
    }
}

/// The values of one property, in one shape.
pub(super) struct Track {
    pub shape: Value,
    /// The numbers of the start, and of each goal.
    values: Vec<Vec<f64>>,
    notation: Notation,
    /// For each rendered number, the tolerance of its largest step.
    pub allowances: Vec<f64>,
}

impl Track {
    pub fn new(
        name: &str,
        property: &Property,
        texts: &[String],
        space: ColorSpace,
        notation: Notation,
    ) -> Result<Self> {
        let how = Alignment { property, space, merges_lists: false, merges_units: true };
        let mut shape = Value::parse(&texts[0], property, name)?;
        let mut values = Vec::new();
        // The first round widens the shape until it fits every value, and the second puts each value in it.
        for is_wide in [false, true] {
            for text in texts {
                let mut value = Value::parse(text, property, name)?;
                if shape.align(&mut value, how).is_none() {
                    let template = "{} cannot go from {} through {}. Several goals need values that springfit blends itself: \
                                    the same keywords and functions, numbers of one kind, and no var().";
                    return Err(Error::about(ErrorCode::CannotBlend, name, template).quoted(&texts[0]).quoted(text));
                }
                let mut numbers = value.numbers();
                shape.fill_zeros(&numbers);
                shape.hold(&mut numbers);
                values.extend(is_wide.then_some(numbers));
            }
        }
        Ok(Self { shape, values, notation, allowances: Vec::new() })
    }

    pub fn allow(&mut self, tolerance: f64) {
        let mut spans = vec![0.0; self.values[0].len()];
        for step in self.values.windows(2) {
            let [from, to] = [&step[0], &step[1]].map(|numbers| self.rendered(numbers.clone()));
            spans
                .iter_mut()
                .zip(from.iter().zip(&to))
                .for_each(|(span, (from, to))| *span = larger(*span, (to - from).abs()));
        }
        self.shape.allow(&mut spans, tolerance, self.notation);
        // Rounding noise needs no keyframes.
        spans.iter_mut().for_each(|span| *span += 1e-9);
        self.allowances = spans;
    }

    fn rendered(&self, mut numbers: Vec<f64>) -> Vec<f64> {
        self.shape.render(&mut numbers, self.notation);
        numbers
    }

    /// What a browser should see at `time`.
    pub fn at(&self, schedule: &Schedule, time: f64) -> Vec<f64> {
        let ended = schedule.times.partition_point(|start| time - start >= schedule.lifetime());
        let mut numbers = self.values[ended].clone();
        for (start, step) in schedule.times.iter().zip(self.values.windows(2)).skip(ended) {
            if *start >= time {
                break;
            }
            let level = schedule.level(time - start);
            numbers
                .iter_mut()
                .zip(step[0].iter().zip(&step[1]))
                .for_each(|(sum, (from, to))| *sum += (to - from) * level);
        }
        self.rendered(numbers)
    }

    /// It is exact at both ends.
    pub fn print(&self, schedule: &Schedule, offset: f64, duration: f64) -> String {
        let time = if offset < 1.0 { offset * duration } else { f64::INFINITY };
        let allowances: &[f64] = if offset == 0.0 || offset == 1.0 { &[] } else { &self.allowances };
        self.shape.print(&self.at(schedule, time), allowances, self.notation)
    }
}
