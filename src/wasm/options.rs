//! Checks single options. The easing and the curves' modules both have this, so that a page needs only one of them.

use super::export::exports;
use crate::base::error::Result;
use crate::base::wire::wire;
use crate::spec::options::Key;
use crate::spec::vocabulary::Input;

/// The value of an option.
pub(super) enum Given {
    Number(f64),
    Text(String),
    Flag(bool),
    /// Anything else, described for a message.
    Other(String),
}

wire!(
    enum Given {
        Number,
        Text,
        Flag,
        Other,
    }
);

impl Given {
    #[inline(never)]
    pub fn input(&self) -> Input<'_> {
        match self {
            Self::Number(number) => Input::Number(*number),
            Self::Text(text) => Input::Text(text),
            Self::Flag(flag) => Input::Flag(*flag),
            Self::Other(description) => Input::Other(description),
        }
    }
}

exports!(
    /// The checked number. A time comes back in milliseconds.
    fn check_option(option: Key, value: Given) -> Result<f64> {
        option.read(value.input())
    }
);
