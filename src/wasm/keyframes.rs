//! Keyframes, SMIL and the stylesheet function.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::input;
use super::options::{color_space, css_text, read_options};
use super::vector::set;
use super::{JsResult, record};
use crate::base::text::quote;
use crate::css::Property;
use crate::{Change, Error, ErrorCode, Keyframes, Spring};

/// Names and values.
fn declarations(argument: &str, object: &JsValue) -> JsResult<Vec<(String, String)>> {
    let mut list = Vec::new();
    input::for_each_property(
        (argument, "an object of CSS properties, such as { opacity: 0 }"),
        object,
        &[],
        &mut |name, value| {
            list.push((name.into(), css_text(name, &value)?));
            Ok(())
        },
    )?;
    Ok(list)
}

fn pair<'a>(from: &'a [(String, String)], to: &'a [(String, String)]) -> JsResult<Vec<Change<'a>>> {
    let canonical = |list: &[(String, String)]| -> crate::Result<Vec<Property>> {
        let mut properties = Vec::new();
        for (name, _) in list {
            let property = Property::css(name)?;
            if properties.contains(&property) {
                return Err(crate::output::keyframes::given_twice(name));
            }
            properties.push(property);
        }
        Ok(properties)
    };
    let (from_names, to_names) = (canonical(from)?, canonical(to)?);
    let missing = |name: &str, side| {
        Error::new(
            ErrorCode::Conflict,
            name,
            "{} is missing from `{}`. Give each property at both ends.",
            &[&quote(name), side],
        )
    };
    if let Some(index) = from_names.iter().position(|name| !to_names.contains(name)) {
        return Err(missing(&from[index].0, "to").into());
    }
    let mut changes = Vec::new();
    for ((property, end), name) in to.iter().zip(&to_names) {
        let index = from_names.iter().position(|other| other == name).ok_or_else(|| missing(property, "from"))?;
        changes.push(Change { property, from: &from[index].1, to: end });
    }
    Ok(changes)
}

fn plan(from: &JsValue, to: &JsValue, spring: &JsValue, options: &JsValue) -> JsResult<Keyframes> {
    let (from, to) = (declarations("from", from)?, declarations("to", to)?);
    let [space] = read_options("options", options, &["colorSpace"])?;
    Ok(input::spring(spring)?.keyframes(&pair(&from, &to)?, color_space(&space)?)?)
}

#[wasm_bindgen]
pub fn keyframes(from: &JsValue, to: &JsValue, spring: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let keyframes = plan(from, to, spring, options)?;
    let list = Array::new();
    for frame in keyframes.frames() {
        let object = record(&[("offset", frame.offset.into()), ("easing", frame.easing.as_str().into())])?;
        for (property, value) in keyframes.properties.iter().zip(&frame.values) {
            set(&object, &property.keyframe_name(), &value.as_str().into())?;
        }
        list.push(&object);
    }
    let options = record(&[("duration", keyframes.duration_ms().into()), ("fill", "both".into())])?;
    record(&[("keyframes", list.into()), ("options", options)])
}

#[wasm_bindgen(js_name = keyframesCss)]
pub fn keyframes_css(
    name: &JsValue,
    from: &JsValue,
    to: &JsValue,
    spring: &JsValue,
    options: &JsValue,
) -> JsResult<String> {
    let name = input::name(name)?;
    Ok(plan(from, to, spring, options)?.css(&name)?)
}

#[wasm_bindgen]
pub fn smil(from: &JsValue, to: &JsValue, spring: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let [space] = read_options("options", options, &["colorSpace"])?;
    let (spring, space) = (input::spring(spring)?, color_space(&space)?);
    let smil = if to.is_object() {
        let (starts, ends) = (declarations("from", from)?, declarations("to", to)?);
        let [change] = pair(&starts, &ends)?[..] else {
            let allowed = "one attribute, such as { cx: 100 }, because each needs an <animate> of its own";
            return Err(Error::expected(
                ErrorCode::InvalidValue,
                "to",
                allowed,
                &crate::base::number::show(ends.len() as f64),
                "",
            )
            .into());
        };
        spring.smil(change, space)?
    } else {
        spring.smil(Change { property: "", from: &css_text("from", from)?, to: &css_text("to", to)? }, space)?
    };
    let object = record(&[])?;
    for (name, value) in smil.attributes() {
        set(&object, name, &value.as_str().into())?;
    }
    Ok(object)
}

/// The duration and the easing for the arguments of `spring()`.
#[wasm_bindgen(js_name = stylesheetSpring)]
pub fn stylesheet_spring(arguments: &str) -> JsResult<JsValue> {
    let easing = arguments.parse::<Spring>()?.easing()?;
    super::to_js(&(easing.duration_ms(), easing.linear()))
}
