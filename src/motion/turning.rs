//! The motion of a quaternion: a spring on the rotation vector from its goal.

use super::trajectory::{Manner, Trajectory, When};
use crate::base::error::Result;
use crate::base::wire::wire;
use crate::css::Channel;
use crate::solve::curve::Curve;
use crate::solve::rotation::{Rotation, angular_velocity, offset_rate};

pub(crate) struct Turning {
    trajectory: Trajectory,
    goal: Rotation,
}

wire!(opaque Turning { trajectory, goal });

impl Turning {
    /// `velocity` is angular, about the world's axes.
    pub fn new(
        curve: &Curve,
        name: &str,
        [from, to]: [[f64; 4]; 2],
        velocity: [f64; 3],
        manner: Manner,
    ) -> Result<Self> {
        let (offset, goal) = Rotation::new(name, &from)?.offset_from(Rotation::new(name, &to)?);
        let rate = offset_rate(offset, velocity);
        let channels = [0, 1, 2].map(|axis| Channel { value: offset[axis], velocity: rate[axis] });
        Ok(Self { trajectory: Trajectory::new(curve, name, &channels, vec![0.0; 3], manner)?, goal })
    }

    pub fn duration(&self) -> f64 {
        self.trajectory.duration()
    }

    /// The quaternion and its angular velocity.
    pub fn at(&self, curve: &Curve, when: When) -> ([f64; 4], [f64; 3]) {
        let (mut offset, mut rate, mut axis) = ([0.0; 3], [0.0; 3], 0);
        self.trajectory.at(curve, when, &mut |channel| {
            (offset[axis % 3], rate[axis % 3]) = (channel.value, channel.velocity);
            axis += 1;
        });
        (self.goal.turned_by(offset).to_array(), angular_velocity(offset, rate))
    }
}
