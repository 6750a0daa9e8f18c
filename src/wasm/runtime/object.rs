//! Starts and stops the motion of plain objects. Each number, colour or quaternion inside a property is a track.

use std::rc::Rc;

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::Registry;
use super::leaf::{self, Leaf};
use super::request::{Goal, Request, Wish};
use super::track::{Finder, Place, Pledge, Subject, Track};
use crate::base::text::{fill, quote};
use crate::wasm::input::{is_plain, own_keys, wrong_type};
use crate::wasm::vector::{AXES, Form, JsVector, get, is_list, length, read_only, set};
use crate::wasm::{JsResult, record};
use crate::{Error, ErrorCode};

/// Also stops a goal that contains itself.
const DEEPEST: usize = 32;

struct Planner<'a> {
    request: &'a Request,
    running: Finder,
    now: f64,
    path: Vec<String>,
    fresh: Vec<Rc<Track>>,
    repeated: Vec<Rc<Track>>,
}

pub(super) fn start(registry: &Registry, subject: Rc<Subject>, request: &Request) -> JsResult<Rc<Pledge>> {
    let now = registry.now();
    let running = Finder::new(&subject);
    let mut planner = Planner { request, running, now, path: Vec::new(), fresh: Vec::new(), repeated: Vec::new() };
    for goal in &request.goals {
        planner.visit(&subject.object, &goal.name, goal)?;
    }

    let (subject, pledge) = (registry.admit(subject), Pledge::new());
    for track in planner.fresh.iter().chain(&planner.repeated) {
        track.serve(request, &pledge);
    }
    subject.add(&planner.fresh);
    // A snap or a given start shows at once. All else waits for the next frame.
    planner.fresh.retain(|track| track.has_ended(now) || track.wish.from.is_some());
    registry.write(&subject, &planner.fresh, now);
    Ok(pledge)
}

impl Planner<'_> {
    /// Plans `holder[key]`. The goal's name is the dotted path, for messages.
    fn visit(&mut self, holder: &JsValue, key: &str, goal: &Goal) -> JsResult<()> {
        let current = existing(holder, key, &goal.name)?;
        self.path.push(key.into());
        match Leaf::of(key, &current, &goal.to)? {
            Some(leaf) => {
                let changed = if current.is_object() { &current } else { holder };
                if Object::is_frozen(changed.unchecked_ref::<Object>()) {
                    return Err(read_only(&goal.name));
                }
                self.plan(leaf, &current, goal)?;
            }
            None => self.visit_inside(&current, goal)?,
        }
        self.path.pop();
        Ok(())
    }

    fn visit_inside(&mut self, current: &JsValue, goal: &Goal) -> JsResult<()> {
        let is_sequence = is_list(current);
        let [to, from, velocity] = [&goal.to, &goal.from, &goal.velocity].map(|value| {
            if value.is_undefined() {
                return Ok(JsValue::UNDEFINED);
            }
            let is_alike = value.is_object() && is_list(value) == is_sequence;
            if is_alike && self.path.len() <= DEEPEST && (!is_sequence || length(value)? == length(current)?) {
                // A class such as three.js's Euler has other properties, and keeps its axes behind getters.
                let has_axes = !is_plain(value)? && get(value, "x")?.as_f64().is_some();
                return if has_axes { as_axes(&goal.name, value) } else { Ok(value.clone()) };
            }
            if !is_sequence && is_list(value) && length(value)? <= AXES.len() {
                return as_axes(&goal.name, value);
            }
            let allowed = if is_sequence {
                "an array as long as the subject's"
            } else {
                "an object like the subject's, at most 32 deep"
            };
            Err(wrong_type(&goal.name, allowed, value))
        });
        let (to, from, velocity) = (to?, from?, velocity?);
        for key in own_keys(&to)? {
            let key = key.as_string().unwrap_or_default();
            let inside = |value: &JsValue| if value.is_undefined() { Ok(JsValue::UNDEFINED) } else { get(value, &key) };
            let name = fill("{}.{}", &[&goal.name, &key]);
            let inner = Goal { name, to: inside(&to)?, from: inside(&from)?, velocity: inside(&velocity)? };
            if !inner.to.is_undefined() {
                self.visit(current, &key, &inner)?;
            }
        }
        Ok(())
    }

    fn plan(&mut self, leaf: Leaf, current: &JsValue, goal: &Goal) -> JsResult<()> {
        let name = &goal.name;
        let (current, to) = (leaf.read(name, current)?, leaf.read(name, &goal.to)?);
        let fades = name.ends_with("opacity")
            || leaf == Leaf::Light
            || (leaf == Leaf::Text && leaf::css_value(name, &to)?.is_color());
        let plan = self.request.plan(self.request.reduced_motion == Some(true) && !fades)?;
        let from = if goal.from.is_undefined() { None } else { Some(leaf.read(name, &goal.from)?) };
        let wish = Wish { spring: plan.spring, space: self.request.space, to, from, velocity: goal.read_velocity()? };

        let place = Place::Field { path: self.path.clone(), leaf };
        let running = self
            .running
            .find(&place)
            .filter(|track| matches!(track.place, Place::Field { leaf: kind, .. } if kind == leaf));
        match running {
            Some(track) if wish.repeats(&track.wish) && track.is_live() => self.repeated.push(track),
            _ => {
                let running = running.as_ref().map(|track| (&track.glide, track.time(self.now)));
                let glide = leaf.glide(name, plan, &wish, &current, running)?;
                self.fresh.push(Track::new(&self.path[0], place, glide, wish, self.now));
            }
        }
        Ok(())
    }
}

