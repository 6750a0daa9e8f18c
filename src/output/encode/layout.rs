//! Chooses where runs end and how many stops each starts out with.
//!
//! A segment of width h strays f″·h²/8 from the curve, and has twice the tolerance to do it in, less what rounding
//! takes. So a stretch needs about ∫√(|f″| / 8·room) segments: its *load*. That gives the longest segment that can
//! start at each *knot*, a place where a run may end, and the runs are picked greedily from knot to knot.

use super::values::grid;
use super::walk::{Sample, Walk};
use super::{END, ONE, Run, TICKS_PER_PERCENT, progress};
use crate::base::lean::{Add, sure};
use crate::base::math::larger;
use crate::solve::curve::Curve;

// These were tuned for the fewest bytes over a broad sample of springs.
/// The share of the value grid that rounding takes from the room.
const ROUNDING_LOSS: f64 = 0.75;
/// The extra load beside a stop that cannot move outward: the first, and one at the peak.
const PINNED_LOAD: f64 = 0.1;
/// The load that a stop carries on average, once the percentages are paid for. A run that does better is ahead.
const LOAD_PER_STOP: f64 = 0.66;
/// What it is worth to end where a run must end anyway.
const SAVED_RUN: f64 = 0.85;
/// Knots nearer than this save few bytes and cost time.
const LEAST_LOAD: f64 = 0.2;
/// How far a run may fall behind its best before we stop lengthening it.
const GIVE_UP: f64 = 0.8;

#[derive(Clone, Copy)]
struct Knot {
    ticks: i64,
    progress: f64,
    /// From the start of the curve.
    load: f64,
    /// The reciprocal of the longest segment that can start here.
    density: f64,
}

/// The roundest position at which a stop can have the peak's value, if one must.
pub(super) fn peak_position(curve: &Curve) -> Option<i64> {
    let (peak, later) = curve.turns_from_exact_peak().split_first()?;
    let next_turn = later.first().map_or(1.0, |turn| turn.progress);
    let exact = (peak.progress * END as f64) as i64;
    let mut unit = TICKS_PER_PERCENT;
    loop {
        let nearest = sure((exact + unit / 2).checked_div(unit)) * unit;
        let ticks = if progress(nearest) < next_turn { nearest } else { nearest - unit };
        if unit == 1 || (ticks > 0 && peak.value - curve.sample(progress(ticks)).0 < 0.85 * curve.tolerance()) {
            return Some(ticks);
        }
        unit /= 10;
    }
}

/// The runs from the start to where the curve rests. One of them ends at `peak`.
pub(super) fn plan(curve: &Curve, peak: Option<i64>) -> Vec<Run> {
    let mut knots = place_knots(curve, peak);
    measure_densities(&mut knots);
    let mut runs = Vec::new();
    let mut rest = &knots[..];
    while rest.len() > 1 {
        let (length, stops) = best_run(rest, peak);
        rest = sure(rest.get(length..));
        runs.add(Run { end: sure(rest.first()).ticks, stops: stops as usize });
    }
    runs
}

/// Knots at the peak and at whole percentages, skipping some where the load is light.
fn place_knots(curve: &Curve, peak: Option<i64>) -> Vec<Knot> {
    let room = 2.0 * curve.tolerance() - ROUNDING_LOSS * grid(curve.tolerance()) / ONE;
    let summit = curve
        .turns_from_exact_peak()
        .first()
        .or(curve.turning_points().first())
        .map_or(f64::INFINITY, |turn| turn.progress);
    let (peak, per_room) = (peak.unwrap_or(0), 1.0 / (8.0 * room));
    let (mut position, mut stride) = (0, first_stride(curve));
    let mut walk = Walk::new(curve);
    walk.set_step(progress(stride));
    let mut knots = Vec::new();
    knots.add(Knot { ticks: 0, progress: 0.0, load: 0.0, density: 0.0 });
    let (mut ticks, mut load, mut next_load) = (0, PINNED_LOAD, 0.0);
    while walk.here.progress < curve.rest() {
        let from = walk.here;
        if ticks == position {
            let longer = next_stride(position, stride, &from);
            if longer != stride {
                stride = longer;
                walk.set_step(progress(stride));
            }
            position += stride;
        }
        let next = if ticks < peak { position.min(peak) } else { position };
        if next - ticks == stride {
            walk.step_to(progress(next));
        } else {
            walk.jump_to(progress(next));
        }
        ticks = next;
        let here = walk.here.progress;
        load += squared_load(&from, &walk.here, per_room).sqrt();
        if from.progress <= summit && summit < here {
            load += PINNED_LOAD;
        }
        if load >= next_load || ticks == peak || here >= curve.rest() {
            knots.add(Knot { ticks, progress: here, load, density: 0.0 });
            next_load = load + LEAST_LOAD;
        }
    }
    knots
}

