//! Typed data from a parsed JSON value.
//!
//! `serde_json` can do this too, but this one knows the path to a fault, takes `1.0` for `1` as some
//! engines write it, and compiles to less code, as a struct is read only from an object.

use std::cell::RefCell;
use std::fmt::Display;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{
    self, DeserializeSeed, Deserializer, Expected, MapAccess, SeqAccess, Unexpected, Visitor,
};
use serde_json::{Map, Value};

/// Past this, a float no longer tells one whole number from the next.
const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// What is wrong with a value.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(Box<str>);

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self(message.to_string().into())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    // The usual wording would link a second printer of floats.
    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let found: &dyn Display = match &found {
            Unexpected::Unsigned(number) => number,
            Unexpected::Signed(number) => number,
            Unexpected::Str(text) => text,
            Unexpected::Float(_) => &"a fraction",
            _ => return Self::custom(format_args!("expected {expected}")),
        };
        Self::custom(format_args!("expected {expected}, not {found}"))
    }
}

enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// The way to the value being read. A step is taken back only on success, so that after a fault it
/// leads there.
#[derive(Default)]
pub struct Trail<'a>(RefCell<Vec<Step<'a>>>);

impl<'a> Trail<'a> {
    /// The way as text, such as `sections[0].count`.
    pub fn path(&self) -> String {
        let text = |step: &Step| match step {
            Step::Key(key) => format!(".{key}"),
            Step::Index(index) => format!("[{index}]"),
        };
        let path: String = self.0.borrow().iter().map(text).collect();
        path.strip_prefix('.').unwrap_or(&path).into()
    }

    /// The last field on the way.
    pub fn field(&self) -> Option<String> {
        let key = |step: &Step| if let Step::Key(key) = *step { Some(key.into()) } else { None };
        self.0.borrow().iter().rev().find_map(key)
    }

    #[inline(never)]
    fn enter(&self, step: Step<'a>) {
        self.0.borrow_mut().push(step);
    }

    #[inline(never)]
    fn leave(&self) {
        self.0.borrow_mut().pop();
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'a, 't> {
    value: &'a Value,
    trail: &'t Trail<'a>,
}

impl<'a, 't> Reader<'a, 't> {
    pub const fn new(value: &'a Value, trail: &'t Trail<'a>) -> Self {
        Self { value, trail }
    }

    #[inline(never)]
    fn refusal(self, expected: &dyn Expected) -> Fault {
        let found = match self.value {
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".into(),
            plain => plain.to_string(),
        };
        de::Error::custom(format_args!("expected {expected}, not {found}"))
    }

    #[inline(never)]
    fn whole(self) -> Option<u64> {
        let float = self.value.as_f64().filter(|it| it.fract() == 0.0 && (0.0..EXACT).contains(it));
        self.value.as_u64().or(float.map(|it| it as u64))
    }

    fn fields(self, fields: &'a Map<String, Value>) -> Fields<'a, 't> {
        Fields { rest: fields.iter(), next: self }
    }
}

/// Defines each of some methods as another.
macro_rules! same_as {
    ($other:ident: $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'a>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Fault> {
            self.$other(visitor)
        }
    )*};
}

impl<'a> Deserializer<'a> for Reader<'a, '_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) => match (self.whole(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (None, Some(negative)) => visitor.visit_i64(negative),
                (None, None) => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Value::Bool(value) = *self.value else { return Err(self.refusal(&visitor)) };
        visitor.visit_bool(value)
    }

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.whole().ok_or_else(|| self.refusal(&"a whole number from 0 up"))?)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Value::String(text) = self.value else { return Err(self.refusal(&visitor)) };
        visitor.visit_borrowed_str(text)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Value::Array(items) = self.value else { return Err(self.refusal(&visitor)) };
        let mut items = Items { rest: items.iter().enumerate(), trail: self.trail };
        let list = visitor.visit_seq(&mut items)?;
        if items.rest.len() == 0 { Ok(list) } else { Err(self.refusal(&"fewer items")) }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Value::Object(fields) = self.value else { return Err(self.refusal(&"an object")) };
        visitor.visit_map(self.fields(fields))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.value {
            Value::String(word) => visitor.visit_enum(BorrowedStrDeserializer::new(word)),
            Value::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.fields(fields)))
            }
            _ => Err(self.refusal(&"a word, or an object with one key")),
        }
    }

    same_as!(deserialize_u64: deserialize_u8() deserialize_u16() deserialize_u32());
    same_as!(deserialize_str: deserialize_string() deserialize_char() deserialize_identifier());
    same_as!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&str, usize));
    same_as!(deserialize_map: deserialize_struct(&str, &[&str]));
    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i32 i64 f32 f64 bytes byte_buf unit unit_struct ignored_any
    }
}

struct Items<'a, 't> {
    rest: std::iter::Enumerate<std::slice::Iter<'a, Value>>,
    trail: &'t Trail<'a>,
}

impl<'a> SeqAccess<'a> for Items<'a, '_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((index, value)) = self.rest.next() else { return Ok(None) };
        self.trail.enter(Step::Index(index));
        let item = seed.deserialize(Reader::new(value, self.trail))?;
        self.trail.leave();
        Ok(Some(item))
    }
}

struct Fields<'a, 't> {
    rest: serde_json::map::Iter<'a>,
    /// The value of the key that was read last.
    next: Reader<'a, 't>,
}

impl<'a> Fields<'a, '_> {
    #[inline(never)]
    fn advance(&mut self) -> Option<&'a str> {
        let key;
        (key, self.next.value) = self.rest.next()?;
        self.next.trail.enter(Step::Key(key));
        Some(key)
    }
}

impl<'a> MapAccess<'a> for Fields<'a, '_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.advance().map(|key| seed.deserialize(BorrowedStrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let value = seed.deserialize(self.next)?;
        self.next.trail.leave();
        Ok(value)
    }
}
