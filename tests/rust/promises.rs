//! The eight promises of the overshoot and elasticity curve, checked by sampling it.
//!
//! For every overshoot O and elasticity E in range:
//!
//! 1. It starts at 0, and ends at rest on 1.
//! 2. Its first maximum is its highest, and equals O.
//! 3. On the way to that peak it speeds up once and then slows down. Up to O = 2 it starts from rest. No spring from
//!    rest can go higher, so above that it starts with a velocity.
//! 4. For O > 1 it turns ⌈E⌉ times, on alternating sides of 1, each time nearer. The ratios of the turns do not depend on O.
//! 5. Its position and velocity are continuous.
//! 6. Up to O = 2 it never goes below 0.
//! 7. As a share of the duration, the peak comes sooner with each whole step of E, and never later as O grows.
//! 8. It changes continuously with O and E.
//!
//! With a `relativeVelocity`, promises 1, 2, 4 and 5 hold, and a start away from the target adds one turn before the peak.

use std::f64::consts::{PI, TAU};

use proptest::prelude::*;
use springfit::Curve;

use crate::support::{elasticities, overshoots, runge_kutta, seeded, swinging};

/// Samples of each swing, however short it is.
fn progresses(curve: &Curve) -> Vec<f64> {
    let joints: Vec<f64> =
        [0.0].into_iter().chain(curve.turning_points().iter().map(|p| p.progress)).chain([1.0]).collect();
    joints
        .windows(2)
        .flat_map(|ends| (0..60).map(move |i| ends[0] + (ends[1] - ends[0]) * (f64::from(i) + 0.5) / 60.0))
        .collect()
}

fn slope(curve: &Curve, progress: f64) -> f64 {
    curve.velocity_at(progress) * curve.duration_ms() / 1000.0
}

