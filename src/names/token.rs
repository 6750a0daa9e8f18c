//! What a stylesheet, or another platform, is told of a motion.

use serde::Serialize;
use tsify::Tsify;

use super::description::{CURVE, Description, Motion};
use crate::base::error::Result;
use crate::output::bezier::Bezier;
use crate::spec::serde::Written;
use crate::trace::written_bezier;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    kind: Kind,
    duration: f64,
    /// A `cubic-bezier()` or a keyword stays as it is, which is both exact and shorter.
    easing: String,
    linear: String,
    tolerance: f64,
    /// The nearest `cubic-bezier()`, and its four numbers.
    fallback: String,
    control_points: [f64; 4],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Spring,
    Bezier,
    Other,
}

/// A spring of mass 1, from rest.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NativeSpring {
    response_seconds: f64,
    stiffness: f64,
    damping: f64,
    damping_ratio: f64,
    deviation: f64,
}

impl Description {
    pub(crate) fn timing(&self) -> Result<Timing> {
        let motion = self.motion()?;
        let (linear, profile) = motion.encode()?;
        let written = if let Some(Written::Text(text)) = self.get(CURVE) { written_bezier(text) } else { None };
        let (kind, bezier, easing) = match (written, motion) {
            (Some((points, keyword)), _) => {
                (Kind::Bezier, Bezier(points), keyword.map_or_else(|| Bezier(points).css(), String::from))
            }
            (None, Motion::Spring(_)) => (Kind::Spring, Bezier::nearest(&*profile), linear.clone()),
            (None, Motion::Ball(_) | Motion::Curve(_)) => (Kind::Other, Bezier::nearest(&*profile), linear.clone()),
        };
        let (duration, tolerance) = (profile.duration_ms(), profile.tolerance());
        Ok(Timing { kind, duration, easing, linear, tolerance, fallback: bezier.css(), control_points: bezier.0 })
    }
}

impl Motion {
    pub(crate) fn native_spring(&self) -> Result<NativeSpring> {
        let fit = self.nearest_from_rest()?;
        Ok(NativeSpring {
            response_seconds: fit.response_seconds,
            stiffness: fit.stiffness / fit.mass,
            damping: fit.damping / fit.mass,
            damping_ratio: fit.damping_ratio,
            deviation: fit.deviation,
        })
    }
}
