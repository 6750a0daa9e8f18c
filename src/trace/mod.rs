//! Any curve as a fine polyline, from a function, an SVG path, a CSS easing, a Penner name or a ball.

mod calc;
mod comments;
mod css_easing;
mod function;
mod pasted;
mod penner;
mod svg_markup;
mod svg_path;
mod svg_style;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::{larger, smaller};
use crate::base::number::round_to;
use crate::base::text::{LENGTH_RULE, LONGEST};
use crate::base::wire::wire;
use crate::css::path;
use crate::solve::curve::Point;
use crate::solve::fit::Fit;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;
use crate::spec::curve_options::CurveOptions;

/// The share of the tolerance by which a polyline may stray from its curve: half in tracing, and half in thinning.
pub(crate) const TRACE_SHARE: f64 = 1.0 / 32.0;
/// A stretch of progress narrower than this is a jump.
const NARROWEST: f64 = 1e-12;
/// Enough to place each of 5,000 jumps, which is the most that 10,000 stops can hold.
const MOST_POINTS: usize = 600_000;
/// Values are printed in millionths, which must stay exact.
const LARGEST_VALUE: f64 = 1e6;

/// A curve of any shape, traced to within a thirty-second of the tolerance.
///
/// ```
/// use springfit::{CurveOptions, Polyline};
///
/// let steps = Polyline::parse("steps(2)", CurveOptions::default())?.easing()?;
/// assert_eq!(steps.to_string(), "1000ms linear(0,0 50%,.5 50% 100%,1)");
///
/// let square = Polyline::sample(&|progress| progress * progress, CurveOptions::default())?;
/// assert!(square.easing()?.stops().len() < 12);
/// # Ok::<(), springfit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Polyline {
    /// From progress 0 to 1. Two at one progress are a jump.
    points: Vec<Point>,
    duration_ms: f64,
    tolerance: f64,
    /// The `linear()` that it was read from, if that can be printed as it is. Otherwise empty.
    pub(crate) written: String,
}

wire!(opaque Polyline { duration_ms, points, tolerance, written });

impl Polyline {
    /// Reads an SVG path, a CSS easing or a Penner name such as `easeOutElastic`.
    ///
    /// A path has x for progress and y for value, and is scaled to run from (0, 0) to (1, 1). A time beside an easing,
    /// as in `transition: top 300ms ease-out`, is the default duration.
    ///
    /// # Errors
    ///
    /// If the text cannot be read or is over 1 MB, a path doubles back in x, or an option is out of range.
    pub fn parse(text: &str, options: CurveOptions) -> Result<Self> {
        Self::parse_checked(text, options.check()?)
    }

    /// Samples a function of progress at 4,097 points, and more finely wherever it bends or is steep. A feature narrower
    /// than a 3,600th of the duration can be missed.
    ///
    /// # Errors
    ///
    /// If the function gives NaN or a value beyond a million, is noise, or an option is out of range.
    pub fn sample(function: &dyn Fn(f64) -> f64, options: CurveOptions) -> Result<Self> {
        Self::sample_checked(function, options.check()?)
    }

    pub(crate) fn sample_checked(function: &dyn Fn(f64) -> f64, options: CurveOptions) -> Result<Self> {
        Ok(Self::new(&function::trace(function, options.resolve().1)?, options))
    }

    pub(crate) fn parse_checked(text: &str, mut options: CurveOptions) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(refuse(LENGTH_RULE, text));
        }
        let (unwrapped, tolerance, mut written) = (pasted::unwrap(text), options.resolve().1, String::new());
        let text = unwrapped.as_str();
        let points = if path::is_data(text) || text.starts_with('<') || text.starts_with("path(") {
            svg_path::trace(text, tolerance)?
        } else {
            let (duration_ms, easing) = pasted::timed_easing(text)?;
            written = css_easing::plain_linear(easing).unwrap_or_default();
            options.duration_ms = options.duration_ms.or(duration_ms);
            css_easing::trace(easing, tolerance)?
        };
        if !points.iter().all(|point| point.value.abs() <= LARGEST_VALUE) {
            return Err(refuse("a curve whose values stay within a million", text));
        }
        Ok(Self { written, ..Self::new(&points, options) })
    }

    fn new(traced: &[Point], options: CurveOptions) -> Self {
        let (duration_ms, tolerance) = options.resolve();
        let mut points: Vec<Point> = Vec::new();
        let mut before = 0.0;
        for &Point { mut progress, value } in traced {
            // The point before may have been moved back, which must not widen a jump into a slope.
            let is_jump = progress - std::mem::replace(&mut before, progress) < NARROWEST;
            let joins = |last: &&Point| {
                progress - last.progress < NARROWEST || (is_jump && (value - last.value).abs() > tolerance)
            };
            if let Some(last) = points.last().filter(joins) {
                progress = last.progress;
                // Of the points at one progress, only the first and the last can be seen.
                if matches!(points.as_slice(), [.., first, _] if first.progress == progress) {
                    points.pop();
                }
            }
            points.push(Point { progress: if progress > 1.0 - NARROWEST { 1.0 } else { progress }, value });
        }
        Self { points: thin(&points, tolerance * TRACE_SHARE / 2.0), duration_ms, tolerance, written: String::new() }
    }

    /// The time to play it for, in milliseconds.
    pub fn duration_ms(&self) -> f64 {
        self.duration_ms
    }

    /// The largest error allowed in its easing.
    pub fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// From progress 0 to 1. Two at one progress are a jump.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The constant spring from rest whose largest distance from the curve is least.
    ///
    /// # Errors
    ///
    /// If that spring would last over ten minutes.
    pub fn nearest_spring(&self) -> Result<Fit> {
        Fit::nearest(self, 1.0, false)
    }
}

