//! The curves' module: it traces a ball, a function or a text, and encodes that. Its options come checked.

use super::export::exports;
use crate::base::error::Result;
use crate::base::wire::{Ease, wire};
use crate::solve::curve::Point;
use crate::spec::ball::Ball;
use crate::spec::curve_options::CurveOptions;
use crate::trace::Polyline;

enum CurveSource {
    Ball(Ball),
    Written(WrittenCurve),
    Sampled(SampledCurve),
}

struct WrittenCurve {
    text: String,
    options: CurveOptions,
}

struct SampledCurve {
    ease: Ease,
    options: CurveOptions,
}

struct EncodedCurve {
    easing: String,
    duration: f64,
    tolerance: f64,
}

wire!(
    enum CurveSource {
        Ball,
        Written,
        Sampled,
    }
);
wire!(WrittenCurve { text, options });
wire!(SampledCurve { ease, options });
wire!(EncodedCurve { easing, duration, tolerance });

exports!(
    fn trace_curve(curve: CurveSource) -> Result<Polyline> {
        match curve {
            CurveSource::Ball(ball) => Ok(ball.polyline()),
            CurveSource::Written(WrittenCurve { text, options }) => Polyline::parse_checked(&text, options),
            CurveSource::Sampled(SampledCurve { ease, options }) => {
                Polyline::sample_checked(&|progress| ease.at(progress), options)
            }
        }
    }

    fn encode_curve(curve: CurveSource) -> Result<EncodedCurve> {
        let easing = trace_curve(curve)?.easing()?;
        Ok(EncodedCurve {
            easing: easing.linear().into(),
            duration: easing.duration_ms(),
            tolerance: easing.tolerance(),
        })
    }

    /// The points of the `linear()`.
    fn list_curve_stops(curve: CurveSource) -> Result<Vec<Point>> {
        Ok(trace_curve(curve)?.easing()?.stops())
    }
);
