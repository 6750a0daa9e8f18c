//! CSS values, and how two of them blend. Keyframes and the runtime both use this.
//!
//! A value is parsed into a tree. [`Value::align`] reshapes two trees until they differ only in their numbers, the
//! *channels*, so that a blend is a plain vector between them. Each channel also has a velocity, which survives
//! alignment; that is how an interrupted motion carries on toward a value of another shape.
//!
//! We blend a pair only if we know the meaning of everything that differs. Otherwise `align` gives `None`, and the
//! caller hands the pair to the browser. Nothing is guessed.

mod align;
pub(crate) mod axis;
mod calc;
pub(crate) mod color;
mod color_names;
pub(crate) mod color_spaces;
mod color_syntax;
pub(crate) mod cursor;
mod effects;
#[cfg(feature = "wasm-values")]
pub(crate) mod live;
mod meaning;
pub(crate) mod name;
mod neutral;
mod parse;
pub(crate) mod path;
mod print;
mod property;
mod property_table;
mod shadows;
mod traits;
#[cfg(feature = "wasm-values")]
mod wire;

pub(crate) use self::align::Alignment;
pub use self::color::ColorSpace;
pub(crate) use self::color::{Color, Notation};
pub(crate) use self::property::Property;
use crate::base::error::{Error, ErrorCode};
use crate::base::text::matches;

/// Far past anything that can be drawn, and safe to multiply.
pub(crate) const LARGEST: f64 = 1e100;

/// One number of a value, and its rate of change per second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Channel {
    pub value: f64,
    pub velocity: f64,
}

crate::base::wire::wire!(Channel { value, velocity });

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
    /// Anything that must be the same at both ends: a keyword, a string, a comma, a function that we do not know.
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

    /// Whether it is a function that may stand for any number of values, such as `var()`.
    fn is_substitution(&self) -> bool {
        matches!(self, Self::Word(word) if word.ends_with(')') && matches(word, "var(* env(* attr(* if(* inherit(* --*"))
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
    fn for_each_channel(&mut self, visitor: &mut dyn FnMut(&mut Channel)) {
        visit_channels(&mut self.0, visitor);
    }

    /// Gives each number that is 0 the one in its place in `numbers`. A zero would take any unit in a later alignment.
    pub fn fill_zeros(&mut self, numbers: &[f64]) {
        let mut numbers = numbers.iter();
        self.for_each_channel(&mut |channel| match numbers.next() {
            Some(number) if channel.value == 0.0 => channel.value = *number,
            _ => {}
        });
    }

    pub fn channels(&self) -> Vec<Channel> {
        let mut channels = Vec::new();
        visit(&self.0, &mut |node| match node {
            Node::Number(terms, _) => terms.iter().for_each(|(channel, _)| channels.push(*channel)),
            Node::Color(color) => color.channels.iter().for_each(|channel| channels.push(*channel)),
            _ => {}
        });
        channels
    }

    pub fn numbers(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.channels().iter().for_each(|channel| numbers.push(channel.value));
        numbers
    }

    /// Whether a browser, going straight from this aligned value to `other` and beyond, and clamping as it goes, moves as
    /// our channels do.
    pub fn is_straight_to(&self, other: &[f64]) -> bool {
        let mut is_straight = !self.flips();
        self.for_each_leaf(&mut |node, index| {
            is_straight &= match node {
                Node::Number(terms, limits) => {
                    terms.iter().all(|(term, _)| (limits.lowest..=limits.highest).contains(&term.value))
                }
                // Past an alpha of 1, a browser divides by the clamped alpha, which changes the colour.
                Node::Color(Color { channels: [lightness, _, _, alpha], space, .. }) => {
                    *space == ColorSpace::Oklab
                        && other.get(index + 3) == Some(&alpha.value)
                        && (0.0..=alpha.value + 1e-6).contains(&lightness.value)
                }
                _ => true,
            }
        });
        is_straight
    }

    pub fn any(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        let mut found = false;
        visit(&self.0, &mut |node| found |= test(node));
        found
    }

    pub fn is_transform(&self) -> bool {
        effects::is_list(&self.0)
    }

    /// Whether a browser flips it from one keyframe to the next, as it does a gradient, or filters beside a `url()`.
    pub fn flips(&self) -> bool {
        let has_url = self.0.iter().any(|node| matches!(node, Node::Word(word) if word.starts_with("url(")));
        (has_url && self.is_transform())
            || self.any(&|node| matches!(node, Node::Function(name, _) if is_gradient(name)))
    }

    /// Whether no browser could blend these: each is one thing, and they are strings or of different kinds.
    pub fn surely_cannot_blend(&self, other: &Self, property: &Property) -> bool {
        let kind = |value: &Self| match value.0.as_slice() {
            [Node::Color(_)] => Some(0),
            [Node::Number(terms, _)] => terms.first().map(|(_, unit)| match unit.as_str() {
                "deg" => 1,
                "" | "%" => 2,
                _ => 3,
            }),
            [Node::Word(word)] if word.starts_with('"') => Some(4),
            _ => None,
        };
        match (kind(self), kind(other)) {
            _ if property.is_shorthand() => false,
            (Some(4), Some(4)) => true,
            // A bare number or a percentage can stand for a length or an angle.
            (Some(1 | 3), Some(2)) | (Some(2), Some(1 | 3)) => false,
            (Some(first), Some(second)) => first != second,
            _ => false,
        }
    }
}

fn is_gradient(function: &str) -> bool {
    function.ends_with("gradient")
}

pub(crate) fn cannot_blend(property: &str, from: &str, to: &str) -> Error {
    let template = "{} cannot be blended from {} to {}. Both need the same keywords and functions in the same order, \
                    with numbers of one kind or colours in the same places.";
    Error::about(ErrorCode::CannotBlend, property, template).quoted(from).quoted(to)
}
