//! The keyframes' module.

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::host::{Wire, receive, send_text};
use crate::css::ColorSpace;
use crate::output::keyframes::changes::pair;
use crate::output::keyframes::{self, Change};
use crate::solve::curve::Curve;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;

struct Request {
    motion: Box<dyn Profile>,
    ball: Option<Ball>,
    space: ColorSpace,
    /// Names and values.
    from: Vec<(String, String)>,
    to: Vec<(String, String)>,
}

impl Request {
    /// 0 and a `Curve` or 1 and a `Ball`; the colour space; and the two ends.
    fn receive() -> Self {
        let ball: Option<Ball> = receive();
        let motion: Box<dyn Profile> = match ball {
            Some(ball) => Box::new(ball.hops()),
            None => Box::new(Curve::receive()),
        };
        Self { motion, ball, space: receive(), from: receive(), to: receive() }
    }
}

/// From a request, a spring's `linear()` and perhaps a name for a rule: whether that `linear()` is used, and the rule.
/// Without a name: the duration, the keys, counted, and each keyframe's offset, easing and values.
///
/// Only the easing module can make a spring's `linear()`, so JavaScript passes an empty one until it is used.
#[wasm_bindgen]
pub fn keyframes() -> bool {
    answer(|| {
        let Request { motion, ball, space, from, to } = Request::receive();
        let given = String::receive();
        let linear = || -> Result<String> {
            Ok(if let Some(ball) = ball { ball.easing()?.linear().into() } else { given.clone() })
        };
        let planned = keyframes::plan(&*motion, &pair(&from, &to)?, space, &linear)?;
        planned.uses_linear().send();
        if let Some(name) = Option::<String>::receive() {
            return planned.css(&name).map(|css| send_text(&css));
        }
        let keys = planned.keys()?;
        (planned.duration_ms(), keys.len()).send();
        keys.iter().for_each(|key| send_text(key));
        for frame in planned.frames() {
            frame.offset.send();
            send_text(&frame.easing);
            frame.values.iter().for_each(|value| send_text(value));
        }
        Ok(())
    })
}

/// From a request and whether its values are bare, each attribute's name and value.
#[wasm_bindgen]
pub fn smil() -> bool {
    answer(|| {
        let Request { motion, space, from, to, .. } = Request::receive();
        let [change] = pair(&from, &to)?[..] else {
            let allowed = "one attribute, such as { cx: 100 }, because each needs an <animate> of its own";
            return Err(Error::expected(ErrorCode::InvalidValue, "to", allowed).number(to.len() as f64));
        };
        let change = if receive() { Change { property: "", ..change } } else { change };
        for (name, value) in keyframes::smil::plan(&*motion, change, space)?.attributes() {
            send_text(name);
            send_text(value);
        }
        Ok(())
    })
}
