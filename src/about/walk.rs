//! Follows the knowledge base's relations outwards from an object, to all that it relies on.

use std::collections::{BTreeSet, HashMap};

use crate::expr::{Context, Halt, Value, World, object_or_missing};
use crate::index::{Kind, Object};
use crate::kb::{KnowledgeBase, Relation};
use crate::model::{Need, Subject};

/// The relation that lists what an object relies on while all is well. Only its gaps are worth asking for.
const RELIES_ON: &str = "relies-on";
/// The relation from an alert to the object that it is about.
const ALERTED: &str = "alerted";

/// How closely one object is tied to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    /// Trouble there is trouble here.
    Firm,
    /// Trouble there may or may not be felt here.
    Loose,
}

/// An object that the walk came to.
pub struct Stop {
    pub subject: Subject,
    /// The stop before it, and how that leads to it.
    pub from: Option<usize>,
    pub reason: Option<String>,
    /// Firm only if each step to it is.
    pub tie: Tie,
    /// It is what was asked about, or in the namespace that was.
    pub is_asked_about: bool,
    /// It lies in the same namespace as that.
    pub is_at_home: bool,
    /// It is close enough to be listed as checked.
    pub is_shown: bool,
}

#[derive(Default)]
pub struct Walk {
    /// The firmly tied first, and of those the nearest.
    pub stops: Vec<Stop>,
    /// The stops that the cluster is known not to have.
    pub absent: Vec<usize>,
    pub unseen: Vec<Need>,
    places: HashMap<Subject, usize>,
    /// The stops that each alert is about.
    alerts: HashMap<Subject, Vec<usize>>,
    home: Option<String>,
}

fn tie(relation: &Relation) -> Option<Tie> {
    match relation.name.as_str() {
        RELIES_ON | "volumes" | "pod-network" | "references" | "installation" | "catalogs" | "controller" => {
            Some(Tie::Firm)
        }
        "near" | "router" => Some(Tie::Loose),
        _ if relation.through => Some(Tie::Firm),
        "owner" | "parts" => Some(Tie::Loose),
        _ => None,
    }
}

