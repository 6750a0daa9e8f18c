//! The arguments of the stylesheet function `spring()`.

use std::str::FromStr;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::number::parse;
use crate::base::text::{is_space, trim};
use crate::spec::options::{Key, OPTION_COUNT, TABLE};
use crate::spec::preset::Preset;
use crate::spec::spring::Spring;
use crate::spec::vocabulary::{FOREIGN_NAMES, Input};

/// The order of the four bare numbers in WebKit's proposal.
const WEBKIT_ORDER: [Key; 4] = [Key::Mass, Key::Stiffness, Key::Damping, Key::RelativeVelocity];

/// Reads what stands between the brackets of `spring()` in a stylesheet: a preset, options with an optional colon
/// after each name, or four bare numbers for mass, stiffness, damping and velocity. `clamp` needs no value. Names are
/// kebab-case or camelCase, in any letter case.
///
/// ```
/// use springfit::Spring;
///
/// let parsed: Spring = "overshoot 50%, elasticity: 2".parse()?;
/// assert_eq!(parsed, Spring::builder().overshoot(1.5).elasticity(2.0).build()?);
/// # Ok::<(), springfit::Error>(())
/// ```
impl FromStr for Spring {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut builder = Self::builder();
        options(text, &|_| false)?.into_iter().try_for_each(|(name, value)| builder.set(name, value))?;
        builder.build()
    }
}

/// Each option's name and value. A word that `is_name` is a preset, unless a number follows it.
pub(crate) fn options<'a>(text: &'a str, is_name: &dyn Fn(&str) -> bool) -> Result<Vec<(&'a str, Input<'a>)>> {
    let words = split(text);
    let mut options: Vec<(&str, Input)> = Vec::new();
    if words.first().is_some_and(|word| parse(word, 0).is_some()) {
        if words.iter().take_while(|word| spelling(word) != Some(Key::Clamp.name())).count() != WEBKIT_ORDER.len() {
            let allowed = "named options, a preset, or four numbers: mass, stiffness, damping and velocity";
            return Err(Error::expected(ErrorCode::InvalidValue, "spring", allowed).quoted(text));
        }
        options.extend(WEBKIT_ORDER.iter().zip(&words).map(|(key, word)| (key.name(), Input::Text(word))));
    }

    let mut words = words.into_iter().skip(options.len()).peekable();
    while let Some(word) = words.next() {
        let has_number = words.peek().is_some_and(|next| !next.starts_with(char::is_alphabetic));
        let is_clamp = spelling(word) == Some(Key::Clamp.name());
        let (name, value) = match spelling(word) {
            _ if is_name(word) && !has_number && (!is_clamp || options.is_empty()) => {
                (Key::Preset.name(), Input::Text(word))
            }
            Some(name) if is_clamp && !has_number => {
                let is_false = |word: &str| word.eq_ignore_ascii_case("false");
                let written = words.next_if(|next| is_false(next) || next.eq_ignore_ascii_case("true"));
                (name, Input::Flag(!written.is_some_and(is_false)))
            }
            Some(name) => (name, Input::Text(words.next().unwrap_or_default())),
            None if has_number => (word, Input::Text(words.next().unwrap_or_default())),
            None => (Key::Preset.name(), Input::Text(word)),
        };
        if let Some((_, earlier)) = options.iter().find(|(seen, _)| *seen == name) {
            // A misspelt option with no number reads as a preset, and that is the fault to name.
            for given in [*earlier, value].into_iter().filter(|_| name == Key::Preset.name()) {
                if let Input::Text(word) = given
                    && !is_name(word)
                {
                    word.parse::<Preset>()?;
                }
            }
            let template = "{} is given twice in {}. Keep one.";
            return Err(Error::about(ErrorCode::Conflict, name, template).quoted(text));
        }
        options.push((name, value));
        // So many must hold an unknown name, which the caller refuses.
        if options.len() > OPTION_COUNT {
            break;
        }
    }
    Ok(options)
}

/// The words between spaces, colons and commas, without quotes. A comma between digits stays in a named value, to be
/// reported as a decimal comma.
fn split(text: &str) -> Vec<&str> {
    let text = trim(text);
    let bytes = text.as_bytes();
    let is_named = bytes.first().is_some_and(u8::is_ascii_alphabetic);
    let is_digit = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let mut words = Vec::new();
    let mut start = 0;
    for (index, character) in text.char_indices().chain([(text.len(), ' ')]) {
        let ends_word = match character {
            ',' => !(is_named && is_digit(index.wrapping_sub(1)) && is_digit(index + 1)),
            _ => is_space(character) || matches!(character, ':' | '"' | '\''),
        };
        if ends_word {
            words.extend(text.get(start..index).filter(|word| !word.is_empty()));
            start = index + character.len_utf8();
        }
    }
    words
}

/// The camelCase spelling of a known name.
fn spelling(word: &str) -> Option<&'static str> {
    let letters = |text: &'_ str| -> Vec<u8> { text.bytes().filter(|byte| *byte != b'-').collect() };
    let wanted = letters(word);
    TABLE
        .iter()
        .map(|row| row.name)
        .chain(FOREIGN_NAMES.map(|(name, _)| name))
        .find(|name| name.as_bytes().eq_ignore_ascii_case(&wanted))
}
