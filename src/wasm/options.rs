//! Reads the `options` argument of the full module's functions.

use wasm_bindgen::prelude::*;

use super::JsResult;
use super::input::{for_each_property, wrong_type};
use crate::base::number::show;
use crate::base::text::{quote, suggest};
use crate::{ColorSpace, Error, ErrorCode};

/// The value of each of `names`, or `undefined`. Any other name is an error.
pub(super) fn read_options<const N: usize>(
    argument: &str,
    options: &JsValue,
    names: &[&str; N],
) -> JsResult<[JsValue; N]> {
    let mut values = [JsValue::UNDEFINED; N];
    read_into(argument, options, names, &mut values)?;
    Ok(values)
}

fn read_into(argument: &str, options: &JsValue, names: &[&str], values: &mut [JsValue]) -> JsResult<()> {
    if options.is_undefined() {
        return Ok(());
    }
    for_each_property((argument, "an object"), options, names, &mut |name, value| {
        let Some((_, slot)) = names.iter().zip(values.iter_mut()).find(|(known, _)| **known == name) else {
            let parts: &[&str] = &[&quote(name), argument, &suggest(name, names)];
            return Err(Error::new(ErrorCode::UnknownOption, name, "There is no {} in {}. {}", parts).into());
        };
        *slot = value;
        Ok(())
    })
}

pub(super) fn color_space(value: &JsValue) -> JsResult<ColorSpace> {
    match value.as_string().as_deref() {
        Some("luv") => Ok(ColorSpace::Luv),
        Some("oklab") => Ok(ColorSpace::Oklab),
        _ if value.is_undefined() => Ok(ColorSpace::Oklab),
        _ => Err(wrong_type("colorSpace", "\"oklab\" or \"luv\"", value)),
    }
}

/// A CSS value, given as a string or a number.
pub(super) fn css_text(name: &str, value: &JsValue) -> JsResult<String> {
    let number = value.as_f64().filter(|number| number.is_finite());
    number.map(show).or_else(|| value.as_string()).ok_or_else(|| wrong_type(name, "a string or a finite number", value))
}
