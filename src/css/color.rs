//! A colour as four channels that blend in a straight line.

use super::Channel;
use super::color_spaces::{Triple, each, luv_from_oklab, oklab_from_luv, srgb_from_oklab};
use crate::base::math::limit;

/// The space in which colours travel in a straight line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorSpace {
    /// Oklab, which CSS itself uses.
    #[default]
    Oklab,
    /// CIELUV with the D65 white, as in spr.
    Luv,
}

crate::base::wire::wire!(words ColorSpace { Oklab, Luv });

/// How a colour is printed, which decides the space in which a browser moves on from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notation {
    Oklab,
    /// For SMIL and for scripts, which may know nothing newer.
    Rgb,
}

/// Three coordinates, each multiplied by the fourth, alpha. So a fade from `transparent` does not pass through grey.
#[derive(Clone, Debug)]
pub(crate) struct Color {
    pub channels: [Channel; 4],
    pub space: ColorSpace,
    /// Whether it is in a notation from before CSS Color 4. Once aligned: whether it must stay in one.
    pub is_legacy: bool,
}

impl Color {
    pub fn new(oklab: Triple, alpha: f64) -> Self {
        Self { channels: premultiply(oklab, alpha).map(Channel::resting), space: ColorSpace::Oklab, is_legacy: false }
    }

    /// Moves to another space, with the velocity.
    pub(super) fn convert(&mut self, space: ColorSpace) {
        /// In seconds.
        const STEP: f64 = 1e-6;
        if space == self.space {
            return;
        }
        let after = |seconds: f64| {
            let (oklab, alpha) = self.oklab(&self.channels.map(|channel| channel.value + channel.velocity * seconds));
            premultiply(if space == ColorSpace::Luv { luv_from_oklab(oklab) } else { oklab }, alpha)
        };
        let (now, soon) = (after(0.0), after(STEP));
        self.channels =
            std::array::from_fn(|index| Channel { value: now[index], velocity: (soon[index] - now[index]) / STEP });
        self.space = space;
    }

    /// The Oklab coordinates and the alpha that these numbers stand for.
    pub fn oklab(&self, numbers: &[f64; 4]) -> (Triple, f64) {
        let coordinates = unpremultiply(numbers);
        (if self.space == ColorSpace::Luv { oklab_from_luv(coordinates) } else { coordinates }, numbers[3])
    }

    pub(super) fn notation(&self, wanted: Notation) -> Notation {
        if self.is_legacy { Notation::Rgb } else { wanted }
    }

    /// The valid colour nearest these numbers, premultiplied, in the notation's space.
    pub(super) fn render(&self, numbers: &[f64; 4], notation: Notation) -> [f64; 4] {
        let ([lightness, a, b], alpha) = self.oklab(numbers);
        // As alpha nears 0, dividing by it can give any hue and chroma. No real colour passes 0.5.
        let oklab = [limit(lightness, 0.0, 1.0), limit(a, -2.0, 2.0), limit(b, -2.0, 2.0)];
        let coordinates = match self.notation(notation) {
            Notation::Oklab => oklab,
            Notation::Rgb => each(srgb_from_oklab(oklab), &|level| limit(level, 0.0, 1.0)),
        };
        premultiply(coordinates, limit(alpha, 0.0, 1.0))
    }
}

fn premultiply([first, second, third]: Triple, alpha: f64) -> [f64; 4] {
    [first * alpha, second * alpha, third * alpha, alpha]
}

pub(crate) fn unpremultiply(&[first, second, third, alpha]: &[f64; 4]) -> [f64; 3] {
    if alpha > 1e-9 { [first / alpha, second / alpha, third / alpha] } else { [0.0; 3] }
}
