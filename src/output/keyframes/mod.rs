//! A motion as keyframes joined by `cubic-bezier()` easings, which need no `linear()`.
//!
//! A pair of values that we do not fully understand is left to the browser: its two ends, joined by `linear()`.

mod blend;
pub(crate) mod changes;
mod goal_knots;
pub(crate) mod goal_steps;
pub(crate) mod goals;
pub(crate) mod smil;
mod timeline;

use self::blend::{Blend, Pair};
pub use self::changes::Change;
pub use self::goals::Route;
pub use self::smil::Smil;
use self::timeline::Knot;
use super::custom_properties::check_name;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::{round_to, show};
use crate::base::text::{fill, matches};
use crate::css::{ColorSpace, Notation, Property};
use crate::solve::curve::{MOST_STOPS, too_many_stops};
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;
use crate::spec::spring::Spring;

/// The most bytes of values in one output, so that a long value cannot fill the memory.
const LARGEST_OUTPUT: usize = 64_000_000;

/// Lines are a whole pixel wide unless their width is exactly 0.
const LINES: &str = "border-width border-top* border-right* border-bottom* border-left* border-block* border-inline* \
                     border outline outline-width *rule *rule-width";

/// These show only while the progress is inside 0 to 1, so each overshoot would hide them for a moment.
const SWITCHES: &str = "display visibility content-visibility";

/// One of [`Keyframes::frames`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Keyframe {
    /// The share of the duration, from 0 to 1.
    pub offset: f64,
    /// The CSS easing from here to the next keyframe.
    pub easing: String,
    /// A value for each of [`Keyframes::properties`], in order. It is empty if this keyframe leaves that property out.
    pub values: Vec<String>,
}

/// Keyframes that follow a motion to within its tolerance.
#[derive(Clone, Debug, PartialEq)]
pub struct Keyframes {
    properties: Vec<String>,
    frames: Vec<Keyframe>,
    duration_ms: f64,
    uses_linear: bool,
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
    /// If a name or a value cannot be read, two values surely cannot be blended, or it needs over 10,000 keyframes.
    pub fn keyframes(&self, changes: &[Change], space: ColorSpace) -> Result<Keyframes> {
        plan(&self.curve()?, changes, space, &|| Ok(self.easing()?.linear().into()))
    }
}

impl Ball {
    /// Keyframes at the landings and the tops of the hops.
    ///
    /// # Errors
    ///
    /// As for [`Spring::keyframes`].
    pub fn keyframes(&self, changes: &[Change], space: ColorSpace) -> Result<Keyframes> {
        plan(&self.hops(), changes, space, &|| Ok(self.easing()?.linear().into()))
    }
}

/// `linear` gives the motion's `linear()`, which is made only if a pair needs it.
pub(crate) fn plan(
    motion: &dyn Profile,
    changes: &[Change],
    space: ColorSpace,
    linear: &dyn Fn() -> Result<String>,
) -> Result<Keyframes> {
    if changes.is_empty() {
        return Err(Error::expected(ErrorCode::InvalidValue, "to", "at least one property").text("none"));
    }
    let (mut properties, mut pairs, mut removes_line) = (Vec::new(), Vec::new(), false);
    let (mut steady, halfway) = (Vec::new(), timeline::first_of_several_halfways(motion));
    changes::for_each_property(changes, &mut |change, property: Property| {
        let has_zero = change.to.split(' ').any(|word| matches(word, "0 0px"));
        removes_line |= has_zero && property.is(LINES) && !property.is("*radius");
        let pair = Pair::new(change, &property, space, Notation::Oklab)?;
        let flips_again = halfway.is_some() && pair.blend.is_none() && property.is_discrete();
        steady.push(flips_again || property.is(SWITCHES));
        pairs.push(pair);
        properties.push(property.name);
        Ok(())
    })?;
    let uses_linear = pairs.iter().any(|pair| pair.blend.is_none());
    let mut blends = Vec::new();
    for pair in &mut pairs {
        // Beside a pair for the browser, only those that it would take another way need keyframes of their own.
        pair.blend.take_if(|blend| uses_linear && blend.is_straight());
        blends.extend(&pair.blend);
    }

    let mut frames = Vec::new();
    let mut knots = if blends.is_empty() { Vec::new() } else { knots(motion, &blends)? };
    if removes_line {
        timeline::end_flat(&mut knots);
    }
    let mut add = |offset, easing| frames.push(Keyframe { offset, easing, values: Vec::new() });
    if uses_linear {
        add(0.0, linear()?);
    }
    knots.iter().for_each(|knot| add(knot.offset, knot.easing.map_or_else(|| "linear".into(), |bezier| bezier.css())));
    if knots.is_empty() {
        add(1.0, "linear".into());
    }
    let last = frames.len() - 1;
    for Pair { blend, ends } in &pairs {
        let print = blend.as_ref().map(|blend| blend.printer(motion.tolerance()));
        for (index, frame) in frames.iter_mut().enumerate() {
            let knot = index.checked_sub(uses_linear.into()).and_then(|index| knots.get(index));
            frame.values.push(match (&print, knot) {
                _ if index == last => ends[1].clone(),
                (None, _) if index == 0 => ends[0].clone(),
                (Some(_), Some(knot)) if knot.offset == 0.0 => ends[0].clone(),
                (Some(print), Some(knot)) => print(knot.level),
                _ => String::new(),
            });
        }
    }
    if uses_linear && steady.contains(&true) {
        start_steadily(&mut frames, &steady, halfway);
    }
    Ok(Keyframes { properties, frames, duration_ms: motion.duration_ms(), uses_linear })
}

