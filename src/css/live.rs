//! What the runtime asks of a value that is in motion.

use super::{Alignment, Channel, ColorSpace, Node, Property, Value, color_syntax};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::messages::WRONG_VELOCITY;
use crate::base::wire::wire;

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
    /// Bounds are for one plain number.
    pub has_bounds: bool,
}

impl Request<'_> {
    /// The start and the goal in one shape, or `None` if these two forms of the values will not do. That includes a
    /// keyword such as `auto`, which can take a velocity or bounds once it is resolved.
    pub fn align(&self, mut from: Value, mut to: Value) -> Result<Option<(Value, Value)>> {
        let is_sum = |value: &Value| matches!(value.0.as_slice(), [Node::Number(..)]);
        // The goal may bring other units, for which a list from `stop` has no velocities.
        let has_velocity =
            matches!(&self.velocity, Some(Velocity::List(list)) if is_sum(&from) && from.set_velocities(list));
        let how = Alignment { property: self.property, space: self.space, merges_lists: true, merges_units: true };
        if from.align(&mut to, how).is_none() {
            return Ok(None);
        }
        let unfitting = match &self.velocity {
            Some(Velocity::Speed(speed)) if !from.set_speed(&mut to, *speed) && !from.set_velocities(&[*speed]) => {
                Some(1)
            }
            Some(Velocity::List(list)) if !has_velocity && !from.set_velocities(list) => Some(list.len()),
            _ => None,
        };
        let count = from.channels().len();
        match unfitting {
            Some(_) if count == 0 => return Ok(None),
            Some(given) => {
                let error = Error::new(ErrorCode::InvalidValue, "velocity", WRONG_VELOCITY);
                return Err(error.text(self.name).number(count as f64).number(given as f64));
            }
            None if self.has_bounds && !from.is_plain_number() => return Ok(None),
            None => {}
        }
        from.sort_terms();
        to.sort_terms();
        Ok(Some((from, to)))
    }
}

/// The units in which the runtime takes and reports bare numbers.
fn is_plain(unit: &str) -> bool {
    matches!(unit, "" | "px" | "deg")
}

impl Value {
    pub fn is_color(&self) -> bool {
        self.0.iter().all(|node| match node {
            Node::Word(word) => node.is_word("currentcolor") || color_syntax::from_word(word).is_some(),
            _ => matches!(node, Node::Color(_)),
        })
    }

    /// This shape with other numbers and velocities.
    pub fn with_channels(mut self, channels: &[Channel]) -> Self {
        let mut channels = channels.iter();
        self.for_each_channel(&mut |channel| *channel = channels.next().copied().unwrap_or_default());
        self
    }

    /// Whether `render` leaves any numbers as they are.
    pub fn is_rendered_as_it_is(&self) -> bool {
        !self.any(&|node| match node {
            Node::Number(_, limits) => limits.lowest > f64::NEG_INFINITY || limits.highest < f64::INFINITY,
            _ => matches!(node, Node::Color(_)),
        })
    }

    /// The channel of the one number of pixels, of degrees or of nothing that a value comes to.
    pub fn plain_channel(&self) -> Option<Channel> {
        let [Node::Number(terms, _)] = self.0.as_slice() else { return None };
        let mut used = terms.iter().filter(|(term, _)| *term != Channel::default());
        match (used.next(), used.next()) {
            (None, _) => Some(Channel::default()),
            (Some((channel, unit)), None) if is_plain(unit) => Some(*channel),
            _ => None,
        }
    }

    /// Whether it is one number of pixels, of degrees or of nothing.
    pub fn is_plain_number(&self) -> bool {
        matches!(self.0.as_slice(), [Node::Number(terms, _)] if terms.len() == 1 && is_plain(&terms[0].1))
    }

    /// Puts the terms of a single sum in the order in which a browser prints them, so that a list of velocities still
    /// fits the value once it has been through a style.
    pub fn sort_terms(&mut self) {
        let [Node::Number(terms, _)] = self.0.as_mut_slice() else { return };
        for end in 1..terms.len() {
            for index in (1..=end).rev() {
                if terms[index].1 < terms[index - 1].1 {
                    terms.swap(index, index - 1);
                }
            }
        }
    }

    /// Gives a single number a speed in pixels or degrees per second, whatever its unit. False for any other value.
    pub fn set_speed(&mut self, goal: &mut Self, speed: f64) -> bool {
        let ([Node::Number(terms, _)], [Node::Number(goal_terms, _)]) = (self.0.as_mut_slice(), goal.0.as_mut_slice())
        else {
            return false;
        };
        if !terms.iter().any(|(_, unit)| is_plain(unit)) {
            terms.push((Channel::default(), "px".into()));
            goal_terms.push((Channel::default(), "px".into()));
        }
        for (term, unit) in terms {
            term.velocity = if is_plain(unit) { speed } else { 0.0 };
        }
        true
    }

    /// Sets each channel's velocity, in its own unit. False, with no change, unless there is one for each.
    pub fn set_velocities(&mut self, velocities: &[f64]) -> bool {
        let mut given = velocities.iter();
        let fits = self.channels().len() == velocities.len();
        if fits {
            self.for_each_channel(&mut |channel| channel.velocity = given.next().copied().unwrap_or_default());
        }
        fits
    }
}
