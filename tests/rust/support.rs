use std::cell::Cell;
use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use springfit::{Curve, Spring};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |count| count.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(20_261_225), failure_persistence: None, ..Default::default() }
}

/// Runs a check that tells whether its case was accepted. Refusing every case, or none, must not pass.
pub fn assert_share_accepted<S: Strategy>(
    cases: u32,
    share: Range<f64>,
    strategy: S,
    check: impl Fn(S::Value) -> bool,
) {
    let (mut runner, accepted) = (TestRunner::new(seeded(cases)), Cell::new(0));
    let count = |case| {
        accepted.set(accepted.get() + u32::from(check(case)));
        Ok(())
    };
    runner.run(&strategy, count).unwrap();
    let found = f64::from(accepted.get()) / f64::from(runner.config().cases);
    assert!(share.contains(&found), "{found} of the cases were accepted");
}

pub fn log_uniform(low: f64, high: f64) -> impl Strategy<Value = f64> {
    (low.ln()..high.ln()).prop_map(f64::exp)
}

pub fn overshoots() -> impl Strategy<Value = f64> {
    prop_oneof![
        4 => 1.0..2.0,
        2 => (100..300_u32).prop_map(|hundredths| f64::from(hundredths) / 100.0),
        2 => log_uniform(2.0, 100.0),
        2 => log_uniform(1e-12, 0.1).prop_map(|excess| 1.0 + excess),
        1 => prop::sample::select(vec![1.0, 1.000001, 1.02, 2.0 - 1e-12, 2.0, 2.0 + 1e-12, 5.0, 100.0]),
    ]
}

pub fn elasticities() -> impl Strategy<Value = f64> {
    prop_oneof![
        4 => (1..8_u32).prop_map(f64::from),
        3 => 1.0..8.0,
        2 => 1.0..100.0,
        1 => prop::sample::select(vec![1.0, 1.0 + 1e-9, 2.0 - 1e-9, 2.001, 99.5, 100.0]),
    ]
}

pub fn tolerances() -> impl Strategy<Value = f64> {
    prop_oneof![
        3 => Just(0.002),
        2 => prop::sample::select(vec![0.00001, 0.0001, 0.0005, 0.001, 0.01, 0.05]),
        2 => log_uniform(0.00001, 0.05),
    ]
}

pub fn damping_ratios() -> impl Strategy<Value = f64> {
    prop_oneof![
        4 => 0.05..1.5,
        2 => log_uniform(0.002, 1e4),
        1 => prop::sample::select(vec![1.0 - 1e-9, 1.0, 1.0 + 1e-9, 1000.0, 1e9]),
    ]
}

pub fn velocities() -> impl Strategy<Value = f64> {
    prop_oneof![3 => Just(0.0), 3 => -40.0..40.0, 1 => -2000.0..2000.0]
}

pub fn swinging(overshoot: f64, elasticity: f64) -> Curve {
    Spring::builder().overshoot(overshoot).elasticity(elasticity).build().unwrap().curve().unwrap()
}

/// One step of the classical Runge-Kutta method.
pub fn runge_kutta<const N: usize>(
    state: [f64; N],
    time: f64,
    step: f64,
    rate: impl Fn(f64, [f64; N]) -> [f64; N],
) -> [f64; N] {
    let ahead = |slope: [f64; N], by: f64| rate(time + by, std::array::from_fn(|i| state[i] + slope[i] * by));
    let k1 = rate(time, state);
    let k2 = ahead(k1, step / 2.0);
    let k3 = ahead(k2, step / 2.0);
    let k4 = ahead(k3, step);
    std::array::from_fn(|i| state[i] + step / 6.0 * (k1[i] + 2.0 * k2[i] + 2.0 * k3[i] + k4[i]))
}

/// The textbook solution, for times past the end, where `Curve::at` is pinned. Poor next to a ratio of 1.
pub fn textbook(omega: f64, ratio: f64, velocity: f64, seconds: f64) -> f64 {
    if ratio < 1.0 {
        let damped = omega * (1.0 - ratio * ratio).sqrt();
        let (sin, cos) = (damped * seconds).sin_cos();
        return 1.0 + (-ratio * omega * seconds).exp() * ((velocity - ratio * omega) / damped * sin - cos);
    }
    if ratio == 1.0 {
        return 1.0 + (-omega * seconds).exp() * ((velocity - omega) * seconds - 1.0);
    }
    let fast = omega * (ratio + (ratio * ratio - 1.0).sqrt());
    let slow = omega * omega / fast;
    let slow_share = (velocity - fast) / (fast - slow);
    1.0 + slow_share * (-slow * seconds).exp() - (1.0 + slow_share) * (-fast * seconds).exp()
}

/// The points of a `linear()`, by the rules of CSS Easing Functions Level 2.
pub fn read_linear(text: &str) -> Vec<(f64, f64)> {
    let stops: Vec<&str> = text.strip_prefix("linear(").unwrap().strip_suffix(')').unwrap().split(',').collect();
    let mut points: Vec<(f64, f64)> = Vec::new();
    let mut anchor = 0;
    for (index, stop) in stops.iter().enumerate() {
        let mut words = stop.split(' ');
        let value = words.next().unwrap().parse().unwrap();
        let mut given: Vec<f64> =
            words.map(|word| word.strip_suffix('%').unwrap().parse::<f64>().unwrap() / 100.0).collect();
        match (given.is_empty(), index + 1 == stops.len()) {
            (true, true) => given.push(1.0),
            (true, false) => points.push((0.0, value)),
            _ => {}
        }
        for end in given {
            let (start, count) = (points[anchor].0, points.len() - anchor);
            assert!(end >= start, "{text}");
            for (step, point) in points[anchor..].iter_mut().enumerate() {
                point.0 = start + (end - start) * step as f64 / count as f64;
            }
            anchor = points.len();
            points.push((end, value));
        }
    }
    points
}

/// The value of those points at a progress.
pub fn play_linear(points: &[(f64, f64)], progress: f64) -> f64 {
    let next = points.partition_point(|point| point.0 <= progress).clamp(1, points.len() - 1);
    let ((start, from), (end, to)) = (points[next - 1], points[next]);
    if start == end { to } else { from + (to - from) * (progress - start) / (end - start) }
}
