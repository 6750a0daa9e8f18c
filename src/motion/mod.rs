//! The runtime's planning: motions in real units that can start with any velocity. It knows nothing of JavaScript.
#![cfg_attr(not(feature = "wasm-values"), allow(dead_code, reason = "only the npm package has the runtime"))]

mod bounds;
pub(crate) mod playback;
pub(crate) mod shape;
#[cfg(test)]
mod tests;
pub(crate) mod trajectory;
pub(crate) mod turning;
pub(crate) mod value;
