//! The damped oscillator in closed form: the one solver behind curves and steppers.
//!
//! With time in radians of the undamped motion (t = ω · seconds) and x the offset from the target, the equation is
//!
//! ```text
//! x″ + 2ζ·x′ + x = 0
//! ```
//!
//! It is linear, so the state after t is a 2×2 matrix times the state before. With w = √|1 − ζ²|:
//!
//! - Below critical damping, x = e^(−ζt) · (x₀·cos wt + (v₀ + ζ·x₀) · sin(wt) / w).
//! - From critical damping up there is a slow rate s = 1 / (ζ + w) and a fast one, s + 2w. Then
//!   x = e^(−st) · (x₀ + (v₀ + s·x₀) · g), where g = (1 − e^(−2wt)) / 2w, which is t when w = 0.
//!
//! Neither form subtracts nearly equal numbers, so both stay accurate next to ζ = 1 and for very large ζ.

use std::f64::consts::PI;

use crate::base::math;
use crate::base::wire::wire;

/// An offset from the target, and its rate of change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub offset: f64,
    pub velocity: f64,
}

impl State {
    /// The start of a motion from 0 to 1.
    pub fn launched(velocity: f64) -> Self {
        Self { offset: -1.0, velocity }
    }

    /// The square root of twice the energy. Damping only lowers it, so it bounds every later offset.
    pub fn reach(self) -> f64 {
        (self.offset * self.offset + self.velocity * self.velocity).sqrt()
    }
}

/// What a span of time does to any state.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Transition {
    pub offset_from_offset: f64,
    pub offset_from_velocity: f64,
    pub velocity_from_offset: f64,
    pub velocity_from_velocity: f64,
}

impl Transition {
    #[inline(always)]
    pub fn apply(&self, State { offset, velocity }: State) -> State {
        State {
            offset: self.offset_from_offset * offset + self.offset_from_velocity * velocity,
            velocity: self.velocity_from_offset * offset + self.velocity_from_velocity * velocity,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Oscillator {
    pub damping_ratio: f64,
    /// w in the module's notes.
    spread: f64,
}

wire!(State { offset, velocity });
wire!(Oscillator { damping_ratio, spread });

impl Oscillator {
    /// A ratio between −1 and 0 feeds the swings.
    pub fn new(damping_ratio: f64) -> Self {
        Self { damping_ratio, spread: ((1.0 - damping_ratio) * (1.0 + damping_ratio)).abs().sqrt() }
    }

    /// The oscillator each of whose turning points is `ratio` times as far from the target as the one before.
    pub fn with_decay(ratio: f64) -> Self {
        let decrement = math::log(ratio).abs();
        Self::new(decrement / (PI * PI + decrement * decrement).sqrt())
    }

    pub fn swings(self) -> bool {
        self.damping_ratio < 1.0
    }

    /// The time between turning points, if it swings.
    pub fn half_period(self) -> f64 {
        PI / self.spread
    }

    /// The rate of the quickest part of the motion.
    pub fn fast_rate(self) -> f64 {
        if self.swings() { 1.0 } else { self.damping_ratio + self.spread }
    }

    /// The rate at which the motion dies away.
    pub fn decay_rate(self) -> f64 {
        if self.swings() { self.damping_ratio } else { 1.0 / self.fast_rate() }
    }

    #[inline(never)]
    pub fn transition(self, time: f64) -> Transition {
        let rate = self.decay_rate();
        let envelope = math::exp(-rate * time);
        let (odd, even_offset, even_velocity) = if self.swings() {
            let (sin, cos) = math::sin_cos(self.spread * time);
            (sin / self.spread, cos, cos)
        } else if self.spread == 0.0 {
            (time, 1.0, 1.0)
        } else {
            let lost = math::one_minus_exp(2.0 * self.spread * time);
            (lost / (2.0 * self.spread), 1.0, 1.0 - lost)
        };
        Transition {
            offset_from_offset: envelope * (even_offset + rate * odd),
            offset_from_velocity: envelope * odd,
            velocity_from_offset: -envelope * odd,
            velocity_from_velocity: envelope * (even_velocity - rate * odd),
        }
    }

    /// The same for a span in seconds and velocities per second. ω may be 0, which drifts, or infinite, which snaps.
    pub fn transition_in_seconds(self, omega: f64, seconds: f64) -> Transition {
        let radians = omega * seconds;
        if radians.is_infinite() {
            return Transition::default();
        }
        let mut transition = self.transition(radians);
        transition.offset_from_velocity =
            if radians > 1e-100 { transition.offset_from_velocity / omega } else { seconds };
        transition.velocity_from_offset *= omega;
        transition
    }

    #[inline(never)]
    pub fn advance(self, state: State, time: f64) -> State {
        self.transition(time).apply(state)
    }

    /// The state's derivative, which obeys the same equation.
    pub fn derivative(self, State { offset, velocity }: State) -> State {
        State { offset: velocity, velocity: -2.0 * self.damping_ratio * velocity - offset }
    }

    /// The first time after 0 at which the velocity is zero, or infinity.
    pub fn first_turn(self, State { offset, velocity }: State) -> f64 {
        let pull = offset + self.decay_rate() * velocity;
        if self.swings() {
            // v₀·cos wt = pull · sin(wt) / w
            let angle = math::atan(velocity * self.spread / pull);
            return if angle > 0.0 { angle } else { angle + PI } / self.spread;
        }
        // v₀·e^(−2wt) = pull · g
        let ratio = velocity / pull;
        match (ratio > 0.0, self.spread == 0.0) {
            (false, _) => f64::INFINITY,
            (true, true) => ratio,
            (true, false) => math::log(1.0 + 2.0 * self.spread * ratio) / (2.0 * self.spread),
        }
    }

    /// A bound on |x⁗| for `span` from `time` on, where `start` has become `now`.
    pub fn fourth_derivative_bound(self, start: State, now: State, time: f64, span: f64) -> f64 {
        if self.damping_ratio <= 1.0 {
            let reach = self.derivative(self.derivative(self.derivative(self.derivative(now)))).reach();
            // Negative damping raises the reach, at a rate of at most 2|ζ|.
            return if self.damping_ratio < 0.0 { reach * math::exp(-2.0 * self.damping_ratio * span) } else { reach };
        }
        // Differentiating would multiply rounding errors by ζ each time. Instead z = x′ + slow·x decays at the fast
        // rate alone, x⁗ = slow⁴·x − (slow² + fast²)(slow + fast)·z, and x can gain at most z / fast.
        let (slow, fast) = (self.decay_rate(), self.fast_rate());
        let z = (start.velocity + slow * start.offset).abs() * math::exp(-fast * time);
        slow * slow * slow * slow * (now.offset.abs() + z * slow) + (slow * slow + fast * fast) * (slow + fast) * z
    }
}
