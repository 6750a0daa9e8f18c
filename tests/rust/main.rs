//! Tests of the public API against independent oracles.

mod clamp;
mod constant;
mod curves;
mod encoder;
mod fit;
mod launches;
mod promises;
mod steppers;
mod support;
mod values;
