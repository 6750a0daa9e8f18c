//! Reads a CSS value. Whatever it accepts is safe to print inside a rule in a `<style>` element.

use super::calc::{INFINITY, sum};
use super::cursor::{Cursor, Parsed, WELL_FORMED};
use super::traits::COLOR;
use super::{Node, Property, Value, color_syntax, effects, meaning, path};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::{LENGTH_RULE, LONGEST, fill, is_name_byte, matches, push, trim};

const DEEPEST: usize = 32;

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

impl Value {
    /// `label` is the property as the user wrote it.
    pub fn parse(text: &str, property: &Property, label: &str) -> Result<Self> {
        Self::parse_written(text, property, label).map(|(value, _)| value)
    }

    /// Also the value as it was written, but without comments, and with whatever could end a rule escaped.
    pub fn parse_written(text: &str, property: &Property, label: &str) -> Result<(Self, String)> {
        let mut parser = Parser { cursor: Cursor { text: trim(text), at: 0 }, property, written: String::new() };
        let nodes = if text.len() > LONGEST {
            Err(LENGTH_RULE)
        } else if (property.is_attribute || property.name == "d") && path::is_data(trim(text)) {
            path::parse(trim(text)).map(|data| {
                let value = Self(vec![path::wrap(data, property.is_attribute)]);
                parser.written = value.to_css();
                value.0
            })
        } else {
            parser.list(0)
        };
        match nodes {
            Ok(nodes) if !nodes.is_empty() => Ok((Self(nodes), property.with_unit(&parser.written))),
            other => {
                let allowed = other.err().unwrap_or("a CSS value");
                Err(Error::expected(ErrorCode::InvalidValue, label, allowed).quoted(text))
            }
        }
    }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    property: &'a Property,
    /// All that has been read, in its safe form.
    written: String,
}

impl Parser<'_> {
    /// Reads to the end, or inside a function to just past its closing bracket.
    fn list(&mut self, depth: usize) -> Parsed<Vec<Node>> {
        if depth > DEEPEST {
            return Err("nested at most 32 deep");
        }
        let mut nodes = Vec::new();
        loop {
            if self.cursor.skip_space()? {
                push(&mut self.written, ' ');
            }
            match (self.cursor.rest().first(), depth) {
                (None, 0) => return Ok(nodes),
                (None, _) | (Some(b')'), 0) => return Err(WELL_FORMED),
                (Some(b')'), _) => {
                    self.cursor.at += 1;
                    push(&mut self.written, ')');
                    return Ok(nodes);
                }
                (Some(&first), _) => nodes.push(self.node(first, depth)?),
            }
        }
    }

    fn node(&mut self, first: u8, depth: usize) -> Parsed<Node> {
        let cursor = &mut self.cursor;
        let start = cursor.at;
        let node = if let Some(number) = cursor.number()? {
            let unit = cursor.take_while(|byte| byte.is_ascii_alphabetic() || byte == b'%').to_ascii_lowercase();
            match CONVERSIONS.iter().find(|(name, ..)| *name == unit) {
                Some((_, factor, unit)) => Node::number(number * factor, unit),
                None => Node::number(number, &unit),
            }
        } else if matches!(first, b'"' | b'\'') {
            let string = cursor.string(first)?;
            self.written.push_str(&string);
            return Ok(Node::Word(string));
        } else if matches!(first, b',' | b'/' | b'*' | b'+') || (depth > 0 && matches!(first, b':' | b'=')) {
            cursor.at += 1;
            Node::word(cursor.since(start))
        } else if first == b'[' {
            cursor.at += 1;
            cursor.take_while(|byte| is_name_byte(byte) || byte == b' ');
            let [b']', ..] = cursor.rest() else { return Err(WELL_FORMED) };
            cursor.at += 1;
            Node::word(cursor.since(start))
        } else {
            cursor.at += usize::from(first == b'#');
            cursor.take_while(is_name_byte);
            let name = cursor.since(start);
            if let [b'(', ..] = cursor.rest() {
                cursor.at += 1;
                return self.function(name, depth);
            }
            let takes_color = self.property.traits.has(COLOR) || (depth > 0 && !self.property.is_free());
            match color_syntax::from_word(name).filter(|_| takes_color || first == b'#') {
                Some(color) => Node::Color(color),
                None if name.is_empty() => return Err(WELL_FORMED),
                None if first == b'#' => return Err("a colour such as #f60 or #ff660080"),
                None if depth > 0 && name.eq_ignore_ascii_case("infinity") => Node::number(INFINITY, ""),
                None => Node::word(name),
            }
        };
        self.written.push_str(self.cursor.since(start));
        Ok(node)
    }

    fn function(&mut self, spelt: &str, depth: usize) -> Parsed<Node> {
        let name = spelt.to_ascii_lowercase();
        self.cursor.take_while(|byte| byte.is_ascii_whitespace());
        if name == "url" && !matches!(self.cursor.rest(), [b'"' | b'\'', ..]) {
            let url = self.cursor.bare_url()?;
            self.written.push_str(&url);
            return Ok(Node::Word(url));
        }
        let start = self.written.len();
        // In lower case, we know a `var()` or a `url()` again. A custom function's name has a case of its own.
        self.written
            .push_str(&fill("{}(", &[if matches(&name, "var env attr if inherit url") { &name } else { spelt }]));
        let arguments = self.list(depth + 1)?;
        let as_written = Node::word(self.written.get(start..).unwrap_or_default());
        if as_written.is_substitution() || matches(&name, "url color-mix light-dark") {
            return Ok(as_written);
        }
        Ok(self.understand(name, arguments)?.unwrap_or(as_written))
    }

    /// `None` if only a browser can tell what the function comes to, so that the numbers in it mean nothing to us.
    fn understand(&self, name: String, mut arguments: Vec<Node>) -> Parsed<Option<Node>> {
        if matches(&name, color_syntax::FUNCTIONS) {
            return Ok(color_syntax::from_function(&name, &arguments).map(Node::Color));
        }
        if let Some(number) = sum(&arguments).filter(|_| matches(&name, "calc ")) {
            return Ok(Some(number));
        }
        if name == "path"
            && let Some(Node::Word(data)) = arguments.last().filter(|last| !last.is_substitution())
        {
            let data = path::parse(data.get(1..data.len() - 1).unwrap_or_default())?;
            arguments.pop();
            arguments.push(Node::Function(path::QUOTED.into(), data));
        }
        if self.property.is_free() {
            return Ok(Some(Node::Function(name, arguments)));
        }
        let is_known = matches(&name, meaning::FUNCTIONS) && !arguments.is_empty();
        Ok(is_known.then(|| effects::as_browsers_blend(name, arguments)).flatten())
    }
}
