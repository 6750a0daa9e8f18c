//! What all the exports of the page modules share.

use super::arena;
use crate::base::error::Result;

/// Runs an export. If it fails this returns false, and JavaScript throws the error that it has been given.
#[inline(always)]
pub(super) fn answer(work: impl FnOnce() -> Result<()>) -> bool {
    arena::reset();
    work().is_ok()
}
