//! A spring as keyframes joined by `cubic-bezier()` easings, which need no `linear()`.

mod blend;
mod smil;
mod timeline;

use self::blend::Blend;
pub use self::smil::Smil;
use self::timeline::Knot;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::{push_number, round_to, show};
use crate::base::text::{fill, quote};
use crate::css::{ColorSpace, Notation, Property};
use crate::output::easing::check_name;
use crate::solve::curve::too_many_stops;
use crate::spec::spring::Spring;

/// The most bytes of values in one output, so that a long value cannot fill the memory.
const LARGEST_OUTPUT: usize = 1 << 26;

/// A property, and the CSS values that it moves between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change<'a> {
    /// In camelCase or kebab-case.
    pub property: &'a str,
    /// The value at the start.
    pub from: &'a str,
    /// The value at rest.
    pub to: &'a str,
}

/// One of [`Keyframes::frames`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Keyframe {
    /// The share of the duration, from 0 to 1.
    pub offset: f64,
    /// The CSS easing from here to the next keyframe.
    pub easing: String,
    /// A value for each change, in order.
    pub values: Vec<String>,
}

/// Keyframes that follow a spring to within its tolerance.
#[derive(Clone, Debug, PartialEq)]
pub struct Keyframes {
    pub(crate) properties: Vec<Property>,
    frames: Vec<Keyframe>,
    duration_ms: f64,
}

impl Spring {
    /// Keyframes at the turning points, and wherever else the tolerance needs one.
    ///
    /// ```
    /// use springfit::{Change, ColorSpace, Spring};
    ///
    /// let change = Change { property: "width", from: "100px", to: "200px" };
    /// let keyframes = Spring::builder().overshoot(1.5).build()?.keyframes(&[change], ColorSpace::Oklab)?;
    /// assert!(keyframes.frames().iter().any(|frame| frame.values == ["250px"]));
    /// assert!(keyframes.css("grow")?.starts_with("@keyframes grow {"));
    /// # Ok::<(), springfit::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a name or a value cannot be read, two values cannot be blended, or it needs over 10,000 keyframes.
    pub fn keyframes(&self, changes: &[Change], space: ColorSpace) -> Result<Keyframes> {
        if changes.is_empty() {
            return Err(Error::expected(ErrorCode::InvalidValue, "to", "at least one property", "none", ""));
        }
        let mut blends: Vec<Blend> = Vec::new();
        for change in changes {
            let property = Property::css(change.property)?;
            if blends.iter().any(|blend| blend.property == property) {
                return Err(given_twice(change.property));
            }
            blends.push(Blend::new(change, property, space, Notation::Oklab)?);
        }
        let (knots, duration_ms) = self.knots(&blends)?;
        let mut frames = Vec::new();
        for knot in &knots {
            let easing = knot.easing.map_or_else(|| "linear".into(), |bezier| bezier.css());
            frames.push(Keyframe { offset: knot.offset, easing, values: Vec::new() });
        }
        for blend in &blends {
            let print = blend.printer(self.tolerance);
            for (frame, knot) in frames.iter_mut().zip(&knots) {
                frame.values.push(print(knot.level));
            }
        }
        Ok(Keyframes { properties: blends.into_iter().map(|blend| blend.property).collect(), frames, duration_ms })
    }

    fn knots(&self, blends: &[Blend]) -> Result<(Vec<Knot>, f64)> {
        let curve = self.curve()?;
        let size: usize = blends.iter().map(|blend| blend.size).sum();
        let most = LARGEST_OUTPUT / size.max(1);
        let knots = blend::levels(blends, &curve, most / 32)
            .and_then(|(levels, tolerance)| timeline::plan(&curve, &levels, tolerance))
            .filter(|knots| knots.len() <= most);
        Ok((knots.ok_or_else(|| too_many_stops(self.tolerance))?, curve.duration_ms))
    }
}

pub(crate) fn given_twice(property: &str) -> Error {
    Error::new(ErrorCode::Conflict, property, "{} is given twice, under different names. Keep one.", &[property])
}

impl Keyframes {
    /// The keyframes, in order.
    pub fn frames(&self) -> &[Keyframe] {
        &self.frames
    }

    /// The time to play them for, in milliseconds.
    pub fn duration_ms(&self) -> f64 {
        self.duration_ms
    }

    /// An `@keyframes` rule. A comment in it gives the duration.
    ///
    /// # Errors
    ///
    /// If `name` is not a CSS identifier, or is a keyword such as `none`.
    pub fn css(&self, name: &str) -> Result<String> {
        check_name(name)?;
        let reserved = ["none", "default", "inherit", "initial", "unset", "revert", "revert-layer", "-"];
        if matches!(name.as_bytes(), [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
            || reserved.iter().any(|keyword| keyword.eq_ignore_ascii_case(name))
        {
            let allowed = "a name that is not a CSS keyword and does not start with a digit, such as \"pop\"";
            return Err(Error::expected(ErrorCode::InvalidValue, "name", allowed, &quote(name), ""));
        }
        let mut css =
            fill("@keyframes {} {\n  /* animation: {} {}ms both */\n", &[name, name, &show(self.duration_ms)]);
        for frame in &self.frames {
            css.push_str("  ");
            push_number(&mut css, round_to(frame.offset * 100.0, 13));
            css.push_str("% {");
            for (property, value) in self.properties.iter().zip(&frame.values) {
                css.push_str(&fill(" {}: {};", &[&property.name, value]));
            }
            if frame.offset < 1.0 {
                css.push_str(&fill(" animation-timing-function: {};", &[&frame.easing]));
            }
            css.push_str(" }\n");
        }
        css.push_str("}\n");
        Ok(css)
    }
}
