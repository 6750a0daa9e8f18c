//! Places keyframes in time, and fits an easing between each two.

use crate::base::math::{larger, limit, smaller};
use crate::base::number::round_to;
use crate::base::roots::bisect;
use crate::output::bezier::Bezier;
use crate::solve::curve::{MOST_STOPS, Point};
use crate::solve::profile::Profile;

/// The points at which a fitted easing is checked.
const CHECKS: u32 = 64;

/// In tolerances. An easing has six decimals, whose rounding keeps a keyframe's rise under this on average. So a motion
/// that travels too far is refused at once, and not after fitting 10,000 easings.
const LONGEST_RISE: f64 = 4.4e6;

#[derive(Clone, Copy)]
pub(super) struct Knot {
    pub offset: f64,
    /// The share of the travel.
    pub level: f64,
    /// From here to the next knot. `None` is a straight line.
    pub easing: Option<Bezier>,
}

struct Planner<'a> {
    curve: &'a dyn Profile,
    tolerance: f64,
    knots: Vec<Knot>,
}

/// Knots at the ends, at the turning points, where the curve crosses a level, and wherever else the tolerance needs.
pub(super) fn plan(curve: &dyn Profile, levels: &[f64], tolerance: f64) -> Option<Vec<Knot>> {
    let (travel, _) =
        curve.turns().iter().fold((0.0, 0.0), |(sum, from), to| (sum + (to.value - from).abs(), to.value));
    if travel / tolerance > LONGEST_RISE * MOST_STOPS as f64 {
        return None;
    }
    let mut planner = Planner { curve, tolerance, knots: vec![Knot { offset: 0.0, level: 0.0, easing: None }] };
    let mut from = Point { progress: 0.0, value: 0.0 };
    for &to in curve.turns().iter().chain(&[Point { progress: 1.0, value: 1.0 }]) {
        let is_rising = to.value > from.value;
        // A level that the swing only just passes is within the tolerance of its end.
        let (low, high) = if is_rising { (from.value, to.value) } else { (to.value, from.value) };
        let first = levels.partition_point(|level| *level <= low + tolerance / 32.0);
        let count = levels.partition_point(|level| *level < high - tolerance / 32.0).saturating_sub(first);
        for index in (0..count).filter(|_| curve.duration_ms() > 0.0) {
            let level = levels[first + if is_rising { index } else { count - 1 - index }];
            let progress =
                bisect(from.progress, to.progress, &|progress: f64| (curve.sample(progress).0 < level) == is_rising);
            if progress < to.progress {
                planner.reach(progress, level)?;
            }
        }
        planner.reach(to.progress, to.value)?;
        from = to;
    }
    Some(planner.knots)
}

/// The progress at which a curve first passes halfway, if it later comes back past that.
pub(super) fn first_of_several_halfways(curve: &dyn Profile) -> Option<f64> {
    let turns = curve.turns();
    let first = turns.iter().position(|turn| turn.value >= 0.5)?;
    turns[first..].iter().find(|turn| turn.value < 0.5)?;
    Some(bisect(0.0, turns[first].progress, &|progress: f64| curve.sample(progress).0 < 0.5))
}

/// Arrives a moment early. Chromium's `cubic-bezier()` can end 1e-16 short of 1, which would leave a line a pixel wide.
pub(super) fn end_flat(knots: &mut Vec<Knot>) {
    const EARLY: f64 = 0.999_999;
    if let [.., before, last] = knots.as_mut_slice()
        && before.easing.is_some()
        && before.offset < EARLY
    {
        let end = *last;
        last.offset = EARLY;
        knots.push(end);
    }
}

impl Planner<'_> {
    /// Adds a knot at a round offset near `progress`, and any that the way there needs.
    fn reach(&mut self, progress: f64, level: f64) -> Option<()> {
        let last = *self.knots.last()?;
        let is_near = |offset: &f64| {
            (offset - progress).abs() <= smaller(progress - last.offset, 1.0 - progress) / 64.0
                && (self.curve.sample(*offset).0 - self.curve.sample(progress).0).abs() < self.tolerance / 16.0
        };
        let offset = (3..14).map(|decimals| round_to(progress, decimals)).find(is_near).unwrap_or(progress);
        let next = Knot { offset, level, easing: None };
        if offset <= last.offset {
            // The last swing can be too short to have an offset of its own.
            self.knots.last_mut()?.level = if progress == 1.0 { 1.0 } else { last.level };
            return Some(());
        }
        // A constant spring ends half a tolerance short of 1, and the last keyframe cannot.
        let allowed = if offset == 1.0 { larger(self.tolerance, 0.6 * self.curve.tolerance()) } else { self.tolerance };
        if self.curve.duration_ms() > 0.0 && self.error(&last, &next, &Bezier::STRAIGHT) > allowed {
            let easing = self.fit(&last, &next);
            if self.error(&last, &next, &easing) > allowed {
                let middle = (last.offset + offset) / 2.0;
                if middle - last.offset < 1e-15 {
                    return None;
                }
                self.reach(middle, limit(self.curve.sample(middle).0, self.curve.range().0, self.curve.range().1))?;
                return self.reach(progress, level);
            }
            self.knots.last_mut()?.easing = Some(easing);
        }
        self.knots.push(next);
        (self.knots.len() <= MOST_STOPS).then_some(())
    }

    fn fit(&self, from: &Knot, to: &Knot) -> Bezier {
        let (width, rise) = (to.offset - from.offset, to.level - from.level);
        if rise == 0.0 {
            return Bezier::STRAIGHT;
        }
        let target = |share: f64| {
            let (value, slope) = self.curve.sample(from.offset + width * share);
            ((value - from.level) / rise, slope * width / rise)
        };
        let decimals = (3..6).find(|decimals| round_to(self.tolerance / rise.abs() / 2.0, *decimals) > 0.0);
        // With y inside [0, 1] the easing cannot pass a keyframe, and SMIL accepts it.
        Bezier::fit(&target, (0.0, 1.0), decimals.unwrap_or(6))
    }

    /// The largest distance from the curve. Between samples it can gain an eighth of their second difference.
    fn error(&self, from: &Knot, to: &Knot, easing: &Bezier) -> f64 {
        let error_at = |parameter: f64| {
            let (x, y, _) = easing.point(parameter);
            from.level + (to.level - from.level) * y - self.curve.sample(from.offset + (to.offset - from.offset) * x).0
        };
        let step = 1.0 / f64::from(CHECKS);
        let (mut before, mut here) = (error_at(0.0), error_at(step));
        let mut largest = before.abs();
        for index in 2..=CHECKS {
            let after = error_at(f64::from(index) * step);
            largest = larger(largest, larger(here.abs(), after.abs()) + (before - 2.0 * here + after).abs() / 8.0);
            if largest > self.curve.tolerance() {
                return largest;
            }
            (before, here) = (here, after);
        }
        // A stiff spring can bend sharply before the first sample.
        (1..8).map(|halvings| error_at(step / f64::from(1 << halvings)).abs()).fold(largest, larger)
    }
}
