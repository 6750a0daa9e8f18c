//! Starts and stops the motion of elements.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::Registry;
use super::dom::Target;
use super::player::{self, Player};
use super::request::{Given, Goal, Request, Wish, wrong_velocity};
use super::slot::Slot;
use super::track::{Finder, Place, Pledge, Subject, Track};
use crate::css::{Mismatch, Notation, Value};
use crate::motion::{Glide, Plan};
use crate::output::keyframes::given_twice;
use crate::wasm::vector::{Form, JsVector, set};
use crate::wasm::{JsResult, record};
use crate::{Error, ErrorCode};

/// What a call changes about one CSS property.
struct Change {
    player: Rc<Player>,
    clock: f64,
    fresh: Vec<Rc<Track>>,
}

pub(super) fn start(
    registry: &Registry,
    subject: Rc<Subject>,
    element: &Target,
    request: &Request,
) -> JsResult<Rc<Pledge>> {
    let is_stepped = registry.manual_time.is_some();
    if !is_stepped && !request.on_update.is_undefined() {
        let template = "onUpdate is for plain objects: an element runs no script per frame. Animate an object instead.";
        return Err(Error::new(ErrorCode::Conflict, "onUpdate", template, &[]).into());
    }
    let now = if is_stepped { registry.now() } else { 0.0 };
    let is_reduced = request.reduced_motion.unwrap_or_else(|| element.prefers_reduced_motion());
    let cannot_move = !is_stepped && !element.can_animate();
    let (mut changes, mut served) = (Vec::<Change>::new(), Vec::<Rc<Track>>::new());
    let mut running = Finder::new(&subject);

    for goal in &request.goals {
        for slot in Slot::named(&goal.name)? {
            let place = slot.place();
            if served.iter().any(|track| track.place.is_same(&place)) {
                return Err(given_twice(&goal.name).into());
            }
            let mut wish = read_wish(&slot, goal, request)?;
            let plan = request.plan(cannot_move || (is_reduced && !fades(&slot, &wish)?))?;
            wish.spring = plan.spring;
            let running = running.find(&place);
            if let Some(track) = running.as_ref().filter(|track| wish.repeats(&track.wish)) {
                served.push(track.clone());
                continue;
            }
            let index =
                changes.iter().position(|change| change.player.property == slot.property).unwrap_or(changes.len());
            if index == changes.len() {
                let player = player::find(&subject, &slot.property.name).unwrap_or_else(|| new_player(&slot, element));
                changes.push(Change { clock: player.clock(now), player, fresh: Vec::new() });
            }
            let Change { player, clock, fresh } = &mut changes[index];
            let live = running.as_ref().and_then(|track| track.glide.value(track.time(*clock)));
            let current = match &running {
                // Only the browser knows where a value that it blends for us has got to.
                Some(_) if live.is_none() => element.computed(&slot.property.name),
                Some(_) => String::new(),
                None if slot.is_axis() => player.resting.borrow()[slot.part].clone(),
                None => slot.current(element),
            };
            let track = Track::new(&slot.name, place, glide(&slot, element, plan, &wish, live, current)?, wish, *clock);
            fresh.push(track.clone());
            served.push(track);
        }
    }
    let mut playbacks = Vec::new();
    for Change { player, clock, fresh } in changes.iter().filter(|_| !is_stepped) {
        let mut tracks = player.tracks(&subject);
        tracks.extend_from_slice(fresh);
        playbacks.push(player.plan(&tracks, *clock)?);
    }

    let (subject, pledge) = (registry.admit(subject), Pledge::new());
    served.iter().for_each(|track| track.serve(request, &pledge));
    let mut playbacks = playbacks.into_iter();
    for Change { player, clock, fresh } in changes {
        subject.add(&fresh);
        if player::find(&subject, &player.property.name).is_none() {
            subject.players.borrow_mut().push(player.clone());
        }
        match playbacks.next() {
            Some(playback) => player.restart(&subject, element, playback, clock, false),
            None => registry.write(&subject, &fresh, now),
        }
    }
    registry.release_if_idle(&subject, true);
    Ok(pledge)
}

/// Opacity and colour still animate under reduced motion.
fn fades(slot: &Slot, wish: &Wish) -> JsResult<bool> {
    Ok(slot.property.is("*opacity *color fill stroke") || slot.parse(&wish.to.text)?.is_color())
}

fn read_wish(slot: &Slot, goal: &Goal, request: &Request) -> JsResult<Wish> {
    let given = |value| slot.read(&goal.name, value).map(|text| Given { text, numbers: Vec::new() });
    let mut velocity = goal.read_velocity()?;
    if let Some(axes) = velocity.as_mut().filter(|_| goal.name != slot.name) {
        *axes = vec![axes.get(slot.part).copied().unwrap_or_default()];
    }
    let from = if goal.from.is_undefined() { None } else { Some(given(&goal.from)?) };
    Ok(Wish { spring: request.plan.spring, space: request.space, to: given(&goal.to)?, from, velocity })
}

