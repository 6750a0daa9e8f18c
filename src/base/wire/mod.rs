//! How a type crosses between a wasm module and TypeScript.
//!
//! [`wire!`] names a type's fields once. In a page that gives the code which moves them, and in the tools module the
//! *layout* from which scripts/lib/bindings.mjs writes the TypeScript for the other side.

#[cfg(feature = "wasm-tools")]
pub(crate) mod layout;
#[cfg(feature = "wasm-page")]
pub(crate) mod transfer;

/// Lets a type cross. Modules keep nothing between calls, so all of a value goes to JavaScript and comes back.
///
/// - `Point { progress, value }` is an object with those fields. `duration_ms as duration` renames one.
/// - `opaque Curve { … }` is a branded type, which TypeScript can only hand back.
/// - `enum Input { Number, Text }` is an object with one of those fields, which has that variant's one value.
/// - `words ColorSpace { Oklab, Luv }` is one of those names, for an enum whose variants have no values.
macro_rules! wire {
    (opaque $type:ident { $($field:ident),* $(,)? }) => {
        #[cfg(feature = "wasm-page")]
        impl $crate::base::wire::transfer::Wire for $type {
            fn send(&self) {
                let mark = $crate::base::host::mark();
                $($crate::base::wire::transfer::Wire::send(&self.$field);)*
                $crate::base::host::group(mark);
            }

            fn receive() -> Self {
                Self { $($field: $crate::base::wire::transfer::receive()),* }
            }
        }
        $crate::base::wire::wire!(@layout $type, Opaque { name: stringify!($type) });
    };
    (enum $type:ident { $($variant:ident),* $(,)? }) => {
        #[cfg(feature = "wasm-page")]
        const _: () = {
            use $crate::base::wire::transfer::{Wire, receive};
            enum Tag { $($variant),* }

            impl Wire for $type {
                fn send(&self) {
                    match self {
                        $(Self::$variant(value) => {
                            (Tag::$variant as usize).send();
                            value.send();
                        })*
                    }
                }

                fn receive() -> Self {
                    match receive::<usize>() {
                        $(tag if tag == Tag::$variant as usize => Self::$variant(receive()),)*
                        _ => $crate::base::lean::bug(),
                    }
                }
            }
        };
        $crate::base::wire::wire!(@layout $type, Choice {
            name: stringify!($type),
            fields: vec![$($crate::base::wire::layout::variant(stringify!($variant), $type::$variant)),*],
        });
    };
    (words $type:ident { $($variant:ident),* $(,)? }) => {
        #[cfg(feature = "wasm-page")]
        impl $crate::base::wire::transfer::Wire for $type {
            fn send(&self) {
                (*self as usize).send();
            }

            fn receive() -> Self {
                match usize::receive() {
                    $(number if number == Self::$variant as usize => Self::$variant,)*
                    _ => $crate::base::lean::bug(),
                }
            }
        }
        $crate::base::wire::wire!(@layout $type, Word {
            name: stringify!($type),
            words: $crate::base::wire::layout::words(&[$((stringify!($variant), $type::$variant as usize)),*]),
        });
    };
    ($type:ident { $($field:ident $(as $renamed:ident)?),* $(,)? }) => {
        #[cfg(feature = "wasm-page")]
        impl $crate::base::wire::transfer::Wire for $type {
            fn send(&self) {
                $($crate::base::wire::transfer::Wire::send(&self.$field);)*
            }

            fn receive() -> Self {
                Self { $($field: $crate::base::wire::transfer::receive()),* }
            }
        }
        $crate::base::wire::wire!(@layout $type, Record {
            name: stringify!($type),
            fields: vec![$($crate::base::wire::layout::field(
                [$(stringify!($renamed),)? stringify!($field)][0],
                |record: &$type| &record.$field,
            )),*],
        });
    };
    (@layout $type:ident, $($layout:tt)*) => {
        #[cfg(feature = "wasm-tools")]
        impl $crate::base::wire::layout::HasLayout for $type {
            fn layout() -> $crate::base::wire::layout::Layout {
                $crate::base::wire::layout::Layout::$($layout)*
            }
        }
    };
}
pub(crate) use wire;

/// A string that is already in JavaScript's encoding, which spares the easing a copy.
#[cfg(feature = "wasm-easing")]
#[cfg_attr(not(feature = "wasm-page"), allow(dead_code, reason = "only a page sends it"))]
pub(crate) struct Utf16(pub Vec<u16>);

/// A function of progress that the user has given.
#[cfg(feature = "wasm-curves")]
pub(crate) struct Ease(#[cfg(feature = "wasm-page")] super::host::Slot);

#[cfg(feature = "wasm-curves")]
impl Ease {
    #[cfg(feature = "wasm-page")]
    pub fn at(&self, progress: f64) -> f64 {
        super::host::evaluate(self.0, progress)
    }

    #[cfg(not(feature = "wasm-page"))]
    pub fn at(&self, _: f64) -> f64 {
        unreachable!("only a page can make an Ease")
    }
}
