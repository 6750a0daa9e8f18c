//! Reshapes two values until they differ only in their numbers, and notes each number's limits.

use super::effects::{self, Mismatch};
use super::parse::{MOST_TERMS, plain_number};
use super::property::matches;
use super::{Channel, ColorSpace, Limits, Node, Property, Unit, Value, path};

/// What the numbers in one place mean.
#[derive(Clone, Copy)]
struct Context {
    unit: Unit,
    limits: Limits,
    space: ColorSpace,
    is_attribute: bool,
}

impl Value {
    /// `None` if there is no way from one to the other. Each still means what it did.
    pub fn align(
        &mut self,
        other: &mut Self,
        property: &Property,
        space: ColorSpace,
        mismatch: Mismatch,
    ) -> Option<()> {
        let (from, to) = (&mut self.0, &mut other.0);
        let is_shadow = property.is("*shadow");
        if is_shadow {
            effects::align_shadows(from, to, if property.is("*box-shadow") { 4 } else { 3 })?;
        } else if effects::is_list(from) || effects::is_list(to) {
            effects::align_lists(from, to, mismatch, property.is_attribute)?;
        } else if property.is("translate scale rotate") {
            effects::align_single_transform(from, to, &property.name);
        } else if property.is("margin padding inset gap border-width border-color border-radius") {
            let has_slash = |nodes: &[Node]| nodes.iter().any(|node| node.is_word("/"));
            let has_two_radii = has_slash(from) || has_slash(to);
            if from.len() != to.len() || has_two_radii {
                let count = if property.is("gap") { 2 } else { 4 };
                expand_sides(from, count, has_two_radii);
                expand_sides(to, count, has_two_radii);
            }
        }
        let context =
            Context { unit: property.unit(), limits: property.limits(), space, is_attribute: property.is_attribute };
        align_nodes(from, to, if is_shadow { "shadow" } else { "" }, context)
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

fn align_nodes(from: &mut [Node], to: &mut [Node], function: &str, outer: Context) -> Option<()> {
    if from.len() != to.len() {
        return None;
    }
    let mut place = Place::default();
    for pair in from.iter_mut().zip(to) {
        match pair {
            (Node::Number(from, from_limits), Node::Number(to, to_limits)) => {
                let context = place.context(function, outer);
                align_terms(from, to, context.unit)?;
                if function != path::QUOTED && function != path::BARE {
                    (*from_limits, *to_limits) = (context.limits, context.limits);
                }
                place.numbers += 1;
            }
            (Node::Color(from), Node::Color(to)) => {
                from.convert(outer.space);
                to.convert(outer.space);
            }
            (Node::Function(name, from), Node::Function(other, to)) if name == other => {
                effects::check_interpolable(name, from, to)?;
                align_nodes(from, to, name, outer)?;
            }
            (Node::Word(word), Node::Word(other)) => {
                // Keywords have no case, but strings, URLs and the names of variables do.
                let is_keyword = word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
                let is_path = function == path::QUOTED || function == path::BARE;
                if !(word == other || (is_keyword && !is_path && word.eq_ignore_ascii_case(other))) {
                    return None;
                }
                place.pass(word);
            }
            _ => return None,
        }
    }
    Some(())
}

/// Where a number stands in a list.
#[derive(Default)]
struct Place {
    commas: usize,
    /// Since the last comma.
    numbers: usize,
    after_at: bool,
    after_round: bool,
}

impl Place {
    fn pass(&mut self, word: &str) {
        if word == "," {
            (self.commas, self.numbers) = (self.commas + 1, 0);
        }
        self.after_at |= word.eq_ignore_ascii_case("at");
        self.after_round |= word.eq_ignore_ascii_case("round");
    }

    fn context(&self, function: &str, outer: Context) -> Context {
        let is = |patterns| matches(function, patterns);
        let positive_if = |condition| if condition { Limits::POSITIVE } else { Limits::NONE };
        let (unit, limits) = match function {
            "" | "minmax" | "fit-content" | "repeat" => return outer,
            "shadow" | "drop-shadow" => (Unit::Pixels, positive_if(self.numbers == 2)),
            "rotate3d" => (if self.commas == 3 { Unit::Degrees } else { Unit::Unknown }, Limits::NONE),
            _ if is("rotate* skew* hue-rotate") => (Unit::Degrees, Limits::NONE),
            _ if is("translate* polygon") => (Unit::Pixels, Limits::NONE),
            _ if is("blur perspective circle ellipse") => (Unit::Pixels, positive_if(!self.after_at)),
            _ if is("inset rect") => (Unit::Pixels, positive_if(self.after_round)),
            "xywh" => (Unit::Pixels, positive_if(self.numbers >= 2)),
            _ if is("scale*") => (Unit::Ratio, Limits::NONE),
            _ if is("brightness contrast saturate") => (Unit::Ratio, Limits::POSITIVE),
            _ if is("grayscale invert opacity sepia") => (Unit::Ratio, Limits::FRACTION),
            _ => (Unit::Unknown, positive_if(is("*radial-gradient") && self.commas == 0 && !self.after_at)),
        };
        Context { unit: if outer.is_attribute { Unit::Unknown } else { unit }, limits, ..outer }
    }
}

/// Gives both sums the same units in the same order.
fn align_terms(from: &mut Vec<(Channel, String)>, to: &mut Vec<(Channel, String)>, bare: Unit) -> Option<()> {
    // A zero fits any unit of its kind, so it takes the other side's rather than bring in a calc().
    adopt_unit(from, to);
    adopt_unit(to, from);
    for terms in [&mut *from, &mut *to] {
        if let [(channel, unit)] = terms.as_mut_slice() {
            match (unit.as_str(), bare) {
                ("", Unit::Pixels) => unit.push_str("px"),
                ("", Unit::Degrees) => unit.push_str("deg"),
                ("%", Unit::Ratio) => {
                    channel.value /= 100.0;
                    unit.clear();
                }
                _ => {}
            }
        }
    }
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
        "fr" => 1,
        "s" | "ms" => 2,
        "deg" => 3,
        _ => 4,
    };
    // A percentage stands for a length, or for an angle in a conic gradient.
    kind(unit) == kind(other) || (kind(unit) + kind(other) == 7 && (unit == "%" || other == "%"))
}
