//! The one error type.

use std::fmt;

use super::messages;
use super::number::show;
use super::text::{copy_to_gap, nearest_name, quote};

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

/// Boxed, so that every `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    option: String,
    /// As far as the next `{}` of the template.
    message: String,
    /// The template after that `{}`.
    rest: &'static str,
}

impl Error {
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

/// A message starts as a template, and each value that follows takes the place of its next `{}`.
impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: ErrorCode, option: &str, template: &'static str) -> Self {
        let mut details = Box::new(Details { code, option: String::new(), message: String::new(), rest: "" });
        details.option.push_str(option);
        Self(details).append(template)
    }

    /// The same for a template whose first `{}` is the option.
    #[cold]
    #[inline(never)]
    pub(crate) fn about(code: ErrorCode, option: &str, template: &'static str) -> Self {
        Self::new(code, option, template).text(option)
    }

    /// "`option` must be `allowed`, but got {}."
    #[cold]
    #[inline(never)]
    pub(crate) fn expected(code: ErrorCode, option: &str, allowed: &str) -> Self {
        Self::about(code, option, messages::EXPECTED).text(allowed)
    }

    /// Goes on with another template, once each `{}` so far has its value.
    #[inline(never)]
    fn append(mut self, template: &'static str) -> Self {
        self.0.rest = copy_to_gap(&mut self.0.message, template);
        self
    }

    /// The same for a new sentence.
    #[inline(never)]
    pub(crate) fn hint(self, sentence: &'static str) -> Self {
        self.append(" ").append(sentence)
    }

    #[inline(never)]
    pub(crate) fn text(mut self, text: &str) -> Self {
        self.0.message.push_str(text);
        let rest = self.0.rest;
        self.append(rest)
    }

    /// For a user's own text.
    #[inline(never)]
    pub(crate) fn quoted(self, text: &str) -> Self {
        self.text(&quote(text))
    }

    #[inline(never)]
    pub(crate) fn number(self, number: f64) -> Self {
        self.text(&show(number))
    }

    /// Adds advice for an unknown name: the known one that it most resembles, or else all of them.
    #[inline(never)]
    pub(crate) fn suggest(mut self, unknown: &str, known: &[&str]) -> Self {
        if let Some(name) = nearest_name(unknown, known) {
            return self.hint(messages::DID_YOU_MEAN).text(name);
        }
        self = self.append(" ");
        let mut template = messages::USE_ONE_OF;
        for name in known {
            self = self.append(template).text(name);
            template = ", {}";
        }
        self.append(".")
    }
}
