//! The spellings of a CSS property's name.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::{fill, is_name, matches, push, trim};

/// In kebab-case, from that or camelCase. A custom property keeps its case.
pub(crate) fn css_name(written: &str) -> Result<String> {
    let written = checked(written)?;
    let is_camel = !written.bytes().any(|byte| byte == b'-') && written.bytes().any(|byte| byte.is_ascii_lowercase());
    let mut name = String::new();
    for character in written.chars() {
        if is_camel && character.is_ascii_uppercase() && !name.is_empty() {
            push(&mut name, '-');
        }
        push(&mut name, if written.starts_with("--") { character } else { character.to_ascii_lowercase() });
    }
    if matches(&name, "easing composite") {
        return Err(unknown(written));
    }
    let start = if matches(&name, "css-float css-offset") { 4 } else { 0 };
    Ok(fill(if matches(&name, "webkit-* moz-*") { "-{}" } else { "{}" }, &[name.get(start..).unwrap_or_default()]))
}

/// The key in a Web Animations keyframe, from the name in kebab-case.
#[cfg(any(feature = "web", feature = "wasm-keyframes"))]
pub(crate) fn keyframe_name(name: &str) -> String {
    let is_reserved = matches(name, "float offset");
    let mut key = fill(if is_reserved { "css" } else { "" }, &[]);
    let mut after_dash = is_reserved;
    for character in name.chars() {
        if name.starts_with("--") {
            push(&mut key, character);
        } else if character != '-' {
            let is_capital = after_dash && !key.is_empty();
            push(&mut key, if is_capital { character.to_ascii_uppercase() } else { character });
        }
        after_dash = character == '-';
    }
    key
}

pub(super) fn checked(written: &str) -> Result<&str> {
    let name = trim(written);
    let starts_well = matches!(name.as_bytes(), [b'-', b'-', _, ..] | [b'-', b'A'..=b'z', ..] | [b'A'..=b'z', ..]);
    if starts_well && is_name(name) { Ok(name) } else { Err(unknown(written)) }
}

fn unknown(name: &str) -> Error {
    let template = "{} is not a property. Use a name such as backgroundColor, background-color or --my-value.";
    Error::new(ErrorCode::UnknownProperty, name, template).quoted(name)
}