/// Any vector as a plain `{x, y, z}`.
fn as_axes(name: &str, vector: &JsValue) -> JsResult<JsValue> {
    JsVector::fresh(Form::Axes, JsVector::read(name, vector.clone())?.numbers)
}

fn existing(holder: &JsValue, key: &str, name: &str) -> JsResult<JsValue> {
    let value = get(holder, key)?;
    if value.is_undefined() {
        let template = "The subject has no property {}. Check the name, or give it a starting value first.";
        return Err(Error::new(ErrorCode::UnknownProperty, name, template, &[&quote(name)]).into());
    }
    Ok(value)
}

/// Fills `stopped` with the value and velocity of each property, nested as the subject's own.
pub(super) fn stop(registry: &Registry, subject: &Rc<Subject>, name: Option<&str>, stopped: &JsValue) -> JsResult<()> {
    let now = registry.now();
    let mut tracks = subject.live_tracks();
    tracks.retain(|track| name.is_none_or(|name| name == track.name));
    if let (Some(name), true) = (name, tracks.is_empty()) {
        return set(
            stopped,
            name,
            &record(&[("value", existing(&subject.object, name, name)?), ("velocity", 0.into())])?,
        );
    }
    tracks.iter().for_each(|track| track.end(false));
    for track in &tracks {
        let Place::Field { path, leaf } = &track.place else { continue };
        let value = leaf.to_js(&leaf::value_of(track, *leaf, now))?;
        let rates = track.glide.state(track.time(now)).1;
        let form = match leaf {
            Leaf::Quaternion(Form::Axes) => Form::Axes,
            _ if rates.len() == 1 && *leaf != Leaf::List => Form::Number,
            _ => Form::Array,
        };
        for (field, result) in [("value", value), ("velocity", JsVector::fresh(form, rates)?)] {
            let mut holder = container(stopped, &track.name, "")?;
            let mut key = field;
            for inner in path.iter().skip(1) {
                holder = container(&holder, key, inner)?;
                key = inner;
            }
            set(&holder, key, &result)?;
        }
        // A setter that is running has its value already, and would be called again without end.
        if !registry.is_writing.replace(true) {
            leaf::write(subject, track, now).unwrap_or_else(|error| super::clock::report(&error));
            registry.is_writing.set(false);
        }
    }
    Ok(())
}

/// `holder[key]`, made if need be: an array if `inner_key` is an index.
fn container(holder: &JsValue, key: &str, inner_key: &str) -> JsResult<JsValue> {
    if !get(holder, key)?.is_object() {
        let is_index = inner_key.as_bytes().first().is_some_and(u8::is_ascii_digit);
        set(holder, key, &if is_index { Array::new().into() } else { record(&[])? })?;
    }
    get(holder, key)
}
