//! Finds the one visible path in SVG markup, and the transforms around it. Nothing is fetched or expanded.

use super::{refuse, refuse_at};
use crate::base::error::Result;
use crate::base::math::sin_cos;
use crate::base::text::{matches, push};
use crate::css::cursor::Cursor;

/// The a, b, c and d of `matrix()`. A translation does not change a curve.
pub(super) type Matrix = [f64; 4];
pub(super) const IDENTITY: Matrix = [1.0, 0.0, 0.0, 1.0];

/// What is inside these is never drawn where it stands.
const UNDRAWN: &str = "defs clippath mask symbol marker pattern metadata";
/// Each class of each element is looked for in this many rules at most.
const MOST_HIDING_RULES: usize = 64;

/// What an element hands down.
#[derive(Clone, Copy)]
struct Context {
    is_drawn: bool,
    is_visible: bool,
    /// Or the place of a transform that cannot be read.
    matrix: std::result::Result<Matrix, usize>,
}

/// The path's data, and its transform.
pub(super) fn find_path(text: &str) -> Result<(String, Matrix)> {
    let (hiding, mut cursor) = (hiding_selectors(text), Cursor { text, at: 0 });
    let (mut open, mut paths) = (Vec::<Context>::new(), Vec::new());
    while skip_past(&mut cursor, b"<") {
        let start = cursor.at - 1;
        let ending: &[u8] = match cursor.rest() {
            [b'!', b'-', b'-', ..] => b"-->",
            [b'!', b'[', ..] => b"]]>",
            [b'!' | b'?' | b'/', ..] => b">",
            _ => b"",
        };
        if !ending.is_empty() {
            open.truncate(open.len().saturating_sub(cursor.rest().starts_with(b"/").into()));
            skip_past(&mut cursor, ending);
            continue;
        }
        let name = read_name(&mut cursor);
        let name = name.strip_prefix("svg:").unwrap_or(&name);
        let outer = open.last().copied().unwrap_or(Context { is_drawn: true, is_visible: true, matrix: Ok(IDENTITY) });
        let mut own = Context { is_drawn: outer.is_drawn && !matches(name, UNDRAWN), ..outer };
        let (mut data, mut style) = (None, String::new());
        let mut set = |property: &str, value: &str| match (property, value.trim_ascii()) {
            ("display", "none") | ("opacity", "0") => own.is_drawn = false,
            ("visibility", value @ ("visible" | "hidden" | "collapse")) => own.is_visible = value == "visible",
            ("transform", value) => own.matrix = outer.matrix.and_then(|matrix| transform(matrix, value).ok_or(start)),
            _ => {}
        };
        while let Some((attribute, value)) = read_attribute(&mut cursor) {
            match attribute.as_str() {
                "d" => data = Some(value),
                "style" => style = value,
                "class" if split(&value, b' ').any(|class| is_selected(&hiding, class)) => set("display", "none"),
                _ => set(&attribute, &value),
            }
        }
        // The style wins over the attributes.
        for declaration in split(&style, b';') {
            let mut halves = split(declaration, b':');
            set(halves.next().unwrap_or_default(), halves.next().unwrap_or_default());
        }
        if !cursor.rest().starts_with(b"/") {
            open.push(own);
        }
        paths.extend(data.filter(|_| name == "path").map(|data| (start, data, own)));
    }
    // A lone path is the one that was meant, even if only a <use> draws it.
    if paths.len() > 1 {
        paths.retain(|(.., own)| own.is_drawn && own.is_visible);
    }
    if let Some((at, ..)) = paths.get(1) {
        return Err(refuse_at("has a second path that is visible. Hide or delete all but one", text, *at));
    }
    let (_, data, own) = paths.pop().ok_or_else(|| refuse("markup with one visible <path d=\"…\">", text))?;
    let unread = |at| refuse_at("has a transform that cannot be read. Flatten that in your design tool", text, at);
    Ok((data, own.matrix.map_err(unread)?))
}

/// The trimmed stretches between the `separator`s.
fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut start = 0;
    text.as_bytes().split(move |byte| *byte == separator).map(move |piece| {
        start += piece.len() + 1;
        text.get(start - piece.len() - 1..start - 1).unwrap_or_default().trim_ascii()
    })
}

