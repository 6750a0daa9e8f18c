//! Traces a CSS easing, by the rules of CSS Easing Functions Level 2, or else a Penner name.

use super::svg_path::flatten;
use super::{calc, interpolate, penner, refuse, refuse_at, too_rough};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::larger;
use crate::base::text::{is_name_byte, is_space, matches, push};
use crate::css::LARGEST;
use crate::css::cursor::Cursor;
use crate::solve::curve::Point;

pub(super) const ANY_CURVE: &str = "a function, an SVG path, a CSS easing or a Penner name";

const KEYWORDS: [(&str, &str); 7] = [
    ("linear", "linear(0,1)"),
    ("ease", "cubic-bezier(.25,.1,.25,1)"),
    ("ease-in", "cubic-bezier(.42,0,1,1)"),
    ("ease-out", "cubic-bezier(0,0,.58,1)"),
    ("ease-in-out", "cubic-bezier(.42,0,.58,1)"),
    ("step-start", "steps(1,start)"),
    ("step-end", "steps(1)"),
];
/// Steps lower than this share of the tolerance are a straight line.
const FLAT_STEP: f64 = super::TRACE_SHARE / 2.0;

enum Argument {
    Number(f64),
    /// As a share.
    Percentage(f64),
    Word(String),
    Comma,
}

pub(super) fn trace(text: &str, tolerance: f64) -> Result<Vec<Point>> {
    let mut cursor = Cursor { text, at: 0 };
    let name = word(&mut cursor);
    if cursor.rest().is_empty() {
        if let Some((_, function)) = keyword(&name) {
            return trace(function, tolerance);
        }
        return penner::trace(&name, tolerance).unwrap_or_else(|| {
            let hint = "Penner's are easeIn, easeOut or easeInOut, and then Sine, Quad, Cubic, Quart, Quint, Expo, \
                        Circ, Back, Elastic or Bounce.";
            Err(Error::expected(ErrorCode::InvalidValue, "curve", ANY_CURVE).quoted(text).hint(hint))
        });
    }
    if !matches(&name, "cubicbezier steps linear") {
        return Err(refuse(ANY_CURVE, text));
    }
    let mut depth = 0;
    if let Some(at) = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth > calc::DEEPEST as i32 + 1
    }) {
        return Err(refuse_at("is nested over 32 deep. Work some of it out", text, at));
    }
    let mut arguments =
        read_arguments(&mut cursor, &name).ok_or_else(|| refuse_at("cannot be read", text, cursor.at))?;
    if name == "linear" {
        let allowed = "a linear() of two or more numbers, each with up to two percentages";
        return linear(&arguments).ok_or_else(|| refuse(allowed, text));
    }
    arguments.retain(|argument| !matches!(argument, Argument::Comma));
    use Argument::{Number, Word};
    match (name.as_str(), arguments.as_slice()) {
        ("cubicbezier", &[Number(x1 @ 0.0..=1.0), Number(y1), Number(x2 @ 0.0..=1.0), Number(y2)]) => {
            let mut points = vec![Point { progress: 0.0, value: 0.0 }];
            flatten([[0.0, 0.0], [x1, y1], [x2, y2], [1.0, 1.0]], tolerance, &mut points)?;
            Ok(points)
        }
        ("cubicbezier", _) => Err(refuse("a cubic-bezier() of four numbers, with each x from 0 to 1", text)),
        (_, [Number(count)]) => steps(*count, "end", tolerance, text),
        (_, [Number(count), Word(position)]) => steps(*count, position, tolerance, text),
        _ => steps(0.0, "", tolerance, text),
    }
}

/// The numbers of an easing that is a `cubic-bezier()`, and the keyword if one stands for it. It must have been traced.
#[cfg(feature = "wasm-tools")]
pub(super) fn as_bezier(text: &str) -> Option<([f64; 4], Option<&'static str>)> {
    let mut cursor = Cursor { text, at: 0 };
    let name = word(&mut cursor);
    if cursor.rest().is_empty() {
        let (keyword, function) = keyword(&name)?;
        let numbers = if keyword == "linear" { [0.0, 0.0, 1.0, 1.0] } else { as_bezier(function)?.0 };
        return Some((numbers, Some(keyword)));
    }
    let arguments = read_arguments(&mut cursor, &name).filter(|_| name == "cubicbezier")?;
    let numbers =
        arguments.iter().filter_map(|each| if let Argument::Number(number) = each { Some(*number) } else { None });
    Some((numbers.collect::<Vec<_>>().try_into().ok()?, None))
}

/// Whether a word, perhaps with arguments, names one of CSS's easings.
pub(super) fn is_easing(text: &str) -> bool {
    let name = word(&mut Cursor { text, at: 0 });
    if text.ends_with(')') { matches(&name, "cubicbezier steps linear") } else { keyword(&name).is_some() }
}

/// A `linear()` on one line, if it has plain numbers and none of the slips that we forgive and a browser does not.
pub(super) fn plain_linear(text: &str) -> Option<String> {
    let mut cursor = Cursor { text: text.strip_prefix("linear(")?, at: 0 };
    let (mut copy, mut shape) = (String::from("linear("), String::new());
    while let Some(&next) = cursor.rest().first() {
        let start = cursor.at;
        if !cursor.take_while(|byte| byte.is_ascii_whitespace()).is_empty() {
            push(&mut copy, ' ');
            continue;
        }
        if cursor.number().ok()?.is_some() {
            (!cursor.since(start).ends_with('.')).then_some(())?;
            push(&mut shape, if cursor.take(b'%') { '%' } else { 'n' });
        } else {
            (matches!(next, b',' | b')') && matches(&std::mem::take(&mut shape), "n n% n%% %n %%n")).then_some(())?;
            cursor.at += 1;
        }
        copy.push_str(cursor.since(start));
    }
    Some(copy)
}

