//! A motion through several goals. Each goal starts a *step*, a copy of the curve, and the motion is the sum of the steps.

use std::time::Duration;

use super::changes::for_each_property;
use super::smil::{self, Smil};
use super::{Change, Keyframe, Keyframes, LINES, check_count, goal_knots};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::larger;
use crate::base::number::round_to;
use crate::base::roots::bisect;
use crate::css::{Alignment, ColorSpace, Notation, Property, Value};
use crate::output::bezier::Bezier;
use crate::solve::curve::Curve;
use crate::spec::builder::milliseconds;
use crate::spec::options::LONGEST_MS;
use crate::spec::spring::Spring;

pub(crate) const MOST_GOALS: usize = 200;
/// By default a goal is set when the step before it first covers this share of its travel.
const HANDOVER: f64 = 0.95;
/// In milliseconds: how long a spring that arrives at once is taken to last.
pub(super) const JUMP_MS: f64 = 1e-3;

/// A property, and the CSS values that it moves through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route<'a> {
    /// As in a [`Change`].
    pub property: &'a str,
    /// The value at the start.
    pub from: &'a str,
    /// A value for each goal. `None`, or the end of the list, keeps the last one.
    pub goals: &'a [Option<&'a str>],
}

impl Spring {
    /// Keyframes through several goals. `times` says when each is set. By default that is when the step before it first
    /// covers 95% of its travel.
    ///
    /// ```
    /// use springfit::{ColorSpace, Preset, Route, Spring};
    ///
    /// let pulse = Route { property: "scale", from: "1", goals: &[Some("1.3"), Some("1")] };
    /// let keyframes = Spring::from(Preset::Pop).keyframes_through(&[pulse], None, ColorSpace::Oklab)?;
    /// assert_eq!(keyframes.frames().first().map(|frame| &frame.values), keyframes.frames().last().map(|frame| &frame.values));
    /// # Ok::<(), springfit::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`keyframes`](Self::keyframes). Also if only a browser could blend the values, if there are over 200 goals,
    /// or if the times are out of order or not one for each goal.
    pub fn keyframes_through(
        &self,
        routes: &[Route],
        times: Option<&[Duration]>,
        space: ColorSpace,
    ) -> Result<Keyframes> {
        match only_changes(routes, times) {
            Some(changes) => self.keyframes(&changes, space),
            None => plan(&self.curve()?, routes, in_milliseconds(times), space),
        }
    }

    /// The same for SVG's own animation.
    ///
    /// # Errors
    ///
    /// As for [`smil`](Self::smil) and [`keyframes_through`](Self::keyframes_through).
    pub fn smil_through(&self, route: Route, times: Option<&[Duration]>, space: ColorSpace) -> Result<Smil> {
        match only_changes(&[route], times).as_deref() {
            Some(&[change]) => self.smil(change, space),
            _ => plan_smil(&self.curve()?, route, in_milliseconds(times), space),
        }
    }
}

fn in_milliseconds(times: Option<&[Duration]>) -> Option<Vec<f64>> {
    times.map(|times| times.iter().copied().map(milliseconds).collect())
}

/// A list of one goal, set at once, is that goal alone.
fn only_changes<'a>(routes: &[Route<'a>], times: Option<&[Duration]>) -> Option<Vec<Change<'a>>> {
    let change = |&Route { property, from, goals }: &Route<'a>| match goals {
        [goal] => Some(Change { property, from, to: goal.unwrap_or(from) }),
        _ => None,
    };
    routes.iter().map(change).collect::<Option<_>>().filter(|_| matches!(times, None | Some([Duration::ZERO])))
}

/// When each step starts, in milliseconds.
pub(super) struct Schedule<'a> {
    pub curve: &'a Curve,
    pub times: Vec<f64>,
}

