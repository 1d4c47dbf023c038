//! What expressions compute with. Objects and their fields are views into the index, not copies.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use chrono::TimeDelta;

use super::text::Text;
use crate::document::{Node, Shape};
use crate::index::{File, Object};
use crate::model::{Evidence, Need, Subject};
use crate::time::{Timestamp, describe_duration};

#[derive(Clone, Default)]
pub enum Value<'a> {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Text<'a>),
    Time(Timestamp),
    /// Microseconds.
    Duration(TimeDelta),
    List(Rc<List<'a>>),
    Record(Rc<Record<'a>>),
    /// A map or list inside an object or file.
    Node(Node<'a>, Source<'a>),
    Object(&'a Object),
    /// An object that is known only by name.
    Missing(Rc<Subject>),
    /// What pasted text does not show. Only a variable holds it, and reading that is unknown.
    Unshown(Rc<Need>),
}

/// Where a node stands.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Object(&'a Object),
    File(&'a File),
}

#[derive(Clone, Default)]
pub struct List<'a> {
    pub items: Vec<Value<'a>>,
    /// Set where the cluster may hold more items than the bundle does.
    pub open: Option<Rc<Need>>,
}

/// A map that is not part of a document: a literal, an event, a log match.
#[derive(Default)]
pub struct Record<'a> {
    pub fields: Vec<(Text<'a>, Value<'a>)>,
    /// What to show as evidence for it.
    pub quote: Option<Evidence>,
}

/// Why an expression has no value.
#[derive(Clone, Debug)]
pub enum Halt {
    /// The third truth value: the answer depends on something that was not gathered.
    Unknown(Rc<Need>),
    Error(String),
    /// Unlike the others, no `&&` or `||` can absorb this one.
    OutOfSteps,
}

impl Halt {
    /// Whether all that is lacking is a field of a partial object.
    pub fn is_unshown(&self) -> bool {
        matches!(self, Self::Unknown(need) if need.is_field)
    }
}

/// Puts off a field's being unknown until the value is used, which it may never be.
pub fn deferred(outcome: Outcome<'_>) -> Outcome<'_> {
    match outcome {
        Err(Halt::Unknown(need)) if need.is_field => Ok(Value::Unshown(need)),
        other => other,
    }
}

pub type Outcome<'a> = Result<Value<'a>, Halt>;

impl<'a> Value<'a> {
    pub fn list(items: impl IntoIterator<Item = Value<'a>>) -> Self {
        Self::open_list(items, None)
    }

    pub fn open_list(items: impl IntoIterator<Item = Value<'a>>, open: Option<Rc<Need>>) -> Self {
        Self::List(Rc::new(List { items: items.into_iter().collect(), open }))
    }

    pub fn record<K: Into<Text<'a>>>(fields: impl IntoIterator<Item = (K, Self)>, quote: Option<Evidence>) -> Self {
        Self::Record(Rc::new(Record { fields: fields.into_iter().map(|(k, v)| (k.into(), v)).collect(), quote }))
    }

    /// Text that outlives the value, and so is not copied.
    pub fn borrowed(text: &'a str) -> Self {
        Self::Text(text.into())
    }

    pub fn of_node(node: Node<'a>, source: Source<'a>) -> Self {
        match node.shape() {
            Shape::Null => Self::Null,
            Shape::Bool => node.as_bool().into(),
            Shape::Int => node.as_i64().map_or_else(|| node.text().map(Text::from).into(), Self::Int),
            Shape::Float => node.as_f64().into(),
            Shape::String => node.text().map(Text::from).into(),
            Shape::List | Shape::Map => Self::Node(node, source),
        }
    }

    /// A file's tree if it is a map or a list, or else its text.
    pub fn of_file(file: &'a File) -> Self {
        let root = file.root().map(|root| Self::of_node(root, Source::File(file)));
        root.filter(|root| matches!(root, Self::Node(..))).unwrap_or_else(|| file.text().into())
    }

    pub fn of_json(json: serde_json::Value) -> Self {
        match json {
            serde_json::Value::Null => Self::Null,
            serde_json::Value::Bool(flag) => Self::Bool(flag),
            serde_json::Value::Number(number) => number.as_i64().map_or_else(|| number.as_f64().into(), Self::Int),
            serde_json::Value::String(text) => text.into(),
            serde_json::Value::Array(items) => Self::list(items.into_iter().map(Self::of_json)),
            serde_json::Value::Object(map) => Self::record(map.into_iter().map(|(k, v)| (k, Self::of_json(v))), None),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// Objects spell their times as text, so text that is a time counts as one.
    pub fn as_time(&self) -> Option<Timestamp> {
        match self {
            Self::Time(time) => Some(*time),
            Self::Text(text) => Timestamp::parse(text),
            _ => None,
        }
    }

    /// A missing field is false, as it is to Kubernetes.
    pub fn as_condition(&self) -> Result<bool, Halt> {
        match self {
            Self::Bool(flag) => Ok(*flag),
            Self::Null => Ok(false),
            other => Err(other.mismatch("true or false")),
        }
    }

    pub fn subject(&self) -> Option<Subject> {
        match self {
            Self::Object(object) => Some(object.subject()),
            Self::Missing(subject) => Some(Subject::clone(subject)),
            _ => None,
        }
    }

    /// The items of a list, or the keys of a map. A missing field has none.
    pub fn to_list(&self) -> Result<Rc<List<'a>>, Halt> {
        let items = match self {
            Self::List(list) => return Ok(list.clone()),
            Self::Node(node, source) if node.shape() == Shape::List => {
                node.items().map(|item| Self::of_node(item, *source)).collect()
            }
            other => {
                other.to_entries().map_err(|_| other.mismatch("a list"))?.into_iter().map(|e| Self::Text(e.0)).collect()
            }
        };
        Ok(Rc::new(List { items, open: None }))
    }

    pub fn to_entries(&self) -> Result<Vec<(Text<'a>, Value<'a>)>, Halt> {
        match self {
            Self::Null => Ok(Vec::new()),
            Self::Record(record) => Ok(record.fields.clone()),
            Self::Node(node, source) if node.shape() == Shape::Map => {
                Ok(node.entries().map(|(key, value)| (key.into(), Self::of_node(value, *source))).collect())
            }
            other => Err(other.mismatch("a map")),
        }
    }

    /// A field, without leaving a trace as evidence.
    pub fn peek(&self, key: &str) -> Self {
        match self {
            Self::Record(record) => record.fields.iter().find(|(name, _)| &**name == key).map(|(_, v)| v.clone()),
            Self::Node(node, source) => node.get(key).map(|child| Self::of_node(child, *source)),
            _ => None,
        }
        .unwrap_or_default()
    }

    /// This value, or each of its items if it is a list, with nulls left out.
    pub fn flatten_into(&self, flat: &mut Vec<Value<'a>>) {
        match self {
            Self::Null => {}
            list if list.is_list() => {
                list.to_list().iter().flat_map(|l| &l.items).for_each(|item| item.flatten_into(flat))
            }
            other => flat.push(other.clone()),
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_)) || matches!(self, Self::Node(node, _) if node.shape() == Shape::List)
    }

    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Null, _) | (_, Self::Null) => false,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => a.id() == b.id(),
            (Self::Missing(a), Self::Missing(b)) => a == b,
            (a, b) if a.is_list() && b.is_list() => a.to_list().ok().zip(b.to_list().ok()).is_some_and(|(a, b)| {
                a.items.len() == b.items.len() && a.items.iter().zip(&b.items).all(|(a, b)| a.equals(b))
            }),
            (Self::Record(_) | Self::Node(..), Self::Record(_) | Self::Node(..)) => {
                self.to_entries().ok().zip(other.to_entries().ok()).is_some_and(|(a, b)| {
                    a.len() == b.len() && a.iter().all(|(key, value)| value.equals(&other.peek(key)))
                })
            }
            (a, b) => a.compare(b) == Some(Ordering::Equal),
        }
    }

    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => Some(a.cmp(b)),
            (Self::Duration(a), Self::Duration(b)) => Some(a.cmp(b)),
            (Self::Bool(a), Self::Bool(b)) => Some(a.cmp(b)),
            (Self::Text(a), Self::Text(b)) => Some(str::cmp(a, b)),
            (Self::Time(_), _) | (_, Self::Time(_)) => Some(self.as_time()?.cmp(&other.as_time()?)),
            (a, b) => a.as_number()?.partial_cmp(&b.as_number()?),
        }
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Float(_) => "double",
            Self::Text(_) => "string",
            Self::Time(_) => "timestamp",
            Self::Duration(_) => "duration",
            Self::Object(_) | Self::Missing(_) => "object",
            list if list.is_list() => "list",
            _ => "map",
        }
    }

    pub fn mismatch(&self, wanted: &str) -> Halt {
        Halt::Error(format!("expected {wanted}, found {}", self.type_name()))
    }
}

