//! Elementary functions that give the same bits on every platform.
//!
//! `exp`, `log` and `atan` are libm's. Its sine brings 2 KB (gzipped) of argument reduction for angles far larger than
//! a spring can have, so the sine is ours.

use std::f64::consts::{FRAC_2_PI, TAU};

pub(crate) use libm::{atan, exp, log};

use crate::base::number::round;

/// The sine and the cosine, to within the rounding error of the angle itself.
pub(crate) fn sin_cos(angle: f64) -> (f64, f64) {
    // π/2 in two parts. The first has 33 bits, so that its multiples are exact.
    const QUARTER_TURN: (f64, f64) = (1.570_796_326_734_125_6, 6.077_100_506_506_192e-11);
    let quarters = round(angle * FRAC_2_PI);
    let rest = (angle - quarters * QUARTER_TURN.0) - quarters * QUARTER_TURN.1;
    // Past 1e15 an f64 no longer tells where in a turn it is.
    let rest = if rest.abs() < TAU / 7.0 { rest } else { 0.0 };
    // Taylor's series: for |rest| ≤ π/4 the first term left out is under 1e-17.
    let (mut sin, mut power) = (1.0, 16.0);
    while power > 0.0 {
        sin = 1.0 - sin * (rest * rest / (power * (power + 1.0)));
        power -= 2.0;
    }
    sin *= rest;
    let cos = (1.0 - sin * sin).sqrt();
    match quarters as i64 & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// 1 − e^(−x) for x ≥ 0, accurate also for tiny x, by Kahan's method: the logarithm has the same rounding error.
pub(crate) fn one_minus_exp(x: f64) -> f64 {
    match exp(-x) {
        1.0 => x,
        left if left < 0.5 => 1.0 - left,
        left => (left - 1.0) * x / log(left),
    }
}

/// The larger number. `f64::max` is a function call in wasm, because of how it treats NaN.
#[inline(always)]
pub(crate) fn larger(left: f64, right: f64) -> f64 {
    if right > left { right } else { left }
}

/// The smaller number, likewise.
#[inline(always)]
pub(crate) fn smaller(left: f64, right: f64) -> f64 {
    if right < left { right } else { left }
}

/// Like `f64::is_finite`, which in wasm becomes a long test of the bits.
#[inline(always)]
pub(crate) fn is_finite(number: f64) -> bool {
    number * 0.0 == 0.0
}

/// Like `f64::clamp`, without its panic. NaN gives `low`.
#[inline(always)]
pub(crate) fn limit(number: f64, low: f64, high: f64) -> f64 {
    if number > high { high } else { larger(low, number) }
}

/// The angle of the point (x, y), from −π to π.
pub(crate) fn angle_of(x: f64, y: f64) -> f64 {
    let angle = if y == 0.0 { 0.0 } else { atan(y / (x + 0.0)) };
    if x < 0.0 { angle + (TAU / 2.0).copysign(y + 0.0) } else { angle }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agree_with_the_standard_library() {
        for step in -40_000..40_000 {
            let angle = f64::from(step).powi(3) * 1e-7;
            let ((sin, cos), bound) = (sin_cos(angle), 3e-16 * (1.0 + angle.abs()));
            assert!((sin - angle.sin()).abs() <= bound && (cos - angle.cos()).abs() <= bound, "{angle}");
            let x = 1.001_f64.powi(step - 30_000);
            assert!((one_minus_exp(x) / -(-x).exp_m1() - 1.0).abs() < 1e-15, "{x}");
        }
    }
}
