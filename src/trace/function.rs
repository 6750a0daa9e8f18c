//! Traces a function, which can only be sampled.

use super::{LARGEST_VALUE, MOST_POINTS, NARROWEST, TRACE_SHARE, too_rough};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::larger;
use crate::solve::curve::Point;

const FIRST_STEPS: u32 = 2048;
/// Where a stretch is tested. Off the middle, so that stairs or waves in step with the samples still show.
const PROBE: f64 = 0.4375;
/// A stretch that rises more than this is split even if it looks straight, unless the whole curve is that steep.
const STEEP_RISE: f64 = 0.004;

pub(super) fn trace(function: &dyn Fn(f64) -> f64, tolerance: f64) -> Result<Vec<Point>> {
    let sample = |progress: f64| match function(progress) {
        value if value.abs() <= LARGEST_VALUE => Ok(Point { progress, value }),
        value => {
            let template = "curve must give a number within a million, but gave {} at progress {}.";
            Err(Error::new(ErrorCode::InvalidValue, "curve", template).number(value).number(progress))
        }
    };
    let mut ahead = Vec::new();
    for step in 0..FIRST_STEPS + 1 {
        ahead.push(sample(f64::from(step) / f64::from(FIRST_STEPS))?);
    }
    let travel: f64 = ahead.windows(2).map(|pair| (pair[1].value - pair[0].value).abs()).sum();
    let steep = larger(STEEP_RISE, 4.0 * travel / f64::from(FIRST_STEPS));
    ahead.reverse();

    // A corner can be over twice as far from the chord as the probe is.
    let allowed = tolerance * TRACE_SHARE / 5.0;
    let mut points = Vec::new();
    while let Some(from) = ahead.pop() {
        points.push(from);
        while let Some(&to) = ahead.last().filter(|to| to.progress - from.progress > NARROWEST / 4.0) {
            let probe = sample(from.progress + (to.progress - from.progress) * PROBE)?;
            let rise = to.value - from.value;
            if (from.value + rise * PROBE - probe.value).abs() <= allowed && rise.abs() <= steep {
                points.push(probe);
                break;
            }
            ahead.push(probe);
        }
        if points.len() > MOST_POINTS {
            return Err(too_rough(from.progress, tolerance));
        }
    }
    Ok(points)
}