fn peak_time(overshoot: f64, elasticity: f64) -> f64 {
    swinging(overshoot, elasticity).turning_points().first().map_or(1.0, |peak| peak.progress)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn goes_from_0_to_1_and_arrives_at_rest(o in overshoots(), e in elasticities()) {
        let curve = swinging(o, e);
        prop_assert_eq!((curve.at(0.0), curve.at(1.0)), (0.0, 1.0));
        prop_assert!(curve.at(1e-15).abs() < 1e-9 && (curve.at(1.0 - 1e-15) - 1.0).abs() < 1e-9);
        prop_assert!(slope(&curve, 1.0 - 1e-15).abs() < 1e-7);
    }

    #[test]
    fn first_maximum_is_the_highest_and_equals_the_overshoot(o in overshoots(), e in elasticities()) {
        let (curve, peak) = (swinging(o, e), peak_time(o, e));
        // `at` is limited to the peak, so it cannot show a curve that goes higher. The integral of the velocity can.
        prop_assert!(slope(&curve, peak - 1e-15).abs() < 1e-7);
        let joints: Vec<f64> = [0.0].into_iter().chain(curve.turning_points().iter().map(|turn| turn.progress)).chain([1.0]).collect();
        let mut value = 0.0;
        for ends in joints.windows(2) {
            let step = (ends[1] - ends[0]) / 200.0;
            for index in 0..200 {
                let rate = |progress: f64, _| [slope(&curve, progress.clamp(ends[0], ends[1] - 1e-16))];
                [value] = runge_kutta([value], ends[0] + step * f64::from(index), step, rate);
                prop_assert!(value <= o * (1.0 + 1e-8), "{}", value);
            }
            prop_assert!(ends[1] != peak || (value - o).abs() < 1e-8 * o, "{}", value);
        }
        prop_assert!(progresses(&curve).iter().all(|progress| *progress > peak || slope(&curve, *progress) > 0.0));
    }

    /// Integrates the equation with the damping that the manual gives for each swing.
    #[test]
    fn agrees_with_numerical_integration(o in 1.02..2.0, e in 1..7_u32) {
        let curve = swinging(o, e.into());
        let omega = TAU * curve.frequency();
        let (mut from, mut seconds) = (-1.0_f64, 0.0);
        for turn in 0..=e {
            let to = (o - 1.0) * (1.0 - f64::from(turn) / f64::from(e)).powi(2) * if turn % 2 == 0 { 1.0 } else { -1.0 };
            let shrink = (to / from).abs().max(0.02);
            let ratio = -shrink.ln() / (PI * PI + shrink.ln().powi(2)).sqrt();
            let centre = 1.0 + from - (from - to) / (1.0 + shrink);
            let step = PI / (omega * (1.0 - ratio * ratio).sqrt()) / 400.0;
            let mut state = [1.0 + from, 0.0];
            for _ in 0..400 {
                state = runge_kutta(state, 0.0, step, |_, [x, v]| [v, omega * (omega * (centre - x) - 2.0 * ratio * v)]);
                seconds += step;
                prop_assert!((curve.at(seconds * 1000.0 / curve.duration_ms()) - state[0]).abs() < 1e-8);
            }
            from = to;
        }
    }

    #[test]
    fn rises_without_a_lump(o in overshoots(), e in elasticities()) {
        let (curve, peak) = (swinging(o, e), peak_time(o, e));
        let speeds: Vec<f64> = (0..200).map(|i| slope(&curve, peak * f64::from(i) / 200.0)).collect();
        let climb = speeds.windows(2).take_while(|pair| pair[1] > pair[0]).count();
        prop_assert!(speeds[climb..].windows(2).all(|pair| pair[1] <= pair[0]));
        prop_assert_eq!(speeds[0] == 0.0, o <= 2.0);
    }

    #[test]
    fn turns_as_often_as_asked_on_alternating_sides(o in overshoots(), e in elasticities()) {
        prop_assume!(o > 1.0);
        let curve = swinging(o, e);
        let turns = curve.turning_points();
        prop_assert_eq!(turns.len() as f64, e.ceil());
        // A last swing under 1e-12 of the duration is too short to sample.
        if 1.0 - turns.last().unwrap().progress > 1e-12 {
            let rising: Vec<bool> = progresses(&curve).iter().map(|p| slope(&curve, *p) > 0.0).collect();
            prop_assert_eq!(rising.windows(2).filter(|pair| pair[0] != pair[1]).count(), turns.len());
        }
        let reference = swinging(1.5, e);
        for (turn, other) in turns.iter().zip(reference.turning_points()) {
            prop_assert!((curve.at(turn.progress) - turn.value).abs() < 1e-9);
            prop_assert!((turn.value - 1.0 - (other.value - 1.0) * (o - 1.0) / 0.5).abs() < 1e-12);
        }
        for pair in reference.turning_points().windows(2) {
            let ratio = (pair[1].value - 1.0) / (pair[0].value - 1.0);
            prop_assert!(ratio > -1.0 && ratio <= 0.0);
        }
    }

    #[test]
    fn position_and_velocity_are_continuous(o in overshoots(), e in elasticities()) {
        let curve = swinging(o, e);
        for turn in curve.turning_points() {
            let (before, after) = (turn.progress - 1e-15, turn.progress + 1e-15);
            prop_assert!((curve.at(before) - curve.at(after)).abs() < 1e-9);
            prop_assert!((slope(&curve, before) - slope(&curve, after)).abs() < 1e-6);
        }
        for progress in (1..50).map(|i| f64::from(i) / 50.0) {
            let difference = (curve.at(progress + 1e-8) - curve.at(progress - 1e-8)) / 2e-8;
            prop_assert!((difference - slope(&curve, progress)).abs() < 1e-3);
        }
    }

    #[test]
    fn never_goes_below_0_up_to_overshoot_2(o in 1.0..=2.0, e in elasticities()) {
        let curve = swinging(o, e);
        prop_assert!(progresses(&curve).iter().all(|progress| curve.at(*progress) > 0.0));
    }

    #[test]
    fn peaks_sooner_with_more_swings_or_overshoot(o in overshoots(), other in overshoots(), e in elasticities()) {
        prop_assert!(o == 1.0 || e > 99.0 || peak_time(o, e + 1.0) < peak_time(o, e));
        prop_assert!(peak_time(o.max(other), e) <= peak_time(o.min(other), e) + 1e-15);
        prop_assert!(peak_time((o * 1.0001).min(100.0), e) <= peak_time(o, e) + 1e-15);
    }

    #[test]
    fn changes_continuously(o in overshoots(), e in elasticities()) {
        let curve = swinging(o, e);
        for (o, e) in [(o + 1e-12, e), (o - 1e-12, e), (o, e + 1e-12), (o, e - 1e-12)] {
            let nudged = swinging(o.clamp(1.0, 100.0), e.clamp(1.0, 100.0));
            for progress in (0..=200).map(|i| f64::from(i) / 200.0) {
                prop_assert!((curve.at(progress) - nudged.at(progress)).abs() < 0.001);
            }
        }
    }
}

#[test]
fn is_continuous_at_its_steepest_corner() {
    let (flat, nudged) = (swinging(1.0, 100.0), swinging(1.0 + 1e-12, 100.0));
    assert!((0..=1000).map(|i| f64::from(i) / 1000.0).all(|p| (flat.at(p) - nudged.at(p)).abs() < 0.001));
}

#[test]
fn small_swings_are_large_enough_to_see() {
    assert!(swinging(1.1, 6.0).turning_points().iter().all(|turn| (turn.value - 1.0).abs() > 0.002));
}

#[test]
fn the_headline_spring_has_its_published_figures() {
    let curve = swinging(1.5, 2.0);
    assert_eq!(curve.duration_ms(), 929.0);
    assert!((curve.turning_points()[0].progress - 0.276).abs() < 5e-4);
    assert!((curve.damping_ratio() - 0.215).abs() < 5e-4);
}
