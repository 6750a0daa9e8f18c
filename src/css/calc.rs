//! Sums of numbers in several units.

use super::{Channel, LARGEST, Limits, Node};

pub(super) type Terms = Vec<(Channel, String)>;

/// More units than any real `calc()` mixes. It keeps merging them linear.
pub(super) const MOST_TERMS: usize = 16;
/// Browsers cap a length near 2²⁵ px, which is what `calc(infinity * 1px)` comes to.
pub(super) const INFINITY: f64 = 33_554_432.0;

/// Works out a `calc()` of numbers alone.
pub(super) fn sum(nodes: &[Node]) -> Option<Node> {
    let mut total: Terms = Vec::new();
    let mut nodes = nodes.iter().peekable();
    let mut factor = 1.0;
    loop {
        let Node::Number(first, _) = nodes.next()? else { return None };
        let mut terms = first;
        while let Some(operator) = nodes.next_if(|node| node.is_word("*") || node.is_word("/")) {
            let Node::Number(operand, _) = nodes.next()? else { return None };
            match (plain_number(terms), plain_number(operand), operator.is_word("*")) {
                (_, Some(number), true) => factor *= number,
                (_, Some(number), false) => factor /= number,
                (Some(number), None, true) => (factor, terms) = (factor * number, operand),
                _ => return None,
            }
        }
        for (channel, unit) in terms {
            match total.iter_mut().find(|(_, other)| other == unit) {
                Some((sum, _)) => sum.value += factor * channel.value,
                None => total.push((Channel::resting(factor * channel.value), unit.clone())),
            }
        }
        if total.len() > MOST_TERMS || !total.iter().all(|(channel, _)| channel.value.abs() < LARGEST) {
            return None;
        }
        factor = match nodes.next() {
            None => return Some(Node::Number(total, Limits::NONE)),
            Some(operator) if operator.is_word("+") => 1.0,
            Some(operator) if operator.is_word("-") => -1.0,
            Some(_) => return None,
        };
    }
}

pub(super) fn plain_number(terms: &[(Channel, String)]) -> Option<f64> {
    match terms {
        [(channel, unit)] if unit.is_empty() => Some(channel.value),
        _ => None,
    }
}
