//! What a wasm module in a page asks of JavaScript. Only numbers and bytes cross.
//!
//! A call's arguments are a list of numbers, which the module takes one by one. Its reply is a list of numbers and
//! strings. pkg-template/engine/engine.ts is the other side.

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
    /// `Number` of these bytes.
    safe fn parse(start: *const u8, length: usize) -> f64;
    /// The user's function.
    #[cfg(feature = "wasm-curves")]
    pub(crate) safe fn evaluate(progress: f64) -> f64;
}

// Rust's float printer and parser would double a small module. JavaScript's also round correctly, so they agree.

pub(crate) fn show(number: f64) -> String {
    print(number);
    receive()
}

pub(crate) fn parse_decimal(text: &str) -> f64 {
    parse(text.as_ptr(), text.len())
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
pub(crate) fn send_text(string: &str) {
    text(string.as_ptr(), string.len());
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
        self.len().send();
        self.iter().for_each(T::send);
    }

    fn receive() -> Self {
        let mut list = Self::new();
        for _ in 0..usize::receive() {
            list.push(receive());
        }
        list
    }
}

/// Its length, then its code points.
impl Wire for String {
    fn send(&self) {
        self.chars().fold(0_usize, |count, _| count + 1).send();
        self.chars().for_each(|character| (character as usize).send());
    }

    #[inline(never)]
    fn receive() -> Self {
        let mut string = Self::new();
        for _ in 0..usize::receive() {
            super::text::push(&mut string, char::from_u32(usize::receive() as u32).unwrap_or('\u{fffd}'));
        }
        string
    }
}
