//! The easing module: the one that checks a spring, solves it and encodes it.

use wasm_bindgen::prelude::*;

use super::call::answer;
use super::options::receive_input;
use crate::base::error::Result;
use crate::base::host::{Wire, receive, receive_text, send_utf8};
use crate::base::list::List;
use crate::output::encode::{Stops, encode};
use crate::solve::curve::{Curve, value_at, velocity_at};
use crate::solve::oscillator::{Oscillator, State};
use crate::solve::swings::Swing;
use crate::spec::spring::Spring;
use crate::spec::vocabulary::unknown;

/// The options, counted: each a value, then true and its key, or false and an unknown name.
#[inline(never)]
fn receive_spring() -> Result<Spring> {
    let mut builder = Spring::builder();
    for _ in 0..usize::receive() {
        let input = receive_input();
        if !bool::receive() {
            return Err(unknown(receive_text(), input));
        }
        builder.set(receive::<crate::spec::options::Key>().name(), input)?;
    }
    builder.combine()
}

/// From options and a stage, one of:
///
/// - 0: the `Spring`.
/// - 1: the `Curve`.
/// - 2: the `linear()`, the duration, the frequency, the damping ratio, the overshoot and the tolerance.
/// - 3: the stops.
#[wasm_bindgen]
pub fn spring() -> bool {
    answer(|| {
        // Borrowing each result spares a copy of it.
        let (spring, stage) = (receive_spring(), usize::receive());
        let spring = spring.as_ref().map_err(Clone::clone)?;
        if stage == 0 {
            spring.send();
            return Ok(());
        }
        let curve = spring.curve();
        let curve = curve.as_ref().map_err(Clone::clone)?;
        match stage {
            1 => curve.send(),
            _ => {
                let stops = encode(curve)?;
                if stage == 2 { send_easing(curve, &stops) } else { stops.for_each(|point| point.send()) }
            }
        }
        Ok(())
    })
}

fn send_easing(curve: &Curve, stops: &Stops) {
    let mut linear = List::new();
    stops.write(&mut linear, false);
    send_utf8(&linear);
    (curve.duration_ms(), curve.frequency()).send();
    (curve.damping_ratio(), (curve.overshoot(), curve.tolerance())).send();
}

/// A curve's value, or with a `duration_ms` of 0 or more its velocity, from one of its swings. An ease is called for
/// each element in each frame, so this takes its arguments directly.
#[allow(unsafe_code, reason = "wasm-bindgen's wrapper would copy each argument several times")]
#[unsafe(no_mangle)]
extern "C" fn sample(
    progress: f64,
    duration_ms: f64,
    lowest: f64,
    highest: f64,
    start: f64,
    rate: f64,
    damping_ratio: f64,
    centre: f64,
    offset: f64,
    velocity: f64,
) -> f64 {
    let swing =
        Swing { start, rate, oscillator: Oscillator::new(damping_ratio), centre, state: State { offset, velocity } };
    if duration_ms < 0.0 {
        value_at(&swing, (lowest, highest), progress)
    } else {
        velocity_at(&swing, duration_ms, progress)
    }
}
