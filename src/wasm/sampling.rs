//! The sampling module: the points of what the easing module has solved. Most pages want only the string.

use super::export::{direct_exports, exports};
use crate::base::error::Result;
use crate::base::wire::wire;
use crate::output::encode::Stops;
use crate::solve::curve::{Curve, Point, value_at, velocity_at};
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::swings::Swing;

/// All that `swing_value` and `swing_velocity` need.
struct CurveParts {
    duration: f64,
    lowest: f64,
    highest: f64,
    swings: Vec<Swing>,
    turning_points: Vec<Point>,
}

wire!(CurveParts { duration, lowest, highest, swings, turning_points });

exports!(
    /// The points of a `linear()`.
    fn list_stops(stops: Stops) -> Result<Vec<Point>> {
        Ok(stops.points())
    }

    fn take_curve_apart(curve: Curve) -> Result<CurveParts> {
        let (duration, (lowest, highest)) = (curve.duration_ms(), curve.range());
        let (swings, turning_points) = curve.into_parts();
        Ok(CurveParts { duration, lowest, highest, swings, turning_points })
    }
);

direct_exports!(
    /// A curve's value, from the swing that `progress` is in.
    fn swing_value(
        progress: f64,
        lowest: f64,
        highest: f64,
        start: f64,
        rate: f64,
        damping_ratio: f64,
        centre: f64,
        offset: f64,
        velocity: f64,
    ) -> Result<f64> {
        let (oscillator, state) = (Oscillator::new(damping_ratio), State { offset, velocity });
        Ok(value_at(&Swing { start, rate, oscillator, centre, state }, (lowest, highest), progress))
    }
    /// Its velocity, in travels per second.
    fn swing_velocity(
        progress: f64,
        duration: f64,
        start: f64,
        rate: f64,
        damping_ratio: f64,
        offset: f64,
        velocity: f64,
    ) -> Result<f64> {
        let (oscillator, state) = (Oscillator::new(damping_ratio), State { offset, velocity });
        Ok(velocity_at(&Swing { start, rate, oscillator, centre: 0.0, state }, duration, progress))
    }
);
