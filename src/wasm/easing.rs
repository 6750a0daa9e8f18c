//! The easing module: the one that checks a spring, solves it and encodes it.

use super::export::exports;
use super::options::Given;
use crate::base::error::{ErrorCode, Result};
use crate::base::messages::USE_A_TOKEN;
use crate::base::wire::{Utf16, wire};
use crate::output::encode::{Stops, encode};
use crate::solve::curve::Curve;
use crate::spec::spring::Spring;

struct GivenOption {
    name: String,
    value: Given,
}

struct EncodedSpring {
    easing: Utf16,
    duration: f64,
    frequency: f64,
    damping_ratio: f64,
    overshoot: f64,
    tolerance: f64,
}

wire!(GivenOption { name, value });
wire!(EncodedSpring { easing, duration, frequency, damping_ratio, overshoot, tolerance });

#[inline(never)]
fn build(options: &[GivenOption]) -> Result<Spring> {
    let mut builder = Spring::builder();
    for GivenOption { name, value } in options {
        // A script does not read the configuration.
        builder.set(name, value.input()).map_err(|error| match error.code() {
            ErrorCode::UnknownPreset => error.hint(USE_A_TOKEN),
            _ => error,
        })?;
    }
    builder.combine()
}

#[inline(never)]
fn solve(options: &[GivenOption]) -> Result<Curve> {
    build(options)?.curve()
}

exports!(
    fn check_spring(options: Vec<GivenOption>) -> Result<Spring> {
        build(&options)
    }

    fn solve_spring(options: Vec<GivenOption>) -> Result<Curve> {
        solve(&options)
    }

    fn encode_spring(options: Vec<GivenOption>) -> Result<EncodedSpring> {
        let curve = solve(&options)?;
        let mut easing = Vec::with_capacity(512);
        encode(&curve)?.write(&mut easing, false);
        Ok(EncodedSpring {
            easing: Utf16(easing),
            duration: curve.duration_ms(),
            frequency: curve.frequency(),
            damping_ratio: curve.damping_ratio(),
            overshoot: curve.overshoot(),
            tolerance: curve.tolerance(),
        })
    }

    fn find_stops(options: Vec<GivenOption>) -> Result<Stops> {
        encode(&solve(&options)?)
    }
);
