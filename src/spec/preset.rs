//! Named springs: those of SwiftUI, react-spring and Material 3, and our own.

use std::f64::consts::TAU;
use std::str::FromStr;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::messages::{FOR_CURVES, NO_PRESET};
use crate::base::text::{strip_suffix, trim};
use crate::spec::spring::{Shape, Speed};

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
    /// Overshoot 1.08 and elasticity 1, with the peak at 140 ms.
    Nudge,
    /// Overshoot 1.2 and elasticity 2, with the peak at 160 ms.
    Pop,
    /// Overshoot 1.35 and elasticity 5, with the peak at 160 ms.
    Jelly,
}

pub(crate) const NAMES: [&str; 17] = [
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
    "nudge",
    "pop",
    "jelly",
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
        Self::Nudge,
        Self::Pop,
        Self::Jelly,
    ];

    /// The name, such as `"material-fast"`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// What it is with this starting velocity.
    #[inline(always)]
    pub(crate) fn describe(self, velocity: Option<f64>) -> (Shape, Speed) {
        /// In thousandths where the source has decimals. Whole numbers are a quarter of the bytes.
        const CONSTANTS: [[u16; 3]; NAMES.len()] = [
            // Damping ratio.
            [0, 1000, 0],
            [0, 850, 0],
            [0, 700, 0],
            // Stiffness and damping.
            [120, 14, 0],
            [180, 12, 0],
            [210, 20, 0],
            [280, 60, 0],
            [280, 120, 0],
            // Stiffness and damping ratio.
            [1400, 900, 0],
            [700, 900, 0],
            [300, 900, 0],
            [800, 600, 0],
            [380, 800, 0],
            [200, 800, 0],
            // Peak time, overshoot and elasticity.
            [140, 1080, 1],
            [160, 1200, 2],
            [160, 1350, 5],
        ];
        let [speed, shape, turns] = CONSTANTS[self as usize].map(f64::from);
        let (omega, damping_ratio) = match self {
            Self::Nudge | Self::Pop | Self::Jelly => {
                let swings = Shape::Swings { overshoot: shape / 1000.0, elasticity: Some(turns), velocity };
                return (swings, Speed::PeakTime(speed));
            }
            Self::Smooth | Self::Snappy | Self::Bouncy => (TAU / 0.5, shape / 1000.0),
            Self::Gentle | Self::Wobbly | Self::Stiff | Self::Slow | Self::Molasses => {
                (speed.sqrt(), shape / (2.0 * speed.sqrt()))
            }
            _ => (speed.sqrt(), shape / 1000.0),
        };
        (Shape::Constant { damping_ratio, velocity: velocity.unwrap_or_default() }, Speed::Omega(omega))
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let name = trim(name);
        for &preset in Self::ALL {
            if strip_suffix(name, preset.name()).is_some_and(str::is_empty) {
                return Ok(preset);
            }
        }
        let error = Error::new(ErrorCode::UnknownPreset, "preset", NO_PRESET).quoted(name);
        Err(if looks_like_curve(name) { error.hint(FOR_CURVES) } else { error.suggest(name, &NAMES) })
    }
}

/// A CSS easing, a Penner name, or SVG. `text::matches` would do, but the easing module has no other use for it.
fn looks_like_curve(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b')' | b';'] | [b'<', ..] | [b'M' | b'm', b'0', ..])
        || ["ease", "linear", "step"].iter().any(|start| text.starts_with(start))
}
