//! What the runtime asks of a value that is in motion.
#![cfg_attr(not(feature = "wasm-values"), allow(dead_code, reason = "only the npm package has the runtime"))]

use super::{Channel, Node, Value, color_syntax};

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
