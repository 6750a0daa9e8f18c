//! What each wasm module exports: one thin file a module, each behind a feature.
//!
//! With `wasm-page` they are the exports of a module that ships to pages, and keeps nothing between calls. With
//! `wasm-tools` they are described, and the build writes their TypeScript from that.

#[cfg(feature = "wasm-page")]
mod arena;
#[cfg(feature = "wasm-curves")]
mod curves;
#[cfg(feature = "wasm-easing")]
mod easing;
mod export;
#[cfg(feature = "wasm-fit")]
mod fit;
#[cfg(feature = "wasm-keyframes")]
mod keyframes;
#[cfg(any(feature = "wasm-easing", feature = "wasm-curves"))]
mod options;
#[cfg(feature = "wasm-sampling")]
mod sampling;
#[cfg(feature = "wasm-steppers")]
mod steppers;
#[cfg(feature = "wasm-tools")]
mod tools;
#[cfg(feature = "wasm-values")]
mod values;
#[cfg(feature = "wasm-tools")]
mod vocabulary;

#[cfg(feature = "wasm-tools")]
fn declarations() -> Vec<export::Declaration> {
    let files = [
        curves::declarations,
        easing::declarations,
        fit::declarations,
        keyframes::declarations,
        options::declarations,
        sampling::declarations,
        sampling::direct_declarations,
        steppers::declarations,
        steppers::direct_declarations,
        values::declarations,
    ];
    files.iter().flat_map(|declare| declare()).collect()
}
