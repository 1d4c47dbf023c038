//! Evaluates terms in three-valued logic, within a budget of steps, and remembers what was read on the way to a
//! true answer so that it can be shown as evidence.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::compile::{Expression, Loop, RegexUse, Term};
use super::lookups::cluster_record;
use super::memo::{Memo, WORTH_KEEPING};
use super::regex::LazyRegex;
use super::value::{Halt, Outcome, Record, Source, Value, deferred};
use super::world::World;
use crate::document::{Node, Shape};
use crate::index::{Coverage, Object};
use crate::model::{Request, Subject};
use crate::time::GatherSpan;

/// One thread's evaluation of one signature or relation.
pub struct Context<'a> {
    pub world: &'a World<'a>,
    steps_left: Cell<u64>,
    reads: RefCell<Vec<Read<'a>>>,
    keeps_dead_ends: bool,
    /// What pasted text does not show counts as absent.
    is_lenient: Cell<bool>,
    cluster: OnceCell<Value<'a>>,
    pub(super) memo: RefCell<Memo<'a>>,
}

/// Something that an answer rests on.
#[derive(Clone)]
pub enum Read<'a> {
    Field { node: Node<'a>, parent: Node<'a>, source: Source<'a> },
    Record(Rc<Record<'a>>),
    Absence(Rc<(Subject, Coverage)>),
}

struct Frame<'f, 'a> {
    this: &'f Value<'a>,
    variables: &'f [Value<'a>],
    locals: Vec<Value<'a>>,
}

