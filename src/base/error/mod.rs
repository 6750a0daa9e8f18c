//! The one error type.

// In a page JavaScript puts the message together, which spares each module the code for strings. The features that
// read a message need it here.
#[cfg_attr(all(feature = "wasm-page", not(any(feature = "serde", feature = "web"))), path = "hosted.rs")]
mod message;

use self::message::Message;
use super::text::nearest_name;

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
pub struct Error(Message);

/// A message starts as a template, and each value that follows takes the place of its next `{}`.
impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: ErrorCode, option: &str, template: &str) -> Self {
        Self(Message::start(code, option)).append(template)
    }

    /// The same for a template whose first `{}` is the option.
    #[cold]
    #[inline(never)]
    pub(crate) fn about(code: ErrorCode, option: &str, template: &str) -> Self {
        Self::new(code, option, template).text(option)
    }

    /// "`option` must be `allowed`, but got {}."
    #[cold]
    #[inline(never)]
    pub(crate) fn expected(code: ErrorCode, option: &str, allowed: &str) -> Self {
        Self::about(code, option, "{} must be {}, but got {}.").text(allowed)
    }

    /// JavaScript's `complaint` about an unknown key of an object, followed by advice.
    #[cfg(any(feature = "wasm-easing", feature = "wasm-curves", feature = "wasm-tools"))]
    pub(crate) fn unknown_key(key: &str, complaint: &str, known: &[&str]) -> Self {
        Self::new(ErrorCode::UnknownOption, key, "{}").text(complaint).suggest(key, known)
    }

    /// Lengthens the template.
    pub(crate) fn append(self, template: &str) -> Self {
        Self(self.0.append(template))
    }

    /// Adds a sentence to the template.
    #[inline(never)]
    pub(crate) fn hint(self, sentence: &str) -> Self {
        self.append(" ").append(sentence)
    }

    pub(crate) fn text(self, text: &str) -> Self {
        Self(self.0.text(text))
    }

    /// A user's text: in quotes, on one line, and cut if long.
    pub(crate) fn quoted(self, text: &str) -> Self {
        Self(self.0.quoted(text))
    }

    pub(crate) fn number(self, number: f64) -> Self {
        Self(self.0.number(number))
    }

    /// Adds advice for an unknown name: the known one that it most resembles, or else all of them.
    #[inline(never)]
    pub(crate) fn suggest(mut self, unknown: &str, known: &[&str]) -> Self {
        if let Some(name) = nearest_name(unknown, known) {
            return self.append(" Did you mean {}?").text(name);
        }
        let mut template = " Use one of: {}";
        for name in known {
            self = self.append(template).text(name);
            template = ", {}";
        }
        self.append(".")
    }
}
