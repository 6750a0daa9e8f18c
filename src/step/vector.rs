//! The types that the steppers work on.

use glam::{DQuat, DVec2, DVec3, DVec4, Quat, Vec2, Vec3, Vec3A, Vec4};

pub(super) mod sealed {
    /// Every step is worked out in f64, on four lanes, of which the unused ones stay 0.
    pub trait Lanes: Copy {
        const IS_SINGLE_PRECISION: bool;
        fn lanes(self) -> [f64; 4];
        fn from_lanes(lanes: [f64; 4]) -> Self;
    }
}

/// `f32`, `f64`, or one of glam's float vectors.
pub trait Vector: sealed::Lanes {}

/// One of glam's quaternions.
pub trait Quaternion: sealed::Lanes {
    /// Its angular velocity, in radians per second about the world's axes.
    type Velocity: Vector + std::fmt::Debug + Default + PartialEq;
}

macro_rules! lanes {
    ($($type:ty: $scalar:ty, $to_array:expr, $from_slice:expr;)*) => {$(
        impl sealed::Lanes for $type {
            const IS_SINGLE_PRECISION: bool = size_of::<$scalar>() == 4;

            fn lanes(self) -> [f64; 4] {
                let parts = $to_array(self);
                std::array::from_fn(|index| parts.get(index).map_or(0.0, |part| f64::from(*part)))
            }

            fn from_lanes(lanes: [f64; 4]) -> Self {
                $from_slice(&lanes.map(|lane| lane as $scalar))
            }
        }
    )*};
}

macro_rules! glam_lanes {
    ($scalar:ty: $($type:ty),*) => {
        lanes! { $($type: $scalar, |value: $type| value.to_array(), <$type>::from_slice;)* }
    };
}

lanes! {
    f32: f32, |number| [number], |lanes: &[f32; 4]| lanes[0];
    f64: f64, |number| [number], |lanes: &[f64; 4]| lanes[0];
}
glam_lanes!(f32: Vec2, Vec3, Vec3A, Vec4, Quat);
glam_lanes!(f64: DVec2, DVec3, DVec4, DQuat);

impl Vector for f32 {}
impl Vector for f64 {}
impl Vector for Vec2 {}
impl Vector for Vec3 {}
impl Vector for Vec3A {}
impl Vector for Vec4 {}
impl Vector for DVec2 {}
impl Vector for DVec3 {}
impl Vector for DVec4 {}

impl Quaternion for Quat {
    type Velocity = Vec3;
}

impl Quaternion for DQuat {
    type Velocity = DVec3;
}
