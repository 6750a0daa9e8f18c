//! What the TypeScript must know of the Rust. The build asks the tools module, and writes pkg-template/generated.

use std::collections::BTreeMap;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::export::Declaration;
use crate::base::error::ErrorCode;
use crate::base::text::{LENGTH_RULE, LONGEST};
use crate::css::axis::{AXES, Axes};
use crate::motion::value::WRONG_VELOCITY;
use crate::output::custom_properties::{NAME_RULE, REDUCED_DURATION};
use crate::spec::options::{self, Row};
use crate::spec::preset;
use crate::spec::vocabulary::FOR_CURVES;
use crate::step::Deadzones;
use crate::step::dispatch::Stepper;

#[derive(Serialize)]
struct Vocabulary {
    exports: Vec<Declaration>,
    /// Each group is a file, so that a page takes only what it needs.
    constants: Groups,
}

#[derive(Serialize)]
struct Groups {
    presets: Presets,
    options: Options,
    units: Units,
    text: Text,
    axes: Transforms,
    steppers: Steppers,
}

#[derive(Serialize)]
struct Presets {
    presets: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Options {
    spring_options: Vec<&'static str>,
    curve_options: Vec<&'static str>,
    ball_options: Vec<&'static str>,
    /// Giving one of these makes an object a ball.
    ball_marks: Vec<&'static str>,
    for_curves: &'static str,
}

/// For the playground's menus and fields.
#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Units {
    shapes: Vec<&'static str>,
    speeds: Vec<&'static str>,
    aliases: BTreeMap<&'static str, &'static str>,
    least_bare_time: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Text {
    error_codes: Vec<&'static str>,
    longest_text: usize,
    length_rule: &'static str,
    name_rule: &'static str,
    reduced_duration: &'static str,
    wrong_velocity: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Transforms {
    transform_axes: [Axes; 3],
}

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Steppers {
    deadzones: BTreeMap<&'static str, f64>,
    #[serde(flatten)]
    signatures: BTreeMap<String, Signature>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Signature {
    id: usize,
    is_quaternion: bool,
    fields: &'static [&'static str],
    target: &'static str,
    arguments: &'static [&'static str],
}

fn signature(stepper: Stepper) -> (String, Signature) {
    let name = format!("{stepper:?}");
    let words: Vec<_> = name.match_indices(char::is_uppercase).map(|(at, _)| at).chain([name.len()]).collect();
    let constant = words.windows(2).map(|ends| name[ends[0]..ends[1]].to_uppercase()).collect::<Vec<_>>().join("_");
    let (fields, target, arguments) = (stepper.fields(), stepper.target_name(), stepper.arguments());
    (
        constant,
        Signature {
            id: stepper as usize,
            is_quaternion: matches!(stepper, Stepper::Quat | Stepper::SmoothQuat),
            fields,
            target,
            arguments,
        },
    )
}

#[wasm_bindgen]
pub fn vocabulary() -> Result<JsValue, JsValue> {
    let Deadzones { velocity, acceleration } = Deadzones::default();
    let constants = Groups {
        presets: Presets { presets: preset::NAMES.into() },
        options: Options {
            spring_options: options::names(Row::is_for_springs),
            curve_options: options::names(Row::is_for_curves),
            ball_options: options::ball_names(),
            ball_marks: options::names(Row::makes_a_ball),
            for_curves: FOR_CURVES,
        },
        units: Units {
            shapes: options::names(|row| row.is_shape() && row.is_leader()),
            speeds: options::names(|row| row.is_speed() && row.is_leader()),
            aliases: options::TABLE.iter().filter_map(|row| Some((row.name, row.alias_of()?))).collect(),
            least_bare_time: options::LEAST_BARE_TIME,
        },
        text: Text {
            error_codes: ErrorCode::ALL.map(ErrorCode::as_str).into(),
            longest_text: LONGEST,
            length_rule: LENGTH_RULE,
            name_rule: NAME_RULE,
            reduced_duration: REDUCED_DURATION,
            wrong_velocity: WRONG_VELOCITY,
        },
        axes: Transforms { transform_axes: AXES },
        steppers: Steppers {
            deadzones: [("velocity", velocity), ("acceleration", acceleration)].into(),
            signatures: Stepper::ALL.map(signature).into(),
        },
    };
    let vocabulary = Vocabulary { exports: super::declarations(), constants };
    Ok(vocabulary.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
