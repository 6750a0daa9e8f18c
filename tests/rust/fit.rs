//! `Spring::fit`, judged by what its constants do in the textbook formulas.

use std::time::Duration;

use proptest::prelude::*;
use springfit::{Fit, Preset, Spring};

use crate::support::{seeded, textbook};

/// The peak, and the number of turns over 0.002.
fn play(fit: &Fit) -> (f64, f64) {
    let omega = (fit.stiffness / fit.mass).sqrt();
    let ratio = fit.damping / (2.0 * fit.mass * omega);
    let at = |i: u32| textbook(omega, ratio, fit.relative_velocity, fit.duration_ms * f64::from(i) / 5e7);
    let values: Vec<f64> = (0..=50_000).map(at).collect();
    let turns = values.windows(3).filter(|v| (v[1] - v[0]) * (v[2] - v[1]) < 0.0 && (v[1] - 1.0).abs() > 0.002);
    (values.iter().copied().fold(1.0, f64::max), turns.count() as f64)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn meets_the_peak_and_the_turns_where_any_spring_can(o in 1.01..4.0_f64, e in 1.0..9.0_f64, timed: bool) {
        let builder = Spring::builder().overshoot(o).elasticity(e);
        let fit = if timed { builder.duration(Duration::from_millis(700)) } else { builder }.build().unwrap().fit().unwrap();
        let (peak, turns) = play(&fit);
        prop_assert!((peak - o).abs() < 1e-5 && fit.overshoot == o);
        prop_assert_eq!(fit.elasticity, turns);
        prop_assert_eq!(fit.exact, turns == e.ceil());
        prop_assert_eq!(fit.exact, (o - 1.0).powf(e.ceil()) > 0.002);
        prop_assert!(fit.exact || fit.relative_velocity == 0.0);
        prop_assert!(!timed || fit.duration_ms == 700.0);
    }
}

#[test]
fn a_peak_alone_starts_from_rest_up_to_1_8() {
    let fit = |o| Spring::builder().overshoot(o).build().unwrap().fit().unwrap();
    assert!([1.0, 1.001, 1.5, 1.8].map(fit).iter().all(|fit| fit.exact && fit.relative_velocity == 0.0));
    assert!(fit(1.81).relative_velocity > 0.0 && fit(1.81).elasticity == 2.0);
}

#[test]
fn converts_units() {
    let fit = Spring::builder().stiffness(170.0).damping(26.0).mass(2.0).build().unwrap().fit().unwrap();
    assert_eq!((fit.stiffness, fit.damping, fit.mass), (170.0, 26.0, 2.0));
    assert!((fit.smoothing_seconds - 2.0 / 85_f64.sqrt()).abs() < 1e-12);
    assert!((fit.half_life_seconds - fit.smoothing_seconds * 2_f64.ln()).abs() < 1e-12);
    let bouncy = Spring::from(Preset::Bouncy).fit().unwrap();
    assert_eq!((bouncy.bounce, bouncy.response_seconds, bouncy.frequency), (0.3, 0.5, 2.0));
}
