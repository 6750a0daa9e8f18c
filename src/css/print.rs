//! Turns a value's numbers into what a browser should see, and that into text.

use super::color::unpremultiply;
use super::neutral::RECIPROCAL;
use super::{Node, Notation, Value, path, visit};
use crate::base::math::{larger, limit};
use crate::base::number::{push_number, round, round_to};
use crate::base::text::{matches, push};

/// Enough decimals to print any number as it was read.
const EXACT: u32 = 22;

impl Value {
    /// Calls `visitor` with each number or colour, and the index of its first channel.
    pub fn for_each_leaf(&self, visitor: &mut dyn FnMut(&Node, usize)) {
        let mut index = 0;
        visit(&self.0, &mut |node| {
            let count = match node {
                Node::Number(terms, _) => terms.len(),
                Node::Color(_) => 4,
                _ => return,
            };
            visitor(node, index);
            index += count;
        });
    }

    /// Holds `numbers`, which have this shape, within their limits.
    pub fn hold(&self, numbers: &mut [f64]) {
        self.for_each_leaf(&mut |node, index| match (node, &mut numbers[index..]) {
            // The browser clamps a calc() itself.
            (Node::Number(terms, limits), [number, ..]) if terms.len() == 1 => {
                *number = limit(*number, limits.lowest, limits.highest);
            }
            _ => {}
        });
    }

    /// The same, and puts colours in the space in which a browser will join them.
    pub fn render(&self, numbers: &mut [f64], notation: Notation) {
        self.hold(numbers);
        self.for_each_leaf(&mut |node, index| {
            if let (Node::Color(color), Some(numbers)) = (node, numbers[index..].first_chunk_mut()) {
                *numbers = color.render(numbers, notation);
            }
        });
    }

    /// Turns how far each rendered number travels into how far it may stray.
    pub fn allow(&self, spans: &mut [f64], tolerance: f64, notation: Notation) {
        spans.iter_mut().for_each(|span| *span *= tolerance);
        self.for_each_leaf(&mut |node, index| {
            if let (Node::Color(color), Some(spans)) = (node, spans[index..].first_chunk_mut::<4>()) {
                // Nothing finer can be printed.
                let finest = if color.notation(notation) == Notation::Rgb { 0.5 / 255.0 } else { 2e-6 };
                *spans = [spans.iter().copied().fold(finest, larger); 4];
            }
        });
    }

    /// Prints this shape with rendered numbers, each rounded to well within its allowance, or else exactly.
    pub fn print(&self, rendered: &[f64], allowances: &[f64], notation: Notation) -> String {
        let mut printer = Printer { text: String::new(), rendered, allowances, index: 0, notation };
        printer.list(&self.0);
        printer.text
    }

    /// Prints the value as it stands.
    pub fn to_css(&self) -> String {
        let mut numbers = self.numbers();
        self.render(&mut numbers, Notation::Oklab);
        self.print(&numbers, &[], Notation::Oklab)
    }
}

struct Printer<'a> {
    text: String,
    rendered: &'a [f64],
    allowances: &'a [f64],
    index: usize,
    notation: Notation,
}

impl Printer<'_> {
    fn list(&mut self, nodes: &[Node]) {
        for (index, node) in nodes.iter().enumerate() {
            if index > 0 && !node.is_word(",") {
                push(&mut self.text, ' ');
            }
            match node {
                Node::Word(word) => self.text.push_str(word),
                Node::Color(color) => self.color(color.notation(self.notation)),
                Node::Number(terms, _) if terms[0].1 == RECIPROCAL => match self.next_number() {
                    0.0 => self.text.push_str("none"),
                    reciprocal => self.number(round_to(1.0 / reciprocal, 6), "px"),
                },
                Node::Number(terms, limits) => {
                    self.text.push_str(if terms.len() > 1 { "calc(" } else { "" });
                    for (index, (_, unit)) in terms.iter().enumerate() {
                        let number = self.next_number();
                        if index > 0 {
                            self.text.push_str(if number < 0.0 { " - " } else { " + " });
                        }
                        let number = if index > 0 { number.abs() } else { number };
                        self.number(if limits.is_whole { round(number) } else { number }, unit);
                    }
                    self.text.push_str(if terms.len() > 1 { ")" } else { "" });
                }
                Node::Function(name, arguments) => self.function(name, arguments),
            }
        }
    }

    fn function(&mut self, name: &str, arguments: &[Node]) {
        let closing = match name {
            path::BARE => "",
            path::QUOTED => {
                push(&mut self.text, '"');
                "\""
            }
            _ => {
                self.text.push_str(name);
                // SVG attributes need translateX's capital.
                if matches(name, "translate* scale* rotate* skew*") && matches(name, "*x *y *z") {
                    let axis = self.text.pop().unwrap_or_default();
                    push(&mut self.text, axis.to_ascii_uppercase());
                }
                push(&mut self.text, '(');
                ")"
            }
        };
        self.list(arguments);
        self.text.push_str(closing);
    }

    fn next_number(&mut self) -> f64 {
        let allowance = self.allowances.get(self.index).copied().unwrap_or_default();
        let (mut decimals, mut step) = (3, 1e-3);
        while step > allowance / 20.0 && decimals < EXACT {
            (decimals, step) = (decimals + 1, step / 10.0);
        }
        self.index += 1;
        round_to(self.rendered[self.index - 1], decimals)
    }

    fn number(&mut self, number: f64, suffix: &str) {
        push_number(&mut self.text, number);
        self.text.push_str(suffix);
    }

    fn color(&mut self, notation: Notation) {
        let numbers = self.rendered[self.index..].first_chunk().copied().unwrap_or_default();
        self.index += 4;
        let ([first, second, third], alpha) = (unpremultiply(&numbers), round_to(numbers[3], 6));
        let (opening, separator, before_alpha, scale, decimals) = match notation {
            Notation::Oklab => ("oklab(", " ", " / ", 1.0, 6),
            Notation::Rgb => (if alpha < 1.0 { "rgba(" } else { "rgb(" }, ", ", ", ", 255.0, 0),
        };
        self.text.push_str(opening);
        self.number(round_to(first * scale, decimals), separator);
        self.number(round_to(second * scale, decimals), separator);
        self.number(round_to(third * scale, decimals), if alpha < 1.0 { before_alpha } else { ")" });
        if alpha < 1.0 {
            self.number(alpha, ")");
        }
    }
}