impl Walk {
    /// `troubled` is what the findings are about.
    pub fn from<'a>(starts: &[Subject], troubled: &[&Subject], world: &'a World<'a>, kb: &'a KnowledgeBase) -> Self {
        let context = Context::new(world);
        let namespace = starts.iter().find(|it| it.kind == "Namespace" && it.group.is_empty());
        let home = namespace.map(|it| it.name.clone()).or_else(|| starts.first()?.namespace.clone());
        let mut walk = Self { home, ..Self::default() };
        starts.iter().for_each(|start| walk.add(start.clone(), None, Tie::Firm, || None));
        if let Some(namespace) = namespace {
            for &subject in troubled.iter().filter(|it| it.namespace.as_ref() == Some(&namespace.name)) {
                walk.add(subject.clone(), Some(0), Tie::Firm, || Some(format!("{subject} is in {namespace}")));
            }
        }
        walk.stops.iter_mut().for_each(|stop| stop.is_asked_about = true);

        // What is firmly tied is found first, so that a shorter but looser way cannot hide it.
        walk.spread(0, &context, kb);
        let firm = walk.stops.len();
        (0..firm).for_each(|at| walk.follow(at, Tie::Loose, &context, kb));
        walk.spread(firm, &context, kb);
        (0..firm).for_each(|at| walk.look_at(at, &context));
        walk.place_alerts(&context, kb, troubled);
        walk
    }

    /// The stops that a finding about this subject is about.
    pub fn stops_of(&self, subject: &Subject) -> impl Iterator<Item = usize> + use<'_> {
        self.places.get(subject).into_iter().chain(self.alerts.get(subject).into_iter().flatten()).copied()
    }

    fn add(&mut self, subject: Subject, from: Option<usize>, tie: Tie, reason: impl FnOnce() -> Option<String>) {
        if self.places.contains_key(&subject) {
            return;
        }
        let is_shown = from.is_none_or(|from| self.stops[from].tie == Tie::Firm);
        let tie = if is_shown { tie } else { Tie::Loose };
        let is_at_home = from.is_none() || subject.namespace == self.home;
        self.places.insert(subject.clone(), self.stops.len());
        self.stops.push(Stop { subject, from, reason: reason(), tie, is_asked_about: false, is_at_home, is_shown });
    }

    /// Follows the firm ties of each stop from `start` on, and of each stop that they add.
    fn spread<'a>(&mut self, start: usize, context: &Context<'a>, kb: &'a KnowledgeBase) {
        let mut at = start;
        while at < self.stops.len() {
            self.follow(at, Tie::Firm, context, kb);
            at += 1;
        }
    }

    fn follow<'a>(&mut self, at: usize, wanted: Tie, context: &Context<'a>, kb: &'a KnowledgeBase) {
        let subject = self.stops[at].subject.clone();
        let this = object_or_missing(context.world, subject.clone());
        let relations = kb.relations.relations.iter();
        for relation in relations.filter(|it| tie(it) == Some(wanted) && it.starts_at(&subject)) {
            let outcome = relation.to.evaluate(context.renew(), &this, &[Value::Null]);
            if relation.name == RELIES_ON && self.stops[at].tie == Tie::Firm {
                match &outcome {
                    Ok(targets) => self.note_gaps(targets),
                    Err(Halt::Unknown(need)) => self.lack(need),
                    Err(_) => {}
                }
            }
            let mut targets = Vec::new();
            outcome.unwrap_or_default().flatten_into(&mut targets);
            for (target, to) in targets.iter().filter_map(|target| Some((target, target.subject()?))) {
                let because = || relation.because.prose(context.renew(), &this, std::slice::from_ref(target)).ok();
                self.add(to, Some(at), wanted, because);
            }
        }
    }

    fn note_gaps(&mut self, targets: &Value<'_>) {
        if let Value::List(list) = targets {
            list.open.iter().for_each(|need| self.lack(need));
            list.items.iter().for_each(|item| self.note_gaps(item));
        }
    }

    /// Notes whether the object exists, and for a pod whether its logs were gathered.
    fn look_at(&mut self, at: usize, context: &Context<'_>) {
        let (world, subject) = (context.world, self.stops[at].subject.clone());
        let kind = Kind::new(&subject.group, &subject.kind);
        // Findings are also about what is no object, such as an alert or a member of etcd.
        if world.cluster.namespaced(&kind).is_none() || subject.kind == "Namespace" {
            return;
        }
        match (context.renew().lookup(subject.clone()), &subject.namespace) {
            (Ok(Value::Null), _) => self.absent.push(at),
            (Err(Halt::Unknown(need)), _) => self.lack(&need),
            (Ok(Value::Object(pod)), Some(namespace)) if kind.is("", "Pod") => {
                let has_run = pod.root().text_at("status.phase").as_deref() == Some("Running");
                let has_logs = |pod: &Object| !world.cluster.logs_of(namespace, pod.name()).is_empty();
                if has_run && !has_logs(pod) && !world.cluster.in_namespace(&kind, namespace).iter().any(has_logs) {
                    self.lack(&world.need_in_namespace("pod logs", namespace));
                }
            }
            _ => {}
        }
    }

    fn lack(&mut self, need: &Need) {
        if !self.unseen.iter().any(|known| known.missing == need.missing) {
            self.unseen.push(need.clone());
        }
    }

    /// An alert names its object only in its labels.
    fn place_alerts<'a>(&mut self, context: &Context<'a>, kb: &'a KnowledgeBase, troubled: &[&Subject]) {
        let subjects = BTreeSet::from_iter(troubled.iter().copied());
        for relation in kb.relations.relations.iter().filter(|relation| relation.name == ALERTED) {
            for alert in subjects.iter().copied().filter(|subject| relation.starts_at(subject)) {
                let (this, mut objects) = (object_or_missing(context.world, alert.clone()), Vec::new());
                let about = relation.to.evaluate(context.renew(), &this, &[Value::Null]);
                about.unwrap_or_default().flatten_into(&mut objects);
                let stops = objects.iter().filter_map(|object| self.places.get(&object.subject()?).copied());
                self.alerts.entry(alert.clone()).or_default().extend(stops);
            }
        }
    }
}
