//! A spring as the JavaScript options: a preset's name, or a map such as `{ "overshoot": 1.5, "duration": "0.5s" }`.

use std::f64::consts::TAU;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::builder::DEFAULT_TOLERANCE;
use super::options::Key;
use super::spring::{Shape, Speed, Spring};
use super::vocabulary::Input;
use crate::base::number::{show, tidy};

/// The value of one option.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Written {
    Number(f64),
    Text(String),
    Flag(bool),
}

impl Written {
    /// A bare time under 10 would be refused as likely seconds.
    pub(crate) fn time(ms: f64) -> Self {
        if ms < super::options::LEAST_BARE_TIME { Self::Text(show(ms) + "ms") } else { Self::Number(ms) }
    }

    pub(crate) fn input(&self) -> Input<'_> {
        match self {
            Self::Number(number) => Input::Number(*number),
            Self::Text(text) => Input::Text(text),
            Self::Flag(flag) => Input::Flag(*flag),
        }
    }
}

impl From<Input<'_>> for Written {
    fn from(input: Input) -> Self {
        match input {
            Input::Number(number) => Self::Number(number),
            Input::Text(text) | Input::Other(text) => Self::Text(text.into()),
            Input::Flag(flag) => Self::Flag(flag),
        }
    }
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
        }
    }
}

struct WrittenVisitor;

impl Visitor<'_> for WrittenVisitor {
    type Value = Written;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number, a string or a boolean")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Written, E> {
        Ok(Written::Flag(flag))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Written, E> {
        Ok(Written::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Written, E> {
        Ok(Written::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Written, E> {
        Ok(Written::Number(number as f64))
    }

    fn visit_str<E>(self, text: &str) -> Result<Written, E> {
        Ok(Written::Text(text.into()))
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WrittenVisitor)
    }
}

struct SpringVisitor;

impl<'de> Visitor<'de> for SpringVisitor {
    type Value = Spring;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a preset's name or a map such as { \"overshoot\": 1.5 }")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Spring, E> {
        Spring::builder().preset(name.parse().map_err(E::custom)?).build().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Spring, A::Error> {
        let mut builder = Spring::builder();
        while let Some((name, value)) = map.next_entry::<String, Option<Written>>()? {
            value.map_or(Ok(()), |value| builder.set(&name, value.input())).map_err(de::Error::custom)?;
        }
        builder.build().map_err(de::Error::custom)
    }
}

/// Takes all that JavaScript's functions do, with the same messages. An unknown key is an error.
impl<'de> Deserialize<'de> for Spring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpringVisitor)
    }
}

/// Writes options that describe the same motion, though not always those that it was built from.
impl Serialize for Spring {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.options().into_iter().map(|(key, value)| (key.name(), value)))
    }
}

impl Spring {
    pub(crate) fn options(&self) -> Vec<(Key, Written)> {
        let number = |key, number: Option<f64>| number.map(|number| (key, Written::Number(number)));
        let time = |key, ms| Some((key, Written::time(ms)));
        let (shape, elasticity, velocity) = match self.shape {
            Shape::Swings { overshoot, elasticity, velocity } => {
                (number(Key::Overshoot, Some(overshoot)), elasticity, velocity)
            }
            Shape::Constant { damping_ratio, velocity } => {
                (number(Key::DampingRatio, Some(damping_ratio)), None, Some(velocity).filter(|speed| *speed != 0.0))
            }
        };
        let has_mass = self.mass != 1.0 && matches!(self.speed, Speed::Omega(_));
        let speed = match self.speed {
            Speed::Instant => time(Key::Duration, 0.0),
            Speed::Duration(ms) => time(Key::Duration, ms),
            Speed::PeakTime(ms) => time(Key::PeakTime, ms),
            Speed::Omega(omega) if has_mass => number(Key::Stiffness, Some(tidy(self.mass * omega * omega))),
            Speed::Omega(omega) => number(Key::Frequency, Some(omega / TAU)),
        };
        let options = [
            shape,
            number(Key::Elasticity, elasticity),
            speed,
            number(Key::Mass, has_mass.then_some(self.mass)),
            number(Key::RelativeVelocity, velocity),
            number(Key::Tolerance, Some(self.tolerance).filter(|share| *share != DEFAULT_TOLERANCE)),
            self.clamp.then_some((Key::Clamp, Written::Flag(true))),
        ];
        options.into_iter().flatten().collect()
    }
}
