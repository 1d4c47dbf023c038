//! The functions that look at the rest of the cluster. Each says "unknown" where the bundle cannot tell.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::builtins::{Builtin, function, required_labels, selects};
use super::eval::{Context, Read};
use super::quote::quote_sample;
use super::value::{Halt, Outcome, Source, Value};
use super::world::{Key, World};
use crate::index::{Cluster, Event, Kind, Log, ONLY_AN_EXCERPT, Object, Query, times_recorded};
use crate::logs::{Line, Origin, Sample};
use crate::model::{Evidence, EvidenceSource, Need, Request, Subject};
use crate::time::GatherSpan;

pub static ALL: &[Builtin] = &[
    function("lookup", 3..=3, |context, a| match named(context, a) {
        Some(subject) => context.lookup(subject),
        None => Ok(Value::Null),
    }),
    function("ref", 3..=3, |c, a| Ok(named(c, a).map(|subject| object_or_missing(c.world, subject)).into())),
    function("hasWord", 2..=2, |_, a| {
        Ok(matches!((&a[0], &a[1]), (Value::Object(object), Value::Text(word)) if object.has_word(word)).into())
    }),
    function("glance", 3..=3, |_, a| {
        let [Value::Object(object), Value::Text(field), Value::Text(key)] = a else { return Ok(Value::Null) };
        Ok(object.glance(|root| Value::from(root.get(field).and_then(|map| map.get(key)?.text()).as_deref())))
    }),
    function("undecided", 1..=1, |_, a| Err(Halt::Unknown(Rc::new(Need::past_help(a[0].to_string()))))),
    function("present", 1..=1, |_, a| Ok(matches!(a[0], Value::Object(_)).into())),
    function("list", 1..=2, |context, a| {
        let (kind, namespace) = (kind(&a[0])?, a.get(1).and_then(namespace));
        Ok(listing(context, &kind, namespace, None, String::new, objects(context.world.cluster, &kind, namespace)))
    }),
    function("listWhere", 3..=3, |context, a| {
        let kind = kind(&a[0])?;
        let key = Key::Field(a[1].to_string());
        let found = context.world.search(&kind, key.clone(), &a[2].to_string(), None);
        Ok(listing(context, &kind, None, Some(key), || format!("{} is {}", a[1], a[2]), found))
    }),
    function("selected", 3..=4, selected),
    function("owned", 2..=2, |context, a| {
        let (Some(owner), kind) = (a[0].subject(), kind(&a[1])?) else { return Ok(Value::Null) };
        let namespace = owner.namespace.as_deref();
        let found = context.world.search(&kind, Key::Owner, &format!("{}/{}", owner.kind, owner.name), namespace);
        Ok(listing(context, &kind, namespace, Some(Key::Owner), || format!("owned by {owner}"), found))
    }),
    function("owner", 1..=1, |context, a| {
        let Value::Object(object) = a[0] else { return Ok(Value::Null) };
        let owner = context.world.owner(object);
        if owner.is_none() {
            context.require_path(object, "metadata.ownerReferences")?;
        }
        Ok(owner.map(|owner| object_or_missing(context.world, owner)).into())
    }),
    function("events", 1..=1, |context, a| {
        let Some(subject) = a[0].subject() else { return Ok(Value::Null) };
        let namespace = subject.namespace.as_deref().unwrap_or_default();
        let mut events: Vec<_> = context.world.cluster.events_about(&subject.kind, namespace, &subject.name).collect();
        events.retain(|event| context.world.is_in_window(event));
        events.sort_by_key(|event| event.last);
        context.spend(events.len())?;
        let query =
            || Query { kind: Kind::parse("Event"), namespace: namespace.into(), only: format!("about {subject}") };
        let is_held = context.world.cluster.holds_answer(query, || events.iter().filter_map(|it| it.object).collect());
        let is_open = !is_held && context.world.cluster.facts().excerpt.is_some();
        let open = is_open.then(|| Rc::new(Need::past_help(ONLY_AN_EXCERPT)));
        Ok(Value::open_list(events.into_iter().map(|event| event_record(context.world, event, None, &[event])), open))
    }),
    function("warnedOf", 1..=1, |context, a| {
        let (world, namespace) = (context.world, a[0].as_text());
        context.spend(world.cluster.events().len() / 16)?;
        let warnings = world.cluster.events().iter().filter(|event| event.warning && world.is_in_window(event));
        let objects = warnings.map(|event| &*event.about).filter(|about| about.namespace.as_deref() == namespace);
        let objects: BTreeSet<&Subject> = objects.collect();
        Ok(Value::list(objects.into_iter().map(|about| object_or_missing(world, about.clone()))))
    }),
    function("lastWords", 2..=2, last_words),
    function("file", 1..=1, |context, a| {
        let path = a[0].to_string();
        let lacking = || Halt::Unknown(Rc::new(context.world.need(&path, Request::DEFAULT_GATHER)));
        let file = context.world.cluster.file(&path).ok_or_else(lacking)?;
        Ok(Value::of_file(file))
    }),
    function("kindOf", 2..=2, |context, a| {
        let group = a[0].as_text().map(|group| group.split('/').next().unwrap_or(group));
        Ok(a[1]
            .as_text()
            .and_then(|name| context.world.cluster.kind_for(group, name))
            .map(|kind| kind.to_string())
            .into())
    }),
    function("resource", 1..=1, |context, a| {
        let Some(Subject { group, kind, .. }) = a[0].subject() else { return Ok(Value::Null) };
        Ok(context.world.cluster.resource(&Kind { group, kind }).into())
    }),
    function("operatorVersion", 1..=1, |context, a| {
        let operators = &context.world.cluster.facts().operators;
        Ok(operators.iter().find(|operator| a[0].as_text() == Some(&operator.name)).map(|o| o.version.as_str()).into())
    }),
];

