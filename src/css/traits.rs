//! The terms in which the table of properties describes each one's grammar.

use super::Limits;

/// The range of one kind of number in a property.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Range {
    /// The property takes no such number.
    Absent,
    /// It depends on the number's place, or the number does not blend in a straight line.
    Unknown,
    Any,
    Positive,
    Fraction,
    Weight,
    Whole,
    Count,
}

impl Range {
    /// `None` if we cannot say.
    pub fn limits(self) -> Option<Limits> {
        Some(match self {
            Self::Absent | Self::Unknown => return None,
            Self::Any => Limits::NONE,
            Self::Positive => Limits::POSITIVE,
            Self::Fraction => Limits::FRACTION,
            Self::Weight => Limits { lowest: 1.0, highest: 1000.0, is_whole: false },
            Self::Whole => Limits { is_whole: true, ..Limits::NONE },
            Self::Count => Limits { lowest: 1.0, is_whole: true, ..Limits::NONE },
        })
    }
}

/// It takes lengths.
pub(super) const PIXELS: u8 = 1;
/// 50% is the number 0.5.
pub(super) const RATIO: u8 = 2;
/// It takes a colour, so a colour's name is one.
pub(super) const COLOR: u8 = 4;
pub(super) const SHORTHAND: u8 = 8;
/// Lengths after a slash are a size, and not negative.
pub(super) const SIZE_AFTER_SLASH: u8 = 16;
/// It has a second name, with `-webkit-`.
pub(super) const ALIAS: u8 = 32;

/// What may stand in one list of values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Traits {
    pub number: Range,
    /// Also percentages and `fr`.
    pub length: Range,
    pub angle: Range,
    flags: u8,
}

impl Traits {
    /// For a property or a function that we do not know.
    pub const UNKNOWN: Self = Self::new(Range::Unknown, Range::Unknown, Range::Unknown, 0);
    /// For a value that has no grammar: any number blends, with no limit.
    pub const FREE: Self = Self::new(Range::Any, Range::Any, Range::Any, 0);

    pub const fn new(number: Range, length: Range, angle: Range, flags: u8) -> Self {
        Self { number, length, angle, flags }
    }

    pub fn has(self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// The unit that a bare number stands for, or none if it stands for itself.
    pub fn bare_unit(self) -> &'static str {
        match (self.number, self.angle) {
            (Range::Absent, _) if self.has(PIXELS) => "px",
            (Range::Absent, Range::Any) => "deg",
            _ => "",
        }
    }
}
