//! Robert Penner's easing functions.

use std::f64::consts::{FRAC_PI_2, LN_2, TAU};

use super::function;
use crate::base::error::Result;
use crate::base::math::{exp, sin_cos};
use crate::base::text::strip_suffix;
use crate::solve::curve::Point;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;

const FAMILIES: [&str; 10] = ["Quad", "Cubic", "Quart", "Quint", "Sine", "Circ", "Expo", "Back", "Elastic", "Bounce"];
/// The pull that makes Back overshoot by a tenth. Each half of InOut needs 1.525 times as much.
const BACK: f64 = 1.70158;

/// `name` is in lower case, with letters only. `None` if it is not one of Penner's.
pub(super) fn trace(name: &str, tolerance: f64) -> Option<Result<Vec<Point>>> {
    let name = name.strip_prefix("ease").unwrap_or(name);
    let family = FAMILIES.iter().position(|family| strip_suffix(name, family).is_some())?;
    let (eases_in, eases_out) = match name.get(..name.len() - FAMILIES[family].len())? {
        "in" => (true, false),
        "out" => (false, true),
        "inout" => (true, true),
        _ => return None,
    };
    let (is_half, hops) = (eases_in && eases_out, Ball::default().hops());
    let ease_in = |x: f64| {
        let growth = exp(10.0 * LN_2 * (x - 1.0));
        match family {
            _ if x == 0.0 || x == 1.0 => x,
            0..4 => (0..=family).fold(x, |power, _| power * x),
            4 => 1.0 - sin_cos(x * FRAC_PI_2).1,
            5 => 1.0 - ((1.0 - x) * (1.0 + x)).sqrt(),
            6 => growth,
            7 => x * x * (x + (x - 1.0) * if is_half { BACK * 1.525 } else { BACK }),
            8 => growth * sin_cos((x - 1.0) * TAU / if is_half { 0.45 } else { 0.3 }).1,
            _ => 1.0 - hops.sample(1.0 - x).0,
        }
    };
    let ease = |x: f64| match (is_half, eases_in) {
        (true, _) if x < 0.5 => ease_in(2.0 * x) / 2.0,
        (true, _) => 1.0 - ease_in(2.0 - 2.0 * x) / 2.0,
        (false, true) => ease_in(x),
        (false, false) => 1.0 - ease_in(1.0 - x),
    };
    Some(function::trace(&ease, tolerance))
}
