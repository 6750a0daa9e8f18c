//! The fitting module: the constant spring, or the `cubic-bezier()`, that stands in for a motion.

use super::export::exports;
use crate::base::error::Result;
use crate::base::wire::wire;
use crate::output::custom_properties;
use crate::solve::curve::Curve;
use crate::solve::fit::Fit;
use crate::solve::profile::Profile;
use crate::spec::ball::Ball;
use crate::spec::spring::Spring;
use crate::trace::Polyline;

enum AnyMotion {
    Spring(Curve),
    Ball(Ball),
    Traced(Polyline),
}

wire!(
    enum AnyMotion {
        Spring,
        Ball,
        Traced,
    }
);

impl AnyMotion {
    fn profile(self) -> Box<dyn Profile> {
        match self {
            Self::Spring(curve) => Box::new(curve),
            Self::Ball(ball) => Box::new(ball.hops()),
            Self::Traced(polyline) => Box::new(polyline),
        }
    }
}

exports!(
    /// The constant spring with the same peak and turns.
    fn match_spring(spring: Spring) -> Result<Fit> {
        spring.fit()
    }

    fn nearest_to_spring(spring: Spring, may_launch: bool) -> Result<Fit> {
        spring.nearest(may_launch)
    }

    fn nearest_to_motion(motion: AnyMotion, may_launch: bool) -> Result<Fit> {
        Fit::nearest(&*motion.profile(), 1.0, may_launch)
    }

    /// The block of custom properties. `linear` is the motion's own.
    fn write_properties(name: String, motion: AnyMotion, linear: String) -> Result<String> {
        custom_properties::block(&name, &*motion.profile(), &linear)
    }
);
