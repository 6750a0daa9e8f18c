//! What all the exports of the page modules share.

use super::arena;
use crate::base::error::Result;
use crate::base::host::{Wire, send_text};

/// Runs an export. If it fails, the reply ends with the error's code, option and message, and this returns false.
#[inline(always)]
pub(super) fn answer(work: impl FnOnce() -> Result<()>) -> bool {
    arena::reset();
    report(work())
}

#[inline(never)]
pub(super) fn report(outcome: Result<()>) -> bool {
    let Err(error) = outcome else { return true };
    (error.code() as usize).send();
    send_text(error.option());
    send_text(error.message());
    false
}
