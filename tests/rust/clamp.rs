//! A clamped spring is the whole spring up to the time at which it first reaches its target.

use std::f64::consts::TAU;
use std::time::Duration;

use proptest::prelude::*;
use springfit::{ErrorCode, Preset, Spring, SpringBuilder};

use crate::encoder::check;
use crate::support::*;

/// Checks the printed easing, and holds it against `exact`, which gives the whole spring's value at a time in ms.
fn assert_clamped(builder: SpringBuilder, tolerance: f64, arrival_ms: f64, exact: impl Fn(f64) -> f64) {
    let easing = check(builder.clamp(true), tolerance).unwrap();
    let (duration, points) = (easing.duration_ms(), read_linear(easing.linear()));
    assert!((duration - arrival_ms).abs() <= 0.501, "{duration} for {arrival_ms}");
    assert_eq!(easing.curve().overshoot(), 1.0);
    for step in 0..=400 {
        let time = duration.max(arrival_ms) * f64::from(step) / 400.0;
        let expected = if time < arrival_ms { exact(time) } else { 1.0 };
        let played = play_linear(&points, (time / duration).min(1.0));
        assert!(played <= 1.0 && (played - expected).abs() <= tolerance + 1e-6, "{played} for {expected} at {time}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_constant_spring_follows_numerical_integration(
        ratio in 0.02..2.0,
        hertz in 0.5..12.0,
        velocity in prop_oneof![Just(0.0), -60.0..200.0],
        tolerance in tolerances(),
    ) {
        const STEP_MS: f64 = 0.01;
        let builder = Spring::builder().damping_ratio(ratio).frequency(hertz).relative_velocity(velocity);
        let whole = builder.clone().tolerance(tolerance).build().unwrap().curve().unwrap();
        if whole.overshoot() <= 1.0 + tolerance / 2.0 {
            let clamped = check(builder.clamp(true), tolerance).unwrap();
            prop_assert_eq!((clamped.duration_ms(), clamped.curve().overshoot()), (whole.duration_ms(), 1.0));
            return Ok(());
        }
        let omega = TAU * hertz;
        let (mut state, mut values) = ([0.0, velocity], vec![0.0]);
        while state[0] < 1.0 {
            let rate = |_, [x, v]: [f64; 2]| [v, omega * (omega * (1.0 - x) - 2.0 * ratio * v)];
            state = runge_kutta(state, 0.0, STEP_MS / 1000.0, rate);
            values.push(state[0]);
        }
        assert_clamped(builder, tolerance, (values.len() - 1) as f64 * STEP_MS, |time| {
            let index = ((time / STEP_MS) as usize).min(values.len() - 2);
            let share = time / STEP_MS - index as f64;
            (values[index] + (values[index + 1] - values[index]) * share).min(1.0)
        });
    }

    #[test]
    fn an_overshoot_shape_rises_in_step_with_the_whole_spring(
        overshoot in 1.001..6.0,
        elasticity in elasticities(),
        milliseconds in 20_u64..3000,
        velocity in proptest::option::of(-40.0..40.0),
        tolerance in tolerances(),
    ) {
        let builder = Spring::builder().overshoot(overshoot).elasticity(elasticity);
        let builder = builder.duration(Duration::from_millis(milliseconds));
        let builder = velocity.map_or(builder.clone(), |velocity| builder.relative_velocity(velocity));
        let whole = builder.build().unwrap().curve().unwrap();
        let peak = whole.turning_points().iter().find(|turn| turn.value > 1.0).unwrap().progress;
        let arrival = (0..).map(|step| peak * f64::from(step) / 1e5).find(|at| whole.at(*at) >= 1.0).unwrap();
        assert_clamped(builder, tolerance, arrival * whole.duration_ms(), |time| {
            whole.at(time / whole.duration_ms()).min(1.0)
        });
    }
}

#[test]
fn a_spring_that_never_passes_its_target_is_unchanged() {
    for builder in [Spring::builder().preset(Preset::Smooth), Spring::builder().overshoot(1.0)] {
        let [whole, clamped] = [false, true].map(|clamps| builder.clone().clamp(clamps).build().unwrap());
        assert_eq!(whole.easing().unwrap().to_string(), clamped.easing().unwrap().to_string());
        assert_eq!(whole.fit().unwrap(), clamped.fit().unwrap());
    }
}

#[test]
fn the_fastest_springs_keep_their_promises() {
    for builder in [Spring::builder().bounce(0.9).frequency(1e11), Spring::builder().relative_velocity(1e9)] {
        assert!(check(builder.clamp(true), 0.002).unwrap().duration_ms() < 1e-5);
    }
}

#[test]
fn a_stylesheet_writes_it_as_a_word() {
    let pop = |clamps| Spring::builder().preset(Preset::Pop).clamp(clamps).build().unwrap();
    for (text, clamps) in
        [("pop, clamp", true), ("CLAMP pop", true), ("pop, clamp: true", true), ("clamp false, pop", false)]
    {
        assert_eq!(text.parse::<Spring>().unwrap(), pop(clamps), "{text}");
    }
    assert_eq!("1 100 10 0, clamp".parse::<Spring>().unwrap(), "stiffness 100, damping 10, clamp".parse().unwrap());
    assert_eq!("pop, clamp 1".parse::<Spring>().unwrap_err().code(), ErrorCode::InvalidValue);
    assert_eq!("pop, clamp, clamp".parse::<Spring>().unwrap_err().code(), ErrorCode::Conflict);
}
