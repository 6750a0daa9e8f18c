//! The steppers against fine numerical integration of their definitions, and against themselves at other frame rates.

use std::f64::consts::{PI, TAU};

use proptest::prelude::*;
use springfit::glam::{DQuat, DVec3, Quat, Vec2, Vec3};
use springfit::step::*;

use crate::support::{runge_kutta, seeded};

const STEPS: u32 = 20_000;

/// Integrates for one second a spring toward `chased`, and the integral of its value: [value, velocity, integral].
fn integrate(start: [f64; 3], omega: f64, ratio: f64, chased: impl Fn(f64) -> f64) -> [f64; 3] {
    let step = 1.0 / f64::from(STEPS);
    (0..STEPS).fold(start, |state, index| {
        runge_kutta(state, f64::from(index) * step, step, |time, [x, v, _]| {
            [v, omega * (omega * (chased(time) - x) - 2.0 * ratio * v), x]
        })
    })
}

/// The state after one step of a second, once 1,000 steps of a millisecond have given the same `numbers`.
fn at_any_rate<S: Copy>(
    start: S,
    step: impl Fn(&mut S, f64) -> springfit::Result<()>,
    numbers: impl Fn(S) -> Vec<f64>,
) -> S {
    let (mut once, mut often, mut never) = (start, start, start);
    step(&mut once, 1.0).unwrap();
    (0..1000).for_each(|_| step(&mut often, 0.001).unwrap());
    assert_near(&numbers(once), &numbers(often), 1e-9);
    step(&mut never, 0.0).unwrap();
    assert!(step(&mut never, -1.0).is_err() && step(&mut never, f64::NAN).is_err());
    assert_eq!(numbers(never), numbers(start));
    once
}

fn assert_near(actual: &[f64], expected: &[f64], tolerance: f64) {
    assert!(actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance), "{actual:?} for {expected:?}");
}

fn flat(vectors: &[DVec3]) -> Vec<f64> {
    vectors.iter().flat_map(DVec3::to_array).collect()
}

