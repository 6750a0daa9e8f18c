//! The exact motion of a dropped ball.
//!
//! In units of the first fall's time, the ball is at t² until it lands at t = 1. A hop of height h then lasts 2√h.

use super::curve::Point;
use super::fit::Fit;
use super::profile::Profile;
use crate::base::error::Result;
use crate::base::math::smaller;
use crate::spec::ball::Ball;

/// Penner's easeOutBounce.
const DEFAULT_REBOUND: f64 = 0.25;
const DEFAULT_BOUNCES: f64 = 3.0;

pub(crate) struct Hops {
    /// Each landing but the last, followed by the top of the next hop.
    turns: Vec<Point>,
    /// Half of the acceleration, per unit of progress squared.
    gravity: f64,
    duration_ms: f64,
    tolerance: f64,
}

impl Ball {
    pub(crate) fn hops(&self) -> Hops {
        let mut turns = Vec::new();
        let (mut time, mut height) = (1.0, 1.0_f64);
        for _ in 0..self.bounces.unwrap_or(DEFAULT_BOUNCES) as u32 {
            height *= self.rebound.unwrap_or(DEFAULT_REBOUND);
            // A lower hop is too short to have a progress of its own.
            if height > 1e-20 {
                turns.push(Point { progress: time, value: 1.0 });
                turns.push(Point { progress: time + height.sqrt(), value: 1.0 - height });
                time += 2.0 * height.sqrt();
            }
        }
        turns.iter_mut().for_each(|turn| turn.progress /= time);
        let (duration_ms, tolerance) = self.options.resolve();
        Hops { turns, gravity: time * time, duration_ms, tolerance }
    }

    /// The constant spring from rest whose largest distance from the ball is least.
    ///
    /// # Errors
    ///
    /// If that spring would last over ten minutes.
    pub fn nearest_spring(&self) -> Result<Fit> {
        Fit::nearest(&self.hops(), 1.0, false)
    }
}

impl Profile for Hops {
    fn sample(&self, progress: f64) -> (f64, f64) {
        // Tops have odd places. Before the first landing, the top is the start.
        let passed = self.turns.partition_point(|turn| turn.progress <= progress);
        let top = passed.checked_sub(1).and_then(|last| self.turns.get(last | 1));
        let (since, lowest) = top.map_or((progress, 0.0), |top| (progress - top.progress, top.value));
        (smaller(lowest + self.gravity * since * since, 1.0), 2.0 * self.gravity * since)
    }

    fn turns(&self) -> &[Point] {
        &self.turns
    }

    fn duration_ms(&self) -> f64 {
        self.duration_ms
    }

    fn tolerance(&self) -> f64 {
        self.tolerance
    }
}
