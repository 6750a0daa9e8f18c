//! Small text helpers that keep `core::fmt` and Unicode tables out of the wasm.

use std::str::Chars;

/// The most bytes of a CSS value or a pasted curve.
pub(crate) const LONGEST: usize = 1_000_000;
pub(crate) const LENGTH_RULE: &str = "at most 1 MB long";

/// One copy of UTF-8's encoder, for all that is not in a hurry.
#[inline(never)]
pub(crate) fn push(text: &mut String, character: char) {
    text.push(character);
}

/// Likewise, one copy of its decoder.
#[inline(never)]
pub(crate) fn next(characters: &mut Chars) -> Option<char> {
    characters.next()
}

/// Replaces each `{}` in `template` with the next of `values`.
#[inline(never)]
pub(crate) fn fill(template: &str, values: &[&str]) -> String {
    let mut text = String::new();
    let mut rest = copy_to_gap(&mut text, template);
    for value in values {
        text.push_str(value);
        rest = copy_to_gap(&mut text, rest);
    }
    text
}

/// Appends `template` up to its first `{}`, and returns what follows that.
#[inline(never)]
pub(crate) fn copy_to_gap<'a>(text: &mut String, template: &'a str) -> &'a str {
    let mut characters = template.chars();
    while let Some(character) = next(&mut characters) {
        if character == '{' && characters.as_str().starts_with('}') {
            next(&mut characters);
            break;
        }
        push(text, character);
    }
    characters.as_str()
}

/// A user's text for a message: in quotes, on one line, and cut if long.
#[inline(never)]
pub(crate) fn quote(text: &str) -> String {
    let (mut quoted, mut characters, mut room) = (String::new(), text.chars(), 80);
    push(&mut quoted, '"');
    while let Some(character) = next(&mut characters) {
        if room == 0 {
            push(&mut quoted, '…');
            break;
        }
        push(&mut quoted, if character.is_control() { ' ' } else { character });
        room -= 1;
    }
    push(&mut quoted, '"');
    quoted
}

/// Also the no-break, thin and zero-width spaces that come with pasted text.
pub(crate) fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
}

pub(crate) fn trim(text: &str) -> &str {
    // In one pass, as reading backward would need a second decoder.
    let (mut characters, mut start, mut after) = (text.chars(), None, 0);
    loop {
        let rest = characters.as_str();
        match next(&mut characters) {
            Some(character) if is_space(character) => {}
            Some(_) => (start, after) = (start.or(Some(rest)), characters.as_str().len()),
            None => return start.and_then(|start| start.get(..start.len() - after)).unwrap_or_default(),
        }
    }
}

/// `text` without `suffix`, in any letter case.
pub(crate) fn strip_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (head, tail) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    tail.eq_ignore_ascii_case(suffix).then_some(head)
}

/// Whether `name` can stand in a CSS identifier without an escape.
pub(crate) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(is_name_byte)
}

pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | 0x80..)
}

/// Whether `name` is one of `patterns`, which have spaces between them. A `*` at one end stands for anything.
pub(crate) fn matches(name: &str, patterns: &str) -> bool {
    patterns.as_bytes().split(|byte| *byte == b' ').any(|pattern| match pattern {
        [b'*', ending @ ..] => name.as_bytes().ends_with(ending),
        [beginning @ .., b'*'] => name.as_bytes().starts_with(beginning),
        _ => name.as_bytes() == pattern,
    })
}

/// The known name that an unknown one most resembles, if any is near.
pub(crate) fn nearest_name<'a>(unknown: &str, known: &[&'a str]) -> Option<&'a str> {
    // Two slips, or a third of a long name.
    let mut fewest_edits = 3.max(unknown.len().min(15) / 3 + 1).min(unknown.len());
    let mut nearest = None;
    for name in known {
        let edits = edit_distance(unknown.as_bytes(), name.as_bytes());
        if edits < fewest_edits {
            (fewest_edits, nearest) = (edits, Some(*name));
        }
    }
    nearest
}

/// Levenshtein distance over the first 31 bytes, which every known name fits in, ignoring letter case.
fn edit_distance(left: &[u8], right: &[u8]) -> usize {
    let mut row: [usize; 32] = std::array::from_fn(|column| column);
    for (line, from) in left.iter().take(31).enumerate() {
        let mut diagonal = line;
        let mut beside = line + 1;
        row[0] = beside;
        for (cell, to) in row[1..].iter_mut().zip(right) {
            beside = (diagonal + usize::from(from | 0x20 != to | 0x20)).min(beside.min(*cell) + 1);
            diagonal = std::mem::replace(cell, beside);
        }
    }
    row[right.len().min(31)]
}
