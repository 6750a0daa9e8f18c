//! Numbers, arrays, typed arrays and `{x, y, z}` objects, as lists of numbers.

use js_sys::{Array, ArrayBuffer, Float32Array, Float64Array, Reflect};
use wasm_bindgen::prelude::*;

use super::input::wrong_type;
use super::{JsResult, record};
use crate::base::number::show;
use crate::step::kernel::finite;
use crate::{Error, ErrorCode};

pub(super) const AXES: [&str; 4] = ["x", "y", "z", "w"];

#[wasm_bindgen]
extern "C" {
    /// Copies between any two typed arrays, in one call.
    #[wasm_bindgen(catch, js_namespace = ["Float64Array", "prototype", "set"], js_name = call)]
    fn copy_in(into: &mut [f64], from: &JsValue) -> JsResult<()>;

    #[wasm_bindgen(catch, js_namespace = ["Float64Array", "prototype", "set"], js_name = call)]
    fn copy_out(into: &JsValue, from: &[f64]) -> JsResult<()>;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Number,
    Array,
    Typed,
    Axes,
}

pub(super) struct JsVector {
    pub source: JsValue,
    pub form: Form,
    pub numbers: Vec<f64>,
}

#[inline(never)]
pub(super) fn get(object: &JsValue, name: &str) -> JsResult<JsValue> {
    Reflect::get(object, &JsValue::from_str(name))
}

#[inline(never)]
pub(super) fn set(object: &JsValue, name: &str, value: &JsValue) -> JsResult<()> {
    if Reflect::set(object, &JsValue::from_str(name), value)? { Ok(()) } else { Err(read_only(name)) }
}

pub(super) fn read_only(name: &str) -> JsValue {
    Error::new(ErrorCode::InvalidValue, name, "{} is read-only or frozen. Pass an object that can be changed.", &[name])
        .into()
}

pub(super) fn is_list(value: &JsValue) -> bool {
    Array::is_array(value) || ArrayBuffer::is_view(value)
}

pub(super) fn length(list: &JsValue) -> JsResult<usize> {
    Ok(get(list, "length")?.as_f64().unwrap_or_default() as usize)
}

impl JsVector {
    /// `name` is for messages.
    pub fn read(name: &str, source: JsValue) -> JsResult<Self> {
        let refuse =
            |found: &JsValue| wrong_type(name, "a number, an array of numbers or an object with x, y and z", found);
        let mut numbers = Vec::new();
        let form = if let Some(number) = source.as_f64() {
            numbers.push(number);
            Form::Number
        } else if ArrayBuffer::is_view(&source) {
            numbers = vec![0.0; length(&source)?];
            copy_in(&mut numbers, &source).map_err(|_| refuse(&source))?;
            Form::Typed
        } else if Array::is_array(&source) {
            for index in 0..length(&source)? {
                let item = Reflect::get_u32(&source, index as u32)?;
                numbers.push(item.as_f64().ok_or_else(|| refuse(&item))?);
            }
            Form::Array
        } else {
            for axis in AXES.iter().filter(|_| source.is_object()) {
                let part = get(&source, axis)?;
                if part.is_undefined() {
                    break;
                }
                numbers.push(part.as_f64().ok_or_else(|| refuse(&part))?);
            }
            if numbers.is_empty() {
                return Err(refuse(&source));
            }
            Form::Axes
        };
        finite(name, &numbers)?;
        Ok(Self { source, form, numbers })
    }

    /// The same for a vector that will hold results, which an array of integers would truncate.
    pub fn read_state(name: &str, source: JsValue) -> JsResult<Self> {
        let vector = Self::read(name, source)?;
        if vector.form == Form::Typed && !vector.is_single_precision() && !vector.has_tag("[object Float64Array]") {
            return Err(wrong_type(name, "a Float32Array or a Float64Array", &vector.source));
        }
        Ok(vector)
    }

    fn has_tag(&self, tag: &str) -> bool {
        super::input::describe(&self.source) == tag
    }

    pub fn is_single_precision(&self) -> bool {
        self.form == Form::Typed && self.has_tag("[object Float32Array]")
    }

    pub fn fresh(form: Form, numbers: Vec<f64>) -> JsResult<JsValue> {
        Self { source: JsValue::UNDEFINED, form, numbers }.to_js()
    }

    pub fn check_length(name: &str, numbers: &[f64], length: usize) -> JsResult<()> {
        if numbers.len() == length {
            return Ok(());
        }
        let parts: &[&str] = &[name, &show(length as f64), &show(numbers.len() as f64)];
        Err(Error::new(ErrorCode::InvalidValue, name, "{} must have a length of {} to match, but has {}.", parts)
            .into())
    }

    /// Updates it in place. A number is replaced, in `holder` under `name`.
    pub fn write(&self, holder: &JsValue, name: &str) -> JsResult<()> {
        match self.form {
            Form::Number => set(holder, name, &self.numbers[0].into()),
            _ => self.fill(&self.source),
        }
    }

    /// A new value of the same form. An object with axes becomes a plain one.
    pub fn to_js(&self) -> JsResult<JsValue> {
        let length = self.numbers.len() as u32;
        let fresh = match self.form {
            Form::Number => return Ok(self.numbers[0].into()),
            Form::Array => Array::new().into(),
            Form::Typed if self.is_single_precision() => Float32Array::new_with_length(length).into(),
            Form::Typed => Float64Array::new_with_length(length).into(),
            Form::Axes => record(&[])?,
        };
        self.fill(&fresh)?;
        Ok(fresh)
    }

    fn fill(&self, container: &JsValue) -> JsResult<()> {
        if self.form == Form::Typed {
            return copy_out(container, &self.numbers);
        }
        for (index, &number) in self.numbers.iter().enumerate() {
            if self.form == Form::Axes {
                set(container, AXES[index % 4], &number.into())?;
            } else if !Reflect::set_u32(container, index as u32, &number.into())? {
                return Err(read_only("array"));
            }
        }
        Ok(())
    }
}