fn new_player(slot: &Slot, element: &Target) -> Rc<Player> {
    let mut resting = vec![String::new()];
    if slot.is_axis() {
        resting = (0..3).map(|part| Slot { part, ..slot.clone() }.current(element)).collect();
    }
    Rc::new(Player { property: slot.property.clone(), resting: RefCell::new(resting), animation: RefCell::new(None) })
}

/// Blends the values as written if it can, then as the browser resolves them, and failing that leaves it to the browser.
fn glide(
    slot: &Slot,
    element: &Target,
    plan: Rc<Plan>,
    wish: &Wish,
    live: Option<Value>,
    current: String,
) -> JsResult<Glide> {
    let live = live.filter(|_| wish.from.is_none());
    let (mut start, goal) = (wish.from.as_ref().map_or(current, |from| from.text.clone()), &wish.to.text);
    if start.is_empty() && live.is_none() {
        // An element outside a document, or a custom property that is not set, has nowhere to start from.
        start.clone_from(goal);
    }
    for (resolves_start, resolves_goal) in [(false, false), (false, true), (true, true)] {
        let read =
            |text: &str, resolves: bool| slot.parse(&if resolves { slot.resolve(element, text) } else { text.into() });
        let from = match &live {
            Some(value) if resolves_start => read(&value.to_css(), true),
            Some(value) => Ok(value.clone()),
            None => read(&start, resolves_start),
        };
        let (Ok(mut from), Ok(mut to)) = (from, read(goal, resolves_goal)) else { continue };
        let is_vague = (!resolves_goal && to.needs_browser()) || (!resolves_start && from.needs_browser());
        if is_vague || from.align(&mut to, &slot.property, wish.space, Mismatch::Merge).is_none() {
            continue;
        }
        match wish.velocity.as_ref().map(|velocity| (from.set_velocity(&mut to, velocity), velocity.len())) {
            // A keyword such as `auto` has no number to give a velocity until it is resolved.
            Some((Err(0), _)) if !resolves_start => continue,
            Some((Err(count), given)) => return Err(wrong_velocity(&slot.name, count, given)),
            _ => return Ok(Glide::css(plan, from, to)),
        }
    }
    if let Some(velocity) = &wish.velocity {
        return Err(wrong_velocity(&slot.name, 0, velocity.len()));
    }
    let start = live.map_or(start, |value| value.to_css());
    // An axis shares its animation, so the browser cannot blend it alone.
    Ok(Glide::opaque(plan, if slot.is_axis() { goal.clone() } else { start }, goal.clone()))
}

/// Fills `stopped` with the value and velocity of each property.
pub(super) fn stop(
    registry: &Registry,
    subject: &Rc<Subject>,
    element: &Target,
    name: Option<&str>,
    stopped: &JsValue,
) -> JsResult<()> {
    let slots = name.map(Slot::named).transpose()?;
    let now = registry.now();
    let mut running = Finder::new(subject);
    for slot in slots.iter().flatten().filter(|slot| running.find(&slot.place()).is_none()) {
        let text = slot.current(element);
        // The shorthands are numbers even before anything has set them.
        let neutral = if slot.property.name == "scale" { "1" } else { "0" };
        let text = if text == "none" && slot.property.is("scale rotate") { neutral.into() } else { text };
        report(stopped, &slot.name, slot.parse(&text).ok().as_ref(), &text)?;
    }

    let players = subject.players.borrow().clone();
    for player in players {
        let clock = player.clock(now);
        let named = |track: &Track| match &slots {
            Some(slots) => slots.iter().find(|slot| slot.place().is_same(&track.place)).map(|slot| slot.name.clone()),
            None => Some(track.name.clone()),
        };
        let mut has_changed = false;
        for track in player.tracks(subject) {
            let (Some(name), Place::Style { property, .. }) = (named(&track), &track.place) else { continue };
            let value = track.glide.value(track.time(clock));
            let text = match value {
                Some(_) => track.glide.text(track.time(clock), &[], Notation::Oklab),
                None => element.computed(property),
            };
            report(stopped, &name, value.as_ref(), &text)?;
            player.rest(&track, &text, false);
            has_changed = true;
        }
        if has_changed && registry.manual_time.is_some() {
            player.leave_if_idle(subject);
            player.write(subject, element, clock)?;
        } else if has_changed {
            player.carry_on(subject, element);
        }
    }
    Ok(())
}

/// A plain number is reported as one. Any other value is text, with a velocity for each of its numbers.
fn report(stopped: &JsValue, name: &str, value: Option<&Value>, text: &str) -> JsResult<()> {
    let (value, velocity) = match value.and_then(Value::plain_channel) {
        Some(channel) => (channel.value.into(), channel.velocity.into()),
        None => {
            let mut rates = Vec::new();
            value.cloned().unwrap_or_default().for_each_channel(&mut |channel| rates.push(channel.velocity));
            (text.into(), JsVector::fresh(Form::Array, rates)?)
        }
    };
    set(stopped, name, &record(&[("value", value), ("velocity", velocity)])?)
}
