//! Exact spring motion: say how far it should overshoot and how many times it should swing.
//!
//! ```
//! use springfit::Spring;
//!
//! let pop = Spring::builder().overshoot(1.5).elasticity(2.0).build()?.easing()?;
//! assert!(pop.to_string().starts_with("929ms linear(0,"));
//!
//! // The string is within the tolerance of the exact curve, and peaks at exactly 1.5.
//! assert!(pop.stops().iter().all(|stop| (stop.value - pop.curve().at(stop.progress)).abs() <= 0.002));
//! assert_eq!(pop.stops().iter().map(|stop| stop.value).fold(0.0, f64::max), 1.5);
//! # Ok::<(), springfit::Error>(())
//! ```
//!
//! A [`Ball`] bounces, and a [`Polyline`] is any other curve. [`step`] has springs for a loop of your own.
//!
//! # Features
//!
//! - `web`: `play` puts an easing or keyframes on a `web_sys::Element`, and returns the `Animation`.
//! - `serde`: a [`Spring`] is read from and written as the JavaScript options.
//!
//! # Goals
//!
//! - Every output is within a stated tolerance of a closed-form solution.
//! - The same input prints the same bytes on every platform, WebAssembly included.
//! - Bad input is an [`Error`] that says how to fix it. Nothing is clamped or ignored.
//!
//! # Non-goals
//!
//! Collisions, coupled springs, timelines and drawing.

// Each layer uses only those above it.
mod base;

mod spec;

mod solve;

mod css;

mod trace;

mod output;

pub mod step;

#[cfg(feature = "wasm-tools")]
mod names;

#[cfg(feature = "web")]
mod web;

#[cfg(any(feature = "wasm-page", feature = "wasm-tools"))]
mod wasm;

pub use base::error::{Error, ErrorCode, Result};
pub use css::ColorSpace;
/// The vectors and quaternions that [`step`] works on.
pub use glam;
pub use output::easing::{Easing, LinearEasing};
pub use output::keyframes::{Change, Keyframe, Keyframes, Route, Smil};
pub use solve::curve::{Curve, Point};
pub use solve::fit::Fit;
pub use spec::ball::{Ball, BallBuilder};
pub use spec::builder::SpringBuilder;
pub use spec::curve_options::CurveOptions;
pub use spec::preset::Preset;
pub use spec::spring::Spring;
pub use trace::Polyline;
