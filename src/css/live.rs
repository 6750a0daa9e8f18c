//! What the runtime asks of a value that is in motion.

use super::{Channel, Color, ColorSpace, Node, Value};

/// The units in which the runtime takes and reports bare numbers.
fn is_plain(unit: &str) -> bool {
    matches!(unit, "" | "px" | "deg")
}

impl Value {
    /// Whether a browser, going straight from this value and clamping as it goes, moves as our channels do.
    pub fn is_straight_from_here(&self) -> bool {
        !self.any(&|node| match node {
            Node::Number(terms, limits) => {
                terms.iter().any(|(term, _)| !(limits.lowest..=limits.highest).contains(&term.value))
            }
            Node::Color(Color { channels: [lightness, _, _, alpha], space }) => {
                *space != ColorSpace::Oklab
                    || alpha.value > 1.0
                    || !(0.0..=alpha.value + 1e-6).contains(&lightness.value)
            }
            _ => false,
        })
    }

    pub fn is_color(&self) -> bool {
        self.0.iter().all(|node| matches!(node, Node::Color(_)) || node.is_word("currentcolor"))
    }

    /// Whether only a browser can tell what it comes to.
    pub fn needs_browser(&self) -> bool {
        self.any(&|node| matches!(node, Node::Word(word) if word.starts_with("var(") || word.starts_with("env(")))
    }

    /// The channel of a value that is one number of pixels, of degrees or of nothing.
    pub fn plain_channel(&self) -> Option<Channel> {
        let [Node::Number(terms, _)] = self.0.as_slice() else { return None };
        let mut used = terms.iter().filter(|(term, _)| *term != Channel::default());
        match (used.next(), used.next()) {
            (None, _) => Some(Channel::default()),
            (Some((channel, unit)), None) if is_plain(unit) => Some(*channel),
            _ => None,
        }
    }

    /// Sets the velocities of an aligned pair's start. One number for a single length is pixels per second, whatever
    /// the length's unit. Otherwise there must be one for each channel, and the error is their count.
    pub fn set_velocity(&mut self, goal: &mut Self, velocities: &[f64]) -> Result<(), usize> {
        if let ([Node::Number(terms, _)], [Node::Number(goal_terms, _)], [velocity]) =
            (self.0.as_mut_slice(), goal.0.as_mut_slice(), velocities)
        {
            if !terms.iter().any(|(_, unit)| is_plain(unit)) {
                terms.push((Channel::default(), "px".into()));
                goal_terms.push((Channel::default(), "px".into()));
            }
            for (term, unit) in terms {
                term.velocity = if is_plain(unit) { *velocity } else { 0.0 };
            }
            return Ok(());
        }
        let count = self.numbers().len();
        let mut given = velocities.iter();
        self.for_each_channel(&mut |channel| channel.velocity = given.next().copied().unwrap_or_default());
        if count == velocities.len() { Ok(()) } else { Err(count) }
    }
}
