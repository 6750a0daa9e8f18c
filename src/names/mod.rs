//! A project's own names for springs and curves, which work wherever a preset does at build time.

pub(crate) mod description;
pub(crate) mod import;
pub(crate) mod token;

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::Tsify;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::trim;
use crate::spec::arguments;
use crate::spec::options::Key;
use crate::spec::preset::{self, Preset};
use crate::spec::serde::Written;
use description::Description;

/// One entry of `springs` or `curves` in the configuration.
#[derive(Deserialize, Tsify)]
pub struct Definition {
    name: String,
    options: Description,
}

#[derive(Deserialize, Tsify)]
pub struct Definitions(Vec<Definition>);

/// How many names may stand each for the next. It bounds the work for one name, and the depth of the stack.
const LONGEST_CHAIN: usize = 32;

/// The definitions in their order, and the place of each name in lower case.
pub(crate) struct Names(Vec<Definition>, BTreeMap<String, usize>);

impl From<Definitions> for Names {
    fn from(Definitions(all): Definitions) -> Self {
        let places = all.iter().enumerate().map(|(place, each)| (each.name.to_ascii_lowercase(), place)).collect();
        Self(all, places)
    }
}

/// A name must be one word in `spring()`, in a class and on a command line, and not look like a number or a flag.
pub(crate) fn check_name(name: &str) -> Result<()> {
    let is_word = name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    if is_word && name.starts_with(char::is_alphabetic) {
        return Ok(());
    }
    let allowed = "a letter and then letters, digits, - and _, such as \"press\"";
    Err(Error::expected(ErrorCode::InvalidValue, "name", allowed).quoted(name))
}

impl Names {
    /// In any letter case, as a preset is.
    fn find(&self, name: &str) -> Option<&Definition> {
        self.1.get(&trim(name).to_ascii_lowercase()).map(|place| &self.0[*place])
    }

    /// Reads the arguments of `spring()`. A name comes before an option that is spelt the same, such as `bounce`.
    pub(crate) fn read_arguments(&self, text: &str) -> Result<Description> {
        let options = arguments::options(text, &|word| self.find(word).is_some())?;
        let written = options.into_iter().map(|(name, value)| (name.into(), Written::from(value)));
        self.expand(Description(written.collect()))
    }

    /// The same motion, described without any of these names.
    pub(crate) fn expand(&self, description: Description) -> Result<Description> {
        self.expand_within(description, &[])
    }

    /// Inside its own definition a name means the preset that it hides.
    fn expand_within(&self, mut description: Description, open: &[&str]) -> Result<Description> {
        let Some(Written::Text(name)) = description.get(Key::Preset.name()) else { return Ok(description) };
        let is_preset = name.parse::<Preset>().is_ok();
        match self.find(name) {
            Some(_) if open.len() > LONGEST_CHAIN => {
                let template =
                    "{} starts from over 32 other names, one after another. Shorten that chain, or end its loop.";
                Err(Error::new(ErrorCode::OutOfRange, "preset", template).quoted(open[0]))
            }
            Some(definition) if !open.contains(&&*definition.name) => {
                let base = self.expand_within(definition.options.clone(), &[open, &[&definition.name]].concat())?;
                description.0.retain(|(option, _)| option != Key::Preset.name());
                base.with(description, &definition.name)
            }
            Some(_) if !is_preset => {
                let template = "{} is defined by itself. Give it options, or another name to start from.";
                Err(Error::new(ErrorCode::Conflict, "preset", template).quoted(name))
            }
            None if !is_preset && !self.0.is_empty() => {
                let known: Vec<&str> = self.0.iter().map(|definition| &*definition.name).chain(preset::NAMES).collect();
                Err(Error::new(ErrorCode::UnknownPreset, "preset", "There is no preset or name {}.")
                    .quoted(name)
                    .suggest(name, &known))
            }
            _ => Ok(description),
        }
    }
}
