//! A checked spring, from which every output is made.

use std::f64::consts::TAU;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::show;
use crate::spec::builder::SpringBuilder;
use crate::spec::preset::Preset;
use crate::spec::vocabulary::{Key, LONGEST_MS};

/// A faster motion could not be placed within a millisecond by the percentages that we print.
const HIGHEST_HERTZ: f64 = 1e12;

/// A spring whose description has been checked.
///
/// Make one with [`Spring::builder`], from a [`Preset`], or by parsing the arguments of the stylesheet function
/// `spring()`. The default is critically damped, at 2 Hz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    pub(crate) shape: Shape,
    pub(crate) speed: Speed,
    pub(crate) mass: f64,
    pub(crate) tolerance: f64,
    /// The option to name if the motion turns out too slow or too fast.
    pub(crate) blame: Key,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A damping ratio for each swing. `fit` needs to know whether `elasticity` was given.
    Swings { overshoot: f64, elasticity: Option<f64> },
    /// `velocity` is in travels per second.
    Constant { damping_ratio: f64, velocity: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Speed {
    Instant,
    /// Milliseconds, above 0.
    Duration(f64),
    /// Radians per second.
    Omega(f64),
}

impl Spring {
    /// Starts describing a spring.
    pub fn builder() -> SpringBuilder {
        SpringBuilder::default()
    }

    /// The largest error allowed in any output, as a share of the travel.
    pub fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// Checks the limits that apply only once both the frequency and the duration are known.
    pub(crate) fn check_timing(&self, omega: f64, duration_ms: f64) -> Result<()> {
        let name = self.blame.name();
        if omega > TAU * HIGHEST_HERTZ {
            let template = "This {} needs {} Hz, and the limit is 1e12. To arrive at once, use duration 0.";
            return Err(Error::new(ErrorCode::OutOfRange, name, template, &[name, &show(omega / TAU)]));
        }
        if duration_ms <= LONGEST_MS {
            return Ok(());
        }
        let seconds = if duration_ms.is_nan() { f64::INFINITY } else { (duration_ms / 1000.0).ceil() };
        let template = "With this {} the motion lasts {} s, and the limit is 10 minutes. \
                        Use a faster spring, a damping ratio nearer 1, or a duration.";
        Err(Error::new(ErrorCode::TooLong, name, template, &[name, &show(seconds)]))
    }
}

impl Default for Spring {
    fn default() -> Self {
        Self::builder().build().expect("the defaults are in range")
    }
}

impl From<Preset> for Spring {
    fn from(preset: Preset) -> Self {
        Self::builder().preset(preset).build().expect("every preset is in range")
    }
}
