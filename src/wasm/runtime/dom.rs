//! What the runtime needs from an element.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, CssStyleDeclaration, Element, HtmlElement, Window};

use crate::css::Property;
use crate::motion::Playback;
use crate::wasm::vector::{get, set};
use crate::wasm::{JsResult, record};

#[wasm_bindgen]
extern "C" {
    /// web-sys has these methods only behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &Array, options: &JsValue) -> JsResult<Animation>;

    #[wasm_bindgen(method, catch, js_name = getAnimations)]
    fn animations(this: &Animatable) -> JsResult<Array>;

    #[wasm_bindgen(catch, js_namespace = CSS, js_name = supports)]
    fn css_supports(property: &str, value: &str) -> JsResult<bool>;
}

/// A DOM without `CSS`, such as jsdom, is taken at the user's word.
pub(super) fn supports(property: &str, value: &str) -> bool {
    css_supports(property, value).unwrap_or(true)
}

/// An HTML or SVG element.
#[derive(Clone)]
pub(super) struct Target(Element);

impl Target {
    /// Goes by its properties, as `instanceof` fails for an element of another frame.
    pub fn of(object: &JsValue) -> JsResult<Option<Self>> {
        let is_element = get(object, "nodeType")?.as_f64() == Some(1.0) && get(object, "style")?.is_object();
        Ok(is_element.then(|| Self(object.clone().unchecked_into())))
    }

    fn window(&self) -> Option<Window> {
        self.0.owner_document()?.default_view()
    }

    fn style(&self) -> CssStyleDeclaration {
        self.0.unchecked_ref::<HtmlElement>().style()
    }

    /// Whether an animation of it would ever finish.
    pub fn can_animate(&self) -> bool {
        self.window().is_some_and(|window| window.closed() == Ok(false))
            && get(&self.0, "animate").is_ok_and(|method| method.is_function())
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        let query = self.window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
        query.is_some_and(|query| query.matches())
    }

    pub fn inline(&self, property: &str) -> String {
        self.style().get_property_value(property).unwrap_or_default()
    }

    /// Empty for an element outside a document.
    pub fn computed(&self, property: &str) -> String {
        let style = self.window().and_then(|window| window.get_computed_style(&self.0).ok()?);
        style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
    }

    pub fn set_inline(&self, property: &str, value: &str) -> JsResult<()> {
        self.style().set_property(property, value)
    }

    /// Writing a final value can start a CSS transition from the old one, which would replay the motion.
    pub fn cancel_transitions(&self, write: &dyn Fn()) {
        let animations = || self.0.unchecked_ref::<Animatable>().animations().unwrap_or_default();
        if matches!(self.computed("transition-duration").as_str(), "" | "0s") {
            return write();
        }
        let before = animations();
        write();
        for animation in animations() {
            if !before.includes(&animation, 0)
                && get(&animation, "transitionProperty").is_ok_and(|name| name.is_string())
            {
                animation.unchecked_into::<Animation>().cancel();
            }
        }
    }

    /// What `value` comes to on this element: `auto` in pixels, a `var()` replaced. An animation does that without
    /// touching the inline style or starting a transition.
    pub fn resolve(&self, property: &Property, value: &str) -> String {
        let frames = vec![(0.0, value.into()), (1.0, value.into())];
        let Ok(probe) = self.play(property, &Playback { frames, easing: "linear".into(), duration_ms: 1.0 }) else {
            return String::new();
        };
        let resolved = self.computed(&property.name);
        probe.cancel();
        resolved
    }

    /// An animation left to itself waits a frame to start, so an element retargeted in every frame would never move.
    pub fn start_now(&self, animation: &Animation) {
        /// Firefox stops the timeline while a page is idle. Starting from there would skip the motion.
        const STALE_MS: f64 = 100.0;
        let frame = animation.timeline().and_then(|timeline| timeline.current_time());
        let now = self.window().and_then(|window| window.performance()).map(|performance| performance.now());
        animation.set_start_time(if now > frame.map(|frame| frame + STALE_MS) { now } else { frame });
    }

    pub fn play(&self, property: &Property, playback: &Playback) -> JsResult<Animation> {
        let (keyframes, name) = (Array::new(), property.keyframe_name());
        for (offset, value) in &playback.frames {
            let keyframe = record(&[("offset", (*offset).into())])?;
            set(&keyframe, &name, &value.as_str().into())?;
            keyframes.push(&keyframe);
        }
        let timing = [
            ("duration", playback.duration_ms.into()),
            ("easing", playback.easing.as_str().into()),
            ("fill", "both".into()),
        ];
        self.0.unchecked_ref::<Animatable>().animate(&keyframes, &record(&timing)?)
    }
}
