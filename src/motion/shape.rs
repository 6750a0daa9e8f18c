//! What a trajectory's numbers stand for.

use crate::css::{Notation, Value};

/// How a browser sees a list of numbers.
pub(crate) trait Shape {
    /// Holds the numbers within their limits, in the space in which a browser joins keyframes.
    fn render(&self, _numbers: &mut [f64]) {}

    /// Turns how far each rendered number travels into how far it may stray.
    fn allow(&self, spans: &mut [f64], tolerance: f64) {
        spans.iter_mut().for_each(|span| *span *= tolerance);
    }

    /// Whether two keyframes and one easing can play the way to `goal`.
    fn is_straight_to(&self, _goal: &[f64]) -> bool {
        true
    }

    /// Whether a browser flips from one keyframe to the next.
    fn flips(&self) -> bool {
        false
    }
}

/// Bare numbers.
impl Shape for () {}

impl Shape for Value {
    fn render(&self, numbers: &mut [f64]) {
        self.render(numbers, Notation::Oklab);
    }

    fn allow(&self, spans: &mut [f64], tolerance: f64) {
        self.allow(spans, tolerance, Notation::Oklab);
    }

    fn is_straight_to(&self, goal: &[f64]) -> bool {
        self.is_straight_to(goal)
    }

    fn flips(&self) -> bool {
        self.flips()
    }
}