/// The selectors of the rules that have `display: none`, as Illustrator writes for a hidden layer.
fn hiding_selectors(text: &str) -> Vec<&str> {
    let hides = |declaration: &str| split(declaration, b':').eq(["display", "none"]);
    let mut selectors = Vec::new();
    for rule in split(text, b'}') {
        let mut halves = split(rule, b'{');
        if let (Some(before), Some(body)) = (halves.next(), halves.next())
            && split(body, b';').any(hides)
        {
            let list = split(before, b'>').last().and_then(|list| split(list, b'[').last());
            split(list.unwrap_or_default(), b',').for_each(|selector| selectors.push(selector));
        }
    }
    selectors.truncate(MOST_HIDING_RULES);
    selectors
}

fn is_selected(selectors: &[&str], class: &str) -> bool {
    selectors.iter().any(|selector| selector.strip_prefix('.') == Some(class))
}

fn skip_past(cursor: &mut Cursor, mark: &[u8]) -> bool {
    let found = cursor.rest().windows(mark.len()).position(|window| window == mark);
    cursor.at = found.map_or(cursor.text.len(), |at| cursor.at + at + mark.len());
    found.is_some()
}

/// In lower case, with the space around it.
fn read_name(cursor: &mut Cursor) -> String {
    cursor.take_while(|byte| byte.is_ascii_whitespace());
    let name = cursor.take_while(|byte| !byte.is_ascii_whitespace() && !matches!(byte, b'=' | b'/' | b'>' | b'<'));
    cursor.take_while(|byte| byte.is_ascii_whitespace());
    name.to_ascii_lowercase()
}

/// XML's five entities stand for nothing that data or a transform can hold, so only numeric ones need reading.
fn read_attribute(cursor: &mut Cursor) -> Option<(String, String)> {
    let (name, mut value) = (Some(read_name(cursor)).filter(|name| !name.is_empty())?, String::new());
    if !cursor.rest().starts_with(b"=") {
        return Some((name, value));
    }
    cursor.at += 1;
    cursor.take_while(|byte| byte.is_ascii_whitespace());
    let written = match cursor.rest() {
        [quote @ (b'"' | b'\''), ..] => {
            cursor.at += 1;
            let start = cursor.at;
            skip_past(cursor, &[*quote]).then(|| cursor.text.get(start..cursor.at - 1))??
        }
        _ => cursor.take_while(|byte| !byte.is_ascii_whitespace() && byte != b'>'),
    };
    let mut inside = Cursor { text: written, at: 0 };
    loop {
        value.push_str(inside.take_while(|byte| byte != b'&'));
        let (radix, start) = match inside.rest() {
            [] => return Some((name, value)),
            [_, b'#', b'x', ..] => (16, inside.at + 3),
            [_, b'#', ..] => (10, inside.at + 2),
            _ => (10, inside.at + 1),
        };
        inside.at = start;
        let code = u32::from_str_radix(inside.take_while(|byte| byte.is_ascii_hexdigit()), radix).ok();
        inside.at += usize::from(inside.rest().starts_with(b";"));
        push(&mut value, code.and_then(char::from_u32).unwrap_or('&'));
    }
}

/// `matrix` followed by a list of transform functions.
fn transform(mut matrix: Matrix, text: &str) -> Option<Matrix> {
    for function in split(text, b')').filter(|function| !function.is_empty() && *function != "none") {
        let (mut cursor, mut numbers) = (Cursor { text: function, at: 0 }, Vec::new());
        let is_separator = |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b'(');
        cursor.take_while(is_separator);
        let name = cursor.take_while(|byte| byte.is_ascii_alphabetic());
        if name.starts_with("translate") {
            continue;
        }
        while !cursor.rest().is_empty() {
            cursor.take_while(is_separator);
            numbers.push(cursor.number().ok()??);
            cursor.at += if cursor.rest().starts_with(b"deg") { 3 } else { 0 };
        }
        let (sin, cos) = sin_cos(numbers.first()?.to_radians());
        let [a, b, c, d] = match (name, numbers.as_slice()) {
            ("matrix", &[a, b, c, d, _, _]) => [a, b, c, d],
            ("scale", &[x]) => [x, 0.0, 0.0, x],
            ("scale", &[x, y]) => [x, 0.0, 0.0, y],
            ("rotate", [_] | [_, _, _]) => [cos, sin, -sin, cos],
            ("skewX", [_]) => [1.0, 0.0, sin / cos, 1.0],
            ("skewY", [_]) => [1.0, sin / cos, 0.0, 1.0],
            _ => return None,
        };
        let ([a, b], [c, d]) = (apply(matrix, [a, b]), apply(matrix, [c, d]));
        matrix = [a, b, c, d];
    }
    Some(matrix)
}

pub(super) fn apply([a, b, c, d]: Matrix, [x, y]: [f64; 2]) -> [f64; 2] {
    [a * x + c * y, b * x + d * y]
}
