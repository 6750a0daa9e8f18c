//! An easing as a block of CSS custom properties.

use super::bezier::Bezier;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::show;
use crate::base::text::{fill, is_name};
use crate::solve::profile::Profile;

pub(crate) const NAME_RULE: &str = "letters, digits, - and _ with no leading --, such as \"pop\"";
/// What a duration becomes under reduced motion. Not quite 0, so that `transitionend` still fires.
pub(crate) const REDUCED_DURATION: &str = "0.01ms";

pub(crate) fn check_name(name: &str) -> Result<()> {
    if is_name(name) && !name.starts_with("--") {
        return Ok(());
    }
    Err(Error::expected(ErrorCode::InvalidValue, "name", NAME_RULE).quoted(name))
}

/// `linear` is the motion's `linear()`. In a shadow root, only `:host` matches.
pub(crate) fn block(name: &str, motion: &dyn Profile, linear: &str) -> Result<String> {
    check_name(name)?;
    let (duration, fallback) = (show(motion.duration_ms()), Bezier::nearest(motion).css());
    let template = ":root, :host {\n  --{}-duration: {}ms;\n  --{}-easing: {};\n}\n\
        @supports (animation-timing-function: linear(0, 1)) {\n  :root, :host {\n    --{}-easing: {};\n  }\n}\n\
        @media (prefers-reduced-motion: reduce) {\n  :root, :host {\n    --{}-duration: {};\n  }\n}\n";
    Ok(fill(template, &[name, &duration, name, &fallback, name, linear, name, REDUCED_DURATION]))
}
