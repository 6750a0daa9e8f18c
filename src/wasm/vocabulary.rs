//! What the TypeScript must know of the Rust. The build asks the tools module, and writes pkg-template/generated.

use std::collections::BTreeMap;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::export::Declaration;
use crate::base::error::ErrorCode;
use crate::base::messages;
use crate::base::text::{LENGTH_RULE, LONGEST};
use crate::css::LARGEST;
use crate::css::axis::{AXES, Axes};
use crate::output::custom_properties::{NAME_RULE, REDUCED_DURATION};
use crate::output::keyframes::goal_steps::MOST_GOALS;
use crate::solve::{curve, swings};
use crate::spec::builder;
use crate::spec::options::{self, Role, Row};
use crate::spec::preset::{self, Preset};
use crate::spec::spring::{HIGHEST_HERTZ, Shape, Speed};
use crate::spec::vocabulary::FOREIGN_NAMES;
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
    messages: BTreeMap<&'static str, &'static str>,
    /// The messages that every function needs. Turbopack drops only whole files, so they have their own.
    templates: BTreeMap<&'static str, &'static str>,
    twin: Twin,
}

/// The tables and the limits of the runtime's twin of the fit.
#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Twin {
    option_table: Vec<OptionRow>,
    preset_table: Vec<PresetRow>,
    foreign_names: BTreeMap<&'static str, &'static str>,
    #[serde(flatten)]
    numbers: BTreeMap<&'static str, f64>,
}

#[derive(Serialize)]
struct OptionRow {
    name: &'static str,
    role: &'static str,
    /// Of a shape or a speed.
    unit: String,
    kind: String,
    lowest: f64,
    highest: f64,
    wording: &'static str,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum PresetRow {
    Constant { name: &'static str, damping_ratio: f64, omega: f64 },
    Swings { name: &'static str, overshoot: f64, elasticity: f64, peak_time: f64 },
}

fn option_row(Row { name, role, kind, limits, .. }: &Row) -> Option<OptionRow> {
    let (role, unit) = match role {
        Role::Shape(unit) => ("shape", format!("{unit:?}")),
        Role::Speed(unit) => ("speed", format!("{unit:?}")),
        Role::Detail => ("detail", String::new()),
        Role::Call if *name == "delay" => ("call", String::new()),
        Role::Call | Role::Ball => return None,
    };
    let (lowest, highest, wording) = (limits.lowest, limits.highest, limits.wording);
    Some(OptionRow { name, role, unit, kind: format!("{kind:?}"), lowest, highest, wording })
}

fn preset_row(preset: &Preset) -> PresetRow {
    let name = preset.name();
    match preset.describe(None) {
        (Shape::Constant { damping_ratio, .. }, Speed::Omega(omega)) => {
            PresetRow::Constant { name, damping_ratio, omega }
        }
        (Shape::Swings { overshoot, elasticity: Some(elasticity), .. }, Speed::PeakTime(peak_time)) => {
            PresetRow::Swings { name, overshoot, elasticity, peak_time }
        }
        _ => unreachable!("the twin knows no such preset as {name}"),
    }
}

fn twin() -> Twin {
    Twin {
        option_table: options::TABLE.iter().filter_map(option_row).collect(),
        preset_table: Preset::ALL.iter().map(preset_row).collect(),
        foreign_names: FOREIGN_NAMES.into(),
        numbers: [
            ("DEFAULT_ELASTICITY", builder::DEFAULT_ELASTICITY),
            ("DEFAULT_HERTZ", builder::DEFAULT_HERTZ),
            ("DEFAULT_OVERSHOOT", builder::DEFAULT_OVERSHOOT),
            ("DEFAULT_STIFFNESS", builder::DEFAULT_STIFFNESS),
            ("DEFAULT_TOLERANCE", builder::DEFAULT_TOLERANCE),
            ("HIGHEST_HERTZ", HIGHEST_HERTZ),
            ("LARGEST_NUMBER", LARGEST),
            ("LARGEST_RATIO", options::LARGEST_RATIO),
            ("LEAST_RATIO", swings::LEAST_RATIO),
            ("LONGEST_MS", options::LONGEST_MS),
            ("MOST_RISE_DAMPING", curve::MOST_RISE_DAMPING),
            ("MOST_STOPS", curve::MOST_STOPS as f64),
        ]
        .into(),
    }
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
    most_goals: usize,
    length_rule: &'static str,
    name_rule: &'static str,
    reduced_duration: &'static str,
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
    let (templates, messages) =
        messages::ALL.iter().copied().partition(|(name, _)| ["EXPECTED", "DID_YOU_MEAN", "USE_ONE_OF"].contains(name));
    let constants = Groups {
        presets: Presets { presets: preset::NAMES.into() },
        options: Options {
            spring_options: options::names(Row::is_for_springs),
            curve_options: options::names(Row::is_for_curves),
            ball_options: options::ball_names(),
            ball_marks: options::names(Row::makes_a_ball),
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
            most_goals: MOST_GOALS,
            length_rule: LENGTH_RULE,
            name_rule: NAME_RULE,
            reduced_duration: REDUCED_DURATION,
        },
        messages,
        templates,
        twin: twin(),
        axes: Transforms { transform_axes: AXES },
        steppers: Steppers {
            deadzones: [("velocity", velocity), ("acceleration", acceleration)].into(),
            signatures: Stepper::ALL.map(signature).into(),
        },
    };
    let vocabulary = Vocabulary { exports: super::declarations(), constants };
    Ok(vocabulary.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
