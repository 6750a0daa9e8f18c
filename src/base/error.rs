//! The one error type.

use std::fmt;

use super::text::fill;

/// A result whose error is an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// No option has this name.
    UnknownOption,
    /// No preset has this name.
    UnknownPreset,
    /// The subject of an animation has no such property.
    UnknownProperty,
    /// A value has the wrong type or cannot be read.
    InvalidValue,
    /// A number is outside its limits.
    OutOfRange,
    /// Options contradict each other, or one needs another.
    Conflict,
    /// The motion would last over ten minutes.
    TooLong,
    /// The output would need over 10,000 stops or keyframes.
    TooManyStops,
    /// There is no way from one value to the other.
    CannotBlend,
}

impl ErrorCode {
    /// In the order of their numbers.
    #[cfg(feature = "wasm-tools")]
    pub(crate) const ALL: [Self; 9] = [
        Self::UnknownOption,
        Self::UnknownPreset,
        Self::UnknownProperty,
        Self::InvalidValue,
        Self::OutOfRange,
        Self::Conflict,
        Self::TooLong,
        Self::TooManyStops,
        Self::CannotBlend,
    ];

    /// The code as JavaScript's `SpringError` reports it, such as `"out-of-range"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::UnknownOption => "unknown-option",
            Self::UnknownPreset => "unknown-preset",
            Self::UnknownProperty => "unknown-property",
            Self::InvalidValue => "invalid-value",
            Self::OutOfRange => "out-of-range",
            Self::Conflict => "conflict",
            Self::TooLong => "too-long",
            Self::TooManyStops => "too-many-stops",
            Self::CannotBlend => "cannot-blend",
        }
    }
}

/// Bad input. The message gives the option, the value received, what is allowed and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed, so that every `Result` and each `?` stays small in the wasm.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    option: String,
    message: String,
}

impl Error {
    /// Each `{}` in `template` takes the next of `values`. Smaller in the wasm than `format!`.
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: ErrorCode, option: &str, template: &str, values: &[&str]) -> Self {
        Self(Box::new(Details { code, option: fill("{}", &[option]), message: fill(template, values) }))
    }

    /// "`option` must be `allowed`, but got `received`. `hint`"
    #[cold]
    #[inline(never)]
    pub(crate) fn expected(code: ErrorCode, option: &str, allowed: &str, received: &str, hint: &str) -> Self {
        let space = if hint.is_empty() { "" } else { " " };
        Self::new(code, option, "{} must be {}, but got {}.{}{}", &[option, allowed, received, space, hint])
    }

    /// What kind of error this is.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The option, argument or property at fault, by its JavaScript name.
    pub fn option(&self) -> &str {
        &self.0.option
    }

    /// The explanation, which is also what `Display` prints.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for Error {}
