//! Samples a curve for the encoder. Even steps cost one matrix product each, not an exponential and a sine.

use crate::base::lean::sure;
use crate::solve::curve::Curve;
use crate::solve::oscillator::{State, Transition};
use crate::solve::swings::Swing;

/// The curve at one progress.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub progress: f64,
    pub swing: &'a Swing,
    /// Where the next swing starts, or infinity.
    pub swing_end: f64,
    pub state: State,
}

impl<'a> Sample<'a> {
    pub fn at(curve: &'a Curve, progress: f64) -> Self {
        let index = curve.swing_index(progress);
        let swing = sure(curve.swings().get(index));
        let swing_end = curve.swings().get(index + 1).map_or(f64::INFINITY, |next| next.start);
        Self { progress, swing, swing_end, state: swing.state_at(progress) }
    }

    #[inline(always)]
    pub fn value(&self) -> f64 {
        self.swing.centre + self.state.offset
    }

    #[inline(always)]
    pub fn slope(&self) -> f64 {
        self.state.velocity * self.swing.rate
    }

    /// The second derivative, per radian squared.
    #[inline(always)]
    pub fn bend(&self) -> f64 {
        self.swing.oscillator.derivative(self.state).velocity
    }

    /// A bound on |f⁗|·width⁴ over `width` from here.
    #[inline(always)]
    pub fn roughness(&self, width: f64) -> f64 {
        let Swing { oscillator, state, start, rate, .. } = *self.swing;
        let squared = (width * rate) * (width * rate);
        oscillator.fourth_derivative_bound(state, self.state, (self.progress - start) * rate, width * rate)
            * squared
            * squared
    }
}

/// Takes steps of one size.
pub(super) struct Walk<'a> {
    curve: &'a Curve,
    step: f64,
    transition: Transition,
    pub here: Sample<'a>,
}

impl<'a> Walk<'a> {
    /// It stands at the start, and needs a step.
    #[inline(never)]
    pub fn new(curve: &'a Curve) -> Self {
        Self { curve, step: 0.0, transition: Transition::default(), here: Sample::at(curve, 0.0) }
    }

    #[inline(never)]
    pub fn set_step(&mut self, step: f64) {
        (self.step, self.transition) = (step, self.here.swing.oscillator.transition(step * self.here.swing.rate));
    }

    /// Moves to any `progress`.
    #[inline(never)]
    pub fn jump_to(&mut self, progress: f64) {
        self.here = Sample::at(self.curve, progress);
        self.set_step(self.step);
    }

    /// Moves to `progress`, which must be one step on.
    #[inline(always)]
    pub fn step_to(&mut self, progress: f64) {
        if progress < self.here.swing_end {
            self.here.progress = progress;
            self.here.state = self.transition.apply(self.here.state);
        } else {
            self.jump_to(progress);
        }
    }
}
