//! The table of options. Each row is all that there is to know of one.

use crate::base::lean::Add;

pub(crate) const LONGEST_MS: f64 = 600_000.0;
/// A time with no unit that is under this, and over 0, was almost surely meant as seconds.
pub(crate) const LEAST_BARE_TIME: f64 = 10.0;
pub(crate) const LARGEST_TOLERANCE: f64 = 0.05;
/// Far past any visible motion, and low enough that no power of it that we take overflows.
pub(crate) const LARGEST_RATIO: f64 = 1e9;

/// What an option sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Shape(ShapeUnit),
    Speed(SpeedUnit),
    /// Anything else about a spring.
    Detail,
    /// Giving such an option is what makes an object a ball.
    Ball,
    /// Something about one call, and not its spring.
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShapeUnit {
    Swings,
    Ratio,
    Bounce,
    Coefficient,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SpeedUnit {
    Duration,
    PeakTime,
    Hertz,
    Period,
    Stiffness,
    SmoothingTime,
    HalfLife,
}

/// How a value is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Number,
    Whole,
    /// A share of the travel, or a percentage past the target.
    Peak,
    /// Milliseconds, or a time with its unit.
    Time,
    /// Unreal's users would mean seconds by a bare number.
    TimeWithUnit,
    Name,
    /// True or false. In `spring()` and on a command line, its name alone means true.
    Flag,
}

pub(crate) struct Row {
    pub key: Key,
    pub name: &'static str,
    pub role: Role,
    pub kind: Kind,
    pub limits: Limits,
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub lowest: f64,
    pub highest: f64,
    /// The same in words, after "must be".
    pub wording: &'static str,
}

const fn limits(lowest: f64, highest: f64, wording: &'static str) -> Limits {
    Limits { lowest, highest, wording }
}

const ABOVE_0: f64 = 0_f64.next_up();
const BELOW_1: f64 = 1_f64.next_down();
const POSITIVE: Limits = limits(ABOVE_0, f64::MAX, "a finite number above 0");
const PLAYABLE: Limits = limits(0.0, LONGEST_MS, "a time from 0 to 10 minutes, such as 500 (milliseconds) or \"0.5s\"");
const SMOOTHING: Limits = limits(0.0, f64::MAX, "a time of 0 or more with a unit, such as \"0.2s\"");

macro_rules! options {
    ($($key:ident $name:literal: $role:ident $(($unit:ident))?, $kind:ident, $limits:expr;)*) => {
        /// An option. Its number is its place in [`TABLE`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Key {
            $($key),*
        }

        crate::base::wire::wire!(words Key { $($key),* });

        pub(crate) const OPTION_COUNT: usize = [$($name),*].len();

        pub(crate) static TABLE: [Row; OPTION_COUNT] = {
            use {ShapeUnit::*, SpeedUnit::*};
            [$(Row { key: Key::$key, name: $name, role: Role::$role $(($unit))?, kind: Kind::$kind, limits: $limits }),*]
        };
    };
}

