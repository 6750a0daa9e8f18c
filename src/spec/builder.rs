//! A spring as the user describes it, and the rules for which options go together.

use std::f64::consts::{LN_2, TAU};
use std::time::Duration;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::messages;
use crate::spec::options::{Key, Kind, LARGEST_RATIO, OPTION_COUNT, Role, Row, ShapeUnit, SpeedUnit, TABLE};
use crate::spec::preset::Preset;
use crate::spec::spring::{Shape, Speed, Spring};
use crate::spec::vocabulary::Input;

pub(crate) const DEFAULT_ELASTICITY: f64 = 2.0;
pub(crate) const DEFAULT_OVERSHOOT: f64 = 1.2;
pub(crate) const DEFAULT_HERTZ: f64 = 2.0;
pub(crate) const DEFAULT_STIFFNESS: f64 = 100.0;
pub(crate) const DEFAULT_TOLERANCE: f64 = 0.002;

/// Describes a [`Spring`]: a preset, or at most one *shape* and one *speed*.
///
/// With no shape the spring is critically damped, and with no speed its frequency is 2 Hz. Nothing is checked until
/// [`build`](Self::build).
///
/// ```
/// use springfit::{ErrorCode, Spring};
///
/// assert!(Spring::builder().bounce(0.3).frequency(4.0).build().is_ok());
/// let two_shapes = Spring::builder().bounce(0.3).overshoot(1.5).build();
/// assert_eq!(two_shapes.unwrap_err().code(), ErrorCode::Conflict);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct SpringBuilder {
    /// By [`Key`]. Times are in milliseconds.
    numbers: [Option<f64>; OPTION_COUNT],
    preset: Option<Preset>,
}

impl SpringBuilder {
    /// Shape: the peak as a share of the travel, from 1 to 100. 1.5 goes 50% past the target.
    pub fn overshoot(self, peak: f64) -> Self {
        self.with(Key::Overshoot, peak)
    }

    /// Shape, with `overshoot`: how many times the motion turns, from 1 to 100.
    pub fn elasticity(self, turns: f64) -> Self {
        self.with(Key::Elasticity, turns)
    }

    /// Shape: below 1 overshoots, 1 is critical, above 1 is slower.
    pub fn damping_ratio(self, ratio: f64) -> Self {
        self.with(Key::DampingRatio, ratio)
    }

    /// Shape: SwiftUI's bounce, between -1 and 1.
    pub fn bounce(self, bounce: f64) -> Self {
        self.with(Key::Bounce, bounce)
    }

    /// Shape: the damping coefficient. With no speed given, the stiffness is 100.
    pub fn damping(self, coefficient: f64) -> Self {
        self.with(Key::Damping, coefficient)
    }

    /// Speed: the whole animation, from start to rest.
    pub fn duration(self, time: Duration) -> Self {
        self.with_time(Key::Duration, time)
    }

    /// Speed: the time of the first peak, which the eye takes for the motion's speed. The spring must have a peak.
    pub fn peak_time(self, time: Duration) -> Self {
        self.with_time(Key::PeakTime, time)
    }

    /// Speed: the undamped frequency in hertz. Infinity arrives at once.
    pub fn frequency(self, hertz: f64) -> Self {
        self.with(Key::Frequency, hertz)
    }

    /// Speed: one undamped period.
    pub fn response(self, period: Duration) -> Self {
        self.with_time(Key::Response, period)
    }

    /// Speed: the spring constant. It needs a shape beside it.
    pub fn stiffness(self, constant: f64) -> Self {
        self.with(Key::Stiffness, constant)
    }

    /// Speed: Unreal's smoothing time, 2 / ω.
    pub fn smoothing_time(self, time: Duration) -> Self {
        self.with_time(Key::SmoothingTime, time)
    }

    /// Speed: Unreal's half-life, the smoothing time times ln 2.
    pub fn half_life(self, time: Duration) -> Self {
        self.with_time(Key::HalfLife, time)
    }

    /// The mass, with `stiffness` or `damping` only. The default is 1.
    pub fn mass(self, mass: f64) -> Self {
        self.with(Key::Mass, mass)
    }

    /// The starting speed toward the target, in whole travels per second. An `overshoot` is still met exactly.
    pub fn relative_velocity(self, travels_per_second: f64) -> Self {
        self.with(Key::RelativeVelocity, travels_per_second)
    }

