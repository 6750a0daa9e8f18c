//! Traces an SVG path. Every command becomes cubic Béziers, which are then cut into lines.

use std::f64::consts::TAU;

use super::svg_markup::{Drawn, IDENTITY, RESCALED, apply, find_path};
use super::{MOST_POINTS, NARROWEST, TRACE_SHARE, refuse, refuse_at, too_rough};
use crate::base::error::Result;
use crate::base::math::{angle_of, larger, limit, sin_cos};
use crate::css::cursor::Cursor;
use crate::css::path::{Command, next_command};
use crate::solve::curve::Point;

type Position = [f64; 2];
type Cubic = [Position; 4];

/// The share of the width by which rounding may make a path go backward.
const SLACK: f64 = 1e-7;
/// A cubic strays from a sixteenth of a circle by under 1e-7 of its radius.
const CUBICS_PER_ARC: u32 = 16;

pub(super) fn trace(written: &str, tolerance: f64) -> Result<Vec<Point>> {
    let Drawn { data, matrix, rescaled } = if written.starts_with('<') {
        find_path(written)?
    } else {
        Drawn { data: bare_data(written)?.into(), matrix: IDENTITY, rescaled: None }
    };
    let text = data.as_str();
    let mut cubics = read(Cursor { text, at: 0 })?;
    cubics.iter_mut().for_each(|(_, cubic)| *cubic = cubic.map(|position| apply(matrix, position)));
    // Time runs to the right, whichever way the pen did.
    if cubics.first().zip(cubics.last()).is_some_and(|((_, first), (_, last))| last[3][0] < first[0][0]) {
        cubics.reverse();
        cubics.iter_mut().for_each(|(_, cubic)| cubic.reverse());
    }
    let Some(((_, [start, ..]), (_, [.., end]))) = cubics.first().zip(cubics.last()) else {
        return Err(refuse("a path with a line or a curve after its M", text));
    };
    let (width, height) = (end[0] - start[0], end[1] - start[1]);
    if width == 0.0 {
        return Err(refuse("a path that has some width from its start to its end, and is not closed", text));
    }
    // Relative commands can leave equal ends a rounding error apart.
    let is_level = height.abs() <= 1e-12 * larger(width.abs(), start[1].abs());
    if let Some(at) = rescaled.filter(|_| is_level) {
        return Err(refuse_at(RESCALED, written, at));
    }
    let height = if is_level { 1.0 } else { height };
    let mut points = vec![Point { progress: 0.0, value: 0.0 }];
    for (at, cubic) in &cubics {
        let cubic = cubic.map(|[x, y]| [(x - start[0]) / width, (y - start[1]) / height]);
        // x′ is a parabola with these three control values, and it is nowhere negative exactly if this holds.
        let [first, middle, last] = [0, 1, 2].map(|index| cubic[index + 1][0] - cubic[index][0] + SLACK);
        if !(first >= 0.0 && last >= 0.0 && middle >= -(first * last).sqrt()) {
            return Err(refuse_at("doubles back in x, so it has two values at one progress", text, *at));
        }
        flatten(cubic, tolerance, &mut points)?;
    }
    Ok(points)
}

/// The data of a bare path, or of `path("…")`.
fn bare_data(text: &str) -> Result<&str> {
    let Some(inside) = text.strip_prefix("path(") else { return Ok(text) };
    let inside = inside.strip_suffix(')').unwrap_or(inside).trim_ascii();
    match inside.as_bytes() {
        [first @ (b'"' | b'\''), .., last] if first == last => Ok(inside.get(1..inside.len() - 1).unwrap_or_default()),
        _ => Err(refuse("a path() with its data in quotes", text)),
    }
}

