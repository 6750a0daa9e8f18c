//! What every module has, so that TypeScript's own messages need no module of their own.

use super::export::exports;
use crate::base::error::Result;
use crate::base::text;

exports!(
    /// A user's text as a message shows it.
    fn quote(text: String) -> Result<String> {
        Ok(text::quote(&text))
    }
);
