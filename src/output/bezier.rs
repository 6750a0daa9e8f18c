//! Fits a CSS `cubic-bezier()` to a function that goes from (0, 0) to (1, 1).

use crate::base::math;
use crate::base::number::{push_number, round_to};
use crate::base::text::{fill, push};
use crate::solve::profile::Profile;

/// Enough points to pin four parameters down; the error is measured separately, on more.
const FIT_POINTS: u32 = 20;
/// More would change the error by a few percent at most.
const ITERATIONS: u32 = 32;

/// A function's value and slope at a point of [0, 1].
pub(crate) type Target<'a> = &'a dyn Fn(f64) -> (f64, f64);

/// The control points `[x1, y1, x2, y2]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bezier(pub [f64; 4]);

/// The normal equations of a least-squares step, each row followed by its right-hand side.
type Equations = [[f64; 5]; 4];

impl Bezier {
    pub const STRAIGHT: Self = Self([0.0, 0.0, 1.0, 1.0]);

    /// One `cubic-bezier()` for a whole motion. It can overshoot once at most.
    pub fn nearest(motion: &dyn Profile) -> Self {
        // A motion that stays between its ends must not leave them here. Otherwise the limits only need to be loose.
        let (lowest, highest) = motion.range();
        Self::fit(&|progress| motion.sample(progress), (lowest * 3.0, 1.0 + (highest - 1.0) * 10.0), 3)
    }

    /// The best fit, by Levenberg and Marquardt's method, with both y within `y_limits`.
    pub fn fit(target: Target, y_limits: (f64, f64), decimals: u32) -> Self {
        let limits = |index: usize| if index.is_multiple_of(2) { (0.0, 1.0) } else { y_limits };
        let limit = |index: usize, value: f64| math::limit(value, limits(index).0, limits(index).1);
        // Start from the cubic with the target's slopes at both ends.
        let (first, last) = (limit(1, target(0.0).1 / 3.0), limit(3, 1.0 - target(1.0).1 / 3.0));
        let mut best = Self([1.0 / 3.0, first, 2.0 / 3.0, last]);
        let (mut least, mut equations) = best.linearise(target);
        let mut caution = 1e-3;
        for _ in 0..ITERATIONS {
            let mut damped = equations;
            for (index, row) in damped.iter_mut().enumerate() {
                let is_held = best.0[index] == if row[4] < 0.0 { limits(index).0 } else { limits(index).1 };
                row[index] = if is_held { 1e30 } else { row[index] * (1.0 + caution) + 1e-30 };
            }
            let step = solve(damped);
            let trial = Self(std::array::from_fn(|index| limit(index, best.0[index] + step[index])));
            let (squares, next_equations) = trial.linearise(target);
            if squares < least {
                (best, least, equations) = (trial, squares, next_equations);
                caution /= 8.0;
            } else {
                caution *= 8.0;
            }
        }
        Self(best.0.map(|value| round_to(value, decimals)))
    }

    /// The point at a parameter of the curve, and the two control points' weights in it.
    pub fn point(&self, parameter: f64) -> (f64, f64, [f64; 2]) {
        let rest = 1.0 - parameter;
        let weights = [3.0 * rest * rest * parameter, 3.0 * rest * parameter * parameter];
        let coordinate =
            |first: f64, second: f64| weights[0] * first + weights[1] * second + parameter * parameter * parameter;
        (coordinate(self.0[0], self.0[2]), coordinate(self.0[1], self.0[3]), weights)
    }

    /// The sum of weighted squared errors, and the equations for the step that would minimise it.
    fn linearise(&self, target: Target) -> (f64, Equations) {
        let (mut squares, mut equations) = (0.0, Equations::default());
        for index in 1..FIT_POINTS {
            let (x, y, [first, second]) = self.point(f64::from(index) / f64::from(FIT_POINTS));
            let (value, slope) = target(x);
            // Weighting each error by its own size minimises fourth powers, which is nearly the smallest worst error.
            let weight = (value - y).abs();
            let terms = [-slope * first, first, -slope * second, second, (value - y) / 2.0].map(|term| term * weight);
            squares += terms[4] * terms[4];
            for (row, factor) in equations.iter_mut().zip(terms) {
                for (cell, term) in row.iter_mut().zip(terms) {
                    *cell += factor * term;
                }
            }
        }
        (squares, equations)
    }

    /// The four numbers, with `separator` between them.
    pub fn join(&self, separator: char) -> String {
        let mut text = String::new();
        for value in self.0 {
            if !text.is_empty() {
                push(&mut text, separator);
            }
            push_number(&mut text, value);
        }
        text
    }

    pub fn css(&self) -> String {
        fill("cubic-bezier({})", &[&self.join(',')])
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut equations: Equations) -> [f64; 4] {
    for index in 0..4 {
        let pivot = equations[index].map(|cell| cell / equations[index][index]);
        for row in &mut equations {
            let factor = row[index];
            for (cell, term) in row.iter_mut().zip(pivot) {
                *cell -= factor * term;
            }
        }
        equations[index] = pivot;
    }
    equations.map(|row| row[4])
}
