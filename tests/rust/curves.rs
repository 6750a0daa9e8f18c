//! Balls and other curves, against their own definitions, and the nearest spring against simulation.

use std::f64::consts::{PI, TAU};

use proptest::prelude::*;
use springfit::{Ball, CurveOptions, ErrorCode, Fit, LinearEasing, Polyline, Spring};

use crate::support::*;

fn options(tolerance: f64) -> CurveOptions {
    CurveOptions::default().tolerance(tolerance)
}

fn encode(text: &str, tolerance: f64) -> LinearEasing {
    Polyline::parse(text, options(tolerance)).unwrap().easing().unwrap()
}

/// The printed string is within the tolerance at these points of a curve, and inside their range if they show all of it.
fn assert_follows(easing: &LinearEasing, exact: &[(f64, f64)]) {
    let (text, points) = (easing.linear(), read_linear(easing.linear()));
    assert!(!text.contains(" 0%"), "{text}");
    assert_eq!(easing.stops().len(), points.len());
    for &(progress, value) in exact {
        let error = (play_linear(&points, progress) - value).abs();
        assert!(error <= easing.tolerance(), "error {error} at {progress} in {text}");
    }
    let values = || exact.iter().map(|point| point.1);
    let (lowest, highest) = (values().fold(f64::INFINITY, f64::min), values().fold(f64::NEG_INFINITY, f64::max));
    assert!(points.iter().all(|point| (lowest - 2e-5..=highest + 2e-5).contains(&point.1)), "out of range: {text}");
}

/// Off any round progress, so as not to stand on a jump, and at both ends.
fn samples(function: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
    let inner = (0..5000).map(|step| (f64::from(step) + 0.37) / 5000.0);
    inner.chain([0.0, 1.0]).map(|progress| (progress, function(progress))).collect()
}

fn bezier_points([a, b, c, d]: [[f64; 2]; 4]) -> impl Iterator<Item = (f64, f64)> {
    (0..=4000).map(move |step| {
        let (u, v) = (f64::from(step) / 4000.0, 1.0 - f64::from(step) / 4000.0);
        let at = |axis: usize| v * v * v * a[axis] + 3.0 * u * v * (v * b[axis] + u * c[axis]) + u * u * u * d[axis];
        (at(0), at(1))
    })
}

fn penner_bounce(x: f64) -> f64 {
    let (middle, floor) = [(1.0, 0.0, 0.0), (2.0, 1.5, 0.75), (2.5, 2.25, 0.9375), (2.76, 2.625, 0.984375)]
        .into_iter()
        .find_map(|(end, middle, floor)| (x < end / 2.75).then_some((middle, floor)))
        .unwrap();
    7.5625 * (x - middle / 2.75).powi(2) + floor
}

