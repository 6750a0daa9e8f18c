//! Encodes a curve as the shortest `linear()` that we can find quickly, with a proven error bound.
//!
//! A stop costs about five bytes, and a percentage four more. So the curve is covered with *runs* of evenly spaced
//! stops, and only a run's last stop has a percentage.
//!
//! 1. [`layout`] chooses the runs from an estimate of how many stops each stretch needs.
//! 2. [`values`] chooses the printed value of each stop, and adds stops to a run until one choice passes.
//! 3. [`segment`] is the test: it proves that a straight line stays within the tolerance of the curve.
//!
//! The estimate affects only the length. The promises rest on the last two steps. [`polyline`] does the same for a
//! curve that is not a spring.

mod layout;
mod polyline;
mod segment;
mod values;
mod walk;

pub(crate) use self::polyline::encode_polyline;
use crate::base::error::Result;
use crate::base::lean::Add;
use crate::base::number::{Ascii, push_millionths, push_number};
use crate::base::wire::wire;
use crate::solve::curve::{Curve, MOST_STOPS, Point, too_many_stops};

/// Positions are whole numbers of ticks, so that what is checked is exactly what is printed.
const TICKS_PER_PERCENT: i64 = 10_i64.pow(13);
const END: i64 = 100 * TICKS_PER_PERCENT;
/// Likewise, values are whole numbers of millionths.
const ONE: f64 = 1e6;

#[inline(always)]
fn progress(ticks: i64) -> f64 {
    ticks as f64 / END as f64
}

/// Evenly spaced stops, of which the last is at `end`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    end: i64,
    stops: usize,
}

/// A first value at progress 0, and the stops after it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stops {
    first: f64,
    runs: Vec<Run>,
    values: Vec<f64>,
}

wire!(Run { end, stops });
wire!(opaque Stops { first, runs, values });

pub(crate) fn encode(curve: &Curve) -> Result<Stops> {
    let mut runs = Vec::new();
    let mut values = Vec::new();
    if curve.duration_ms() > 0.0 {
        let peak = layout::peak_position(curve);
        runs = layout::plan(curve, peak);
        values = values::choose(curve, &mut runs, peak).ok_or_else(|| too_many_stops(curve.tolerance()))?;
    }
    if runs.last().is_none_or(|run| run.end < END) {
        runs.add(Run { end: END, stops: 1 });
        values.add(ONE);
    }
    if values.len() >= MOST_STOPS {
        return Err(too_many_stops(curve.tolerance()));
    }
    Ok(Stops { first: 0.0, runs, values })
}

impl Stops {
    fn add(&mut self, run: Run, values: &[f64]) {
        self.runs.add(run);
        values.iter().for_each(|value| self.values.add(*value));
    }

    pub fn print(&self, joins_holds: bool) -> String {
        let mut text = String::new();
        self.write(&mut text, joins_holds);
        text
    }

    /// With `joins_holds`, a value that is held between two percentages is printed once, which shortens steps.
    #[inline(always)]
    pub fn write(&self, text: &mut impl Ascii, joins_holds: bool) {
        text.put_all(b"linear(");
        push_millionths(text, self.first);
        let (mut values, mut held) = (self.values.iter(), None);
        for run in self.runs.iter() {
            let is_hold = joins_holds && run.stops == 1 && values.len() > 1 && values.as_slice().first() == held;
            for value in values.by_ref().take(run.stops) {
                held = Some(value).filter(|_| !is_hold);
                if !is_hold {
                    text.put(b',');
                    push_millionths(text, *value);
                }
            }
            if values.len() > 0 {
                text.put(b' ');
                push_number(text, run.end as f64 / TICKS_PER_PERCENT as f64);
                text.put(b'%');
            }
        }
        text.put(b')');
    }

    pub fn points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        points.add(Point { progress: 0.0, value: self.first / ONE });
        let mut values = self.values.iter();
        let mut start = 0.0;
        for run in self.runs.iter() {
            let end = progress(run.end);
            for (left, &value) in (0..run.stops).rev().zip(values.by_ref()) {
                let progress = end - (end - start) * left as f64 / run.stops as f64;
                points.add(Point { progress, value: value / ONE });
            }
            start = end;
        }
        points
    }
}