/// 1%, or a smaller power of ten if the motion starts abruptly or is over almost at once.
fn first_stride(curve: &Curve) -> i64 {
    let first = curve.first_swing();
    let scale =
        if first.oscillator.swings() { curve.rest() / 10.0 } else { 2.0 / (first.rate * first.oscillator.fast_rate()) };
    let mut stride = TICKS_PER_PERCENT;
    while stride > 1 && progress(stride) > scale {
        stride /= 10;
    }
    stride
}

/// Strides grow tenfold after each ten, up to 1%. They double at 20% and at 60%, unless that would blur a swing.
#[inline(always)]
fn next_stride(position: i64, stride: i64, here: &Sample) -> i64 {
    if stride < TICKS_PER_PERCENT {
        return if position == 10 * stride { position } else { stride };
    }
    let may_double = position == 20 * TICKS_PER_PERCENT || position == 60 * TICKS_PER_PERCENT;
    let is_smooth = || !here.swing.oscillator.swings() || progress(stride) * here.swing.rate < 0.4;
    if may_double && is_smooth() { 2 * stride } else { stride }
}

#[inline(always)]
fn squared_load(from: &Sample, to: &Sample, per_room: f64) -> f64 {
    let width = to.progress - from.progress;
    let radians = width * from.swing.rate;
    if radians < 1.0 || !from.swing.oscillator.swings() {
        return (to.slope() - from.slope()).abs() * width * per_room;
    }
    // Whole swings may lie between the samples, so go by their size. Those within the tolerance need no stops.
    let size = from.state.reach() * per_room;
    if size < 0.05 { 0.0 } else { radians * radians * size }
}

fn measure_densities(knots: &mut [Knot]) {
    let mut ahead = 1;
    for index in 0..knots.len() {
        let limit = knots[index].load + 1.0;
        while knots.get(ahead).is_some_and(|knot| knot.load < limit) {
            ahead += 1;
        }
        let Some([before, after]) = knots.get(ahead - 1..=ahead) else { return };
        // Interpolates the progress at which the load reaches the limit, with one division.
        let rise = after.load - before.load;
        let beyond = (limit - before.load) * (after.progress - before.progress);
        knots[index].density = rise / ((before.progress - knots[index].progress) * rise + beyond);
    }
}

/// The run from the first knot that carries the most load for its bytes: how many knots it spans, and its stops.
fn best_run(knots: &[Knot], peak: Option<i64>) -> (usize, f64) {
    let start = knots[0];
    let (mut best, mut best_gain) = ((1, 1.0), f64::NEG_INFINITY);
    let (mut density, mut covered) = (start.density, 1);
    for index in 1..knots.len() {
        let end = &knots[index];
        // Only knots where a segment of this run could start limit its spacing.
        while covered < index {
            let denser = larger(density, knots[covered].density);
            if (end.progress - knots[covered].progress) * denser < 1.0 {
                break;
            }
            (density, covered) = (denser, covered + 1);
        }
        let stops = ((end.progress - start.progress) * density).floor() + 1.0;
        let must_end = index + 1 == knots.len() || Some(end.ticks) == peak;
        let load = end.load - start.load;
        let gain = load - stops * LOAD_PER_STOP + if must_end { SAVED_RUN } else { 0.0 };
        if gain >= best_gain {
            (best, best_gain) = ((index, stops), gain);
        }
        if must_end || gain < best_gain - GIVE_UP {
            break;
        }
    }
    best
}
