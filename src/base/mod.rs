//! Errors, elementary maths, numbers and text. Nothing here knows of springs.

pub(crate) mod error;
#[cfg(feature = "wasm-page")]
pub(crate) mod host;
#[cfg(all(feature = "wasm-easing", not(feature = "wasm-values")))]
pub(crate) mod list;
#[cfg(not(all(feature = "wasm-easing", not(feature = "wasm-values"))))]
pub(crate) mod list {
    pub(crate) type List<T> = Vec<T>;
}
pub(crate) mod math;
pub(crate) mod number;
pub(crate) mod roots;
pub(crate) mod text;

/// Lets a struct cross to JavaScript and back as its fields, in order. Modules keep nothing between calls.
macro_rules! wire {
    ($type:ident { $($field:ident),* }) => {
        #[cfg(feature = "wasm-page")]
        impl $crate::base::host::Wire for $type {
            fn send(&self) {
                $($crate::base::host::Wire::send(&self.$field);)*
            }

            fn receive() -> Self {
                Self { $($field: $crate::base::host::Wire::receive()),* }
            }
        }
    };
}
pub(crate) use wire;
