//! What the outputs and the fitting ask of any motion: a spring's, a ball's or a traced one.

use super::curve::{Curve, Point};

/// A value over progress from 0 to 1.
pub(crate) trait Profile {
    /// The value and its slope per unit of progress.
    fn sample(&self, progress: f64) -> (f64, f64);
    /// Points between the ends, in order, between which it goes one way only. Every corner is among them.
    fn turns(&self) -> &[Point];
    fn duration_ms(&self) -> f64;
    fn tolerance(&self) -> f64;

    /// Its points, if straight lines join them.
    fn stops(&self) -> &[Point] {
        &[]
    }

    /// The value at which it stays.
    fn end(&self) -> f64 {
        1.0
    }

    /// The lowest and the highest value.
    fn range(&self) -> (f64, f64) {
        (0.0, 1.0)
    }
}

impl Profile for Curve {
    fn sample(&self, progress: f64) -> (f64, f64) {
        self.sample(progress)
    }

    fn turns(&self) -> &[Point] {
        self.turning_points()
    }

    fn duration_ms(&self) -> f64 {
        self.duration_ms()
    }

    fn tolerance(&self) -> f64 {
        self.tolerance()
    }

    fn range(&self) -> (f64, f64) {
        self.range()
    }
}