fn vectors() -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-5.0..5.0).prop_map(DVec3::from)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn springs(value in -5.0..5.0, velocity in -5.0..5.0, hertz in 0.0..4.0, ratio in prop_oneof![Just(0.0), Just(1.0), 0.0..3.0]) {
        let (start, numbers) = (SpringState { value, velocity }, |s: SpringState<f64>| vec![s.value, s.velocity]);
        let end = at_any_rate(start, |s, dt| spring_damper(s, 2.0, hertz, ratio, dt), numbers);
        assert_near(&numbers(end), &integrate([value, velocity, 0.0], TAU * hertz, ratio, |_| 2.0), 1e-8);

        let time = 0.1 + hertz;
        let end = at_any_rate(start, |s, dt| critical_spring_damper(s, 2.0, time, dt), numbers);
        assert_near(&numbers(end), &integrate([value, velocity, 0.0], 2.0 / time, 1.0, |_| 2.0), 1e-8);
    }

    #[test]
    fn angles_go_the_shorter_way(value in -20.0..20.0, gap in -2.8..2.8, turns in -3..3, time in 0.1..2.0) {
        let target = value + gap + TAU * f64::from(turns);
        let numbers = |s: SpringState<f64>| vec![s.value, s.velocity];
        let end = at_any_rate(SpringState { value, velocity: 0.3 }, |s, dt| critical_spring_damper_angle(s, target, time, dt), numbers);
        assert_near(&numbers(end), &integrate([value, 0.3, 0.0], 2.0 / time, 1.0, |_| value + gap), 1e-8);

        let expected = value + gap * (1.0 - f64::exp(-1.0 / time));
        let angle = at_any_rate(value, |s, dt| exponential_smoothing_angle(*s, target, time, dt).map(|next| *s = next), |s| vec![s]);
        let plain = at_any_rate(value, |s, dt| exponential_smoothing(*s, value + gap, time, dt).map(|next| *s = next), |s| vec![s]);
        assert_near(&[angle, plain], &[expected; 2], 1e-12);
    }

    #[test]
    fn quaternions(base in vectors(), axis in vectors(), angle in -2.8..2.8, time in 0.1..2.0, flips: bool, spin in vectors()) {
        let (axis, start) = (axis.normalize(), DQuat::from_scaled_axis(base));
        let turned = |angle| DQuat::from_axis_angle(axis, angle) * start;
        let target = turned(angle) * if flips { -1.0 } else { 1.0 };
        let numbers = |s: QuatState<DQuat>| [&s.value.to_array()[..], &s.velocity.to_array()].concat();
        let step = |s: &mut QuatState<DQuat>, dt| critical_spring_damper_quat(s, target, time, dt);

        let end = at_any_rate(QuatState { value: start, velocity: axis * 0.3 }, step, numbers);
        let [reached, speed, _] = integrate([0.0, 0.3, 0.0], 2.0 / time, 1.0, |_| angle);
        assert_near(&numbers(end), &numbers(QuatState { value: turned(reached), velocity: axis * speed }), 1e-8);
        // A spin about another axis is independent of the frame rate too.
        assert!(at_any_rate(QuatState { value: start, velocity: spin * 0.1 }, step, numbers).value.is_normalized());

        let smooth = |s: &mut DQuat, dt| exponential_smoothing_quat(*s, target, time, dt).map(|next| *s = next);
        let end = at_any_rate(start, smooth, |s| s.to_array().into());
        assert_near(&end.to_array(), &turned(angle * (1.0 - f64::exp(-1.0 / time))).to_array(), 1e-12);
    }

    #[test]
    fn velocity_springs_and_characters(
        value in vectors(), rate in vectors(), intermediate in vectors(), target in vectors(), speed in 0.0..25.0, time in 0.08..1.0,
    ) {
        let along = |seconds: f64| intermediate.move_towards(target, speed * seconds);
        let reference = |chased: &dyn Fn(f64) -> DVec3| {
            let axes = [0, 1, 2].map(|axis| integrate([value[axis], rate[axis], 1.0], 2.0 / time, 1.0, |t| chased(t)[axis]));
            [0, 1, 2].map(|field| DVec3::from(axes.map(|axis| axis[field])))
        };
        let [reached, reached_rate, integral] = reference(&|seconds| along(seconds + time));
        // The kink where the chased point arrives costs the integrator its fourth order.
        let tolerance = 1e-5;

        let numbers = |s: VelocitySpringState<DVec3>| flat(&[s.value, s.velocity, s.intermediate]);
        let start = VelocitySpringState { value, velocity: rate, intermediate };
        let end = at_any_rate(start, |s, dt| velocity_spring_damper(s, target, speed, time, dt), numbers);
        assert_near(&numbers(end), &flat(&[reached, reached_rate, along(1.0)]), tolerance);

        let numbers = |s: VelocityCharacterState<DVec3>| flat(&[s.position, s.velocity, s.acceleration, s.intermediate]);
        let start = VelocityCharacterState { position: DVec3::ONE, velocity: value, acceleration: rate, intermediate };
        let end = at_any_rate(start, |s, dt| velocity_spring_character_update(s, target, time, speed, dt, Deadzones::NONE), numbers);
        assert_near(&numbers(end), &flat(&[integral, reached, reached_rate, along(1.0)]), tolerance);
        let unlimited = at_any_rate(start, |s, dt| velocity_spring_character_update(s, target, time, 1e15, dt, Deadzones::NONE), numbers);

        let [reached, reached_rate, integral] = reference(&|_| target);
        let plain_numbers = |s: CharacterState<DVec3>| flat(&[s.position, s.velocity, s.acceleration]);
        let start = CharacterState { position: DVec3::ONE, velocity: value, acceleration: rate };
        let end = at_any_rate(start, |s, dt| spring_character_update(s, target, time, dt, Deadzones::NONE), plain_numbers);
        assert_near(&plain_numbers(end), &flat(&[integral, reached, reached_rate]), 1e-8);
        assert_near(&plain_numbers(end), &numbers(unlimited), 1e-12);
    }
}

