//! Places the keyframes of a motion through several goals.
//!
//! Its numbers need not move in proportion, so there is no one level to follow. The easing between two keyframes is fitted
//! to the number that moves most, and checked against all. A stretch that fails is split where some number turns.

use super::goal_steps::{JUMP_MS, Schedule, Track};
use crate::base::error::Result;
use crate::base::math::{larger, smaller};
use crate::base::number::round_to;
use crate::output::bezier::Bezier;

/// An offset, and the easing from there on. `None` is a straight line.
pub(super) type Knot = (f64, Option<Bezier>);

/// The points at which a stretch is checked.
const CHECKS: u32 = 48;
/// The shares of the tolerance allowed at those points, and after the end. The rest covers the way between, and rounding.
const CHECKED_SHARE: f64 = 0.85;
const RESTING_SHARE: f64 = 0.6;
/// A stretch with more turns than this could hide one between two checks.
const MOST_TURNS: f64 = 4.0;

/// One rendered number of one track.
#[derive(Clone, Copy, Default)]
struct Number {
    value: f64,
    allowance: f64,
    /// Whether a browser flips it from one keyframe to the next.
    flips: bool,
    track: usize,
    index: usize,
}

struct Planner<'a> {
    schedule: &'a Schedule<'a>,
    tracks: &'a [Track],
    duration: f64,
    /// Chromium's `cubic-bezier()` can end 1e-16 short of 1, which would leave a line a pixel wide.
    ends_straight: bool,
    check_count: &'a dyn Fn(usize) -> Result<()>,
    knots: Vec<Knot>,
}

/// The duration in milliseconds, and the knots.
pub(super) fn plan(
    schedule: &Schedule,
    tracks: &[Track],
    ends_straight: bool,
    check_count: &dyn Fn(usize) -> Result<()>,
) -> Result<(f64, Vec<Knot>)> {
    let step = schedule.curve.duration_ms();
    let last = schedule.times.last().copied().unwrap_or_default();
    let duration = if step > 0.0 || last > 0.0 { (last + larger(step, JUMP_MS)).ceil() } else { 0.0 };
    let mut planner = Planner { schedule, tracks, duration, ends_straight, check_count, knots: vec![(0.0, None)] };
    // What is left of several steps adds up, so the motion may need longer than its last one.
    let rest = planner.at_time(f64::INFINITY);
    let is_moving = |planner: &Planner, check: u32| {
        let numbers = planner.at_time(planner.duration + step * f64::from(check) / f64::from(CHECKS));
        numbers.iter().zip(&rest).any(|(now, rest)| (now.value - rest.value).abs() > RESTING_SHARE * now.allowance)
    };
    while step > 0.0 && (0..CHECKS).any(|check| is_moving(&planner, check)) {
        planner.duration += (step / 32.0).ceil();
    }
    if duration == 0.0 {
        return Ok((0.0, vec![(0.0, None), (1.0, None)]));
    }
    // A clamped step stops dead, so the sum has a corner at its end.
    let mut corners =
        schedule.times.iter().map(|time| time + step).filter(|_| schedule.curve.is_cut_short()).peekable();
    for time in &schedule.times {
        while let Some(corner) = corners.next_if(|corner| corner < time) {
            planner.reach(round_to(corner / planner.duration, 9))?;
        }
        if step > 0.0 {
            planner.reach(round_to(time / planner.duration, 4))?;
        } else {
            planner.reach(time / duration)?;
            planner.reach((time + JUMP_MS) / duration)?;
        }
    }
    for corner in corners {
        planner.reach(round_to(corner / planner.duration, 9))?;
    }
    planner.reach(1.0)?;
    Ok((planner.duration, planner.knots))
}

