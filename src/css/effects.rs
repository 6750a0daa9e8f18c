//! Transforms, filters and shadows: lists in which `none`, or a missing item, means one that does nothing.

use super::parse::plain_number;
use super::property::matches;
use super::{Color, Node, Value};
use crate::base::math::angle_of;

/// What to do where two lists have different functions in the same place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mismatch {
    Refuse,
    /// Ease one out while the other eases in. The runtime cannot ask its user to match what an element has now.
    #[cfg_attr(not(feature = "wasm-full"), allow(dead_code))]
    Merge,
}

/// How far ahead a merge looks for a match. It keeps the work linear.
const LOOKAHEAD: usize = 16;
const EFFECTS: &str = "translate* scale* rotate* skew* matrix* perspective blur brightness contrast drop-shadow \
                       grayscale hue-rotate invert opacity saturate sepia";

pub(super) fn is_list(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| matches(name(node), EFFECTS))
}

fn name(node: &Node) -> &str {
    if let Node::Function(name, _) = node { name } else { "" }
}

/// Functions of one family blend in their most general form.
fn family(node: &Node) -> &str {
    match name(node) {
        "rotatez" => "rotate",
        name if name.starts_with("translate") => "translate",
        name if name.starts_with("scale") => "scale",
        name => name,
    }
}

fn remove_none(nodes: &mut Vec<Node>) {
    if matches!(nodes.as_slice(), [only] if only.is_word("none")) {
        nodes.clear();
    }
}

pub(super) fn align_lists(
    from: &mut Vec<Node>,
    to: &mut Vec<Node>,
    mismatch: Mismatch,
    is_attribute: bool,
) -> Option<()> {
    let [old_from, old_to] = [&mut *from, &mut *to].map(|list| {
        remove_none(list);
        let mut simple = Vec::new();
        for node in std::mem::take(list) {
            match decompose(&node).filter(|_| !is_attribute) {
                Some(parts) => simple.extend(parts),
                None => simple.push(node),
            }
        }
        simple
    });
    let (mut left, mut right) = (old_from.as_slice(), old_to.as_slice());
    loop {
        let (mut first, mut second) = match (left, right) {
            ([], []) => return Some(()),
            ([first, ..], [second, ..]) if family(first) == family(second) => {
                (left, right) = (&left[1..], &right[1..]);
                (first.clone(), second.clone())
            }
            ([_, ..], [_, ..]) if mismatch == Mismatch::Refuse => return None,
            (_, [second, rest @ ..]) if !left.iter().take(LOOKAHEAD).any(|node| family(node) == family(second)) => {
                right = rest;
                (identity(second)?, second.clone())
            }
            _ => {
                let (first, rest) = left.split_first()?;
                left = rest;
                (first.clone(), identity(first)?)
            }
        };
        generalise(&mut first, &mut second)?;
        from.push(first);
        to.push(second);
    }
}

/// The same function with arguments that do nothing.
fn identity(node: &Node) -> Option<Node> {
    let Node::Function(name, arguments) = node else { return None };
    let neutral = if matches(name, "scale* brightness contrast opacity saturate") { 1.0 } else { 0.0 };
    let mut arguments = arguments.clone();
    let kept = match name.as_str() {
        // A perspective does nothing to a flat element, and an axis nothing without an angle.
        "perspective" => usize::MAX,
        "rotate3d" => 6,
        _ if matches(name, EFFECTS) && !name.starts_with("matrix") => 0,
        _ => return None,
    };
    for argument in arguments.iter_mut().skip(kept) {
        neutralise(argument, neutral);
    }
    Some(Node::Function(name.clone(), arguments))
}

fn neutralise(node: &mut Node, neutral: f64) {
    match node {
        Node::Number(..) => *node = Node::number(neutral, ""),
        Node::Color(_) => *node = Node::Color(Color::new([0.0; 3], 0.0)),
        _ => {}
    }
}

