//! Makes partial objects of all that a gather's files have pasted: placed, merged, dated and written down.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::objects::Text;
use super::pasted::{Body, Line, Listing, Paste, Reading, Tree, owners};
use super::roots::Gather;
use crate::document::{Item, Node, Split, paste};
use crate::index::{
    Coverage, CoverageState, Draft, Kind, LONGEST_RETRY, Object, Part, PastedLine, Shown, Store, UNNAMED,
};
use crate::layout::Defaults;
use crate::tables::{NOTED_GROUP, Tables};
use crate::time::Timestamp;

/// More readings of one object than this add nothing, and each costs as much as the object is large.
const MOST_READINGS: usize = 32;
/// An age of more than ten minutes is rounded by a minute or more.
const LONGEST_EXACT_AGE: chrono::TimeDelta = chrono::TimeDelta::minutes(10);

/// What the pasted text adds to a gather besides its objects.
#[derive(Default)]
pub struct Pasted {
    /// The moment that its ages count back from.
    pub moment: Option<Timestamp>,
    pub is_undated: bool,
    pub listed: Vec<(Kind, String, Coverage)>,
}

type Identity = (Kind, String, String);

struct Partial {
    tree: Tree,
    cells: Vec<(String, String)>,
    stretches: Vec<(String, u32, u32)>,
}

pub fn settle(gather: &mut Gather, tables: &Tables) {
    let Paste { mut readings, mut listings, .. } = std::mem::take(&mut gather.paste);
    if readings.is_empty() && listings.is_empty() {
        return;
    }
    place(&mut readings, &mut listings, &gather.objects, tables);
    let mut objects = merge(readings);
    infer_owners(&mut objects);
    tell_by_events(&mut objects, tables);
    let (moment, is_exact) = moment(&objects, gather);
    let listed: Vec<_> = listings.into_iter().filter_map(listed).collect();
    let store = Store::default();
    weigh_manifests(gather, &mut objects, &listed);
    let moment = gather.notes.gathered_at.unwrap_or(moment);
    gather.objects.extend(objects.into_iter().filter_map(|(identity, it)| draft(identity, it, moment, &store, tables)));
    gather.pasted =
        Some(Pasted { moment: Some(moment), is_undated: !is_exact && gather.notes.gathered_at.is_none(), listed });
}

fn listed(Listing { kind, heading, namespace }: Listing) -> Option<(Kind, String, Coverage)> {
    let reason = format!("the table at line {} seems to list every {}", heading.number, kind.kind);
    Some((kind, namespace?, Coverage::new(CoverageState::Inferred, reason, Some(heading.path()))))
}

/// Gives a table that names no namespace that of its objects elsewhere in the text, or else that of its folder.
fn place(readings: &mut [Reading], listings: &mut [Listing], whole: &[Draft], tables: &Tables) {
    let is_namespaced = |kind: &Kind| tables.kinds.names(kind).is_none_or(|names| names.namespaced);
    let about = |it: &Reading| match it.tree.text("involvedObject.kind").zip(it.tree.text("involvedObject.name")) {
        Some((kind, name)) => Some((kind.to_owned(), name.to_owned())),
        None => Some((it.kind.kind.clone(), it.name.clone()?)),
    };
    let mut homes = HashMap::<_, BTreeSet<String>>::new();
    let of_whole =
        whole.iter().map(|it| (Some((it.object.kind().kind.clone(), it.object.name().into())), it.object.namespace()));
    for (object, namespace) in readings.iter().map(|it| (about(it), &*it.namespace)).chain(of_whole) {
        homes.entry(object).or_default().extend(Some(namespace.to_owned()).filter(|it| !it.is_empty()));
    }
    homes.remove(&None);
    let namespaces: BTreeSet<&str> = homes.values().flatten().map(String::as_str).collect();
    let block = |it: &Reading| (it.tree.line.path().to_owned(), it.block);
    let mut votes = HashMap::<_, BTreeSet<&str>>::new();
    for reading in readings.iter().filter(|it| it.namespace.is_empty()) {
        let home = homes.get(&about(reading)).filter(|homes| homes.len() == 1).into_iter().flatten();
        votes.entry(block(reading)).or_default().extend(home.map(String::as_str));
    }
    let home = |block: &(String, u32)| {
        let voted = votes.get(block).filter(|votes| votes.len() == 1).and_then(|votes| votes.first().copied());
        voted.or_else(|| block.0.rsplit('/').skip(1).find(|folder| namespaces.contains(folder))).map(String::from)
    };
    for reading in readings.iter_mut().filter(|it| it.namespace.is_empty() && is_namespaced(&it.kind)) {
        reading.namespace = home(&block(reading)).filter(|_| !reading.kind.is(NOTED_GROUP, "Unit")).unwrap_or_default();
    }
    for listing in listings.iter_mut().filter(|it| it.namespace.is_none()) {
        listing.namespace = home(&(listing.heading.path().to_owned(), listing.heading.number));
    }
    for event in readings.iter_mut().filter(|it| it.tree.get("involvedObject").is_some()) {
        event.tree.set("involvedObject.namespace", event.tree.line.value(event.namespace.as_str()));
    }
}

