//! Transforms and filters: lists in which `none`, or a missing item, means one that does nothing.

use super::calc::plain_number;
use super::neutral::{RECIPROCAL, is_color, neutralise, remove_none};
use super::{Alignment, Node, Value, shadows};
use crate::base::math::{angle_of, larger};
use crate::base::text::matches;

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

/// A known function in the form in which browsers blend it, or `None` if we do not know that form.
pub(super) fn as_browsers_blend(name: String, mut arguments: Vec<Node>) -> Option<Node> {
    if name == "perspective" {
        let reciprocal = match arguments.as_slice() {
            [Node::Number(terms, _)] if terms.len() == 1 && matches(&terms[0].1, "px ") => {
                1.0 / larger(terms[0].0.value, 1.0)
            }
            [word] if word.is_word("none") => 0.0,
            _ => return None,
        };
        arguments = vec![Node::number(reciprocal, RECIPROCAL)];
    }
    let function = Node::Function(name, arguments);
    (self::name(&function) != "matrix" || decompose(&function).is_some_and(|matrix| matrix.is_sure)).then_some(function)
}

pub(super) fn align_lists(from: &mut Vec<Node>, to: &mut Vec<Node>, how: Alignment) -> Option<()> {
    let [(old_from, first_angle), (old_to, second_angle)] = [&mut *from, &mut *to].map(|list| {
        remove_none(list);
        let (mut simple, mut angle) = (Vec::new(), f64::NAN);
        for node in std::mem::take(list) {
            match decompose(&node).filter(|_| !how.property.is_attribute) {
                Some(matrix) => {
                    angle = matrix.degrees;
                    simple.extend(matrix.parts);
                }
                None => simple.push(node),
            }
        }
        (simple, angle)
    });
    // A browser turns from matrix to matrix by the shorter way.
    if (first_angle - second_angle).abs() >= 180.0 && !how.property.is_free() {
        return None;
    }
    let (mut left, mut right) = (old_from.as_slice(), old_to.as_slice());
    loop {
        let (mut first, mut second) = match (left, right) {
            ([], []) => return Some(()),
            ([first, ..], [second, ..]) if family(first) == family(second) => {
                (left, right) = (&left[1..], &right[1..]);
                (first.clone(), second.clone())
            }
            ([_, ..], [_, ..]) if !how.merges_lists => return None,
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
    // An axis, or the centre in SVG's rotate(), does nothing without an angle.
    let changed = match (name.as_str(), arguments.as_slice()) {
        ("rotate3d", _) => 6..7,
        ("rotate", _) => 0..1,
        ("perspective", [Node::Number(terms, _)]) if terms[0].1 != RECIPROCAL => 0..0,
        ("drop-shadow", _) if !arguments.iter().any(is_color) => return None,
        _ if matches(name, EFFECTS) && !name.starts_with("matrix") => 0..arguments.len(),
        _ => return None,
    };
    arguments.get_mut(changed)?.iter_mut().try_for_each(|argument| neutralise(argument, neutral))?;
    Some(Node::Function(name.clone(), arguments))
}

/// Rewrites two functions of one family with the same name and number of arguments.
fn generalise(first: &mut Node, second: &mut Node) -> Option<()> {
    let family = String::from(family(first));
    let (Node::Function(name, from), Node::Function(other, to)) = (first, second) else { return Some(()) };
    if from.iter().chain(&*to).any(Node::is_substitution) {
        return Some(());
    }
    if family == "drop-shadow" {
        return shadows::align(from, to, 3);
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
struct Matrix {
    parts: [Node; 4],
    degrees: f64,
    /// Whether browsers take it apart in the same way. They differ from us in a skew, and in a mirror that also turns.
    is_sure: bool,
}

fn decompose(node: &Node) -> Option<Matrix> {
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
    let degrees = angle_of(cos, sin).to_degrees();
    let parts = [
        function("translate", &[x, y], "px"),
        function("rotate", &[degrees], "deg"),
        function("skewx", &[skew.to_degrees()], "deg"),
        function("scale", &[width, height], ""),
    ];
    // A computed matrix has six digits, whose rounding looks like a slight skew.
    let is_sure = skew.abs() < 1e-5 && (a * d > b * c || (degrees == 0.0 && a * d != 0.0));
    Some(Matrix { parts, degrees, is_sure })
}

/// The properties `translate`, `scale` and `rotate`. `None` for rotations about two axes, which blend as quaternions.
pub(super) fn align_single_transform(from: &mut Vec<Node>, to: &mut Vec<Node>, property: &str) -> Option<()> {
    remove_none(from);
    remove_none(to);
    let (shorter, longer) = if from.len() < to.len() { (from, to) } else { (to, from) };
    if !shorter
        .iter()
        .chain(&*longer)
        .all(|node| node.is_number() || ["x", "y", "z"].iter().any(|axis| node.is_word(axis)))
    {
        return Some(());
    }
    if property == "rotate" && longer.len() > 1 {
        return align_axis(shorter, longer);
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
    Some(())
}

/// Turns the numbers of an axis into words, which must be equal and take no unit. `none` takes the other's axis.
fn align_axis(shorter: &mut Vec<Node>, longer: &mut Vec<Node>) -> Option<()> {
    for list in [&mut *shorter, &mut *longer].into_iter().filter(|list| list.len() == 4) {
        for node in
            list.iter_mut().filter(|node| matches!(node, Node::Number(terms, _) if plain_number(terms).is_some()))
        {
            *node = Node::Word(Value(vec![node.clone()]).to_css());
        }
    }
    if shorter.is_empty() {
        shorter.clone_from(longer);
        shorter.iter_mut().filter(|node| node.is_number()).try_for_each(|angle| neutralise(angle, 0.0))?;
    }
    Some(())
}
