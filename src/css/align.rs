//! Reshapes two values until they differ only in their numbers, and notes each number's limits.

use super::calc::{MOST_TERMS, Terms, plain_number};
use super::meaning::Place;
use super::neutral::RECIPROCAL;
use super::traits::{RATIO, Range, SHORTHAND, Traits};
use super::{Channel, ColorSpace, Limits, Node, Property, Value, color_syntax, effects, is_gradient, path, shadows};

/// How to align two values.
#[derive(Clone, Copy)]
pub(crate) struct Alignment<'a> {
    pub property: &'a Property,
    pub space: ColorSpace,
    /// Where two lists have different functions in one place, whether one eases out while the other eases in. The
    /// runtime cannot ask its user to match what an element has now.
    pub merges_lists: bool,
    /// Whether unlike units meet in sums. Without that the two do not blend, but each keeps its own units.
    pub merges_units: bool,
}

impl Value {
    /// `None` if we know of no way from one to the other.
    pub fn align(&mut self, other: &mut Self, how: Alignment) -> Option<()> {
        let (from, to, property) = (&mut self.0, &mut other.0, how.property);
        let is_shadow = property.is("*-shadow");
        if from.iter().chain(&*to).any(Node::is_substitution) {
            // Only the browser can count the items, so none can be added or moved.
        } else if is_shadow {
            shadows::align(from, to, if property.is("box-shadow") { 4 } else { 3 })?;
        } else if effects::is_list(from) || effects::is_list(to) {
            effects::align_lists(from, to, how)?;
        } else if property.is("translate scale rotate") {
            effects::align_single_transform(from, to, &property.name)?;
        } else if property.is("margin padding inset gap border-width border-color border-radius") {
            let has_slash = |nodes: &[Node]| nodes.iter().any(|node| node.is_word("/"));
            let has_two_radii = has_slash(from) || has_slash(to);
            if from.len() != to.len() || has_two_radii {
                let count = if property.is("gap") { 2 } else { 4 };
                expand_sides(from, count, has_two_radii);
                expand_sides(to, count, has_two_radii);
            }
        }
        align_nodes(from, to, if is_shadow { "shadow" } else { "" }, how)
    }
}

/// Top, right, bottom, left: a missing side copies the opposite one, or else the top. Missing vertical radii, which
/// follow a slash, copy the horizontal ones.
fn expand_sides(sides: &mut Vec<Node>, count: usize, has_two_radii: bool) {
    if has_two_radii {
        let slash = sides.iter().position(|node| node.is_word("/"));
        let mut vertical = sides.get(slash.map_or(0, |slash| slash + 1)..).unwrap_or_default().to_vec();
        sides.truncate(slash.unwrap_or(usize::MAX));
        expand_sides(sides, count, false);
        expand_sides(&mut vertical, count, false);
        sides.push(Node::word("/"));
        sides.append(&mut vertical);
    }
    while !has_two_radii && (1..count).contains(&sides.len()) {
        sides.push(sides[sides.len().saturating_sub(2)].clone());
    }
}

fn align_nodes(from: &mut [Node], to: &mut [Node], function: &str, how: Alignment) -> Option<()> {
    if from.len() != to.len() {
        return None;
    }
    if how.property.is_free() {
        read_color_names(from, to, is_gradient(function));
    }
    let keeps_srgb = is_gradient(function) && blends_in_srgb(from, to)?;
    let is_path = function == path::QUOTED || function == path::BARE;
    let mut place = Place::default();
    for (first, second) in from.iter_mut().zip(to) {
        match (&mut *first, second) {
            // The reader of path data has set the limits.
            (Node::Number(..), Node::Number(..)) if is_path => {}
            (Node::Number(from, from_limits), Node::Number(to, to_limits)) => {
                *from_limits = align_numbers(from, to, place.traits(function, how.property), how)?;
                *to_limits = *from_limits;
            }
            (Node::Color(from), Node::Color(to)) => {
                for color in [from, to] {
                    color.convert(how.space);
                    color.is_legacy = keeps_srgb;
                }
            }
            (Node::Function(name, from), Node::Function(other, to)) if name == other => {
                align_nodes(from, to, name, how)?
            }
            (Node::Word(word), Node::Word(other)) => {
                // Keywords have no case, but strings, URLs and the names of variables do.
                let is_keyword = word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
                if !(word == other || (is_keyword && !is_path && word.eq_ignore_ascii_case(other))) {
                    return None;
                }
            }
            _ => return None,
        }
        place.pass(first);
    }
    Some(())
}

