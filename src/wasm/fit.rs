//! The fitting module: the constant spring, or the `cubic-bezier()`, that stands in for a motion.

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::host::{Wire, receive, send_text};
use crate::output::custom_properties;
use crate::solve::curve::Curve;
use crate::solve::fit::Fit;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;
use crate::spec::spring::Spring;
use crate::trace::Polyline;

/// 0 and a `Curve`, 1 and a `Ball`, or 2 and a `Polyline`.
fn receive_motion() -> Box<dyn Profile> {
    match usize::receive() {
        0 => Box::new(Curve::receive()),
        1 => Box::new(Ball::receive().hops()),
        _ => Box::new(Polyline::receive()),
    }
}

fn send_fit(fit: Fit) {
    fit.figures().iter().for_each(|(_, number)| number.send());
    fit.exact.send();
}

/// From a `Spring` and whether the nearest is wanted: the figures, and whether it is exact.
#[wasm_bindgen]
pub fn fit() -> bool {
    answer(|| {
        let spring = Spring::receive();
        if receive() { spring.nearest_spring() } else { spring.fit() }.map(send_fit)
    })
}

/// The same for the spring that is nearest to a motion.
#[wasm_bindgen]
pub fn nearest() -> bool {
    answer(|| Fit::nearest(&*receive_motion(), 1.0).map(send_fit))
}

/// From a name, a motion and its `linear()`, the block of custom properties.
#[wasm_bindgen]
pub fn properties() -> bool {
    answer(|| {
        custom_properties::block(&String::receive(), &*receive_motion(), &String::receive()).map(|css| send_text(&css))
    })
}