/// A description outranks a row, and of two alike the later one is the newer.
fn merge(mut readings: Vec<Reading>) -> BTreeMap<Identity, Partial> {
    let mut unnamed = HashMap::<Kind, usize>::new();
    for reading in readings.iter_mut().filter(|it| it.name.is_none()) {
        let count = *unnamed.entry(reading.kind.clone()).and_modify(|count| *count += 1).or_insert(1);
        reading.name = Some(if count == 1 { UNNAMED.into() } else { format!("{UNNAMED}-{count}") });
    }
    readings.reverse();
    readings.sort_by_key(|it| (!it.cells.is_empty(), Reverse(it.tree.line.path().to_owned())));
    let mut objects = BTreeMap::<Identity, Partial>::new();
    for Reading { kind, namespace, name, tree, last_line, cells, .. } in readings {
        let stretch = (tree.line.path().to_owned(), tree.line.number, last_line);
        let object = objects.entry((kind, namespace, name.unwrap_or_default()));
        let object =
            object.or_insert_with(|| Partial { tree: tree.line.unknown(), cells: Vec::new(), stretches: Vec::new() });
        object.stretches.push(stretch);
        if object.stretches.len() <= MOST_READINGS {
            object.tree.merge(tree);
            object.cells.extend(cells);
        }
    }
    objects
}

/// A row names no owner, but a controller names what it makes after itself.
fn infer_owners(objects: &mut BTreeMap<Identity, Partial>) {
    let unowned = objects.iter().filter(|(_, it)| it.tree.get("metadata.ownerReferences").is_none());
    let found: Vec<_> =
        unowned.filter_map(|(identity, _)| Some((identity.clone(), owner_of(identity, objects)?))).collect();
    for (identity, (kind, _, name)) in found {
        if let Some(Partial { tree, .. }) = objects.get_mut(&identity) {
            tree.set("metadata.ownerReferences", owners(&kind, &name, &tree.line));
        }
    }
}

/// The pasted object that this one is named after.
fn owner_of((kind, namespace, name): &Identity, objects: &BTreeMap<Identity, Partial>) -> Option<Identity> {
    let mut stems = std::iter::successors(Some(name.as_str()), |name| Some(name.rsplit_once('-')?.0)).skip(1);
    let (parent, grandparent) = (stems.next(), stems.next());
    let suffix = name.rsplit('-').next().unwrap_or_default();
    let is_random = suffix.len() >= 5 && !suffix.contains(['a', 'e', 'i', 'o', 'u']);
    let candidates = match &*kind.kind {
        "Pod" if is_random => vec![
            ("ReplicaSet.apps", parent),
            ("DaemonSet.apps", parent),
            ("Job.batch", parent),
            ("ReplicationController", parent),
            ("Deployment.apps", grandparent),
        ],
        "Pod" if suffix.parse::<u32>().is_ok() => vec![("StatefulSet.apps", parent)],
        "ReplicaSet" if is_random => vec![("Deployment.apps", parent)],
        "Job" if suffix.parse::<u32>().is_ok() => vec![("CronJob.batch", parent)],
        _ => Vec::new(),
    };
    let mut candidates = candidates
        .into_iter()
        .filter_map(|(kind, name)| Some((Kind::parse(kind), namespace.clone(), name?.to_owned())));
    candidates.find(|owner| objects.contains_key(owner))
}

