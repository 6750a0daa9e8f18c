//! Describes what crosses the boundary, for the build.

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Layout {
    Nothing,
    Number,
    Boolean,
    Text,
    Ease,
    Optional { item: Box<Self> },
    List { item: Box<Self> },
    Tuple { items: Vec<Self> },
    Record { name: &'static str, fields: Vec<Field> },
    Choice { name: &'static str, fields: Vec<Field> },
    Word { name: &'static str, words: Vec<&'static str> },
    Opaque { name: &'static str },
}

#[derive(Serialize)]
pub(crate) struct Field {
    pub name: &'static str,
    pub layout: Layout,
}

pub(crate) trait HasLayout {
    fn layout() -> Layout;
}

/// The accessor serves only to give the field's type.
pub(crate) fn field<Record, T: HasLayout>(name: &'static str, _: fn(&Record) -> &T) -> Field {
    Field { name, layout: T::layout() }
}

/// The same for a variant, from its constructor.
pub(crate) fn variant<Choice, T: HasLayout>(name: &'static str, _: fn(T) -> Choice) -> Field {
    Field { name, layout: T::layout() }
}

/// The names of an enum's variants, which must be listed in the order of their numbers.
pub(crate) fn words(variants: &[(&'static str, usize)]) -> Vec<&'static str> {
    assert!(variants.iter().enumerate().all(|(place, (_, number))| place == *number), "{variants:?} is out of order");
    variants.iter().map(|(name, _)| *name).collect()
}

macro_rules! layouts {
    ($($type:ty => $layout:ident),*) => {$(
        impl HasLayout for $type {
            fn layout() -> Layout {
                Layout::$layout
            }
        }
    )*};
}

layouts!(() => Nothing, f64 => Number, i64 => Number, usize => Number, bool => Boolean, String => Text);
layouts!(super::Utf16 => Text, super::Ease => Ease);

impl<T: HasLayout> HasLayout for Option<T> {
    fn layout() -> Layout {
        Layout::Optional { item: Box::new(T::layout()) }
    }
}

impl<T: HasLayout> HasLayout for Vec<T> {
    fn layout() -> Layout {
        Layout::List { item: Box::new(T::layout()) }
    }
}

impl<A: HasLayout, B: HasLayout> HasLayout for (A, B) {
    fn layout() -> Layout {
        Layout::Tuple { items: vec![A::layout(), B::layout()] }
    }
}

impl<T: HasLayout, const N: usize> HasLayout for [T; N] {
    fn layout() -> Layout {
        Layout::Tuple { items: (0..N).map(|_| T::layout()).collect() }
    }
}
