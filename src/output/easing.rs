//! A spring as a CSS `linear()` easing, alone or in a block of custom properties.

use std::fmt;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::show;
use crate::base::text::{fill, quote};
use crate::output::bezier::Bezier;
use crate::output::encode::{self, Stops};
use crate::solve::curve::{Curve, Point};
use crate::spec::spring::Spring;

/// A `linear()` easing and the duration to play it for. `Display` prints both: `929ms linear(…)`.
///
/// As printed, it is within the spring's tolerance of the exact motion at every instant. It stays inside the exact
/// curve's range and adds no wiggle of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Easing {
    curve: Curve,
    stops: Stops,
    linear: String,
}

impl Spring {
    /// Encodes the motion as a `linear()` easing.
    ///
    /// # Errors
    ///
    /// If it would last over ten minutes or need over 10,000 stops.
    pub fn easing(&self) -> Result<Easing> {
        let curve = self.curve()?;
        let stops = encode::encode(&curve)?;
        Ok(Easing { linear: stops.print(), stops, curve })
    }

    /// A block of CSS that sets `--<name>-easing` and `--<name>-duration` on `:root`, with the nearest
    /// `cubic-bezier()` for browsers without `linear()` and a rule for `prefers-reduced-motion`.
    ///
    /// # Errors
    ///
    /// As for [`easing`](Self::easing), or if `name` holds anything but letters, digits, `-` and `_`.
    pub fn css(&self, name: &str) -> Result<String> {
        check_name(name)?;
        let easing = self.easing()?;
        let duration = show(easing.duration_ms());
        let fallback = easing.curve.nearest_bezier().css();
        // Not quite 0, so that `transitionend` still fires.
        let template = ":root {\n  --{}-duration: {}ms;\n  --{}-easing: {};\n}\n\
                        @supports (animation-timing-function: linear(0, 1)) {\n  :root {\n    --{}-easing: {};\n  }\n}\n\
                        @media (prefers-reduced-motion: reduce) {\n  :root {\n    --{}-duration: 0.01ms;\n  }\n}\n";
        Ok(fill(template, &[name, &duration, name, &fallback, name, &easing.linear, name]))
    }
}

impl Curve {
    /// One `cubic-bezier()` for the whole motion. It can overshoot once at most.
    pub(crate) fn nearest_bezier(&self) -> Bezier {
        // A motion that stays between its ends must not leave them here. Otherwise the limits only need to be loose.
        let (lowest, highest) = self.range;
        Bezier::fit(&|progress| self.sample(progress), (lowest * 3.0, 1.0 + (highest - 1.0) * 10.0), 3)
    }
}

impl Easing {
    /// The `linear(…)` function.
    pub fn linear(&self) -> &str {
        &self.linear
    }

    /// The time to play it for, in milliseconds.
    pub fn duration_ms(&self) -> f64 {
        self.curve.duration_ms
    }

    /// The points that the string joins with straight lines.
    pub fn stops(&self) -> Vec<Point> {
        self.stops.points()
    }

    /// The exact motion that it follows.
    pub fn curve(&self) -> &Curve {
        &self.curve
    }
}

impl fmt::Display for Easing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}ms {}", show(self.duration_ms()), self.linear)
    }
}

pub(crate) const NAME_RULE: &str = "letters, digits, - and _ with no leading --, such as \"pop\"";

/// Whether `name` can stand in a CSS identifier without an escape.
pub(crate) fn is_name(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | 0x80..);
    !name.is_empty() && name.bytes().all(is_allowed)
}

pub(crate) fn check_name(name: &str) -> Result<()> {
    if is_name(name) && !name.starts_with("--") {
        return Ok(());
    }
    Err(Error::expected(ErrorCode::InvalidValue, "name", NAME_RULE, &quote(name), ""))
}
