//! The runtime's records: subjects, their tracks, and the promises that wait for them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use super::dom::Target;
use super::leaf::Leaf;
use super::player::Player;
use super::request::{Request, Wish};
use crate::motion::Glide;

/// A promise that turns true when the last track lets go of it, unless one has made it false before.
pub(super) struct Pledge {
    pub promise: Promise,
    resolve: Function,
}

impl Pledge {
    pub fn new() -> Rc<Self> {
        let mut resolve = JsValue::UNDEFINED.unchecked_into();
        let promise = Promise::new(&mut |given, _| resolve = given);
        Rc::new(Self { promise, resolve })
    }

    pub fn settle(&self, outcome: bool) {
        // Resolving with a boolean runs no user code and cannot throw.
        let _ = self.resolve.call1(&JsValue::UNDEFINED, &outcome.into());
    }
}

impl Drop for Pledge {
    fn drop(&mut self) {
        self.settle(true);
    }
}

pub(super) enum Place {
    /// A part of a CSS property.
    Style { property: String, part: usize },
    /// A value inside a plain object.
    Field { path: Vec<String>, leaf: Leaf },
}

impl Place {
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Field { path, .. }, Self::Field { path: other, .. }) => path == other,
            (Self::Style { property, part }, Self::Style { property: other, part: other_part }) => {
                property == other && part == other_part
            }
            _ => false,
        }
    }
}

/// One value in motion.
pub(super) struct Track {
    /// The property as the user named it.
    pub name: String,
    pub place: Place,
    pub wish: Wish,
    pub glide: Glide,
    /// The track's own time, in seconds, when its clock reads 0.
    pub lead: Cell<f64>,
    pub on_update: RefCell<JsValue>,
    /// `None` once it has ended.
    pledges: RefCell<Option<Vec<Rc<Pledge>>>>,
}

impl Track {
    pub fn new(name: &str, place: Place, glide: Glide, wish: Wish, clock: f64) -> Rc<Self> {
        let (lead, pledges) = (Cell::new(-clock), RefCell::new(Some(Vec::new())));
        Rc::new(Self {
            name: name.into(),
            place,
            wish,
            glide,
            lead,
            on_update: RefCell::new(JsValue::UNDEFINED),
            pledges,
        })
    }

    pub fn is_live(&self) -> bool {
        self.pledges.borrow().is_some()
    }

    pub fn time(&self, clock: f64) -> f64 {
        self.lead.get() + clock
    }

    pub fn has_ended(&self, clock: f64) -> bool {
        // Steps that add up to the duration can fall a hair short of it.
        self.time(clock) >= self.glide.duration() - 1e-9
    }

    /// Makes it answer to one more call.
    pub fn serve(&self, request: &Request, pledge: &Rc<Pledge>) {
        if let Some(pledges) = self.pledges.borrow_mut().as_mut() {
            pledges.push(pledge.clone());
        }
        if !request.on_update.is_undefined() {
            self.on_update.replace(request.on_update.clone());
        }
    }

    /// `has_arrived` is false if it was stopped or taken over.
    pub fn end(&self, has_arrived: bool) {
        for pledge in self.pledges.take().unwrap_or_default() {
            if !has_arrived {
                pledge.settle(false);
            }
        }
    }
}

/// An element or a plain object.
pub(super) struct Subject {
    pub object: JsValue,
    pub element: Option<Target>,
    tracks: RefCell<Vec<Rc<Track>>>,
    /// One for each CSS property in motion.
    pub players: RefCell<Vec<Rc<Player>>>,
    /// What `completed` returned.
    pub completion: Cell<Option<Rc<Pledge>>>,
}

impl Subject {
    pub fn new(object: JsValue, element: Option<Target>) -> Self {
        Self { object, element, tracks: RefCell::default(), players: RefCell::default(), completion: Cell::new(None) }
    }

    /// A copy of the list, which is safe to hold across calls into JavaScript.
    pub fn live_tracks(&self) -> Vec<Rc<Track>> {
        let mut tracks = self.tracks.take();
        tracks.retain(|track| track.is_live());
        self.tracks.replace(tracks.clone());
        tracks
    }

    /// Adds new tracks, each of which takes over from any in its place.
    pub fn add(&self, tracks: &[Rc<Track>]) {
        let mut older = Finder::new(self);
        for track in tracks {
            if let Some(old) = older.find(&track.place) {
                old.end(false);
            }
        }
        self.tracks.borrow_mut().extend_from_slice(tracks);
    }
}

/// Finds tracks by place. It starts after its last find, so finding a long list in order takes linear time.
pub(super) struct Finder {
    tracks: Vec<Rc<Track>>,
    next: usize,
}

impl Finder {
    pub fn new(subject: &Subject) -> Self {
        Self { tracks: subject.live_tracks(), next: 0 }
    }

    pub fn find(&mut self, place: &Place) -> Option<Rc<Track>> {
        let count = self.tracks.len();
        let index = (self.next..self.next + count)
            .map(|index| index % count)
            .find(|index| self.tracks[*index].place.is_same(place))?;
        self.next = index + 1;
        Some(self.tracks[index].clone())
    }
}
