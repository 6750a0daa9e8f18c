//! A dropped ball, as the user describes it.

use std::time::Duration;

use super::curve_options::{CurveOptions, check};
use super::options::Key;
use crate::base::error::Result;
use crate::base::wire::wire;

/// A dropped ball: parabolas under one gravity, which never pass the target. The default is Penner's easeOutBounce.
///
/// ```
/// let drop = springfit::Ball::builder().rebound(0.3).bounces(2).build()?.easing()?;
/// assert!(drop.stops().iter().all(|stop| stop.value <= 1.0));
/// # Ok::<(), springfit::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    pub(crate) rebound: Option<f64>,
    pub(crate) bounces: Option<f64>,
    pub(crate) options: CurveOptions,
}

wire!(Ball { rebound, bounces, options });

impl Ball {
    /// Starts describing a ball.
    pub fn builder() -> BallBuilder {
        BallBuilder::default()
    }
}

/// Describes a [`Ball`]. Nothing is checked until [`build`](Self::build).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct BallBuilder(Ball);

impl BallBuilder {
    /// How high each hop is, as a share of the one before: above 0 and below 1. The default is 0.25.
    pub fn rebound(self, share: f64) -> Self {
        Self(Ball { rebound: Some(share), ..self.0 })
    }

    /// How many hops follow the drop, up to 100. The default is 3.
    pub fn bounces(self, count: u32) -> Self {
        Self(Ball { bounces: Some(count.into()), ..self.0 })
    }

    /// The time from the drop to the last landing. The default is one second.
    pub fn duration(self, time: Duration) -> Self {
        Self(Ball { options: self.0.options.duration(time), ..self.0 })
    }

    /// The largest error allowed, from 0.00001 to 0.05. The default is 0.002.
    pub fn tolerance(self, share: f64) -> Self {
        Self(Ball { options: self.0.options.tolerance(share), ..self.0 })
    }

    /// Checks the description.
    ///
    /// # Errors
    ///
    /// If a number is out of range.
    pub fn build(self) -> Result<Ball> {
        check(Key::Rebound, self.0.rebound)?;
        check(Key::Bounces, self.0.bounces)?;
        self.0.options.check().map(|_| self.0)
    }
}
