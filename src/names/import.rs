//! From an easing that a team already has to the options of an entry in the configuration.

use serde::Serialize;
use tsify::Tsify;

use super::description::{CURVE, Description, Motion};
use crate::base::error::Result;
use crate::base::number::round_to;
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
}

impl Imported {
    /// Checks options that need no change.
    pub(crate) fn unchanged(options: Description) -> Result<Self> {
        Ok(Self { is_spring: matches!(options.motion()?, Motion::Spring(_)), options, deviation: f64::INFINITY })
    }

    /// A spring if one is within the tolerance, and otherwise the curve as it was written.
    pub(crate) fn easing(text: &str, time: Option<&str>) -> Result<Self> {
        let duration = time.map(|time| Key::Duration.read(Input::Text(time))).transpose()?;
        let curve = (CURVE.into(), Written::Text(text.split_whitespace().collect::<Vec<_>>().join(" ")));
        let timed = duration.map(|ms| (Key::Duration.name().into(), Written::time(ms)));
        let options = Description([curve].into_iter().chain(timed).collect());
        let motion = options.motion()?;
        let fit = motion.nearest_from_rest()?;
        if !fit.exact || duration == Some(0.0) {
            return Ok(Self { options, is_spring: false, deviation: fit.deviation });
        }
        // Five digits move a spring by far less than the tolerance.
        let five_digits = |number: f64| round_to(number, (4.0 - number.log10().floor()).max(0.0) as u32);
        let option = |key: Key, number| (key.name().into(), Written::Number(five_digits(number)));
        let spring = vec![option(Key::DampingRatio, fit.damping_ratio), option(Key::Frequency, fit.frequency)];
        Ok(Self { options: Description(spring), is_spring: true, deviation: fit.deviation })
    }
}
