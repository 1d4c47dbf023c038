//! Finds, for each match, the other matches that could explain it.

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use chrono::TimeDelta;
use foldhash::HashMap;

use super::mentions::Mentions;
use crate::engine::{Engine, Match};
use crate::expr::{Context, Value, object_or_missing};
use crate::index::{Object, ObjectId};
use crate::kb::{MENTIONS, OWNS, Relation};
use crate::model::{Class, Confidence, Severity, Subject};
use crate::time::Timestamp;

/// A controller notices a fault late, and can date it after its first effects.
const CLOCK_SLACK: TimeDelta = TimeDelta::minutes(10);
/// How many objects without a finding of their own a link may pass through.
const LONGEST_DETOUR: usize = 4;
/// Alternatives are kept in case the best would close a cycle.
const CANDIDATES: usize = 4;
const MANY_TARGETS: usize = 16;
const LONGEST_CHAIN: usize = 20;

#[derive(Clone)]
pub struct Link {
    /// A position among the matches.
    pub cause: usize,
    pub reason: String,
    pub basis: Basis,
    /// The objects that it leads through, the farthest first.
    pub via: Vec<ObjectId>,
}

/// What a link rests on, from the surest to the least sure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// A more specific finding is about the same object.
    SameObject,
    /// The relation at this place in the signature's `follows`.
    Relation(usize),
    /// A more specific finding is about what owns the object.
    Owner,
}

/// The possible causes of each match, the best first.
pub fn find<'a>(engine: &Engine<'a>, matches: &[Match<'a>]) -> Vec<Vec<Link>> {
    let mut about: HashMap<&Subject, Vec<usize>> = HashMap::default();
    for (position, found) in
        matches.iter().enumerate().filter(|(_, m)| !m.signature.latent && m.signature.class != Class::Noise)
    {
        found.subjects.iter().for_each(|subject| about.entry(subject).or_default().push(position));
    }
    let mut linker = Linker {
        engine,
        matches,
        context: Context::new(engine.world),
        shortened: RefCell::default(),
        onsets: matches.iter().map(|found| found.since).collect(),
        about: HashMap::default(),
        beyond: RefCell::default(),
        mentions: OnceCell::new(),
        owned: OnceCell::new(),
    };
    linker.about =
        about.into_iter().map(|(subject, found)| (subject, linker.best(found, |position| *position))).collect();
    let first_try = (0..matches.len()).map(|effect| linker.causes_of(effect));
    let (mut links, has_late_cause): (Vec<_>, Vec<_>) = first_try.map(|it| (it.links, it.has_late_cause)).unzip();

    // Operators report a fault with delays of their own, so a cause dates from the earliest sign in its chain.
    let chain =
        |start| std::iter::successors(Some(start), |&found: &usize| links[found].first().map(|link| link.cause));
    linker.onsets = (0..matches.len())
        .map(|start| chain(start).take(LONGEST_CHAIN).filter_map(|m| matches[m].since).min())
        .collect();
    for effect in (0..matches.len()).filter(|&effect| has_late_cause[effect]) {
        links[effect] = linker.causes_of(effect).links;
    }
    links
}

struct Linker<'m, 'a> {
    engine: &'m Engine<'a>,
    matches: &'m [Match<'a>],
    context: Context<'a>,
    /// The targets that count in each long list, which is known by its address and kept so that this stays its own.
    shortened: RefCell<HashMap<usize, (Value<'a>, Vec<Value<'a>>)>>,
    /// The matches that can explain others, by subject.
    about: HashMap<&'m Subject, Vec<usize>>,
    /// What lies behind each object that was passed through. Remembering it keeps linking linear.
    beyond: RefCell<HashMap<Subject, Rc<[Step]>>>,
    mentions: OnceCell<Mentions<'a>>,
    owned: OnceCell<HashMap<Subject, Vec<Subject>>>,
    /// When each match began.
    onsets: Vec<Option<Timestamp>>,
}