options! {
    Overshoot "overshoot": Shape(Swings), Peak,
        limits(1.0, 100.0, "a number from 1 to 100 or a percentage past the target, such as 1.5 or \"50%\"");
    Elasticity "elasticity": Shape(Swings), Number, limits(1.0, 100.0, "a number of swings from 1 to 100");
    DampingRatio "dampingRatio": Shape(Ratio), Number,
        limits(ABOVE_0, LARGEST_RATIO, "a number above 0 and up to 1e9, such as 0.7");
    Bounce "bounce": Shape(Bounce), Number, limits(-BELOW_1, BELOW_1, "a number above -1 and below 1, such as 0.3");
    Damping "damping": Shape(Coefficient), Number, POSITIVE;
    Friction "friction": Shape(Coefficient), Number, POSITIVE;
    Duration "duration": Speed(Duration), Time, PLAYABLE;
    PeakTime "peakTime": Speed(PeakTime), Time, PLAYABLE;
    Frequency "frequency": Speed(Hertz), Number, limits(ABOVE_0, f64::INFINITY, "a number of hertz above 0, such as 2");
    Response "response": Speed(Period), Time,
        limits(0.0, f64::MAX, "a time of 0 or more, such as 500 (milliseconds) or \"0.5s\"");
    Stiffness "stiffness": Speed(Stiffness), Number, POSITIVE;
    Tension "tension": Speed(Stiffness), Number, POSITIVE;
    SmoothingTime "smoothingTime": Speed(SmoothingTime), TimeWithUnit, SMOOTHING;
    HalfLife "halfLife": Speed(HalfLife), TimeWithUnit, SMOOTHING;
    Mass "mass": Detail, Number, POSITIVE;
    RelativeVelocity "relativeVelocity": Detail, Number,
        limits(-LARGEST_RATIO, LARGEST_RATIO, "a number of travels per second from -1e9 to 1e9");
    Tolerance "tolerance": Detail, Number,
        limits(0.00001, LARGEST_TOLERANCE, "a share of the travel from 0.00001 to 0.05");
    Clamp "clamp": Detail, Flag, limits(0.0, 1.0, "true or false");
    Preset "preset": Detail, Name, limits(0.0, 0.0, "a preset's name, such as \"bouncy\"");
    Rebound "rebound": Ball, Number, limits(ABOVE_0, BELOW_1, "a share of the height, above 0 and below 1");
    Bounces "bounces": Ball, Whole, limits(0.0, 100.0, "a whole number from 0 to 100");
    Delay "delay": Call, Time, PLAYABLE;
    Times "times": Call, Time, PLAYABLE;
}

impl Key {
    pub(crate) fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn shape_unit(self) -> Option<ShapeUnit> {
        if let Role::Shape(unit) = self.row().role { Some(unit) } else { None }
    }

    pub(crate) fn speed_unit(self) -> Option<SpeedUnit> {
        if let Role::Speed(unit) = self.row().role { Some(unit) } else { None }
    }
}

impl Row {
    pub(crate) fn is_shape(&self) -> bool {
        matches!(self.role, Role::Shape(_))
    }

    pub(crate) fn is_speed(&self) -> bool {
        matches!(self.role, Role::Speed(_))
    }

    pub(crate) fn is_for_springs(&self) -> bool {
        !matches!(self.role, Role::Ball | Role::Call)
    }
}

/// What only the npm package asks, where the kind of a motion is told from its options.
#[cfg(feature = "wasm-tools")]
impl Row {
    pub(crate) fn makes_a_ball(&self) -> bool {
        self.role == Role::Ball
    }

    pub(crate) fn is_for_curves(&self) -> bool {
        matches!(self.key, Key::Duration | Key::Tolerance)
    }

    /// The first of the options that give a shape or a speed in this one's unit.
    pub(crate) fn leader(&self) -> Option<&'static Self> {
        TABLE.iter().find(|row| row.role == self.role && (row.is_shape() || row.is_speed()))
    }

    pub(crate) fn is_leader(&self) -> bool {
        self.leader().is_some_and(|leader| leader.key == self.key)
    }

    /// The option that this is only another name for.
    pub(crate) fn alias_of(&self) -> Option<&'static str> {
        self.leader().filter(|leader| leader.key != self.key && leader.kind == self.kind).map(|leader| leader.name)
    }
}

#[cfg(feature = "wasm-tools")]
pub(crate) fn ball_names() -> Vec<&'static str> {
    [names(Row::makes_a_ball), names(Row::is_for_curves)].concat()
}

/// The names of some of the options.
pub(crate) fn names(is_wanted: fn(&Row) -> bool) -> Vec<&'static str> {
    let mut names = Vec::new();
    TABLE.iter().filter(|row| is_wanted(row)).for_each(|row| names.add(row.name));
    names
}
