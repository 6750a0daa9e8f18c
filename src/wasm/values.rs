//! The values module: the motion of CSS values, colours and quaternions.

use super::export::exports;
use crate::base::error::Result;
use crate::base::math::limit;
use crate::base::wire::wire;
use crate::css::color::unpremultiply;
use crate::css::color_spaces::{each, linear_srgb_from_oklab, oklab_from_linear_srgb};
use crate::css::{Channel, Color, ColorSpace, Node, Notation, Property, Value};
use crate::motion::playback::{Part, common_easing, sample};
use crate::motion::trajectory::{CommonEasing, Manner, Trajectory, When};
use crate::motion::turning::Turning;
use crate::motion::value::{self, Request, Velocity};
use crate::output::bezier::Bezier;
use crate::solve::curve::Curve;

/// The name is empty for a value in a plain object.
struct PropertyName {
    name: String,
    is_attribute: bool,
}

/// A trajectory, and what its numbers stand for.
struct ValuePath {
    trajectory: Trajectory,
    shape: Vec<Node>,
}

/// A value in motion.
struct LiveValue {
    curve: Curve,
    path: ValuePath,
    when: When,
}

struct ValuePart {
    curve: Curve,
    path: ValuePath,
    /// The seconds that it has run.
    time: f64,
}

#[allow(clippy::large_enum_variant, reason = "a call has only two")]
enum End {
    Text(String),
    Live(LiveValue),
    /// A colour in linear sRGB.
    Light([f64; 3]),
}

struct CheckedValue {
    /// With the unit that the property implies.
    text: String,
    is_color: bool,
}

struct ValueMotion {
    /// In seconds.
    duration: f64,
    path: ValuePath,
}

struct ValueState {
    text: String,
    /// If it is one number of pixels, of degrees or of nothing.
    plain: Option<Channel>,
    velocities: Vec<f64>,
}

struct LightState {
    levels: [f64; 3],
    velocities: Vec<f64>,
}

struct ValueFrame {
    /// In seconds.
    time: f64,
    /// One for each part.
    values: Vec<String>,
}

struct RotationMotion {
    /// In seconds.
    duration: f64,
    path: Turning,
}

struct RotationState {
    quaternion: [f64; 4],
    /// Angular, about the world's axes.
    velocity: [f64; 3],
}

wire!(PropertyName { name, is_attribute });
wire!(opaque ValuePath { trajectory, shape });
wire!(LiveValue { curve, path, when });
wire!(ValuePart { curve, path, time });
wire!(
    enum End {
        Text,
        Live,
        Light,
    }
);
wire!(CheckedValue { text, is_color });
wire!(ValueMotion { duration, path });
wire!(ValueState { text, plain, velocities });
wire!(LightState { levels, velocities });
wire!(ValueFrame { time, values });
wire!(RotationMotion { duration, path });
wire!(RotationState { quaternion, velocity });

impl PropertyName {
    fn look_up(&self) -> Result<Property> {
        match self.is_attribute {
            _ if self.name.is_empty() => Ok(Property::none()),
            true => Property::attribute(&self.name),
            false => Property::css(&self.name),
        }
    }
}

impl LiveValue {
    fn value(self) -> Value {
        value::value_at(&self.curve, &self.path.trajectory, Value(self.path.shape), self.when)
    }
}

impl End {
    fn value(self, property: &Property, name: &str) -> Result<Value> {
        match self {
            Self::Text(text) => Value::parse(&text, property, name),
            Self::Live(live) => Ok(live.value()),
            Self::Light(levels) => Ok(Value(vec![Node::Color(Color::new(oklab_from_linear_srgb(levels), 1.0))])),
        }
    }
}

fn rendered(value: &Value, notation: Notation) -> Vec<f64> {
    let mut numbers = value.numbers();
    value.render(&mut numbers, notation);
    numbers
}