impl Profile for Polyline {
    fn sample(&self, progress: f64) -> (f64, f64) {
        interpolate(&self.points, progress)
    }

    fn turns(&self) -> &[Point] {
        &self.points
    }

    fn duration_ms(&self) -> f64 {
        self.duration_ms
    }

    fn tolerance(&self) -> f64 {
        self.tolerance
    }

    fn stops(&self) -> &[Point] {
        &self.points
    }

    fn end(&self) -> f64 {
        self.points.last().map_or(1.0, |last| last.value)
    }

    fn range(&self) -> (f64, f64) {
        let widen = |(lowest, highest), point: &Point| (smaller(lowest, point.value), larger(highest, point.value));
        self.points.iter().fold((f64::INFINITY, f64::NEG_INFINITY), widen)
    }
}

impl Ball {
    /// The ball's motion as a curve.
    pub fn polyline(&self) -> Polyline {
        let hops = self.hops();
        let mut points = vec![Point { progress: 0.0, value: 0.0 }];
        let mut from = points[0];
        for &to in hops.turns().iter().chain(&[Point { progress: 1.0, value: 1.0 }]) {
            // Each stretch is half of a parabola, from which n chords stray by its height over 4n².
            let count = ((to.value - from.value).abs() / (2.0 * TRACE_SHARE * hops.tolerance())).sqrt().ceil();
            for step in 1..count as u32 {
                let progress = from.progress + (to.progress - from.progress) * f64::from(step) / count;
                points.push(Point { progress, value: hops.sample(progress).0 });
            }
            points.push(to);
            from = to;
        }
        Polyline { points, duration_ms: hops.duration_ms(), tolerance: hops.tolerance(), written: String::new() }
    }
}

/// The value and the slope of two or more points joined by lines, which go on beyond the ends, as in CSS's `linear()`.
fn interpolate(points: &[Point], progress: f64) -> (f64, f64) {
    let next = points.partition_point(|point| point.progress <= progress).min(points.len() - 1).max(1);
    let (from, to) = (points[next - 1], points[next]);
    if from.progress == to.progress {
        return (to.value, 0.0);
    }
    let slope = (to.value - from.value) / (to.progress - from.progress);
    (if progress == to.progress { to.value } else { from.value + slope * (progress - from.progress) }, slope)
}

/// The place of the farthest point such that a chord to it, or to any point before it, is within `error` of those between.
///
/// Each point narrows the fan of slopes that a chord may have (Sklansky and Gonzalez), so the time is linear.
pub(crate) fn farthest_chord(from: Point, ahead: &[Point], error: f64) -> usize {
    let (mut lowest, mut highest) = (f64::NEG_INFINITY, f64::INFINITY);
    for (index, point) in ahead.iter().enumerate() {
        let (per_width, rise) = (1.0 / (point.progress - from.progress), point.value - from.value);
        if !(per_width.is_finite() && (lowest..=highest).contains(&(rise * per_width))) {
            return index.saturating_sub(1);
        }
        (lowest, highest) = (larger(lowest, (rise - error) * per_width), smaller(highest, (rise + error) * per_width));
    }
    ahead.len().saturating_sub(1)
}

/// Leaves out points while the rest stay within `error` of them. Corners and jumps remain.
pub(crate) fn thin(points: &[Point], error: f64) -> Vec<Point> {
    let (mut kept, mut rest) = (Vec::new(), points);
    while let Some((&from, ahead)) = rest.split_first() {
        kept.push(from);
        rest = ahead.get(farthest_chord(from, ahead, error)..).unwrap_or_default();
    }
    kept
}

/// The numbers of a pasted curve that is a `cubic-bezier()`, and the keyword if one stands for it.
#[cfg(feature = "wasm-tools")]
pub(crate) fn written_bezier(text: &str) -> Option<([f64; 4], Option<&'static str>)> {
    css_easing::as_bezier(pasted::timed_easing(&pasted::unwrap(text)).ok()?.1)
}

fn refuse(allowed: &str, text: &str) -> Error {
    Error::expected(ErrorCode::InvalidValue, "curve", allowed).quoted(text)
}

/// An error that names a place in the text.
fn refuse_at(problem: &str, text: &str, at: usize) -> Error {
    Error::new(ErrorCode::InvalidValue, "curve", "curve {}. See character {}, at {}.")
        .text(problem)
        .number(at as f64 + 1.0)
        .quoted(text.get(at..).unwrap_or_default())
}

/// Noise, or more jumps than any easing can hold.
pub(crate) fn too_rough(progress: f64, tolerance: f64) -> Error {
    let template = "This curve needs over 10,000 stops at tolerance {} by progress {}. \
                    If it is not noise, raise tolerance (up to 0.05).";
    let progress = round_to(progress, 4);
    Error::new(ErrorCode::TooManyStops, "tolerance", template).number(tolerance).number(progress)
}
