//! Errors, elementary maths, numbers and text. Nothing here knows of springs.

pub(crate) mod error;
#[cfg(feature = "wasm-page")]
#[allow(dead_code, reason = "each module uses a part")]
pub(crate) mod host;
pub(crate) mod lean;
pub(crate) mod math;
pub(crate) mod messages;
pub(crate) mod number;
pub(crate) mod roots;
pub(crate) mod text;
pub(crate) mod wire;
