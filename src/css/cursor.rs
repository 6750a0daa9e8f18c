//! Reads the tokens that CSS values, easings and path data share.

use super::LARGEST;
use crate::base::number::{decimal_length, parse_decimal};
use crate::base::text::{fill, push};

/// What the value should have been, for the message.
pub(crate) type Parsed<T> = std::result::Result<T, &'static str>;
pub(super) const WELL_FORMED: &str =
    "a CSS value with balanced brackets and quotes, and no { } ; < > ! or \\ outside them";

/// A place in a text.
pub(crate) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    pub fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or_default()
    }

    pub fn take_while(&mut self, test: fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|byte| test(**byte)).count();
        self.since(start)
    }

    /// Moves past `byte`, if that is next.
    pub fn take(&mut self, byte: u8) -> bool {
        let is_next = self.rest().first() == Some(&byte);
        self.at += usize::from(is_next);
        is_next
    }

    /// The number here, if there is one.
    pub fn number(&mut self) -> Parsed<Option<f64>> {
        let start = self.at;
        self.at += decimal_length(self.rest());
        if self.at == start {
            return Ok(None);
        }
        let number = parse_decimal(self.since(start), 0);
        if number.abs() < LARGEST { Ok(Some(number)) } else { Err("made of numbers under 1e100") }
    }

    /// Returns whether there was any space or comment.
    pub fn skip_space(&mut self) -> Parsed<bool> {
        let start = self.at;
        loop {
            self.take_while(|byte| byte.is_ascii_whitespace());
            let [b'/', b'*', comment @ ..] = self.rest() else { return Ok(self.at > start) };
            self.at += 4 + comment.windows(2).position(|pair| pair == b"*/").ok_or(WELL_FORMED)?;
        }
    }

    /// A string, in double quotes, with whatever could end a rule or an element escaped.
    pub fn string(&mut self, closing: u8) -> Parsed<String> {
        self.at += 1;
        Ok(fill("\"{}\"", &[&self.escaped_until(closing)?]))
    }

    pub fn bare_url(&mut self) -> Parsed<String> {
        let url = self.escaped_until(b')')?;
        let is_plain = url.bytes().all(|byte| byte > b' ' && !matches!(byte, b'\\' | b'\'' | b'('));
        // A space that is escaped belongs to the URL.
        let url = url.trim_ascii_start();
        let end = url.trim_ascii_end().len();
        let backslashes = url.as_bytes().iter().take(end).rev().take_while(|byte| **byte == b'\\').count();
        let url = url.get(..end + backslashes % 2).unwrap_or(url);
        Ok(fill(if is_plain { "url({})" } else { "url(\"{}\")" }, &[url]))
    }

    fn escaped_until(&mut self, closing: u8) -> Parsed<String> {
        let mut text = String::new();
        let mut is_escaped = false;
        for character in self.text.get(self.at..).unwrap_or_default().chars() {
            self.at += character.len_utf8();
            let hex = match character {
                _ if character == char::from(closing) && !is_escaped => return Ok(text),
                '\\' if !is_escaped => {
                    is_escaped = true;
                    continue;
                }
                '"' => "22 ",
                ';' => "3b ",
                '<' => "3c ",
                '{' => "7b ",
                '}' => "7d ",
                '\n' | '\r' | '\x0c' => "a ",
                _ => "",
            };
            if is_escaped || !hex.is_empty() {
                push(&mut text, '\\');
            }
            if hex.is_empty() {
                push(&mut text, character)
            } else {
                text.push_str(hex)
            }
            is_escaped = false;
        }
        Err(WELL_FORMED)
    }
}
