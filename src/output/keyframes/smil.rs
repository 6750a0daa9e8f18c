//! A motion as the attributes of an SVG `<animate>`.

use super::Change;
use super::blend::Pair;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::larger;
use crate::base::number::show;
use crate::base::text::fill;
use crate::css::{ColorSpace, Node, Notation, Property, Value, cannot_blend};
use crate::output::bezier::Bezier;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;
use crate::spec::spring::Spring;

/// The attributes of an `<animate>`, or of an `<animateTransform>` if there is a `type` among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smil(Vec<(&'static str, String)>);

impl Smil {
    /// Each name and value. The values are not escaped for XML.
    pub fn attributes(&self) -> &[(&'static str, String)] {
        &self.0
    }
}

impl Spring {
    /// The same keyframes as [`keyframes`](Self::keyframes), for SVG's own animation.
    ///
    /// The change's property is the attribute to animate, or empty to leave `attributeName` out.
    ///
    /// # Errors
    ///
    /// As for `keyframes`. SMIL also has no `calc()`, and takes one transform function at a time.
    pub fn smil(&self, change: Change, space: ColorSpace) -> Result<Smil> {
        plan(&self.curve()?, change, space)
    }
}

impl Ball {
    /// The same keyframes as [`keyframes`](Self::keyframes), for SVG's own animation.
    ///
    /// # Errors
    ///
    /// As for [`Spring::smil`].
    pub fn smil(&self, change: Change, space: ColorSpace) -> Result<Smil> {
        plan(&self.hops(), change, space)
    }
}

/// The attributes, as they are gathered.
pub(super) struct Element<'a> {
    /// Its property is a name for messages.
    pub change: Change<'a>,
    pub property: Property,
    attributes: Vec<(&'static str, String)>,
    /// The values, the times and the splines.
    lists: [String; 3],
}

impl<'a> Element<'a> {
    pub fn new(mut change: Change<'a>) -> Result<Self> {
        let (mut attributes, mut property) = (Vec::new(), Property::none());
        if change.property.is_empty() {
            change.property = "to";
        } else {
            property = Property::attribute(change.property)?;
            attributes.push(("attributeName", property.name.clone()));
        }
        Ok(Self { change, property, attributes, lists: [const { String::new() }; 3] })
    }

    /// Checks that SMIL can blend values of this shape, and puts it in SMIL's form.
    pub fn adopt(&mut self, shape: &mut Value) -> Result<()> {
        let Change { property: label, from, to } = self.change;
        let refuse = |reason: &str| {
            Error::about(ErrorCode::CannotBlend, label, "SMIL cannot blend {} from {} to {}: {}.")
                .quoted(from)
                .quoted(to)
                .text(reason)
        };
        if shape.any(&|node| matches!(node, Node::Number(terms, _) if terms.len() > 1)) {
            return Err(refuse("it has no calc(), so use one unit"));
        }
        if shape.is_transform() || self.property.is("transform *Transform") {
            let reason = "use one of translate(), scale(), rotate(), skewX() and skewY(), in pixels or degrees";
            self.attributes.push(("type", unwrap_transform(shape).ok_or_else(|| refuse(reason))?.into()));
        }
        Ok(())
    }

    /// `easing` leads from this keyframe to the next.
    pub fn add(&mut self, offset: f64, value: &str, easing: Bezier) {
        let count = if offset < 1.0 { 3 } else { 2 };
        for (list, item) in self.lists.iter_mut().zip([value, &show(offset), &easing.join(' ')]).take(count) {
            list.push_str(if list.is_empty() { "" } else { ";" });
            list.push_str(item);
        }
    }

    pub fn finish(self, duration_ms: f64) -> Smil {
        let (mut attributes, [values, times, splines]) = (self.attributes, self.lists);
        attributes.extend([
            ("values", values),
            ("keyTimes", times),
            ("keySplines", splines),
            ("calcMode", "spline".into()),
            // SMIL ignores an animation that takes no time.
            ("dur", fill("{}ms", &[&show(larger(duration_ms, 1.0))])),
            ("fill", "freeze".into()),
        ]);
        Smil(attributes)
    }
}

pub(crate) fn plan(motion: &dyn Profile, change: Change, space: ColorSpace) -> Result<Smil> {
    let mut element = Element::new(change)?;
    let pair = Pair::new(&element.change, &element.property, space, Notation::Rgb)?;
    let mut blend = pair.blend.ok_or_else(|| cannot_blend(element.change.property, change.from, change.to))?;
    element.adopt(&mut blend.shape)?;
    let print = blend.printer(motion.tolerance());
    for knot in super::knots(motion, &[&blend])? {
        element.add(knot.offset, &print(knot.level), knot.easing.unwrap_or(Bezier::STRAIGHT));
    }
    Ok(element.finish(motion.duration_ms()))
}

/// Leaves the bare numbers of a single transform function, and returns its `type`.
fn unwrap_transform(shape: &mut Value) -> Option<&'static str> {
    let [Node::Function(name, arguments)] = shape.0.as_mut_slice() else { return None };
    let kind = ["translate", "scale", "rotate", "skewX", "skewY"]
        .into_iter()
        .find(|kind| name.get(..kind.len()).is_some_and(|start| start.eq_ignore_ascii_case(kind)))?;
    let mut numbers = std::mem::take(arguments);
    numbers.retain(|node| !matches!(node, Node::Word(word) if word == ","));
    for node in &mut numbers {
        let Node::Number(terms, _) = node else { return None };
        let (_, unit) = terms.first_mut().filter(|(_, unit)| matches!(unit.as_str(), "" | "px" | "deg"))?;
        unit.clear();
    }
    let neutral = Node::Word(if kind == "scale" { "1" } else { "0" }.into());
    match name.get(kind.len()..)? {
        "" => {}
        "x" if kind != "rotate" => numbers.push(neutral),
        "y" if kind != "rotate" => numbers.insert(0, neutral),
        _ => return None,
    }
    shape.0 = numbers;
    Some(kind)
}
