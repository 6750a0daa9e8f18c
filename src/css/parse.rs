//! Reads a CSS value. Whatever it accepts is safe to print inside a rule in a `<style>` element.

use super::property::matches;
use super::{Channel, LARGEST, Limits, Node, Property, Value, color_syntax, path};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::{decimal_length, parse_decimal};
use crate::base::text::{fill, quote, trim};

const LONGEST: usize = 1_000_000;
const DEEPEST: usize = 32;
/// More units than any real `calc()` mixes. It keeps merging them linear.
pub(super) const MOST_TERMS: usize = 16;

/// Units with a fixed size, which need no `calc()` to meet.
const CONVERSIONS: [(&str, f64, &str); 8] = [
    ("turn", 360.0, "deg"),
    ("rad", 180.0 / std::f64::consts::PI, "deg"),
    ("grad", 0.9, "deg"),
    ("in", 96.0, "px"),
    ("cm", 96.0 / 2.54, "px"),
    ("mm", 96.0 / 25.4, "px"),
    ("pt", 96.0 / 72.0, "px"),
    ("pc", 16.0, "px"),
];

/// What the value should have been, for the message.
pub(super) type Parsed<T> = std::result::Result<T, &'static str>;
pub(super) const WELL_FORMED: &str =
    "a CSS value with balanced brackets and quotes, and no { } ; < > ! or \\ outside them";

impl Value {
    /// `label` is the property as the user wrote it.
    pub fn parse(text: &str, property: &Property, label: &str) -> Result<Self> {
        let nodes = if text.len() > LONGEST {
            Err("at most 1 MB long")
        } else if (property.is_attribute || property.name == "d") && path::is_data(trim(text)) {
            path::parse(trim(text)).map(|data| vec![path::wrap(data, property.is_attribute)])
        } else {
            Parser { text: trim(text), at: 0 }.list(0)
        };
        match nodes {
            Ok(nodes) if !nodes.is_empty() => Ok(Self(nodes)),
            other => Err(Error::expected(
                ErrorCode::InvalidValue,
                label,
                other.err().unwrap_or("a CSS value"),
                &quote(text),
                "",
            )),
        }
    }
}