impl Expression {
    pub fn evaluate<'a>(&'a self, context: &Context<'a>, this: &Value<'a>, variables: &[Value<'a>]) -> Outcome<'a> {
        context.term(
            self.term().map_err(|why| Halt::Error(why.clone()))?,
            &mut Frame { this, variables, locals: Vec::new() },
        )
    }

    /// For words that must be given: what pasted text does not show counts as absent.
    pub fn guess<'a>(&'a self, context: &Context<'a>, this: &Value<'a>, variables: &[Value<'a>]) -> Outcome<'a> {
        let was_lenient = context.is_lenient.replace(true);
        let outcome = self.evaluate(context, this, variables);
        context.is_lenient.set(was_lenient);
        outcome
    }

    pub fn holds<'a>(&'a self, context: &Context<'a>, this: &Value<'a>, variables: &[Value<'a>]) -> Result<bool, Halt> {
        self.evaluate(context, this, variables)?.as_condition()
    }
}

impl<'a> Context<'a> {
    pub fn new(world: &'a World<'a>) -> Self {
        let (steps_left, reads, cluster, memo, is_lenient) = Default::default();
        let context = Self { world, steps_left, reads, keeps_dead_ends: false, is_lenient, cluster, memo };
        context.renew();
        context
    }

    /// Starts on another question with a full budget, and keeps what it has worked out.
    pub fn renew(&self) -> &Self {
        self.steps_left.set(10_000_000 + 1_000 * self.world.cluster.objects().len() as u64);
        self.reads.borrow_mut().clear();
        self
    }

    /// Also remembers the reads that led to a false answer, to explain why something did not match.
    pub fn keeping_dead_ends(self) -> Self {
        Self { keeps_dead_ends: true, ..self }
    }

    /// What has been read since the last call.
    pub fn take_reads(&self) -> Vec<Read<'a>> {
        self.reads.take()
    }

    /// The same without giving up their memory, which the next of many objects needs again.
    pub fn drain_reads<T>(&self, look: impl FnOnce(&[Read<'a>]) -> T) -> T {
        let seen = look(&self.reads.borrow());
        self.forget_reads();
        seen
    }

    pub fn forget_reads(&self) {
        self.reads.borrow_mut().clear();
    }

    pub fn spend(&self, steps: usize) -> Result<(), Halt> {
        let left = self.steps_left.get().saturating_sub(steps as u64);
        self.steps_left.set(left);
        if left == 0 { Err(Halt::OutOfSteps) } else { Ok(()) }
    }

    pub fn span(&self) -> Result<&'a GatherSpan, Halt> {
        let need = || self.world.need("time of the gather", Request::DEFAULT_GATHER);
        self.world.cluster.facts().span.as_ref().ok_or_else(|| Halt::Unknown(Rc::new(need())))
    }

    pub(super) fn note(&self, read: Read<'a>) {
        self.reads.borrow_mut().push(read);
    }

    /// The object, if fields of it may be unknown.
    fn partial(&self, source: Source<'a>) -> Option<&'a Object> {
        match source {
            Source::Object(object) if object.is_partial() && !self.is_lenient.get() => Some(object),
            _ => None,
        }
    }

    fn unshown(&self, object: &Object) -> Halt {
        Halt::Unknown(Rc::new(self.world.need_of_fields(object)))
    }

    /// Fails for a map of which pasted text shows only some keys.
    pub(super) fn require_all_keys(&self, map: &Value<'a>) -> Result<(), Halt> {
        let Value::Node(node, source) = map else { return Ok(()) };
        self.partial(*source).filter(|object| object.is_open(*node)).map_or(Ok(()), |it| Err(self.unshown(it)))
    }

    /// Fails unless the object shows all that is at this path, or that nothing is.
    pub(super) fn require_path(&self, object: &'a Object, path: &str) -> Result<(), Halt> {
        self.partial(Source::Object(object)).filter(|it| !it.shows_all(path)).map_or(Ok(()), |it| Err(self.unshown(it)))
    }

    fn held(&self, value: Option<&Value<'a>>) -> Outcome<'a> {
        match value {
            Some(Value::Unshown(_)) if self.is_lenient.get() => Ok(Value::Null),
            Some(Value::Unshown(need)) => Err(Halt::Unknown(Rc::clone(need))),
            value => Ok(value.cloned().unwrap_or_default()),
        }
    }

    pub(super) fn field(&self, value: &Value<'a>, key: &str) -> Outcome<'a> {
        Ok(match value {
            Value::Null => Value::Null,
            Value::Node(parent, source) => match (parent.get(key), self.partial(*source)) {
                (None, Some(object)) if object.hides(*parent, key) => return Err(self.unshown(object)),
                (None, _) => Value::Null,
                (Some(node), Some(object)) if node.shape() == Shape::List && object.is_open(node) => {
                    let items = node.items().map(|item| Value::of_node(item, *source));
                    Value::open_list(items, Some(Rc::new(self.world.need_of_fields(object))))
                }
                (Some(node), _) => {
                    if !matches!(node.shape(), Shape::Map | Shape::List) {
                        self.note(Read::Field { node, parent: *parent, source: *source });
                    }
                    Value::of_node(node, *source)
                }
            },
            Value::Object(object) => {
                let root = || Value::Node(object.tree_with(key), Source::Object(object));
                match key {
                    "name" => Value::borrowed(object.name()),
                    "namespace" => Value::borrowed(object.namespace()),
                    "kind" => Value::borrowed(&object.kind().kind),
                    "group" => Value::borrowed(&object.kind().group),
                    "labels" | "annotations" => self.field(&root().peek("metadata"), key)?,
                    _ => self.field(&root(), key)?,
                }
            }
            Value::Missing(subject) => match key {
                "name" => subject.name.as_str().into(),
                "namespace" => subject.namespace.as_deref().unwrap_or_default().into(),
                "kind" => subject.kind.as_str().into(),
                "group" => subject.group.as_str().into(),
                _ => Value::Null,
            },
            Value::Record(record) => {
                if record.quote.is_some() {
                    self.note(Read::Record(record.clone()));
                }
                value.peek(key)
            }
            other => return Err(Halt::Error(format!("a {} has no field `{key}`", other.type_name()))),
        })
    }

    fn term(&self, term: &'a Term, frame: &mut Frame<'_, 'a>) -> Outcome<'a> {
        self.spend(1)?;
        Ok(match term {
            Term::Null => Value::Null,
            Term::Bool(flag) => Value::Bool(*flag),
            Term::Int(number) => Value::Int(*number),
            Term::Float(number) => Value::Float(*number),
            Term::Text(text) => Value::borrowed(text),
            Term::Duration(span) => Value::Duration(*span),
            Term::This => frame.this.clone(),
            Term::Now => Value::Time(self.span()?.start()),
            Term::Cluster => self.cluster.get_or_init(|| cluster_record(self.world)).clone(),
            Term::Variable(slot) => self.held(frame.variables.get(*slot))?,
            Term::Local(depth) => self.held(frame.locals.iter().nth_back(*depth))?,
            Term::Field(operand, key) => return self.field(&self.term(operand, frame)?, key),
            Term::List(items) => {
                let (mut items, mut open) = (self.deferred_terms(items, frame)?, None);
                items.retain(|item| match item {
                    Value::Unshown(need) => {
                        open = Some(Rc::clone(need));
                        false
                    }
                    _ => true,
                });
                Value::open_list(items, open)
            }
            Term::Map(entries) => {
                let mut fields = Vec::with_capacity(entries.len());
                for (key, value) in entries {
                    fields.push((self.term(key, frame)?.to_string(), self.term(value, frame)?));
                }
                Value::record(fields, None)
            }
            Term::Either(decisive, sides) => {
                Value::Bool(self.decide(*decisive, sides.iter(), |side| self.term(side, frame))?)
            }
            Term::Choice(parts) => {
                let chosen = if self.test(true, || self.term(&parts[0], frame))? { 1 } else { 2 };
                self.term(&parts[chosen], frame)?
            }
            Term::Loop(kind, parts) => self.repeat(*kind, &self.term(&parts[0], frame)?, &parts[1], frame)?,
            Term::Bind(parts) => self.with_local(deferred(self.term(&parts[0], frame))?, &parts[1], frame)?,
            Term::Apart(expression) => expression.evaluate(self, frame.this, frame.variables)?,
            Term::Regex(purpose, text, regex) => self.search(*purpose, &self.term(text, frame)?, regex)?,
            Term::OneOf(value, texts, steps) => {
                let value = self.term(value, frame);
                self.spend(*steps)?;
                Value::Bool(match value? {
                    Value::Text(own) => texts.iter().any(|text| **text == *own),
                    Value::Null => false,
                    other => texts.iter().any(|text| other.equals(&Value::borrowed(text))),
                })
            }
            Term::Builtin(builtin, arguments) => match &arguments[..] {
                [a] => match self.term(a, frame) {
                    Err(halt) if halt.is_unshown() && builtin.name == "ifShown" => Ok(Value::Null),
                    a => (builtin.run)(self, &[a?]),
                },
                [a, b] => match (self.term(a, frame)?, self.term(b, frame)) {
                    (a, Err(halt)) if halt.is_unshown() && builtin.name == "orValue" && !a.is_null() => Ok(a),
                    (a, b) => (builtin.run)(self, &[a, b?]),
                },
                _ => (builtin.run)(self, &self.terms(arguments, frame)?),
            }?,
            Term::Defined(body, arguments) => self.call(body, self.deferred_terms(arguments, frame)?)?,
        })
    }

    fn call(&self, body: &'a Term, locals: Vec<Value<'a>>) -> Outcome<'a> {
        // No term lies at an odd address, so a guess is remembered apart.
        let function = std::ptr::from_ref(body).addr() + usize::from(self.is_lenient.get());
        if let Some((value, reads)) = self.memo.borrow().recall(function, &locals) {
            self.reads.borrow_mut().extend_from_slice(reads);
            return Ok(value.clone());
        }
        let (steps, first_read) = (self.steps_left.get(), self.reads.borrow().len());
        let mut frame = Frame { this: &Value::Null, variables: &[], locals };
        let value = self.term(body, &mut frame)?;
        if steps - self.steps_left.get() >= WORTH_KEEPING {
            self.memo.borrow_mut().keep(function, &frame.locals, &value, &self.reads.borrow()[first_read..]);
        }
        Ok(value)
    }

    fn terms(&self, terms: &'a [Term], frame: &mut Frame<'_, 'a>) -> Result<Vec<Value<'a>>, Halt> {
        terms.iter().map(|term| self.term(term, frame)).collect()
    }

    fn deferred_terms(&self, terms: &'a [Term], frame: &mut Frame<'_, 'a>) -> Result<Vec<Value<'a>>, Halt> {
        // With room for the variables of a function's loops.
        let mut values = Vec::with_capacity(terms.len() + 2);
        for term in terms {
            values.push(deferred(self.term(term, frame))?);
        }
        Ok(values)
    }

    fn with_local(&self, value: Value<'a>, body: &'a Term, frame: &mut Frame<'_, 'a>) -> Outcome<'a> {
        frame.locals.push(value);
        let outcome = self.term(body, frame);
        frame.locals.pop();
        outcome
    }

    /// Evaluates a condition, and forgets what it read unless it came out as `wanted`.
    fn test(&self, wanted: bool, condition: impl FnOnce() -> Outcome<'a>) -> Result<bool, Halt> {
        let mark = self.reads.borrow().len();
        let answer = condition().and_then(|value| value.as_condition());
        if !self.keeps_dead_ends && answer.as_ref().ok() != Some(&wanted) {
            self.reads.borrow_mut().truncate(mark);
        }
        answer
    }

    /// Kleene logic: one `decisive` operand settles the answer, whatever is unknown or wrong beside it.
    fn decide<T>(
        &self,
        decisive: bool,
        operands: impl Iterator<Item = T>,
        mut evaluate: impl FnMut(T) -> Outcome<'a>,
    ) -> Result<bool, Halt> {
        let mut answer = Ok(!decisive);
        for operand in operands {
            match self.test(true, || evaluate(operand)) {
                Ok(value) if value == decisive => return Ok(decisive),
                Ok(_) => {}
                Err(Halt::OutOfSteps) => return Err(Halt::OutOfSteps),
                Err(halt) => answer = answer.and(Err(halt)),
            }
        }
        answer
    }

    fn repeat(&self, kind: Loop, list: &Value<'a>, body: &'a Term, frame: &mut Frame<'_, 'a>) -> Outcome<'a> {
        let list = list.to_list()?;
        let mut apply = |item: &Value<'a>| self.with_local(item.clone(), body, frame);
        if let Loop::Exists | Loop::All = kind {
            let decisive = kind == Loop::Exists;
            let answer = self.decide(decisive, list.items.iter(), apply)?;
            if answer != decisive {
                list.require_whole()?;
            }
            return Ok(Value::Bool(answer));
        }
        let (mut kept, mut open) = (Vec::new(), list.open.clone());
        for item in &list.items {
            let result = match kind {
                Loop::Map => apply(item).map(Some),
                _ => self.test(true, || apply(item)).map(|holds| holds.then(|| item.clone())),
            };
            match result {
                Ok(Some(value)) if kind == Loop::Find => return Ok(value),
                Ok(value) => kept.extend(value),
                Err(Halt::Unknown(need)) => open = open.or(Some(need)),
                Err(halt) => return Err(halt),
            }
        }
        match (kind, open) {
            (Loop::Filter | Loop::Map, open) => Ok(Value::open_list(kept, open)),
            (_, Some(need)) if kept.len() < 2 => Err(Halt::Unknown(need)),
            (Loop::Find, _) => Ok(Value::Null),
            _ => Ok(Value::Bool(kept.len() == 1)),
        }
    }

    fn search(&self, purpose: RegexUse, text: &Value<'a>, regex: &LazyRegex) -> Outcome<'a> {
        let too_large = || Halt::Error("a regex is too large".into());
        let task = match text {
            Value::Text(text) => Some((&**text, regex.for_text(text).ok_or_else(too_large)?)),
            Value::Null => None,
            other => return Err(other.mismatch("a string")),
        };
        self.spend(task.map_or(0, |(text, _)| text.len()) / 64)?;
        let mut found = task.into_iter().flat_map(|(text, regex)| {
            let spans = regex.captures_iter(text).map(|all| all.iter().skip(1).flatten().next().or(all.get_group(0)));
            spans.map(|span| Value::from(span.and_then(|span| text.get(span.range()))))
        });
        Ok(match purpose {
            RegexUse::Matches => Value::Bool(task.is_some_and(|(text, regex)| regex.is_match(text))),
            RegexUse::Extract => found.next().unwrap_or_default(),
            RegexUse::ExtractAll => Value::list(found),
        })
    }
}
