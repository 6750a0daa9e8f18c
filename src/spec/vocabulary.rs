//! Each option on its own: its name, how its value is read, and its limits.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::is_finite;
use crate::base::number::{parse, tidy};
use crate::base::text::{strip_suffix, trim};

pub(crate) const LONGEST_MS: f64 = 600_000.0;
pub(crate) const LARGEST_TOLERANCE: f64 = 0.05;
/// Far past any visible motion, and low enough that no power of it that we take overflows.
pub(crate) const LARGEST_RATIO: f64 = 1e9;

/// An option. A spring's shapes come first, then its speeds, and what is not a spring's comes last, in the order of [`NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Overshoot,
    Elasticity,
    DampingRatio,
    Bounce,
    Damping,
    Friction,
    Duration,
    PeakTime,
    Frequency,
    Response,
    Stiffness,
    Tension,
    SmoothingTime,
    HalfLife,
    Mass,
    RelativeVelocity,
    Tolerance,
    Preset,
    Rebound,
    Bounces,
    Delay,
}

pub(crate) const NAMES: [&str; 21] = [
    "overshoot",
    "elasticity",
    "dampingRatio",
    "bounce",
    "damping",
    "friction",
    "duration",
    "peakTime",
    "frequency",
    "response",
    "stiffness",
    "tension",
    "smoothingTime",
    "halfLife",
    "mass",
    "relativeVelocity",
    "tolerance",
    "preset",
    "rebound",
    "bounces",
    "delay",
];

/// How many of the keys describe a spring.
pub(crate) const SPRING_KEYS: usize = Key::Rebound as usize;

pub(crate) const SHAPES: &[Key] = Key::ALL.split_at(Key::Duration as usize).0;
pub(crate) const SPEEDS: &[Key] = Key::ALL.split_at(Key::Mass as usize).0.split_at(SHAPES.len()).1;

pub(crate) const FOR_CURVES: &str = "For a ball use bounceEasing, and for any other curve linearEasing.";
const FOR_CLAMPING: &str = "To keep a motion inside limits, give target its bounds option. Or use bounce 0.";

/// Names that a spring does not take but its user might expect, with what to do instead.
pub(crate) const FOREIGN_NAMES: [(&str, &str); 8] = [
    (
        "velocity",
        "Use relativeVelocity, in travels per second. From Motion: Divide it by the travel. \
         From react-spring: also multiply it by 1000. From anime.js: pass it as it is.",
    ),
    ("visualDuration", "Use response, which for a bounce of 0 or more is 1.2 times it: 0.5 is \"0.6s\"."),
    ("dampingFraction", "Pass the same number as dampingRatio."),
    ("clamp", FOR_CLAMPING),
    ("overshootClamping", FOR_CLAMPING),
    ("rebound", FOR_CURVES),
    ("bounces", FOR_CURVES),
    ("curve", FOR_CURVES),
];

/// A value as it arrives from JavaScript, a stylesheet or a command line.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input<'a> {
    Number(f64),
    Text(&'a str),
    /// Anything else, described for a message: "null", "an array".
    #[cfg_attr(not(feature = "wasm-easing"), allow(dead_code, reason = "only JavaScript has other values"))]
    Other(&'a str),
}

impl Input<'_> {
    /// Gives it to a message.
    pub(crate) fn show(self, error: Error) -> Error {
        match self {
            Self::Number(number) => error.number(number),
            Self::Text(text) => error.quoted(text),
            Self::Other(description) => error.text(description),
        }
    }
}

impl Key {
    pub(crate) const ALL: [Self; 21] = [
        Self::Overshoot,
        Self::Elasticity,
        Self::DampingRatio,
        Self::Bounce,
        Self::Damping,
        Self::Friction,
        Self::Duration,
        Self::PeakTime,
        Self::Frequency,
        Self::Response,
        Self::Stiffness,
        Self::Tension,
        Self::SmoothingTime,
        Self::HalfLife,
        Self::Mass,
        Self::RelativeVelocity,
        Self::Tolerance,
        Self::Preset,
        Self::Rebound,
        Self::Bounces,
        Self::Delay,
    ];

    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The option of a spring that has this name. `input` serves the message alone.
    pub(crate) fn named(name: &str, input: Input) -> Result<Self> {
        Self::ALL[..SPRING_KEYS].iter().copied().find(|key| key.name() == name).ok_or_else(|| unknown(name, input))
    }

    fn is_time(self) -> bool {
        matches!(
            self,
            Self::Duration | Self::PeakTime | Self::Delay | Self::Response | Self::SmoothingTime | Self::HalfLife
        )
    }

    /// Reads and checks a value. Times come back in milliseconds.
    pub(crate) fn read(self, input: Input) -> Result<f64> {
        let refuse = || self.refuse(ErrorCode::InvalidValue, input);
        let (number, has_unit) = match input {
            Input::Number(number) => (number, false),
            Input::Text(text) => match self.parse(trim(text)) {
                Some(parsed) => parsed,
                None if text.bytes().any(|byte| byte == b',') => {
                    return Err(refuse().hint("Write decimals with a point, not a comma, and no thousands separator."));
                }
                None => return Err(refuse()),
            },
            Input::Other(_) => return Err(refuse()),
        };
        if self.is_time() && !has_unit && number > 0.0 && is_finite(number) {
            let needs_unit = matches!(self, Self::SmoothingTime | Self::HalfLife);
            if needs_unit || number < 10.0 {
                let hint = "Add the unit: \"{}s\" for seconds or \"{}ms\" for milliseconds.";
                return Err(refuse().hint(hint).number(number).number(number));
            }
        }
        self.check(number, input)
    }

