//! `target`, `stop` and `completed`.
//!
//! An [`Animator`] holds the *subjects* that are in motion, and nothing of those at rest. A subject has a *track* for
//! each value that moves. A call first reads and plans everything, and only then changes anything.
//!
//! Any getter, setter or callback may call back in. So no borrow is held across a call into JavaScript: code works on
//! a copy of a list, and asks each track whether it is still live.

mod clock;
mod dom;
mod element;
mod leaf;
mod object;
mod player;
mod request;
mod slot;
mod track;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;

use self::request::Request;
use self::track::{Pledge, Subject};
use super::input::wrong_type;
use super::steppers::number;
use super::{JsResult, record};
use crate::step::kernel::seconds;
use crate::{Error, ErrorCode};

struct Registry {
    subjects: RefCell<Vec<Rc<Subject>>>,
    /// From an object to its place in `subjects`.
    places: Map,
    /// In seconds, if the user steps it.
    manual_time: Option<Cell<f64>>,
    /// Whether a user's callback or setter may be running.
    is_writing: Cell<bool>,
}

impl Registry {
    fn new(is_manual: bool) -> Rc<Self> {
        let manual_time = is_manual.then(Cell::default);
        Rc::new(Self { subjects: RefCell::default(), places: Map::new(), manual_time, is_writing: Cell::new(false) })
    }

    fn now(&self) -> f64 {
        self.manual_time.as_ref().map_or_else(clock::now, Cell::get)
    }

    fn find(&self, object: &JsValue) -> Option<Rc<Subject>> {
        let place = self.places.get(object).as_f64()?;
        self.subjects.borrow().get(place as usize).cloned()
    }

    /// Catches up with what the browser has done to an element's animations.
    fn reconcile(&self, object: &JsValue) {
        if let Some(subject) = self.find(object).filter(|subject| subject.element.is_some()) {
            self.release_if_idle(&subject, player::reconcile(&subject));
        }
    }

    /// The subject in motion, or else a new one, which [`admit`](Self::admit) can add.
    fn subject(&self, object: &JsValue) -> JsResult<Rc<Subject>> {
        if !object.is_object() {
            return Err(wrong_type("subject", "an element or an object", object));
        }
        self.reconcile(object);
        let element = dom::Target::of(object)?;
        Ok(self.find(object).unwrap_or_else(|| Rc::new(Subject::new(object.clone(), element))))
    }

    /// Returns the subject to change, which is another if a getter has started one meanwhile.
    fn admit(&self, subject: Rc<Subject>) -> Rc<Subject> {
        self.find(&subject.object).unwrap_or_else(|| {
            let place = self.subjects.borrow().len() as f64;
            self.subjects.borrow_mut().push(subject.clone());
            self.places.set(&subject.object, &place.into());
            subject
        })
    }

    /// Forgets a subject that has no tracks left, and tells those who wait whether it came to rest.
    fn release_if_idle(&self, subject: &Rc<Subject>, is_at_rest: bool) {
        if !subject.live_tracks().is_empty() {
            return;
        }
        if self.find(&subject.object).is_some_and(|known| Rc::ptr_eq(&known, subject)) {
            let place = self.places.get(&subject.object);
            let index = place.as_f64().unwrap_or_default() as usize;
            self.subjects.borrow_mut().swap_remove(index);
            let moved = self.subjects.borrow().get(index).cloned();
            self.places.delete(&subject.object);
            if let Some(moved) = moved {
                self.places.set(&moved.object, &place);
            }
        }
        if let Some(pledge) = subject.completion.take() {
            pledge.settle(is_at_rest);
        }
    }

    /// Writes the values of every subject that the browser does not move for us.
    fn advance(&self) {
        let (now, subjects) = (self.now(), self.subjects.borrow().clone());
        for subject in subjects.iter().filter(|subject| subject.element.is_none() || self.manual_time.is_some()) {
            self.write(subject, &subject.live_tracks(), now);
        }
    }