impl List<'_> {
    /// Fails where the answer would need the items that were not gathered.
    pub fn require_whole(&self) -> Result<(), Halt> {
        self.open.clone().map_or(Ok(()), |need| Err(Halt::Unknown(need)))
    }

    /// Fails where pasted text shows only some of its items.
    pub fn require_shown(&self) -> Result<(), Halt> {
        self.require_whole().or_else(|halt| if halt.is_unshown() { Err(halt) } else { Ok(()) })
    }
}

/// How a value reads in a sentence.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => ((number * 100.0).round() / 100.0).fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::Time(time) => time.fmt(f),
            Self::Duration(span) => f.write_str(&describe_duration(*span)),
            Self::Object(object) => object.subject().fmt(f),
            Self::Missing(subject) => subject.fmt(f),
            list if list.is_list() => {
                const SHOWN: usize = 8;
                let list = list.to_list().unwrap_or_default();
                let shown: Vec<_> = list.items.iter().take(SHOWN).map(Self::to_string).collect();
                f.write_str(&shown.join(", "))?;
                if list.items.len() > SHOWN { write!(f, " and {} more", list.items.len() - SHOWN) } else { Ok(()) }
            }
            map => {
                let pairs: Vec<_> = map.to_entries().iter().flatten().map(|(k, v)| format!("{k}={v}")).collect();
                f.write_str(&pairs.join(","))
            }
        }
    }
}

macro_rules! value_from {
    ($($type:ty => $make:expr,)*) => {
        $(impl From<$type> for Value<'_> {
            fn from(value: $type) -> Self {
                $make(value)
            }
        })*
    };
}

value_from! {
    bool => Value::Bool,
    i64 => Value::Int,
    f64 => Value::Float,
    Timestamp => Value::Time,
    u64 => |number| Value::Int(i64::try_from(number).unwrap_or(i64::MAX)),
    usize => |number| Value::from(number as u64),
    &str => |text| Value::Text(Text::copy_of(text)),
    String => |text| Value::Text(Text::from(text)),
}

impl<'a> From<Text<'a>> for Value<'a> {
    fn from(text: Text<'a>) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a Object> for Value<'a> {
    fn from(object: &'a Object) -> Self {
        Self::Object(object)
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
