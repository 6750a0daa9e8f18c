//! A checked spring, from which every output is made.

use std::f64::consts::TAU;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::messages;
use crate::base::wire::wire;
use crate::spec::options::{Key, LONGEST_MS};

/// A faster motion could not be placed within a millisecond by the percentages that we print.
pub(crate) const HIGHEST_HERTZ: f64 = 1e12;

/// A spring whose description has been checked.
///
/// Make one with [`Spring::builder`], from a [`Preset`](crate::Preset), or by parsing the arguments of the stylesheet function
/// `spring()`. The default is critically damped, at 2 Hz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    pub(crate) shape: Shape,
    pub(crate) speed: Speed,
    pub(crate) mass: f64,
    pub(crate) tolerance: f64,
    /// Whether the motion ends when it first reaches its target.
    pub(crate) clamp: bool,
    /// The option to name if the motion turns out too slow or too fast.
    pub(crate) blame: Key,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A damping ratio for each swing. `fit` needs to know whether `elasticity` was given.
    Swings { overshoot: f64, elasticity: Option<f64>, velocity: Option<f64> },
    /// `velocity` is in travels per second.
    Constant { damping_ratio: f64, velocity: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Speed {
    Instant,
    /// Milliseconds, above 0.
    Duration(f64),
    /// Milliseconds to the first peak, above 0.
    PeakTime(f64),
    /// Radians per second.
    Omega(f64),
}

impl Spring {
    /// The largest error allowed in any output, as a share of the travel.
    pub fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// Checks the limits that apply only once both the frequency and the duration are known.
    pub(crate) fn check_timing(&self, omega: f64, duration_ms: f64) -> Result<()> {
        let name = self.blame.name();
        if omega > TAU * HIGHEST_HERTZ {
            return Err(Error::about(ErrorCode::OutOfRange, name, messages::TOO_FAST).number(omega / TAU));
        }
        if duration_ms <= LONGEST_MS {
            return Ok(());
        }
        let seconds = if duration_ms.is_nan() { f64::INFINITY } else { (duration_ms / 1000.0).ceil() };
        Err(Error::about(ErrorCode::TooLong, name, messages::TOO_LONG).number(seconds))
    }
}

wire!(opaque Spring { shape, speed, mass, tolerance, clamp, blame });

#[cfg(feature = "wasm-page")]
mod wire {
    use super::{Shape, Speed};
    use crate::base::wire::transfer::{Wire, receive};

    impl Wire for Shape {
        fn send(&self) {
            match *self {
                Self::Swings { overshoot, elasticity, velocity } => {
                    true.send();
                    overshoot.send();
                    elasticity.send();
                    velocity.send();
                }
                Self::Constant { damping_ratio, velocity } => {
                    false.send();
                    damping_ratio.send();
                    velocity.send();
                }
            }
        }

        fn receive() -> Self {
            if receive() {
                Self::Swings { overshoot: receive(), elasticity: receive(), velocity: receive() }
            } else {
                Self::Constant { damping_ratio: receive(), velocity: receive() }
            }
        }
    }

    impl Wire for Speed {
        fn send(&self) {
            match *self {
                Self::Instant => (0_usize, 0.0),
                Self::Duration(time) => (1, time),
                Self::PeakTime(time) => (2, time),
                Self::Omega(omega) => (3, omega),
            }
            .send();
        }

        fn receive() -> Self {
            match receive() {
                (0_usize, _) => Self::Instant,
                (1, time) => Self::Duration(time),
                (2, time) => Self::PeakTime(time),
                (_, omega) => Self::Omega(omega),
            }
        }
    }
}
