//! Numbers to and from text.

use crate::base::text::{fill, strip_suffix, trim};

#[cfg(feature = "wasm-page")]
pub(crate) use crate::base::host::{parse_decimal, show};

/// The shortest text that reads back as `number`, spelt as JavaScript spells it.
#[cfg(not(feature = "wasm-page"))]
pub(crate) fn show(number: f64) -> String {
    match number.abs() {
        f64::INFINITY => number.to_string().replace("inf", "Infinity"),
        0.0 => "0".into(),
        ..1e-6 => format!("{number:e}"),
        1e21.. => format!("{number:e}").replace('e', "e+"),
        _ => number.to_string(),
    }
}

/// Reads text that [`decimal_length`] has accepted.
#[cfg(not(feature = "wasm-page"))]
pub(crate) fn parse_decimal(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

/// The length of the CSS number that `text` starts with, or 0.
pub(crate) fn decimal_length(text: &[u8]) -> usize {
    let skip_sign = |at: usize| at + usize::from(matches!(text.get(at), Some(b'+' | b'-')));
    let skip_digits = |at: usize| at + text.iter().skip(at).take_while(|byte| byte.is_ascii_digit()).count();
    let start = skip_sign(0);
    let mut end = skip_digits(start);
    if text.get(end) == Some(&b'.') && skip_digits(end + 1) > end + 1 {
        end = skip_digits(end + 1);
    }
    if end == start {
        return 0;
    }
    let exponent = skip_sign(end + 1);
    if matches!(text.get(end), Some(b'e' | b'E')) && skip_digits(exponent) > exponent {
        end = skip_digits(exponent);
    }
    end
}

/// Reads a whole string as a number, whatever its spaces or letter case, and multiplies it by 10^`shift`.
/// Shifting the text rather than the float makes "1.1s" exactly 1100 ms.
pub(crate) fn parse(text: &str, shift: u8) -> Option<f64> {
    let text = trim(text);
    match strip_suffix(text, "infinity") {
        Some("" | "+") => return Some(f64::INFINITY),
        Some("-") => return Some(f64::NEG_INFINITY),
        _ => {}
    }
    let text = strip_suffix(text, ".").unwrap_or(text);
    if text.is_empty() || decimal_length(text.as_bytes()) != text.len() {
        return None;
    }
    Some(if text.bytes().any(|byte| byte | 0x20 == b'e') {
        parse_decimal(text) * power_of_ten(shift.into())
    } else {
        parse_decimal(&fill("{}e{}", &[text, &show(shift.into())]))
    })
}

/// Exact up to 10^22.
pub(crate) fn power_of_ten(exponent: u32) -> f64 {
    (0..exponent).fold(1.0, |power, _| power * 10.0)
}

/// Rounds to the nearest whole number, with one instruction in wasm.
pub(crate) fn round(number: f64) -> f64 {
    (number + 0.5).floor()
}

/// Rounds to 14 significant digits, so that a unit conversion and its inverse give back 170, not 169.99999999999997.
pub(crate) fn tidy(number: f64) -> f64 {
    let mut scale = 1.0;
    while number.abs() * scale < 1e13 {
        if scale == 1e22 {
            return number;
        }
        scale *= 10.0;
    }
    round(number * scale) / scale
}

/// Appends a number of millionths in the fewest characters: `-.5`, `1`, `12.25`.
pub(crate) fn push_millionths(text: &mut String, millionths: f64) {
    if millionths.abs() >= 4e9 {
        return text.push_str(&show(millionths / 1e6));
    }
    let size = millionths.abs() as u32;
    let (whole, mut fraction) = (size / 1_000_000, size % 1_000_000);
    if millionths < 0.0 {
        text.push('-');
    }
    if whole > 0 || fraction == 0 {
        push_whole(text, whole);
    }
    if fraction > 0 {
        text.push('.');
    }
    while fraction > 0 {
        // Wasm engines divide slowly. This product gives fraction / 100,000 for any fraction under a million.
        let digit = ((u64::from(fraction) * 687_195) >> 36) as u32;
        text.push(char::from(b'0' | (digit as u8 & 15)));
        fraction = (fraction - digit * 100_000) * 10;
    }
}

fn push_whole(text: &mut String, whole: u32) {
    if whole >= 10 {
        push_whole(text, whole / 10);
    }
    text.push(char::from(b'0' + (whole % 10) as u8));
}

/// Appends the shortest text that reads back as `number`, without the 0 before a point.
pub(crate) fn push_number(text: &mut String, number: f64) {
    let millionths = round(number * 1e6);
    if millionths / 1e6 == number {
        push_millionths(text, millionths);
    } else {
        let shown = show(number);
        text.push_str(shown.strip_prefix('0').unwrap_or(&shown));
    }
}

/// Rounds to `decimals` places.
pub(crate) fn round_to(number: f64, decimals: u32) -> f64 {
    let scale = power_of_ten(decimals);
    if number.abs() * scale < 1e15 { round(number * scale) / scale } else { number }
}