/// The largest distance from a numerically integrated spring, over three times the duration.
fn simulated_deviation(fit: &Fit, duration_ms: f64, curve: impl Fn(f64) -> f64) -> f64 {
    let (steps, mut state, mut largest) = (20_000, [0.0, fit.relative_velocity], 0.0_f64);
    for step in 0..3 * steps {
        largest = largest.max((state[0] - curve((f64::from(step) / f64::from(steps)).min(1.0))).abs());
        let rate = |_, [x, v]: [f64; 2]| [v, (fit.stiffness * (1.0 - x) - fit.damping * v) / fit.mass];
        state = runge_kutta(state, 0.0, duration_ms / 1000.0 / f64::from(steps), rate);
    }
    largest
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn follows_beziers(x1 in 0.0..=1.0, y1 in -1.0..2.0, x2 in 0.0..=1.0, y2 in -1.0..2.0, tolerance in tolerances()) {
        let easing = encode(&format!("cubic-bezier({x1}, {y1}, {x2}, {y2})"), tolerance);
        assert_follows(&easing, &bezier_points([[0.0, 0.0], [x1, y1], [x2, y2], [1.0, 1.0]]).collect::<Vec<_>>());
    }

    #[test]
    fn follows_paths_at_any_scale(
        segments in prop::collection::vec((0.05..1.0, 0.0..=1.0, 0.0..=1.0, [-0.5..1.5, -0.5..1.5, -0.5..1.5_f64]), 1..7),
        scale in prop::sample::select(vec![[1.0, 1.0], [640.0, -480.0]]), tolerance in tolerances(),
    ) {
        let width: f64 = segments.iter().map(|segment| segment.0).sum();
        let place = |[x, y]: [f64; 2]| format!("{} {}", 7.0 + x * scale[0], 9.0 + y * scale[1]);
        let (mut text, mut exact, mut from) = (format!("M{}", place([0.0; 2])), Vec::new(), [0.0; 2]);
        for (index, (span, first, second, [y1, y2, y])) in segments.iter().copied().enumerate() {
            let x = |share: f64| from[0] + span / width * share;
            let cubic = [from, [x(first), y1], [x(second), y2], [x(1.0), if index + 1 == segments.len() { 1.0 } else { y }]];
            text += &format!("C{} {} {}", place(cubic[1]), place(cubic[2]), place(cubic[3]));
            exact.extend(bezier_points(cubic));
            from = cubic[3];
        }
        assert_follows(&encode(&text, tolerance), &exact);
    }

    #[test]
    fn follows_step_functions(jumps in prop::collection::vec((0.0..1.0, prop_oneof![-0.5..0.5, -0.003..0.003]), 1..12), slope in 0.0..1.0, tolerance in tolerances()) {
        let stairs = |x: f64| slope * x + jumps.iter().filter(|jump| x >= jump.0).map(|jump| jump.1).sum::<f64>();
        let mut exact = samples(stairs);
        exact.extend(jumps.iter().flat_map(|jump| [jump.0 - 1e-6, jump.0 + 1e-6]).map(|x| (x, stairs(x))));
        exact.retain(|point| jumps.iter().all(|jump| (point.0 - jump.0).abs() > 9e-7));
        assert_follows(&Polyline::sample(&stairs, options(tolerance)).unwrap().easing().unwrap(), &exact);
    }

    #[test]
    fn follows_sums_of_sines(waves in prop::collection::vec((0.0..0.4, 0.3..9.0_f64, 0.0..TAU), 1..5), tolerance in tolerances()) {
        let sum = |x: f64| waves.iter().map(|(size, turns, phase)| size * (turns * TAU * x + phase).sin()).sum::<f64>();
        let easing = Polyline::sample(&sum, options(tolerance)).unwrap().easing().unwrap();
        assert_follows(&easing, &samples(sum));
        let stops = easing.stops();
        prop_assert!((stops[0].value - sum(0.0)).abs() <= 1e-6 && (stops.last().unwrap().value - sum(1.0)).abs() <= 1e-6);
    }

    #[test]
    fn a_ball_falls_under_one_gravity(rebound in 0.01..0.95_f64, bounces in 0..12_u32, tolerance in tolerances()) {
        let landings: Vec<f64> = (0..=bounces).scan(-1.0, |time, hop| { *time += 2.0 * rebound.powf(f64::from(hop) / 2.0); Some(*time) }).collect();
        let total = landings[bounces as usize];
        let ball = |x: f64| {
            let hop = landings.iter().position(|landing| x * total <= *landing).unwrap();
            1.0 - (landings[hop] - x * total) * (x * total - if hop == 0 { -1.0 } else { landings[hop - 1] })
        };
        let easing = Ball::builder().rebound(rebound).bounces(bounces).tolerance(tolerance).build().unwrap().easing().unwrap();
        let mut exact = samples(ball);
        exact.extend(landings.iter().map(|landing| (landing / total, 1.0)));
        assert_follows(&easing, &exact);
        prop_assert!(easing.stops().iter().all(|stop| stop.value <= 1.0));
    }
}

const PIECES: [&str; 30] = [
    "M",
    "m",
    "L",
    "h",
    "V",
    "C",
    "s",
    "Q",
    "t",
    "A",
    "z",
    "0 ",
    "1 ",
    ".5 ",
    "-2,",
    "1e99 ",
    "1e-99 ",
    "3 4 ",
    "%",
    "(",
    ")",
    ",",
    "linear(",
    "steps(",
    "cubic-bezier(",
    "jump-none",
    "<path d=\"",
    "\"",
    "é",
    "1s ",
];

#[test]
fn the_parsers_survive() {
    let start = prop::sample::select(vec!["M0 0", "M0 0L1 1", "linear(0,", "linear(0,1", "steps(", ""]);
    let cases = (start, prop::collection::vec(prop::sample::select(&PIECES[..]), 0..12), any::<bool>());
    assert_share_accepted(30_000, 0.01..0.9, cases, |(start, pieces, closes)| {
        let text = format!("{start}{}{}", pieces.concat(), if closes { ")" } else { "" });
        let Ok(easing) = Polyline::parse(&text, options(0.05)).and_then(|curve| curve.easing()) else { return false };
        assert!(easing.stops().iter().all(|stop| stop.value.is_finite()), "{text}");
        // One that is shorter than ours comes back in its own form.
        let is_own = text.split_whitespace().eq(easing.linear().split_whitespace());
        assert!(is_own || read_linear(easing.linear()).iter().all(|point| point.1.is_finite()), "{text}");
        true
    });
}

#[test]
fn the_default_ball_is_penners_bounce() {
    for easing in [Ball::default().easing().unwrap(), encode("easeOutBounce", 0.002)] {
        assert_follows(&easing, &samples(penner_bounce));
    }
}

