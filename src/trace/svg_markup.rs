//! Finds the one visible path in SVG markup, and the transforms around it. Nothing is fetched or expanded.

use super::svg_style::{INLINE, Style, read_rules, split};
use super::{refuse, refuse_at};
use crate::base::error::Result;
use crate::base::math::sin_cos;
use crate::base::text::{fill, matches, push};
use crate::css::cursor::Cursor;

/// The a, b, c and d of `matrix()`. A translation does not change a curve.
pub(super) type Matrix = [f64; 4];
pub(super) const IDENTITY: Matrix = [1.0, 0.0, 0.0, 1.0];

/// What is inside these is never drawn where it stands.
const UNDRAWN: &str = "defs clippath mask symbol marker pattern metadata";

/// What an element hands down.
#[derive(Clone, Copy)]
struct Context {
    is_drawn: bool,
    is_visible: bool,
    /// Or the place of a transform that cannot be read.
    matrix: std::result::Result<Matrix, usize>,
    /// The place of an inner `<svg viewBox>`, which scales by an amount that we do not work out.
    rescaled: Option<usize>,
}

/// The one visible path or polyline.
pub(super) struct Drawn {
    pub data: String,
    pub matrix: Matrix,
    /// As in its context.
    pub rescaled: Option<usize>,
}

/// A start tag, or with no name an end tag.
#[derive(Default)]
struct Tag {
    at: usize,
    name: String,
    attributes: Vec<(String, String)>,
    is_closed: bool,
}

impl Tag {
    fn get(&self, name: &str) -> &str {
        self.attributes.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }
}

pub(super) const RESCALED: &str =
    "has an <svg viewBox> inside another, whose scale changes this curve. Flatten that in your design tool";

pub(super) fn find_path(text: &str) -> Result<Drawn> {
    let (mut cursor, mut tags, mut rules) = (Cursor { text, at: 0 }, Vec::new(), Vec::new());
    while let Some(tag) = next_tag(&mut cursor) {
        if tag.name == "style" && !tag.is_closed {
            skip_past(&mut cursor, b">");
            let start = cursor.at;
            cursor.at -= if skip_past(&mut cursor, b"</") { 2 } else { 0 };
            read_rules(cursor.since(start), text, tag.at, &mut rules)?;
        }
        tags.push(tag);
    }
    let (mut open, mut paths) = (Vec::<Context>::new(), Vec::new());
    for tag in &tags {
        if tag.name.is_empty() {
            open.pop();
            continue;
        }
        let mut style = Style::default();
        for (name, value) in tag.attributes.iter().filter(|(name, _)| !matches(name, "d rotate scale")) {
            style.set(name, value, 0);
        }
        rules.iter().for_each(|rule| rule.apply(&mut style, &tag.name, tag.get("id"), tag.get("class")));
        style.declare(tag.get("style"), INLINE);
        let own = context_of(tag, &style, open.last());
        if !tag.is_closed {
            open.push(own);
        }
        match tag.name.as_str() {
            "path" if !tag.get("d").is_empty() => paths.push((tag.at, tag.get("d").into(), own)),
            "polyline" => paths.push((tag.at, fill("M{}", &[tag.get("points")]), own)),
            _ => {}
        }
    }
    // A lone path is the one that was meant, even if only a <use> draws it.
    if paths.len() > 1 {
        paths.retain(|(.., own)| own.is_drawn && own.is_visible);
    }
    if let Some((at, ..)) = paths.get(1) {
        return Err(refuse_at(
            "has a second path that is visible. Which is the curve? Hide or delete all but one",
            text,
            *at,
        ));
    }
    let (_, data, own) = paths.pop().ok_or_else(|| refuse("markup with one visible <path d=\"…\">", text))?;
    let unread = |at| {
        let problem = "has a transform that cannot be read. Flatten that in your design tool";
        refuse_at(if own.rescaled == Some(at) { RESCALED } else { problem }, text, at)
    };
    Ok(Drawn { data, matrix: own.matrix.map_err(unread)?, rescaled: own.rescaled })
}

fn context_of(
    tag: &Tag,
    Style([display, opacity, visibility, turn, unread @ ..]): &Style,
    outer: Option<&Context>,
) -> Context {
    let mut own =
        outer.copied().unwrap_or(Context { is_drawn: true, is_visible: true, matrix: Ok(IDENTITY), rescaled: None });
    let is_clear = Cursor { text: &opacity.1, at: 0 }.number() == Ok(Some(0.0));
    own.is_drawn &= !(matches(&tag.name, UNDRAWN) || display.1.eq_ignore_ascii_case("none") || is_clear);
    if matches(&visibility.1.to_ascii_lowercase(), "visible hidden collapse") {
        own.is_visible = visibility.1.eq_ignore_ascii_case("visible");
    }
    let is_readable = unread.iter().all(|(_, value)| value.is_empty() || value == "none");
    own.matrix = own.matrix.and_then(|matrix| transform(matrix, &turn.1).filter(|_| is_readable).ok_or(tag.at));
    if tag.name == "svg" && outer.is_some() && !tag.get("viewbox").is_empty() {
        own.rescaled = Some(tag.at);
        // A stretch along the axes changes no easing, unless it is turned afterwards.
        let stretches = tag.get("preserveaspectratio").trim_ascii().starts_with("none");
        own.matrix =
            own.matrix.and_then(|matrix| if stretches && matrix[1..3] != [0.0; 2] { Err(tag.at) } else { Ok(matrix) });
    }
    own
}

fn next_tag(cursor: &mut Cursor) -> Option<Tag> {
    loop {
        skip_past(cursor, b"<").then_some(())?;
        let ending: &[u8] = match cursor.rest() {
            [b'/', ..] => return Some(Tag::default()),
            [b'!', b'-', b'-', ..] => b"-->",
            [b'!', b'[', ..] => b"]]>",
            [b'!' | b'?', ..] => b">",
            _ => break,
        };
        skip_past(cursor, ending);
    }
    let (at, name, mut attributes) = (cursor.at - 1, read_name(cursor), Vec::new());
    while let Some(attribute) = read_attribute(cursor) {
        attributes.push(attribute);
    }
    Some(Tag {
        at,
        name: name.strip_prefix("svg:").unwrap_or(&name).into(),
        attributes,
        is_closed: cursor.rest().starts_with(b"/"),
    })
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