/// Gives a condition that the text shows without its message that of the newest event of the same controller. An owner
/// repeats the conditions of what it makes, so it stands in for an object that was not pasted.
fn tell_by_events(objects: &mut BTreeMap<Identity, Partial>, tables: &Tables) {
    for rule in &tables.pasted.told_by_events {
        let events = objects
            .iter()
            .filter(|((kind, ..), it)| kind.kind == "Event" && it.tree.text("reason") == Some(&rule.event));
        let mut told: Vec<_> = events.map(|((_, namespace, _), it)| (namespace.clone(), it.tree.clone())).collect();
        told.sort_by_key(|(_, event)| (event.age("lastTimestamp"), Reverse(event.line.number)));
        let ends = rule.until.as_ref().map(|reason| latest_ages(reason, objects)).unwrap_or_default();
        told.retain(|(namespace, event)| {
            let end = ends.get(&(namespace.clone(), event.text("involvedObject.name").unwrap_or_default().to_owned()));
            end.zip(event.age("lastTimestamp")).is_none_or(|(end, age)| *end >= age)
        });
        for (namespace, event) in told {
            let about = |field| event.text(field).unwrap_or_default().to_owned();
            let kind = Kind::new(Kind::group_of(&about("involvedObject.apiVersion")), &about("involvedObject.kind"));
            let named = (kind, namespace, about("involvedObject.name"));
            let meant = if objects.contains_key(&named) { Some(named) } else { owner_of(&named, objects) };
            let meant = meant.filter(|(kind, ..)| rule.kinds.contains(&kind.to_string()));
            let object = meant.and_then(|identity| objects.get_mut(&identity));
            let Some((Partial { tree, .. }, message)) = object.zip(event.get("message")) else { continue };
            // A Deployment's row counts only the pods of its newest ReplicaSet, which a rollout also keeps low.
            let goes_on = event.age("lastTimestamp").is_some_and(|age| age <= LONGEST_RETRY);
            let made = tree.number("status.replicas").or(tree.number("status.updatedReplicas").filter(|_| goes_on));
            let is_waiting = (tree.text("status.phase") == Some("Pending") && tree.text("spec.nodeName").is_none())
                || made.zip(tree.number("spec.replicas")).is_some_and(|(made, wanted)| made < wanted);
            let holds = match tree.condition(&rule.condition) {
                Some(known) => known.text("status") == Some(&rule.status) && known.get("message").is_none(),
                None => is_waiting && tree.get("status.conditions").is_none_or(|conditions| conditions.is_open),
            };
            if let Some(condition) = holds.then(|| tree.condition_mut(&rule.condition, &message.line)).flatten() {
                condition.assume("status", message.line.value(rule.status.as_str()));
                condition.assume("reason", message.line.value(rule.reason.as_str()));
                condition.set("message", message.clone());
                let first = event.get("firstTimestamp").or(event.get("lastTimestamp"));
                first.into_iter().for_each(|time| condition.assume("lastTransitionTime", time.clone()));
            }
        }
    }
}

/// How long ago each object, by namespace and name, last had an event with this reason.
fn latest_ages(reason: &str, objects: &BTreeMap<Identity, Partial>) -> HashMap<(String, String), chrono::TimeDelta> {
    let mut ages = HashMap::new();
    for ((_, namespace, _), Partial { tree, .. }) in
        objects.iter().filter(|it| it.1.tree.text("reason") == Some(reason))
    {
        if let Some((name, age)) = tree.text("involvedObject.name").zip(tree.age("lastTimestamp")) {
            let latest = ages.entry((namespace.clone(), name.to_owned())).or_insert(age);
            *latest = age.min(*latest);
        }
    }
    ages
}

