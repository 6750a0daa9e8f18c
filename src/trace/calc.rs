//! Works out `calc()`, `min()`, `max()` and `clamp()` of plain numbers and percentages.

use std::f64::consts::{E, PI};

use crate::base::math::{larger, smaller};
use crate::base::text::matches;
use crate::css::cursor::Cursor;

pub(super) const DEEPEST: u32 = 32;

#[derive(Clone, Copy)]
pub(super) struct Quantity {
    pub value: f64,
    /// The power of the unit %: 0 for a number, and 1 for a percentage.
    pub percent: i32,
}

/// Reads from after the opening bracket to after the closing one.
pub(super) fn function(name: &str, cursor: &mut Cursor, depth: u32) -> Option<Quantity> {
    (depth < DEEPEST).then_some(())?;
    let (mut result, mut count) = (sum(cursor, depth)?, 1);
    while take_spaced(cursor, b',') {
        let other = sum(cursor, depth).filter(|other| other.percent == result.percent)?;
        count += 1;
        result.value = match (name, count) {
            ("max", _) | ("clamp", 2) => larger(result.value, other.value),
            ("min", _) | ("clamp", 3) => smaller(result.value, other.value),
            _ => return None,
        };
    }
    let is_known = name.is_empty() || matches(name, "calc min max") || (name == "clamp" && count == 3);
    (is_known && take_spaced(cursor, b')')).then_some(result)
}

fn take_spaced(cursor: &mut Cursor, byte: u8) -> bool {
    cursor.take_while(|byte| byte.is_ascii_whitespace());
    cursor.take(byte)
}

fn sum(cursor: &mut Cursor, depth: u32) -> Option<Quantity> {
    let mut total = product(cursor, depth)?;
    loop {
        let sign = match () {
            () if take_spaced(cursor, b'+') => 1.0,
            () if take_spaced(cursor, b'-') => -1.0,
            () => return Some(total),
        };
        total.value += sign * product(cursor, depth).filter(|term| term.percent == total.percent)?.value;
    }
}

fn product(cursor: &mut Cursor, depth: u32) -> Option<Quantity> {
    let mut total = factor(cursor, depth)?;
    loop {
        let divides = take_spaced(cursor, b'/');
        if !divides && !take_spaced(cursor, b'*') {
            return Some(total);
        }
        let Quantity { value, percent } = factor(cursor, depth)?;
        total.value = if divides { total.value / value } else { total.value * value };
        total.percent += if divides { -percent } else { percent };
    }
}

fn factor(cursor: &mut Cursor, depth: u32) -> Option<Quantity> {
    cursor.take_while(|byte| byte.is_ascii_whitespace());
    if let Some(value) = cursor.number().ok()? {
        return Some(Quantity { value, percent: take_spaced(cursor, b'%').into() });
    }
    match cursor.take_while(|byte| byte.is_ascii_alphabetic()).to_ascii_lowercase().as_str() {
        "pi" => Some(Quantity { value: PI, percent: 0 }),
        "e" => Some(Quantity { value: E, percent: 0 }),
        name => take_spaced(cursor, b'(').then(|| function(name, cursor, depth + 1))?,
    }
}