impl Planner<'_> {
    fn at_time(&self, time: f64) -> Vec<Number> {
        let mut numbers = Vec::new();
        for (track, own) in self.tracks.iter().enumerate() {
            let flips = own.shape.flips();
            for (index, (&value, &allowance)) in own.at(self.schedule, time).iter().zip(&own.allowances).enumerate() {
                numbers.push(Number { value, allowance, flips, track, index });
            }
        }
        numbers
    }

    /// What a keyframe there holds. The last holds the last goal.
    fn at_knot(&self, offset: f64) -> Vec<Number> {
        self.at_time(if offset < 1.0 { offset * self.duration } else { f64::INFINITY })
    }

    /// Adds a knot at `end`, and any that the way there needs.
    fn reach(&mut self, end: f64) -> Result<()> {
        let start = self.knots.last().map_or(0.0, |(offset, _)| *offset);
        let width = end - start;
        if width <= 0.0 {
            return Ok(());
        }
        let (from, to) = (self.at_knot(start), self.at_knot(end));
        let exact = |share: f64| self.at_time((start + width * share) * self.duration);
        let fits = |easing: &Bezier| {
            // A stiff spring can bend sharply before the first even check.
            (1..CHECKS + 8).all(|check| {
                let parameter = if check < CHECKS { f64::from(check) } else { 1.0 / f64::from(2 << (check - CHECKS)) };
                let (x, y, _) = easing.point(parameter / f64::from(CHECKS));
                exact(x).iter().zip(from.iter().zip(&to)).all(|(exact, (from, to))| {
                    let rise = to.value - from.value;
                    let flip = if exact.flips { rise.abs() / 2.0 } else { 0.0 };
                    (from.value + rise * y - exact.value).abs() + flip <= CHECKED_SHARE * exact.allowance
                })
            })
        };
        let curve = self.schedule.curve;
        let swing = curve.duration_ms() / (curve.turning_points().len() + 1) as f64;
        // After the last step has had its time, nothing turns.
        let is_quiet =
            !self.schedule.times.iter().any(|time| {
                (-2.0 * curve.duration_ms()..width * self.duration).contains(&(time - start * self.duration))
            });
        let is_checkable = is_quiet || swing == 0.0 || width * self.duration <= MOST_TURNS * swing;

        // The share at which a number is farthest outside its two ends, in allowances. Without one, it is the middle.
        let (mut turn, mut farthest) = (0.5, 0.5);
        for check in 1..CHECKS {
            let share = f64::from(check) / f64::from(CHECKS);
            for (exact, (from, to)) in exact(share).iter().zip(from.iter().zip(&to)) {
                let outside =
                    larger(exact.value - larger(from.value, to.value), smaller(from.value, to.value) - exact.value);
                if outside / exact.allowance > farthest {
                    (turn, farthest) = (share, outside / exact.allowance);
                }
            }
        }

        let mut easing = None;
        if width > 1e-12 && !(is_checkable && fits(&Bezier::STRAIGHT)) {
            let may_fit = is_checkable && farthest <= CHECKED_SHARE && !(self.ends_straight && end == 1.0);
            easing = may_fit.then(|| self.fit(start, width, &from, &to)).flatten().filter(fits);
            if easing.is_none() {
                let middle = start + width * turn;
                let is_near = |offset: &f64| (offset - middle).abs() < width / f64::from(4 * CHECKS);
                self.reach((2..14).map(|decimals| round_to(middle, decimals)).find(is_near).unwrap_or(middle))?;
                return self.reach(end);
            }
        }
        if let Some(last) = self.knots.last_mut() {
            last.1 = easing;
        }
        self.knots.push((end, None));
        (self.check_count)(self.knots.len())
    }

    /// The easing of the number that moves most, if that can have one.
    fn fit(&self, start: f64, width: f64, from: &[Number], to: &[Number]) -> Option<Bezier> {
        let (mut lead, mut rise) = (Number { allowance: 1.0, ..Number::default() }, 0.0_f64);
        for (from, to) in from.iter().zip(to) {
            if ((to.value - from.value) / from.allowance).abs() > (rise / lead.allowance).abs() {
                (lead, rise) = (*from, to.value - from.value);
            }
        }
        const NUDGE: f64 = 1e-6;
        let track = self.tracks.get(lead.track).filter(|_| rise != 0.0 && !lead.flips)?;
        let level = |share: f64| {
            (track.at(self.schedule, (start + width * share) * self.duration)[lead.index] - lead.value) / rise
        };
        let target = |share: f64| (level(share), (level(share + NUDGE) - level(share)) / NUDGE);
        let decimals = (3..6).find(|decimals| round_to(lead.allowance / rise.abs() / 2.0, *decimals) > 0.0);
        // With y inside [0, 1] the easing cannot pass a keyframe, and SMIL accepts it.
        Some(Bezier::fit(&target, (0.0, 1.0), decimals.unwrap_or(6)))
    }
}
