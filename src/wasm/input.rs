//! Reads JavaScript values.
//!
//! Options are read key by key rather than through serde, which lets a misspelt key pass and doubles the module.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::JsResult;
use crate::spec::vocabulary::{Input, NAMES};
use crate::{Error, ErrorCode, Spring};

#[wasm_bindgen]
extern "C" {
    // js-sys has these too, but without `catch`, and a proxy can throw from them.
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    pub(super) fn own_keys(object: &JsValue) -> JsResult<Array>;

    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn type_tag(value: &JsValue) -> JsResult<String>;

    #[wasm_bindgen(catch, js_namespace = host, js_name = isPlain)]
    pub(super) fn is_plain(value: &JsValue) -> JsResult<bool>;
}

/// A value for a message: `1.5`, `"text"`, `null`, `[object Array]`.
pub(super) fn describe(value: &JsValue) -> String {
    match (value.as_f64(), value.as_string(), value.as_bool()) {
        (Some(number), ..) => Input::Number(number).show(),
        (_, Some(text), _) => Input::Text(&text).show(),
        (.., Some(flag)) => if flag { "true" } else { "false" }.into(),
        _ if value.is_null() => "null".into(),
        _ if value.is_undefined() => "undefined".into(),
        _ => type_tag(value).unwrap_or_default(),
    }
}

#[inline(never)]
pub(super) fn wrong_type(name: &str, allowed: &str, value: &JsValue) -> JsValue {
    Error::expected(ErrorCode::InvalidValue, name, allowed, &describe(value), "").into()
}

/// Calls `visit` with each property that is not `undefined`. `known` names are also found if they are inherited, and may
/// be visited twice. An array, a `Map`, a promise or the like is refused: `argument` must be `allowed`.
pub(super) fn for_each_property(
    (argument, allowed): (&str, &str),
    object: &JsValue,
    known: &[&str],
    visit: &mut dyn FnMut(&str, JsValue) -> JsResult<()>,
) -> JsResult<()> {
    let is_plain = is_plain(object)?;
    if !is_plain && type_tag(object)? != "[object Object]" {
        return Err(wrong_type(argument, allowed, object));
    }
    let keys = own_keys(object)?;
    if !is_plain {
        for name in known {
            keys.push(&JsValue::from_str(name));
        }
    }
    for key in keys {
        let value = Reflect::get(object, &key)?;
        if !value.is_undefined() {
            visit(&key.as_string().unwrap_or_default(), value)?;
        }
    }
    Ok(())
}

/// A spring from a preset's name, an object of options, or nothing.
pub(super) fn spring(value: &JsValue) -> JsResult<Spring> {
    let mut builder = Spring::builder();
    let mut set = |name: &str, value: JsValue| {
        let outcome = match value.as_f64() {
            Some(number) => builder.set(name, Input::Number(number)),
            None => match value.as_string() {
                Some(text) => builder.set(name, Input::Text(&text)),
                None => builder.set(name, Input::Other(&describe(&value))),
            },
        };
        Ok(outcome?)
    };
    if value.is_string() {
        set("preset", value.clone())?;
    } else if !value.is_undefined() {
        for_each_property(
            ("spring", "a preset's name or an object such as { overshoot: 1.5 }"),
            value,
            &NAMES,
            &mut set,
        )?;
    }
    Ok(builder.build()?)
}

pub(super) fn name(value: &JsValue) -> JsResult<String> {
    value.as_string().ok_or_else(|| wrong_type("name", crate::output::easing::NAME_RULE, value))
}
