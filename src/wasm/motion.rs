//! The motion module, for `springfit/mini`. The values module has these exports too.
//!
//! A *motion* is a `Curve`, a `Trajectory`, and whatever its numbers stand for. JavaScript keeps it, and hands it back.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::host::{Wire, receive, send_text};
use crate::css::name::{css_name, keyframe_name};
use crate::motion::playback::{Part, common_easing, sample};
use crate::motion::trajectory::{CommonEasing, Trajectory};
use crate::solve::curve::Curve;

#[cfg(feature = "wasm-values")]
use super::values::{receive_shape, send_keyframe};

#[cfg(not(feature = "wasm-values"))]
fn receive_shape() {}

#[cfg(not(feature = "wasm-values"))]
fn send_keyframe((): &(), numbers: &[f64], _allowances: &[f64]) {
    numbers.iter().for_each(f64::send);
}

/// From a property's name, that in kebab-case and its key in a keyframe.
#[wasm_bindgen]
pub fn spell() -> bool {
    answer(|| {
        let name = css_name(&String::receive())?;
        send_text(&name);
        send_text(&keyframe_name(&name));
        Ok(())
    })
}

/// From a curve, a name, the channels, their goals and the manner: the trajectory, which starts with its duration.
#[wasm_bindgen]
pub fn move_numbers() -> bool {
    answer(|| {
        Trajectory::new(&receive(), &String::receive(), &Vec::receive(), receive(), receive()).map(|way| way.send())
    })
}

/// From a motion and a time, each number and its velocity.
#[wasm_bindgen]
pub fn numbers_at() -> bool {
    answer(|| {
        let curve = Curve::receive();
        Trajectory::receive().at(&curve, receive(), &mut |channel| channel.send());
        Ok(())
    })
}

/// From whether one easing may play them, and motions, counted, each with the seconds that it has run, one of:
///
/// - 0: their spring's own easing plays them.
/// - 1: the easing of this damping ratio, frequency, velocity and tolerance does.
/// - 2: keyframes, each a time and then every part's value.
#[wasm_bindgen]
pub fn play() -> bool {
    answer(|| {
        let (may_share, mut parts) = (bool::receive(), Vec::new());
        for _ in 0..usize::receive() {
            parts.push(Part { curve: receive(), trajectory: receive(), shape: receive_shape(), elapsed: receive() });
        }
        match common_easing(&parts).filter(|_| may_share) {
            Some(CommonEasing::Own) => 0.0.send(),
            Some(CommonEasing::Launched { velocity, tolerance }) => {
                let curve = &parts[0].curve;
                [1.0, curve.swings()[0].oscillator.damping_ratio, curve.omega() / TAU, velocity, tolerance].send();
            }
            None => {
                let (samples, mut numbers) = (sample(&parts)?, Vec::new());
                2.0.send();
                for &time in &samples.times {
                    time.send();
                    for (part, allowances) in parts.iter().zip(&samples.allowances) {
                        // The ends are exact.
                        let is_last = Some(&time) == samples.times.last();
                        part.render(if is_last { f64::INFINITY } else { time }, &mut numbers);
                        send_keyframe(&part.shape, &numbers, if is_last || time == 0.0 { &[] } else { allowances });
                    }
                }
            }
        }
        Ok(())
    })
}
