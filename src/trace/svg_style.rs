//! The part of CSS that decides whether an SVG element is drawn, and how it is turned.

use super::comments::without_comments;
use super::refuse_at;
use crate::base::error::Result;
use crate::base::text::{is_name_byte, matches, strip_suffix};
use crate::css::cursor::Cursor;

/// The last three would change a curve in ways that we do not follow.
pub(super) const PROPERTIES: [&str; 7] = ["display", "opacity", "visibility", "transform", "rotate", "scale", "d"];
/// Each element is matched against every rule.
const MOST_RULES: usize = 256;
/// A value's rank decides which wins. An attribute has 0, and a rule 1 more than its specificity.
pub(super) const INLINE: u32 = 1 << 20;
const IMPORTANT: u32 = 1 << 21;

/// For each of [`PROPERTIES`], the winning value so far and its rank.
#[derive(Default)]
pub(super) struct Style(pub [(u32, String); PROPERTIES.len()]);

impl Style {
    pub fn set(&mut self, property: &str, value: &str, mut rank: u32) {
        let mut value = value.trim_ascii();
        if let Some(plain) = strip_suffix(value, "important").and_then(|rest| rest.trim_ascii().strip_suffix('!')) {
            (value, rank) = (plain.trim_ascii(), rank + IMPORTANT);
        }
        for (name, own) in PROPERTIES.iter().zip(&mut self.0) {
            if name.eq_ignore_ascii_case(property) && rank >= own.0 {
                *own = (rank, value.into());
            }
        }
    }

    pub fn declare(&mut self, declarations: &str, rank: u32) {
        for declaration in split(&without_comments(declarations), b';') {
            let mut halves = split(declaration, b':');
            self.set(halves.next().unwrap_or_default(), halves.next().unwrap_or_default(), rank);
        }
    }
}

/// The trimmed stretches between the `separator`s.
pub(super) fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut start = 0;
    text.as_bytes().split(move |byte| *byte == separator).map(move |piece| {
        start += piece.len() + 1;
        text.get(start - piece.len() - 1..start - 1).unwrap_or_default().trim_ascii()
    })
}

/// A selector such as `path.axis`, and its declarations.
pub(super) struct Rule(String, String);

/// Adds the rules that set any of [`PROPERTIES`]. `sheet` stands at the place `at` in `text`.
pub(super) fn read_rules(sheet: &str, text: &str, at: usize, rules: &mut Vec<Rule>) -> Result<()> {
    let mut depth = 0_usize;
    for rule in split(&without_comments(sheet), b'}') {
        let parts: Vec<&str> = split(rule, b'{').collect();
        depth += parts.len() - 1;
        if let [.., before, body] = parts[..] {
            let mut style = Style::default();
            style.declare(body, 1);
            // What follows a statement such as @import, or the start of a CDATA section.
            let list = split(before, b';').last().unwrap_or_default();
            let list = list.strip_prefix("<![CDATA[").unwrap_or(list);
            for selector in split(list, b',').filter(|_| style.0.iter().any(|(rank, _)| *rank > 0)) {
                let is_simple = selector.bytes().all(|byte| is_name_byte(byte) || matches!(byte, b'.' | b'#' | b'*'));
                if depth > 1 || !is_simple || rules.len() == MOST_RULES {
                    let problem = "has a <style> that hides or turns elements in a way that cannot be followed. \
                                   Export it with inline styles, or paste only the path";
                    return Err(refuse_at(problem, text, at));
                }
                rules.push(Rule(selector.into(), body.into()));
            }
        }
        depth = depth.saturating_sub(1);
    }
    Ok(())
}

impl Rule {
    pub fn apply(&self, style: &mut Style, name: &str, id: &str, classes: &str) {
        let (mut cursor, mut rank) = (Cursor { text: &self.0, at: 0 }, 1);
        while let Some(&mark) = cursor.rest().first() {
            cursor.at += usize::from(!is_name_byte(mark));
            let word = cursor.take_while(is_name_byte);
            let (fits, weight) = match mark {
                b'*' => (true, 0),
                b'#' => (word == id, 1 << 12),
                b'.' => (matches(word, classes), 1 << 6),
                _ => (word.eq_ignore_ascii_case(name), 1),
            };
            if !fits {
                return;
            }
            rank += weight;
        }
        style.declare(&self.1, rank);
    }
}