    /// The largest error allowed, as a share of the travel, from 0.00001 to 0.05. The default is 0.002.
    pub fn tolerance(self, share: f64) -> Self {
        self.with(Key::Tolerance, share)
    }

    /// Ends the motion when it first reaches its target, as a fade or an exit should. The other options still describe
    /// the whole spring.
    pub fn clamp(self, clamps: bool) -> Self {
        self.with(Key::Clamp, u8::from(clamps).into())
    }

    /// Starts from a preset. A speed beside it replaces its own.
    pub fn preset(mut self, preset: Preset) -> Self {
        self.preset = Some(preset);
        self
    }

    fn with(mut self, key: Key, number: f64) -> Self {
        self.numbers[key as usize] = Some(number);
        self
    }

    fn with_time(self, key: Key, time: Duration) -> Self {
        self.with(key, milliseconds(time))
    }

    /// Sets an option by its JavaScript name.
    pub(crate) fn set(&mut self, name: &str, input: Input) -> Result<()> {
        let key = Key::named(name, input)?;
        if key.row().kind != Kind::Name {
            self.numbers[key as usize] = Some(key.read(input)?);
        } else if let Input::Text(name) = input {
            self.preset = Some(name.parse()?);
        } else {
            return Err(key.refuse(ErrorCode::InvalidValue, input));
        }
        Ok(())
    }

    /// Checks the description.
    ///
    /// # Errors
    ///
    /// If a number is out of range or two options do not go together.
    pub fn build(&self) -> Result<Spring> {
        for (row, number) in TABLE.iter().zip(&self.numbers) {
            if let Some(number) = *number {
                row.key.check(number, Input::Number(number))?;
            }
        }
        self.combine()
    }

    /// The rest of [`build`](Self::build), for options that [`set`](Self::set) has checked one by one.
    pub(crate) fn combine(&self) -> Result<Spring> {
        let shape_key = self.only_one(Row::is_shape, messages::TWO_SHAPES)?;
        let speed_key = self.only_one(Row::is_speed, messages::TWO_SPEEDS)?;
        self.check_companions(shape_key, speed_key)?;

        let mass = self.get(Key::Mass).unwrap_or(1.0);
        let speed = self.speed(speed_key, is_damping(shape_key), mass);
        Ok(Spring {
            shape: self.shape(shape_key, speed_key, speed, mass)?,
            speed,
            mass,
            tolerance: self.get(Key::Tolerance).unwrap_or(DEFAULT_TOLERANCE),
            clamp: self.get(Key::Clamp) == Some(1.0),
            blame: speed_key.or(shape_key).unwrap_or(Key::Frequency),
        })
    }

    pub(crate) fn get(&self, key: Key) -> Option<f64> {
        self.numbers[key as usize]
    }

    #[inline(never)]
    fn only_one(&self, is_rival: fn(&Row) -> bool, complaint: &str) -> Result<Option<Key>> {
        let mut found: Option<Key> = None;
        for row in TABLE.iter().filter(|row| self.get(row.key).is_some() && is_rival(row)) {
            match found {
                None => found = Some(row.key),
                // The overshoot and the elasticity are one shape together.
                Some(_) if row.role == Role::Shape(ShapeUnit::Swings) => {}
                Some(first) => return Err(self.conflict(first, row.key, complaint)),
            }
        }
        Ok(found)
    }

    fn check_companions(&self, shape: Option<Key>, speed: Option<Key>) -> Result<()> {
        let stiffness = speed.filter(|key| key.row().role == Role::Speed(SpeedUnit::Stiffness));
        let lonely = |key: Key, advice| {
            self.show(key, Error::new(ErrorCode::Conflict, key.name(), messages::ONE_OPTION)).text(advice)
        };
        match (shape, self.preset, stiffness) {
            (Some(shape), Some(_), _) => Err(self.conflict(Key::Preset, shape, messages::TWO_SHAPES)),
            (None, None, Some(stiffness)) => Err(lonely(stiffness, messages::NEEDS_SHAPE)),
            (_, _, None) if self.get(Key::Mass).is_some() && !is_damping(shape) => {
                Err(lonely(Key::Mass, messages::IDLE_MASS))
            }
            _ => Ok(()),
        }
    }

