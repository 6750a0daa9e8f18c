//! Unit quaternions, and the rotation vectors on which springs act.
//!
//! glam's own logarithm rounds angles under 1e-8 to nothing, which would stall a spring's last steps.

use glam::{DQuat, DVec3};

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::{angle_of, larger, sin_cos};

/// glam's would bring libm's square root into the wasm, which has an instruction for it.
fn length(vector: DVec3) -> f64 {
    vector.length_squared().sqrt()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rotation(DQuat);

impl Rotation {
    /// From x, y, z and w of any length but zero. `name` is for the message.
    pub fn new(name: &str, parts: &[f64]) -> Result<Self> {
        match (parts, parts.iter().fold(0.0, |largest, part| larger(largest, part.abs()))) {
            (&[x, y, z, w], largest) if largest > 0.0 => {
                let scaled = DQuat::from_xyzw(x, y, z, w) / largest;
                Ok(Self(scaled / scaled.length_squared().sqrt()))
            }
            _ => Err(Error::expected(ErrorCode::InvalidValue, name, "a quaternion")
                .text("all zeros")
                .hint("For no rotation, w is 1.")),
        }
    }

    /// The shortest rotation vector, in world axes, from `target` to this. Also `target` with the sign nearer this.
    pub fn offset_from(self, target: Self) -> ([f64; 3], Self) {
        let target = if self.0.dot(target.0) < 0.0 { -target.0 } else { target.0 };
        let turn = self.0 * target.conjugate();
        let sine = length(turn.xyz());
        let scale = if sine > 0.0 { 2.0 * angle_of(turn.w, sine) / sine } else { 2.0 };
        ((turn.xyz() * scale).to_array(), Self(target))
    }

    pub fn turned_by(self, offset: [f64; 3]) -> Self {
        let offset = DVec3::from(offset);
        let angle = length(offset);
        let (sin, cos) = sin_cos(angle / 2.0);
        let axis = offset * if angle > 0.0 { sin / angle } else { 0.5 };
        Self(DQuat::from_xyzw(axis.x, axis.y, axis.z, cos) * self.0)
    }

    pub fn to_array(self) -> [f64; 4] {
        self.0.to_array()
    }
}

// A rotation vector's rate is the angular velocity only along its own axis. These two, the left Jacobian of the
// exponential map and its inverse, convert between them, so that a new goal does not jolt the motion.

#[cfg(feature = "wasm-values")]
pub(crate) fn angular_velocity(offset: [f64; 3], rate: [f64; 3]) -> [f64; 3] {
    bend(offset, rate, |angle, sin, cos| (2.0 * sin * sin / angle, 1.0 - 2.0 * sin * cos / angle))
}

#[cfg(feature = "wasm-values")]
pub(crate) fn offset_rate(offset: [f64; 3], velocity: [f64; 3]) -> [f64; 3] {
    bend(offset, velocity, |angle, sin, cos| (-angle / 2.0, 1.0 - angle * cos / (2.0 * sin)))
}

/// v + a·(n × v) + b·(n × (n × v)), where `factors` gives a and b from the angle and the sine and cosine of its half.
#[cfg(feature = "wasm-values")]
fn bend(offset: [f64; 3], vector: [f64; 3], factors: fn(f64, f64, f64) -> (f64, f64)) -> [f64; 3] {
    let angle = length(offset.into());
    if angle == 0.0 {
        return vector;
    }
    let (axis, (sin, cos)) = (DVec3::from(offset) / angle, sin_cos(angle / 2.0));
    let ((once, twice), across) = (factors(angle, sin, cos), axis.cross(vector.into()));
    (DVec3::from(vector) + across * once + axis.cross(across) * twice).to_array()
}
