//! The keyframes' module.

use super::export::exports;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::wire::wire;
use crate::css::ColorSpace;
use crate::output::keyframes::changes::pair;
use crate::output::keyframes::{self, Change, Keyframe, Keyframes};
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
    to: Vec<(String, String)>,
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
wire!(KeyframeRequest { motion, space, from, to });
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
}

fn plan(KeyframeRequest { motion, space, from, to }: KeyframeRequest, linear: &str) -> Result<Keyframes> {
    let ball = if let KeyframeMotion::Ball(ball) = motion { Some(ball) } else { None };
    let linear =
        || -> Result<String> { Ok(if let Some(ball) = ball { ball.easing()?.linear().into() } else { linear.into() }) };
    keyframes::plan(&*motion.profile(), &pair(&from, &to)?, space, &linear)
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
        let KeyframeRequest { motion, space, from, to } = request;
        let [change] = pair(&from, &to)?[..] else {
            let allowed = "one attribute, such as { cx: 100 }, because each needs an <animate> of its own";
            return Err(Error::expected(ErrorCode::InvalidValue, "to", allowed).number(to.len() as f64));
        };
        let change = if is_bare { Change { property: "", ..change } } else { change };
        let mut attributes = Vec::new();
        for (name, value) in keyframes::smil::plan(&*motion.profile(), change, space)?.attributes() {
            attributes.push((String::from(*name), value.clone()));
        }
        Ok(attributes)
    }
);