    /// The number, and whether it had a unit.
    fn parse(self, text: &str) -> Option<(f64, bool)> {
        let units: &[(&str, u32)] = match self {
            Self::Overshoot => &[("%", 0)],
            _ if self.is_time() => &[("ms", 0), ("s", 3)],
            _ => &[],
        };
        for &(unit, shift) in units {
            if let Some(digits) = strip_suffix(text, unit) {
                let number = parse(digits, shift)?;
                return Some((if self == Self::Overshoot { tidy(1.0 + number / 100.0) } else { number }, true));
            }
        }
        Some((parse(text, 0)?, false))
    }

    /// The lowest and the highest number allowed.
    fn limits(self) -> (f64, f64) {
        const ABOVE_0: f64 = 0_f64.next_up();
        const BELOW_1: f64 = 1_f64.next_down();
        match self {
            Self::Overshoot | Self::Elasticity => (1.0, 100.0),
            Self::DampingRatio => (ABOVE_0, LARGEST_RATIO),
            Self::Bounce => (-BELOW_1, BELOW_1),
            Self::Frequency => (ABOVE_0, f64::INFINITY),
            Self::RelativeVelocity => (-LARGEST_RATIO, LARGEST_RATIO),
            Self::Tolerance => (0.00001, LARGEST_TOLERANCE),
            Self::Duration | Self::PeakTime | Self::Delay => (0.0, LONGEST_MS),
            Self::Response | Self::SmoothingTime | Self::HalfLife => (0.0, f64::MAX),
            Self::Rebound => (ABOVE_0, BELOW_1),
            Self::Bounces => (0.0, 100.0),
            _ => (ABOVE_0, f64::MAX),
        }
    }

    /// Checks a number against the option's limits. `input` is how the user wrote it.
    #[inline(always)]
    pub(crate) fn check(self, number: f64, input: Input) -> Result<f64> {
        let (lowest, highest) = self.limits();
        if number >= lowest && number <= highest && (self != Self::Bounces || number.floor() == number) {
            // Adding 0 turns -0 into 0.
            return Ok(number + 0.0);
        }
        let code = if number.is_nan() { ErrorCode::InvalidValue } else { ErrorCode::OutOfRange };
        let error = self.refuse(code, input);
        Err(match self {
            Self::Overshoot if (0.0..=1.0).contains(&number) => {
                let (hint, percent) = ("To go {}% past the target, write {} or \"{}%\".", tidy(number * 100.0));
                error.hint(hint).number(percent).number(tidy(1.0 + number)).number(percent)
            }
            Self::Elasticity if number < 1.0 => error.hint("For no swing at all, use overshoot 1."),
            Self::DampingRatio | Self::Damping | Self::Friction if number <= 0.0 => error.hint(NEVER_SETTLES),
            Self::Bounce if number.abs() >= 1.0 => error.hint(NEVER_SETTLES),
            _ => error,
        })
    }

    pub(crate) fn refuse(self, code: ErrorCode, input: Input) -> Error {
        let allowed = match self {
            Self::Overshoot => "a number from 1 to 100 or a percentage past the target, such as 1.5 or \"50%\"",
            Self::Elasticity => "a number of swings from 1 to 100",
            Self::DampingRatio => "a number above 0 and up to 1e9, such as 0.7",
            Self::Bounce => "a number above -1 and below 1, such as 0.3",
            Self::Rebound => "a share of the height, above 0 and below 1",
            Self::Bounces => "a whole number from 0 to 100",
            Self::Duration | Self::PeakTime | Self::Delay => {
                "a time from 0 to 10 minutes, such as 500 (milliseconds) or \"0.5s\""
            }
            Self::Response => "a time of 0 or more, such as 500 (milliseconds) or \"0.5s\"",
            Self::SmoothingTime | Self::HalfLife => "a time of 0 or more with a unit, such as \"0.2s\"",
            Self::Frequency => "a number of hertz above 0, such as 2",
            Self::RelativeVelocity => "a number of travels per second from -1e9 to 1e9",
            Self::Tolerance => "a share of the travel from 0.00001 to 0.05",
            Self::Preset => "a preset's name, such as \"bouncy\"",
            _ => "a finite number above 0",
        };
        input.show(Error::expected(code, self.name(), allowed))
    }
}

const NEVER_SETTLES: &str = "Such a spring never settles.";

/// The error for a name that is not one of a spring's options.
pub(crate) fn unknown(name: &str, input: Input) -> Error {
    let error =
        input.show(Error::new(ErrorCode::UnknownOption, name, "There is no option {} (given as {}).").quoted(name));
    match FOREIGN_NAMES.iter().find(|(foreign, _)| *foreign == name) {
        Some((_, advice)) => error.hint(advice),
        None => error.suggest(name, &NAMES[..SPRING_KEYS]),
    }
}

#[cfg(feature = "wasm-page")]
impl crate::base::host::Wire for Key {
    fn send(&self) {
        (*self as usize).send();
    }

    fn receive() -> Self {
        Self::ALL[usize::receive()]
    }
}
