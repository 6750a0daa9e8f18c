//! One step of any stepper, with all its checks. Rust's typed functions and JavaScript's both come here.

use super::kernel::{self, Chase};
use super::state::Deadzones;
use crate::base::error::Result;
use crate::base::lean::sure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stepper {
    Spring,
    Critical,
    Angle,
    Quat,
    Velocity,
    Character,
    VelocityCharacter,
    Smooth,
    SmoothAngle,
    SmoothQuat,
}

impl Stepper {
    /// In the order of their numbers.
    #[cfg(any(feature = "wasm-steppers", feature = "wasm-tools"))]
    pub const ALL: [Self; 10] = [
        Self::Spring,
        Self::Critical,
        Self::Angle,
        Self::Quat,
        Self::Velocity,
        Self::Character,
        Self::VelocityCharacter,
        Self::Smooth,
        Self::SmoothAngle,
        Self::SmoothQuat,
    ];

    /// The fields of its state, in order.
    pub fn fields(self) -> &'static [&'static str] {
        const SPRING: &[&str] = &["value", "velocity", "intermediate"];
        match self {
            Self::Spring | Self::Critical | Self::Angle | Self::Quat => &SPRING[..2],
            Self::Velocity => SPRING,
            Self::Character => &["position", "velocity", "acceleration"],
            Self::VelocityCharacter => &["position", "velocity", "intermediate", "acceleration"],
            Self::Smooth | Self::SmoothAngle | Self::SmoothQuat => &SPRING[..1],
        }
    }

    pub fn target_name(self) -> &'static str {
        if matches!(self, Self::Character | Self::VelocityCharacter) { "targetVelocity" } else { "target" }
    }

    /// Its numeric arguments before `dt`.
    #[cfg(feature = "wasm-tools")]
    pub fn arguments(self) -> &'static [&'static str] {
        match self {
            Self::Spring => &["frequency", "dampingRatio"],
            Self::Velocity => &["maxSpeed", "smoothingTime"],
            Self::VelocityCharacter => &["smoothingTime", "maxAcceleration"],
            _ => &["smoothingTime"],
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub stepper: Stepper,
    pub arguments: [f64; 2],
    pub dt: f64,
    pub deadzones: Deadzones,
}

impl Step {
    pub fn new(stepper: Stepper, arguments: [f64; 2], dt: f64) -> Self {
        Self { stepper, arguments, dt, deadzones: Deadzones::default() }
    }

    pub fn smoothing(stepper: Stepper, smoothing_time: impl Into<f64>, dt: impl Into<f64>) -> Self {
        Self::new(stepper, [smoothing_time.into(), 0.0], dt.into())
    }

    /// `state` is a copy of the fields, one after another, each as long as `target`. A quaternion's velocity ends in a
    /// spare 0. Each bit of `single_precision` says that a field will be narrowed to f32, which overflows sooner.
    #[inline(always)]
    pub fn run(self, state: &mut [f64], target: &mut [f64], single_precision: u32) -> Result<()> {
        let (mut fields, mut rest): ([&mut [f64]; 4], _) = (Default::default(), state);
        for (field, name) in fields.iter_mut().zip(self.stepper.fields()) {
            (*field, rest) = sure(rest.split_at_mut_checked(target.len()));
            kernel::finite(name, field)?;
        }
        kernel::finite(self.stepper.target_name(), target)?;
        self.advance(&mut fields, target)?;
        for (index, field) in fields.iter().enumerate() {
            let largest = if single_precision >> index & 1 == 1 { f32::MAX.into() } else { f64::MAX };
            if !field.iter().fold(true, |fits, number| fits & (number.abs() <= largest)) {
                return Err(kernel::overflow());
            }
        }
        Ok(())
    }

    fn advance(self, [a, b, c, d]: &mut [&mut [f64]; 4], target: &mut [f64]) -> Result<()> {
        let Self { stepper, arguments: [first, second], dt, deadzones } = self;
        if matches!(stepper, Stepper::Angle | Stepper::SmoothAngle) {
            kernel::nearest_angles(target, a);
        }
        match stepper {
            Stepper::Spring => kernel::spring(a, b, target, first, second, dt),
            Stepper::Critical | Stepper::Angle => kernel::critical_spring(a, b, target, first, dt),
            Stepper::Velocity => {
                let speed = kernel::magnitude("maxSpeed", first)?;
                Chase { integral: d, value: a, velocity: b, intermediate: c }.step(target, speed, second, dt)
            }
            Stepper::Character | Stepper::VelocityCharacter => {
                let (velocity, intermediate) = if stepper == Stepper::Character { (c, d) } else { (d, c) };
                Chase { integral: a, value: b, velocity, intermediate }
                    .step_character(target, second, first, dt, deadzones)
            }
            Stepper::Smooth | Stepper::SmoothAngle => kernel::smooth(a, target, first, dt),
            Stepper::Quat | Stepper::SmoothQuat => kernel::turn(a, target, dt, |offset| match stepper {
                Stepper::Quat => kernel::critical_spring(offset, b, &[0.0; 3], first, dt),
                _ => kernel::smooth(offset, &[0.0; 3], first, dt),
            }),
        }
    }
}
