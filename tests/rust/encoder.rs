//! The promises of the printed string, checked by reading it as a browser would.

use std::f64::consts::TAU;
use std::time::Duration;

use proptest::prelude::*;
use springfit::{Curve, Easing, ErrorCode, Spring, SpringBuilder};

use crate::support::*;

fn assert_promises(easing: &Easing, tolerance: f64) {
    let (curve, points) = (easing.curve(), read_linear(easing.linear()));
    assert!(points.len() <= 10_000 && points.windows(2).all(|pair| pair[0].0 < pair[1].0));
    assert_eq!((points[0], *points.last().unwrap()), ((0.0, 0.0), (1.0, 1.0)));
    assert_eq!(easing.stops().len(), points.len());
    for (stop, point) in easing.stops().iter().zip(&points) {
        assert!((stop.progress - point.0).abs() < 1e-12 && stop.value == point.1);
    }

    let turns = curve.turning_points();
    let lowest = turns.iter().map(|turn| turn.value).fold(0.0, f64::min);
    let mut directions = Vec::new();
    for pair in points.windows(2) {
        let [(start, from), (end, to)] = [pair[0], pair[1]];
        assert!(to >= lowest && to <= curve.overshoot(), "{to} is out of range in {easing}");
        let inside = &turns
            [turns.partition_point(|turn| turn.progress < start)..turns.partition_point(|turn| turn.progress <= end)];
        // Evenly, then closer and closer to the start, where a stiff spring bends sharply, then at each turn.
        let shares = (1..48).map(|i| f64::from(i) / 48.0).chain((0..30).map(|i| 0.5_f64.powi(i)));
        for share in shares.chain(inside.iter().map(|turn| (turn.progress - start) / (end - start))) {
            let error = (from + (to - from) * share - curve.at(start + (end - start) * share)).abs();
            assert!(error <= tolerance, "error {error} after {start} in {easing}");
        }
        if to != from {
            directions.push(to > from);
        }
    }
    let wiggles = directions.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(wiggles <= turns.len(), "{wiggles} turns for {} in {easing}", turns.len());
}

/// Even with stops on the outer side of each bend, a swing of size a needs about 0.6 · √(a / tolerance) of them.
fn fewest_stops(curve: &Curve, tolerance: f64) -> f64 {
    curve.turning_points().iter().map(|turn| 0.6 * ((turn.value - 1.0).abs() / tolerance).sqrt()).sum()
}

/// Checks the easing, or that it was refused for good reason.
pub fn check(builder: SpringBuilder, tolerance: f64) -> Option<Easing> {
    check_unless(builder, tolerance, false)
}

/// `may_be_endless` allows the curve itself to be refused.
fn check_unless(builder: SpringBuilder, tolerance: f64, may_be_endless: bool) -> Option<Easing> {
    let spring = builder.tolerance(tolerance).build().unwrap();
    let curve = match spring.curve() {
        Ok(curve) => curve,
        Err(error) => {
            assert!(matches!(error.code(), ErrorCode::TooLong | ErrorCode::TooManyStops), "{error}");
            assert!(may_be_endless, "{error} for {spring:?}");
            return None;
        }
    };
    match spring.easing() {
        Ok(easing) => {
            assert_promises(&easing, tolerance);
            Some(easing)
        }
        Err(error) => {
            assert_eq!((error.code(), error.option()), (ErrorCode::TooManyStops, "tolerance"));
            assert!(fewest_stops(&curve, tolerance) > 4000.0, "refused at {}", fewest_stops(&curve, tolerance));
            None
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn overshoot_shapes_keep_every_promise(o in overshoots(), e in elasticities(), tolerance in tolerances()) {
        if let Some(easing) = check(Spring::builder().overshoot(o).elasticity(e), tolerance) {
            let highest = read_linear(easing.linear()).iter().map(|point| point.1).fold(0.0, f64::max);
            let six_decimals: f64 = format!("{o:.6}").parse().unwrap();
            prop_assert!(if six_decimals == o { highest == o } else { highest < o && highest > o - 1e-6 }, "{highest}");
        }
    }

    #[test]
    fn constant_springs_keep_every_promise(
        ratio in damping_ratios(), velocity in velocities(), tolerance in tolerances(),
        hertz in prop_oneof![4 => log_uniform(0.3, 20.0), 1 => log_uniform(20.0, 1e11)],
    ) {
        // The slow part shrinks by e in this many seconds, and settling takes under 25 of those.
        let decay_time = if ratio < 1.0 { 1.0 / ratio } else { 2.0 * ratio } / (hertz * TAU);
        let builder = Spring::builder().damping_ratio(ratio).relative_velocity(velocity).frequency(hertz);
        if let Some(easing) = check_unless(builder, tolerance, 25.0 * decay_time > 600.0) {
            for later in [1.0, 1.01, 1.1, 1.5] {
                let value = textbook(hertz * TAU, ratio, velocity, easing.duration_ms() / 1000.0 * later);
                prop_assert!((value - 1.0).abs() <= tolerance);
            }
        }
    }

    #[test]
    fn springs_of_a_given_duration_keep_every_promise(
        ratio in damping_ratios(), velocity in velocities(), tolerance in tolerances(), ms in 10..5000_u64,
    ) {
        let builder = Spring::builder().damping_ratio(ratio).relative_velocity(velocity).duration(Duration::from_millis(ms));
        prop_assert!(builder.build().unwrap().curve().is_ok());
        check(builder, tolerance);
    }
}

#[test]
fn the_corners_of_the_range_work_or_name_tolerance() {
    for (o, e) in [(1.0, 1.0), (1.0, 100.0), (100.0, 1.0), (2.0, 100.0), (100.0, 100.0)] {
        for tolerance in [0.00001, 0.002, 0.05] {
            let easing = check(Spring::builder().overshoot(o).elasticity(e), tolerance);
            assert!(easing.is_some() || (e == 100.0 && o > 1.0 && tolerance < 0.05));
        }
    }
}

#[test]
fn the_twelve_benchmark_springs_fit_in_2200_bytes() {
    let springs: Vec<serde_json::Value> = serde_json::from_str(include_str!("../data/benchmark-springs.json")).unwrap();
    let length = |spring: &serde_json::Value| {
        let builder = Spring::builder().stiffness(spring["stiffness"].as_f64().unwrap());
        check(builder.damping(spring["damping"].as_f64().unwrap()), 0.002).unwrap().linear().len()
    };
    assert_eq!(springs.len(), 12);
    let bytes: usize = springs.iter().map(length).sum();
    assert!(bytes <= 2200, "{bytes}");
}
