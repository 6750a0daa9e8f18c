//! From the properties that a user names to one change for each CSS property.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::trim;
use crate::css::axis::{self, AXES};
use crate::css::{Property, Value};

/// A property, and the CSS values that it moves between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change<'a> {
    /// In camelCase or kebab-case. It may also be one axis of a transform: `translateX`, `scaleY`, `rotateZ`.
    pub property: &'a str,
    /// The value at the start.
    pub from: &'a str,
    /// The value at rest.
    pub to: &'a str,
}

/// Properties, each at most once, which can be found by name in constant time.
struct Index {
    properties: Vec<Property>,
    /// Open addressing: a place in `properties`, or none. std's hash map would add kilobytes to the wasm.
    slots: Vec<Option<usize>>,
}

impl Index {
    fn of(names: &mut dyn ExactSizeIterator<Item = &str>) -> Result<Self> {
        let mut index = Self { properties: Vec::new(), slots: vec![None; 2 * names.len() + 1] };
        for name in names {
            let property = Property::css(name)?;
            let slot = index.slot(&property);
            if index.slots[slot].replace(index.properties.len()).is_some() {
                return Err(given_twice(name));
            }
            index.properties.push(property);
        }
        Ok(index)
    }

    /// The slot that has this property, or else the free one for it.
    fn slot(&self, property: &Property) -> usize {
        let name = property.standard_name();
        // FNV-1a.
        let hash = name.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let mut slot = hash as usize % self.slots.len();
        while self.slots[slot].is_some_and(|place| self.properties[place].standard_name() != name) {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    #[cfg(feature = "wasm-keyframes")]
    fn find(&self, property: &Property) -> Option<usize> {
        self.slots[self.slot(property)]
    }
}

fn given_twice(property: &str) -> Error {
    Error::about(ErrorCode::Conflict, property, "{} is given twice, under different names. Keep one.")
}

/// Names and values.
#[cfg(feature = "wasm-keyframes")]
pub(crate) type Declarations = [(String, String)];

#[cfg(feature = "wasm-keyframes")]
fn index_of(list: &Declarations) -> Result<Index> {
    Index::of(&mut list.iter().map(|(name, _)| name.as_str()))
}

#[cfg(feature = "wasm-keyframes")]
fn missing(name: &str, side: &str) -> Error {
    let template = "{} is missing from `{}`. Give each property at both ends.";
    Error::new(ErrorCode::Conflict, name, template).quoted(name).text(side)
}

/// Matches two lists, in the order of the second.
#[cfg(feature = "wasm-keyframes")]
pub(crate) fn pair<'a>(from: &'a Declarations, to: &'a Declarations) -> Result<Vec<Change<'a>>> {
    let (starts, ends) = (index_of(from)?, index_of(to)?);
    for ((name, _), property) in from.iter().zip(&starts.properties) {
        ends.find(property).ok_or_else(|| missing(name, "to"))?;
    }
    let mut changes = Vec::new();
    for ((name, end), property) in to.iter().zip(&ends.properties) {
        let start = starts.find(property).ok_or_else(|| missing(name, "from"))?;
        changes.push(Change { property: name, from: &from[start].1, to: end });
    }
    Ok(changes)
}

/// For each property of `from`, its value in each of the goals.
#[cfg(feature = "wasm-keyframes")]
pub(crate) fn line_up<'a>(
    from: &Declarations,
    goals: &'a [Vec<(String, String)>],
) -> Result<Vec<Vec<Option<&'a str>>>> {
    let (starts, mut rows) = (index_of(from)?, Vec::new());
    from.iter().for_each(|_| rows.push(vec![None; goals.len()]));
    for (step, goal) in goals.iter().enumerate() {
        for ((name, value), property) in goal.iter().zip(&index_of(goal)?.properties) {
            rows[starts.find(property).ok_or_else(|| missing(name, "from"))?][step] = Some(value.as_str());
        }
    }
    Ok(rows)
}

/// Calls `visit` for each CSS property, in order. The axes of one are joined, at the place of the first.
pub(crate) fn for_each_property(
    changes: &[Change],
    visit: &mut dyn FnMut(&Change, Property) -> Result<()>,
) -> Result<()> {
    let properties = Index::of(&mut changes.iter().map(|change| change.property))?.properties;
    // For each of `AXES`, the changes of its three axes and of the property itself.
    let mut groups = [[None; 4]; AXES.len()];
    let place_of = |property: &Property| {
        axis::find(&property.name).or_else(|| AXES.iter().position(|axes| property.is(axes.property)).zip(Some(3)))
    };
    for (change, property) in changes.iter().zip(&properties) {
        if let Some((group, part)) = place_of(property) {
            groups[group][part] = Some(change);
        }
    }
    let mut is_done = [false; AXES.len()];
    for (change, property) in changes.iter().zip(properties) {
        let group = place_of(&property).map(|(group, _)| group);
        let Some(group) = group.filter(|group| groups[*group][..3].iter().any(Option::is_some)) else {
            visit(change, property)?;
            continue;
        };
        let (axes, [x, y, z, whole]) = (&AXES[group], groups[group]);
        if let Some(whole) = whole.filter(|_| axes.property == axes.stem) {
            return Err(given_twice(whole.property));
        }
        for text in [change.from, change.to].into_iter().filter(|_| whole != Some(change)) {
            if Value::parse(text, &property, change.property)?.0.len() > 1 {
                return Err(Error::expected(ErrorCode::InvalidValue, change.property, "one value").quoted(text));
            }
        }
        if !std::mem::replace(&mut is_done[group], true) {
            let from = axes.join(whole.map_or("", |whole| trim(whole.from)), [x, y, z].map(|axis| Some(axis?.from)));
            let to = axes.join(whole.map_or("", |whole| trim(whole.to)), [x, y, z].map(|axis| Some(axis?.to)));
            visit(&Change { from: &from, to: &to, ..*change }, Property::css(axes.property)?)?;
        }
    }
    Ok(())
}