/// The keyword that a `word` is, and the function that it stands for.
fn keyword(name: &str) -> Option<(&'static str, &'static str)> {
    KEYWORDS.into_iter().find(|(keyword, _)| word(&mut Cursor { text: keyword, at: 0 }) == name)
}

/// A name in lower case, without dashes or underscores.
fn word(cursor: &mut Cursor) -> String {
    let mut word = String::new();
    for letter in cursor.take_while(is_name_byte).chars().filter(|letter| !matches!(letter, '-' | '_')) {
        push(&mut word, letter.to_ascii_lowercase());
    }
    word
}

/// From the opening bracket to the end of the text.
fn read_arguments(cursor: &mut Cursor, function: &str) -> Option<Vec<Argument>> {
    let skip_space = |cursor: &mut Cursor| {
        cursor.at = cursor.text.len() - cursor.text.get(cursor.at..)?.trim_start_matches(is_space).len();
        cursor.skip_space().ok()
    };
    let mut arguments = Vec::new();
    skip_space(cursor)?;
    cursor.take(b'(').then_some(())?;
    loop {
        skip_space(cursor)?;
        arguments.push(match cursor.number().ok()? {
            Some(number) if cursor.take(b'%') => Argument::Percentage(number / 100.0),
            Some(number) => Argument::Number(number),
            None if cursor.take(b',') => Argument::Comma,
            None if cursor.take(b')') => return cursor.rest().is_empty().then_some(arguments),
            None => match Some(word(cursor)).filter(|word| !word.is_empty())? {
                name if cursor.take(b'(') => {
                    match calc::function(&name, cursor, 0).filter(|result| result.value.abs() < LARGEST)? {
                        // Where CSS needs a whole number above 0, it takes the nearest.
                        calc::Quantity { value, percent: 0 } if function == "steps" => {
                            Argument::Number(larger(1.0, (value + 0.5).floor()))
                        }
                        calc::Quantity { value, percent: 0 } => Argument::Number(value),
                        calc::Quantity { value, percent: 1 } => Argument::Percentage(value / 100.0),
                        _ => return None,
                    }
                }
                name => Argument::Word(name),
            },
        });
    }
}

fn steps(count: f64, position: &str, tolerance: f64, text: &str) -> Result<Vec<Point>> {
    let (first, last) = (matches(position, "start jumpstart jumpboth"), matches(position, "end jumpend jumpboth"));
    let jumps = count - 1.0 + f64::from(first) + f64::from(last);
    if !((first || last || position == "jumpnone") && count >= 1.0 && jumps >= 1.0 && count.floor() == count) {
        return Err(refuse("a steps() of a whole number above 0, and perhaps a position such as jump-end", text));
    }
    if 1.0 / jumps < FLAT_STEP * tolerance {
        return Ok(vec![Point { progress: 0.0, value: 0.0 }, Point { progress: 1.0, value: 1.0 }]);
    }
    let mut points = Vec::new();
    for step in 0..count as u32 {
        let value = (f64::from(step) + f64::from(first)) / jumps;
        points.push(Point { progress: f64::from(step) / count, value });
        points.push(Point { progress: f64::from(step + 1) / count, value });
        if points.len() > super::MOST_POINTS {
            return Err(too_rough(f64::from(step) / count, tolerance));
        }
    }
    points.push(Point { progress: 1.0, value: 1.0 });
    Ok(points)
}

fn linear(arguments: &[Argument]) -> Option<Vec<Point>> {
    // Each stop's value and percentages. A second number starts a new stop even without a comma.
    let mut stops: Vec<(Option<f64>, Vec<f64>)> = vec![(None, Vec::new())];
    for argument in arguments {
        match (argument, stops.last_mut()?) {
            (Argument::Number(value), (slot @ None, _)) => *slot = Some(*value),
            (Argument::Number(value), _) => stops.push((Some(*value), Vec::new())),
            (Argument::Percentage(share), (_, shares)) if shares.len() < 2 => shares.push(*share),
            (Argument::Comma, _) => stops.push((None, Vec::new())),
            _ => return None,
        }
    }
    // A position is at least those before it, and stops without one are spread evenly.
    let (mut points, mut placed, mut farthest) = (Vec::<Point>::new(), 0, f64::NEG_INFINITY);
    for (index, (value, shares)) in stops.iter().enumerate() {
        let implied = [f64::from(index > 0)];
        let is_end = index == 0 || index + 1 == stops.len();
        if shares.is_empty() && !is_end {
            points.push(Point { progress: 0.0, value: (*value)? });
        }
        for share in if shares.is_empty() && is_end { &implied[..] } else { shares } {
            let (start, count) = (farthest, points.len() - placed);
            farthest = larger(farthest, *share);
            for (step, point) in points.iter_mut().skip(placed).enumerate().skip(1) {
                point.progress = start + (farthest - start) * step as f64 / count as f64;
            }
            placed = points.len();
            points.push(Point { progress: farthest, value: (*value)? });
        }
    }
    stops.get(1)?;
    // Stops may lie outside the duration, or leave its ends to the lines that go on from them.
    let mut inside = vec![Point { progress: 0.0, value: interpolate(&points, 0.0).0 }];
    // Before a jump that comes first, CSS Easing 2 has the value that it jumps from, but all engines hold the other.
    if let [first, second, ..] = points[..]
        && first.progress == second.progress
        && first.progress > 0.0
    {
        points[0].value = second.value;
    }
    points.iter().filter(|point| point.progress > 0.0 && point.progress <= 1.0).for_each(|point| inside.push(*point));
    inside.push(Point { progress: 1.0, value: interpolate(&points, 1.0).0 });
    Some(inside)
}
