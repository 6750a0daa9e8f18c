//! The options of a spring, a ball or a curve as they were written, and the motion that they describe.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::messages;
use crate::solve::fit::Fit;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;
use crate::spec::curve_options::CurveOptions;
use crate::spec::options::{self, Key, Row};
use crate::spec::serde::Written;
use crate::spec::spring::Spring;
use crate::trace::Polyline;

pub(super) const CURVE: &str = "curve";

/// Names and values, in order.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct Description(#[tsify(type = "[string, number | string | boolean][]")] pub(crate) Vec<(String, Written)>);

pub(crate) enum Motion {
    Spring(Spring),
    Ball(Ball),
    Curve(Polyline),
}

impl Description {
    pub(crate) fn get(&self, option: &str) -> Option<&Written> {
        self.0.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    fn first_of(&self, is_wanted: fn(&Row) -> bool) -> Option<&'static str> {
        options::names(is_wanted).into_iter().find(|name| self.get(name).is_some())
    }

    /// This motion, which has a name, with options beside it. As beside a preset, a speed replaces its own.
    pub(crate) fn with(mut self, beside: Self, name: &str) -> Result<Self> {
        if beside.0.is_empty() {
            return Ok(self);
        }
        if let Motion::Spring(spring) = self.motion()? {
            if let Some(shape) = beside.first_of(Row::is_shape) {
                let template = "{} and {} both set the shape. Keep one.";
                return Err(Error::new(ErrorCode::Conflict, shape, template).quoted(name).text(shape));
            }
            // These options give the shape as a ratio, which holds at any speed, as a damping coefficient does not.
            let keeps_speed = beside.first_of(Row::is_speed).is_none();
            let options = spring.options().into_iter();
            let kept = options.filter(|(key, _)| keeps_speed || !(key.row().is_speed() || *key == Key::Mass));
            self.0 = kept.map(|(key, value)| (key.name().into(), value)).collect();
        }
        self.0.retain(|(option, _)| beside.get(option).is_none());
        self.0.extend(beside.0);
        Ok(self)
    }

    pub(crate) fn motion(&self) -> Result<Motion> {
        let number = |key: Key| self.get(key.name()).map(|value| key.read(value.input())).transpose();
        let timing = || Ok(CurveOptions { duration_ms: number(Key::Duration)?, tolerance: number(Key::Tolerance)? });
        match self.get(CURVE) {
            Some(Written::Text(text)) => {
                let known = [vec![CURVE], options::names(Row::is_for_curves)].concat();
                self.check_names("A curve", &known, messages::CURVE_CLAMP)?;
                Polyline::parse_checked(text, timing()?).map(Motion::Curve)
            }
            Some(other) => {
                let allowed = "an SVG path, a CSS easing or a Penner name";
                Err(other.input().show(Error::expected(ErrorCode::InvalidValue, CURVE, allowed)))
            }
            None if self.first_of(Row::makes_a_ball).is_some() => {
                self.check_names("A ball", &options::ball_names(), messages::BALL_CLAMP)?;
                Ok(Motion::Ball(Ball {
                    rebound: number(Key::Rebound)?,
                    bounces: number(Key::Bounces)?,
                    options: timing()?,
                }))
            }
            None => {
                let mut builder = Spring::builder();
                self.0.iter().try_for_each(|(name, value)| builder.set(name, value.input()))?;
                builder.combine().map(Motion::Spring)
            }
        }
    }

    fn check_names(&self, kind: &str, known: &[&str], why_no_clamp: &'static str) -> Result<()> {
        self.0.iter().find(|(name, _)| !known.contains(&name.as_str())).map_or(Ok(()), |(name, _)| {
            let error = Error::new(ErrorCode::UnknownOption, name, "{} has no option {}.").text(kind).quoted(name);
            Err(if name == Key::Clamp.name() { error.hint(why_no_clamp) } else { error.suggest(name, known) })
        })
    }
}

impl Motion {
    /// Its `linear()`, and the exact motion.
    pub(crate) fn encode(&self) -> Result<(String, Box<dyn Profile>)> {
        Ok(match self {
            Self::Spring(spring) => {
                let easing = spring.easing()?;
                (easing.linear().into(), Box::new(easing.curve().clone()))
            }
            Self::Ball(ball) => (ball.easing()?.linear().into(), Box::new(ball.hops())),
            Self::Curve(polyline) => (polyline.easing()?.linear().into(), Box::new(polyline.clone())),
        })
    }

    /// The nearest spring that starts from rest, as a token in another engine does.
    pub(crate) fn nearest_from_rest(&self) -> Result<Fit> {
        match self {
            Self::Spring(spring) => match spring.nearest_spring()? {
                fit if fit.relative_velocity == 0.0 => Ok(fit),
                _ => Fit::nearest(&spring.curve()?, 1.0, false),
            },
            Self::Ball(ball) => ball.nearest_spring(),
            Self::Curve(polyline) => polyline.nearest_spring(),
        }
    }
}
