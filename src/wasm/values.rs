//! The values module: the codec of `springfit`'s runtime. It turns CSS values, colours and quaternions into numbers, and
//! numbers back into them. TypeScript moves the numbers.

use super::export::exports;
use crate::base::error::Result;
use crate::base::math::limit;
use crate::base::wire::wire;
use crate::css::color::unpremultiply;
use crate::css::color_spaces::{each, linear_srgb_from_oklab, oklab_from_linear_srgb};
use crate::css::live::{Request, Velocity};
use crate::css::{Channel, Color, ColorSpace, Node, Notation, Property, Value};
use crate::solve::rotation::{Rotation, angular_velocity, offset_rate};

/// What holds a value.
#[derive(Clone, Copy)]
enum HolderKind {
    Css,
    Attribute,
    /// A field of a plain object.
    Field,
}

struct Holder {
    kind: HolderKind,
    name: String,
}

/// What a list of numbers stands for.
struct Shape {
    nodes: Vec<Node>,
}

struct LiveValue {
    shape: Shape,
    channels: Vec<Channel>,
}

/// One number that another codec has been moving. Its rate per second has the same unit.
struct LiveText {
    text: String,
    rate: String,
}

enum End {
    Text(String),
    Live(LiveValue),
    LiveText(LiveText),
    /// A colour in linear sRGB.
    Light([f64; 3]),
}

struct CheckedValue {
    /// With the unit that the property implies.
    text: String,
    is_color: bool,
}

struct AlignedValues {
    shape: Shape,
    from: Vec<Channel>,
    to: Vec<f64>,
    /// Whether two keyframes and one easing can play the way between them.
    is_straight: bool,
    /// Whether a browser flips from one keyframe to the next.
    flips: bool,
    is_rendered_as_it_is: bool,
}

struct ValueState {
    text: String,
    /// If it is one number of pixels, of degrees or of nothing.
    plain: Option<Channel>,
}

struct AlignedRotations {
    /// The rotation vector from the goal.
    from: Vec<Channel>,
    goal: [f64; 4],
}

struct RotationState {
    quaternion: [f64; 4],
    /// Angular, about the world's axes.
    velocity: [f64; 3],
}

wire!(words HolderKind { Css, Attribute, Field });
wire!(Holder { kind, name });
wire!(opaque Shape { nodes });
wire!(LiveValue { shape, channels });
wire!(LiveText { text, rate });
wire!(
    enum End {
        Text,
        Live,
        LiveText,
        Light,
    }
);
wire!(CheckedValue { text, is_color });
wire!(AlignedValues { shape, from, to, is_straight, flips, is_rendered_as_it_is });
wire!(ValueState { text, plain });
wire!(AlignedRotations { from, goal });
wire!(RotationState { quaternion, velocity });

impl Holder {
    fn property(&self) -> Result<Property> {
        match self.kind {
            HolderKind::Css => Property::css(&self.name),
            HolderKind::Attribute => Property::attribute(&self.name),
            HolderKind::Field => Ok(Property::none()),
        }
    }
}

impl LiveValue {
    fn value(self) -> Value {
        Value(self.shape.nodes).with_channels(&self.channels)
    }
}

impl End {
    fn value(self, property: &Property, name: &str) -> Result<Value> {
        match self {
            Self::Text(text) => Value::parse(&text, property, name),
            Self::Live(live) => Ok(live.value()),
            Self::LiveText(LiveText { text, rate }) => {
                let mut value = Value::parse(&text, property, name)?;
                value.set_velocities(&Value::parse(&rate, property, name)?.numbers());
                Ok(value)
            }
            Self::Light(levels) => Ok(Value(vec![Node::Color(Color::new(oklab_from_linear_srgb(levels), 1.0))])),
        }
    }
}

fn rendered(shape: &Value, mut numbers: Vec<f64>, notation: Notation) -> Vec<f64> {
    shape.render(&mut numbers, notation);
    numbers
}

