//! From an easing that a team already has to the options of an entry in the configuration.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::description::{CURVE, Description, Motion};
use crate::base::error::Result;
use crate::base::number::round_to;
use crate::solve::fit::Fit;
use crate::spec::options::Key;
use crate::spec::serde::Written;
use crate::spec::vocabulary::Input;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    options: Description,
    is_spring: bool,
    /// How far the nearest spring is, as a share of the travel. It is infinite where none was looked for.
    deviation: f64,
    /// What its token will hold.
    duration: f64,
    easing: String,
}

impl Imported {
    /// Checks the options.
    pub(crate) fn new(options: Description, deviation: f64) -> Result<Self> {
        let motion = options.motion()?;
        let (linear, profile) = motion.encode()?;
        let easing = options.written_bezier().map_or(linear, |(_, easing)| easing);
        let is_spring = matches!(motion, Motion::Spring(_));
        Ok(Self { options, is_spring, deviation, duration: profile.duration_ms(), easing })
    }
}

/// Fitting is slow, and a curve's nearest spring has one shape at any duration. So each curve is fitted once, at this one.
const FITTED_MS: f64 = 1000.0;

/// The nearest spring and the easing of each curve that has been imported.
#[derive(Default)]
pub struct Fits(HashMap<String, (Fit, String)>);

impl Fits {
    /// A spring if one is within the tolerance, and otherwise the curve as it was written.
    pub(crate) fn import(&mut self, text: &str, time: Option<&str>) -> Result<Imported> {
        let duration = time.map(|time| Key::Duration.read(Input::Text(time))).transpose()?;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let lasting = |duration: Option<f64>| {
            let timed = duration.map(|ms| (Key::Duration.name().into(), Written::time(ms)));
            Description([(CURVE.into(), Written::Text(text.clone()))].into_iter().chain(timed).collect())
        };
        if !self.0.contains_key(&text) {
            let fitted = lasting(Some(FITTED_MS));
            let fit = fitted.motion()?.nearest_from_rest()?;
            self.0.insert(text.clone(), (fit, Imported::new(fitted, fit.deviation)?.easing));
        }
        let (fit, easing) = self.0[&text].clone();
        let options = lasting(duration);
        let Motion::Curve(polyline) = options.motion()? else { unreachable!("it has a curve") };
        let duration = polyline.duration_ms();
        let curve = Imported { options, is_spring: false, deviation: fit.deviation, duration, easing };
        if !fit.exact || curve.duration == 0.0 {
            return Ok(curve);
        }
        // Five digits move a spring by far less than the tolerance.
        let five_digits = |number: f64| round_to(number, (4.0 - number.log10().floor()).max(0.0) as u32);
        let option = |key: Key, number| (key.name().into(), Written::Number(five_digits(number)));
        let frequency = fit.frequency * FITTED_MS / curve.duration;
        let spring = vec![option(Key::DampingRatio, fit.damping_ratio), option(Key::Frequency, frequency)];
        Imported::new(Description(spring), fit.deviation)
    }
}
