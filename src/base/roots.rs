//! Finds where a condition turns false.

use super::math::is_finite;

/// A closure's one method. A `dyn Fn` has three, and each would be compiled.
pub(crate) trait Condition {
    fn holds(&self, at: f64) -> bool;
}

impl<F: Fn(f64) -> bool> Condition for F {
    fn holds(&self, at: f64) -> bool {
        self(at)
    }
}

/// The point above 0 at which `is_below` turns false, searching upward from `guess`.
#[inline(never)]
pub(crate) fn threshold(guess: f64, is_below: &dyn Condition) -> f64 {
    let (mut low, mut high) = (0.0, guess);
    while high > 0.0 && is_finite(high) && is_below.holds(high) {
        (low, high) = (high, high * 2.0);
    }
    bisect(low, high, is_below)
}

/// The point between `low` and `high` at which `is_below` turns false, approached from above.
#[inline(never)]
pub(crate) fn bisect(mut low: f64, mut high: f64, is_below: &dyn Condition) -> f64 {
    // One halving for each bit of an f64.
    for _ in 0..53 {
        let middle = (low + high) / 2.0;
        (low, high) = if is_below.holds(middle) { (middle, high) } else { (low, middle) };
    }
    high
}
