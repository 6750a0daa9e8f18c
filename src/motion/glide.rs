//! One value on its way to a goal. Every kind of value is a list of numbers here, so one motion serves all.

use std::rc::Rc;

use super::{Motion, Plan};
use crate::css::{Channel, Notation, Value};
use crate::solve::oscillator::State;
use crate::solve::rotation::{Rotation, angular_velocity, offset_rate};

pub(super) enum Kind {
    Numbers,
    /// The numbers are the rotation vector from this goal.
    Rotation(Rotation),
    Css(Value),
    /// Two values that only a browser can join. The one number goes from 0 to 1.
    Opaque([String; 2]),
}

pub(crate) struct Glide {
    pub(super) kind: Kind,
    pub(super) goal: Vec<f64>,
    pub(super) motion: Motion,
}

impl Glide {
    pub fn numbers(plan: Rc<Plan>, from: &[Channel], goal: Vec<f64>) -> Self {
        let mut starts = Vec::new();
        for (from, goal) in from.iter().zip(&goal) {
            starts.push(State { offset: from.value - goal, velocity: from.velocity });
        }
        Self { kind: Kind::Numbers, goal, motion: Motion::new(plan, starts) }
    }

    pub fn rotation(plan: Rc<Plan>, from: Rotation, velocity: [f64; 3], goal: Rotation) -> Self {
        let (offset, goal) = from.offset_from(goal);
        let rate = offset_rate(offset, velocity);
        let channels = [0, 1, 2].map(|axis| Channel { value: offset[axis], velocity: rate[axis] });
        Self { kind: Kind::Rotation(goal), ..Self::numbers(plan, &channels, vec![0.0; 3]) }
    }

    /// The two values must be aligned.
    pub fn css(plan: Rc<Plan>, mut from: Value, mut goal: Value) -> Self {
        let mut channels = Vec::new();
        from.for_each_channel(&mut |channel| channels.push(*channel));
        Self { kind: Kind::Css(from), ..Self::numbers(plan, &channels, goal.numbers()) }
    }

    pub fn opaque(plan: Rc<Plan>, from: String, goal: String) -> Self {
        let start = Channel::resting(if from == goal { 1.0 } else { 0.0 });
        Self { kind: Kind::Opaque([from, goal]), ..Self::numbers(plan, &[start], vec![1.0]) }
    }

    /// In seconds.
    pub fn duration(&self) -> f64 {
        self.motion.duration
    }

    pub fn channels(&self, time: f64) -> Vec<Channel> {
        let mut channels = Vec::with_capacity(self.goal.len());
        self.motion.at(time, &mut |state| {
            channels.push(Channel { value: self.goal[channels.len()] + state.offset, velocity: state.velocity });
        });
        channels
    }

    /// The numbers as a user knows them: for a rotation, a quaternion and an angular velocity.
    pub fn state(&self, time: f64) -> (Vec<f64>, Vec<f64>) {
        let (mut values, mut velocities) = (Vec::new(), Vec::new());
        for channel in self.channels(time) {
            values.push(channel.value);
            velocities.push(channel.velocity);
        }
        if let (Kind::Rotation(goal), Some(&offset), Some(&rate)) =
            (&self.kind, values.first_chunk(), velocities.first_chunk())
        {
            return (goal.turned_by(offset).to_array().into(), angular_velocity(offset, rate).into());
        }
        (values, velocities)
    }

    /// The CSS value with its velocities, from which another glide can start.
    pub fn value(&self, time: f64) -> Option<Value> {
        let Kind::Css(shape) = &self.kind else { return None };
        let mut value = shape.clone();
        let mut channels = self.channels(time).into_iter();
        value.for_each_channel(&mut |channel| *channel = channels.next().unwrap_or_default());
        Some(value)
    }

    /// The numbers as a browser should see them.
    pub fn rendered(&self, time: f64, notation: Notation) -> Vec<f64> {
        // This is the inner loop of planning keyframes, so it allocates once.
        let mut numbers = self.goal.clone();
        let mut index = 0;
        self.motion.at(time, &mut |state| {
            numbers[index] += state.offset;
            index += 1;
        });
        if let Kind::Css(shape) = &self.kind {
            shape.render(&mut numbers, notation);
        }
        numbers
    }

    /// With no `allowances`, it is exact.
    pub fn text(&self, time: f64, allowances: &[f64], notation: Notation) -> String {
        let numbers = self.rendered(time, notation);
        match &self.kind {
            Kind::Css(shape) => shape.print(&numbers, allowances, notation),
            Kind::Opaque(ends) => ends[usize::from(numbers[0] >= 0.5)].clone(),
            _ => String::new(),
        }
    }
}
