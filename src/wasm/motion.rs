//! The motion module, for `springfit/mini`: it plays plain numbers through Web Animations.

use super::export::exports;
use crate::base::error::Result;
use crate::base::lean::sure;
use crate::base::wire::wire;
use crate::motion::playback::{Part, common_easing, sample};
use crate::motion::trajectory::{CommonEasing, Trajectory};
use crate::solve::curve::Curve;

struct NumberPart {
    curve: Curve,
    path: Trajectory,
    /// The seconds that it has run.
    time: f64,
}

struct NumberFrame {
    /// In seconds.
    time: f64,
    /// One for each part.
    values: Vec<f64>,
}

wire!(NumberPart { curve, path, time });
wire!(NumberFrame { time, values });

fn to_parts(given: Vec<NumberPart>) -> Vec<Part<()>> {
    let mut parts = Vec::new();
    for NumberPart { curve, path, time } in given {
        parts.push(Part { curve, trajectory: path, shape: (), elapsed: time });
    }
    parts
}

exports!(
    /// The one easing that plays all these parts of one spring, if there is one.
    fn ease_numbers(parts: Vec<NumberPart>) -> Result<Option<CommonEasing>> {
        Ok(common_easing(&to_parts(parts)))
    }

    /// Keyframes, for parts that are one number each.
    fn sample_numbers(parts: Vec<NumberPart>) -> Result<Vec<NumberFrame>> {
        let (parts, mut frames) = (to_parts(parts), Vec::new());
        sample(&parts)?.for_each(
            &parts,
            |_, numbers, _| *sure(numbers.first()),
            |time, values| {
                frames.push(NumberFrame { time, values });
            },
        );
        Ok(frames)
    }
);
