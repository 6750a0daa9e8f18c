//! Turns the glides of one CSS property into one Web Animation.

use super::glide::{Glide, Kind};
use crate::base::error::Result;
use crate::base::math::{larger, limit};
use crate::css::Notation;
use crate::solve::curve::{MOST_STOPS, too_many_stops};

/// The share of the tolerance allowed at the probes of a step. The rest covers the way between them, and rounding.
const PROBE_SHARE: f64 = 0.8;
/// In seconds. No display shows a shorter step.
const SHORTEST_STEP: f64 = 1e-4;

/// One of the values that, with spaces between them, make up the property: an axis of `translate`, or else all of it.
#[derive(Clone, Copy)]
pub(crate) enum Part<'a> {
    /// With the seconds that it has run.
    Moving(&'a Glide, f64),
    Resting(&'a str),
}

pub(crate) struct Playback {
    /// Offsets and values.
    pub frames: Vec<(f64, String)>,
    /// For the whole animation.
    pub easing: String,
    pub duration_ms: f64,
}

/// The property's value `time` seconds on. `allowances` is empty, or has an entry for each part.
pub(crate) fn text_of(parts: &[Part], time: f64, allowances: &[Vec<f64>]) -> String {
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        let piece = match *part {
            Part::Moving(glide, elapsed) => {
                glide.text(elapsed + time, allowances.get(index).map_or(&[], Vec::as_slice), Notation::Oklab)
            }
            Part::Resting(text) => text.into(),
        };
        // A z of 0 is left out, so that a flat translation reads as one.
        if index < 2 || piece != "0px" {
            text.push_str(if index > 0 { " " } else { "" });
            text.push_str(&piece);
        }
    }
    text
}

fn for_each_glide(parts: &[Part], visit: &mut dyn FnMut(usize, &Glide, f64)) {
    for (index, part) in parts.iter().enumerate() {
        if let Part::Moving(glide, elapsed) = *part {
            visit(index, glide, elapsed);
        }
    }
}

impl Playback {
    /// `None` if nothing moves. `may_flip` says that the browser may not interpolate the property at all.
    pub fn plan(parts: &[Part], has_linear: bool, mut may_flip: bool) -> Result<Option<Self>> {
        let (mut duration, mut longest_step) = (0.0, f64::INFINITY);
        let (mut common, mut shares_easing, mut is_opaque, mut tolerance) = (None, true, false, 0.0);
        for_each_glide(parts, &mut |_, glide, elapsed| {
            let (motion, curve) = (&glide.motion, &glide.motion.plan.curve);
            duration = larger(duration, glide.duration() - elapsed);
            tolerance = curve.tolerance;
            // A radian at most, so that the probes cannot miss a swing.
            let radian = if curve.swings[0].oscillator.swings() { 1.0 / curve.omega } else { f64::INFINITY };
            longest_step = limit(radian, 0.0, longest_step).min(glide.duration() / 4.0);
            let spring = motion.common_spring().filter(|_| elapsed == 0.0);
            shares_easing &= spring.is_some() && common.is_none_or(|common| Some(common) == spring);
            common = spring;
            match &glide.kind {
                Kind::Css(shape) => {
                    may_flip |= shape.has_gradient();
                    shares_easing &= shape.is_straight_from_here();
                }
                _ => is_opaque = true,
            }
        });
        if duration == 0.0 {
            return Ok(None);
        }
        if let Some(spring) = common.filter(|_| is_opaque || (shares_easing && has_linear && !may_flip)) {
            let easing = spring.easing()?;
            return Ok(Some(Self {
                frames: vec![(0.0, text_of(parts, 0.0, &[])), (1.0, text_of(parts, f64::INFINITY, &[]))],
                easing: if has_linear { easing.linear().into() } else { easing.curve().nearest_bezier().css() },
                duration_ms: easing.duration_ms(),
            }));
        }
        let frames = sample(parts, duration, longest_step, may_flip).ok_or_else(|| too_many_stops(tolerance))?;
        Ok(Some(Self { frames, easing: "linear".into(), duration_ms: duration * 1000.0 }))
    }
}

/// Keyframes joined by straight lines, each step as long as every part allows.
fn sample(parts: &[Part], duration: f64, longest_step: f64, may_flip: bool) -> Option<Vec<(f64, String)>> {
    let longest_step = larger(longest_step, SHORTEST_STEP);
    if duration / longest_step > MOST_STOPS as f64 {
        return None;
    }
    let mut allowances = vec![Vec::new(); parts.len()];
    for_each_glide(parts, &mut |index, glide, _| allowances[index] = allowance(glide, longest_step));
    let fits = |time: f64, step: f64| {
        let mut fits = true;
        for_each_glide(parts, &mut |index, glide, elapsed| {
            let at = |share: f64| glide.rendered(elapsed + time + step * share, Notation::Oklab);
            let (start, end) = (at(0.0), at(1.0));
            for share in [0.25, 0.5, 0.75] {
                for (channel, exact) in at(share).iter().enumerate() {
                    let travel = end[channel] - start[channel];
                    let error = (start[channel] + travel * share - exact).abs()
                        + if may_flip { travel.abs() / 2.0 } else { 0.0 };
                    fits &= error <= allowances[index][channel];
                }
            }
        });
        fits
    };

    let mut frames = vec![(0.0, text_of(parts, 0.0, &[]))];
    let (mut time, mut step) = (0.0, longest_step);
    while frames.len() < MOST_STOPS {
        while step > SHORTEST_STEP && !fits(time, step.min(duration - time)) {
            step *= 0.7;
        }
        time += step;
        if time >= duration {
            frames.push((1.0, text_of(parts, f64::INFINITY, &[])));
            return Some(frames);
        }
        frames.push((time / duration, text_of(parts, time, &allowances)));
        step = limit(step * 1.3, 0.0, longest_step);
    }
    None
}

/// How far each number may stray: a share of its largest excursion.
fn allowance(glide: &Glide, step: f64) -> Vec<f64> {
    let end = glide.rendered(f64::INFINITY, Notation::Oklab);
    let mut spans = vec![0.0; end.len()];
    // The largest excursion comes within the first two swings.
    for index in 0..32 {
        for (channel, number) in glide.rendered(f64::from(index) * step / 4.0, Notation::Oklab).iter().enumerate() {
            spans[channel] = larger(spans[channel], (number - end[channel]).abs());
        }
    }
    if let Kind::Css(shape) = &glide.kind {
        shape.allow(&mut spans, PROBE_SHARE * glide.motion.plan.spring.tolerance, Notation::Oklab);
    }
    // Rounding noise needs no keyframes.
    spans.iter_mut().for_each(|span| *span += 1e-9);
    spans
}
