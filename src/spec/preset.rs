//! Named springs from SwiftUI, react-spring and Material 3.

use std::f64::consts::TAU;
use std::str::FromStr;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::{quote, suggest, trim};

/// A named spring. Its name parses in any letter case: `"material-fast".parse::<Preset>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// SwiftUI: response 500 ms, no bounce.
    Smooth,
    /// SwiftUI: response 500 ms, bounce 0.15.
    Snappy,
    /// SwiftUI: response 500 ms, bounce 0.3.
    Bouncy,
    /// react-spring: stiffness 120, damping 14.
    Gentle,
    /// react-spring: stiffness 180, damping 12.
    Wobbly,
    /// react-spring: stiffness 210, damping 20.
    Stiff,
    /// react-spring: stiffness 280, damping 60.
    Slow,
    /// react-spring: stiffness 280, damping 120.
    Molasses,
    /// Material 3 standard: stiffness 1400, damping ratio 0.9.
    MaterialFast,
    /// Material 3 standard: stiffness 700, damping ratio 0.9.
    Material,
    /// Material 3 standard: stiffness 300, damping ratio 0.9.
    MaterialSlow,
    /// Material 3 expressive: stiffness 800, damping ratio 0.6.
    ExpressiveFast,
    /// Material 3 expressive: stiffness 380, damping ratio 0.8.
    Expressive,
    /// Material 3 expressive: stiffness 200, damping ratio 0.8.
    ExpressiveSlow,
}

pub(crate) const NAMES: [&str; 14] = [
    "smooth",
    "snappy",
    "bouncy",
    "gentle",
    "wobbly",
    "stiff",
    "slow",
    "molasses",
    "material-fast",
    "material",
    "material-slow",
    "expressive-fast",
    "expressive",
    "expressive-slow",
];

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Smooth,
        Self::Snappy,
        Self::Bouncy,
        Self::Gentle,
        Self::Wobbly,
        Self::Stiff,
        Self::Slow,
        Self::Molasses,
        Self::MaterialFast,
        Self::Material,
        Self::MaterialSlow,
        Self::ExpressiveFast,
        Self::Expressive,
        Self::ExpressiveSlow,
    ];

    /// The name, such as `"material-fast"`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The angular frequency and the damping ratio.
    pub(crate) fn constants(self) -> (f64, f64) {
        let swift_ui = |damping_ratio| (TAU / 0.5, damping_ratio);
        let react_spring = |stiffness: f64, damping: f64| (stiffness.sqrt(), damping / (2.0 * stiffness.sqrt()));
        let material = |stiffness: f64, damping_ratio| (stiffness.sqrt(), damping_ratio);
        match self {
            Self::Smooth => swift_ui(1.0),
            Self::Snappy => swift_ui(0.85),
            Self::Bouncy => swift_ui(0.7),
            Self::Gentle => react_spring(120.0, 14.0),
            Self::Wobbly => react_spring(180.0, 12.0),
            Self::Stiff => react_spring(210.0, 20.0),
            Self::Slow => react_spring(280.0, 60.0),
            Self::Molasses => react_spring(280.0, 120.0),
            Self::MaterialFast => material(1400.0, 0.9),
            Self::Material => material(700.0, 0.9),
            Self::MaterialSlow => material(300.0, 0.9),
            Self::ExpressiveFast => material(800.0, 0.6),
            Self::Expressive => material(380.0, 0.8),
            Self::ExpressiveSlow => material(200.0, 0.8),
        }
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let name = trim(name);
        Self::ALL.iter().copied().find(|preset| preset.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let values: &[&str] = &[&quote(name), &suggest(name, &NAMES)];
            Error::new(ErrorCode::UnknownPreset, "preset", "There is no preset {}. {}", values)
        })
    }
}
