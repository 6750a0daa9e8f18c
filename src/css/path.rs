//! SVG path data, whose numbers run together by rules of their own.

use super::parse::{Parsed, Parser};
use super::{Limits, Node};

/// The names of the pseudo-functions that hold path data. No parsed name can look like them.
pub(super) const QUOTED: &str = "\"";
pub(super) const BARE: &str = " ";

pub(super) fn is_data(text: &str) -> bool {
    matches!(text.as_bytes(), [b'M' | b'm', next, ..] if next.is_ascii_whitespace() || matches!(next, b'0'..=b'9' | b'.' | b'-' | b'+'))
}

/// An attribute takes the data as it is, and the CSS property takes `path("…")`.
pub(super) fn wrap(data: Vec<Node>, is_attribute: bool) -> Node {
    if is_attribute {
        return Node::Function(BARE.into(), data);
    }
    Node::Function("path".into(), vec![Node::Function(QUOTED.into(), data)])
}

/// Spells out every command, so that `M0 0 5 5` matches `M 0,0 L 9,9`.
pub(super) fn parse(text: &str) -> Parsed<Vec<Node>> {
    const PATH_DATA: &str = "SVG path data on one line, such as M0 0 L10 10";
    let mut parser = Parser { text, at: 0 };
    let mut nodes = Vec::new();
    let mut command = b'Z';
    loop {
        match next_byte(&mut parser) {
            None => return Ok(nodes),
            Some(letter) if letter.is_ascii_alphabetic() => {
                command = if letter == b'z' { b'Z' } else { letter };
                parser.at += 1;
            }
            // Further points after a move are lines: M is followed by L, and m by l.
            Some(_) if matches!(command, b'M' | b'm') => command -= 1,
            Some(_) if command == b'Z' => return Err(PATH_DATA),
            Some(_) => {}
        }
        nodes.push(Node::Word(char::from(command).into()));
        let count = match command.to_ascii_lowercase() {
            b'z' => 0,
            b'h' | b'v' => 1,
            b'm' | b'l' | b't' => 2,
            b's' | b'q' => 4,
            b'c' => 6,
            b'a' => 7,
            _ => return Err(PATH_DATA),
        };
        for index in 0..count {
            let next = next_byte(&mut parser);
            if count == 7 && matches!(index, 3 | 4) {
                // An arc's flags are single digits, and do not blend.
                nodes.push(Node::Word(
                    char::from(next.filter(|flag| matches!(flag, b'0' | b'1')).ok_or(PATH_DATA)?).into(),
                ));
                parser.at += 1;
                continue;
            }
            let mut node = Node::number(parser.number()?.ok_or(PATH_DATA)?, "");
            if let (Node::Number(_, limits), 7, 0 | 1) = (&mut node, count, index) {
                *limits = Limits::POSITIVE;
            }
            nodes.push(node);
        }
    }
}

fn next_byte(parser: &mut Parser) -> Option<u8> {
    parser.take_while(|byte| byte.is_ascii_whitespace() || byte == b',');
    parser.rest().first().copied()
}
