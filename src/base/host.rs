//! What a wasm module in a page asks of JavaScript. Only numbers and bytes cross.
//!
//! A call's arguments are a list of numbers, which the module takes one by one. Its reply is a list of numbers and
//! strings. pkg-template/engine/engine.ts is the other side.

use super::list::List;

#[allow(unsafe_code, reason = "declaring an import is unsafe; none of these writes to the module's memory")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The next argument.
    safe fn next() -> f64;
    /// Adds a number to the reply.
    safe fn number(number: f64);
    /// Adds UTF-8 bytes to the reply, as a string.
    safe fn text(start: *const u8, length: usize);
    /// Puts `String(number)` before the remaining arguments.
    safe fn print(number: f64);
    /// `Number` of these bytes, with an exponent after them unless that is 0.
    safe fn parse(start: *const u8, length: usize, exponent: u32) -> f64;
    /// The user's function.
    #[cfg(feature = "wasm-curves")]
    pub(crate) safe fn evaluate(progress: f64) -> f64;
}

// Rust's float printer and parser would double a small module. JavaScript's also round correctly, so they agree.

pub(crate) fn show(number: f64) -> String {
    print(number);
    receive()
}

pub(crate) fn show_bytes(number: f64) -> List<u8> {
    print(number);
    receive_bytes()
}

pub(crate) fn parse_decimal(text: &str, exponent: u32) -> f64 {
    parse(text.as_ptr(), text.len(), exponent)
}

/// A value that can cross the boundary.
pub(crate) trait Wire {
    /// Adds it to the reply, as numbers that [`receive`](Self::receive) can take back.
    fn send(&self);
    /// Takes it from the arguments.
    fn receive() -> Self;
}

pub(crate) fn receive<T: Wire>() -> T {
    T::receive()
}

/// Adds text that JavaScript will use, and not only hand back, to the reply.
#[allow(dead_code, reason = "the easing and the steppers' modules have no string to send")]
pub(crate) fn send_text(string: &str) {
    send_utf8(string.as_bytes());
}

pub(crate) fn send_utf8(bytes: &[u8]) {
    text(bytes.as_ptr(), bytes.len());
}

impl Wire for f64 {
    fn send(&self) {
        number(*self);
    }

    fn receive() -> Self {
        next()
    }
}

impl Wire for usize {
    fn send(&self) {
        number(*self as f64);
    }

    #[inline(never)]
    fn receive() -> Self {
        next() as Self
    }
}

impl Wire for bool {
    fn send(&self) {
        usize::from(*self).send();
    }

    fn receive() -> Self {
        next() != 0.0
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn send(&self) {
        self.0.send();
        self.1.send();
    }

    fn receive() -> Self {
        (receive(), receive())
    }
}

impl<T: Wire> Wire for Option<T> {
    fn send(&self) {
        self.is_some().send();
        self.iter().for_each(T::send);
    }

    fn receive() -> Self {
        bool::receive().then(receive)
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn send(&self) {
        self.iter().for_each(T::send);
    }

    fn receive() -> Self {
        std::array::from_fn(|_| receive())
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn send(&self) {
        send_all(self);
    }

    fn receive() -> Self {
        let mut list = Self::new();
        for _ in 0..usize::receive() {
            list.push(receive());
        }
        list
    }
}

#[cfg(all(feature = "wasm-easing", not(feature = "wasm-values")))]
impl<T: Wire> Wire for List<T> {
    fn send(&self) {
        send_all(self);
    }

    fn receive() -> Self {
        let mut list = Self::new();
        Vec::receive().into_iter().for_each(|item| list.push(item));
        list
    }
}

/// Their count, then each.
fn send_all<T: Wire>(items: &[T]) {
    items.len().send();
    items.iter().for_each(T::send);
}

/// Its length, then its bytes.
impl Wire for String {
    fn send(&self) {
        self.len().send();
        self.bytes().for_each(|byte| usize::from(byte).send());
    }

    #[inline(never)]
    fn receive() -> Self {
        receive_text().into()
    }
}

#[inline(never)]
fn receive_bytes() -> List<u8> {
    let mut bytes = List::new();
    for _ in 0..usize::receive() {
        bytes.push(usize::receive() as u8);
    }
    bytes
}

/// A string that lasts to the end of the call.
#[inline(never)]
#[allow(unsafe_code, reason = "JavaScript has encoded it, and a validator would be large")]
pub(crate) fn receive_text() -> &'static str {
    unsafe { std::str::from_utf8_unchecked(receive_bytes().leak()) }
}
