//! Bounds, the taper and playback, over seeded flings and interruptions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::playback::{Part, sample};
use super::trajectory::{Manner, Trajectory, When};
use crate::css::Channel;
use crate::solve::curve::Curve;
use crate::spec::spring::Spring;

fn curves() -> impl Strategy<Value = Curve> {
    let builder = prop_oneof![
        (0.1..2.0).prop_map(|ratio| Spring::builder().damping_ratio(ratio)),
        (1.0..3.0, 1.0..6.0).prop_map(|(peak, turns)| Spring::builder().overshoot(peak).elasticity(turns)),
    ];
    (builder, 1.0..6.0).prop_map(|(builder, hertz)| builder.frequency(hertz).build().unwrap().curve().unwrap())
}

fn plan(curve: &Curve, from: Channel, goal: f64, manner: Manner) -> Trajectory {
    Trajectory::new(curve, "y", &[from], vec![goal], manner).unwrap()
}

fn at(trajectory: &Trajectory, curve: &Curve, time: f64) -> Channel {
    let mut channel = Channel::default();
    trajectory.at(curve, When::Time(time), &mut |found| channel = found);
    channel
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn stays_inside_its_bounds_with_no_jump(
        start in prop_oneof![4 => 1.0..399.0, 1 => -100.0..500.0], fling in -8000.0..8000.0, tapers: bool,
        calls in prop::collection::vec((curves(), prop_oneof![0.0..400.0, Just(0.0), Just(400.0)], 0.01..1.0), 1..4),
    ) {
        let mut state = Channel { value: start, velocity: fling };
        for (curve, goal, share) in &calls {
            let trajectory = plan(curve, state, *goal, Manner { tapers, bounds: Some((0.0, 400.0)) });
            let first = at(&trajectory, curve, 0.0);
            prop_assert!((first.value - state.value).abs() < 1e-9 && (first.velocity - state.velocity).abs() < 1e-6);
            let (mut before, mut has_entered) = (first, false);
            let step = trajectory.duration() / 4000.0;
            for index in 1..4000 {
                let now = at(&trajectory, curve, step * f64::from(index));
                let is_inside = (0.0..=400.0).contains(&now.value);
                prop_assert!(is_inside || !has_entered, "{} at step {}", now.value, index);
                has_entered |= is_inside;
                // A clamped value would stand still while its velocity did not, and a jump in velocity would show here.
                let later = at(&trajectory, curve, step * f64::from(index) + 1e-8);
                let speed = 1.0 + first.velocity.abs();
                prop_assert!(((later.value - now.value) / 1e-8 - now.velocity).abs() < 1e-3 * speed + 0.5, "step {}", index);
                let is_turn = before.velocity * now.velocity < 0.0;
                prop_assert!(!is_turn || index < 40 || now.velocity.abs() < 2000.0 * curve.omega().powi(2) * step);
                before = now;
            }
            state = at(&trajectory, curve, trajectory.duration() * share);
        }
    }

    #[test]
    fn a_motion_that_stays_inside_is_unchanged(curve in curves(), velocity in -500.0..500.0) {
        let from = Channel { value: 0.0, velocity };
        let [free, bounded] = [None, Some((-1e4, f64::INFINITY))].map(|bounds| plan(&curve, from, 100.0, Manner { tapers: false, bounds }));
        prop_assert!((0..60).all(|frame| at(&free, &curve, f64::from(frame) / 60.0) == at(&bounded, &curve, f64::from(frame) / 60.0)));
    }

    #[test]
    fn the_taper_lands_at_rest_within_the_tolerance(curve in curves(), velocity in -3.0..3.0) {
        let from = Channel { value: 0.0, velocity };
        let [exact, tapered] = [false, true].map(|tapers| plan(&curve, from, 1.0, Manner { tapers, bounds: None }));
        let times = (0..500).map(|step| exact.duration() * f64::from(step) / 500.0);
        let excursion = times.clone().map(|time| (at(&exact, &curve, time).value - 1.0).abs()).fold(0.0, f64::max);
        prop_assert!(times.into_iter().all(|time| (at(&exact, &curve, time).value - at(&tapered, &curve, time).value).abs() <= 0.002 * excursion));
        let last = at(&tapered, &curve, exact.duration() - 1e-9);
        prop_assert!((last.value - 1.0).abs() < 1e-9 && last.velocity.abs() < 1e-5);
    }

    #[test]
    fn keyframes_follow_the_trajectory(curve in curves(), velocity in -4000.0..4000.0, bounds in prop::option::of(Just((-20.0, 120.0)))) {
        let trajectory = plan(&curve, Channel { value: 0.0, velocity }, 100.0, Manner { tapers: false, bounds });
        let value = |time| at(&trajectory, &curve, time).value;
        let times = sample(&[Part { curve: curve.clone(), trajectory: trajectory.clone(), shape: (), elapsed: 0.0 }]).unwrap().times;
        let excursion = times.iter().map(|time| (value(*time) - 100.0).abs()).fold(0.0, f64::max);
        for pair in times.windows(2) {
            for share in (1..16).map(|step| f64::from(step) / 16.0) {
                let played = value(pair[0]) + (value(pair[1]) - value(pair[0])) * share;
                prop_assert!((played - value(pair[0] + (pair[1] - pair[0]) * share)).abs() <= 0.002 * excursion, "after {}", pair[0]);
            }
        }
    }
}
