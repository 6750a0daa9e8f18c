//! The one Web Animation of a CSS property, and the tracks that it plays.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Animation, AnimationPlayState};

use super::clock;
use super::dom::{self, Target};
use super::track::{Place, Subject, Track};
use crate::base::math::larger;
use crate::css::Property;
use crate::motion::{Part, Playback, text_of};
use crate::wasm::JsResult;

/// In seconds, and generous.
const FRAME: f64 = 0.025;

pub(super) struct Player {
    pub property: Property,
    /// The value of each part that has no track.
    pub resting: RefCell<Vec<String>>,
    /// `None` under an animator that the user steps.
    pub animation: RefCell<Option<Animation>>,
}

pub(super) fn find(subject: &Subject, property: &str) -> Option<Rc<Player>> {
    subject.players.borrow().iter().find(|player| player.property.name == property).cloned()
}

impl Player {
    /// Its tracks' clock, in seconds: the animation's own time, or else the animator's.
    pub fn clock(&self, now: f64) -> f64 {
        let animation = self.animation.borrow().clone();
        animation.map_or(now, |animation| larger(0.0, animation.current_time().unwrap_or_default() / 1000.0))
    }

    pub fn tracks(&self, subject: &Subject) -> Vec<Rc<Track>> {
        let mut tracks = subject.live_tracks();
        tracks.retain(|track| matches!(&track.place, Place::Style { property, .. } if *property == self.property.name));
        tracks
    }

    /// Calls `read` with its parts. A later track replaces an earlier one of the same part.
    fn with_parts(&self, tracks: &[Rc<Track>], clock: f64, read: &mut dyn FnMut(&[Part])) {
        let resting = self.resting.borrow().clone();
        let mut parts: Vec<Part> = resting.iter().map(|text| Part::Resting(text)).collect();
        for track in tracks {
            if let Place::Style { part, .. } = track.place {
                let has_ended = track.has_ended(clock);
                parts[part] = if has_ended {
                    Part::Resting(&track.wish.to.text)
                } else {
                    Part::Moving(&track.glide, track.time(clock))
                };
            }
        }
        read(&parts);
    }

    /// The animation that would play these tracks from `clock` on, or `None` if they do not move.
    pub fn plan(&self, tracks: &[Rc<Track>], clock: f64) -> JsResult<Option<Playback>> {
        let has_linear = dom::supports("animation-timing-function", "linear(0, 1)");
        let mut playback = Ok(None);
        // Browsers interpolate a custom property only if it is registered, and registering is not ours to do.
        self.with_parts(tracks, clock, &mut |parts| {
            playback = Playback::plan(parts, has_linear, self.property.is_custom())
        });
        Ok(playback?)
    }

    /// Leaves a track's part at `text`.
    pub fn rest(&self, track: &Track, text: &str, has_arrived: bool) {
        if let Place::Style { part, .. } = track.place {
            self.resting.borrow_mut()[part] = text.into();
        }
        track.end(has_arrived);
    }

    /// Replaces the animation, within one task so that no frame shows the change. `clock` is the old one's.
    /// `must_write` asks for the inline style to be written even if no track has ended.
    pub fn restart(
        &self,
        subject: &Subject,
        element: &Target,
        playback: Option<Playback>,
        clock: f64,
        mut must_write: bool,
    ) {
        let tracks = self.tracks(subject);
        let animation = playback.and_then(|playback| element.play(&self.property, &playback).ok());
        let clock = if animation.is_some() { clock } else { f64::INFINITY };
        for track in &tracks {
            if track.has_ended(clock) {
                self.rest(track, &track.wish.to.text, true);
                must_write = true;
            }
            track.lead.set(track.time(clock));
        }
        if let Some(animation) = &animation {
            element.start_now(animation);
            let listener = clock::end_listener(&subject.object);
            animation.set_onfinish(Some(&listener));
            animation.set_oncancel(Some(&listener));
            // An axis that ends well before the others should not keep its promise waiting.
            let left =
                || tracks.iter().filter(|track| track.is_live()).map(|track| track.glide.duration() - track.time(0.0));
            let soonest = left().fold(f64::INFINITY, f64::min);
            if left().any(|seconds| seconds > soonest + 2.0 * FRAME) {
                clock::set_timeout(&listener, (soonest + FRAME) * 1000.0);
            }
        }
        let old = self.animation.replace(animation);
        self.leave_if_idle(subject);
        let hand_over = || {
            if must_write {
                self.write(subject, element, 0.0).unwrap_or_else(|error| clock::report(&error));
            }
            if let Some(old) = &old {
                old.set_oncancel(None);
                old.cancel();
            }
        };
        if must_write { element.cancel_transitions(&hand_over) } else { hand_over() }
    }

    /// Writes the parts that have ended or were stopped, and plays the rest on.
    pub fn carry_on(&self, subject: &Subject, element: &Target) {
        let clock = self.clock(0.0);
        // What is left was planned once already, so it cannot be too long now.
        let playback = self.plan(&self.tracks(subject), clock).unwrap_or_default();
        self.restart(subject, element, playback, clock, true);
    }

    pub fn leave_if_idle(&self, subject: &Subject) {
        if self.tracks(subject).is_empty() {
            subject.players.borrow_mut().retain(|player| !std::ptr::eq(&**player, self));
        }
    }

    /// Writes the inline style from its tracks, as they stand at `clock`.
    pub fn write(&self, subject: &Subject, element: &Target, clock: f64) -> JsResult<()> {
        let mut text = String::new();
        self.with_parts(&self.tracks(subject), clock, &mut |parts| text = text_of(parts, 0.0, &[]));
        element.set_inline(&self.property.name, &text)
    }
}

/// Catches up with animations that have finished, were cancelled or can never finish. False if one was cancelled.
pub(super) fn reconcile(subject: &Subject) -> bool {
    let Some(element) = &subject.element else { return true };
    let players = subject.players.borrow().clone();
    let mut is_at_rest = true;
    for player in players {
        let Some(animation) = player.animation.borrow().clone() else { continue };
        let state = animation.play_state();
        if state == AnimationPlayState::Finished || !element.can_animate() {
            player.restart(subject, element, None, 0.0, true);
        } else if state == AnimationPlayState::Idle {
            player.tracks(subject).iter().for_each(|track| track.end(false));
            player.leave_if_idle(subject);
            is_at_rest = false;
        } else if player.tracks(subject).iter().any(|track| track.has_ended(player.clock(0.0))) {
            player.carry_on(subject, element);
        }
    }
    is_at_rest
}

fn of(subject: &Subject, track: &Track) -> Option<Rc<Player>> {
    let Place::Style { property, .. } = &track.place else { return None };
    find(subject, property)
}

/// Writes a track under an animator that the user steps.
pub(super) fn write(subject: &Subject, track: &Track, now: f64) -> JsResult<()> {
    match (of(subject, track), &subject.element) {
        (Some(player), Some(element)) => player.write(subject, element, now),
        _ => Ok(()),
    }
}

/// Ends a track whose final value has been written.
pub(super) fn retire(subject: &Subject, track: &Track) {
    match of(subject, track).filter(|_| track.is_live()) {
        Some(player) => {
            player.rest(track, &track.wish.to.text, true);
            player.leave_if_idle(subject);
        }
        None => track.end(true),
    }
}
