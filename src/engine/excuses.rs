//! Finds the normal operation, if the bundle shows one, that accounts for an object's being down.

use std::sync::{Mutex, PoisonError};

use chrono::TimeDelta;
use foldhash::HashMap;

use super::Engine;
use crate::expr::{Context, Expression, Value};
use crate::index::{Object, ObjectId};
use crate::kb::{RestsOn, is_of_kinds};
use crate::time::{Age, Timestamp};

/// An operation that is under way.
#[derive(Clone)]
pub struct Excuse {
    /// A clause, such as "the machine-config daemon is rebooting Node worker-1".
    pub says: String,
    /// The operation has a time limit of its own, and is within it.
    pub is_timed: bool,
    /// The objects themselves show that it is getting on, so it holds without a clock.
    pub is_advancing: bool,
}

/// What each operation, by its position, came to for each object. Many pods wait for one node.
#[derive(Default)]
pub(super) struct Excuses(Mutex<HashMap<Question, Option<Excuse>>>);

type Question = (usize, Option<ObjectId>);

/// Whether something of this age is known to be within `limit`, or may be and is seen to be getting on.
pub(super) fn is_in_time(age: Age, limit: TimeDelta, is_advancing: bool) -> bool {
    match age {
        Age::Known(age) => age < limit,
        Age::AtLeast(age) => age < limit && is_advancing,
        Age::Unknown => false,
    }
}

impl Excuses {
    pub(super) fn forget(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

impl<'a> Engine<'a> {
    /// Any operation for this kind of object that covers it.
    pub fn excuse_for(&self, context: &Context<'a>, object: &'a Object) -> Option<Excuse> {
        let operations = self.kb.relations.operations.iter().enumerate();
        operations
            .filter(|(_, operation)| !operation.from.is_empty())
            .find_map(|(at, _)| self.apply(context, at, Some(object)))
    }

    /// Each of the named operations that covers the cluster or one of these objects.
    pub(super) fn excuses(
        &self,
        context: &Context<'a>,
        names: &[String],
        objects: &[&'a Object],
    ) -> impl Iterator<Item = Excuse> {
        self.excuses_before(context, self.kb.relations.operations.len(), names, objects)
    }

    pub(super) fn age(&self, time: Timestamp, path: &str) -> Age {
        self.world.cluster.facts().span.as_ref().map_or(Age::Unknown, |span| span.age_in(path, time))
    }

    fn excuses_before(
        &self,
        context: &Context<'a>,
        end: usize,
        names: &[String],
        objects: &[&'a Object],
    ) -> impl Iterator<Item = Excuse> {
        let operations = self.kb.relations.operations[..end].iter().enumerate();
        operations.filter(|(_, operation)| names.contains(&operation.name)).filter_map(
            |(at, operation)| match operation.from.is_empty() {
                true => self.apply(context, at, None),
                false => objects.iter().find_map(|object| self.apply(context, at, Some(object))),
            },
        )
    }

    fn apply(&self, context: &Context<'a>, position: usize, object: Option<&'a Object>) -> Option<Excuse> {
        let operation = &self.kb.relations.operations[position];
        if object.is_some_and(|object| !is_of_kinds(&operation.from, &object.kind().group, &object.kind().kind)) {
            return None;
        }
        let known = || self.excuses.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (position, object.map(Object::id));
        if let Some(excuse) = known().get(&key) {
            return excuse.clone();
        }
        let excuse = self.work_out(context, position, object);
        known().insert(key, excuse.clone());
        excuse
    }

    /// What the bundle cannot tell excuses nothing, so an expression that is unknown or wrong counts as null.
    fn work_out(&self, context: &Context<'a>, position: usize, object: Option<&'a Object>) -> Option<Excuse> {
        let (operation, this) = (&self.kb.relations.operations[position], Value::from(object));
        let value = |expression: &'a Expression| expression.evaluate(context.renew(), &this, &[]).unwrap_or_default();
        let holds = |expression: &'a Expression| matches!(value(expression), Value::Bool(true));
        let timing = match &operation.limit {
            Some((since, lasts)) => {
                let Value::Duration(limit) = value(lasts) else { return None };
                Some((self.age(value(since).as_time()?, object.map_or("", Object::path)), limit))
            }
            None => None,
        };
        // The age comes first, as it costs least.
        if timing.is_some_and(|(age, limit)| !is_in_time(age, limit, true))
            || !operation.when.as_ref().is_none_or(holds)
        {
            return None;
        }
        let covering = |objects: &[&'a Object]| {
            let mut excuses = self.excuses_before(context, position, &operation.during, objects);
            let first = excuses.next()?;
            Some(if first.is_advancing { first } else { excuses.find(|it| it.is_advancing).unwrap_or(first) })
        };
        let each = |list: &'a Expression| {
            let mut parts = Vec::new();
            value(list).flatten_into(&mut parts);
            parts.into_iter().map(|part| if let Value::Object(part) = part { covering(&[part]) } else { None })
        };
        let beneath = match &operation.rests_on {
            _ if operation.during.is_empty() => Vec::new(),
            RestsOn::Itself => vec![covering(object.as_slice())?],
            RestsOn::AllOf(list) => each(list).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())?,
            RestsOn::OneOf(list) => vec![each(list).flatten().next()?],
        };
        let all_beneath = |test: fn(&Excuse) -> bool| !beneath.is_empty() && beneath.iter().all(test);
        let is_advancing = operation.advancing.as_ref().is_some_and(holds) || all_beneath(|it| it.is_advancing);
        if timing.is_some_and(|(age, limit)| !is_in_time(age, limit, is_advancing)) {
            return None;
        }
        let says = match &operation.says {
            Some(says) => says.prose(context.renew(), &this, &[]).ok()?,
            None => beneath.first()?.says.clone(),
        };
        Some(Excuse { says, is_timed: timing.is_some() || all_beneath(|it| it.is_timed), is_advancing })
    }
}