impl<'a> Context<'a> {
    /// The object; null if the cluster lacks it; unknown if only the bundle does.
    pub fn lookup(&self, subject: Subject) -> Outcome<'a> {
        if let Some(object) = self.world.find(&subject) {
            return Ok(object.into());
        }
        let kind = Kind { group: subject.group.clone(), kind: subject.kind.clone() };
        let namespace = subject.namespace.as_deref();
        let coverage = self.world.cluster.coverage_of(&kind, namespace.unwrap_or_default(), &subject.name);
        if let Some(need) = self.world.lack(&coverage, &kind, namespace) {
            return Err(Halt::Unknown(Rc::new(need)));
        }
        self.note(Read::Absence(Rc::new((subject, coverage))));
        Ok(Value::Null)
    }
}

pub fn object_or_missing<'a>(world: &World<'a>, subject: Subject) -> Value<'a> {
    world.find(&subject).map_or_else(|| Value::Missing(Rc::new(subject)), Value::Object)
}

/// Repeats of one event, told through the latest of them.
pub fn event_record<'a>(world: &World<'a>, latest: &'a Event, mark: Option<&str>, repeats: &[&Event]) -> Value<'a> {
    let about = &latest.about;
    let count = times_recorded(repeats);
    let quote = Evidence {
        path: latest.source.path.to_string(),
        line: Some(latest.line.into()),
        text: latest.message.to_string(),
        label: match about.name.is_empty() {
            true => format!("Event {} in namespace {}", latest.reason, latest.source.namespace),
            false => format!("Event {} on {about}", latest.reason),
        },
        mark: mark.map(str::to_owned),
        time: latest.last,
        count: Some(count),
        ..Evidence::quoted(EvidenceSource::Event)
    };
    let object = match about.name.is_empty() {
        true => world.subject(&Kind::parse("Namespace"), "", &latest.source.namespace),
        false => Subject::clone(about),
    };
    let fields = [
        ("object", object_or_missing(world, object)),
        ("kind", Value::borrowed(&about.kind)),
        ("namespace", Value::borrowed(about.namespace.as_deref().unwrap_or(&latest.source.namespace))),
        ("name", Value::borrowed(&about.name)),
        ("uid", Value::borrowed(&latest.about_uid)),
        ("warning", latest.warning.into()),
        ("reason", Value::borrowed(&latest.reason)),
        ("message", Value::borrowed(&latest.message)),
        ("host", Value::borrowed(&latest.host)),
        ("count", count.into()),
        ("first", repeats.iter().filter_map(|event| event.first.or(event.last)).min().into()),
        ("last", latest.last.into()),
    ];
    Value::record(fields, Some(quote))
}

