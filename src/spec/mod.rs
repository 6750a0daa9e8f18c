//! From a description to a checked spring.

mod arguments;
pub(crate) mod builder;
pub(crate) mod preset;
pub(crate) mod spring;
pub(crate) mod vocabulary;
