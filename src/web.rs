//! Plays an easing or keyframes on an element, for Rust front ends such as Leptos, Yew and Dioxus.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

use crate::css::name::keyframe_name;
use crate::output::easing::{Easing, LinearEasing};
use crate::output::keyframes::changes::for_each_property;
use crate::output::keyframes::{Change, Keyframes};

#[wasm_bindgen]
extern "C" {
    /// web-sys has `Element.animate` only behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &Array, options: &Object) -> Result<Animation, JsValue>;
}

impl Easing {
    /// Plays the changes on `element` with this easing. The browser blends the values, and holds the last ones.
    ///
    /// # Errors
    ///
    /// If a property's name cannot be read, or the browser throws.
    pub fn play(&self, element: &Element, changes: &[Change]) -> Result<Animation, JsValue> {
        play_ends(element, changes, self.duration_ms(), self.linear())
    }
}

impl LinearEasing {
    /// Plays the changes on `element`, as [`Easing::play`] does.
    ///
    /// # Errors
    ///
    /// As for `Easing::play`.
    pub fn play(&self, element: &Element, changes: &[Change]) -> Result<Animation, JsValue> {
        play_ends(element, changes, self.duration_ms(), self.linear())
    }
}

impl Keyframes {
    /// Plays the keyframes on `element`, which holds the last values.
    ///
    /// # Errors
    ///
    /// If a property has only a `-webkit-` name, which Chromium ignores here, or the browser throws.
    pub fn play(&self, element: &Element) -> Result<Animation, JsValue> {
        let (keyframes, keys) = (Array::new(), self.keys().map_err(JsError::from)?);
        for frame in self.frames() {
            let keyframe = object(&[("offset", frame.offset.into()), ("easing", frame.easing.as_str().into())])?;
            for (key, value) in keys.iter().zip(&frame.values).filter(|(_, value)| !value.is_empty()) {
                Reflect::set(&keyframe, &key.into(), &value.into())?;
            }
            keyframes.push(&keyframe);
        }
        animate(element, &keyframes, self.duration_ms(), "linear")
    }
}

fn play_ends(element: &Element, changes: &[Change], duration_ms: f64, easing: &str) -> Result<Animation, JsValue> {
    let (from, to) = (Object::new(), Object::new());
    for_each_property(changes, &mut |change, property| {
        let key = keyframe_name(property.standard_name()).into();
        for (keyframe, value) in [(&from, change.from), (&to, change.to)] {
            // Setting a property of a new plain object cannot fail.
            let _ = Reflect::set(keyframe, &key, &property.with_unit(value).into());
        }
        Ok(())
    })
    .map_err(JsError::from)?;
    animate(element, &Array::of2(&from, &to), duration_ms, easing)
}

fn animate(element: &Element, keyframes: &Array, duration_ms: f64, easing: &str) -> Result<Animation, JsValue> {
    let options = object(&[("duration", duration_ms.into()), ("easing", easing.into()), ("fill", "both".into())])?;
    element.unchecked_ref::<Animatable>().animate(keyframes, &options)
}

fn object(properties: &[(&str, JsValue)]) -> Result<Object, JsValue> {
    let object = Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &(*name).into(), value)?;
    }
    Ok(object)
}
