//! Chooses where runs end and how many stops each starts out with.
//!
//! A segment of width h strays f″·h²/8 from the curve, and has twice the tolerance to do it in, less what rounding
//! takes. So a stretch needs about ∫√(|f″| / 8·room) segments: its *load*. That gives the longest segment that can
//! start at each *knot*, a place where a run may end, and a shortest-path search over the knots picks the runs.

use super::values::grid;
use super::walk::{Sample, Walk};
use super::{END, ONE, Run, TICKS_PER_PERCENT, progress};
use crate::curve::{Curve, MOST_STOPS};

// These were tuned for the fewest bytes over a broad sample of springs.
/// The share of the value grid that rounding takes from the room.
const ROUNDING_LOSS: f64 = 0.6;
/// The extra load beside a stop that cannot move outward: the first, and one at the peak.
const PINNED_LOAD: f64 = 0.15;
const STOP_BYTES: f64 = 5.2;
const PERCENTAGE_BYTES: f64 = 4.0;

#[derive(Clone, Copy)]
struct Knot {
    ticks: i64,
    progress: f64,
    /// From the start of the curve.
    load: f64,
    /// The reciprocal of the longest segment that can start here.
    density: f64,
    /// The cheapest way found to end a run here: its length, where that run starts, and its stops.
    bytes: f64,
    from: usize,
    stops: f64,
}

/// The roundest position at which a stop can have the peak's value, if one must.
pub(super) fn peak_position(curve: &Curve) -> Option<i64> {
    let peak = curve.turns.first().filter(|_| curve.has_exact_peak)?;
    let next_turn = curve.turns.get(1).map_or(1.0, |turn| turn.progress);
    let exact = (peak.progress * END as f64) as i64;
    let mut unit = TICKS_PER_PERCENT;
    loop {
        let nearest = (exact + unit / 2) / unit * unit;
        let ticks = if progress(nearest) < next_turn { nearest } else { nearest - unit };
        if unit == 1 || (ticks > 0 && peak.value - curve.sample(progress(ticks)).0 < 0.85 * curve.tolerance) {
            return Some(ticks);
        }
        unit /= 10;
    }
}

/// The runs from the start to where the curve rests. One of them ends at `peak`.
pub(super) fn plan(curve: &Curve, peak: Option<i64>) -> Vec<Run> {
    let mut knots = place_knots(curve, peak);
    measure_densities(&mut knots);
    link_runs(&mut knots, peak);
    let mut runs = Vec::new();
    let mut index = knots.len() - 1;
    while index > 0 {
        let knot = &knots[index];
        runs.push(Run { end: knot.ticks, stops: knot.stops.min(MOST_STOPS as f64) as usize });
        index = knot.from;
    }
    runs.reverse();
    runs
}

/// Every whole percentage, the peak, and a ladder of 1, 2, 5 below 1% where the motion starts abruptly.
fn place_knots(curve: &Curve, peak: Option<i64>) -> Vec<Knot> {
    let first = &curve.swings[0];
    let quickest = END as f64 / (first.rate * first.oscillator.fast_rate());
    let mut rung = TICKS_PER_PERCENT;
    while rung > 1 && rung as f64 > 2.0 * quickest && (rung == TICKS_PER_PERCENT || !first.oscillator.swings() || progress(rung) * 20.0 > curve.rest) {
        rung /= 10;
    }

    let room = 2.0 * curve.tolerance - ROUNDING_LOSS * grid(curve.tolerance) / ONE;
    let mut walk = Walk::new(curve, Sample::at(curve, 0.0), 0.01);
    let mut knot = Knot { ticks: 0, progress: 0.0, load: 0.0, density: 0.0, bytes: 0.0, from: 0, stops: 0.0 };
    let mut knots = Vec::with_capacity(112);
    knots.push(knot);
    knot = Knot { bytes: f64::INFINITY, load: PINNED_LOAD, ..knot };
    let summit = curve.turns.first().map_or(f64::INFINITY, |turn| turn.progress);
    while knot.progress < curve.rest {
        let mut next = if knot.ticks >= TICKS_PER_PERCENT {
            knot.ticks - knot.ticks % TICKS_PER_PERCENT + TICKS_PER_PERCENT
        } else {
            if knot.ticks >= 10 * rung {
                rung *= 10;
            }
            rung * [1, 2, 5, 10].into_iter().find(|multiple| multiple * rung > knot.ticks).unwrap_or(10)
        };
        if let Some(peak) = peak.filter(|peak| *peak > knot.ticks) {
            next = next.min(peak);
        }
        let from = walk.here;
        if next - knot.ticks == TICKS_PER_PERCENT {
            walk.step_to(progress(next));
        } else {
            walk = Walk::new(curve, Sample::at(curve, progress(next)), 0.01);
        }
        knot.load += load(&from, &walk.here, room);
        if from.progress <= summit && summit < walk.here.progress {
            knot.load += PINNED_LOAD;
        }
        (knot.ticks, knot.progress) = (next, walk.here.progress);
        knots.push(knot);
    }
    knots
}

#[inline(always)]
fn load(from: &Sample, to: &Sample, room: f64) -> f64 {
    let width = to.progress - from.progress;
    let radians = width * from.swing.rate;
    if radians < 1.0 || !from.swing.oscillator.swings() {
        return ((to.slope() - from.slope()).abs() * width / (8.0 * room)).sqrt();
    }
    // Whole swings may lie between the samples, so go by their size. Small ones hide in the tolerance.
    let size = from.state.reach();
    if size < 0.4 * room { 0.0 } else { radians * (size / (8.0 * room)).sqrt() }
}

fn measure_densities(knots: &mut [Knot]) {
    let mut ahead = 1;
    for index in 0..knots.len() {
        let limit = knots[index].load + 1.0;
        while knots.get(ahead).is_some_and(|knot| knot.load < limit) {
            ahead += 1;
        }
        let Some([before, after]) = knots.get(ahead - 1..=ahead) else { return };
        let share = (limit - before.load) / (after.load - before.load);
        let reach = before.progress - knots[index].progress + share * (after.progress - before.progress);
        knots[index].density = 1.0 / reach;
    }
}

fn link_runs(knots: &mut [Knot], peak: Option<i64>) {
    for from in 0..knots.len() - 1 {
        let start = knots[from];
        let is_peak = |knot: &Knot| Some(knot.ticks) == peak;
        // A later start that costs no more is at least as good, nearly always.
        if knots[from + 1].bytes <= start.bytes && !is_peak(&start) {
            continue;
        }
        let (mut density, mut covered) = (start.density, from + 1);
        for to in from + 1..knots.len() {
            let end = knots[to].progress;
            // Only knots where a segment of this run could start limit its spacing.
            while covered < to && (end - knots[covered].progress) * density.max(knots[covered].density) >= 1.0 {
                density = density.max(knots[covered].density);
                covered += 1;
            }
            let stops = ((end - start.progress) * density).floor() + 1.0;
            let knot = &mut knots[to];
            let long_percentage = if knot.progress < 0.1 && knot.progress >= 0.01 { -1.0 } else { 0.0 };
            let bytes = start.bytes + stops * STOP_BYTES + PERCENTAGE_BYTES + long_percentage;
            if bytes < knot.bytes {
                (knot.bytes, knot.from, knot.stops) = (bytes, from, stops);
            } else if bytes > knot.bytes + STOP_BYTES + PERCENTAGE_BYTES {
                break;
            }
            if is_peak(knot) {
                break;
            }
        }
    }
}