/// Gives the `steady` properties a first keyframe of their own, with no spring, so that each changes once.
fn start_steadily(frames: &mut Vec<Keyframe>, steady: &[bool], halfway: Option<f64>) {
    let mut values = Vec::new();
    for (value, &is_steady) in frames[0].values.iter_mut().zip(steady) {
        values.push(if is_steady { std::mem::take(value) } else { String::new() });
    }
    let bent = |progress: f64| fill("linear(0,.5 {}%,1)", &[&show(round_to(progress * 100.0, 3))]);
    frames.insert(0, Keyframe { offset: 0.0, easing: halfway.map_or_else(|| "linear".into(), bent), values });
    if frames[1].values.iter().all(String::is_empty) {
        frames.remove(1);
    }
}

/// Refuses too many keyframes, each of about `size` bytes.
fn check_count(count: usize, size: usize, tolerance: f64) -> Result<()> {
    let template = "These values would take over 64 MB in the {} or more keyframes that they need. \
                    Raise tolerance (up to 0.05), or use shorter values.";
    match count {
        _ if count > MOST_STOPS => Err(too_many_stops(tolerance)),
        _ if count > LARGEST_OUTPUT / size.max(1) => {
            Err(Error::new(ErrorCode::OutOfRange, "to", template).number(count as f64))
        }
        _ => Ok(()),
    }
}

fn knots(motion: &dyn Profile, blends: &[&Blend]) -> Result<Vec<Knot>> {
    let size: usize = blends.iter().map(|blend| blend.size).sum();
    let room = LARGEST_OUTPUT / size.max(1);
    let check = |count: usize| check_count(count, size, motion.tolerance());
    // Each level needs a keyframe, so most refusals can come before the costly part.
    let (levels, tolerance) = blend::levels(blends, motion, room.min(MOST_STOPS));
    check(levels.len())?;
    let knots = timeline::plan(motion, &levels, tolerance).ok_or_else(|| too_many_stops(motion.tolerance()))?;
    check(knots.len())?;
    Ok(knots)
}

impl Keyframes {
    /// The keyframes, in order.
    pub fn frames(&self) -> &[Keyframe] {
        &self.frames
    }

    #[cfg(feature = "wasm-keyframes")]
    pub(crate) fn into_frames(self) -> Vec<Keyframe> {
        self.frames
    }

    /// The CSS properties, in kebab-case: one for each change, but one for all the axes of a transform.
    pub fn properties(&self) -> &[String] {
        &self.properties
    }

    /// Each property's key in a Web Animations keyframe.
    #[cfg(any(feature = "web", feature = "wasm-keyframes"))]
    pub(crate) fn keys(&self) -> Result<Vec<String>> {
        let mut keys = Vec::new();
        for name in &self.properties {
            let property = Property::css(name)?;
            if property.standard_name().starts_with("-webkit-") {
                let template = "Chromium ignores {} in Web Animations. Use springKeyframesCss, or target.";
                return Err(Error::about(ErrorCode::UnknownProperty, name, template));
            }
            keys.push(crate::css::name::keyframe_name(property.standard_name()));
        }
        Ok(keys)
    }

    /// Whether the browser blends some pair, which needs `linear()`.
    pub fn uses_linear(&self) -> bool {
        self.uses_linear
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
            return Err(Error::expected(ErrorCode::InvalidValue, "name", allowed).quoted(name));
        }
        let mut css =
            fill("@keyframes {} {\n  /* animation: {} {}ms both */\n", &[name, name, &show(self.duration_ms)]);
        let has = |names: &str| self.properties.iter().any(|property| matches(property, names));
        let mixes_transforms = has("*transform") && has("translate rotate scale");
        for frame in &self.frames {
            css.push_str(&fill("  {}% {", &[&show(round_to(frame.offset * 100.0, 13))]));
            for (property, value) in self.properties.iter().zip(&frame.values).filter(|(_, value)| !value.is_empty()) {
                // Lightning CSS takes `transform` for a shorthand of the other three, and drops or misplaces them. It
                // joins nothing across an `unset`. Two keyframes of one percentage would lose an easing in cssnano.
                if mixes_transforms && matches(property, "transform -webkit-transform translate rotate scale") {
                    css.push_str(&fill(" {}: unset;", &[property]));
                }
                // esbuild rewrites `oklab()` as hex, which a browser blends in sRGB. It leaves a `var()` alone.
                let has_oklab = value.as_bytes().windows(6).any(|text| text == b"oklab(");
                let template = if has_oklab { " {}: var(--springfit-unset, {});" } else { " {}: {};" };
                css.push_str(&fill(template, &[property, value]));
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