pub(super) struct Parser<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Parser<'a> {
    pub fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or_default()
    }

    pub fn take_while(&mut self, test: fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|byte| test(**byte)).count();
        self.since(start)
    }

    /// The number here, if there is one.
    pub fn number(&mut self) -> Parsed<Option<f64>> {
        let start = self.at;
        self.at += decimal_length(self.rest());
        if self.at == start {
            return Ok(None);
        }
        let number = parse_decimal(self.since(start));
        if number.abs() < LARGEST { Ok(Some(number)) } else { Err("made of numbers under 1e100") }
    }

    fn skip_space(&mut self) -> Parsed<()> {
        loop {
            self.take_while(|byte| byte.is_ascii_whitespace());
            let [b'/', b'*', comment @ ..] = self.rest() else { return Ok(()) };
            self.at += 4 + comment.windows(2).position(|pair| pair == b"*/").ok_or(WELL_FORMED)?;
        }
    }

    /// Reads to the end, or inside a function to just past its closing bracket.
    fn list(&mut self, depth: usize) -> Parsed<Vec<Node>> {
        if depth > DEEPEST {
            return Err("nested at most 32 deep");
        }
        let mut nodes = Vec::new();
        loop {
            self.skip_space()?;
            match (self.rest().first(), depth) {
                (None, 0) => return Ok(nodes),
                (None, _) | (Some(b')'), 0) => return Err(WELL_FORMED),
                (Some(b')'), _) => {
                    self.at += 1;
                    return Ok(nodes);
                }
                (Some(&first), _) => nodes.push(self.node(first, depth)?),
            }
        }
    }

    fn node(&mut self, first: u8, depth: usize) -> Parsed<Node> {
        let start = self.at;
        if let Some(number) = self.number()? {
            let unit = self.take_while(|byte| byte.is_ascii_alphabetic() || byte == b'%').to_ascii_lowercase();
            return Ok(match CONVERSIONS.iter().find(|(name, ..)| *name == unit) {
                Some((_, factor, unit)) => Node::number(number * factor, unit),
                None => Node::number(number, &unit),
            });
        }
        match first {
            b'"' | b'\'' => return self.string(first).map(Node::Word),
            b',' | b'/' | b'*' | b'+' => {
                self.at += 1;
                return Ok(Node::word(self.since(start)));
            }
            b'[' => {
                self.at += 1;
                let names = self.take_while(|byte| is_name_byte(byte) || byte == b' ');
                let [b']', ..] = self.rest() else { return Err(WELL_FORMED) };
                self.at += 1;
                return Ok(Node::Word(fill("[{}]", &[names])));
            }
            b'#' => self.at += 1,
            _ => {}
        }
        self.take_while(is_name_byte);
        let name = self.since(start);
        if let [b'(', ..] = self.rest() {
            self.at += 1;
            return self.function(name.to_ascii_lowercase(), depth);
        }
        match color_syntax::from_word(name) {
            Some(color) => Ok(Node::Color(color)),
            None if name.is_empty() => Err(WELL_FORMED),
            None if first == b'#' => Err("a colour such as #f60 or #ff660080"),
            None => Ok(Node::word(name)),
        }
    }

    fn function(&mut self, name: String, depth: usize) -> Parsed<Node> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        if name == "url" && !matches!(self.rest(), [b'"' | b'\'', ..]) {
            return Ok(Node::Word(fill("url({})", &[&self.bare_url()?])));
        }
        let mut arguments = self.list(depth + 1)?;
        let is_color = matches(&name, color_syntax::FUNCTIONS);
        if is_color && let Some(color) = color_syntax::from_function(&name, &arguments) {
            return Ok(Node::Color(color));
        }
        if name == "path"
            && let Some(Node::Word(data)) = arguments.last()
        {
            let data = path::parse(data.get(1..data.len() - 1).unwrap_or_default())?;
            arguments.pop();
            arguments.push(Node::Function(path::QUOTED.into(), data));
        }
        if matches(&name, "calc ") {
            return Ok(sum(&arguments).unwrap_or(Node::Function(name, arguments)));
        }
        // Only a browser can tell what these come to, so the numbers in them mean nothing to us.
        let is_opaque = is_color || matches(&name, "url var env attr color-mix light-dark");
        let function = Node::Function(name, arguments);
        Ok(if is_opaque { Node::Word(Value(vec![function]).to_css()) } else { function })
    }

    /// A string, in double quotes, with whatever could end a rule or an element escaped.
    fn string(&mut self, closing: u8) -> Parsed<String> {
        self.at += 1;
        Ok(fill("\"{}\"", &[&self.escaped_until(closing)?]))
    }

    fn bare_url(&mut self) -> Parsed<String> {
        let url = self.escaped_until(b')')?;
        let is_plain = url.bytes().all(|byte| byte > b' ' && !matches!(byte, b'\\' | b'\'' | b'('));
        Ok(if is_plain { url } else { fill("\"{}\"", &[trim(&url)]) })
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
                text.push('\\');
            }
            if hex.is_empty() {
                text.push(character)
            } else {
                text.push_str(hex)
            }
            is_escaped = false;
        }
        Err(WELL_FORMED)
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | 0x80..)
}

/// Works out a `calc()` of numbers alone.
fn sum(nodes: &[Node]) -> Option<Node> {
    let mut total: Vec<(Channel, String)> = Vec::new();
    let mut nodes = nodes.iter().peekable();
    let mut factor = 1.0;
    loop {
        let Node::Number(first, _) = nodes.next()? else { return None };
        let mut terms = first;
        while let Some(operator) = nodes.next_if(|node| node.is_word("*") || node.is_word("/")) {
            let Node::Number(operand, _) = nodes.next()? else { return None };
            match (plain_number(terms), plain_number(operand), operator.is_word("*")) {
                (_, Some(number), true) => factor *= number,
                (_, Some(number), false) => factor /= number,
                (Some(number), None, true) => (factor, terms) = (factor * number, operand),
                _ => return None,
            }
        }
        for (channel, unit) in terms {
            match total.iter_mut().find(|(_, other)| other == unit) {
                Some((sum, _)) => sum.value += factor * channel.value,
                None => total.push((Channel::resting(factor * channel.value), unit.clone())),
            }
        }
        if total.len() > MOST_TERMS || !total.iter().all(|(channel, _)| channel.value.abs() < LARGEST) {
            return None;
        }
        factor = match nodes.next() {
            None => return Some(Node::Number(total, Limits::NONE)),
            Some(operator) if operator.is_word("+") => 1.0,
            Some(operator) if operator.is_word("-") => -1.0,
            Some(_) => return None,
        };
    }
}

pub(super) fn plain_number(terms: &[(Channel, String)]) -> Option<f64> {
    match terms {
        [(channel, unit)] if unit.is_empty() => Some(channel.value),
        _ => None,
    }
}
