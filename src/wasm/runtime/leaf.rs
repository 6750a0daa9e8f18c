//! The kinds of value inside a plain object, and how each is read and written.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::request::{Given, Wish, wrong_velocity};
use super::track::{Place, Subject, Track};
use crate::base::math::limit;
use crate::css::color_spaces::{each, linear_srgb_from_oklab, oklab_from_linear_srgb};
use crate::css::{Channel, Color, LARGEST, Mismatch, Node, Notation, Property, Value, cannot_blend};
use crate::motion::{Glide, Plan};
use crate::solve::rotation::Rotation;
use crate::wasm::JsResult;
use crate::wasm::input::wrong_type;
use crate::wasm::vector::{Form, JsVector, get, is_list, set};
use crate::{Error, ErrorCode};

const LEVELS: [&str; 3] = ["r", "g", "b"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaf {
    Number,
    /// A boolean, as 0 or 1.
    Flag,
    /// A CSS value, such as a colour.
    Text,
    /// An array or a typed array of numbers.
    List,
    Quaternion(Form),
    /// three.js's `Color`, in linear sRGB.
    Light,
}

impl Leaf {
    /// What the subject has under `key`, or `None` if it is a container of other values.
    pub fn of(key: &str, current: &JsValue, goal: &JsValue) -> JsResult<Option<Self>> {
        if !current.is_object() {
            return Ok(Some(match (current.as_bool(), current.is_string()) {
                (Some(_), _) => Self::Flag,
                (_, true) => Self::Text,
                _ => Self::Number,
            }));
        }
        if get(current, "isColor")?.is_truthy() {
            return Ok(Some(Self::Light));
        }
        let is_named = matches!(key, "rotation" | "quaternion" | "orientation");
        let has_w = |object: &JsValue| object.is_object() && get(object, "w").is_ok_and(|w| w.as_f64().is_some());
        if !is_list(current) && (!has_w(current) || !has_w(goal) || get(current, "isVector4")?.is_truthy()) {
            return Ok(None);
        }
        let JsVector { form, numbers, .. } = match JsVector::read_state(key, current.clone()) {
            Ok(vector) => vector,
            // A typed array holds nothing but numbers, so it cannot be a container instead.
            Err(error) if js_sys::ArrayBuffer::is_view(current) => return Err(error),
            Err(_) => return Ok(None),
        };
        let is_unit = (numbers.iter().map(|part| part * part).sum::<f64>() - 1.0).abs() < 0.01;
        Ok(match form {
            _ if numbers.len() == 4 && (is_named || (form == Form::Axes && is_unit)) => Some(Self::Quaternion(form)),
            Form::Axes => None,
            _ => Some(Self::List),
        })
    }

    /// `name` is for messages.
    pub fn read(self, name: &str, value: &JsValue) -> JsResult<Given> {
        let refuse = |allowed| wrong_type(name, allowed, value);
        let numbers = match self {
            Self::Number => {
                vec![value.as_f64().filter(|number| number.is_finite()).ok_or_else(|| refuse("a finite number"))?]
            }
            Self::Flag => vec![value.as_bool().ok_or_else(|| refuse("true or false"))?.into()],
            Self::List if !is_list(value) => return Err(refuse("an array of numbers")),
            Self::List | Self::Quaternion(_) => JsVector::read(name, value.clone())?.numbers,
            Self::Light if value.is_object() => {
                let mut numbers = Vec::new();
                for level in LEVELS {
                    numbers.append(&mut Self::Number.read(name, &get(value, level)?)?.numbers);
                }
                numbers
            }
            Self::Text | Self::Light => {
                return Ok(Given { text: value.as_string().ok_or_else(|| refuse("a string"))?, numbers: Vec::new() });
            }
        };
        Ok(Given { numbers, text: String::new() })
    }

    /// The way to the wish, from its `from`, or else from the running track, or else from `current`.
    pub fn glide(
        self,
        name: &str,
        plan: Rc<Plan>,
        wish: &Wish,
        current: &Given,
        running: Option<(&Glide, f64)>,
    ) -> JsResult<Glide> {
        let start = wish.from.as_ref().unwrap_or(current);
        let running = running.filter(|_| wish.from.is_none());
        if matches!(self, Self::Text | Self::Light) {
            let mut from = match running.and_then(|(glide, time)| glide.value(time)) {
                Some(value) => value,
                None => css_value(name, start)?,
            };
            let mut to = css_value(name, &wish.to)?;
            from.align(&mut to, &Property::none(), wish.space, Mismatch::Merge)
                .ok_or_else(|| cannot_blend(name, &start.text, &wish.to.text))?;
            if let Some(velocity) = &wish.velocity {
                from.set_velocity(&mut to, velocity).map_err(|count| wrong_velocity(name, count, velocity.len()))?;
            }
            return Ok(Glide::css(plan, from, to));
        }

        let is_rotation = matches!(self, Self::Quaternion(_));
        let count = current.numbers.len();
        for given in [start, &wish.to] {
            JsVector::check_length(name, &given.numbers, count)?;
        }
        let rates = count - usize::from(is_rotation);
        let (values, velocities) = running
            .map(|(glide, time)| glide.state(time))
            .filter(|(values, _)| values.len() == count)
            .unwrap_or_else(|| (start.numbers.clone(), vec![0.0; rates]));
        let velocities = wish.velocity.as_ref().unwrap_or(&velocities);
        if velocities.len() != rates {
            return Err(wrong_velocity(name, rates, velocities.len()));
        }
        if !values.iter().chain(velocities).chain(&wish.to.numbers).all(|number| number.abs() < LARGEST) {
            return Err(
                Error::new(ErrorCode::OutOfRange, name, "{} and its velocity must stay under 1e100.", &[name]).into()
            );
        }
        if let (true, Some(&velocity)) = (is_rotation, velocities.first_chunk()) {
            return Ok(Glide::rotation(
                plan,
                Rotation::new(name, &values)?,
                velocity,
                Rotation::new(name, &wish.to.numbers)?,
            ));
        }
        let mut channels = Vec::new();
        for (&value, &velocity) in values.iter().zip(velocities) {
            channels.push(Channel { value, velocity });
        }
        Ok(Glide::numbers(plan, &channels, wish.to.numbers.clone()))
    }

    /// A new JavaScript value. A list of numbers takes the form of an array, and a quaternion that of the subject's.
    pub fn to_js(self, value: &Given) -> JsResult<JsValue> {
        let form = match self {
            Self::Flag => return Ok((value.numbers[0] >= 0.5).into()),
            Self::Text => return Ok(value.text.as_str().into()),
            Self::Quaternion(Form::Axes) => Form::Axes,
            Self::Number => Form::Number,
            _ => Form::Array,
        };
        JsVector::fresh(form, value.numbers.clone())
    }
}

pub(super) fn css_value(name: &str, given: &Given) -> JsResult<Value> {
    Ok(match given.numbers.first_chunk() {
        Some(&light) => Value(vec![Node::Color(Color::new(oklab_from_linear_srgb(light), 1.0))]),
        None => Value::parse(&given.text, &Property::none(), name)?,
    })
}

/// A track's value. At its end that is exactly what the call gave.
pub(super) fn value_of(track: &Track, leaf: Leaf, clock: f64) -> Given {
    let (time, goal) = (track.time(clock), &track.wish.to);
    let mut value = Given::default();
    match leaf {
        _ if track.has_ended(clock) && (leaf != Leaf::Light || goal.text.is_empty()) => value = goal.clone(),
        Leaf::Text => value.text = track.glide.text(time, &[], Notation::Rgb),
        Leaf::Light => {
            let oklab = crate::css::unpremultiply(
                track.glide.rendered(time, Notation::Oklab).first_chunk().unwrap_or(&[0.0; 4]),
            );
            value.numbers = each(linear_srgb_from_oklab(oklab), &|level| limit(level, 0.0, 1.0)).into();
        }
        _ => value.numbers = track.glide.state(time).0,
    }
    value
}

pub(super) fn write(subject: &Subject, track: &Track, clock: f64) -> JsResult<()> {
    let Place::Field { path, leaf } = &track.place else { return Ok(()) };
    let Some((key, parents)) = path.split_last() else { return Ok(()) };
    // The path is followed each time, in case the user has replaced a vector.
    let mut holder = subject.object.clone();
    for parent in parents {
        holder = get(&holder, parent)?;
    }
    let value = value_of(track, *leaf, clock);
    match leaf {
        Leaf::Number | Leaf::Flag | Leaf::Text => set(&holder, key, &leaf.to_js(&value)?),
        Leaf::List | Leaf::Quaternion(_) => {
            let source = get(&holder, key)?;
            let form = if is_list(&source) { Form::Array } else { Form::Axes };
            JsVector { source, form, numbers: value.numbers }.write(&holder, key)
        }
        Leaf::Light => {
            let color = get(&holder, key)?;
            LEVELS.iter().zip(value.numbers).try_for_each(|(level, number)| set(&color, level, &number.into()))
        }
    }
}
