//! Numbers on their way to their goals. Every kind of value is a list of numbers here, so one solver serves all.

use std::f64::consts::TAU;

use super::bounds::{self, Leg};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::{exp, larger, limit, smaller};
use crate::base::wire::wire;
use crate::css::{Channel, LARGEST};
use crate::solve::curve::Curve;
use crate::solve::oscillator::{State, Transition};
use crate::solve::settle::Release;
use crate::spec::options::{LARGEST_RATIO, LARGEST_TOLERANCE};

/// The share of a motion over which what is left at its end is taken away.
const TAPER_SHARE: f64 = 1.0 / 3.0;

/// What a call asks of a motion, beside its ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Manner {
    /// Whether it must land with no step, because each frame's value is written as it is.
    pub tapers: bool,
    /// The lowest and the highest value of a single number.
    pub bounds: Option<(f64, f64)>,
}

/// A point of a motion.
#[derive(Clone, Copy, Debug)]
pub(crate) enum When {
    /// In seconds.
    Time(f64),
    /// On the straight way from the start, at 0, to the goal, at 1. So any easing can stand in for the spring.
    Level(Channel),
}

/// Times are in seconds. Each method takes the spring's curve from rest, which many trajectories share.
#[derive(Clone, Debug)]
pub(crate) struct Trajectory {
    duration: f64,
    goal: Vec<f64>,
    /// Offsets from the goal, and velocities per second.
    starts: Vec<State>,
    /// Whether it is exactly the curve, times each offset.
    is_from_rest: bool,
    manner: Manner,
    /// If bounds change the motion, these replace it.
    legs: Vec<Leg>,
}

wire!(Manner { tapers, bounds });
wire!(
    enum When {
        Time,
        Level,
    }
);
wire!(opaque Trajectory { duration, goal, starts, is_from_rest, manner, legs });

impl Trajectory {
    /// `name` is for messages. There must be a channel for each goal.
    pub fn new(curve: &Curve, name: &str, from: &[Channel], goal: Vec<f64>, manner: Manner) -> Result<Self> {
        let is_from_rest = from.iter().all(|channel| channel.velocity == 0.0);
        let (mut starts, mut duration_ms) = (Vec::new(), 0.0);
        for (channel, goal) in from.iter().zip(&goal) {
            if !(channel.value.abs() < LARGEST && channel.velocity.abs() < LARGEST && goal.abs() < LARGEST) {
                let template = "{} and its velocity must stay under 1e100.";
                return Err(Error::about(ErrorCode::OutOfRange, name, template));
            }
            let offset = channel.value - goal;
            let start =
                State { offset, velocity: if is_from_rest { -offset * launch(curve) } else { channel.velocity } };
            starts.push(start);
            if start != State::default() {
                let is_usual = is_from_rest || !curve.is_constant() || curve.duration_ms() == 0.0;
                let needed = if is_usual { curve.duration_ms() } else { settling_ms(curve, &release(curve, start)) };
                duration_ms = larger(duration_ms, needed);
            }
        }
        let mut trajectory =
            Self { duration: duration_ms / 1000.0, goal, starts, is_from_rest, manner, legs: Vec::new() };
        if let (Some(bounds), &[goal], &[start]) = (manner.bounds, &trajectory.goal[..], &trajectory.starts[..]) {
            trajectory.keep_inside(curve, name, bounds, (goal, start))?;
        }
        Ok(trajectory)
    }

    fn keep_inside(
        &mut self,
        curve: &Curve,
        name: &str,
        (low, high): (f64, f64),
        (goal, start): (f64, State),
    ) -> Result<()> {
        if !(low..=high).contains(&goal) {
            let template = "The goal of {} must be inside its bounds, from {} to {}, but is {}.";
            return Err(Error::about(ErrorCode::OutOfRange, name, template).number(low).number(high).number(goal));
        }
        let offsets = (low - goal, high - goal);
        if self.duration > 0.0 && (curve.is_constant() || self.leaves(curve, start, offsets)) {
            let (legs, duration) = bounds::plan(curve, start, offsets);
            if !curve.is_constant() || legs.iter().any(|leg| leg.is_held) {
                (self.legs, self.duration, self.is_from_rest) = (legs, duration, false);
            }
        }
        Ok(())
    }

