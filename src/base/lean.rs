//! Stand-ins for a few of the standard library's tools, which the smallest wasm modules cannot afford.

/// `Vec::push` is inlined, at about 40 bytes of wasm each time. This is one call.
pub(crate) trait Add<T> {
    fn add(&mut self, item: T);
}

impl<T> Add<T> for Vec<T> {
    #[inline(never)]
    fn add(&mut self, item: T) {
        // Growing from four, by doubling, took a tenth of an easing's time.
        if self.capacity() == 0 {
            self.reserve(512 / size_of::<T>().max(1));
        }
        self.push(item);
    }
}

/// `unwrap`, for what is sure to be there. A panic in a page traps unread, but its message, its place and the digits
/// for printing an index would still be 400 bytes of each module.
pub(crate) fn sure<T>(value: Option<T>) -> T {
    value.unwrap_or_else(|| bug())
}

/// `unreachable!`, likewise.
pub(crate) fn bug() -> ! {
    if cfg!(feature = "wasm-page") { std::process::abort() } else { unreachable!() }
}
