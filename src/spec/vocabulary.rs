//! Reads and checks the value of one option, and words what is wrong with it.

use super::options::{self, Key, Kind, Role, Row, ShapeUnit, TABLE};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::math::is_finite;
use crate::base::messages::{self, FOR_CURVES};
use crate::base::number::{parse, tidy};
use crate::base::text::{strip_suffix, trim};

/// Names that a spring does not take but its user might expect, with what to do instead.
pub(crate) const FOREIGN_NAMES: [(&str, &str); 8] = [
    (
        "velocity",
        "Use relativeVelocity, in travels per second. From Motion: Divide it by the travel. \
         From react-spring: also multiply it by 1000. From anime.js: pass it as it is.",
    ),
    ("visualDuration", "Use response, which for a bounce of 0 or more is 1.2 times it: 0.5 is \"0.6s\"."),
    ("dampingFraction", "Pass the same number as dampingRatio."),
    ("overshootClamping", "Use clamp."),
    ("rebound", FOR_CURVES),
    ("bounces", FOR_CURVES),
    ("curve", FOR_CURVES),
    ("easing", FOR_CURVES),
];

/// A value as it arrives from JavaScript, a stylesheet or a command line.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input<'a> {
    Number(f64),
    Text(&'a str),
    Flag(bool),
    /// Anything else, described for a message: "null", "an array".
    #[cfg_attr(
        not(any(feature = "wasm-easing", feature = "wasm-curves")),
        allow(dead_code, reason = "only JavaScript has other values")
    )]
    Other(&'a str),
}

impl Input<'_> {
    /// Gives it to a message.
    pub(crate) fn show(self, error: Error) -> Error {
        match self {
            Self::Number(number) => error.number(number),
            Self::Text(text) => error.quoted(text),
            Self::Flag(flag) => error.text(if flag { "true" } else { "false" }),
            Self::Other(description) => error.text(description),
        }
    }
}

impl Key {
    /// The option of a spring that has this name. `input` serves the message alone.
    pub(crate) fn named(name: &str, input: Input) -> Result<Self> {
        let row = TABLE.iter().find(|row| row.name == name && row.is_for_springs());
        row.map(|row| row.key).ok_or_else(|| unknown(name, input))
    }

    /// Reads and checks a value. Times come back in milliseconds, and a flag as 0 or 1.
    pub(crate) fn read(self, input: Input) -> Result<f64> {
        let refuse = || self.refuse(ErrorCode::InvalidValue, input);
        let is_flag = self.row().kind == Kind::Flag;
        let (number, has_unit) = match input {
            Input::Flag(flag) if is_flag => return Ok(u8::from(flag).into()),
            _ if is_flag => return Err(refuse()),
            Input::Number(number) => (number, false),
            Input::Text(text) => match self.parse(trim(text)) {
                Some(parsed) => parsed,
                None if text.bytes().any(|byte| byte == b',') => {
                    return Err(refuse().hint(messages::DECIMAL_COMMA));
                }
                None => return Err(refuse()),
            },
            Input::Flag(_) | Input::Other(_) => return Err(refuse()),
        };
        let needs_unit = match self.row().kind {
            Kind::Time => number < super::options::LEAST_BARE_TIME,
            Kind::TimeWithUnit => true,
            Kind::Number | Kind::Whole | Kind::Peak | Kind::Name | Kind::Flag => false,
        };
        if needs_unit && !has_unit && number > 0.0 && is_finite(number) {
            return Err(refuse().hint(messages::ADD_THE_UNIT).number(number).number(number));
        }
        self.check(number, input)
    }

    /// The number, and whether it had a unit.
    fn parse(self, text: &str) -> Option<(f64, bool)> {
        let kind = self.row().kind;
        let units: &[(&str, u32)] = match kind {
            Kind::Peak => &[("%", 0)],
            Kind::Time | Kind::TimeWithUnit => &[("ms", 0), ("s", 3)],
            Kind::Number | Kind::Whole | Kind::Name | Kind::Flag => &[],
        };
        for &(unit, shift) in units {
            if let Some(digits) = strip_suffix(text, unit) {
                let number = parse(digits, shift)?;
                return Some((if kind == Kind::Peak { tidy(1.0 + number / 100.0) } else { number }, true));
            }
        }
        Some((parse(text, 0)?, false))
    }

    /// Checks a number against the option's limits. `input` is how the user wrote it.
    #[inline(always)]
    pub(crate) fn check(self, number: f64, input: Input) -> Result<f64> {
        let Row { kind, limits, .. } = self.row();
        if number >= limits.lowest && number <= limits.highest && (*kind != Kind::Whole || number.floor() == number) {
            // Adding 0 turns -0 into 0.
            return Ok(number + 0.0);
        }
        let code = if number.is_nan() { ErrorCode::InvalidValue } else { ErrorCode::OutOfRange };
        Err(self.advise(self.refuse(code, input), number))
    }

    /// Adds what a user who gave this number probably meant.
    fn advise(self, error: Error, number: f64) -> Error {
        let Row { role, kind, .. } = *self.row();
        let Role::Shape(unit) = role else { return error };
        let never_settles = match unit {
            ShapeUnit::Swings if kind == Kind::Peak && (0.0..=1.0).contains(&number) => {
                let percent = tidy(number * 100.0);
                return error
                    .hint(messages::PAST_THE_TARGET)
                    .number(percent)
                    .number(tidy(1.0 + number))
                    .number(percent);
            }
            ShapeUnit::Swings if kind == Kind::Number && number < 1.0 => {
                return error.hint(messages::NO_SWING);
            }
            ShapeUnit::Swings => false,
            ShapeUnit::Ratio | ShapeUnit::Coefficient => number <= 0.0,
            ShapeUnit::Bounce => number.abs() >= 1.0,
        };
        if never_settles { error.hint(messages::NEVER_SETTLES) } else { error }
    }

    pub(crate) fn refuse(self, code: ErrorCode, input: Input) -> Error {
        input.show(Error::expected(code, self.name(), self.row().limits.wording))
    }
}

/// The error for a name that is not one of a spring's options.
pub(crate) fn unknown(name: &str, input: Input) -> Error {
    let error = input.show(Error::new(ErrorCode::UnknownOption, name, messages::NO_OPTION).quoted(name));
    match FOREIGN_NAMES.iter().find(|(foreign, _)| *foreign == name) {
        Some((_, advice)) => error.hint(advice),
        None => error.suggest(name, &options::names(Row::is_for_springs)),
    }
}
