//! The values module: the motion module, and the motion of CSS values, colours and quaternions.

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::error::Result;
use crate::base::host::{Wire, receive, send_text};
use crate::base::math::limit;
use crate::css::color::unpremultiply;
use crate::css::color_spaces::{each, linear_srgb_from_oklab, oklab_from_linear_srgb};
use crate::css::{Color, Node, Notation, Property, Value};
use crate::motion::trajectory::Trajectory;
use crate::motion::turning::Turning;
use crate::motion::value::{self, Request, Velocity};
use crate::output::bezier::Bezier;
use crate::solve::curve::Curve;

pub(super) fn receive_shape() -> Value {
    Value(receive())
}

pub(super) fn send_keyframe(shape: &Value, numbers: &[f64], allowances: &[f64]) {
    send_text(&shape.print(numbers, allowances, Notation::Oklab));
}

/// A name, which is empty for a value in a plain object, and whether it is an attribute's.
fn receive_property() -> Result<Property> {
    match receive::<(String, bool)>() {
        (name, _) if name.is_empty() => Ok(Property::none()),
        (name, true) => Property::attribute(&name),
        (name, false) => Property::css(&name),
    }
}

/// A motion and a time.
fn receive_live() -> Value {
    let (curve, trajectory) = (Curve::receive(), Trajectory::receive());
    value::value_at(&curve, &trajectory, receive_shape(), receive())
}

/// 0 and a text, 1 with a motion and a time, or 2 and a colour in linear sRGB.
fn receive_value(property: &Property, name: &str) -> Result<Value> {
    match usize::receive() {
        0 => Value::parse(&String::receive(), property, name),
        1 => Ok(receive_live()),
        _ => Ok(Value(vec![Node::Color(Color::new(oklab_from_linear_srgb(receive()), 1.0))])),
    }
}

/// From a name, a property and a text: the text with its unit, and whether it is a colour.
#[wasm_bindgen]
pub fn read_value() -> bool {
    answer(|| {
        let (name, property) = (String::receive(), receive_property()?);
        let (value, written) = Value::parse_written(&String::receive(), &property, &name)?;
        send_text(&written);
        value.is_color().send();
        Ok(())
    })
}

/// From a curve, a name, a property, two values, the colour space, a velocity (0; 1 and a speed; 2 and a list), the
/// manner and whether it is the last try: the trajectory and the shape, or nothing.
#[wasm_bindgen]
pub fn move_value() -> bool {
    answer(|| {
        let (curve, name, property) = (Curve::receive(), String::receive(), receive_property()?);
        let (from, to) = (receive_value(&property, &name)?, receive_value(&property, &name)?);
        let space = receive();
        let velocity = match usize::receive() {
            0 => Velocity::Kept,
            1 => Velocity::Speed(receive()),
            _ => Velocity::List(receive()),
        };
        let request = Request { name: &name, property: &property, space, velocity, manner: receive() };
        if let Some((trajectory, shape)) = request.plan(&curve, from, to, receive())? {
            (trajectory, shape.0).send();
        }
        Ok(())
    })
}

/// From a motion, a time and a form, the value: 0 for CSS, 1 for CSS with `rgb()`, 2 for three levels of linear sRGB.
/// Then the value and velocity of the one plain number that it is, if any, and each number's velocity.
#[wasm_bindgen]
pub fn value_at() -> bool {
    answer(|| {
        let (value, form) = (receive_live(), usize::receive());
        let (notation, mut numbers) = (if form == 1 { Notation::Rgb } else { Notation::Oklab }, value.numbers());
        value.render(&mut numbers, notation);
        match numbers.first_chunk().filter(|_| form == 2) {
            Some(color) => each(linear_srgb_from_oklab(unpremultiply(color)), &|level| limit(level, 0.0, 1.0)).send(),
            None => send_text(&value.print(&numbers, &[], notation)),
        }
        value.plain_channel().send();
        value.channels().iter().for_each(|channel| channel.velocity.send());
        Ok(())
    })
}

/// From a curve, a name, two quaternions, an angular velocity and the manner: the turning.
#[wasm_bindgen]
pub fn move_rotation() -> bool {
    answer(|| {
        Turning::new(&receive(), &String::receive(), receive(), receive(), receive()).map(|turning| turning.send())
    })
}

/// From a motion and a time, the quaternion and its angular velocity.
#[wasm_bindgen]
pub fn rotation_at() -> bool {
    answer(|| {
        let curve = Curve::receive();
        Turning::receive().at(&curve, receive()).send();
        Ok(())
    })
}

/// From a curve, its nearest `cubic-bezier()`, for a browser without `linear()`.
#[wasm_bindgen]
pub fn bezier() -> bool {
    answer(|| {
        send_text(&Bezier::nearest(&Curve::receive()).css());
        Ok(())
    })
}
