//! What a property's name says about its numbers.

use super::Limits;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::{fill, quote, trim};
use crate::output::easing::is_name;

/// What a bare number means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    Unknown,
    /// A plain number, for which 50% is 0.5.
    Ratio,
    Pixels,
    Degrees,
}

/// A CSS property or an SVG attribute.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Property {
    /// In kebab-case. A custom property or an attribute keeps its case.
    pub name: String,
    /// An SVG attribute takes bare numbers for lengths and angles.
    pub is_attribute: bool,
}

impl Property {
    /// Takes camelCase or kebab-case.
    pub fn css(written: &str) -> Result<Self> {
        let written = checked(written)?;
        let is_camel =
            !written.bytes().any(|byte| byte == b'-') && written.bytes().any(|byte| byte.is_ascii_lowercase());
        let mut name = String::new();
        for (index, character) in written.chars().enumerate() {
            if is_camel && character.is_ascii_uppercase() && index > 0 {
                name.push('-');
            }
            name.push(if written.starts_with("--") { character } else { character.to_ascii_lowercase() });
        }
        if name.starts_with("webkit-") || name.starts_with("moz-") {
            name = fill("-{}", &[&name]);
        }
        match name.as_str() {
            "css-float" | "css-offset" => name = name.get(4..).unwrap_or_default().into(),
            "easing" | "composite" => return Err(unknown(written)),
            _ => {}
        }
        Ok(Self { name, is_attribute: false })
    }

    pub fn attribute(name: &str) -> Result<Self> {
        Ok(Self { name: checked(name)?.into(), is_attribute: true })
    }

    /// For a value that belongs to no property.
    pub fn none() -> Self {
        Self { name: String::new(), is_attribute: true }
    }

    pub fn is_custom(&self) -> bool {
        self.name.starts_with("--")
    }

    /// The name in a Web Animations keyframe.
    #[cfg(feature = "wasm-full")]
    pub fn keyframe_name(&self) -> String {
        match self.name.as_str() {
            "float" => return "cssFloat".into(),
            "offset" => return "cssOffset".into(),
            _ if self.is_custom() => return self.name.clone(),
            _ => {}
        }
        let mut name = String::new();
        let mut after_dash = false;
        for character in self.name.chars() {
            if character != '-' {
                name.push(if after_dash && !name.is_empty() { character.to_ascii_uppercase() } else { character });
            }
            after_dash = character == '-';
        }
        name
    }

    /// Whether the name is one of `patterns`, in which `*` at one end stands for anything.
    pub fn is(&self, patterns: &str) -> bool {
        !self.is_custom() && matches(&self.name, patterns)
    }

    pub fn unit(&self) -> Unit {
        if self.is("*opacity scale zoom") {
            Unit::Ratio
        } else if self.is_attribute || self.is("line-height tab-size border-image* stroke-dash*") {
            Unit::Unknown
        } else if self.is("rotate offset-rotate") {
            Unit::Degrees
        } else if self.is(
            "*width *height *size *radius *gap *spacing *offset *shadow *origin *position *position-x *position-y \
             *margin margin* padding* scroll-* inset* border* top right bottom left translate perspective flex-basis \
             text-indent offset-distance outline r rx ry cx cy x y",
        ) {
            Unit::Pixels
        } else {
            Unit::Unknown
        }
    }

    pub fn limits(&self) -> Limits {
        if self.is("*opacity") {
            Limits::FRACTION
        } else if self.is("font-weight") {
            Limits { lowest: 1.0, highest: 1000.0, is_whole: false }
        } else if self.is("z-index order") {
            Limits { is_whole: true, ..Limits::NONE }
        } else if self.is("column-count orphans widows *line-clamp") {
            Limits { lowest: 1.0, is_whole: true, ..Limits::NONE }
        } else if self.is(
            "*width *height *size *radius *gap *padding padding* scroll-padding* border* flex* grid-template* \
             grid-auto* outline column-rule *text-stroke perspective aspect-ratio stroke-dasharray stroke-miterlimit \
             shape-margin font-stretch font-size-adjust zoom r rx ry stdDeviation",
        ) {
            Limits::POSITIVE
        } else {
            Limits::NONE
        }
    }
}

pub(super) fn matches(name: &str, patterns: &str) -> bool {
    patterns.as_bytes().split(|byte| *byte == b' ').any(|pattern| match pattern {
        [b'*', ending @ ..] => name.as_bytes().ends_with(ending),
        [beginning @ .., b'*'] => name.as_bytes().starts_with(beginning),
        _ => name.as_bytes() == pattern,
    })
}

fn checked(written: &str) -> Result<&str> {
    let name = trim(written);
    let starts_well = matches!(name.as_bytes(), [b'-', b'-', _, ..] | [b'-', b'A'..=b'z', ..] | [b'A'..=b'z', ..]);
    if starts_well && is_name(name) { Ok(name) } else { Err(unknown(written)) }
}

fn unknown(name: &str) -> Error {
    let template = "{} is not a property. Use a name such as backgroundColor, background-color or --my-value.";
    Error::new(ErrorCode::UnknownProperty, name, template, &[&quote(name)])
}