    /// Writes these tracks, calls their `onUpdate`s and retires those that have ended. From inside a callback it only
    /// writes, and leaves the rest to the next frame, so that a callback that snaps cannot recurse without end.
    fn write(&self, subject: &Rc<Subject>, tracks: &[Rc<track::Track>], now: f64) {
        let is_nested = self.is_writing.replace(true);
        let mut callbacks = Vec::new();
        let mut is_at_rest = true;
        for track in tracks.iter().filter(|track| track.is_live()) {
            let written = if subject.element.is_some() {
                player::write(subject, track, now)
            } else {
                leaf::write(subject, track, now)
            };
            let callback = track.on_update.borrow().clone();
            if let Err(error) = written {
                clock::report(&error);
                track.end(false);
                is_at_rest = false;
            } else if track.has_ended(now) && (!is_nested || callback.is_undefined()) {
                player::retire(subject, track);
            }
            if !is_nested && !callback.is_undefined() && !callbacks.contains(&callback) {
                callbacks.push(callback);
            }
        }
        for callback in callbacks {
            if let Err(error) = callback.unchecked_ref::<js_sys::Function>().call1(&JsValue::UNDEFINED, &subject.object)
            {
                clock::report(&error);
            }
        }
        self.is_writing.set(is_nested);
        self.release_if_idle(subject, is_at_rest);
    }
}

#[wasm_bindgen]
pub struct Animator(Rc<Registry>);

#[wasm_bindgen]
impl Animator {
    /// One that the user steps, or else the shared one.
    #[wasm_bindgen(constructor)]
    pub fn new(is_manual: bool) -> Self {
        Self(if is_manual { Registry::new(true) } else { clock::shared() })
    }

    pub fn target(
        &self,
        object: &JsValue,
        spring: &JsValue,
        properties: &JsValue,
        options: &JsValue,
    ) -> JsResult<Promise> {
        let request = Request::read(spring, properties, options)?;
        let subject = self.0.subject(object)?;
        let pledge = match subject.element.clone() {
            Some(element) => element::start(&self.0, subject, &element, &request),
            None => object::start(&self.0, subject, &request),
        }?;
        if let Some(subject) = self.0.find(object).filter(|_| self.0.manual_time.is_none()) {
            clock::wake(subject.element.is_some());
        }
        Ok(pledge.promise.clone())
    }

    pub fn stop(&self, object: &JsValue, name: &JsValue) -> JsResult<JsValue> {
        let subject = self.0.subject(object)?;
        let name = match name.as_string() {
            None if !name.is_undefined() => return Err(wrong_type("property", "a property's name", name)),
            name => name,
        };
        let stopped = record(&[])?;
        let outcome = match &subject.element {
            Some(element) => element::stop(&self.0, &subject, element, name.as_deref(), &stopped),
            None => object::stop(&self.0, &subject, name.as_deref(), &stopped),
        };
        self.0.release_if_idle(&subject, false);
        outcome.map(|()| stopped)
    }

    pub fn completed(&self, object: &JsValue) -> JsResult<Promise> {
        let subject = self.0.subject(object)?;
        let pledge = subject.completion.take().unwrap_or_else(Pledge::new);
        let promise = pledge.promise.clone();
        subject.completion.set(Some(pledge));
        // From a callback in the last frame, the subject is not released yet, and may still be sent on.
        if self.0.find(object).is_none() {
            self.0.release_if_idle(&subject, true);
        }
        Ok(promise)
    }

    pub fn step(&self, dt: &JsValue) -> JsResult<()> {
        let dt = seconds("seconds", number("seconds", dt)?)?;
        if self.0.is_writing.get() {
            let template =
                "step cannot be called from onUpdate or a setter of the same animator. Call it from your loop.";
            return Err(Error::new(ErrorCode::Conflict, "seconds", template, &[]).into());
        }
        if let Some(time) = &self.0.manual_time {
            // Past an hour everything has ended, and a huge time would swallow the small steps after it.
            time.set(time.get() + dt.min(3600.0));
        }
        self.0.advance();
        Ok(())
    }
}
