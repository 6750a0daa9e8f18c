//! Checks single options. The easing and the curves' modules both have this, so that a page needs only one of them.

use wasm_bindgen::prelude::*;

use super::call::answer;
use crate::base::host::{Wire, receive, send_text};
use crate::base::text::suggest;
use crate::spec::vocabulary::{Input, Key};

/// A value is 0 and a number, 1 and a string, or 2 and a description of anything else.
pub(super) fn receive_input(text: &mut String) -> Input<'_> {
    let kind = usize::receive();
    if kind == 0 {
        return Input::Number(receive());
    }
    *text = receive();
    if kind == 1 { Input::Text(text) } else { Input::Other(text) }
}

/// From a key and a value, the checked number. It serves balls and other curves.
#[wasm_bindgen]
pub fn option() -> bool {
    answer(|| Key::receive().read(receive_input(&mut String::new())).map(|number| number.send()))
}

/// From an unknown name and the known ones, advice.
#[wasm_bindgen]
pub fn advise() -> bool {
    answer(|| {
        let (unknown, mut known) = (String::receive(), Vec::<&str>::new());
        for _ in 0..usize::receive() {
            known.push(String::receive().leak());
        }
        send_text(&suggest(&unknown, &known));
        Ok(())
    })
}
