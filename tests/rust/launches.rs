//! An overshoot with a starting velocity, and the time of the peak.

use std::f64::consts::TAU;
use std::time::Duration;

use proptest::prelude::*;
use springfit::{Curve, ErrorCode, Preset, Spring, SpringBuilder};

use crate::encoder::check;
use crate::support::*;

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn peak_ms(curve: &Curve) -> f64 {
    curve.turning_points().iter().find(|turn| turn.value > 1.0).unwrap().progress * curve.duration_ms()
}

fn launches() -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(0.0), 4 => -60.0..60.0, 2 => log_uniform(1e-9, 1e9), 1 => log_uniform(1e-9, 1e3).prop_map(|speed| -speed)]
}

/// Integrates the first swing from the curve's own figures, up to its peak. Returns the value there.
fn integrated_peak(curve: &Curve, omega: f64, velocity: f64) -> f64 {
    let (ratio, steps) = (curve.damping_ratio(), 20_000);
    let step = peak_ms(curve) / 1000.0 / f64::from(steps);
    let rate = |_, [x, v]: [f64; 2]| [v, omega * (omega * (1.0 - x) - 2.0 * ratio * v)];
    (0..steps).fold([0.0, velocity], |state, _| runge_kutta(state, 0.0, step, rate))[0]
}

fn assert_launched(builder: SpringBuilder, overshoot: f64, velocity: f64) -> Curve {
    let curve = builder.build().unwrap().curve().unwrap();
    assert!((curve.velocity_at(0.0) - velocity).abs() <= 1e-9 * velocity.abs(), "{}", curve.velocity_at(0.0));
    let turns = curve.turning_points();
    assert_eq!(turns.first().is_some_and(|turn| turn.value <= 0.0), velocity < 0.0);
    if let Some(peak) = turns.get(usize::from(velocity < 0.0)) {
        assert_eq!(peak.value, overshoot);
        // From the side of the rise, where the value is solved and not set.
        let reached = curve.at(peak.progress * (1.0 - 1e-12));
        assert!((reached - overshoot).abs() < 1e-7 * overshoot, "{reached}");
        let speed = |share: f64| curve.velocity_at(peak.progress * share).abs();
        assert!(speed(1.0 - 1e-12) <= 1e-6 * (speed(0.0) + speed(0.6)), "it is still moving at its peak");
    }
    assert!((curve.at(1.0 - 1e-13) - 1.0).abs() < 1e-7);
    curve
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn starts_at_the_velocity_and_peaks_exactly(o in overshoots(), e in elasticities(), velocity in launches(), hertz in 0.5..8.0) {
        let builder = Spring::builder().overshoot(o).elasticity(e).relative_velocity(velocity).frequency(hertz);
        let curve = assert_launched(builder.clone(), o, velocity);
        prop_assert_eq!(curve.turning_points().len() as f64, if o > 1.0 { e.ceil() } else { 0.0 } + f64::from(velocity < 0.0));
        check(builder, 0.002);
    }

    #[test]
    fn the_rise_agrees_with_numerical_integration(o in 1.02..30.0, velocity in -60.0..300.0, hertz in 0.5..8.0) {
        let curve = Spring::builder().overshoot(o).relative_velocity(velocity).frequency(hertz).build().unwrap().curve().unwrap();
        prop_assert!((integrated_peak(&curve, TAU * hertz, velocity) - o).abs() < 1e-6 * o);
    }

    #[test]
    fn keeps_a_duration_beside_a_velocity(o in 1.01..20.0, e in elasticities(), velocity in -40.0..400.0, time in 100..3000_u64) {
        let builder = Spring::builder().overshoot(o).elasticity(e).relative_velocity(velocity).duration(ms(time));
        prop_assert_eq!(assert_launched(builder.clone(), o, velocity).duration_ms(), time as f64);
        check(builder, 0.002);
    }

    #[test]
    fn a_shape_peaks_on_time(o in overshoots(), e in elasticities(), time in 10..500_u64, velocity in prop::option::of(-40.0..40.0)) {
        prop_assume!(o > 1.0);
        let mut builder = Spring::builder().overshoot(o).elasticity(e).peak_time(ms(time));
        if let Some(velocity) = velocity {
            builder = builder.relative_velocity(velocity);
            assert_launched(builder.clone(), o, velocity);
        }
        let spring = builder.build().unwrap();
        prop_assert!((peak_ms(&spring.curve().unwrap()) - time as f64).abs() < 1e-3);
        check(builder, 0.002);
    }

    #[test]
    fn a_constant_spring_peaks_on_time(ratio in 0.05..0.8, velocity in prop_oneof![Just(0.0), -20.0..20.0], time in 10..500_u64) {
        let fit = Spring::builder().damping_ratio(ratio).relative_velocity(velocity).peak_time(ms(time)).build().unwrap().fit().unwrap();
        let at = |milliseconds: f64| textbook(TAU * fit.frequency, ratio, velocity, milliseconds / 1000.0);
        let highest = (1..4 * time).map(|step| step as f64 / 2.0).max_by(|a, b| at(*a).total_cmp(&at(*b))).unwrap();
        prop_assert_eq!(highest, time as f64);
    }
}

#[test]
fn the_rise_takes_the_damping_that_the_peak_needs() {
    let ratio = |overshoot, per_radian: f64| {
        let builder = Spring::builder().overshoot(overshoot).relative_velocity(per_radian * 2.0 * TAU);
        builder.build().unwrap().curve().unwrap().damping_ratio()
    };
    assert!((ratio(1.1, 30.0) - 13.6).abs() < 0.05 && (ratio(3.0, 0.0) + 0.215).abs() < 5e-4);
}

#[test]
fn a_spring_with_no_peak_has_no_peak_time() {
    let builder = Spring::builder;
    for flat in [
        builder(),
        builder().overshoot(1.0),
        builder().damping_ratio(0.99),
        builder().damping_ratio(2.0).relative_velocity(1.0),
    ] {
        let error = flat.peak_time(ms(200)).build().unwrap().curve().unwrap_err();
        assert_eq!((error.code(), error.option()), (ErrorCode::Conflict, "peakTime"));
    }
    let flung = builder().relative_velocity(30.0).peak_time(ms(200)).build().unwrap().curve().unwrap();
    assert!((peak_ms(&flung) - 200.0).abs() < 1e-3);
}

#[test]
fn our_presets_are_their_shapes() {
    for (preset, o, e, time) in
        [(Preset::Nudge, 1.08, 1.0, 140), (Preset::Pop, 1.2, 2.0, 160), (Preset::Jelly, 1.35, 5.0, 160)]
    {
        let written = Spring::builder().overshoot(o).elasticity(e).peak_time(ms(time)).build().unwrap();
        assert_eq!(Spring::from(preset).easing(), written.easing());
    }
}

#[test]
fn a_fit_keeps_the_velocity_that_was_given() {
    let fit = Spring::builder().overshoot(1.1).relative_velocity(40.0).build().unwrap().fit().unwrap();
    let peak = (0..5000)
        .map(|step| textbook(TAU * fit.frequency, fit.damping_ratio, 40.0, f64::from(step) * 1e-4))
        .fold(0.0, f64::max);
    assert!(fit.relative_velocity == 40.0 && (peak - 1.1).abs() < 1e-5, "{fit:?}");
}
