//! Remembers the answers of costly calls. In an outage, thousands of pods ask the same question of hundreds of nodes.

use std::rc::Rc;

use foldhash::HashMap;

use super::eval::Read;
use super::text::Text;
use super::value::{List, Source, Value};
use crate::index::ObjectId;
use crate::model::Subject;

/// A call of fewer steps is quicker to repeat than to remember.
pub const WORTH_KEEPING: u64 = 500;
/// Few of them are ever quoted.
const MOST_READS: usize = 32;

/// The calls of each function, which is known by its address.
#[derive(Default)]
pub struct Memo<'a>(HashMap<usize, HashMap<Vec<Argument<'a>>, Answer<'a>>>);

#[derive(PartialEq, Eq, Hash)]
enum Argument<'a> {
    Null,
    Text(Text<'a>),
    Object(ObjectId),
    Missing(Rc<Subject>),
    /// A part of an object, by its content.
    Part(String),
    /// By its address, which the answer keeps from being used again.
    List(usize),
}

struct Answer<'a> {
    value: Value<'a>,
    reads: Vec<Read<'a>>,
    _lists: Vec<Rc<List<'a>>>,
}

impl<'a> Memo<'a> {
    pub fn recall(&self, function: usize, arguments: &[Value<'a>]) -> Option<(&Value<'a>, &[Read<'a>])> {
        let answer = self.0.get(&function)?.get(&key(arguments)?)?;
        Some((&answer.value, &answer.reads))
    }

    pub fn keep(&mut self, function: usize, arguments: &[Value<'a>], value: &Value<'a>, reads: &[Read<'a>]) {
        // A list that nothing else holds will not come again.
        if arguments.iter().any(|value| matches!(value, Value::List(list) if Rc::strong_count(list) == 1)) {
            return;
        }
        // Another object with an equal part must not be shown this one's lines.
        let owner =
            |value: &Value<'a>| if let Value::Node(_, Source::Object(it)) = value { Some(it.id()) } else { None };
        let owners: Vec<ObjectId> = arguments.iter().filter_map(owner).collect();
        let mut parts = Vec::new();
        value.flatten_into(&mut parts);
        if !owners.is_empty() && parts.iter().any(|part| matches!(part, Value::Node(..) | Value::Record(_))) {
            return;
        }
        let is_shared = |read: &&Read<'a>| !matches!(read, Read::Field { source: Source::Object(object), .. } if owners.contains(&object.id()));
        let shared = reads.iter().filter(is_shared).enumerate();
        let kept = shared.filter(|(at, read)| *at < MOST_READS || matches!(read, Read::Absence(_)));
        let list = |value: &Value<'a>| if let Value::List(list) = value { Some(Rc::clone(list)) } else { None };
        let answer = Answer {
            value: value.clone(),
            reads: kept.map(|(_, read)| read.clone()).collect(),
            _lists: arguments.iter().filter_map(list).collect(),
        };
        self.0.entry(function).or_default().extend(key(arguments).map(|key| (key, answer)));
    }
}

fn key<'a>(arguments: &[Value<'a>]) -> Option<Vec<Argument<'a>>> {
    let argument = |value: &Value<'a>| match value {
        Value::Null => Some(Argument::Null),
        Value::Text(text) => Some(Argument::Text(text.clone())),
        Value::Object(object) => Some(Argument::Object(object.id())),
        Value::Missing(subject) => Some(Argument::Missing(Rc::clone(subject))),
        Value::Node(node, Source::Object(_)) => Some(Argument::Part(node.to_json().to_string())),
        Value::List(list) => Some(Argument::List(Rc::as_ptr(list).addr())),
        _ => None,
    };
    arguments.iter().map(argument).collect()
}
