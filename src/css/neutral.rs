//! Values that do nothing, which stand in for `none` and for the missing items of a list.

use super::{Color, Node, color_syntax};

/// The unit of a perspective, which blends as one over its distance in pixels. So 0 is `none`.
pub(super) const RECIPROCAL: &str = "/px";

pub(super) fn remove_none(nodes: &mut Vec<Node>) {
    if matches!(nodes.as_slice(), [only] if only.is_word("none")) {
        nodes.clear();
    }
}

pub(super) fn is_color(node: &Node) -> bool {
    matches!(node, Node::Color(_)) || matches!(node, Node::Word(word) if color_syntax::from_word(word).is_some())
}

/// `None` if it is something that has no neutral value of which we know.
pub(super) fn neutralise(node: &mut Node, neutral: f64) -> Option<()> {
    match node {
        Node::Number(terms, _) if terms[0].1 == RECIPROCAL => *node = Node::number(0.0, RECIPROCAL),
        Node::Number(..) => *node = Node::number(neutral, ""),
        _ if is_color(node) => *node = Node::Color(Color::new([0.0; 3], 0.0)),
        _ if node.is_word(",") || node.is_word("inset") => {}
        _ => return None,
    }
    Some(())
}
