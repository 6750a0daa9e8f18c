//! Takes CSS comments out of a text.

use crate::base::text::{push, trim};
use crate::css::cursor::Cursor;

/// Markup, which may stand in quotes, has comments of another kind and is left as it is.
pub(super) fn without_comments(text: &str) -> String {
    let (mut bare, mut cursor) = (String::new(), Cursor { text, at: 0 });
    let mut is_markup = None;
    while !cursor.rest().is_empty() {
        bare.push_str(cursor.take_while(|byte| byte != b'/'));
        // Only spaces have come so far, which need not be kept.
        if is_markup.is_none() {
            bare = bare.trim_ascii_start().into();
        }
        is_markup = is_markup.or_else(|| match trim(&bare).as_bytes() {
            [] => None,
            [b'<', b'!', b'[', ..] => Some(false),
            start => Some(matches!(start, [b'<', ..] | [b'"' | b'\'', b'<', ..])),
        });
        if let [b'/', after @ ..] = cursor.rest() {
            // As in CSS, a comment that never closes goes on to the end.
            let length =
                |comment: &[u8]| comment.windows(2).position(|pair| pair == b"*/").map_or(text.len(), |at| at + 4);
            let comment = after.strip_prefix(b"*").filter(|_| is_markup != Some(true)).map(length);
            push(&mut bare, if comment.is_some() { ' ' } else { '/' });
            cursor.at += comment.unwrap_or(1);
        }
    }
    bare
}
