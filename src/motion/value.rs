//! The motion of a CSS value.

use super::trajectory::{Manner, Trajectory, When};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::wire::wire;
use crate::css::{Alignment, ColorSpace, Node, Property, Value};
use crate::solve::curve::Curve;

pub(crate) const WRONG_VELOCITY: &str = "The velocity of {} must have one number for each of its {}, but has {}.";

/// A starting velocity.
pub(crate) enum Velocity {
    /// In pixels or degrees per second.
    Speed(f64),
    /// One for each of the value's numbers, in its own units.
    List(Vec<f64>),
}

wire!(
    enum Velocity {
        Speed,
        List,
    }
);

/// What a call asks of one value.
pub(crate) struct Request<'a> {
    /// For messages.
    pub name: &'a str,
    pub property: &'a Property,
    pub space: ColorSpace,
    /// Without one, the value keeps its own.
    pub velocity: Option<Velocity>,
    pub manner: Manner,
}

impl Request<'_> {
    /// The trajectory and the aligned start, or `None` if these two forms of the values will not do. Unless this is the
    /// `last_try`, that includes a keyword such as `auto`, which can take a velocity or bounds once it is resolved.
    pub fn plan(
        &self,
        curve: &Curve,
        mut from: Value,
        mut to: Value,
        last_try: bool,
    ) -> Result<Option<(Trajectory, Value)>> {
        let is_sum = |value: &Value| matches!(value.0.as_slice(), [Node::Number(..)]);
        // The goal may bring other units, for which a list from `stop` has no velocities.
        let has_velocity =
            matches!(&self.velocity, Some(Velocity::List(list)) if is_sum(&from) && from.set_velocities(list));
        let how = Alignment { property: self.property, space: self.space, merges_lists: true, merges_units: true };
        if from.align(&mut to, how).is_none() {
            return Ok(None);
        }
        let given = match &self.velocity {
            Some(Velocity::Speed(speed)) if !from.set_speed(&mut to, *speed) && !from.set_velocities(&[*speed]) => {
                Some(1)
            }
            Some(Velocity::List(list)) if !has_velocity && !from.set_velocities(list) => Some(list.len()),
            _ => None,
        };
        let count = from.channels().len();
        match given {
            Some(_) if count == 0 && !last_try => return Ok(None),
            Some(given) => return Err(wrong_velocity(self.name, count, given)),
            None if self.manner.bounds.is_some() && !from.is_plain_number() => return Ok(None),
            None => {}
        }
        from.sort_terms();
        to.sort_terms();
        Ok(Some((Trajectory::new(curve, self.name, &from.channels(), to.numbers(), self.manner)?, from)))
    }
}

fn wrong_velocity(name: &str, expected: usize, given: usize) -> Error {
    let error = Error::new(ErrorCode::InvalidValue, "velocity", WRONG_VELOCITY);
    error.text(name).number(expected as f64).number(given as f64)
}

/// The value, with its velocities, from which another motion can start.
pub(crate) fn value_at(curve: &Curve, trajectory: &Trajectory, mut shape: Value, when: When) -> Value {
    let mut channels = Vec::new();
    trajectory.at(curve, when, &mut |channel| channels.push(channel));
    let mut channels = channels.iter();
    shape.for_each_channel(&mut |channel| *channel = channels.next().copied().unwrap_or_default());
    shape
}
