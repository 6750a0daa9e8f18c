//! Encodes a polyline, in the same runs as a spring.
//!
//! A spring's layout and proof rest on its derivatives, which a traced curve lacks. But a polyline can be checked at its
//! corners alone, which is quick enough to try real runs: this is a shortest path over *knots*, the places where a run
//! may end, with the bytes printed as its length.

use super::values::grid;
use super::{END, ONE, Run, Stops, TICKS_PER_PERCENT, progress};
use crate::base::error::Result;
use crate::base::math::{larger, limit, smaller};
use crate::base::number::round;
use crate::solve::curve::{MOST_STOPS, Point};
use crate::solve::profile::Profile;
use crate::trace::{Polyline, TRACE_SHARE, farthest_chord, thin, too_rough};

/// A jump under this share of the tolerance can be crossed by a line, with room left for rounding.
const SMALL_JUMP: f64 = 0.6;
/// Jumps are placed to a millionth of the duration, and never at 0%, whose unit a minifier may strip.
const JUMP_TICKS: i64 = END / 1_000_000;
/// A longer run saves under 2% more, and costs time.
const LONGEST_RUN: f64 = 32.0;
/// How many ends in a row a run may fail to improve on before we stop lengthening it.
const PATIENCE: u32 = 8;
/// An outline with this many corners, and this many times as many as plain lines need, is of noise under the tolerance.
const NOISY_CORNERS: usize = 1000;
const NOISE_RATIO: usize = 4;
const UNREACHABLE: u32 = u32::MAX / 2;

/// A stop's possible values in millionths: the nearest, the roundest, and the farthest on each side.
type Candidates = [f64; 4];

struct Knot {
    ticks: i64,
    position_length: u32,
    /// The place of the first point after it.
    next: usize,
    value: f64,
    /// How far a line from here can go at most.
    reach: f64,
    candidates: Candidates,
    /// For each candidate, the bytes of the shortest string that ends there, and its last run: from which knot, and how
    /// many stops.
    bytes: [u32; 4],
    runs: [(usize, usize); 4],
}

impl Knot {
    fn fewest_bytes(&self) -> u32 {
        self.bytes.iter().fold(UNREACHABLE, |fewest, bytes| fewest.min(*bytes))
    }
}

/// A stretch without large jumps.
struct Piece<'a> {
    points: &'a [Point],
    tolerance: f64,
    /// In millionths: the spacing of printed values, and the lowest and the highest of them inside the curve's range.
    grid: f64,
    range: (f64, f64),
}

pub(crate) fn encode_polyline(polyline: &Polyline) -> Result<Stops> {
    let (all, tolerance, (lowest, highest)) = (polyline.points(), polyline.tolerance(), polyline.range());
    // A range narrower than the grid may hold none of its values.
    let grid = if (highest - lowest) * ONE > grid(tolerance) { grid(tolerance) } else { 1.0 };
    // The margins absorb the rounding of our own arithmetic.
    let inside =
        |grid: f64| (((lowest * ONE - 1e-6) / grid).ceil() * grid, ((highest * ONE + 1e-6) / grid).floor() * grid);
    let mut piece = Piece { points: all, tolerance: tolerance * (1.0 - TRACE_SHARE) - 1e-9, grid, range: inside(grid) };
    let [first, last] =
        [all[0].value, polyline.end()].map(|end| limit(round(end * ONE), inside(1.0).0, inside(1.0).1) + 0.0);
    let mut stops = Stops { first, runs: Vec::new(), values: Vec::new() };
    let is_joined = |from: &Point, to: &Point| {
        from.progress < to.progress || (to.value - from.value).abs() <= SMALL_JUMP * tolerance
    };
    let mut start = 0;
    for points in all.chunk_by(is_joined) {
        piece.points = points;
        let until = points[points.len() - 1].progress;
        let end = (round(until * 1e6) as i64).max(1) * JUMP_TICKS;
        if end <= start {
            continue;
        }
        let is_last = std::ptr::eq(points.as_ptr_range().end, all.as_ptr_range().end);
        let outline = thin(points, 0.3 * tolerance);
        let (pinned_first, pinned_last) = ((start == 0).then_some(first), is_last.then_some(last));
        let lines = (outline.len() > NOISY_CORNERS).then(|| piece.cut_through(start, end, pinned_first, pinned_last));
        if let Some(lines) = lines.flatten().filter(|lines| lines.len() * NOISE_RATIO < outline.len()) {
            lines
                .iter()
                .skip((start == 0).into())
                .for_each(|(end, value)| stops.add(Run { end: *end, stops: 1 }, &[*value]));
            start = end;
            continue;
        }
        let mut knots = piece.place_knots(&outline, start, end, pinned_first, pinned_last);
        if start > 0 {
            stops.add(Run { end: start, stops: 1 }, &knots[0].candidates[..1]);
        }
        piece.search(&mut knots, &mut stops).ok_or_else(|| too_rough(until, tolerance))?;
        start = end;
    }
    if stops.values.last() != Some(&last) {
        stops.add(Run { end: END, stops: 1 }, &[last]);
    }
    Ok(stops)
}

