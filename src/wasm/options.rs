//! Checks single options. The easing and the curves' modules both have this, so that a page needs only one of them.

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::error::Error;
use crate::base::host::{Wire, receive, receive_text};
use crate::base::list::List;
use crate::spec::options::Key;
use crate::spec::vocabulary::Input;

/// A value is 0 and a number, 1 and a string, or 2 and a description of anything else.
pub(super) fn receive_input() -> Input<'static> {
    match usize::receive() {
        0 => Input::Number(receive()),
        1 => Input::Text(receive_text()),
        _ => Input::Other(receive_text()),
    }
}

/// From a key and a value, the checked number. It serves balls and other curves.
#[wasm_bindgen]
pub fn option() -> bool {
    answer(|| Key::receive().read(receive_input()).map(|number| number.send()))
}

/// From an unknown name, the sentence that says so and the known names, always an error, which adds advice.
#[wasm_bindgen]
pub fn refuse() -> bool {
    answer(|| {
        let (unknown, complaint, mut known) = (receive_text(), receive_text(), List::new());
        for _ in 0..usize::receive() {
            known.push(receive_text());
        }
        Err(Error::unknown_key(unknown, complaint, &known))
    })
}
