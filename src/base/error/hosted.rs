//! An error's message in a page: its parts go straight to JavaScript.
//!
//! JavaScript holds one message, the last that was started, and throws it if the export fails. So return an error as
//! soon as it is made.

use super::ErrorCode;

#[allow(unsafe_code, reason = "declaring an import is unsafe; none of these writes to the module's memory")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Starts a message, from the option and the code.
    safe fn fail(start: *const u8, length: usize, code: usize);
    /// Adds text to it.
    safe fn word(start: *const u8, length: usize, wording: Wording);
    /// Fills its next `{}` with a number.
    safe fn figure(number: f64);
}

#[repr(u32)]
enum Wording {
    Template,
    Text,
    Quoted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Message;

impl Message {
    pub fn start(code: ErrorCode, option: &str) -> Self {
        fail(option.as_ptr(), option.len(), code as usize);
        Self
    }

    pub fn append(self, template: &str) -> Self {
        self.add(template, Wording::Template)
    }

    pub fn text(self, text: &str) -> Self {
        self.add(text, Wording::Text)
    }

    pub fn quoted(self, text: &str) -> Self {
        self.add(text, Wording::Quoted)
    }

    pub fn number(self, number: f64) -> Self {
        figure(number);
        self
    }

    fn add(self, text: &str, wording: Wording) -> Self {
        word(text.as_ptr(), text.len(), wording);
        self
    }
}
