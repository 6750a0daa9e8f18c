//! What a wasm module in a page asks of JavaScript. pkg-template/engine/host.ts is the other side.
//!
//! A call's arguments are a list of *items*, which the module takes in order, and its reply is another. A number
//! crosses as it is. Any other item stays in JavaScript, and the module asks about it by its place in the list.

use super::text::{next, push};

/// The place of an item among the arguments.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Slot(usize);

// SAFETY: the engine supplies these with these types. None writes to the module's memory, and a wrong
// address or place makes them throw, which ends the call and retires the instance.
#[allow(unsafe_code, reason = "declaring an import is unsafe")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Takes the next argument, which is a number.
    #[link_name = "take"]
    pub(crate) safe fn take_number() -> f64;
    /// Takes the next argument, which is anything else.
    #[link_name = "slot"]
    pub(crate) safe fn take_slot() -> Slot;
    /// The code point at a place in a string, which is counted in UTF-16. Past the end it is -1.
    #[link_name = "code"]
    safe fn code_point(text: Slot, index: usize) -> i32;
    /// Calls a function of the user's.
    #[link_name = "call"]
    #[cfg(feature = "wasm-curves")]
    pub(crate) safe fn evaluate(function: Slot, progress: f64) -> f64;
    /// Makes an item of `String(number)`.
    safe fn print(number: f64) -> Slot;

    #[link_name = "give"]
    pub(crate) safe fn give_number(number: f64);
    /// Adds a string, from UTF-16.
    #[link_name = "text"]
    safe fn give_units(start: *const u16, length: usize);
    /// The length of the reply so far.
    pub(crate) safe fn mark() -> usize;
    /// Makes one item of the reply from a mark on.
    pub(crate) safe fn group(mark: usize);
    /// Takes the last string back from the reply, and gives its `Number`, with an exponent unless that is 0.
    safe fn parse(exponent: u32) -> f64;
}

/// Half of a surrogate pair becomes U+FFFD.
#[inline(never)]
pub(crate) fn read_text(text: Slot) -> String {
    let (mut string, mut index) = (String::new(), 0);
    while let Ok(code) = u32::try_from(code_point(text, index)) {
        let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        push(&mut string, character);
        index += character.len_utf16();
    }
    string
}

#[inline(never)]
pub(crate) fn give_text(text: &str) {
    let (mut units, mut characters) = (Vec::new(), text.chars());
    while let Some(character) = next(&mut characters) {
        character.encode_utf16(&mut [0; 2]).iter().for_each(|unit| units.push(*unit));
    }
    give_utf16(&units);
}

pub(crate) fn give_utf16(units: &[u16]) {
    give_units(units.as_ptr(), units.len());
}

// Rust's float printer and parser would double a small module. JavaScript's also round correctly, so they agree.

pub(crate) fn show(number: f64) -> String {
    read_text(print(number))
}

pub(crate) fn parse_decimal(text: &str, exponent: u32) -> f64 {
    give_text(text);
    parse(exponent)
}