    /// Whether an overshoot shape passes a bound that it was inside. Between samples it can gain 3e-5 of a swing.
    fn leaves(&self, curve: &Curve, start: State, (low, high): (f64, f64)) -> bool {
        let count = 64.0 * smaller(curve.omega() * self.duration + 8.0, 1000.0);
        let mut before = start.offset;
        (1..count as u32).any(|step| {
            let offset = self.transition(curve, self.duration * f64::from(step) / count).apply(start).offset;
            let leaves = (offset > high && before <= high) || (offset < low && before >= low);
            before = offset;
            leaves
        })
    }

    pub fn duration(&self) -> f64 {
        self.duration
    }

    pub fn goal(&self) -> &[f64] {
        &self.goal
    }

    /// What `time` does to any start, bounds and the end aside.
    fn transition(&self, curve: &Curve, time: f64) -> Transition {
        let omega = curve.omega();
        if curve.is_constant() {
            return curve.first_swing().oscillator.transition_in_seconds(omega, time);
        }
        // An overshoot shape is its curve plus a kick, which makes up the starting velocity: a critical spring's
        // response, t·e^(−ωt), tapered by (1 − p²)² so that it is at rest when the curve ends.
        let progress = time / self.duration;
        let (fade, taper) = (exp(-omega * time), 1.0 - progress * progress);
        let kick = time * fade * taper * taper;
        let kick_rate = fade * taper * ((1.0 - omega * time) * taper - 4.0 * progress * progress);
        // What the shape does not move of the offset, that critical spring does.
        let calm = fade * taper * taper + omega * kick;
        let calm_rate = omega * kick_rate - fade * taper * (omega * taper + 4.0 * progress / self.duration);
        let share = if self.is_from_rest { 1.0 } else { safe_share(curve) };
        Transition {
            offset_from_offset: share * (1.0 - curve.at(progress) + launch(curve) * kick) + (1.0 - share) * calm,
            velocity_from_offset: share * (launch(curve) * kick_rate - curve.velocity_at(progress))
                + (1.0 - share) * calm_rate,
            offset_from_velocity: kick,
            velocity_from_velocity: kick_rate,
        }
    }

    /// The transition to `time`, and the state that it acts on if that is not each number's start.
    fn step(&self, curve: &Curve, time: f64) -> (Transition, Option<State>) {
        match self.legs.iter().rfind(|leg| leg.start <= time) {
            Some(leg) => (leg.oscillator.transition_in_seconds(curve.omega(), time - leg.start), Some(leg.state)),
            None => (self.transition(curve, time), None),
        }
    }

    /// Each number and its velocity.
    pub fn at(&self, curve: &Curve, when: When, visit: &mut dyn FnMut(Channel)) {
        let time = match when {
            When::Time(time) => larger(0.0, time),
            When::Level(level) => {
                for (State { offset, .. }, goal) in self.starts.iter().zip(&self.goal) {
                    visit(Channel { value: goal + offset * (1.0 - level.value), velocity: -offset * level.velocity });
                }
                return;
            }
        };
        if time >= self.duration {
            return self.goal.iter().for_each(|goal| visit(Channel::resting(*goal)));
        }
        let (transition, own_start) = self.step(curve, time);
        let (left, window) = (self.duration - time, self.duration * TAPER_SHARE);
        let end = (self.manner.tapers && left < window).then(|| self.step(curve, self.duration));
        for (&start, goal) in self.starts.iter().zip(&self.goal) {
            let mut state = transition.apply(own_start.unwrap_or(start));
            if let Some((transition, own_start)) = end {
                taper(&mut state, transition.apply(own_start.unwrap_or(start)), left, window);
            }
            // The bounds here only undo rounding, and what is under the tolerance. One that this stretch of the motion
            // starts beyond, as after a rubber-band drag, does not hold yet.
            let (low, high) = self.manner.bounds.unwrap_or((f64::NEG_INFINITY, f64::INFINITY));
            let from = own_start.unwrap_or(start).offset;
            let low = if from < low - goal { f64::NEG_INFINITY } else { low };
            let high = if from > high - goal { f64::INFINITY } else { high };
            visit(Channel { value: limit(goal + state.offset, low, high), velocity: state.velocity });
        }
    }