fn velocities(value: &Value) -> Vec<f64> {
    let mut velocities = Vec::new();
    value.channels().iter().for_each(|channel| velocities.push(channel.velocity));
    velocities
}

fn to_parts(given: Vec<ValuePart>) -> Vec<Part<Value>> {
    let mut parts = Vec::new();
    for ValuePart { curve, path, time } in given {
        parts.push(Part { curve, trajectory: path.trajectory, shape: Value(path.shape), elapsed: time });
    }
    parts
}

exports!(
    /// `name` is for messages.
    fn check_value(name: String, property: PropertyName, text: String) -> Result<CheckedValue> {
        let (value, text) = Value::parse_written(&text, &property.look_up()?, &name)?;
        Ok(CheckedValue { text, is_color: value.is_color() })
    }

    /// Nothing if these forms of the two values do not blend. On the last try, a bad velocity is an error.
    fn move_value(
        curve: Curve,
        name: String,
        property: PropertyName,
        from: End,
        to: End,
        space: ColorSpace,
        velocity: Option<Velocity>,
        manner: Manner,
        is_last_try: bool,
    ) -> Result<Option<ValueMotion>> {
        let property = property.look_up()?;
        let (from, to) = (from.value(&property, &name)?, to.value(&property, &name)?);
        let request = Request { name: &name, property: &property, space, velocity, manner };
        Ok(request.plan(&curve, from, to, is_last_try)?.map(|(trajectory, shape)| ValueMotion {
            duration: trajectory.duration(),
            path: ValuePath { trajectory, shape: shape.0 },
        }))
    }

    /// A legacy colour is an `rgb()`.
    fn value_at(live: LiveValue, is_legacy: bool) -> Result<ValueState> {
        let (value, notation) = (live.value(), if is_legacy { Notation::Rgb } else { Notation::Oklab });
        let text = value.print(&rendered(&value, notation), &[], notation);
        Ok(ValueState { text, plain: value.plain_channel(), velocities: velocities(&value) })
    }

    /// A colour, in linear sRGB.
    fn light_at(live: LiveValue) -> Result<LightState> {
        let value = live.value();
        let color = rendered(&value, Notation::Oklab).first_chunk().copied().unwrap_or_default();
        let levels = each(linear_srgb_from_oklab(unpremultiply(&color)), &|level| limit(level, 0.0, 1.0));
        Ok(LightState { levels, velocities: velocities(&value) })
    }

    /// The one easing that plays all these parts of one spring, if there is one.
    fn ease_values(parts: Vec<ValuePart>) -> Result<Option<CommonEasing>> {
        Ok(common_easing(&to_parts(parts)))
    }

    fn sample_values(parts: Vec<ValuePart>) -> Result<Vec<ValueFrame>> {
        let (parts, mut frames) = (to_parts(parts), Vec::new());
        let print = |shape: &Value, numbers: &[f64], slack: &[f64]| shape.print(numbers, slack, Notation::Oklab);
        sample(&parts)?.for_each(&parts, print, |time, values| frames.push(ValueFrame { time, values }));
        Ok(frames)
    }

    /// `velocity` is angular, about the world's axes.
    fn move_rotation(
        curve: Curve,
        name: String,
        from: [f64; 4],
        to: [f64; 4],
        velocity: [f64; 3],
        manner: Manner,
    ) -> Result<RotationMotion> {
        let path = Turning::new(&curve, &name, [from, to], velocity, manner)?;
        Ok(RotationMotion { duration: path.duration(), path })
    }

    fn rotation_at(curve: Curve, path: Turning, when: When) -> Result<RotationState> {
        let (quaternion, velocity) = path.at(&curve, when);
        Ok(RotationState { quaternion, velocity })
    }

    /// A `cubic-bezier()`, for a browser without `linear()`.
    fn nearest_bezier(curve: Curve) -> Result<String> {
        Ok(Bezier::nearest(&curve).css())
    }
);
