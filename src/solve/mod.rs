//! From a checked spring to its exact motion.

pub(crate) mod ball;
pub(crate) mod curve;
pub(crate) mod fit;
pub(crate) mod nearest;
pub(crate) mod oscillator;
pub(crate) mod profile;
pub(crate) mod rotation;
pub(crate) mod settle;
pub(crate) mod swings;
