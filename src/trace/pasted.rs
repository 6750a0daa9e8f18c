//! Finds the curve, and its time, in text as it is pasted from a stylesheet or a script.

use super::comments::without_comments;
use super::css_easing::{ANY_CURVE, is_easing};
use super::{refuse, refuse_at};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::tidy;
use crate::base::text::{is_name_byte, strip_suffix, trim};
use crate::css::cursor::Cursor;
use crate::spec::options::LONGEST_MS;

/// Without comments, a declaration's name, its `!important` and `;`, or quotes.
pub(super) fn unwrap(text: &str) -> String {
    let bare = without_comments(text);
    let text = trim(&bare);
    let text = trim(text.strip_suffix(';').unwrap_or(text));
    let text = trim(strip_suffix(text, "!important").unwrap_or(text));
    let mut cursor = Cursor { text, at: 0 };
    cursor.take_while(is_name_byte);
    let text = if let [b':', ..] = cursor.rest() { trim(text.get(cursor.at + 1..).unwrap_or_default()) } else { text };
    match text.as_bytes() {
        [first @ (b'"' | b'\''), .., last] if first == last => trim(text.get(1..text.len() - 1).unwrap_or_default()),
        _ => text,
    }
    .into()
}

/// The milliseconds, if any are given, and the easing: of `300ms ease`, or of a whole `transition` or `animation`.
pub(super) fn timed_easing(text: &str) -> Result<(Option<f64>, &str)> {
    let mut cursor = Cursor { text, at: 0 };
    let (mut found, mut item, mut words) = (None, (None, None), 0);
    loop {
        cursor.take_while(|byte| byte.is_ascii_whitespace());
        let start = cursor.at;
        if let [] | [b',', ..] = cursor.rest() {
            // An item with no easing has `ease`, which is not what was pasted for.
            if let (time, Some((at, easing))) = std::mem::take(&mut item)
                && found.replace((time, easing)).is_some_and(|earlier| earlier != (time, easing))
            {
                return Err(refuse_at(SEVERAL, text, at));
            }
            if cursor.rest().is_empty() {
                break;
            }
            cursor.at += 1;
        } else if let Some(time) = time(&mut cursor) {
            // A second time is the delay.
            item.0 = item.0.or(Some(time));
        } else {
            let word = component(&mut cursor)?;
            words += 1;
            if word.starts_with("var(") || word.starts_with("calc(") {
                return Err(refuse_at("has a value that may be its time or its easing. Write that out", text, start));
            }
            if is_easing(word) && item.1.replace((start, word)).is_some() {
                return Err(refuse_at(SEVERAL, text, start));
            }
        }
    }
    let (time, easing) = match found {
        // Other words belong to a declaration, which has a time, and are a mistake without one.
        Some((time, easing)) if time.is_some() || words == 1 => (time, easing),
        _ => {
            let mut cursor = Cursor { text, at: 0 };
            (time(&mut cursor), trim(text.get(cursor.at..).unwrap_or_default()))
        }
    };
    match time {
        Some(time) if !(0.0..=LONGEST_MS).contains(&time) => {
            Err(Error::expected(ErrorCode::OutOfRange, "duration", "from 0 to 10 minutes").number(time))
        }
        _ if easing.is_empty() => Err(refuse(ANY_CURVE, text)),
        _ => Ok((time, easing)),
    }
}

const SEVERAL: &str = "has several easings. Paste only the one that you want, with its time";

/// In milliseconds. It moves on only if there is one.
fn time(cursor: &mut Cursor) -> Option<f64> {
    let mut ahead = Cursor { ..*cursor };
    let number = ahead.number().ok()??;
    let milliseconds = match strip_suffix(ahead.take_while(|byte| byte.is_ascii_alphabetic()), "s")? {
        "" => tidy(number * 1000.0),
        "m" | "M" => number,
        _ => return None,
    };
    cursor.at = ahead.at;
    Some(milliseconds)
}

/// A word, with its arguments if it has any.
fn component<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str> {
    let start = cursor.at;
    cursor.take_while(|byte| !byte.is_ascii_whitespace() && !matches!(byte, b',' | b'('));
    let mut ahead = Cursor { ..*cursor };
    ahead.take_while(|byte| byte.is_ascii_whitespace());
    if let [b'(', ..] = ahead.rest() {
        let mut depth = 0;
        let closing = ahead.rest().iter().position(|byte| {
            depth += i32::from(*byte == b'(') - i32::from(*byte == b')');
            depth == 0
        });
        cursor.at =
            ahead.at + 1 + closing.ok_or_else(|| refuse_at("lacks the ) for a bracket", cursor.text, ahead.at))?;
    }
    Ok(trim(cursor.since(start)))
}
