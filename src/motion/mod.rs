//! The runtime's planning: motions in real units that can start with any velocity. It knows nothing of JavaScript.

mod glide;
mod playback;

use std::rc::Rc;

pub(crate) use self::glide::Glide;
pub(crate) use self::playback::{Part, Playback, text_of};
use crate::base::error::Result;
use crate::base::math::{exp, larger};
use crate::solve::curve::Curve;
use crate::solve::oscillator::State;
use crate::solve::settle::Release;
use crate::spec::spring::{Shape, Speed, Spring};

/// A spring, solved from rest.
pub(crate) struct Plan {
    pub spring: Spring,
    curve: Curve,
    /// The starting velocity, in travels per second.
    launch: f64,
}

impl Plan {
    pub fn new(spring: Spring) -> Result<Rc<Self>> {
        let curve = spring.curve()?;
        Ok(Rc::new(Self { spring, launch: curve.velocity_at(0.0), curve }))
    }

    /// The same spring, arriving at once.
    pub fn instant(&self) -> Result<Rc<Self>> {
        Self::new(Spring { speed: Speed::Instant, ..self.spring })
    }

    fn is_constant(&self) -> bool {
        matches!(self.spring.shape, Shape::Constant { .. })
    }

    /// A constant spring from a state whose velocity is per second.
    fn release(&self, State { offset, velocity }: State) -> Release {
        Release::new(self.curve.swings[0].oscillator, State { offset, velocity: velocity / self.curve.omega })
    }
}

/// Several offsets on their way to 0. Times are in seconds.
struct Motion {
    plan: Rc<Plan>,
    starts: Vec<State>,
    /// Whether it is exactly the plan's curve, times each offset.
    is_from_rest: bool,
    duration: f64,
}

impl Motion {
    fn new(plan: Rc<Plan>, mut starts: Vec<State>) -> Self {
        let is_from_rest = starts.iter().all(|start| start.velocity == 0.0);
        let mut duration_ms = 0.0;
        for start in starts.iter_mut().filter(|start| **start != State::default()) {
            if is_from_rest {
                start.velocity = -start.offset * plan.launch;
            }
            let needed = if is_from_rest || !plan.is_constant() || plan.curve.duration_ms == 0.0 {
                plan.curve.duration_ms
            } else {
                // The tolerance is a share of the largest excursion, as the travel may be 0.
                let release = plan.release(*start);
                (release.settling_time(plan.spring.tolerance / 2.0 * excursion(&release)) / plan.curve.omega * 1000.0)
                    .ceil()
            };
            duration_ms = larger(duration_ms, needed);
        }
        Self { plan, starts, is_from_rest, duration: duration_ms / 1000.0 }
    }

    /// Each offset and its velocity.
    fn at(&self, time: f64, visit: &mut dyn FnMut(State)) {
        let Plan { curve, launch, .. } = &*self.plan;
        let time = larger(0.0, time);
        if time >= self.duration {
            return self.starts.iter().for_each(|_| visit(State::default()));
        }
        let mut transition = curve.swings[0].oscillator.transition_in_seconds(curve.omega, time);
        if !self.plan.is_constant() {
            // An overshoot shape is its curve plus a kick, which makes up the starting velocity: a critical spring's
            // response, t·e^(−ωt), tapered by (1 − p²)² so that it is at rest when the curve ends.
            let progress = time / self.duration;
            let (fade, taper) = (exp(-curve.omega * time), 1.0 - progress * progress);
            let kick = time * fade * taper * taper;
            let kick_rate = fade * taper * ((1.0 - curve.omega * time) * taper - 4.0 * progress * progress);
            transition.offset_from_offset = 1.0 - curve.at(progress) + launch * kick;
            transition.velocity_from_offset = launch * kick_rate - curve.velocity_at(progress);
            (transition.offset_from_velocity, transition.velocity_from_velocity) = (kick, kick_rate);
        }
        self.starts.iter().for_each(|start| visit(transition.apply(*start)));
    }

    /// The spring from 0 to 1 that every offset follows in proportion, if there is one.
    fn common_spring(&self) -> Option<Spring> {
        /// Past this many travels, the curve's numbers get long and its tolerance coarse.
        const FARTHEST: f64 = 4.0;
        let Plan { spring, curve, .. } = &*self.plan;
        if self.is_from_rest {
            return Some(*spring);
        }
        let mut moving = self.starts.iter().filter(|start| **start != State::default());
        let velocity =
            moving.next().map(|start| -start.velocity / start.offset).filter(|velocity| velocity.is_finite())?;
        let is_proportional =
            moving.all(|start| (start.velocity + start.offset * velocity).abs() <= 1e-9 * start.velocity.abs());
        let Shape::Constant { damping_ratio, .. } = spring.shape else { return None };
        let travels = excursion(&self.plan.release(State::launched(velocity)));
        (is_proportional && travels <= FARTHEST).then_some(Spring {
            shape: Shape::Constant { damping_ratio, velocity },
            speed: Speed::Omega(curve.omega),
            tolerance: spring.tolerance * travels,
            ..*spring
        })
    }
}

fn excursion(release: &Release) -> f64 {
    let (lowest, highest) = release.range();
    larger(-lowest, highest)
}