impl Piece<'_> {
    #[inline(always)]
    fn candidates(&self, value: f64) -> Candidates {
        let per_grid = ONE / self.grid;
        let (exact, room) = (value * per_grid, self.tolerance * per_grid);
        let (above, below) = ((exact + room).floor(), (exact - room).ceil());
        let inside = |steps: f64| limit(steps * self.grid, self.range.0, self.range.1) + 0.0;
        [inside(round(exact)), inside(limit(round(exact * 0.1) * 10.0, below, above)), inside(above), inside(below)]
    }

    /// The value at a progress, which is held beyond the piece's ends. `next` moves on to the first point after it.
    fn value_at(&self, progress: f64, next: &mut usize) -> f64 {
        while self.points.get(*next).is_some_and(|point| point.progress <= progress) {
            *next += 1;
        }
        match (self.points.get(next.wrapping_sub(1)), self.points.get(*next)) {
            (Some(from), Some(to)) => {
                from.value + (to.value - from.value) * (progress - from.progress) / (to.progress - from.progress)
            }
            (from, to) => from.or(to).map_or(0.0, |point| point.value),
        }
    }

    /// Stops joined by lines that each go as far as any line can, through the middle of the noise. It takes one pass, where
    /// the search would try every corner. Each stop is its ticks and its value in millionths.
    fn cut_through(&self, start: i64, end: i64, first: Option<f64>, last: Option<f64>) -> Option<Vec<(i64, f64)>> {
        let own = |point: Option<&Point>| point.map(|point| round(point.value * ONE));
        let mut lines = vec![(start, first.or(own(self.points.first()))?)];
        let (last, room) = (last.or(own(self.points.last()))?, self.tolerance - 2.0 / ONE);
        let mut next = 0;
        while let Some(&(from, value)) = lines.last().filter(|(from, _)| *from < end) {
            // The slopes that pass every point so far, and the farthest stop that one of them reaches.
            let (mut least, mut most, mut best) = (f64::NEG_INFINITY, f64::INFINITY, None);
            for (index, point) in self.points.iter().enumerate().skip(next) {
                let ticks =
                    if index + 1 == self.points.len() { end } else { round(point.progress * END as f64) as i64 };
                let (width, rise) = (progress(ticks - from), point.value - value / ONE);
                if ticks <= from {
                    (rise.abs() <= room).then_some(())?;
                    continue;
                }
                (least, most) = (larger(least, (rise - room) / width), smaller(most, (rise + room) / width));
                if least > most {
                    break;
                }
                let middle = limit(round(value + (least + most) / 2.0 * width * ONE), self.range.0, self.range.1);
                let reached = if ticks >= end { last } else { middle };
                if (least..=most).contains(&((reached - value) / ONE / width)) {
                    best = Some((index, ticks.min(end), reached));
                }
            }
            let (index, ticks, reached) = best?;
            lines.push((ticks, reached));
            next = index + 1;
        }
        (lines.len() < MOST_STOPS).then_some(lines)
    }

    /// Knots at whole percentages, and at the corners of a coarse outline, each on the roundest position near enough.
    /// The piece's ends have one value only: the one given, or else the nearest.
    fn place_knots(&self, outline: &[Point], start: i64, end: i64, first: Option<f64>, last: Option<f64>) -> Vec<Knot> {
        let (mut knots, mut next) = (Vec::<Knot>::new(), 0);
        let mut add = |ticks: i64, pinned: Option<f64>| {
            let here = Point { progress: progress(ticks), value: self.value_at(progress(ticks), &mut next) };
            // A line within the tolerance of the curve is within twice that of the chord.
            let ahead = &self.points[next..];
            let farthest = farthest_chord(here, ahead, 2.0 * self.tolerance);
            let reach = ahead.get(farthest + 1).map_or(f64::INFINITY, |_| ahead[farthest].progress - here.progress);
            let mut candidates = self.candidates(here.value);
            if ticks == start || ticks == end {
                candidates = [pinned.unwrap_or(candidates[0]); 4];
            }
            let bytes = [if ticks == start { 0 } else { UNREACHABLE }; 4];
            knots.push(Knot {
                ticks,
                position_length: position_length(ticks),
                next,
                value: here.value,
                reach,
                candidates,
                bytes,
                runs: [(0, 0); 4],
            });
        };
        add(start, first);
        let mut placed = start;
        for ticks in outline.windows(3).map(|corner| self.round_corner(corner)).chain([end]) {
            while placed < ticks.min(end) {
                placed = ticks.min(end).min((placed / TICKS_PER_PERCENT + 1) * TICKS_PER_PERCENT);
                add(placed, last);
            }
        }
        knots
    }

    /// The roundest position at which the middle one of three points loses little of its height.
    fn round_corner(&self, corner: &[Point]) -> i64 {
        let slope = |from: Point, to: Point| (to.value - from.value) / larger(to.progress - from.progress, 1e-15);
        let bend = (slope(corner[1], corner[2]) - slope(corner[0], corner[1])).abs();
        let (exact, mut unit) = (round(corner[1].progress * END as f64) as i64, TICKS_PER_PERCENT);
        loop {
            let ticks = (exact + unit / 2) / unit * unit;
            let is_between = corner[0].progress < progress(ticks) && progress(ticks) < corner[2].progress;
            if unit == 1 || (is_between && progress((ticks - exact).abs()) * bend < 0.5 * self.tolerance) {
                return ticks;
            }
            unit /= 10;
        }
    }

    /// Adds the shortest way from the first knot to the last. `None` if it would pass the most stops.
    fn search(&self, knots: &mut [Knot], stops: &mut Stops) -> Option<()> {
        // Nearly every knot that is not a whole percentage needs a stop within four of it.
        (knots.len() < 5 * MOST_STOPS).then_some(())?;
        let mut trail = Vec::new();
        for from in 0..knots.len() - 1 {
            // The nearest values can always be joined, given enough stops, so there is a way to the end.
            let mut count = 1;
            while self.try_run(knots, (from, from + 1, count), &mut trail)[0] >= UNREACHABLE {
                count += 1 + count / 2;
                (count < MOST_STOPS).then_some(())?;
            }
            let bytes = knots[from].fewest_bytes();
            if knots.iter().skip(from + 1).take(4).all(|later| later.fewest_bytes() > bytes) {
                self.try_longer_runs(knots, from, &mut trail);
            }
        }
        // The path is known from its end, and each run's values are found by trying it again.
        let (mut to, mut choice, mut path) = (knots.len() - 1, 0, Vec::new());
        while to > 0 {
            let (from, count) = knots[to].runs[choice];
            self.try_run(knots, (from, to, count), &mut trail);
            let mut values = vec![0.0; count];
            for (value, (candidates, previous)) in values.iter_mut().zip(&trail).rev() {
                (*value, choice) = (candidates[choice], previous[choice].into());
            }
            path.push((Run { end: knots[to].ticks, stops: count }, values));
            to = from;
        }
        path.iter().rev().for_each(|(run, values)| stops.add(*run, values));
        (stops.values.len() < MOST_STOPS).then_some(())
    }

    fn try_longer_runs(&self, knots: &mut [Knot], from: usize, trail: &mut Vec<(Candidates, [u8; 4])>) {
        let (start, bytes) = (progress(knots[from].ticks), knots[from].fewest_bytes());
        // Many stops are a decimal short of the full length.
        let stop_length = length(ONE - self.grid) - 1;
        let (mut spacing, mut covered, mut failures) = (knots[from].reach, from + 1, 0);
        for to in from + 2..knots.len() {
            let end = progress(knots[to].ticks);
            // Only knots where a line of this run could start limit its spacing.
            while covered < to && progress(knots[covered].ticks) + spacing.min(knots[covered].reach) < end {
                (spacing, covered) = (spacing.min(knots[covered].reach), covered + 1);
            }
            // A reach ends on a point, so it falls a little short.
            let fewest = larger(1.0, (0.9 * (end - start) / spacing).ceil());
            if fewest > LONGEST_RUN || failures > PATIENCE {
                return;
            }
            failures += 1;
            for count in fewest as usize..fewest as usize + 3 {
                let best = knots[to].fewest_bytes();
                let likely = bytes + count as u32 * stop_length + knots[to].position_length;
                if likely <= best
                    && self.try_run(knots, (from, to, count), trail).iter().any(|bytes| *bytes < UNREACHABLE)
                {
                    failures = 0;
                    break;
                }
            }
        }
    }

    /// Tries `count` even stops from one knot to another, and notes it at the second where it is the shortest so far.
    /// Returns the bytes for each candidate there. `trail` gets each stop's candidates, and the one before each.
    fn try_run(
        &self,
        knots: &mut [Knot],
        (from, to, count): (usize, usize, usize),
        trail: &mut Vec<(Candidates, [u8; 4])>,
    ) -> [u32; 4] {
        let Knot { ticks, mut next, mut value, mut candidates, mut bytes, .. } = knots[from];
        let (start, end) = (progress(ticks), progress(knots[to].ticks));
        let mut here = start;
        trail.clear();
        for left in (0..count).rev() {
            let (there, passed) = (end - (end - start) * left as f64 / count as f64, next);
            let reached = self.value_at(there, &mut next);
            let between = &self.points[passed..next];
            let ahead = if left == 0 { knots[to].candidates } else { self.candidates(reached) };
            let (mut cheapest, mut previous) = ([UNREACHABLE; 4], [0; 4]);
            let (per_width, direction) = (1.0 / (there - here), if reached < value { -1.0 } else { 1.0 });
            let is_near = |first: f64, second: f64, point: &Point| {
                let line = first + (second - first) * (point.progress - here) * per_width;
                (line * (1.0 / ONE) - point.value).abs() <= self.tolerance
            };
            let middle = between.get(between.len() / 2);
            for index in 0..4 {
                let second = ahead[index];
                if ahead[..index].contains(&second) {
                    continue;
                }
                for choice in 0..4 {
                    let first = candidates[choice];
                    // A line that goes against the curve would add a wiggle, but an end that is off the grid must be
                    // reached from it. Most other lines fail in the middle.
                    if bytes[choice] < cheapest[index]
                        && (second - first) * direction > -self.grid
                        && middle.is_none_or(|point| is_near(first, second, point))
                        && between.iter().all(|point| is_near(first, second, point))
                    {
                        (cheapest[index], previous[index]) = (bytes[choice], choice as u8);
                    }
                }
                if cheapest[index] < UNREACHABLE {
                    cheapest[index] += length(second) + if left == 0 { knots[to].position_length } else { 0 };
                }
            }
            if cheapest == [UNREACHABLE; 4] {
                return cheapest;
            }
            trail.push((ahead, previous));
            (here, value, candidates, bytes) = (there, reached, ahead, cheapest);
        }
        for (index, &total) in bytes.iter().enumerate() {
            if total < knots[to].bytes[index] {
                (knots[to].bytes[index], knots[to].runs[index]) = (total, (from, count));
            }
        }
        bytes
    }
}

/// The bytes of a value in millionths, with its comma.
fn length(millionths: f64) -> u32 {
    let size = millionths.abs() as u32;
    let (mut fraction, mut decimals) = (size % 1_000_000, 7);
    while fraction % 10 == 0 && fraction > 0 {
        (fraction, decimals) = (fraction / 10, decimals - 1);
    }
    1 + u32::from(millionths < 0.0)
        + u32::from(size >= 1_000_000 || size == 0)
        + if fraction > 0 { decimals } else { 0 }
}

/// The bytes of " 12.5%". The end needs none.
fn position_length(ticks: i64) -> u32 {
    let (mut bytes, mut unit) = (3 + u32::from(ticks >= 10 * TICKS_PER_PERCENT), TICKS_PER_PERCENT);
    while ticks % unit != 0 {
        (bytes, unit) = (bytes + 1 + u32::from(unit == TICKS_PER_PERCENT), unit / 10);
    }
    if ticks == END { 0 } else { bytes }
}
