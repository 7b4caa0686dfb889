//! Reads JSON into types that derive `Deserialize`.
//!
//! `serde_json` would compile a parser into each of those, and a second visitor that matches names:
//! a tenth of the browser player. Here it only parses to a tree. A type is then handed its fields in
//! their order and its variant by number, which takes very little code. A field that may be absent
//! needs `#[serde(default)]`, even if it is an `Option`.

use std::fmt::Display;

use serde::de::value::U32Deserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, Expected, SeqAccess, Unexpected, VariantAccess,
    Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Value;

type Result<T> = std::result::Result<T, JsonError>;
type Names = &'static [&'static str];

/// It starts with the names of the fields that lead to the fault.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct JsonError(Box<str>);

pub struct Json(Value);

impl Json {
    pub fn parse(text: &[u8]) -> Result<Self> {
        serde_json::from_slice(text).map(Self).map_err(|error| because(&error))
    }

    /// Leaves null in its place. A tree can be a hundred times its text, so none should be copied.
    pub fn take(&mut self, field: &str) -> Option<Value> {
        self.0.get_mut(field).map(Value::take).filter(|value| !value.is_null())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(Reader(&self.0))
    }
}

pub fn read<T: DeserializeOwned>(text: &[u8]) -> Result<T> {
    Json::parse(text)?.read()
}

fn because(cause: &dyn Display) -> JsonError {
    JsonError(cause.to_string().into())
}

fn must_be(kind: &str) -> JsonError {
    because(&format_args!("it must be {kind}"))
}

/// The usual messages would bring along the code that prints floats.
impl serde::de::Error for JsonError {
    fn custom<T: Display>(cause: T) -> Self {
        because(&cause)
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        must_be("of another type")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        must_be("in range")
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        because(&"it is missing")
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl<'a> Reader<'a> {
    /// The variant's number, and what it holds.
    fn variant(self, names: Names) -> Result<Variant<'a>> {
        let entry = self.0.as_object().and_then(|object| object.iter().next());
        let (name, content) = entry.map_or((self.0.as_str(), self.0), |it| (Some(it.0), it.1));
        let number = names.iter().position(|&known| Some(known) == name);
        Ok(Variant(number.ok_or_else(|| must_be("a known kind"))? as u32, Reader(content)))
    }
}

macro_rules! scalars {
    ($($kind:literal, $take:ident, $visit:ident: $($method:ident)*;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.0.$take().ok_or_else(|| must_be($kind))?)
        }
    )*)*};
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = JsonError;

    scalars! {
        "true or false", as_bool, visit_bool: deserialize_bool;
        "a count", as_u64, visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        "an integer", as_i64, visit_i64: deserialize_i32 deserialize_i64;
        "a number", as_f64, visit_f64: deserialize_f32 deserialize_f64;
        "text", as_str, visit_str: deserialize_char deserialize_str deserialize_string;
    }

    forward_to_deserialize_any! {
        i8 i16 bytes byte_buf unit_struct tuple_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.0.deserialize_any(visitor).map_err(|error| because(&error))
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(Items(self.0.as_array().ok_or_else(|| must_be("a list"))?.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value> {
        let mut fields = Fields { object: self.0, names, taken: 0 };
        visitor.visit_seq(&mut fields).map_err(|error| fields.locate(error))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }
}

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = JsonError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Reader(item))).transpose()
    }
}

struct Fields<'a> {
    object: &'a Value,
    names: Names,
    taken: usize,
}

impl<'a> Fields<'a> {
    fn take(&mut self) -> Option<Reader<'a>> {
        let name = self.names.get(self.taken)?;
        self.taken += 1;
        self.object.get(name).map(Reader)
    }

    fn locate(&self, error: JsonError) -> JsonError {
        match self.names[..self.taken].last().filter(|_| self.object.is_object()) {
            Some(name) => because(&format_args!("`{name}`: {error}")),
            None => must_be("an object"),
        }
    }
}

impl<'de> SeqAccess<'de> for Fields<'de> {
    type Error = JsonError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.take().map(|field| seed.deserialize(field)).transpose()
    }
}

struct Variant<'a>(u32, Reader<'a>);

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = JsonError;
    type Variant = Reader<'de>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader<'de>)> {
        Ok((seed.deserialize(U32Deserializer::<JsonError>::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for Reader<'de> {
    type Error = JsonError;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    enum Shape {
        Dot,
        Line(i32, f32),
        Letter(char),
        Ring { radius: u8 },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Drawing {
        #[serde(default)]
        title: Option<String>,
        shapes: Vec<Shape>,
        #[serde(default)]
        notes: Value,
    }

    #[test]
    fn it_reads_what_serde_json_does() {
        for text in [
            r#"{"shapes": [], "unknown": [1], "title": null}"#,
            r#"{"notes": {"a": [1.5, null]}, "title": "é\n", "shapes": ["Dot", {"Letter": "é"}]}"#,
            r#"{"shapes": [{"Line": [-1, 2]}, {"Ring": {"radius": 255}}]}"#,
        ] {
            let expected: Drawing = serde_json::from_str(text).unwrap();
            assert_eq!(read::<Drawing>(text.as_bytes()).unwrap(), expected);
        }
    }

    #[test]
    fn an_error_names_the_field() {
        for (text, message) in [
            ("{", "EOF while parsing an object at line 1 column 1"),
            ("[]", "it must be an object"),
            ("{}", "`shapes`: it is missing"),
            (r#"{"title": 1}"#, "`title`: it must be text"),
            (r#"{"shapes": ["Square"]}"#, "`shapes`: it must be a known kind"),
            (r#"{"shapes": [{"Ring": {"radius": -1}}]}"#, "`shapes`: `radius`: it must be a count"),
            (
                r#"{"shapes": [{"Ring": {"radius": 256}}]}"#,
                "`shapes`: `radius`: it must be in range",
            ),
        ] {
            assert_eq!(read::<Drawing>(text.as_bytes()).unwrap_err().to_string(), message);
        }
    }
}
