//! Constant springs against numerical integration and the textbook formulas.

use std::f64::consts::TAU;
use std::time::Duration;

use proptest::prelude::*;
use springfit::{Curve, ErrorCode, Spring};

use crate::support::{damping_ratios, runge_kutta, seeded, textbook, tolerances, velocities};

fn assert_matches_integration(curve: &Curve, velocity: f64) {
    let (omega, ratio, seconds) = (curve.frequency() * TAU, curve.damping_ratio(), curve.duration_ms() / 1000.0);
    // Short steps for accuracy, and under 1 / (2ζω) for stability.
    let steps = (omega * seconds * (2.0 * ratio).max(200.0) / 100.0).ceil() as usize * 100;
    let mut state = [0.0, velocity];
    for step in 1..steps {
        state = runge_kutta(state, 0.0, seconds / steps as f64, |_, [x, v]| {
            [v, omega * (omega * (1.0 - x) - 2.0 * ratio * v)]
        });
        if step % (steps / 100) == 0 {
            let progress = step as f64 / steps as f64;
            assert!((curve.at(progress) - state[0]).abs() < 1e-8, "ζ {ratio} at {progress}");
            assert!((curve.velocity_at(progress) - state[1]).abs() < 1e-6, "ζ {ratio} at {progress}");
        }
    }
}

#[test]
fn the_closed_form_agrees_with_integration() {
    for ratio in [0.02, 0.3, 0.999, 1.0 - 1e-9, 1.0, 1.0 + 1e-9, 1.001, 3.0, 1000.0] {
        for velocity in if ratio < 100.0 { &[0.0, 30.0, -12.0][..] } else { &[0.0] } {
            let spring = Spring::builder()
                .damping_ratio(ratio)
                .relative_velocity(*velocity)
                .duration(Duration::from_millis(500));
            let curve = spring.build().unwrap().curve().unwrap();
            assert_eq!(curve.duration_ms(), 500.0);
            assert_matches_integration(&curve, *velocity);
        }
    }
}

/// The farthest from the target that the textbook solution gets from `seconds` on.
fn farthest_after(omega: f64, ratio: f64, velocity: f64, seconds: f64) -> f64 {
    let span = 8.0 * ratio.max(1.0) / omega;
    let distance = |i: u32| (textbook(omega, ratio, velocity, seconds + span * f64::from(i) / 2000.0) - 1.0).abs();
    (0..2000).map(distance).fold(0.0, f64::max)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_duration_is_the_first_millisecond_at_rest(
        ratio in damping_ratios(), velocity in velocities(), tolerance in tolerances(), hertz in 0.5..8.0,
    ) {
        let spring = Spring::builder().damping_ratio(ratio).relative_velocity(velocity).frequency(hertz).tolerance(tolerance);
        match spring.build().unwrap().curve() {
            Ok(curve) => {
                let farthest = |ms: f64| farthest_after(hertz * TAU, ratio, velocity, ms / 1000.0) / (tolerance / 2.0);
                prop_assert!(farthest(curve.duration_ms()) <= 1.0 + 1e-6);
                prop_assert!(farthest(curve.duration_ms() - 1.0) > 1.0 - 1e-5);
            }
            Err(error) => {
                prop_assert_eq!(error.code(), ErrorCode::TooLong);
                prop_assert!(farthest_after(hertz * TAU, ratio, velocity, 600.0) > tolerance / 2.0);
            }
        }
    }

    #[test]
    fn a_duration_gets_the_largest_frequency_that_fits(ratio in damping_ratios(), velocity in velocities(), ms in 50..3000_u64) {
        let spring = Spring::builder().damping_ratio(ratio).relative_velocity(velocity).duration(Duration::from_millis(ms));
        let omega = spring.build().unwrap().curve().unwrap().frequency() * TAU;
        let farthest = |omega| farthest_after(omega, ratio, velocity, ms as f64 / 1000.0);
        prop_assert!((farthest(omega) / 0.001 - 1.0).abs() < 1e-4);
        prop_assert!((1..40).all(|i| farthest(omega * 1.03_f64.powi(i)) < 0.001));
    }
}