impl<'a> Schedule<'a> {
    fn new(curve: &'a Curve, count: usize, times: Option<Vec<f64>>) -> Result<Self> {
        if !(1..=MOST_GOALS).contains(&count) {
            return Err(Error::expected(ErrorCode::OutOfRange, "to", "from 1 to 200 goals").number(count as f64));
        }
        let times = times.unwrap_or_else(|| {
            let past = curve.turning_points().iter().find(|turn| turn.value >= HANDOVER);
            let progress = bisect(0.0, past.map_or(1.0, |turn| turn.progress), &|at: f64| curve.at(at) < HANDOVER);
            let mut times = Vec::new();
            (0..count).for_each(|step| times.push(step as f64 * progress * curve.duration_ms()));
            times
        });
        if times.len() != count {
            let template = "times must have one time for each of the {} goals, but has {}.";
            return Err(Error::new(ErrorCode::Conflict, "times", template)
                .number(count as f64)
                .number(times.len() as f64));
        }
        if let Some(&[earlier, later]) = times.windows(2).find(|pair| pair[1] < pair[0]) {
            let template = "times must be in order, but has {} before {}. Each counts from the start.";
            return Err(Error::new(ErrorCode::InvalidValue, "times", template).number(earlier).number(later));
        }
        if times.last().is_some_and(|last| last + curve.duration_ms() > LONGEST_MS) {
            let template = "These goals would take over 10 minutes. Use fewer, earlier times or a faster spring.";
            return Err(Error::new(ErrorCode::TooLong, "to", template));
        }
        Ok(Self { curve, times })
    }

    /// How far a step has got after `time`. A constant spring swings on past its duration, within the tolerance.
    fn level(&self, time: f64) -> f64 {
        match self.curve.duration_ms() {
            0.0 => time / JUMP_MS,
            duration => self.curve.sample(time / duration).0,
        }
    }

    /// The time after which a step no longer counts. By then what is left of a constant spring is the tolerance squared.
    fn lifetime(&self) -> f64 {
        larger(self.curve.duration_ms() * if self.curve.is_constant() { 2.0 } else { 1.0 }, JUMP_MS)
    }
}

/// The values of one property, in one shape.
pub(super) struct Track {
    pub shape: Value,
    /// The numbers of the start, and of each goal.
    values: Vec<Vec<f64>>,
    notation: Notation,
    /// For each rendered number, the tolerance of its largest step.
    pub allowances: Vec<f64>,
}

impl Track {
    fn new(name: &str, property: &Property, texts: &[String], space: ColorSpace, notation: Notation) -> Result<Self> {
        let how = Alignment { property, space, merges_lists: false, merges_units: true };
        let mut shape = Value::parse(&texts[0], property, name)?;
        let mut values = Vec::new();
        // The first round widens the shape until it fits every value, and the second puts each value in it.
        for is_wide in [false, true] {
            for text in texts {
                let mut value = Value::parse(text, property, name)?;
                if shape.align(&mut value, how).is_none() {
                    let template = "{} cannot go from {} through {}. Several goals need values that springfit blends itself: \
                                    the same keywords and functions, numbers of one kind, and no var().";
                    return Err(Error::about(ErrorCode::CannotBlend, name, template).quoted(&texts[0]).quoted(text));
                }
                let mut numbers = value.numbers();
                shape.fill_zeros(&numbers);
                shape.hold(&mut numbers);
                values.extend(is_wide.then_some(numbers));
            }
        }
        Ok(Self { shape, values, notation, allowances: Vec::new() })
    }

    fn allow(&mut self, tolerance: f64) {
        let mut spans = vec![0.0; self.values[0].len()];
        for step in self.values.windows(2) {
            let [from, to] = [&step[0], &step[1]].map(|numbers| self.rendered(numbers.clone()));
            spans
                .iter_mut()
                .zip(from.iter().zip(&to))
                .for_each(|(span, (from, to))| *span = larger(*span, (to - from).abs()));
        }
        self.shape.allow(&mut spans, tolerance, self.notation);
        // Rounding noise needs no keyframes.
        spans.iter_mut().for_each(|span| *span += 1e-9);
        self.allowances = spans;
    }

    fn rendered(&self, mut numbers: Vec<f64>) -> Vec<f64> {
        self.shape.render(&mut numbers, self.notation);
        numbers
    }

    /// What a browser should see at `time`.
    pub fn at(&self, schedule: &Schedule, time: f64) -> Vec<f64> {
        let ended = schedule.times.partition_point(|start| time - start >= schedule.lifetime());
        let mut numbers = self.values[ended].clone();
        for (start, step) in schedule.times.iter().zip(self.values.windows(2)).skip(ended) {
            if *start >= time {
                break;
            }
            let level = schedule.level(time - start);
            numbers
                .iter_mut()
                .zip(step[0].iter().zip(&step[1]))
                .for_each(|(sum, (from, to))| *sum += (to - from) * level);
        }
        self.rendered(numbers)
    }

