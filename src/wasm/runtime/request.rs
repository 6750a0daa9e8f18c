//! The arguments of `target`, read and checked.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::base::number::show;
use crate::base::text::quote;
use crate::motion::Plan;
use crate::wasm::JsResult;
use crate::wasm::input::{self, for_each_property, wrong_type};
use crate::wasm::options::{color_space, read_options};
use crate::wasm::vector::JsVector;
use crate::{ColorSpace, Error, ErrorCode, Spring};

const BY_PROPERTY: &str = "an object such as { x: 200 }";

/// What a call says about one property, or about a value inside it. `from` and `velocity` may be `undefined`.
pub(super) struct Goal {
    pub name: String,
    pub to: JsValue,
    pub from: JsValue,
    pub velocity: JsValue,
}

pub(super) struct Request {
    pub plan: Rc<Plan>,
    pub goals: Vec<Goal>,
    pub space: ColorSpace,
    pub reduced_motion: Option<bool>,
    pub on_update: JsValue,
}

/// A value as a call gave it: numbers, or else text.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Given {
    pub numbers: Vec<f64>,
    pub text: String,
}

/// All that a call asked of one track, kept to recognise the same call again.
pub(super) struct Wish {
    pub spring: Spring,
    pub space: ColorSpace,
    pub to: Given,
    pub from: Option<Given>,
    pub velocity: Option<Vec<f64>>,
}

impl Wish {
    /// Whether a track that serves `earlier` already does what this asks.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let starts_alike = (self.from.is_none() && self.velocity.is_none())
            || (self.from == earlier.from && self.velocity == earlier.velocity);
        self.spring == earlier.spring && self.space == earlier.space && self.to == earlier.to && starts_alike
    }
}

impl Goal {
    pub fn read_velocity(&self) -> JsResult<Option<Vec<f64>>> {
        if self.velocity.is_undefined() {
            return Ok(None);
        }
        Ok(Some(JsVector::read("velocity", self.velocity.clone())?.numbers))
    }
}

pub(super) fn wrong_velocity(name: &str, expected: usize, given: usize) -> JsValue {
    let template = "The velocity of {} must have one number for each of its {}, but has {}.";
    Error::new(ErrorCode::InvalidValue, "velocity", template, &[name, &show(expected as f64), &show(given as f64)])
        .into()
}

impl Request {
    pub fn read(spring: &JsValue, properties: &JsValue, options: &JsValue) -> JsResult<Self> {
        let plan = Plan::new(input::spring(spring)?)?;
        let mut goals = Vec::new();
        for_each_property(("properties", BY_PROPERTY), properties, &[], &mut |name, to| {
            goals.push(Goal { name: name.into(), to, from: JsValue::UNDEFINED, velocity: JsValue::UNDEFINED });
            Ok(())
        })?;
        let names = ["from", "velocity", "colorSpace", "reducedMotion", "onUpdate"];
        let [from, velocity, space, reduced_motion, on_update] = read_options("options", options, &names)?;
        for (option, values) in [("from", from), ("velocity", velocity)] {
            if values.is_undefined() {
                continue;
            }
            for_each_property((option, BY_PROPERTY), &values, &[], &mut |name, value| {
                let Some(goal) = goals.iter_mut().find(|goal| goal.name == name) else {
                    let template = "options.{} has {}, which is not among the properties. Add it there, or remove it.";
                    return Err(Error::new(ErrorCode::UnknownProperty, name, template, &[option, &quote(name)]).into());
                };
                *(if option == "from" { &mut goal.from } else { &mut goal.velocity }) = value;
                Ok(())
            })?;
        }
        if !reduced_motion.is_undefined() && reduced_motion.as_bool().is_none() {
            return Err(wrong_type("reducedMotion", "true or false", &reduced_motion));
        }
        if !on_update.is_undefined() && !on_update.is_function() {
            return Err(wrong_type("onUpdate", "a function", &on_update));
        }
        Ok(Self { plan, goals, space: color_space(&space)?, reduced_motion: reduced_motion.as_bool(), on_update })
    }

    pub fn plan(&self, snaps: bool) -> JsResult<Rc<Plan>> {
        Ok(if snaps { self.plan.instant()? } else { self.plan.clone() })
    }
}