pub fn cluster_record<'a>(world: &World<'_>) -> Value<'a> {
    let facts = world.cluster.facts();
    let history = facts.history.iter().map(|update| {
        let fields = [
            ("version", update.version.as_str().into()),
            ("completed", update.completed.into()),
            ("verified", update.verified.into()),
            ("started", update.started.into()),
            ("finished", update.finished.into()),
        ];
        Value::record(fields, None)
    });
    let versions = world.cluster.of_kind(&Kind::new("config.openshift.io", "ClusterVersion"));
    let is_all_history = versions.iter().all(|version| version.shows_all("status.history"));
    let (identity, oldest) = (&facts.identity, facts.history.last().filter(|_| is_all_history));
    let fields = [
        ("version", facts.version.as_deref().into()),
        ("updatingTo", identity.updating_to.as_deref().into()),
        ("target", world.target.as_deref().into()),
        ("installedVersion", oldest.map(|update| update.version.as_str()).into()),
        ("installedAt", oldest.and_then(|update| update.finished).into()),
        ("installing", facts.is_installing().into()),
        ("updating", (!facts.is_installing() && facts.history.first().is_some_and(|it| !it.completed)).into()),
        ("gatherBegan", facts.span.as_ref().filter(|span| span.is_certain()).map(GatherSpan::start).into()),
        ("history", Value::list(history)),
        ("kubernetesVersion", identity.kubernetes_version.as_deref().into()),
        ("platform", identity.platform.as_deref().into()),
        ("topology", identity.topology.as_deref().into()),
        ("networkType", identity.network_type.as_deref().into()),
    ];
    Value::record(fields, None)
}

fn kind(value: &Value<'_>) -> Result<Kind, Halt> {
    value.as_text().map(Kind::parse).ok_or_else(|| value.mismatch("a kind such as 'Deployment.apps'"))
}

fn namespace<'v>(value: &'v Value<'_>) -> Option<&'v str> {
    value.as_text().filter(|namespace| !namespace.is_empty())
}

fn named(context: &Context<'_>, a: &[Value<'_>]) -> Option<Subject> {
    let name = a[2].as_text().filter(|name| !name.is_empty())?;
    Some(context.world.subject(&kind(&a[0]).ok()?, a[1].as_text().unwrap_or_default(), name))
}

fn objects<'a>(cluster: &'a Cluster, kind: &Kind, namespace: Option<&str>) -> &'a [Object] {
    namespace.map_or_else(|| cluster.of_kind(kind), |namespace| cluster.in_namespace(kind, namespace))
}

fn listing<'a>(
    context: &Context<'a>,
    kind: &Kind,
    namespace: Option<&str>,
    found_by: Option<Key>,
    only: impl Fn() -> String,
    found: impl IntoIterator<Item = &'a Object>,
) -> Value<'a> {
    let found: Vec<_> = found.into_iter().collect();
    let query = || Query { kind: kind.clone(), namespace: namespace.unwrap_or_default().to_owned(), only: only() };
    let is_held = context.world.cluster.holds_answer(query, || found.iter().map(|object| object.id()).collect());
    let open =
        context.world.lack(&context.world.cluster.coverage(kind, namespace), kind, namespace).filter(|_| !is_held);
    let unsure = || Some(context.world.need_of_fields(context.world.unsure(kind, found_by?, namespace)?));
    let open = open.or_else(unsure);
    Value::open_list(found.into_iter().map(Value::Object), open.map(Rc::new))
}

