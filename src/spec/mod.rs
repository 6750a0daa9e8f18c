//! From a description to a checked spring or ball.

pub(crate) mod arguments;
pub(crate) mod ball;
pub(crate) mod builder;
pub(crate) mod curve_options;
pub(crate) mod options;
pub(crate) mod preset;
#[cfg(feature = "serde")]
pub(crate) mod serde;
pub(crate) mod spring;
pub(crate) mod vocabulary;
