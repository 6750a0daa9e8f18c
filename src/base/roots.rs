//! Finds where a condition turns false.

/// The point above 0 at which `is_below` turns false, searching upward from `guess`.
pub(crate) fn threshold(guess: f64, is_below: &dyn Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (0.0, guess);
    while high > 0.0 && high.is_finite() && is_below(high) {
        (low, high) = (high, high * 2.0);
    }
    bisect(low, high, is_below)
}

/// The point between `low` and `high` at which `is_below` turns false, approached from above.
pub(crate) fn bisect(mut low: f64, mut high: f64, is_below: &dyn Fn(f64) -> bool) -> f64 {
    // One halving for each bit of an f64.
    for _ in 0..53 {
        let middle = (low + high) / 2.0;
        *(if is_below(middle) { &mut low } else { &mut high }) = middle;
    }
    high
}
