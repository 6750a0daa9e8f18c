//! Numbers to and from text.

use crate::text::{fill, strip_suffix, trim};

// Rust's float parser and printer would be half of the small wasm module, so there the host does both.
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
pub(crate) use crate::wasm::host::{parse_decimal, show};

/// The shortest text that reads back as `number`, spelt as JavaScript spells it.
#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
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
#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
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

/// Appends `units` / 10^`decimals` in the fewest characters: `-.5`, `1`, `12.25`.
pub(crate) fn push_fixed(text: &mut String, units: i64, decimals: u32) {
    let mut digits = [0_u8; 24];
    let mut rest = units.unsigned_abs();
    let mut count = 0;
    for (place, digit) in (0..).zip(&mut digits) {
        if rest == 0 && place >= decimals {
            break;
        }
        *digit = (rest % 10) as u8;
        rest /= 10;
        count += 1;
    }
    if units <= 0 {
        text.push(if units == 0 { '0' } else { '-' });
    }
    let trailing_zeros = digits.iter().take(decimals as usize).take_while(|digit| **digit == 0).count();
    for (place, digit) in digits.iter().enumerate().take(count).skip(trailing_zeros).rev() {
        if place + 1 == decimals as usize {
            text.push('.');
        }
        text.push(char::from(b'0' | (digit & 15)));
    }
}

/// Appends `number` rounded to `decimals` places.
pub(crate) fn push_rounded(text: &mut String, number: f64, decimals: u32) {
    let units = round(number * power_of_ten(decimals));
    if units.abs() < 9e15 {
        push_fixed(text, units as i64, decimals);
    } else {
        text.push_str(&show(number));
    }
}
