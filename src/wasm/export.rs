//! Declares what the modules of a page export.

#[cfg(feature = "wasm-page")]
use crate::base::error::{Error, Result};
#[cfg(feature = "wasm-page")]
use crate::base::wire::transfer::Wire;

/// Exports functions whose arguments and result can cross the boundary, and lists them in `declarations`. The build
/// writes a typed TypeScript function for each, which takes the arguments by name and throws the error.
macro_rules! exports {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> Result<$result:ty> $body:block)*) => {
        $(
            $(#[doc = $doc])*
            #[allow(clippy::too_many_arguments, reason = "TypeScript gives them by name")]
            fn $name($($argument: $type),*) -> Result<$result> $body

            #[cfg(feature = "wasm-page")]
            #[allow(unsafe_code, reason = "an export is where a call starts")]
            const _: () = {
                // SAFETY: no other symbol has this name, or the linker would refuse it.
                #[unsafe(export_name = stringify!($name))]
                extern "C" fn export() -> bool {
                    // SAFETY: Rust cannot name this function, and the engine never calls into an instance that is busy.
                    // So no earlier call is under way, and only the arena keeps an allocation in a static.
                    unsafe { $crate::wasm::arena::reset() };
                    $crate::wasm::export::answer($name($($crate::base::wire::transfer::receive::<$type>()),*))
                }
            };
        )*
        $crate::wasm::export::exports!(@declare declarations, false, $([$($doc)*] $name($($argument: $type),*) $result;)*);
    };
    (@declare $list:ident, $is_direct:literal, $([$($doc:literal)*] $name:ident($($argument:ident: $type:ty),*) $result:ty;)*) => {
        #[cfg(feature = "wasm-tools")]
        pub(super) fn $list() -> Vec<$crate::wasm::export::Declaration> {
            use $crate::base::wire::layout::{Field, HasLayout};
            // The tools module only describes them.
            $(let _ = $name;)*
            vec![$($crate::wasm::export::Declaration {
                name: stringify!($name),
                doc: concat!($($doc),*),
                is_direct: $is_direct,
                arguments: vec![$(Field { name: stringify!($argument), layout: <$type>::layout() }),*],
                result: <$result>::layout(),
            }),*]
        }
    };
}
pub(super) use exports;

/// The same for functions of plain numbers that are called in every frame. Their arguments and their result are the
/// wasm function's own, which is several times as quick. They are listed in `direct_declarations`.
#[cfg(any(feature = "wasm-sampling", feature = "wasm-steppers"))]
macro_rules! direct_exports {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> Result<f64> $body:block)*) => {
        $(
            $(#[doc = $doc])*
            #[allow(clippy::too_many_arguments, reason = "TypeScript gives them by name")]
            fn $name($($argument: $type),*) -> Result<f64> $body

            #[cfg(feature = "wasm-page")]
            #[allow(unsafe_code, reason = "an export is where a call starts")]
            const _: () = {
                // SAFETY: as in `exports`.
                #[unsafe(export_name = stringify!($name))]
                extern "C" fn export($($argument: $type),*) -> f64 {
                    // SAFETY: as in `exports`. Any bits are a number.
                    unsafe { $crate::wasm::arena::reset() };
                    $name($($argument),*).inspect_err($crate::wasm::export::send_error).unwrap_or_default()
                }
            };
        )*
        $crate::wasm::export::exports!(@declare direct_declarations, true, $([$($doc)*] $name($($argument: $type),*) f64;)*);
    };
}
#[cfg(any(feature = "wasm-sampling", feature = "wasm-steppers"))]
pub(super) use direct_exports;

#[cfg(feature = "wasm-tools")]
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Declaration {
    pub name: &'static str,
    pub doc: &'static str,
    pub is_direct: bool,
    pub arguments: Vec<crate::base::wire::layout::Field>,
    pub result: crate::base::wire::layout::Layout,
}

/// Replies with the result and true, or with the error and false.
#[cfg(feature = "wasm-page")]
#[inline(always)]
pub(super) fn answer<T: Wire>(result: Result<T>) -> bool {
    match &result {
        Ok(value) => value.send(),
        Err(error) => send_error(error),
    }
    result.is_ok()
}

#[cfg(feature = "wasm-page")]
#[inline(never)]
pub(super) fn send_error(error: &Error) {
    for text in [error.code().as_str(), error.option(), error.message()] {
        crate::base::host::give_text(text);
    }
}