#[test]
fn every_path_command_agrees_with_its_geometry() {
    let circle = |x: f64| (1.0 - (1.0 - x) * (1.0 - x)).sqrt();
    let smooth = |x: f64| if x < 0.5 { 2.0 * x * x } else { 1.0 - 2.0 * (1.0 - x) * (1.0 - x) };
    let cases: [(&str, &dyn Fn(f64) -> f64); 8] = [
        ("M0 0A1 1 0 0 0 1 1", &circle),
        ("m5 5a4 2 90 012-4", &circle),
        ("M0 0A.1 .1 0 1 0 1 0", &|x| (x * (1.0 - x)).sqrt()),
        ("M0 0Q.25 0 .5 .5T1 1", &smooth),
        ("M0 0c1 0 2 1 3 3s2 3 3 3", &smooth),
        ("M0 0h1v1H2", &|x| f64::from(x >= 0.5)),
        ("M0 0V1L2 2", &|x| if x == 0.0 { 0.0 } else { 0.5 + x / 2.0 }),
        ("M0 0 .5 -.2 1 0", &|x| (x - 0.5).abs() * 0.4 - 0.2),
    ];
    for (text, function) in cases {
        let mut exact = samples(function);
        exact.push((0.5, function(0.5)));
        exact.push((2e-6, function(2e-6)));
        assert_follows(&encode(text, 0.001), &exact);
    }
}

#[test]
fn css_easings_follow_the_specification() {
    let cases = [
        ("linear", "linear(0,1)"),
        ("step-start", "linear(1,1)"),
        ("step-end", "linear(0,0 100%,1)"),
        ("steps(2, jump-none)", "linear(0,0 50%,1 50%,1)"),
        ("steps(3, jump-both)", "linear(.25,.25 33.3333%,.5 33.3333% 66.6667%,.75 66.6667% 100%,1)"),
        ("linear(0, 25% .5, .5 10% 75%, 1)", "linear(0,.5 25% 75%,1)"),
        ("linear(0 -100%, 1)", "linear(.5,1)"),
    ];
    for (text, expected) in cases {
        assert_eq!(encode(text, 0.002).linear(), expected, "{text}");
    }
}

#[test]
fn the_eight_benchmark_curves_fit_in_1200_bytes() {
    let curves: Vec<String> = serde_json::from_str(include_str!("../data/benchmark-curves.json")).unwrap();
    let bytes: usize = curves.iter().map(|text| encode(text, 0.002).linear().len()).sum();
    assert!(curves.len() == 8 && bytes <= 1200, "{bytes}");
}

#[test]
fn noise_is_refused() {
    let noise = |x: f64| (x * 1e15).sin();
    assert_eq!(
        Polyline::sample(&noise, options(0.05)).and_then(|curve| curve.easing()).unwrap_err().code(),
        ErrorCode::TooManyStops
    );
}

#[test]
fn deviations_agree_with_simulation() {
    let spring = Spring::builder().overshoot(1.2).elasticity(2.0).build().unwrap();
    let (curve, fitted, nearest) = (spring.curve().unwrap(), spring.fit().unwrap(), spring.nearest_spring().unwrap());
    assert!(nearest.deviation < 0.02 && (fitted.deviation - 0.58).abs() < 0.01, "{nearest:?} {fitted:?}");
    let sine = |x: f64| 0.5 - (PI * x).cos() / 2.0;
    type Ease<'a> = &'a dyn Fn(f64) -> f64;
    let cases: [(Fit, f64, Ease); 4] = [
        (fitted, curve.duration_ms(), &|progress| curve.at(progress)),
        (nearest, curve.duration_ms(), &|progress| curve.at(progress)),
        (Ball::default().nearest_spring().unwrap(), 1000.0, &penner_bounce),
        (Polyline::sample(&sine, options(0.002)).unwrap().nearest_spring().unwrap(), 1000.0, &sine),
    ];
    for (index, (fit, duration_ms, exact)) in cases.into_iter().enumerate() {
        assert!((simulated_deviation(&fit, duration_ms, exact) - fit.deviation).abs() < 3e-4, "{fit:?}");
        // No spring close by is nearer than the nearest.
        for turn in (0..12).filter(|_| index > 0) {
            let (sin, cos) = (f64::from(turn) * TAU / 12.0).sin_cos();
            let mut other = fit;
            (other.stiffness, other.damping) = (fit.stiffness * (1.0 + 0.03 * sin), fit.damping * (1.0 + 0.03 * cos));
            assert!(simulated_deviation(&other, duration_ms, exact) > fit.deviation - 3e-4, "{other:?}");
        }
    }
}
