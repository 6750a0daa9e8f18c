//! A parsed value as numbers, which JavaScript keeps while it is in motion.

use super::{Color, Limits};
use crate::base::wire::wire;
#[cfg(feature = "wasm-page")]
use {
    super::Node,
    crate::base::wire::transfer::{Wire, receive},
};

wire!(Limits { lowest, highest, is_whole });
wire!(Color { channels, space, is_legacy });

#[cfg(feature = "wasm-page")]
impl Wire for Node {
    fn send(&self) {
        match self {
            Self::Number(terms, limits) => {
                0_usize.send();
                terms.send();
                limits.send();
            }
            Self::Color(color) => {
                1_usize.send();
                color.send();
            }
            Self::Word(word) => {
                2_usize.send();
                word.send();
            }
            Self::Function(name, arguments) => {
                3_usize.send();
                name.send();
                arguments.send();
            }
        }
    }

    fn receive() -> Self {
        match usize::receive() {
            0 => Self::Number(receive(), receive()),
            1 => Self::Color(receive()),
            2 => Self::Word(receive()),
            _ => Self::Function(receive(), receive()),
        }
    }
}