exports!(
    /// `name` is for messages.
    fn check_value(name: String, holder: Holder, text: String) -> Result<CheckedValue> {
        let (value, text) = Value::parse_written(&text, &holder.property()?, &name)?;
        Ok(CheckedValue { text, is_color: value.is_color() })
    }

    /// Nothing if these forms of the two values do not blend.
    fn align_values(
        name: String,
        holder: Holder,
        from: End,
        to: End,
        space: ColorSpace,
        velocity: Option<Velocity>,
        has_bounds: bool,
    ) -> Result<Option<AlignedValues>> {
        let property = holder.property()?;
        let (from, to) = (from.value(&property, &name)?, to.value(&property, &name)?);
        let request = Request { name: &name, property: &property, space, velocity, has_bounds };
        Ok(request.align(from, to)?.map(|(from, to)| {
            let to = to.numbers();
            AlignedValues {
                from: from.channels(),
                is_straight: from.is_straight_to(&to),
                flips: from.flips(),
                is_rendered_as_it_is: from.is_rendered_as_it_is(),
                to,
                shape: Shape { nodes: from.0 },
            }
        }))
    }

    /// The numbers within their limits, in the space in which a browser joins keyframes.
    fn render_numbers(shape: Shape, numbers: Vec<f64>) -> Result<Vec<f64>> {
        Ok(rendered(&Value(shape.nodes), numbers, Notation::Oklab))
    }

    /// From how far each rendered number travels, how far it may stray.
    fn allow_numbers(shape: Shape, spans: Vec<f64>, tolerance: f64) -> Result<Vec<f64>> {
        let mut spans = spans;
        Value(shape.nodes).allow(&mut spans, tolerance, Notation::Oklab);
        Ok(spans)
    }

    /// Each number is rounded to well within its allowance, if it has one.
    fn print_numbers(shape: Shape, numbers: Vec<f64>, allowances: Vec<f64>) -> Result<String> {
        let shape = Value(shape.nodes);
        Ok(shape.print(&rendered(&shape, numbers, Notation::Oklab), &allowances, Notation::Oklab))
    }

    /// A legacy colour is an `rgb()`.
    fn read_value(live: LiveValue, is_legacy: bool) -> Result<ValueState> {
        let (value, notation) = (live.value(), if is_legacy { Notation::Rgb } else { Notation::Oklab });
        let text = value.print(&rendered(&value, value.numbers(), notation), &[], notation);
        Ok(ValueState { text, plain: value.plain_channel() })
    }

    /// A colour, in linear sRGB.
    fn read_light(shape: Shape, numbers: Vec<f64>) -> Result<[f64; 3]> {
        let color = rendered(&Value(shape.nodes), numbers, Notation::Oklab).first_chunk().copied().unwrap_or_default();
        Ok(each(linear_srgb_from_oklab(unpremultiply(&color)), &|level| limit(level, 0.0, 1.0)))
    }

    /// A spring moves a quaternion by the rotation vector from its goal. `velocity` is angular, about the world's axes.
    fn align_rotations(name: String, from: [f64; 4], to: [f64; 4], velocity: [f64; 3]) -> Result<AlignedRotations> {
        let (offset, goal) = Rotation::new(&name, &from)?.offset_from(Rotation::new(&name, &to)?);
        let rate = offset_rate(offset, velocity);
        let from = [0, 1, 2].map(|axis| Channel { value: offset[axis], velocity: rate[axis] });
        Ok(AlignedRotations { from: from.into(), goal: goal.to_array() })
    }

    fn read_rotation(goal: [f64; 4], offset: [f64; 3], rate: [f64; 3]) -> Result<RotationState> {
        let quaternion = Rotation::new("goal", &goal)?.turned_by(offset).to_array();
        Ok(RotationState { quaternion, velocity: angular_velocity(offset, rate) })
    }
);
