//! What a stylesheet, or another platform, is told of a motion.

use serde::Serialize;
use tsify::Tsify;

use super::description::{CURVE, Description, Motion};
use crate::base::error::Result;
use crate::output::bezier::Bezier;
use crate::solve::profile::Profile;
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
    /// For a spring that `clamp` cuts short: how far that curve is from it, as a share of the travel.
    clamped_deviation: Option<f64>,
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
    /// For a `cubic-bezier()` or a keyword: its points, and its shortest CSS.
    pub(crate) fn written_bezier(&self) -> Option<(Bezier, String)> {
        let Some(Written::Text(text)) = self.get(CURVE) else { return None };
        let (points, keyword) = written_bezier(text)?;
        Some((Bezier(points), keyword.map_or_else(|| Bezier(points).css(), String::from)))
    }

    pub(crate) fn timing(&self) -> Result<Timing> {
        let motion = self.motion()?;
        let (linear, profile) = motion.encode()?;
        let is_cut_short = matches!(motion, Motion::Spring(spring) if spring.is_cut_short()?);
        let (kind, bezier, easing) = match (self.written_bezier(), motion) {
            (Some((bezier, easing)), _) => (Kind::Bezier, bezier, easing),
            (None, Motion::Spring(_)) => (Kind::Spring, Bezier::nearest(&*profile), linear.clone()),
            (None, Motion::Ball(_) | Motion::Curve(_)) => (Kind::Other, Bezier::nearest(&*profile), linear.clone()),
        };
        let (duration, tolerance) = (profile.duration_ms(), profile.tolerance());
        let (fallback, control_points) = (bezier.css(), bezier.0);
        let clamped_deviation = is_cut_short.then(|| deviation(&bezier, &*profile));
        Ok(Timing { kind, duration, easing, linear, tolerance, fallback, control_points, clamped_deviation })
    }
}

/// The largest distance between a `cubic-bezier()` and a motion.
fn deviation(bezier: &Bezier, motion: &dyn Profile) -> f64 {
    let points = (0..=1000).map(|step| bezier.point(f64::from(step) / 1000.0));
    points.map(|(x, y, _)| (y - motion.sample(x).0).abs()).fold(0.0, f64::max)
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