/// Where no grammar says that a word such as `gold` is a colour, it is one only if it has to change.
fn read_color_names(from: &mut [Node], to: &mut [Node], are_colors: bool) {
    for (first, second) in from.iter_mut().zip(to) {
        if are_colors || !matches!((&*first, &*second), (Node::Word(word), Node::Word(other)) if word == other) {
            [first, second].into_iter().for_each(color_syntax::read_name);
        }
    }
}

/// A gradient that names no space is drawn in sRGB if all its colours are legacy ones, so printing `oklab()` would change
/// it. `None` if the two ends are drawn in different spaces.
fn blends_in_srgb(from: &[Node], to: &[Node]) -> Option<bool> {
    let is_srgb = |nodes: &[Node]| {
        !nodes.iter().any(|node| node.is_word("in") || matches!(node, Node::Color(color) if !color.is_legacy))
    };
    Some(is_srgb(from)).filter(|from| *from == is_srgb(to))
}

/// Returns their limits. Numbers whose range we do not know must be equal.
fn align_numbers(from: &mut Terms, to: &mut Terms, traits: Traits, how: Alignment) -> Option<Limits> {
    let [own_from, own_to] = [&mut *from, &mut *to].map(|terms| {
        if let [(channel, unit)] = terms.as_mut_slice() {
            if unit.is_empty() {
                unit.push_str(traits.bare_unit());
            } else if unit == "%" && traits.has(RATIO) {
                channel.value /= 100.0;
                unit.clear();
            }
        }
        terms.clone()
    });
    // A zero fits any unit of its kind, so it takes the other side's rather than bring in a calc(). In a shorthand
    // that takes numbers, such as flex, a bare 0 sets another longhand than 0px does.
    if !(traits.has(SHORTHAND) && traits.number != Range::Absent) {
        adopt_unit(from, to);
        adopt_unit(to, from);
    }
    merge_units(from, to)?;
    let range = match from.iter().map(|(_, unit)| unit.as_str()).find(|unit| *unit != "%") {
        Some("") => traits.number,
        Some("deg") => traits.angle,
        _ => traits.length,
    };
    let limits = range.limits().or((from == to).then_some(Limits::NONE));
    if !how.merges_units {
        (*from, *to) = (own_from, own_to);
    }
    limits
}

/// Gives both sums the same units in the same order.
fn merge_units(from: &mut Terms, to: &mut Terms) -> Option<()> {
    let mut ordered = Vec::new();
    for (_, unit) in to.iter() {
        if !from.iter().any(|(_, other)| other == unit) {
            from.push((Channel::default(), unit.clone()));
        }
    }
    for (_, unit) in from.iter() {
        if from.len() > MOST_TERMS || !from.iter().all(|(_, other)| can_add(unit, other)) {
            return None;
        }
        let channel = to.iter().find(|(_, other)| other == unit).map(|(channel, _)| *channel);
        ordered.push((channel.unwrap_or_default(), unit.clone()));
    }
    *to = ordered;
    Some(())
}

fn adopt_unit(terms: &mut [(Channel, String)], others: &[(Channel, String)]) {
    let is_bare = plain_number(terms).is_some();
    if let ([(channel, unit)], [(_, other), ..]) = (terms, others)
        && *channel == Channel::default()
        && !other.is_empty()
        && (is_bare || can_add(unit, other))
    {
        unit.clone_from(other);
    }
}

fn can_add(unit: &str, other: &str) -> bool {
    let kind = |unit: &str| match unit {
        "" => 0,
        "fr" | RECIPROCAL => 1,
        "s" | "ms" => 2,
        "deg" => 3,
        _ => 4,
    };
    // A percentage stands for a length, or for an angle in a conic gradient.
    kind(unit) == kind(other) || (kind(unit) + kind(other) == 7 && (unit == "%" || other == "%"))
}
