//! CSS values, and how two of them blend. Keyframes and the runtime both use this.
//!
//! A value is parsed into a tree. [`Value::align`] reshapes two trees until they differ only in their numbers, the
//! *channels*, so that a blend is a plain vector between them. Each channel also has a velocity, which survives
//! alignment; that is how an interrupted motion carries on toward a value of another shape.

mod align;
mod color;
mod color_names;
pub(crate) mod color_spaces;
mod color_syntax;
mod effects;
#[cfg(feature = "wasm-full")]
mod live;
mod parse;
mod path;
mod print;
mod property;

pub use self::color::ColorSpace;
#[cfg(feature = "wasm-full")]
pub(crate) use self::color::unpremultiply;
pub(crate) use self::color::{Color, Notation};
pub(crate) use self::effects::Mismatch;
pub(crate) use self::property::{Property, Unit};
use crate::base::error::{Error, ErrorCode};
use crate::base::text::quote;

/// Far past anything that can be drawn, and safe to multiply.
pub(crate) const LARGEST: f64 = 1e100;

/// One number of a value, and its rate of change per second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Channel {
    pub value: f64,
    pub velocity: f64,
}

impl Channel {
    pub fn resting(value: f64) -> Self {
        Self { value, velocity: 0.0 }
    }
}

/// The range outside which a browser drops or clamps a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub lowest: f64,
    pub highest: f64,
    pub is_whole: bool,
}

impl Limits {
    const NONE: Self = Self { lowest: f64::NEG_INFINITY, highest: f64::INFINITY, is_whole: false };
    const POSITIVE: Self = Self { lowest: 0.0, ..Self::NONE };
    const FRACTION: Self = Self { highest: 1.0, ..Self::POSITIVE };
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    /// A sum of terms in different units, which needs `calc()` if there are several.
    Number(Vec<(Channel, String)>, Limits),
    Color(Color),
    /// Anything that must be the same at both ends: a keyword, a string, a `url()`, a `var()`, a comma.
    Word(String),
    /// The name is in lower case.
    Function(String, Vec<Node>),
}

impl Node {
    fn number(value: f64, unit: &str) -> Self {
        Self::Number(vec![(Channel::resting(value), unit.into())], Limits::NONE)
    }

    fn word(text: &str) -> Self {
        Self::Word(text.into())
    }

    fn is_word(&self, text: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(text))
    }

    fn is_number(&self) -> bool {
        matches!(self, Self::Number(..))
    }
}

/// A parsed CSS value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Value(pub Vec<Node>);

fn visit(nodes: &[Node], visitor: &mut dyn FnMut(&Node)) {
    for node in nodes {
        visitor(node);
        if let Node::Function(_, arguments) = node {
            visit(arguments, visitor);
        }
    }
}

fn visit_channels(nodes: &mut [Node], visitor: &mut dyn FnMut(&mut Channel)) {
    for node in nodes {
        match node {
            Node::Number(terms, _) => terms.iter_mut().for_each(|(channel, _)| visitor(channel)),
            Node::Color(color) => color.channels.iter_mut().for_each(&mut *visitor),
            Node::Function(_, arguments) => visit_channels(arguments, visitor),
            Node::Word(_) => {}
        }
    }
}

impl Value {
    pub fn for_each_channel(&mut self, visitor: &mut dyn FnMut(&mut Channel)) {
        visit_channels(&mut self.0, visitor);
    }

    pub fn numbers(&mut self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.for_each_channel(&mut |channel| numbers.push(channel.value));
        numbers
    }

    pub fn any(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        let mut found = false;
        visit(&self.0, &mut |node| found |= test(node));
        found
    }

    pub fn is_transform(&self) -> bool {
        effects::is_list(&self.0)
    }

    /// Browsers do not interpolate gradients: they flip from one keyframe to the next.
    pub fn has_gradient(&self) -> bool {
        self.any(&|node| matches!(node, Node::Function(name, _) if name.ends_with("gradient")))
    }
}

pub(crate) fn cannot_blend(property: &str, from: &str, to: &str) -> Error {
    let template = "{} cannot be blended from {} to {}. Both need the same keywords and functions in the same order, \
                    with numbers of one kind or colours in the same places.";
    Error::new(ErrorCode::CannotBlend, property, template, &[property, &quote(from), &quote(to)])
}
