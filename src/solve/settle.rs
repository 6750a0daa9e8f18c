//! One constant spring from a given start: where it turns, when it comes to rest, and which frequency rests on time.

use crate::base::math::{self, is_finite, larger, smaller};
use crate::base::roots::{bisect, threshold};
use crate::solve::oscillator::{Oscillator, State};

/// An oscillator and its starting state. Times are in radians.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Release {
    pub oscillator: Oscillator,
    pub start: State,
    first_turn: f64,
    /// The offset at the first turn, or 0 if there is none.
    first_offset: f64,
}

impl Release {
    pub fn new(oscillator: Oscillator, start: State) -> Self {
        let first_turn = oscillator.first_turn(start);
        let first_offset = if is_finite(first_turn) { oscillator.advance(start, first_turn).offset } else { 0.0 };
        Self { oscillator, start, first_turn, first_offset }
    }

    /// The natural logarithm of how much farther from the target each turn is than the next.
    fn decrement(&self) -> f64 {
        self.oscillator.damping_ratio * self.oscillator.half_period()
    }

    /// The time and offset of a turning point, counted from 0. One that never comes is at infinity, on the target.
    #[inline(never)]
    pub fn turn(&self, index: f64) -> (f64, f64) {
        if index == 0.0 {
            return (self.first_turn, self.first_offset);
        }
        if !self.oscillator.swings() {
            return (f64::INFINITY, 0.0);
        }
        let side = if (index / 2.0).floor() * 2.0 == index { 1.0 } else { -1.0 };
        let offset = side * self.first_offset * math::exp(-self.decrement() * index);
        (self.first_turn + index * self.oscillator.half_period(), offset)
    }

    /// How many turning points are farther than `distance` from the target. A float, as there can be any number.
    pub fn turns_beyond(&self, distance: f64) -> f64 {
        match (self.first_offset.abs() > distance, self.oscillator.swings()) {
            (false, _) => 0.0,
            (true, false) => 1.0,
            (true, true) => larger(1.0, (math::log(self.first_offset.abs() / distance) / self.decrement()).ceil()),
        }
    }

    /// The lowest and the highest offset ever reached, the target included.
    pub fn range(&self) -> (f64, f64) {
        let (first, second) = (self.first_offset, self.turn(1.0).1);
        let extreme = |pick: fn(f64, f64) -> f64| pick(pick(pick(0.0, self.start.offset), first), second);
        (extreme(smaller), extreme(larger))
    }

    /// The time and offset of the first turn past the target of a motion from below. The time is infinite if none comes.
    #[inline(never)]
    pub fn peak(&self) -> (f64, f64) {
        self.turn(if self.first_offset < 0.0 { 1.0 } else { 0.0 })
    }

    /// The largest distance from the target from `time` on.
    pub fn farthest_after(&self, time: f64) -> f64 {
        let now = self.oscillator.advance(self.start, time);
        larger(now.offset.abs(), Self::new(self.oscillator, now).first_offset.abs())
    }

    /// The time from which the offset stays within `band`.
    pub fn settling_time(&self, band: f64) -> f64 {
        let turns = self.turns_beyond(band);
        let (since, from) = if turns == 0.0 {
            (0.0, self.start)
        } else {
            let (time, offset) = self.turn(turns - 1.0);
            (time, State { offset, velocity: 0.0 })
        };
        if from.offset.abs() <= band || !is_finite(since) {
            return since;
        }
        // From here the offset enters the band once and for all. Newton's method on its logarithm, which is nearly
        // straight, takes about five steps; the bracket catches the steps that leave it or cross the target.
        let (mut early, mut late) = (0.0, self.oscillator.first_turn(from));
        let mut time = smaller(late / 2.0, (math::log(from.offset.abs() / band) + 1.0) / self.oscillator.decay_rate());
        for _ in 0..200 {
            let now = self.oscillator.advance(from, time);
            let excess = now.offset * from.offset.signum() / band;
            (early, late) = if excess > 1.0 { (time, late) } else { (early, time) };
            let newton = if excess > 0.5 {
                time - math::log(excess) * now.offset / now.velocity
            } else {
                time - (now.offset - band.copysign(from.offset)) / now.velocity
            };
            if (newton - time).abs() <= 1e-9 * time {
                return since + newton;
            }
            time = if newton > early && newton < late { newton } else { smaller((early + late) / 2.0, 2.0 * time) };
        }
        since + time
    }
}

/// The largest ω·T at which a spring from 0 to 1 needs all of the time T to settle within `band`.
/// `launch` is its starting velocity times T.
///
/// The launch per radian depends on ω, and can cancel the slow part of the motion, so there may be several answers.
/// The settling time also jumps where a swing shrinks into the band; if T falls in a jump, this returns the jump.
pub(crate) fn radians_to_settle(oscillator: Oscillator, launch: f64, band: f64) -> f64 {
    let from_rest = Release::new(oscillator, State::launched(0.0));
    let at_rest = from_rest.settling_time(band);
    if launch == 0.0 || !is_finite(at_rest) {
        return at_rest;
    }
    // The motion is the one from rest plus a kick. Their sizes add up to a bound that only falls as ω grows.
    let kick = Release::new(oscillator, State { offset: 0.0, velocity: launch });
    let may_be_late = |radians: f64| from_rest.farthest_after(radians) + kick.farthest_after(radians) / radians > band;
    let is_late =
        |radians: f64| Release::new(oscillator, State::launched(launch / radians)).farthest_after(radians) > band;

    let mut on_time = threshold(at_rest, &may_be_late);
    // Small steps, so as not to pass over a narrow stretch of late springs; the cap allows a factor of 20,000.
    for _ in 0..10_000 {
        let slower = on_time * 0.999;
        if is_late(slower) {
            return bisect(slower, on_time, &is_late);
        }
        on_time = slower;
    }
    on_time
}

/// The least ω·T at which a spring from 0 to 1 has its first peak at the time T, or infinity. `launch` is its starting
/// velocity times T.
pub(crate) fn radians_to_peak(oscillator: Oscillator, launch: f64) -> f64 {
    let is_late = |radians: f64| Release::new(oscillator, State::launched(launch / radians)).peak().0 > radians;
    // Without swings, only a narrow range of frequencies may peak in time, so the steps are small. They end at 1e4.
    let mut radians = 1e-9;
    for _ in 0..1500 {
        if !is_late(radians * 1.02) {
            return bisect(radians, radians * 1.02, &is_late);
        }
        radians *= 1.02;
    }
    f64::INFINITY
}
