//! Names for one axis of a transform, such as `translateX`.

use super::property::with_unit;
use crate::base::text::fill;

/// A CSS property whose parts can be named one by one.
#[cfg_attr(feature = "wasm-tools", derive(serde::Serialize))]
pub(crate) struct Axes {
    pub property: &'static str,
    /// An axis's name is this and X, Y or Z.
    pub stem: &'static str,
    /// The value that does nothing.
    pub neutral: &'static str,
    /// The unit of a bare number.
    pub unit: &'static str,
}

/// The `rotate` property has only one axis, so rotations are functions at the end of `transform`.
pub(crate) const AXES: [Axes; 3] = [
    Axes { property: "translate", stem: "translate", neutral: "0px", unit: "px" },
    Axes { property: "scale", stem: "scale", neutral: "1", unit: "" },
    Axes { property: "transform", stem: "rotate", neutral: "0deg", unit: "deg" },
];

/// The place in [`AXES`] and the axis that a name in kebab-case stands for.
pub(crate) fn find(name: &str) -> Option<(usize, usize)> {
    let (stem, [b'-', letter @ b'x'..=b'z']) = name.as_bytes().split_last_chunk()? else { return None };
    Some((AXES.iter().position(|axes| axes.stem.as_bytes() == stem)?, usize::from(letter - b'x')))
}

impl Axes {
    /// The property's value with these axes. `before` is what they follow, in a `transform`.
    pub fn join(&self, before: &str, parts: [Option<&str>; 3]) -> String {
        let is_list = self.property != self.stem;
        let mut text = String::from(if before.eq_ignore_ascii_case("none") { "" } else { before });
        for (part, letter) in parts.iter().zip(["X", "Y", "Z"]) {
            if part.is_some() || (!is_list && letter != "Z") {
                let value = with_unit(part.unwrap_or(self.neutral), self.unit);
                text.push_str(if text.is_empty() { "" } else { " " });
                text.push_str(&if is_list { fill("{}{}({})", &[self.stem, letter, &value]) } else { value });
            }
        }
        text
    }
}
