//! The curves' module: it traces a ball, a function or a text, and encodes that. Its options come checked.

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::error::Result;
use crate::base::host::{Wire, evaluate, receive, send_text};
use crate::solve::curve::Point;
use crate::spec::ball::Ball;
use crate::trace::Polyline;

/// 0 and a ball, 1 with a text and options, or 2 and options for the user's function.
fn receive_polyline() -> Result<Polyline> {
    match usize::receive() {
        0 => Ok(Ball::receive().polyline()),
        1 => Polyline::parse_checked(&String::receive(), receive()),
        _ => Polyline::sample_checked(&|progress| evaluate(progress), receive()),
    }
}

/// From a curve, the `linear()`, the duration, the tolerance and the stops.
#[wasm_bindgen]
pub fn encode() -> bool {
    answer(|| {
        let easing = receive_polyline()?.easing()?;
        send_text(easing.linear());
        [easing.duration_ms(), easing.tolerance()].send();
        easing.stops().iter().for_each(Point::send);
        Ok(())
    })
}

/// From a curve, the `Polyline`.
#[wasm_bindgen]
pub fn trace() -> bool {
    answer(|| receive_polyline().map(|polyline| polyline.send()))
}