    fn speed(&self, key: Option<Key>, has_damping: bool, mass: f64) -> Speed {
        let number = key.and_then(|key| self.get(key)).unwrap_or_default().abs();
        let omega = match (key.and_then(Key::speed_unit), self.preset) {
            (Some(SpeedUnit::Duration), _) if number > 0.0 => return Speed::Duration(number),
            (Some(SpeedUnit::PeakTime), _) if number > 0.0 => return Speed::PeakTime(number),
            (Some(SpeedUnit::Duration | SpeedUnit::PeakTime), _) => return Speed::Instant,
            (Some(SpeedUnit::Hertz), _) => TAU * number,
            (Some(SpeedUnit::Period), _) => TAU * 1000.0 / number,
            (Some(SpeedUnit::Stiffness), _) => (number / mass).sqrt(),
            (Some(SpeedUnit::SmoothingTime), _) => 2000.0 / number,
            (Some(SpeedUnit::HalfLife), _) => 2000.0 * LN_2 / number,
            (None, Some(preset)) => return preset.describe(None).1,
            (None, None) if has_damping => (DEFAULT_STIFFNESS / mass).sqrt(),
            (None, None) => TAU * DEFAULT_HERTZ,
        };
        if omega == f64::INFINITY { Speed::Instant } else { Speed::Omega(omega) }
    }

    fn shape(&self, key: Option<Key>, speed_key: Option<Key>, speed: Speed, mass: f64) -> Result<Shape> {
        let velocity = self.get(Key::RelativeVelocity);
        // The smooth preset's shape is the default one: critical damping.
        let Some((key, unit)) = key.zip(key.and_then(Key::shape_unit)) else {
            return Ok(self.preset.unwrap_or(Preset::Smooth).describe(velocity).0);
        };
        let number = self.get(key).unwrap_or_default();
        let damping_ratio = match (unit, speed) {
            (ShapeUnit::Swings, _) => {
                let overshoot = self.get(Key::Overshoot).unwrap_or(DEFAULT_OVERSHOOT);
                return Ok(Shape::Swings { overshoot, elasticity: self.get(Key::Elasticity), velocity });
            }
            (ShapeUnit::Ratio, _) => number,
            (ShapeUnit::Bounce, _) if number < 0.0 => 1.0 / (1.0 + number),
            (ShapeUnit::Bounce, _) => 1.0 - number,
            (ShapeUnit::Coefficient, Speed::Omega(omega)) => number / (2.0 * mass * omega),
            (ShapeUnit::Coefficient, Speed::Instant | Speed::Duration(_) | Speed::PeakTime(_)) => {
                return Err(self.conflict(key, speed_key.unwrap_or(Key::Mass), messages::NEEDS_FREQUENCY));
            }
        };
        if !(damping_ratio > 0.0 && damping_ratio <= LARGEST_RATIO) {
            return Err(self
                .show(key, Error::new(ErrorCode::OutOfRange, key.name(), messages::WILD_RATIO))
                .number(damping_ratio));
        }
        Ok(Shape::Constant { damping_ratio, velocity: velocity.unwrap_or_default() })
    }

    fn conflict(&self, first: Key, second: Key, complaint: &str) -> Error {
        let error = Error::new(ErrorCode::Conflict, second.name(), messages::TWO_OPTIONS);
        self.show(second, self.show(first, error)).text(complaint)
    }

    /// Gives a message an option's name and its value.
    fn show(&self, key: Key, error: Error) -> Error {
        let error = error.text(key.name());
        match self.get(key) {
            Some(number) => error.number(number),
            None => error.quoted(self.preset.map_or("", Preset::name)),
        }
    }
}

fn is_damping(shape: Option<Key>) -> bool {
    shape.and_then(Key::shape_unit) == Some(ShapeUnit::Coefficient)
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

impl Spring {
    /// Starts describing a spring.
    pub fn builder() -> SpringBuilder {
        SpringBuilder::default()
    }
}

impl Default for Spring {
    fn default() -> Self {
        Self::builder().build().expect("the defaults are in range")
    }
}

impl From<Preset> for Spring {
    fn from(preset: Preset) -> Self {
        Self::builder().preset(preset).build().expect("every preset is in range")
    }
}
