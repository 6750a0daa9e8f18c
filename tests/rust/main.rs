//! Tests of the public API against independent oracles.

mod constant;
mod encoder;
mod fit;
mod promises;
mod steppers;
mod support;
mod values;
