//! An error's message as a string. hosted.rs stands in for this file in a page.

use std::fmt;

use super::{Error, ErrorCode};
use crate::base::number::show;

/// Boxed, so that every `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Message(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    option: String,
    message: String,
    /// Where the last value ends. A `{}` before that is a user's own.
    filled: usize,
}

impl Message {
    pub fn start(code: ErrorCode, option: &str) -> Self {
        Self(Box::new(Details { code, option: option.into(), message: String::new(), filled: 0 }))
    }

    pub fn append(mut self, template: &str) -> Self {
        self.0.message.push_str(template);
        self
    }

    pub fn text(mut self, text: &str) -> Self {
        let Details { message, filled, .. } = &mut *self.0;
        let at = *filled + message[*filled..].find("{}").expect("the template has a place for each value");
        message.replace_range(at..at + 2, text);
        *filled = at + text.len();
        self
    }

    pub fn quoted(self, text: &str) -> Self {
        let mut characters = text.chars().map(|character| if character.is_control() { ' ' } else { character });
        let start: String = characters.by_ref().take(80).collect();
        self.text(&format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" }))
    }

    pub fn number(self, number: f64) -> Self {
        self.text(&show(number))
    }
}

impl Error {
    /// What kind of error this is.
    pub fn code(&self) -> ErrorCode {
        self.0.0.code
    }

    /// The option, argument or property at fault, by its JavaScript name.
    pub fn option(&self) -> &str {
        &self.0.0.option
    }

    /// The explanation, which is also what `Display` prints.
    pub fn message(&self) -> &str {
        &self.0.0.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for Error {}