    /// It is exact at both ends.
    fn print(&self, schedule: &Schedule, offset: f64, duration: f64) -> String {
        let time = if offset < 1.0 { offset * duration } else { f64::INFINITY };
        let allowances: &[f64] = if offset == 0.0 || offset == 1.0 { &[] } else { &self.allowances };
        self.shape.print(&self.at(schedule, time), allowances, self.notation)
    }
}

fn goal_count(routes: &[Route]) -> usize {
    routes.iter().map(|route| route.goals.len()).max().unwrap_or_default()
}

/// The duration, and each keyframe's offset with the easing from there on.
fn time_tracks(schedule: &Schedule, tracks: &mut [Track], ends_straight: bool) -> Result<(f64, Vec<goal_knots::Knot>)> {
    tracks.iter_mut().for_each(|track| track.allow(schedule.curve.tolerance()));
    let size = tracks.iter().map(|track| track.shape.to_css().len() + 8 * track.allowances.len()).sum();
    goal_knots::plan(schedule, tracks, ends_straight, &|count| check_count(count, size, schedule.curve.tolerance()))
}

/// `times` are in milliseconds.
pub(crate) fn plan(curve: &Curve, routes: &[Route], times: Option<Vec<f64>>, space: ColorSpace) -> Result<Keyframes> {
    let schedule = Schedule::new(curve, goal_count(routes), times)?;
    // For each CSS property, the name that the user gave, and its text at the start and at each goal.
    let mut columns: Vec<(String, Property, Vec<String>)> = Vec::new();
    let mut changes = Vec::new();
    routes.iter().for_each(|&Route { property, from, .. }| changes.push(Change { property, from, to: from }));
    for step in 0..schedule.times.len() {
        for (change, route) in changes.iter_mut().zip(routes) {
            change.to = route.goals.get(step).copied().flatten().unwrap_or(change.to);
        }
        let mut place = 0;
        for_each_property(&changes, &mut |change, property| {
            if step == 0 {
                columns.push((change.property.into(), property, vec![change.from.into()]));
            }
            columns[place].2.push(change.to.into());
            place += 1;
            Ok(())
        })?;
    }
    let (mut tracks, mut properties, mut has_line) = (Vec::new(), Vec::new(), false);
    for (name, property, texts) in columns {
        tracks.push(Track::new(&name, &property, &texts, space, Notation::Oklab)?);
        has_line |= property.is(LINES);
        properties.push(property.name);
    }
    let (duration_ms, knots) = time_tracks(&schedule, &mut tracks, has_line)?;
    let mut frames = Vec::new();
    for (offset, easing) in knots {
        let mut values = Vec::new();
        tracks.iter().for_each(|track| values.push(track.print(&schedule, offset, duration_ms)));
        frames.push(Keyframe { offset, easing: easing.map_or_else(|| "linear".into(), |bezier| bezier.css()), values });
    }
    Ok(Keyframes { properties, frames, duration_ms: round_to(duration_ms, 3), uses_linear: false })
}

pub(crate) fn plan_smil(curve: &Curve, route: Route, times: Option<Vec<f64>>, space: ColorSpace) -> Result<Smil> {
    let schedule = Schedule::new(curve, route.goals.len(), times)?;
    let (mut texts, mut to) = (vec![String::from(route.from)], route.from);
    for goal in route.goals {
        to = goal.unwrap_or(to);
        texts.push(to.into());
    }
    let mut element = smil::Element::new(Change { property: route.property, from: route.from, to })?;
    let mut tracks = [Track::new(element.change.property, &element.property, &texts, space, Notation::Rgb)?];
    element.adopt(&mut tracks[0].shape)?;
    let (duration, knots) = time_tracks(&schedule, &mut tracks, false)?;
    for (offset, easing) in knots {
        element.add(offset, &tracks[0].print(&schedule, offset, duration), easing.unwrap_or(Bezier::STRAIGHT));
    }
    Ok(element.finish(round_to(duration, 3)))
}
