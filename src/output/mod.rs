//! From a motion to text: `linear()`, `cubic-bezier()`, keyframes and SMIL.

pub(crate) mod bezier;
pub(crate) mod custom_properties;
pub(crate) mod easing;
pub(crate) mod encode;
pub(crate) mod keyframes;
