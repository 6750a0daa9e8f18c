//! What the steppers keep between calls.

use super::vector::Quaternion;

/// A value on a spring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpringState<V> {
    /// Where it is.
    pub value: V,
    /// Per second.
    pub velocity: V,
}

/// A rotation on a spring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct QuatState<Q: Quaternion> {
    /// A unit quaternion.
    pub value: Q,
    /// Radians per second, about the world's axes.
    pub velocity: Q::Velocity,
}

/// A value that follows a point of limited speed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VelocitySpringState<V> {
    /// Where it is.
    pub value: V,
    /// Per second.
    pub velocity: V,
    /// The point that moves straight to the target. Start it at `value`.
    pub intermediate: V,
}

/// A body whose velocity is on a spring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CharacterState<V> {
    /// Where it is.
    pub position: V,
    /// Per second.
    pub velocity: V,
    /// Per second squared.
    pub acceleration: V,
}

/// A body whose velocity is on a velocity spring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VelocityCharacterState<V> {
    /// Where it is.
    pub position: V,
    /// Per second.
    pub velocity: V,
    /// The velocity that moves straight to the target velocity. Start it at `velocity`.
    pub intermediate: V,
    /// Per second squared.
    pub acceleration: V,
}

/// How near rest a character must be to snap to it. Both must hold: snapping either alone would freeze slow motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deadzones {
    /// The distance from the target velocity. The default is 0.01.
    pub velocity: f64,
    /// The size of the acceleration. The default is 0.0001.
    pub acceleration: f64,
}

impl Deadzones {
    /// Never snaps, which keeps the steps exactly independent of the frame rate.
    pub const NONE: Self = Self { velocity: 0.0, acceleration: 0.0 };
}

impl Default for Deadzones {
    fn default() -> Self {
        Self { velocity: 0.01, acceleration: 0.0001 }
    }
}
