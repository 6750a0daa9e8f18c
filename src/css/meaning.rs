//! What a number means at its place in a value: its range, and the unit that it has if it is bare.

use super::traits::{PIXELS, RATIO, Range, SIZE_AFTER_SLASH, Traits};
use super::{Node, Property, is_gradient};
use crate::base::text::matches;

/// The functions whose arguments we understand.
pub(super) const FUNCTIONS: &str = "translate* scale* rotate* skew* matrix perspective blur brightness contrast \
    drop-shadow grayscale hue-rotate invert opacity saturate sepia circle ellipse inset rect xywh polygon path ray \
    *gradient minmax fit-content repeat";

/// Where a number stands in a list.
#[derive(Default)]
pub(super) struct Place {
    commas: usize,
    all_numbers: usize,
    // The rest count from the last comma.
    numbers: usize,
    after_at: bool,
    after_round: bool,
    after_slash: bool,
    after_color: bool,
    /// After a `var()` or the like, which hides how many numbers came before.
    is_uncounted: bool,
}

impl Place {
    pub fn pass(&mut self, node: &Node) {
        if node.is_word(",") {
            *self = Self { commas: self.commas + 1, all_numbers: self.all_numbers, ..Self::default() };
        }
        self.numbers += usize::from(node.is_number());
        self.all_numbers += usize::from(node.is_number());
        self.after_at |= node.is_word("at");
        self.after_round |= node.is_word("round");
        self.after_slash |= node.is_word("/");
        self.after_color |= matches!(node, Node::Color(_));
        self.is_uncounted |= matches!(node, Node::Word(word) if word.ends_with(')'));
    }

    /// `function` is empty at the top of the value, and "shadow" for a list of shadows.
    pub fn traits(&self, function: &str, property: &Property) -> Traits {
        let is = |patterns| matches(function, patterns);
        let positive_if = |condition| if condition { Range::Positive } else { Range::Any };
        // An attribute takes bare numbers for lengths and angles.
        let bare = |range| if property.is_attribute { range } else { Range::Absent };
        let lengths = |range| Traits::new(bare(range), range, Range::Absent, PIXELS);
        let ratios = |range| Traits::new(range, range, Range::Absent, if property.is_attribute { 0 } else { RATIO });
        let angles = Traits::new(bare(Range::Any), Range::Absent, Range::Any, 0);
        match function {
            "" if property.is("viewBox") => lengths(positive_if(self.all_numbers >= 2)),
            "" if property.is("rotate") && !property.is_attribute => angles,
            "" if property.traits.has(SIZE_AFTER_SLASH) => {
                Traits::new(positive_if(self.after_slash), positive_if(self.after_slash), Range::Absent, 0)
            }
            "" => property.traits,
            _ if is("shadow drop-shadow xywh") && self.is_uncounted => Traits::UNKNOWN,
            _ if is("shadow drop-shadow") => lengths(positive_if(self.numbers == 2)),
            "xywh" => lengths(positive_if(self.numbers >= 2)),
            "repeat" if self.commas == 0 => Traits::UNKNOWN,
            "rotate3d" if self.commas < 3 => Traits::UNKNOWN,
            "rotate" if property.is_attribute => Traits::FREE,
            _ if is("rotate* skew* hue-rotate") => angles,
            _ if is("translate*") => lengths(Range::Any),
            _ if is("minmax fit-content repeat perspective") => lengths(Range::Positive),
            _ if is("blur circle ellipse") => lengths(positive_if(!self.after_at)),
            _ if is("inset rect polygon") => lengths(positive_if(self.after_round)),
            _ if is("scale*") => ratios(Range::Any),
            _ if is("brightness contrast saturate") => ratios(Range::Positive),
            _ if is("grayscale invert opacity sepia") => ratios(Range::Fraction),
            _ if is_gradient(function) => {
                let is_size = is("*radial-gradient") && self.commas == 0 && !self.after_at && !self.after_color;
                Traits::new(positive_if(is_size), positive_if(is_size), Range::Any, 0)
            }
            _ => Traits::FREE,
        }
    }
}