/// The earliest that the text can have been printed, and whether it was then, to within a minute or so.
fn moment(objects: &BTreeMap<Identity, Partial>, gather: &Gather) -> (Timestamp, bool) {
    fn latest(tree: &Tree) -> Option<Timestamp> {
        let Body::Map(map) = &tree.body else { return tree.children().filter_map(latest).max() };
        let is_past = |key: &str| {
            key.ends_with("At") || (key.ends_with("Time") && !key.starts_with("next")) || key == "creationTimestamp"
        };
        let own = map
            .keys()
            .filter(|key| is_past(key) && !key.starts_with("expir") && *key != "renewalTime")
            .filter_map(|key| Timestamp::parse(tree.text(key)?));
        own.chain(map.iter().filter(|(key, _)| *key != "spec").filter_map(|(_, child)| latest(child))).max()
    }
    let mut bounds: Vec<(Timestamp, bool)> = gather.latest.iter().map(|(time, _)| (*time, false)).collect();
    for ((_, namespace, _), Partial { tree, cells, .. }) in objects {
        let time = |tree: &Tree, path| Timestamp::parse(tree.text(path)?);
        bounds.extend(latest(tree).map(|time| (time, false)));
        let is_ready = tree.condition("Ready").and_then(|it| it.text("status")) == Some("True");
        bounds.extend(time(tree, "lease.renewTime").map(|time| (time, is_ready)));
        let age = cells.iter().find(|(heading, _)| heading == "AGE").and_then(|(_, age)| super::pasted::age(age));
        let created = time(tree, "metadata.creationTimestamp").zip(age);
        bounds.extend(created.map(|(created, age)| (created.plus(age), age < LONGEST_EXACT_AGE)));
        // The kubelet says nothing of a pod before it has started it.
        let pod = tree.text("involvedObject.name").filter(|_| tree.text("source.component") == Some("kubelet"));
        let pod = pod.and_then(|name| objects.get(&(Kind::parse("Pod"), namespace.clone(), name.to_owned())));
        let first = tree.age("firstTimestamp").or(tree.age("lastTimestamp"));
        bounds.extend(pod.and_then(|pod| Some((time(&pod.tree, "status.startTime")?.plus(first?), false))));
    }
    bounds.retain(|(time, _)| *time > Timestamp::NOTIONAL);
    let moment = bounds.iter().map(|(time, _)| *time).max().unwrap_or(Timestamp::NOTIONAL);
    (moment, bounds.iter().any(|(_, is_exact)| *is_exact))
}

/// An object that a cluster served outranks a partial one. A manifest says only what somebody meant to apply, so it
/// fills in only what the text does not show; and where a table shows that the cluster lacks it, it is kept as a `Manifest`.
fn weigh_manifests(
    gather: &mut Gather,
    objects: &mut BTreeMap<Identity, Partial>,
    listed: &[(Kind, String, Coverage)],
) {
    let listed: BTreeSet<_> = listed.iter().map(|(kind, namespace, _)| (kind, namespace.as_str())).collect();
    gather.objects.retain_mut(|Draft { object, resource_version, .. }| {
        let identity = (object.kind().clone(), object.namespace().to_owned(), object.name().to_owned());
        let has_status = || object.glance(|root| root.get("status").is_some_and(|status| !status.is_empty()));
        if !object.uid().is_empty() || *resource_version > 0 || has_status() {
            objects.remove(&identity);
            return true;
        }
        if object.kind().is("", "Secret") && objects.remove(&identity).is_some() {
            return true;
        }
        let is_listed = ["", object.namespace()].iter().any(|namespace| listed.contains(&(object.kind(), *namespace)));
        let is_shown = objects.get_mut(&identity).map(|partial| partial.tree.merge(manifest(object))).is_some();
        // Only under its own kind is a Secret kept out of reports.
        if is_listed && !is_shown && !object.kind().is("", "Secret") {
            object.rename(
                Kind::new(NOTED_GROUP, "Manifest"),
                &format!("{}.{}", identity.0.kind.to_lowercase(), identity.2),
            );
        }
        !is_shown
    });
}

