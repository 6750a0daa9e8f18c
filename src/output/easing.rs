//! A spring, a ball or any curve as a CSS `linear()` easing.

use std::fmt;

use super::custom_properties;
use super::encode::{self, Stops};
use crate::base::error::Result;
use crate::base::number::show;
use crate::solve::curve::{Curve, Point};
use crate::spec::ball::Ball;
use crate::spec::spring::Spring;
use crate::trace::Polyline;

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
        Ok(Easing { linear: stops.print(false), stops, curve })
    }

    /// A block of CSS that sets `--<name>-easing` and `--<name>-duration` on `:root` and `:host`, with the nearest
    /// `cubic-bezier()` for browsers without `linear()` and a rule for `prefers-reduced-motion`.
    ///
    /// # Errors
    ///
    /// As for [`easing`](Self::easing), or if `name` holds anything but letters, digits, `-` and `_`.
    pub fn css(&self, name: &str) -> Result<String> {
        let easing = self.easing()?;
        custom_properties::block(name, &easing.curve, &easing.linear)
    }
}

impl Easing {
    /// The `linear(…)` function.
    pub fn linear(&self) -> &str {
        &self.linear
    }

    /// The time to play it for, in milliseconds.
    pub fn duration_ms(&self) -> f64 {
        self.curve.duration_ms()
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

/// The `linear()` easing of a [`Ball`] or a [`Polyline`]. `Display` prints it after its duration.
///
/// As printed, it is within the tolerance of the curve, measured vertically, and inside the curve's range.
#[derive(Clone, Debug, PartialEq)]
pub struct LinearEasing {
    stops: Vec<Point>,
    linear: String,
    duration_ms: f64,
    tolerance: f64,
}

impl Polyline {
    /// Encodes the curve as a `linear()` easing. One that was written shorter comes back as it is.
    ///
    /// # Errors
    ///
    /// If it would need over 10,000 stops.
    pub fn easing(&self) -> Result<LinearEasing> {
        let stops = encode::encode_polyline(self)?;
        let linear = stops.print(true);
        let (linear, stops) = if (1..linear.len()).contains(&self.written.len()) {
            (self.written.clone(), self.points().to_vec())
        } else {
            (linear, stops.points())
        };
        Ok(LinearEasing { linear, stops, duration_ms: self.duration_ms(), tolerance: self.tolerance() })
    }

    /// A block of custom properties, as [`Spring::css`] gives.
    ///
    /// # Errors
    ///
    /// As for `Spring::css`.
    pub fn css(&self, name: &str) -> Result<String> {
        custom_properties::block(name, self, &self.easing()?.linear)
    }
}

impl Ball {
    /// Encodes the motion as a `linear()` easing.
    ///
    /// # Errors
    ///
    /// If it would need over 10,000 stops.
    pub fn easing(&self) -> Result<LinearEasing> {
        self.polyline().easing()
    }

    /// A block of custom properties, as [`Spring::css`] gives.
    ///
    /// # Errors
    ///
    /// As for `Spring::css`.
    pub fn css(&self, name: &str) -> Result<String> {
        custom_properties::block(name, &self.hops(), &self.easing()?.linear)
    }
}

impl LinearEasing {
    /// The `linear(…)` function.
    pub fn linear(&self) -> &str {
        &self.linear
    }

    /// The time to play it for, in milliseconds.
    pub fn duration_ms(&self) -> f64 {
        self.duration_ms
    }

    /// The most that it strays from the curve.
    pub fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// The points that the string joins with straight lines. A jump is two at one progress.
    pub fn stops(&self) -> Vec<Point> {
        self.stops.clone()
    }
}

impl fmt::Display for LinearEasing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}ms {}", show(self.duration_ms), self.linear)
    }
}
