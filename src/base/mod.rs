//! Errors, elementary maths, numbers and text. Nothing here knows of springs.

pub(crate) mod error;
pub(crate) mod math;
pub(crate) mod number;
pub(crate) mod text;
