//! The shared animator, and what wakes it: one frame loop for plain objects, and one slow timer for elements.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::Registry;

/// How often to look for animations that will send no event, as in a frame that was removed.
const SWEEP_MS: f64 = 1000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;

    #[wasm_bindgen(js_name = setTimeout)]
    pub(super) fn set_timeout(callback: &Function, milliseconds: f64);

    #[wasm_bindgen(js_namespace = host, js_name = nextFrame)]
    fn next_frame(callback: &Function);

    /// Shows a user's exception without stopping other subjects.
    #[wasm_bindgen(js_namespace = host)]
    pub(super) fn report(error: &JsValue);

    // The exports below, which the build gathers in `glue`. Closures would do the same with more code.
    #[wasm_bindgen(thread_local_v2, js_namespace = glue, js_name = onFrame)]
    static ON_FRAME: Function;
    #[wasm_bindgen(thread_local_v2, js_namespace = glue, js_name = onSweep)]
    static ON_SWEEP: Function;
    #[wasm_bindgen(thread_local_v2, js_namespace = glue, js_name = onAnimationEnd)]
    static ON_ANIMATION_END: Function;
}

thread_local! {
    static SHARED: Rc<Registry> = Registry::new(false);
    static HAS_FRAME: Cell<bool> = const { Cell::new(false) };
    static HAS_SWEEP: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn shared() -> Rc<Registry> {
    SHARED.with(Rc::clone)
}

/// In seconds.
pub(super) fn now() -> f64 {
    now_ms() / 1000.0
}

/// A listener for an animation of this element.
pub(super) fn end_listener(element: &JsValue) -> Function {
    ON_ANIMATION_END.with(|listener| listener.bind1(&JsValue::UNDEFINED, element).unchecked_into())
}

/// Makes sure that the subject in motion will be looked at again.
pub(super) fn wake(is_element: bool) {
    if is_element {
        if !HAS_SWEEP.replace(true) {
            ON_SWEEP.with(|callback| set_timeout(callback, SWEEP_MS));
        }
    } else if !HAS_FRAME.replace(true) {
        ON_FRAME.with(next_frame);
    }
}

fn wake_if_busy(is_element: bool) {
    let is_busy = shared().subjects.borrow().iter().any(|subject| subject.element.is_some() == is_element);
    if is_busy {
        wake(is_element);
    }
}

#[wasm_bindgen(js_name = onFrame)]
pub fn on_frame() {
    shared().advance();
    HAS_FRAME.set(false);
    wake_if_busy(false);
}

#[wasm_bindgen(js_name = onSweep)]
pub fn on_sweep() {
    let subjects = shared().subjects.borrow().clone();
    for subject in subjects {
        on_animation_end(&subject.object);
    }
    HAS_SWEEP.set(false);
    wake_if_busy(true);
}

#[wasm_bindgen(js_name = onAnimationEnd)]
pub fn on_animation_end(element: &JsValue) {
    shared().reconcile(element);
}
