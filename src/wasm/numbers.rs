//! The motion of plain numbers, which the motion and the values modules both have.

use super::export::exports;
use crate::base::error::Result;
use crate::base::wire::wire;
use crate::css::Channel;
use crate::css::name::{css_name, keyframe_name};
use crate::motion::trajectory::{Manner, Trajectory, When};
use crate::solve::curve::Curve;

struct Spelling {
    /// In kebab-case.
    name: String,
    /// In a keyframe.
    key: String,
}

struct NumberMotion {
    /// In seconds.
    duration: f64,
    path: Trajectory,
}

wire!(Spelling { name, key });
wire!(NumberMotion { duration, path });

exports!(
    fn spell_property(written: String) -> Result<Spelling> {
        let name = css_name(&written)?;
        Ok(Spelling { key: keyframe_name(&name), name })
    }

    /// `name` is for messages.
    fn move_numbers(
        curve: Curve,
        name: String,
        from: Vec<Channel>,
        to: Vec<f64>,
        manner: Manner,
    ) -> Result<NumberMotion> {
        let path = Trajectory::new(&curve, &name, &from, to, manner)?;
        Ok(NumberMotion { duration: path.duration(), path })
    }

    fn numbers_at(curve: Curve, path: Trajectory, when: When) -> Result<Vec<Channel>> {
        let mut channels = Vec::new();
        path.at(&curve, when, &mut |channel| channels.push(channel));
        Ok(channels)
    }
);
