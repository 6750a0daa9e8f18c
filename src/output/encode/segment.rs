//! Proves that a straight line stays within the tolerance of the curve between two stops.
//!
//! Over a piece of width h within one swing, with u from 0 to 1, Hermite interpolation gives
//!
//! ```text
//! curve − chord = u(1 − u) · (A(1 − u) + Bu + r),   A = h·f′(0) − Δf,   B = Δf − h·f′(1),   |r| ≤ max|f⁗|·h⁴ / 96
//! ```
//!
//! Let the curve be p² and q² short of its allowed height above the line at the two ends, and fold r into A and B. It
//! stays allowed if p²/u + q²/(1 − u) ≥ A(1 − u) + Bu. With S = p + q, the left side is at least S² + 4S²(u − p/S)².
//! Minimising the difference over u leaves
//!
//! ```text
//! S⁴ ≥ S·(Aq + Bp) + (B − A)² / 16
//! ```
//!
//! which is exact for a parabola. The same test with the signs flipped covers the other side.

use super::walk::Sample;
use crate::solve::curve::Curve;

/// A piece is halved until r is under this share of the tolerance. The bulge that fits is up to eight tolerances.
const LARGEST_REMAINDER: f64 = 0.25;

struct Piece {
    /// Where it ends, as a share of the segment.
    share: f64,
    end_value: f64,
    start_bulge: f64,
    end_bulge: f64,
    remainder: f64,
}

/// The curve between two stops.
pub(super) struct Segment<'a> {
    curve: &'a Curve,
    tolerance: f64,
    start_value: f64,
    pieces: Vec<Piece>,
}

impl<'a> Segment<'a> {
    pub fn new(curve: &'a Curve, tolerance: f64) -> Self {
        Self { curve, tolerance, start_value: 0.0, pieces: Vec::new() }
    }

    #[inline(always)]
    pub fn cover(&mut self, from: &Sample, to: &Sample) {
        let start = from.progress;
        self.start_value = from.value();
        self.pieces.clear();
        let mut from = *from;
        // Nearly always one piece will do, and the loop ends at once.
        loop {
            let mut end = *to;
            if from.swing_end < to.progress {
                end = Sample::at(self.curve, from.swing_end);
            }
            let mut width = end.progress - from.progress;
            let mut remainder = from.roughness(width) * (1.0 / 96.0);
            if remainder > LARGEST_REMAINDER * self.tolerance {
                while remainder > LARGEST_REMAINDER * self.tolerance && from.progress + width / 2.0 > from.progress {
                    (width, remainder) = (width / 2.0, remainder / 16.0);
                }
                end = Sample::at(self.curve, from.progress + width);
            }
            let rise = end.value() - from.value();
            let (start_bulge, end_bulge) = (width * from.slope() - rise, rise - width * end.slope());
            let share = if end.progress < to.progress { (end.progress - start) / (to.progress - start) } else { 1.0 };
            self.pieces.push(Piece { share, end_value: end.value(), start_bulge, end_bulge, remainder });
            if share == 1.0 {
                return;
            }
            from = end;
        }
    }

    /// Whether the line between these values is within the tolerance throughout. It must be so at the start.
    #[inline(always)]
    pub fn admits(&self, from: f64, to: f64) -> bool {
        let tolerance = self.tolerance;
        let mut before = self.start_value - from;
        for &Piece { share, end_value, start_bulge, end_bulge, remainder } in self.pieces.iter() {
            let after = end_value - (from + (to - from) * share);
            let fits = after.abs() <= tolerance
                && clears(tolerance - before, tolerance - after, remainder + start_bulge, remainder + end_bulge)
                && clears(tolerance + before, tolerance + after, remainder - start_bulge, remainder - end_bulge);
            if !fits {
                return false;
            }
            before = after;
        }
        true
    }
}

/// The test in the module's notes, for one side.
#[inline(always)]
fn clears(start_room: f64, end_room: f64, start_bulge: f64, end_bulge: f64) -> bool {
    if start_bulge <= 0.0 && end_bulge <= 0.0 {
        return true;
    }
    let (p, q) = (start_room.sqrt(), end_room.sqrt());
    let (sum, skew) = (p + q, end_bulge - start_bulge);
    sum > 0.0 && (sum * sum) * (sum * sum) >= sum * (start_bulge * q + end_bulge * p) + skew * skew / 16.0
}