/// Rewrites two functions of one family with the same name and number of arguments.
fn generalise(first: &mut Node, second: &mut Node) -> Option<()> {
    let family = String::from(family(first));
    let (Node::Function(name, from), Node::Function(other, to)) = (first, second) else { return Some(()) };
    if family == "drop-shadow" {
        return align_shadows(from, to, 3);
    }
    if family == "rotate" {
        name.clone_from(other);
    }
    if (name == other && from.len() == to.len()) || !matches(&family, "translate scale skew") {
        return Some(());
    }
    let is_flat = !matches(name, "*3d *z") && !matches(other, "*3d *z");
    for (name, arguments) in [(name, from), (other, to)] {
        let mut axes = vec![Node::number(if family == "scale" { 1.0 } else { 0.0 }, ""); if is_flat { 2 } else { 3 }];
        let first_axis = usize::from(name.ends_with('y')) + 2 * usize::from(name.ends_with('z'));
        if name == "scale" && arguments.len() == 1 {
            arguments.push(arguments[0].clone());
        }
        let given = std::mem::take(arguments).into_iter().filter(|argument| !argument.is_word(","));
        for (index, argument) in given.enumerate() {
            *axes.get_mut(first_axis + index)? = argument;
        }
        *arguments = with_commas(axes);
        name.clone_from(&family);
        name.push_str(if is_flat { "" } else { "3d" });
    }
    Some(())
}

fn with_commas(nodes: Vec<Node>) -> Vec<Node> {
    let mut list = Vec::new();
    for node in nodes {
        if !list.is_empty() {
            list.push(Node::word(","));
        }
        list.push(node);
    }
    list
}

/// A `matrix()` as translate, rotate, skewX and scale. Blending its six numbers would shrink a turning element.
fn decompose(node: &Node) -> Option<[Node; 4]> {
    let Node::Function(name, arguments) = node else { return None };
    let mut numbers = Vec::new();
    for argument in arguments.iter().filter(|argument| name == "matrix" && !argument.is_word(",")) {
        let Node::Number(terms, _) = argument else { return None };
        numbers.push(plain_number(terms)?);
    }
    let &[a, b, c, d, x, y] = numbers.as_slice() else { return None };
    // A mirror image is a negative scale, not half a turn.
    let width = (a * a + b * b).sqrt() * if a * d < b * c && a < d { -1.0 } else { 1.0 };
    let (cos, sin) = if width == 0.0 { (1.0, 0.0) } else { (a / width, b / width) };
    let (shear, height) = (c * cos + d * sin, d * cos - c * sin);
    let skew = angle_of(height.abs(), shear * height.signum());
    let function = |name: &str, values: &[f64], unit| {
        Node::Function(name.into(), with_commas(values.iter().map(|value| Node::number(*value, unit)).collect()))
    };
    Some([
        function("translate", &[x, y], "px"),
        function("rotate", &[angle_of(cos, sin).to_degrees()], "deg"),
        function("skewx", &[skew.to_degrees()], "deg"),
        function("scale", &[width, height], ""),
    ])
}

/// Some arguments must be equal: a count of tracks, and rotations that a browser joins through quaternions.
pub(super) fn check_interpolable(name: &str, from: &[Node], to: &[Node]) -> Option<()> {
    let fixed = match name {
        "matrix3d" => from.len(),
        "rotate3d" => 5,
        "repeat" => 1,
        _ => return Some(()),
    };
    let numbers = |nodes: &[Node]| Some(Value(nodes.get(..fixed)?.to_vec()).numbers());
    (numbers(from)? == numbers(to)?).then_some(())
}

/// The properties `translate`, `scale` and `rotate`.
pub(super) fn align_single_transform(from: &mut Vec<Node>, to: &mut Vec<Node>, property: &str) {
    remove_none(from);
    remove_none(to);
    let (shorter, longer) = if from.len() < to.len() { (from, to) } else { (to, from) };
    if property == "rotate" && shorter.is_empty() {
        shorter.extend_from_slice(&longer[..longer.len().saturating_sub(1)]);
    }
    for list in [&mut *longer, &mut *shorter] {
        if list.is_empty() {
            list.push(Node::number(if property == "scale" { 1.0 } else { 0.0 }, ""));
        }
    }
    while shorter.len() < longer.len() {
        shorter.push(match (property, shorter.as_slice()) {
            ("scale", [both]) => both.clone(),
            ("scale", _) => Node::number(1.0, ""),
            _ => Node::number(0.0, ""),
        });
    }
}

/// Puts each shadow in one order, with `lengths` numbers, and pads the shorter list with invisible ones.
pub(super) fn align_shadows(from: &mut Vec<Node>, to: &mut Vec<Node>, lengths: usize) -> Option<()> {
    let [left, right] = [&mut *from, &mut *to].map(|list| {
        remove_none(list);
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
            // A var() or min() among the lengths has a place that only a browser knows.
            let has_unknown = parts.iter().filter(|node| rank(node) == 1).count() > 1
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
                shadow.iter_mut().for_each(|node| neutralise(node, 0.0));
            }
            list.append(&mut shadow);
        }
        if list.is_empty() {
            list.push(Node::word("none"));
        }
    }
    Some(())
}
