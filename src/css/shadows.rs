//! Lists of shadows, in which `none`, or a missing shadow, means an invisible one.

use super::neutral::{neutralise, remove_none};
use super::{Node, color_syntax};

/// Puts each shadow in one order, with `lengths` numbers, and pads the shorter list with invisible ones.
pub(super) fn align(from: &mut Vec<Node>, to: &mut Vec<Node>, lengths: usize) -> Option<()> {
    let [left, right] = [&mut *from, &mut *to].map(|list| {
        remove_none(list);
        list.iter_mut().for_each(color_syntax::read_name);
        let mut shadows = Vec::new();
        for parts in std::mem::take(list).split(|node| node.is_word(",")).filter(|parts| !parts.is_empty()) {
            let mut shadow = Vec::new();
            let rank = |node: &Node| usize::from(!node.is_number()) + usize::from(node.is_word("inset"));
            for wanted in 0..3 {
                shadow.extend(parts.iter().filter(|node| rank(node) == wanted).cloned());
                while (2..lengths).contains(&shadow.len()) && wanted == 0 {
                    shadow.push(Node::number(0.0, ""));
                }
            }
            // A min() among the lengths has a place that only a browser knows.
            let has_unknown = parts.iter().filter(|node| rank(node) == 1).count() > 1
                || parts.iter().any(|node| matches!(node, Node::Word(word) if word.ends_with(')')))
                || parts.iter().filter(|node| node.is_number()).count() < 2;
            shadows.push(if has_unknown { parts.to_vec() } else { shadow });
        }
        shadows
    });
    for (list, own, others) in [(from, &left, &right), (to, &right, &left)] {
        for index in 0..own.len().max(others.len()) {
            if index > 0 {
                list.push(Node::word(","));
            }
            let mut shadow = own.get(index).or(others.get(index))?.clone();
            if index >= own.len() {
                // A shadow with no colour has `currentColor`, which only a browser can fade.
                shadow.iter().find(|node| matches!(node, Node::Color(_)))?;
                shadow.iter_mut().try_for_each(|node| neutralise(node, 0.0))?;
            }
            list.append(&mut shadow);
        }
        if list.is_empty() {
            list.push(Node::word("none"));
        }
    }
    Some(())
}
