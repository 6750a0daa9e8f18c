//! Where a name points on an element, and the values that may stand there.

use wasm_bindgen::prelude::*;

use super::dom::{self, Target};
use super::track::Place;
use crate::base::text::{fill, quote};
use crate::css::{Node, Property, Unit, Value};
use crate::wasm::JsResult;
use crate::wasm::input::wrong_type;
use crate::wasm::options::css_text;
use crate::wasm::vector::AXES;
use crate::{Error, ErrorCode};

/// A CSS property, or one axis of `translate`.
#[derive(Clone)]
pub(super) struct Slot {
    /// As the user wrote it.
    pub name: String,
    pub property: Property,
    pub part: usize,
}

impl Slot {
    /// One slot, or three for `translate`.
    pub fn named(name: &str) -> JsResult<Vec<Self>> {
        let axis = AXES.iter().take(3).position(|axis| *axis == name);
        let property = Property::css(if axis.is_some() { "translate" } else { name })?;
        if !dom::supports(&property.name, "initial") {
            let template = "This browser has no CSS property {}. Check the name; x, y and z also work.";
            return Err(Error::new(ErrorCode::UnknownProperty, name, template, &[&quote(name)]).into());
        }
        let mut slots = Vec::new();
        for (part, axis_name) in AXES.iter().enumerate().take(if property.name == "translate" { 3 } else { 1 }) {
            if axis.is_none_or(|axis| axis == part) {
                let name = if property.name == "translate" { axis_name } else { name };
                slots.push(Self { name: name.into(), property: property.clone(), part });
            }
        }
        Ok(slots)
    }

    pub fn is_axis(&self) -> bool {
        self.property.name == "translate"
    }

    pub fn place(&self) -> Place {
        Place::Style { property: self.property.name.clone(), part: self.part }
    }

    pub fn parse(&self, text: &str) -> JsResult<Value> {
        Ok(Value::parse(text, &self.property, &self.name)?)
    }

    /// This slot's share of the value given under `name`, with its unit, once the browser has accepted it.
    pub fn read(&self, name: &str, value: &JsValue) -> JsResult<String> {
        let mut text = css_text(name, value)?;
        let is_bare = crate::base::number::parse(&text, 0).is_some();
        let unit = self.property.unit();
        if is_bare && (matches!(unit, Unit::Pixels | Unit::Degrees) || !dom::supports(&self.property.name, &text)) {
            text.push_str(if unit == Unit::Degrees { "deg" } else { "px" });
        }
        // Checks the size and the brackets before the browser sees it.
        let Value(parts) = self.parse(&text)?;
        let whole = if name == self.name { self.whole(&text) } else { text.clone() };
        let is_one_part = name != self.name || !self.is_axis() || parts.len() == 1;
        if !is_one_part || !dom::supports(&self.property.name, &whole) {
            return Err(wrong_type(name, &fill("a value that CSS allows for {}", &[&self.property.name]), value));
        }
        Ok(if name == self.name { text } else { self.part_of(&text) })
    }

    /// A value of the whole property that has `text` in this slot.
    fn whole(&self, text: &str) -> String {
        fill(["{}", "0px {}", "0px 0px {}"][self.part % 3], &[text])
    }

    pub fn part_of(&self, whole: &str) -> String {
        if !self.is_axis() {
            return whole.into();
        }
        let nodes = self.parse(whole).unwrap_or_default().0;
        match nodes.get(self.part) {
            Some(node) if !matches!(node, Node::Word(word) if word == "none") => Value(vec![node.clone()]).to_css(),
            _ => "0px".into(),
        }
    }

    /// What the element has here now. Empty if it cannot tell.
    pub fn current(&self, element: &Target) -> String {
        let name = &self.property.name;
        // A computed transform is a matrix, which has lost its functions and whole turns.
        let mut text = if name == "transform" { element.inline(name) } else { String::new() };
        if text.is_empty() {
            text = element.computed(name);
        }
        self.part_of(&if text.is_empty() { element.inline(name) } else { text })
    }

    /// What `text` comes to on the element, or `text` itself if it cannot tell.
    pub fn resolve(&self, element: &Target, text: &str) -> String {
        let resolved = element.resolve(&self.property, &self.whole(text));
        if resolved.is_empty() { text.into() } else { self.part_of(&resolved) }
    }
}
