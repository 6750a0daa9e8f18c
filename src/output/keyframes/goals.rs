//! Keyframes and SMIL through several goals.

use std::time::Duration;

use super::changes::for_each_property;
use super::goal_steps::{Schedule, Track};
use super::smil::{self, Smil};
use super::{Change, Keyframe, Keyframes, LINES, check_count, goal_knots};
use crate::base::error::Result;
use crate::base::number::round_to;
use crate::css::{ColorSpace, Notation, Property};
use crate::output::bezier::Bezier;
use crate::solve::curve::Curve;
use crate::spec::builder::milliseconds;
use crate::spec::spring::Spring;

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