    /// The spring from 0 to 1 that every offset follows in proportion, if there is one.
    pub fn common_easing(&self, curve: &Curve) -> Option<CommonEasing> {
        /// Past this many travels, the curve's numbers get long and its tolerance coarse.
        const FARTHEST: f64 = 4.0;
        if self.is_from_rest {
            return Some(CommonEasing { launched: None });
        }
        let mut moving = self.starts.iter().filter(|start| **start != State::default());
        let velocity =
            moving.next().map(|start| -start.velocity / start.offset).filter(|velocity| velocity.is_finite())?;
        let is_proportional =
            moving.all(|start| (start.velocity + start.offset * velocity).abs() <= 1e-9 * start.velocity.abs());
        let travels = excursion(&release(curve, State::launched(velocity)));
        (curve.is_constant()
            && self.legs.is_empty()
            && is_proportional
            && travels <= FARTHEST
            && velocity.abs() <= LARGEST_RATIO)
            .then(|| CommonEasing {
                launched: Some(Launch {
                    damping_ratio: curve.first_swing().oscillator.damping_ratio,
                    frequency: curve.omega() / TAU,
                    relative_velocity: velocity,
                    tolerance: smaller(curve.tolerance() * travels, LARGEST_TOLERANCE),
                }),
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CommonEasing {
    /// Without this, it is the spring's own easing.
    pub launched: Option<Launch>,
}

/// The options of the same constant spring, with a starting velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Launch {
    pub damping_ratio: f64,
    pub frequency: f64,
    pub relative_velocity: f64,
    pub tolerance: f64,
}

wire!(CommonEasing { launched });
wire!(Launch { damping_ratio, frequency, relative_velocity, tolerance });

/// A constant spring ends half a tolerance from its goal, and would step there. This takes away Hermite's two cubics, for
/// the offset and the velocity at the `end`. The second is kept short enough to add under half of the first.
fn taper(state: &mut State, end: State, left: f64, window: f64) {
    let share = 1.0 - left / window;
    state.offset -= end.offset * share * share * (3.0 - 2.0 * share);
    state.velocity -= end.offset * 6.0 * share * (1.0 - share) / window;
    let window = smaller(window, 3.0 * (end.offset / end.velocity).abs());
    if left < window {
        let share = 1.0 - left / window;
        state.offset += end.velocity * left * share * share;
        state.velocity -= end.velocity * share * (3.0 * share - 2.0);
    }
}

/// How much of its shape an interrupted spring may keep, if no series of interruptions is to feed it energy.
///
/// A peak over 2 is farther from the goal than the start was, so a new goal at each peak would grow without end. And
/// cancelling a launch of a radians with the kick multiplies the stiffness by 1 + 2a(1 − ζ), which can be negative.
fn safe_share(curve: &Curve) -> f64 {
    /// In travels. It leaves a margin for what the kick adds.
    const FARTHEST_PAST: f64 = 0.8;
    let mismatch = larger(1.0, (1.0 - curve.first_swing().oscillator.damping_ratio).abs());
    let stiffening = (4.0 * launch(curve) / curve.omega() * mismatch).abs();
    1.0 / larger(1.0, larger((curve.overshoot() - 1.0) / FARTHEST_PAST, stiffening))
}

/// The curve's starting velocity, in travels per second.
fn launch(curve: &Curve) -> f64 {
    curve.velocity_at(0.0)
}

/// A constant spring from a state whose velocity is per second.
fn release(curve: &Curve, State { offset, velocity }: State) -> Release {
    Release::new(curve.first_swing().oscillator, State { offset, velocity: velocity / curve.omega() })
}

/// The tolerance is a share of the largest excursion, as the travel may be 0.
fn settling_ms(curve: &Curve, release: &Release) -> f64 {
    (release.settling_time(curve.tolerance() / 2.0 * excursion(release)) / curve.omega() * 1000.0).ceil()
}

fn excursion(release: &Release) -> f64 {
    let (lowest, highest) = release.range();
    larger(-lowest, highest)
}
