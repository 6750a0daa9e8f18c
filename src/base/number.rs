//! Numbers to and from text.

use crate::base::text::{strip_suffix, trim};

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

/// The number that digits, a sign, a point and an exponent spell, or NaN. Only text with no exponent may be given one.
#[cfg(not(feature = "wasm-page"))]
pub(crate) fn parse_decimal(text: &str, exponent: u32) -> f64 {
    if exponent == 0 { text.parse() } else { format!("{text}e{exponent}").parse() }.unwrap_or(f64::NAN)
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
pub(crate) fn parse(text: &str, shift: u32) -> Option<f64> {
    let text = trim(text);
    match strip_suffix(text, "infinity").map(str::as_bytes) {
        Some([] | [b'+']) => return Some(f64::INFINITY),
        Some([b'-']) => return Some(f64::NEG_INFINITY),
        _ => {}
    }
    let text = strip_suffix(text, ".").unwrap_or(text);
    // The parsers also take words, other bases, and a point with no digit after it. They refuse any other misplaced
    // sign or point, which spares the easing module `decimal_length`.
    let (mut needs_digit, mut has_exponent) = (true, false);
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' | b'+' | b'-' | b'.' => {}
            b'e' | b'E' if !needs_digit => has_exponent = true,
            _ => return None,
        }
        needs_digit = byte == b'.';
    }
    let number = if has_exponent { parse_decimal(text, 0) * power_of_ten(shift) } else { parse_decimal(text, shift) };
    (!needs_digit && !number.is_nan()).then_some(number)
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
#[inline(never)]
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

/// What numbers are printed into.
pub(crate) trait Ascii {
    fn put(&mut self, character: u8);

    fn put_all(&mut self, characters: &[u8]) {
        characters.iter().for_each(|character| self.put(*character));
    }
}

impl Ascii for String {
    fn put(&mut self, character: u8) {
        self.push(char::from(character & 127));
    }
}

/// UTF-16.
impl Ascii for Vec<u16> {
    fn put(&mut self, character: u8) {
        self.push(character.into());
    }
}

/// Appends a number of millionths in the fewest characters: `-.5`, `1`, `12.25`.
pub(crate) fn push_millionths(text: &mut impl Ascii, millionths: f64) {
    if millionths.abs() >= 4e9 {
        return push_shown(text, millionths / 1e6);
    }
    let size = millionths.abs() as u32;
    let (whole, mut fraction) = (size / 1_000_000, size % 1_000_000);
    if millionths < 0.0 {
        text.put(b'-');
    }
    if whole > 0 || fraction == 0 {
        push_whole(text, whole);
    }
    if fraction > 0 {
        text.put(b'.');
    }
    while fraction > 0 {
        // Wasm engines divide slowly. This product gives fraction / 100,000 for any fraction under a million.
        let digit = ((u64::from(fraction) * 687_195) >> 36) as u32;
        text.put(b'0' + digit as u8);
        fraction = (fraction - digit * 100_000) * 10;
    }
}

fn push_whole(text: &mut impl Ascii, whole: u32) {
    if whole >= 10 {
        push_whole(text, whole / 10);
    }
    text.put(b'0' + (whole % 10) as u8);
}

/// Appends the shortest text that reads back as `number`, without the 0 before a point.
pub(crate) fn push_number(text: &mut impl Ascii, number: f64) {
    let millionths = round(number * 1e6);
    if millionths / 1e6 == number {
        push_millionths(text, millionths);
    } else {
        push_shown(text, number);
    }
}

fn push_shown(text: &mut impl Ascii, number: f64) {
    match show(number).as_bytes() {
        [b'0', rest @ ..] | rest => text.put_all(rest),
    }
}

/// Rounds to `decimals` places.
pub(crate) fn round_to(number: f64, decimals: u32) -> f64 {
    let scale = power_of_ten(decimals);
    if number.abs() * scale < 1e15 { round(number * scale) / scale } else { number }
}