fn manifest(object: &Object) -> Tree {
    let (document, path) = (object.load(), Arc::from(object.path()));
    let in_file = |line: paste::Line| {
        Line::new(&path, paste::Line { number: object.line().saturating_add(line.number - 1), ..line })
    };
    let lines: Vec<_> = paste::lines(&format!("{}\n", document.text())).map(in_file).collect();
    let line_of =
        |node: Node<'_>| lines[(node.line().saturating_sub(object.line()) as usize).min(lines.len() - 1)].clone();
    let mut tree = Tree::of_node(document.root(), &line_of).open();
    // The API server adds defaults.
    ["metadata", "spec"].into_iter().for_each(|part| tree.get_mut(part).into_iter().for_each(|it| it.is_open = true));
    if let Body::Map(fields) = &mut tree.body {
        fields.remove("status");
    }
    tree
}

fn draft(
    (kind, namespace, name): Identity,
    partial: Partial,
    moment: Timestamp,
    store: &Store,
    tables: &Tables,
) -> Option<Draft> {
    let Partial { mut tree, cells, stretches } = partial;
    let line = tree.line.clone();
    tree.assume("metadata.name", line.value(name.as_str()));
    tree.set("metadata.namespace", if namespace.is_empty() { line.absent() } else { line.value(namespace.as_str()) });
    if let Body::Map(fields) = &mut tree.body {
        fields.remove("lease");
    }
    let cells = cells.into_iter().filter(|(heading, _)| !heading.is_empty()).collect();
    let mut writer = Writer {
        text: String::new(),
        shown: Shown { cells, stretches, ..Shown::default() },
        lines: HashMap::new(),
        moment,
    };
    writer.write(&tree);
    let item = Item {
        range: 0..writer.text.len(),
        line: line.number,
        api_version: Some(format!("{}/", kind.group)),
        kind: Some(kind.kind),
        namespace: Some(namespace),
        name: Some(name),
        ..Item::default()
    };
    let (path, defaults) = (&Arc::from(line.path()), &Defaults::default());
    let (kinds, specs) = (&tables.kinds, &Default::default());
    let text = Text { path, text: &writer.text, cut: false, defaults, kinds, store, specs, is_lean: false };
    let mut draft = text.objects(Split { items: vec![item], ..Split::default() }).drafts.pop()?;
    if let Some((event, message)) = draft.event.as_mut().zip(tree.get("message")) {
        (Arc::make_mut(&mut event.source).path, event.line) = (message.line.path().into(), message.line.number);
    }
    draft.object.set_shown(writer.shown);
    Some(draft)
}

/// Writes JSON with one value on each line, so that a value's line finds what is known of it.
struct Writer<'t> {
    text: String,
    shown: Shown,
    lines: HashMap<(&'t str, u32), usize>,
    moment: Timestamp,
}

impl<'t> Writer<'t> {
    fn write(&mut self, tree: &'t Tree) {
        let mut part = Part { line: self.number(&tree.line), is_open: tree.is_open, absent: Vec::new() };
        let (children, [opening, closing]): (Vec<_>, _) = match &tree.body {
            Body::Value(value) => (Vec::new(), [value.to_string(), String::new()]),
            Body::Ago(age) => (Vec::new(), [format!("\"{}\"", self.moment.plus(-*age)), String::new()]),
            Body::List(items) => (items.iter().map(|item| (None, item)).collect(), ["[", "]"].map(String::from)),
            Body::Map(map) => {
                let (absent, present): (Vec<_>, _) = map.iter().partition(|(_, value)| value.is_absent());
                part.absent = absent.into_iter().map(|(key, _)| key.clone()).collect();
                (present.into_iter().map(|(key, value)| (Some(key), value)).collect(), ["{", "}"].map(String::from))
            }
        };
        self.shown.parts.push(part);
        self.text.push_str(&opening);
        for (at, (key, child)) in children.into_iter().enumerate() {
            self.text.push_str(if at == 0 { "\n" } else { ",\n" });
            self.text.extend(key.map(|key| format!("{}: ", serde_json::Value::from(key.as_str()))));
            self.write(child);
        }
        self.text.push_str(&closing);
    }

    fn number(&mut self, line: &'t Line) -> usize {
        *self.lines.entry((line.path(), line.number)).or_insert_with(|| {
            // A table's padding is no part of what it says.
            let cells: Vec<_> = line.text.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
            self.shown.lines.push(PastedLine { path: line.path().into(), line: line.number, text: cells.join("  ") });
            self.shown.lines.len() - 1
        })
    }
}
