//! Reads the colour notations of CSS Color Level 4.

use super::color_names::hex_of;
use super::color_spaces::{each, from_polar, oklab_from_lab, oklab_from_predefined, oklab_from_srgb, srgb_from_hue};
use super::{Color, Node};
use crate::base::math::limit;
use crate::base::text::matches;

pub(super) const FUNCTIONS: &str = "rgb rgba hsl hsla hwb lab lch oklab oklch color";

/// A name, or `#` and 3, 4, 6 or 8 digits.
pub(super) fn from_word(word: &str) -> Option<Color> {
    let digits = match word.as_bytes() {
        [b'#', digits @ ..] => digits,
        _ if word.eq_ignore_ascii_case("transparent") => b"0000",
        _ => hex_of(word)?,
    };
    let width = match digits.len() {
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return None,
    };
    let mut levels = [1.0; 4];
    for (level, digits) in levels.iter_mut().zip(digits.chunks(width)) {
        let (high, low) = (char::from(*digits.first()?).to_digit(16)?, char::from(*digits.last()?).to_digit(16)?);
        *level = f64::from(high * 16 + low) / 255.0;
    }
    Some(Color { is_legacy: true, ..Color::new(oklab_from_srgb([levels[0], levels[1], levels[2]]), levels[3]) })
}

/// Turns a word that names a colour into that colour.
pub(super) fn read_name(node: &mut Node) {
    if let Node::Word(word) = node
        && let Some(color) = from_word(word)
    {
        *node = Node::Color(color);
    }
}

/// `None` if the arguments are not three or four plain numbers.
pub(super) fn from_function(name: &str, arguments: &[Node]) -> Option<Color> {
    let (space, arguments) = match (name, arguments) {
        ("color", [Node::Word(space), rest @ ..]) => (space.to_ascii_lowercase(), rest),
        _ => (String::new(), arguments),
    };
    // For each coordinate, what 100% is. 0 marks a hue.
    let full = match name {
        "rgb" | "rgba" => [255.0, 255.0, 255.0, 1.0],
        "hsl" | "hsla" | "hwb" => [0.0, 100.0, 100.0, 1.0],
        "lab" => [100.0, 125.0, 125.0, 1.0],
        "lch" => [100.0, 150.0, 0.0, 1.0],
        "oklab" => [1.0, 0.4, 0.4, 1.0],
        "oklch" => [1.0, 0.4, 0.0, 1.0_f32],
        _ => [1.0; 4],
    };
    let mut numbers = [f64::NAN, f64::NAN, f64::NAN, 1.0];
    for (index, node) in arguments.iter().filter(|node| !node.is_word(",") && !node.is_word("/")).enumerate() {
        let full = f64::from(*full.get(index)?);
        numbers[index] = match node {
            Node::Number(terms, _) => match terms.as_slice() {
                [(number, unit)] if unit.is_empty() || (unit == "deg" && full == 0.0) => number.value,
                [(number, unit)] if unit == "%" && full != 0.0 => number.value * full / 100.0,
                _ => return None,
            },
            _ => node.is_word("none").then_some(0.0)?,
        };
    }
    let [first, second, third, alpha] = numbers;
    if !numbers.iter().all(|number| number.abs() < 1e6) {
        return None;
    }
    let share = |percent: f64| limit(percent / 100.0, 0.0, 1.0);
    let oklab = match name {
        "rgb" | "rgba" => oklab_from_srgb(each([first, second, third], &|level| limit(level / 255.0, 0.0, 1.0))),
        "hsl" | "hsla" => {
            let spread = share(second) * (0.5 - (share(third) - 0.5).abs());
            oklab_from_srgb(srgb_from_hue(first, share(third) - spread, share(third) + spread))
        }
        "hwb" => {
            let total = limit(share(second) + share(third), 1.0, 2.0);
            oklab_from_srgb(srgb_from_hue(first, share(second) / total, 1.0 - share(third) / total))
        }
        "lab" => oklab_from_lab([share(first), second / 100.0, third / 100.0]),
        "lch" => oklab_from_lab(from_polar([share(first), limit(second / 100.0, 0.0, 1e6), third])),
        "oklab" => [limit(first, 0.0, 1.0), second, third],
        "oklch" => from_polar([limit(first, 0.0, 1.0), limit(second, 0.0, 1e6), third]),
        _ => oklab_from_predefined(&space, [first, second, third])?,
    };
    Some(Color { is_legacy: matches(name, "rgb* h*"), ..Color::new(oklab, limit(alpha, 0.0, 1.0)) })
}
