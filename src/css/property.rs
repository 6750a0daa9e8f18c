//! A CSS property or an SVG attribute, and what its grammar says about its numbers.

use super::name::{checked, css_name};
use super::property_table::{DISCRETE, TABLE};
use super::traits::{ALIAS, COLOR, RATIO, Range, SHORTHAND, Traits};
use crate::base::error::Result;
use crate::base::number::decimal_length;
use crate::base::text::{fill, matches, trim};

/// SVG attributes with no CSS property whose numbers cannot be negative.
const POSITIVE_ATTRIBUTES: &str = "fr radius stdDeviation baseFrequency *Length markerWidth markerHeight";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Property {
    /// In kebab-case. A custom property or an attribute keeps its case.
    pub name: String,
    /// An SVG attribute takes bare numbers for lengths and angles.
    pub is_attribute: bool,
    pub(super) traits: Traits,
}

fn look_up(name: &str) -> Option<Traits> {
    TABLE.iter().find(|(_, names)| matches(name, names)).map(|(traits, _)| *traits)
}

impl Property {
    /// Takes camelCase or kebab-case.
    pub fn css(written: &str) -> Result<Self> {
        let mut property = Self { name: css_name(written)?, is_attribute: false, traits: Traits::FREE };
        if !property.is_custom() {
            property.traits = look_up(property.standard_name()).unwrap_or(Traits::UNKNOWN);
        }
        Ok(property)
    }

    /// SVG's own names, such as viewBox, are camelCase, but its presentation attributes are CSS properties.
    pub fn attribute(written: &str) -> Result<Self> {
        let as_css = Self::css(written)?;
        let is_presentation = as_css.is("stroke-* fill-* stop-* flood-* font-* *-spacing lighting-color");
        let name = if is_presentation { as_css.name } else { checked(written)?.into() };
        let known = as_css.traits;
        let range = match (known.number, known.length) {
            _ if matches(&name, POSITIVE_ATTRIBUTES) => Range::Positive,
            (Range::Absent | Range::Unknown, Range::Absent | Range::Unknown) => Range::Any,
            (Range::Absent | Range::Unknown, range) | (range, _) => range,
        };
        let flags = if known.has(RATIO) { RATIO } else { 0 } | if known.has(COLOR) { COLOR } else { 0 };
        Ok(Self { name, is_attribute: true, traits: Traits::new(range, range, Range::Any, flags) })
    }

    /// For a value that belongs to no property.
    pub fn none() -> Self {
        Self { name: String::new(), is_attribute: true, traits: Traits::FREE }
    }

    /// The name without a `-webkit-` that only makes it a second name.
    pub fn standard_name(&self) -> &str {
        let bare = self.name.strip_prefix("-webkit-");
        bare.filter(|name| look_up(name).is_some_and(|traits| traits.has(ALIAS))).unwrap_or(&self.name)
    }

    pub fn is_custom(&self) -> bool {
        self.name.starts_with("--")
    }

    /// Whether it has no CSS grammar, so that its numbers mean only themselves.
    pub(super) fn is_free(&self) -> bool {
        self.is_attribute || self.is_custom()
    }

    pub(super) fn is_shorthand(&self) -> bool {
        self.traits.has(SHORTHAND)
    }

    pub fn is_discrete(&self) -> bool {
        self.is(DISCRETE)
    }

    /// Whether the name is one of `patterns`, in which `*` at one end stands for anything.
    pub fn is(&self, patterns: &str) -> bool {
        !self.is_custom() && matches(self.standard_name(), patterns)
    }

    /// `text`, with the unit that it stands for if it is one bare number.
    pub fn with_unit(&self, text: &str) -> String {
        with_unit(text, if self.is("rotate") { "deg" } else { self.traits.bare_unit() })
    }
}

pub(super) fn with_unit(text: &str, unit: &str) -> String {
    let text = trim(text);
    let is_bare = !text.is_empty() && decimal_length(text.as_bytes()) == text.len();
    fill("{}{}", &[text, if is_bare { unit } else { "" }])
}