/// Each cubic, with the place of its command in the text.
fn read(mut cursor: Cursor) -> Result<Vec<(usize, Cubic)>> {
    let mut cubics = Vec::new();
    let (mut previous, mut start, mut here, mut control) = (b'Z', None, [0.0; 2], [0.0; 2]);
    loop {
        cursor.take_while(|byte| byte.is_ascii_whitespace() || byte == b',');
        let at = cursor.at;
        let refuse = |problem| refuse_at(problem, cursor.text, at);
        let mut ahead = Cursor { ..cursor };
        let command = next_command(&mut ahead, previous).map_err(|_| refuse("has a command that cannot be read"))?;
        let Some(Command { letter, numbers }) = command else { return Ok(cubics) };
        let origin = if letter.is_ascii_lowercase() { here } else { [0.0; 2] };
        let given = |index: usize| [origin[0] + numbers[index], origin[1] + numbers[index + 1]];
        let kind = letter.to_ascii_uppercase();
        let end = match kind {
            b'H' => [origin[0] + numbers[0], here[1]],
            b'V' => [here[0], origin[1] + numbers[0]],
            b'Z' => start.unwrap_or(here),
            _ => given(numbers.len() - 2),
        };
        // A smooth command mirrors the last control point, if that was of its own kind.
        let is_smooth = matches!((previous.to_ascii_uppercase(), kind), (b'C' | b'S', b'S') | (b'Q' | b'T', b'T'));
        let mirrored = if is_smooth { between(control, here, 2.0) } else { here };
        let mut add = |first, second| cubics.push((at, [here, first, second, end]));
        match kind {
            b'M' if start.is_none() => start = Some(end),
            _ if start.is_none() => return Err(refuse("must start with M")),
            b'M' if end[0] != here[0] => return Err(refuse("has a gap, where it has no value")),
            b'C' | b'S' => {
                control = given(numbers.len() - 4);
                add(if kind == b'C' { given(0) } else { mirrored }, control);
            }
            b'Q' | b'T' => {
                control = if kind == b'Q' { given(0) } else { mirrored };
                add(between(here, control, 2.0 / 3.0), between(end, control, 2.0 / 3.0));
            }
            b'A' if numbers[0] != 0.0 && numbers[1] != 0.0 && end != here => {
                arc(here, &numbers, end, &mut |cubic| cubics.push((at, cubic)));
            }
            _ => add(between(here, end, 1.0 / 3.0), between(end, here, 1.0 / 3.0)),
        }
        (previous, here, cursor) = (letter, end, ahead);
    }
}

fn between(from: Position, to: Position, share: f64) -> Position {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/// An elliptical arc, by appendix B.2 of SVG 2. It is worked out where the ellipse is the unit circle.
fn arc(start: Position, numbers: &[f64], end: Position, add: &mut dyn FnMut(Cubic)) {
    let &[radius_x, radius_y, degrees, is_large, is_forward, ..] = numbers else { return };
    let ((sin, cos), middle) = (sin_cos(degrees.to_radians()), between(start, end, 0.5));
    let (dx, dy) = (start[0] - middle[0], start[1] - middle[1]);
    let (x, y) = ((cos * dx + sin * dy) / radius_x.abs(), (cos * dy - sin * dx) / radius_y.abs());
    // Radii too small to reach the end grow until they do.
    let growth = larger(1.0, (x * x + y * y).sqrt());
    let (x, y) = (x / growth, y / growth);
    let away = larger(0.0, 1.0 / (x * x + y * y) - 1.0).sqrt() * if is_large == is_forward { -1.0 } else { 1.0 };
    let (centre_x, centre_y) = (away * y, -away * x);
    let first = angle_of(x - centre_x, y - centre_y);
    let mut sweep = angle_of(-x - centre_x, -y - centre_y) - first;
    if (sweep > 0.0) != (is_forward == 1.0) {
        sweep -= TAU.copysign(sweep);
    }
    let step = sweep / f64::from(CUBICS_PER_ARC);
    let handle = 4.0 / 3.0 * sin_cos(step / 4.0).0 / sin_cos(step / 4.0).1;
    let position = |index: u32, along: f64| {
        let (y, x) = sin_cos(first + step * f64::from(index));
        let (x, y) = (
            (centre_x + x - along * y) * radius_x.abs() * growth,
            (centre_y + y + along * x) * radius_y.abs() * growth,
        );
        [middle[0] + cos * x - sin * y, middle[1] + sin * x + cos * y]
    };
    for index in 1..CUBICS_PER_ARC + 1 {
        let to = if index == CUBICS_PER_ARC { end } else { position(index, 0.0) };
        add([position(index - 1, 0.0), position(index - 1, handle), position(index, -handle), to]);
    }
}

/// Adds the points of a cubic after its first. It lies inside its control points, so their height above the chord
/// bounds its own.
pub(super) fn flatten(cubic: Cubic, tolerance: f64, points: &mut Vec<Point>) -> Result<()> {
    let mut pending = vec![cubic];
    while let Some([start, first, second, end]) = pending.pop() {
        let (width, rise) = (end[0] - start[0], end[1] - start[1]);
        let strays =
            |[x, y]: Position| (y - start[1] - rise * (x - start[0]) / width).abs() > tolerance * TRACE_SHARE / 2.0;
        if width > NARROWEST / 4.0 && (strays(first) || strays(second)) {
            // De Casteljau's halving.
            let half = |from, to| between(from, to, 0.5);
            let (left, middle, right) = (half(start, first), half(first, second), half(second, end));
            let (inner_left, inner_right) = (half(left, middle), half(middle, right));
            let joint = half(inner_left, inner_right);
            pending.push([joint, inner_right, right, end]);
            pending.push([start, left, inner_left, joint]);
        } else if points.len() < MOST_POINTS {
            points.push(Point { progress: limit(end[0], 0.0, 1.0), value: end[1] });
        } else {
            return Err(too_rough(end[0], tolerance));
        }
    }
    Ok(())
}
