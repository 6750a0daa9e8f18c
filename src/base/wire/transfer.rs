//! Moves values across the boundary. scripts/lib/bindings.mjs writes the same steps for TypeScript.

use crate::base::host;
use crate::base::lean::Add;

pub(crate) trait Wire {
    /// Adds it to the reply.
    fn send(&self);
    /// Takes it from the arguments.
    fn receive() -> Self;
}

pub(crate) fn receive<T: Wire>() -> T {
    T::receive()
}

impl Wire for () {
    fn send(&self) {}

    fn receive() -> Self {}
}

impl Wire for f64 {
    fn send(&self) {
        host::give_number(*self);
    }

    fn receive() -> Self {
        host::take_number()
    }
}

impl Wire for usize {
    fn send(&self) {
        (*self as f64).send();
    }

    #[inline(never)]
    fn receive() -> Self {
        f64::receive() as Self
    }
}

/// Exact up to 2⁵³.
impl Wire for i64 {
    fn send(&self) {
        (*self as f64).send();
    }

    fn receive() -> Self {
        f64::receive() as Self
    }
}

impl Wire for bool {
    fn send(&self) {
        usize::from(*self).send();
    }

    fn receive() -> Self {
        f64::receive() != 0.0
    }
}

impl Wire for String {
    fn send(&self) {
        host::give_text(self);
    }

    fn receive() -> Self {
        host::read_text(host::take_slot())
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

/// Whether there is one, and then it.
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

/// Their count, and then each.
impl<T: Wire> Wire for Vec<T> {
    fn send(&self) {
        self.len().send();
        self.iter().for_each(T::send);
    }

    fn receive() -> Self {
        let mut list = Self::new();
        for _ in 0..usize::receive() {
            list.add(receive());
        }
        list
    }
}

#[cfg(feature = "wasm-easing")]
impl Wire for super::Utf16 {
    fn send(&self) {
        host::give_utf16(&self.0);
    }

    fn receive() -> Self {
        Self(String::receive().encode_utf16().collect())
    }
}

#[cfg(feature = "wasm-curves")]
impl Wire for super::Ease {
    fn send(&self) {
        unreachable!("the build refuses a result that holds a function")
    }

    fn receive() -> Self {
        Self(host::take_slot())
    }
}
