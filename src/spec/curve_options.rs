//! The options of a curve that is not a spring.

use std::time::Duration;

use super::builder::{DEFAULT_TOLERANCE, milliseconds};
use super::options::Key;
use super::vocabulary::Input;
use crate::base::error::Result;
use crate::base::wire::wire;

const DEFAULT_DURATION_MS: f64 = 1000.0;

/// How long a curve plays, and how closely it is followed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct CurveOptions {
    pub(crate) duration_ms: Option<f64>,
    pub(crate) tolerance: Option<f64>,
}

wire!(CurveOptions { duration_ms as duration, tolerance });

impl CurveOptions {
    /// The time to play it for. The default is one second.
    pub fn duration(self, time: Duration) -> Self {
        Self { duration_ms: Some(milliseconds(time)), ..self }
    }

    /// The largest error allowed, from 0.00001 to 0.05. The default is 0.002.
    pub fn tolerance(self, share: f64) -> Self {
        Self { tolerance: Some(share), ..self }
    }

    pub(crate) fn check(self) -> Result<Self> {
        check(Key::Duration, self.duration_ms)?;
        check(Key::Tolerance, self.tolerance)?;
        Ok(self)
    }

    /// The duration in milliseconds and the tolerance, with their defaults.
    pub(crate) fn resolve(self) -> (f64, f64) {
        (self.duration_ms.unwrap_or(DEFAULT_DURATION_MS), self.tolerance.unwrap_or(DEFAULT_TOLERANCE))
    }
}

pub(super) fn check(key: Key, number: Option<f64>) -> Result<()> {
    number.map_or(Ok(()), |number| key.check(number, Input::Number(number)).map(drop))
}