/// `selected(kind, namespace, selector)`, with the path of the labels as an optional fourth argument.
fn selected<'a>(context: &Context<'a>, a: &[Value<'a>]) -> Outcome<'a> {
    let (kind, namespace, selector) = (kind(&a[0])?, namespace(&a[1]), &a[2]);
    let path = a.get(3).and_then(Value::as_text).unwrap_or("metadata.labels");
    context.require_all_keys(selector)?;
    let candidates = match required_labels(selector).to_entries()?.last() {
        Some((key, value)) => {
            context.world.search(&kind, Key::Labels(path.to_owned()), &format!("{key}={value}"), namespace)
        }
        None => objects(context.world.cluster, &kind, namespace).iter().collect(),
    };
    let mut found = Vec::new();
    for object in candidates {
        context.spend(1)?;
        let labels = object.root().at(path).map(|node| Value::of_node(node, Source::Object(object)));
        if selects(selector, &labels.unwrap_or_default())? {
            found.push(object);
        }
    }
    let only = || match selector {
        Value::Node(selector, _) => format!("{path} fit {}", selector.to_json()),
        selector => format!("{path} fit {selector}"),
    };
    Ok(listing(context, &kind, namespace, Some(Key::Labels(path.to_owned())), only, found))
}

/// What a container said as it died: its panic, its fatal line, or else the end of its log.
fn last_words<'a>(context: &Context<'a>, a: &[Value<'a>]) -> Outcome<'a> {
    let (Some(pod), Some(wanted)) = (a[0].subject(), a[1].as_text()) else { return Ok(Value::Null) };
    let logs = context.world.cluster.logs_of(pod.namespace.as_deref().unwrap_or_default(), &pod.name);
    let is_its = |log: &&Log| matches!(&log.origin, Origin::Container { container, .. } if container == wanted);
    let spoken = logs.iter().filter(is_its).filter(|log| !log.rotated);
    let endings = spoken.filter_map(|log| Some((log, ending(log)?)));
    let Some((log, sample)) = endings.max_by_key(|(log, _)| log.previous) else { return Ok(Value::Null) };
    let heading = if log.previous { "Last words" } else { "End of the log" };
    let lines = sample.before.iter().chain([&sample.line.text]).chain(&sample.after).map(String::as_str);
    let fields = [
        ("text", sample.line.text.as_str().into()),
        ("context", lines.collect::<Vec<_>>().join("\n").into()),
        ("time", sample.line.time.into()),
    ];
    Ok(Value::record(fields, Some(quote_sample(log, &sample, format!("{heading} of container {wanted} in {pod}")))))
}

fn ending(log: &Log) -> Option<Sample> {
    const STACK_LINES: usize = 10;
    const CONTEXT_LINES: usize = 5;
    // A dump of every goroutine can follow a crash, but a panic far above the end was survived.
    const LONGEST_DUMP: u64 = 20_000;
    let digest = &log.digest;
    let is_near_end = |line: &Line| line.number + LONGEST_DUMP > digest.lines;
    let panic = digest.panics.iter().filter(|panic| is_near_end(&panic.line)).max_by_key(|panic| panic.line.number);
    if let Some(panic) = panic {
        let after = panic.stack.iter().take(STACK_LINES).cloned().collect();
        return Some(Sample { line: panic.line.clone(), mark: None, before: Vec::new(), after });
    }
    if let Some(fatal) = digest.last_fatal.as_ref().filter(|fatal| is_near_end(&fatal.line)) {
        return Some(fatal.clone());
    }
    let tail = &digest.tail;
    let complains = |line: &Line| {
        let text = line.text.to_ascii_lowercase();
        ["error", "fatal", "fail", "cannot", "can't", "could not", "couldn't", "unable"]
            .iter()
            .any(|word| text.contains(word))
    };
    let at = tail.iter().rposition(complains).or_else(|| tail.iter().rposition(|line| !line.text.trim().is_empty()))?;
    let texts = |lines: &[Line]| lines.iter().take(CONTEXT_LINES).map(|line| line.text.clone()).collect();
    let (before, after) = (texts(&tail[at.saturating_sub(CONTEXT_LINES)..at]), texts(&tail[at + 1..]));
    Some(Sample { line: tail[at].clone(), mark: None, before, after })
}
