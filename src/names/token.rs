//! What a stylesheet, or another platform, is told of a motion.

use serde::Serialize;
use tsify::Tsify;

use super::description::Motion;
use crate::base::error::Result;
use crate::output::bezier::Bezier;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    is_spring: bool,
    duration: f64,
    easing: String,
    tolerance: f64,
    /// The nearest `cubic-bezier()`, and its four numbers.
    fallback: String,
    control_points: [f64; 4],
}

/// A spring of mass 1, from rest.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NativeSpring {
    response_seconds: f64,
    stiffness: f64,
    damping_ratio: f64,
    deviation: f64,
}

impl Motion {
    pub(crate) fn timing(&self) -> Result<Timing> {
        let (easing, profile) = self.encode()?;
        let bezier = Bezier::nearest(&*profile);
        Ok(Timing {
            is_spring: matches!(self, Self::Spring(_)),
            duration: profile.duration_ms(),
            easing,
            tolerance: profile.tolerance(),
            fallback: bezier.css(),
            control_points: bezier.0,
        })
    }

    pub(crate) fn native_spring(&self) -> Result<NativeSpring> {
        let fit = self.nearest_from_rest()?;
        Ok(NativeSpring {
            response_seconds: fit.response_seconds,
            stiffness: fit.stiffness / fit.mass,
            damping_ratio: fit.damping_ratio,
            deviation: fit.deviation,
        })
    }
}