/// What could explain one match.
#[derive(Default)]
struct Causes {
    links: Vec<Link>,
    /// Another was turned down for having begun after it.
    has_late_cause: bool,
}

/// Why one match does not explain another.
#[derive(PartialEq)]
enum Objection {
    BeganLater,
    SameFinding,
    /// It is a catch-all that says the same in milder words.
    OnlyRepeats,
    /// It is a bug that merely fits, beside a sure finding about the same object.
    OnlyAGuess,
    Harmless,
}

impl Causes {
    fn admits(&mut self, objection: Option<Objection>) -> bool {
        self.has_late_cause |= objection == Some(Objection::BeganLater);
        objection.is_none()
    }
}

/// A match, and the way to it from some object.
#[derive(Clone)]
struct Step {
    cause: usize,
    way: Vec<String>,
    via: Vec<ObjectId>,
    is_timed: bool,
}

impl<'a> Linker<'_, 'a> {
    fn causes_of(&self, effect: usize) -> Causes {
        let found = &self.matches[effect];
        let mut owners = self.engine.world.owners(&found.subjects[0]);
        // A node owns its static pods, but is not their workload.
        owners.retain(|owner| owner.namespace.is_some());
        let mut causes = Causes::default();
        let said = Value::from(found.quoted().collect::<Vec<_>>().join("\n"));
        self.add_more_specific(found, &found.subjects, Basis::SameObject, &mut causes);
        for (rank, name) in found.signature.follows.iter().enumerate() {
            let mut steps = Vec::new();
            if name == MENTIONS {
                let mentions = self.mentions.get_or_init(|| Mentions::new(self.engine, self.about.keys().copied()));
                // A pod's message often holds the name of its own workload, which is its victim and not its cause.
                let is_cause = |named: &Subject| !owners.contains(named) && !self.is_only_its_place(found, named);
                for named in mentions.named_by(found).into_iter().filter(is_cause) {
                    steps.extend(self.steps_to(&named, 0, || format!("its message names {named}"), false));
                }
            }
            if name == OWNS {
                let owner = &found.subjects[0];
                for part in self.owned().get(owner).into_iter().flatten() {
                    steps.extend(self.steps_to(part, LONGEST_DETOUR, || format!("{owner} owns {part}"), false));
                }
            }
            let relations = self.engine.kb.relations.relations.iter().filter(|relation| relation.name == *name);
            for relation in relations {
                for subject in found.subjects.iter().filter(|subject| relation.starts_at(subject)) {
                    steps.extend(self.follow(relation, subject, &said, 0));
                }
            }
            // A diagnosis explains the objects that it is about, though its message is about them too.
            let is_own = |step: &Step| found.subjects.contains(&self.matches[step.cause].subjects[0]);
            steps.retain(|step| name != MENTIONS || found.signature.class == Class::Symptom || !is_own(step));
            steps.retain(|step| causes.admits(self.objection(step, found)));
            let best = self.best(steps, |step| step.cause).into_iter();
            causes.links.extend(best.map(|step| Link {
                cause: step.cause,
                reason: step.way.join("; "),
                basis: Basis::Relation(rank),
                via: step.via,
            }));
        }
        self.add_more_specific(found, &owners, Basis::Owner, &mut causes);
        causes
    }

    /// A pasted row or description of a pod shows its node, which does not mean that any message blames it.
    fn is_only_its_place(&self, found: &Match<'a>, named: &Subject) -> bool {
        let pod = self.engine.world.find(&found.subjects[0]).filter(|pod| named.kind == "Node" && pod.is_partial());
        pod.is_some_and(|pod| pod.root().has_text("spec.nodeName", &named.name))
            && found.error.as_ref().is_none_or(|error| !error.evidence.text.contains(&named.name))
    }

    /// The findings about any of `objects` that are more specific than `found`.
    fn add_more_specific(&self, found: &Match<'a>, objects: &[Subject], basis: Basis, causes: &mut Causes) {
        let specificity = |found: &Match<'_>| match (found.signature.class, found.confidence) {
            _ if found.is_only_a_guess() => -1,
            (Class::Bug, Confidence::Likely | Confidence::Confirmed) => 3,
            (Class::Misconfiguration | Class::Environment, _) if !found.signature.refs.is_empty() => 2,
            (Class::Bug | Class::Misconfiguration | Class::Environment, _) => 1,
            _ => 0,
        };
        if found.signature.class == Class::Noise {
            return;
        }
        let mut links = Vec::new();
        for subject in objects {
            for &cause in self.about.get(subject).into_iter().flatten() {
                let step = Step { cause, way: Vec::new(), via: Vec::new(), is_timed: false };
                if specificity(&self.matches[cause]) > specificity(found) && causes.admits(self.objection(&step, found))
                {
                    let reason = match found.is_only_a_guess() {
                        true => format!("it is one possible reason for the trouble with {subject}"),
                        false => format!("both are about {subject}"),
                    };
                    links.push(Link { cause, reason, basis, via: Vec::new() });
                }
            }
        }
        causes.links.extend(self.best(links, |link| link.cause));
    }

    fn objection(&self, step: &Step, effect: &Match<'a>) -> Option<Objection> {
        let cause = &self.matches[step.cause];
        let is_itself = std::ptr::eq(cause.signature, effect.signature) && cause.group == effect.group;
        // Evidence that is a past line or event cannot be about what began after it.
        let last_seen = effect.evidence.iter().map(|piece| piece.time.filter(|_| piece.count.is_some()));
        let last_seen = last_seen.collect::<Option<Vec<_>>>().and_then(|times| times.into_iter().max());
        let deadline = if step.is_timed { effect.since } else { last_seen };
        let is_in_time =
            self.onsets[step.cause].zip(deadline).is_none_or(|(began, deadline)| began.since(deadline) <= CLOCK_SLACK);
        let only_repeats =
            cause.signature.fallback && cause.severity < effect.severity && cause.subjects[0] == effect.subjects[0];
        let objections = [
            (!is_in_time, Objection::BeganLater),
            (is_itself, Objection::SameFinding),
            (only_repeats, Objection::OnlyRepeats),
            (cause.is_only_a_guess() && self.has_surer_finding(cause), Objection::OnlyAGuess),
            (effect.can_be_a_cause() && !cause.can_be_a_cause(), Objection::Harmless),
        ];
        objections.into_iter().find(|(applies, _)| *applies).map(|(_, objection)| objection)
    }

    fn has_surer_finding(&self, guess: &Match<'a>) -> bool {
        let mut others = guess.subjects.iter().filter_map(|subject| self.about.get(subject)).flatten();
        others.any(|&other| !self.matches[other].is_only_a_guess() && self.matches[other].can_be_a_cause())
    }

    /// The objects in trouble, by each of their owners.
    fn owned(&self) -> &HashMap<Subject, Vec<Subject>> {
        self.owned.get_or_init(|| {
            let mut troubled: Vec<&Subject> = self.about.keys().copied().collect();
            troubled.sort_unstable();
            let mut owned = HashMap::<Subject, Vec<Subject>>::default();
            for subject in troubled {
                for owner in self.engine.world.owners(subject) {
                    owned.entry(owner).or_default().push(subject.clone());
                }
            }
            owned
        })
    }

    fn follow(&self, relation: &'a Relation, from: &Subject, said: &Value<'a>, depth: usize) -> Vec<Step> {
        let this = object_or_missing(self.engine.world, from.clone());
        // A relation that cannot be worked out links nothing, which leaves two roots rather than a wrong one.
        let targets = self.telling(
            relation.to.evaluate(self.context.renew(), &this, std::slice::from_ref(said)).unwrap_or_default(),
            depth,
        );
        let steps = |target: &Value<'a>| {
            let because = || {
                relation.because.prose(self.context.renew(), &this, std::slice::from_ref(target)).unwrap_or_default()
            };
            target.subject().map(|to| self.steps_to(&to, depth, because, relation.timed))
        };
        targets.iter().filter_map(steps).flatten().collect()
    }

    /// Of many targets, only those that lead to the best findings. Thousands of pods can wait for the same lost nodes.
    fn telling(&self, list: Value<'a>, depth: usize) -> Vec<Value<'a>> {
        let mut targets = Vec::new();
        let address = match &list {
            Value::List(items) if items.items.len() > MANY_TARGETS && depth == 0 => Rc::as_ptr(items).addr(),
            _ => {
                list.flatten_into(&mut targets);
                return targets;
            }
        };
        if let Some((_, known)) = self.shortened.borrow().get(&address) {
            return known.clone();
        }
        list.flatten_into(&mut targets);
        let causes = |(at, target): (usize, &Value<'a>)| {
            let steps = target.subject().map(|to| self.steps_to(&to, depth, String::new, false));
            steps.into_iter().flatten().map(move |step| (at, step.cause))
        };
        let best = self.best(targets.iter().enumerate().flat_map(causes).collect(), |(_, cause)| *cause);
        let kept: Vec<_> = best.into_iter().map(|(at, _)| targets[at].clone()).collect();
        // A list that nothing else holds will not come again.
        if matches!(&list, Value::List(items) if Rc::strong_count(items) > 1) {
            self.shortened.borrow_mut().insert(address, (list, kept.clone()));
        }
        kept
    }

    /// The matches about `target`; or, if nothing is wrong with it in itself, those about what it depends on.
    fn steps_to(&self, target: &Subject, depth: usize, because: impl FnOnce() -> String, is_timed: bool) -> Vec<Step> {
        let own = self.about.get(target).into_iter().flatten();
        let mut steps: Vec<Step> =
            own.map(|&cause| Step { cause, way: Vec::new(), via: Vec::new(), is_timed: false }).collect();
        if depth < LONGEST_DETOUR && steps.iter().all(|step| self.matches[step.cause].severity == Severity::Info) {
            steps.extend(self.pass_through(target, depth + 1).iter().cloned());
        }
        if !steps.is_empty() {
            let (because, object) = (because(), self.engine.world.find(target).map(Object::id));
            for step in &mut steps {
                step.way.insert(0, because.clone());
                step.via.extend(object);
                step.is_timed |= is_timed;
            }
        }
        steps
    }

    fn pass_through(&self, object: &Subject, depth: usize) -> Rc<[Step]> {
        if let Some(known) = self.beyond.borrow().get(object) {
            return known.clone();
        }
        // An empty entry stands in meanwhile, so that a loop of relations ends here.
        self.beyond.borrow_mut().insert(object.clone(), Rc::from([]));
        let relations = self.engine.kb.relations.relations.iter().filter(|r| r.through && r.starts_at(object));
        let steps = relations.flat_map(|relation| self.follow(relation, object, &Value::Null, depth)).collect();
        let steps: Rc<[Step]> = self.best(steps, |step| step.cause).into();
        self.beyond.borrow_mut().insert(object.clone(), steps.clone());
        steps
    }

    /// The few worst and oldest, one from each finding.
    fn best<T>(&self, mut items: Vec<T>, cause: impl Fn(&T) -> usize) -> Vec<T> {
        let never = Timestamp::from_micros(i64::MAX);
        items.sort_by_key(|item| {
            let found = &self.matches[cause(item)];
            (
                found.is_only_a_guess(),
                Reverse((found.severity, found.signature.class)),
                found.since.unwrap_or(never),
                cause(item),
            )
        });
        let mut kept: Vec<T> = Vec::new();
        for item in items {
            let finding = |item: &T| (&self.matches[cause(item)].signature.id, &self.matches[cause(item)].group);
            if kept.len() < CANDIDATES && kept.iter().all(|other| finding(other) != finding(&item)) {
                kept.push(item);
            }
        }
        kept
    }
}
