//! A file of settings as a Rust value. The YAML libraries took longer over the knowledge base than a small analysis may.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

use super::{Arena, Document, Node, Shape, read};

/// Why a text is not the value that was wanted. Lines and columns count from 1.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Misfit {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// Reads YAML or JSON. A number or a flag where text is wanted counts as it is spelled, and null as an empty list or map.
pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Misfit> {
    let arena = read(text, Arena::default()).map_err(|error| Misfit {
        line: error.line as usize + 1,
        column: 1,
        message: error.message,
    })?;
    let document = Document::whole(text.to_owned(), 1, arena);
    T::deserialize(document.root()).map_err(|error| error.at_value(document.root()))
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { line: 0, column: 0, message: message.to_string() }
    }
}

impl Misfit {
    fn at_key(self, node: Node<'_>) -> Self {
        self.at(node, |_| 0)
    }

    fn at_value(self, node: Node<'_>) -> Self {
        let value = |rest: &str| node.text().and_then(|text| rest.find(text.lines().next()?));
        self.at(node, |rest| {
            let after_key = node.key().map_or(0, |key| key.len());
            rest.get(after_key..).and_then(value).map_or(0, |at| after_key + at)
        })
    }

    /// The innermost value is the one to blame, so a place that is set stays. `offset` counts from the key.
    fn at(self, node: Node<'_>, offset: impl Fn(&str) -> usize) -> Self {
        if self.line > 0 {
            return self;
        }
        let line = node.line_text(node.line()).unwrap_or_default();
        let key = node.key().and_then(|key| line.find(&*key)).unwrap_or(line.len() - line.trim_start().len());
        Self { line: node.line() as usize, column: line[..key + offset(&line[key..])].chars().count() + 1, ..self }
    }
}

/// A number may be in quotes, and have underscores between its digits.
macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
            let digits = self.text().filter(|_| self.shape() == Shape::String).map(|text| text.trim().replace('_', ""));
            match digits.map(|digits| (digits.parse(), digits.parse())) {
                Some((Ok(whole), _)) => visitor.visit_i64(whole),
                Some((_, Ok(number))) => visitor.visit_f64(number),
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'d> de::Deserializer<'d> for Node<'d> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape() {
            Shape::Null => visitor.visit_unit(),
            Shape::Bool => visitor.visit_bool(self.as_bool() == Some(true)),
            Shape::Int => match self.as_u64() {
                Some(number) => visitor.visit_u64(number),
                None => visitor.visit_i64(self.as_i64().unwrap_or_default()),
            },
            Shape::Float => visitor.visit_f64(self.as_f64().unwrap_or_default()),
            Shape::String => visit_text(self.text().unwrap_or_default(), visitor),
            Shape::List => visitor.visit_seq(Children::of(self)?),
            Shape::Map => visitor.visit_map(Children::of(self)?),
        }
    }

    fn deserialize_string<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.text() {
            Some(text) => visit_text(text, visitor),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_string(visitor)
    }

    fn deserialize_bool<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.text().and_then(|text| text.to_ascii_lowercase().parse().ok()) {
            Some(flag) => visitor.visit_bool(flag),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.shape() == Shape::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.shape() == Shape::Null { visitor.visit_seq(Children::of(self)?) } else { self.deserialize_any(visitor) }
    }

    fn deserialize_map<V: Visitor<'d>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape() {
            Shape::Null | Shape::Map => visitor.visit_map(Children::of(self)?),
            Shape::List => Err(de::Error::invalid_type(de::Unexpected::Seq, &visitor)),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'d>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'d>>(self, _: &str, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'d>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        match self.text() {
            Some(word) => visitor.visit_enum(word.into_deserializer()),
            None if self.shape() == Shape::Map && self.len() == 1 => {
                visitor.visit_enum(de::value::MapAccessDeserializer::new(Children::of(self)?))
            }
            None => self.deserialize_any(visitor),
        }
    }

    numbers! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i32 deserialize_i64 deserialize_f64
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'d>>
        i8 i16 f32 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

fn visit_text<'d, V: Visitor<'d>>(text: Cow<'d, str>, visitor: V) -> Result<V::Value, Misfit> {
    match text {
        Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
        Cow::Owned(text) => visitor.visit_string(text),
    }
}

/// The items of a list or the entries of a map that are yet to be read.
struct Children<'d>(std::vec::IntoIter<Node<'d>>);

impl<'d> Children<'d> {
    fn of(parent: Node<'d>) -> Result<Self, Misfit> {
        let mut children = Vec::with_capacity(parent.len());
        children.extend(parent.items());
        let (mut keys, mut merged) = (Vec::with_capacity(parent.len() - children.len()), Vec::new());
        for (key, child) in parent.entries() {
            if key == "<<" {
                merged.extend([child].into_iter().chain(child.items()).flat_map(Node::entries));
            } else {
                keys.push((key, children.len()));
                children.push(child);
            }
        }
        keys.sort_unstable();
        if let Some([_, (key, at)]) = keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(<Misfit as de::Error>::custom(format!("duplicate key `{key}`")).at_key(children[*at]));
        }
        if !merged.is_empty() {
            let mut keys = foldhash::HashSet::from_iter(keys.into_iter().map(|(key, _)| key));
            children.extend(merged.into_iter().filter_map(|(key, child)| keys.insert(key).then_some(child)));
        }
        Ok(Self(children.into_iter()))
    }
}

impl<'d> de::SeqAccess<'d> for Children<'d> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'d>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        self.0.next().map(|item| seed.deserialize(item).map_err(|error| error.at_value(item))).transpose()
    }
}

impl<'d> de::MapAccess<'d> for Children<'d> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'d>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        let Some(&entry) = self.0.as_slice().first() else { return Ok(None) };
        let key = entry.key().unwrap_or_default().into_deserializer();
        seed.deserialize(key).map(Some).map_err(|error: Misfit| error.at_key(entry))
    }

    fn next_value_seed<S: DeserializeSeed<'d>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        de::SeqAccess::next_element_seed(self, seed)?.ok_or_else(|| de::Error::custom("a key has no value"))
    }
}
