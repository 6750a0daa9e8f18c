//! What each wasm module exports: one thin file a module, each behind a feature.
//!
//! The modules that ship to pages take and give numbers and bytes, and keep nothing between calls. Most exports have no
//! parameters: they `receive` their arguments and `send` their reply, in the order that their comments give.

#[cfg(feature = "wasm-page")]
mod arena;
#[cfg(feature = "wasm-page")]
mod call;
#[cfg(feature = "wasm-curves")]
mod curves;
#[cfg(feature = "wasm-easing")]
mod easing;
#[cfg(feature = "wasm-fit")]
mod fit;
#[cfg(feature = "wasm-keyframes")]
mod keyframes;
#[cfg(feature = "wasm-motion")]
mod motion;
#[cfg(any(feature = "wasm-easing", feature = "wasm-curves"))]
mod options;
#[cfg(feature = "wasm-steppers")]
mod steppers;
#[cfg(feature = "wasm-tools")]
mod tools;
#[cfg(feature = "wasm-values")]
mod values;
