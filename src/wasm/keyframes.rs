//! The keyframes' module.

use super::export::exports;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::wire::wire;
use crate::css::ColorSpace;
use crate::output::keyframes::changes::{line_up, pair};
use crate::output::keyframes::{self, Change, Keyframe, Keyframes, Route, goals};
use crate::solve::curve::Curve;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;

enum KeyframeMotion {
    Spring(Curve),
    Ball(Ball),
}

struct KeyframeRequest {
    motion: KeyframeMotion,
    space: ColorSpace,
    /// Names and values.
    from: Vec<(String, String)>,
    goals: Vec<Vec<(String, String)>>,
    /// When each goal is set, in milliseconds.
    times: Option<Vec<f64>>,
}

struct PlannedKeyframes {
    uses_linear: bool,
    duration: f64,
    keys: Vec<String>,
    frames: Vec<Keyframe>,
}

struct KeyframesRule {
    uses_linear: bool,
    css: String,
}

wire!(
    enum KeyframeMotion {
        Spring,
        Ball,
    }
);
wire!(KeyframeRequest { motion, space, from, goals, times });
wire!(Keyframe { offset, easing, values });
wire!(PlannedKeyframes { uses_linear, duration, keys, frames });
wire!(KeyframesRule { uses_linear, css });

impl KeyframeMotion {
    fn profile(self) -> Box<dyn Profile> {
        match self {
            Self::Spring(curve) => Box::new(curve),
            Self::Ball(ball) => Box::new(ball.hops()),
        }
    }

    fn spring(&self) -> Result<&Curve> {
        let template =
            "A ball cannot go through several goals: a sum of its bounces would pass its floor. Use a spring.";
        match self {
            Self::Spring(curve) => Ok(curve),
            Self::Ball(_) => Err(Error::new(ErrorCode::Conflict, "to", template)),
        }
    }
}

/// A list of one goal, set at once, is that goal alone.
fn only_goal<'a>(goals: &'a [Vec<(String, String)>], times: Option<&[f64]>) -> Option<&'a [(String, String)]> {
    if let ([goal], None | Some([0.0])) = (goals, times) { Some(goal) } else { None }
}

fn routes<'a>(from: &'a [(String, String)], rows: &'a [Vec<Option<&'a str>>]) -> Vec<Route<'a>> {
    let mut routes = Vec::new();
    from.iter().zip(rows).for_each(|((property, from), goals)| routes.push(Route { property, from, goals }));
    routes
}

fn plan(KeyframeRequest { motion, space, from, goals, times }: KeyframeRequest, linear: &str) -> Result<Keyframes> {
    let Some(to) = only_goal(&goals, times.as_deref()) else {
        return goals::plan(motion.spring()?, &routes(&from, &line_up(&from, &goals)?), times, space);
    };
    let ball = if let KeyframeMotion::Ball(ball) = motion { Some(ball) } else { None };
    let linear =
        || -> Result<String> { Ok(if let Some(ball) = ball { ball.easing()?.linear().into() } else { linear.into() }) };
    keyframes::plan(&*motion.profile(), &pair(&from, to)?, space, &linear)
}

exports!(
    /// Only the easing module can make a spring's `linear`. It may be empty if the result does not use it.
    fn plan_keyframes(request: KeyframeRequest, linear: String) -> Result<PlannedKeyframes> {
        let planned = plan(request, &linear)?;
        Ok(PlannedKeyframes {
            uses_linear: planned.uses_linear(),
            duration: planned.duration_ms(),
            keys: planned.keys()?,
            frames: planned.into_frames(),
        })
    }

    /// The same as an `@keyframes` rule.
    fn write_keyframes(request: KeyframeRequest, linear: String, name: String) -> Result<KeyframesRule> {
        let planned = plan(request, &linear)?;
        Ok(KeyframesRule { uses_linear: planned.uses_linear(), css: planned.css(&name)? })
    }

    /// Each attribute's name and value. Bare values name no attribute of their own.
    fn plan_smil(request: KeyframeRequest, is_bare: bool) -> Result<Vec<(String, String)>> {
        let KeyframeRequest { motion, space, from, goals, times } = request;
        let allowed = "one attribute, such as { cx: 100 }, because each needs an <animate> of its own";
        let not_one = |count: usize| Error::expected(ErrorCode::InvalidValue, "to", allowed).number(count as f64);
        let smil = if let Some(to) = only_goal(&goals, times.as_deref()) {
            let [change] = pair(&from, to)?[..] else { return Err(not_one(to.len())) };
            keyframes::smil::plan(
                &*motion.profile(),
                if is_bare { Change { property: "", ..change } } else { change },
                space,
            )?
        } else {
            let rows = line_up(&from, &goals)?;
            let [route] = routes(&from, &rows)[..] else { return Err(not_one(from.len())) };
            goals::plan_smil(
                motion.spring()?,
                if is_bare { Route { property: "", ..route } } else { route },
                times,
                space,
            )?
        };
        let mut attributes = Vec::new();
        for (name, value) in smil.attributes() {
            attributes.push((String::from(*name), value.clone()));
        }
        Ok(attributes)
    }
);
