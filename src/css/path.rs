//! SVG path data, whose numbers run together by rules of their own.

use super::cursor::{Cursor, Parsed};
use super::{Channel, Limits, Node};
use crate::base::text::push;

/// The names of the pseudo-functions that hold path data. No parsed name can look like them.
pub(super) const QUOTED: &str = "\"";
pub(super) const BARE: &str = " ";

pub(crate) fn is_data(text: &str) -> bool {
    matches!(text.as_bytes(), [b'M' | b'm', next, ..] if next.is_ascii_whitespace() || matches!(next, b'0'..=b'9' | b'.' | b'-' | b'+'))
}

/// An attribute takes the data as it is, and the CSS property takes `path("…")`.
pub(super) fn wrap(data: Vec<Node>, is_attribute: bool) -> Node {
    if is_attribute {
        return Node::Function(BARE.into(), data);
    }
    Node::Function("path".into(), vec![Node::Function(QUOTED.into(), data)])
}

/// One command of a path, with its arguments. An arc's flags are among them, as 0 or 1.
pub(crate) struct Command {
    pub letter: u8,
    pub numbers: Vec<f64>,
}

/// Reads the next command, whose letter may be left to repeat the `previous` one. Before the first, that is `Z`.
pub(crate) fn next_command(cursor: &mut Cursor, previous: u8) -> Parsed<Option<Command>> {
    const PATH_DATA: &str = "SVG path data on one line, such as M0 0 L10 10";
    let letter = match next_byte(cursor) {
        None => return Ok(None),
        Some(letter) if letter.is_ascii_alphabetic() => {
            cursor.at += 1;
            if letter == b'z' { b'Z' } else { letter }
        }
        // Further points after a move are lines: M is followed by L, and m by l.
        Some(_) if matches!(previous, b'M' | b'm') => previous - 1,
        Some(_) if previous == b'Z' => return Err(PATH_DATA),
        Some(_) => previous,
    };
    let count = match letter.to_ascii_lowercase() {
        b'z' => 0,
        b'h' | b'v' => 1,
        b'm' | b'l' | b't' => 2,
        b's' | b'q' => 4,
        b'c' => 6,
        b'a' => 7,
        _ => return Err(PATH_DATA),
    };
    let mut numbers = Vec::new();
    for index in 0..count {
        numbers.push(match next_byte(cursor) {
            // An arc's flags are single digits.
            Some(flag @ (b'0' | b'1')) if count == 7 && matches!(index, 3 | 4) => {
                cursor.at += 1;
                f64::from(flag - b'0')
            }
            _ if count == 7 && matches!(index, 3 | 4) => return Err(PATH_DATA),
            _ => cursor.number()?.ok_or(PATH_DATA)?,
        });
    }
    Ok(Some(Command { letter, numbers }))
}

/// Spells out every command, so that `M0 0 5 5` matches `M 0,0 L 9,9`.
pub(super) fn parse(text: &str) -> Parsed<Vec<Node>> {
    let (mut cursor, mut nodes, mut previous) = (Cursor { text, at: 0 }, Vec::new(), b'Z');
    while let Some(Command { letter, numbers }) = next_command(&mut cursor, previous)? {
        previous = letter;
        let mut word = String::new();
        push(&mut word, letter.into());
        nodes.push(Node::Word(word));
        for (index, &number) in numbers.iter().enumerate() {
            nodes.push(match (numbers.len(), index) {
                // An arc's flags do not blend, and its radii are not negative.
                (7, 3 | 4) => Node::word(if number == 0.0 { "0" } else { "1" }),
                (7, 0 | 1) => Node::Number(vec![(Channel::resting(number.abs()), String::new())], Limits::POSITIVE),
                _ => Node::number(number, ""),
            });
        }
    }
    Ok(nodes)
}

fn next_byte(cursor: &mut Cursor) -> Option<u8> {
    cursor.take_while(|byte| byte.is_ascii_whitespace() || byte == b',');
    cursor.rest().first().copied()
}