#[test]
fn a_huge_step_lands_and_a_smoothing_time_of_0_snaps() {
    for (time, dt) in [(0.3, 1e6), (0.3, f64::MAX), (0.0, 0.016)] {
        let mut state = SpringState { value: Vec2::ZERO, velocity: Vec2::ONE };
        critical_spring_damper(&mut state, Vec2::X, time, dt).unwrap();
        assert_eq!(state, SpringState { value: Vec2::X, velocity: Vec2::ZERO });
        let mut state = VelocitySpringState::default();
        velocity_spring_damper(&mut state, 3.0_f32, 1000.0, time, dt).unwrap();
        assert_eq!(state, VelocitySpringState { value: 3.0, velocity: 0.0, intermediate: 3.0 });
    }
    let mut state = VelocitySpringState::default();
    velocity_spring_damper(&mut state, 10.0, 4.0, 0.0, 0.5).unwrap();
    assert_eq!(state, VelocitySpringState { value: 2.0, velocity: 4.0, intermediate: 2.0 });
}

#[test]
fn quaternions_are_stable_at_tiny_angles_and_half_a_turn() {
    for angle in [1e-12, 1e-200, PI - 1e-12, PI] {
        let mut state = QuatState::<DQuat>::default();
        critical_spring_damper_quat(&mut state, DQuat::from_rotation_z(angle), 1.0, 0.5).unwrap();
        let expected = angle * (1.0 - 2.0 * f64::exp(-1.0));
        assert!((2.0 * state.value.z.atan2(state.value.w) / expected - 1.0).abs() < 1e-12, "{angle}");
    }
    let mut state = QuatState::<Quat>::default();
    assert!(critical_spring_damper_quat(&mut state, Quat::from_array([0.0; 4]), 1.0, 0.1).is_err());
    assert_eq!(state, QuatState::default());
}

#[test]
fn deadzones_snap_only_together() {
    let after = |velocity: f64, acceleration: f64| {
        let mut state = CharacterState { position: 0.0, velocity, acceleration };
        spring_character_update(&mut state, 1.0, 10.0, 0.001, Deadzones::default()).unwrap();
        (state.velocity == 1.0, state.acceleration == 0.0)
    };
    assert_eq!(
        [after(0.995, 0.0), after(0.995, 0.01), after(0.9, 0.0)],
        [(true, true), (false, false), (false, false)]
    );
}

#[test]
fn predictions_are_repeated_steps() {
    let zones = Deadzones::default();
    let (mut plain, mut limited, mut turning) =
        (CharacterState::default(), VelocityCharacterState::default(), QuatState::default());
    let (mut plains, mut limiteds, mut turnings) = ([plain; 5], [limited; 5], [turning; 5]);
    let goal = Quat::from_rotation_y(2.0);
    spring_character_predict(&plain, Vec3::X, 0.3, 0.1, &mut plains, zones).unwrap();
    velocity_spring_character_predict(&limited, Vec3::X, 0.3, 2.0, 0.1, &mut limiteds, zones).unwrap();
    critical_spring_damper_quat_predict(&turning, goal, 0.3, 0.1, &mut turnings).unwrap();
    for index in 0..5 {
        spring_character_update(&mut plain, Vec3::X, 0.3, 0.1, zones).unwrap();
        velocity_spring_character_update(&mut limited, Vec3::X, 0.3, 2.0, 0.1, zones).unwrap();
        critical_spring_damper_quat(&mut turning, goal, 0.3, 0.1).unwrap();
        assert_eq!((plain, limited, turning), (plains[index], limiteds[index], turnings[index]));
    }
    assert!(spring_character_predict(&plain, Vec3::X, 0.3, 0.1, &mut vec![plain; 100_001], zones).is_err());
}
