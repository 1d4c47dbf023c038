//! `get`, as `oc get` does it.

use std::cmp::Ordering;

use rayon::prelude::*;
use serde_json::Value;

use super::columns::{self, Column};
use super::jsonpath::Path;
use super::selector::{self, Selector};
use super::{Lens, Notes, Result, fits, gather_time, names, wrong};
use crate::document::Node;
use crate::formats::parse_quantity;
use crate::index::{Cluster, Kind, Object};
use crate::tables::Cell;
use crate::text::count;

/// Which objects, for `get` and `describe`.
pub struct Choice {
    /// `KIND[,KIND...] [NAME...]`, or `KIND/NAME...`.
    pub words: Vec<String>,
    /// A glob. With none, a listing is of `default`, and a name is looked for everywhere.
    pub namespace: Option<String>,
    pub all_namespaces: bool,
    pub selector: Option<String>,
    pub field_selector: Option<String>,
    pub ignore_not_found: bool,
}

/// What to add to a kind's usual columns.
#[derive(Default)]
pub struct Extras {
    pub wide: bool,
    pub show_kind: bool,
    pub show_labels: bool,
    pub label_columns: Vec<String>,
}

pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

pub struct Chosen<'c> {
    pub objects: Vec<&'c Object>,
    /// One object was asked for by name, so it is not printed as a list.
    pub is_single: bool,
    is_sorted: bool,
    spans_namespaces: bool,
    several_kinds: bool,
    /// The complaints about names that are not there.
    missing: Vec<String>,
}

/// How a name on the command line is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Whole,
    /// As `oc describe` does: if nothing has the name, everything whose name begins with it.
    OrPrefix,
}

impl Choice {
    /// The namespace or glob that a listing covers. `None` is all of them.
    fn listed_namespace(&self) -> Option<&str> {
        (!self.all_namespaces).then(|| self.namespace.as_deref().unwrap_or("default"))
    }

    /// Also notes what an empty or partial answer means.
    pub fn choose<'c>(
        &self,
        cluster: &'c Cluster,
        lens: Lens<'_>,
        naming: Naming,
        all_notes: &mut Notes,
    ) -> Result<Chosen<'c>> {
        let parse = |text: &Option<String>| text.as_deref().map_or(Ok(Selector::default()), Selector::parse);
        let (labels, fields) = (parse(&self.selector)?, parse(&self.field_selector)?);
        let given = self.namespace.as_deref().filter(|_| !self.all_namespaces);
        let namespace = self.listed_namespace();
        let (mut targets, mut notes) = (names::targets(cluster, &self.words)?, Vec::new());
        for (kind, name) in &mut targets {
            if let Some(twin) = gathered_twin(cluster, kind, if name.is_some() { given } else { namespace }) {
                notes.push(format!("These were gathered as {}, and have that API's fields.", cluster.resource(&twin)));
                *kind = twin;
            }
        }
        let coverage = |kind| cluster.coverage(kind, names::exact(namespace));
        let mut chosen = Chosen {
            objects: Vec::new(),
            is_single: matches!(targets[..], [(_, Some(_))]),
            several_kinds: targets.iter().any(|(kind, _)| *kind != targets[0].0),
            is_sorted: false,
            spans_namespaces: names::exact(namespace).is_none(),
            missing: Vec::new(),
        };
        for (kind, name) in &targets {
            if let Some(name) = name {
                match names::object(cluster, kind, given, name) {
                    Ok(object) => {
                        if names::exact(given).is_none() && !["", "default"].contains(&object.namespace()) {
                            notes.push(format!("{name} is in namespace {}.", object.namespace()));
                        }
                        chosen.objects.push(object);
                    }
                    Err(error) => {
                        let begun = (naming == Naming::OrPrefix).then(|| begun_with(cluster, kind, given, name));
                        match begun.filter(|begun| !begun.is_empty()) {
                            Some(begun) => {
                                let found = count(begun.len(), "name");
                                notes.push(format!("\"{name}\" is taken as the start of {found}."));
                                chosen.objects.extend(begun);
                            }
                            None if self.ignore_not_found => {}
                            None => chosen.missing.push(error.to_string()),
                        }
                    }
                }
                continue;
            }
            let all = listing(cluster, kind, namespace);
            let selected = select(&all, lens, &labels, &fields);
            if selected.is_empty() && !all.is_empty() {
                let is_unknown =
                    |key: &&str| all.iter().all(|it| selector::field(lens.document(it).root(), key).is_none());
                notes
                    .extend(fields.keys().filter(is_unknown).map(|key| format!("No {} has a field {key}.", kind.kind)));
            }
            let coverage = coverage(kind);
            match (selected.is_empty(), coverage.is_whole()) {
                (false, false) => notes.push(format!("There may be more: {}.", coverage.reason)),
                (true, false) if self.words[0] != "all" => notes.push(names::nothing_found(cluster, kind, namespace)),
                _ => {}
            }
            chosen.objects.extend(selected);
        }
        if let [(kind, None), ..] = &targets[..]
            && chosen.objects.is_empty()
        {
            if notes.is_empty() && !self.ignore_not_found {
                // Of several kinds, no more can be claimed than of the one that is least sure.
                let least = targets.iter().map(|(kind, _)| kind).min_by_key(|kind| coverage(kind).state);
                notes.push(names::nothing_found(cluster, least.unwrap_or(kind), namespace));
            }
            if given.is_none()
                && namespace.is_some()
                && cluster.of_kind(kind).iter().any(|it| !it.namespace().is_empty())
            {
                notes.push("Add -n NAMESPACE, or -A for every namespace.".into());
            }
        }
        all_notes.extend(notes);
        Ok(chosen)
    }
}

/// Two APIs serve the same events. The other one, if the bundle has them only from that.
fn gathered_twin(cluster: &Cluster, kind: &Kind, namespace: Option<&str>) -> Option<Kind> {
    let apis = ["Event", "Event.events.k8s.io"].map(Kind::parse);
    let is_lacking = apis.contains(kind) && listing(cluster, kind, namespace).is_empty();
    apis.into_iter().find(|api| is_lacking && !listing(cluster, api, namespace).is_empty())
}

/// Nothing if the name is some object's whole name, as when it is in several namespaces.
fn begun_with<'c>(cluster: &'c Cluster, kind: &Kind, namespace: Option<&str>, start: &str) -> Vec<&'c Object> {
    let mut objects = listing(cluster, kind, namespace);
    objects.retain(|object| object.name().starts_with(start));
    if start.is_empty() || objects.iter().any(|object| object.name() == start) { Vec::new() } else { objects }
}

/// In the API server's order, which is that of `namespace/name` as one string.
pub(super) fn listing<'c>(cluster: &'c Cluster, kind: &Kind, namespace: Option<&str>) -> Vec<&'c Object> {
    let (objects, namespace) = (cluster.of_kind(kind), names::scoped(cluster, kind, namespace));
    let mut runs: Vec<_> = objects.chunk_by(|a, b| a.namespace() == b.namespace()).collect();
    runs.retain(|run| fits(namespace, run[0].namespace()));
    runs.sort_by_cached_key(|run| format!("{}/", run[0].namespace()));
    runs.into_iter().flatten().collect()
}

pub(super) fn select<'c>(
    objects: &[&'c Object],
    lens: Lens<'_>,
    labels: &Selector,
    fields: &Selector,
) -> Vec<&'c Object> {
    if labels.is_empty() && fields.is_empty() {
        return objects.to_vec();
    }
    let verdicts = each(objects, lens, |_, root| labels.selects_labels(root) && fields.selects_fields(root));
    objects.iter().zip(verdicts).filter(|(_, selected)| *selected).map(|(object, _)| *object).collect()
}

/// Reads each object without keeping it.
pub fn each<T: Send>(objects: &[&Object], lens: Lens<'_>, read: impl Fn(&Object, Node<'_>) -> T + Sync) -> Vec<T> {
    objects.par_iter().with_min_len(64).map(|object| read(object, lens.document(object).root())).collect()
}

/// `sort_by` is a JSONPath.
pub fn objects<'c>(
    cluster: &'c Cluster,
    lens: Lens<'_>,
    choice: &Choice,
    sort_by: Option<&str>,
    notes: &mut Notes,
) -> Result<Chosen<'c>> {
    let mut chosen = choice.choose(cluster, lens, Naming::Whole, notes)?;
    let is_for_events =
        choice.words.first().is_some_and(|word| names::kind(cluster, word).is_ok_and(|it| it.is("", "Event")));
    if is_for_events && !cluster.events().is_empty() && cluster.events().iter().all(|it| it.object.is_none()) {
        notes.push("The bundle has summaries of events instead, which `mgtriage events` shows.".into());
    }
    if let Some(path) = sort_by {
        sort(&mut chosen.objects, lens, path)?;
        chosen.is_sorted = true;
    }
    Ok(chosen)
}

impl Chosen<'_> {
    /// One for each kind.
    pub fn tables(&self, cluster: &Cluster, lens: Lens<'_>, extras: &Extras) -> Vec<Table> {
        let table = |objects: &[&Object]| {
            let (example, mut objects) = (objects[0], objects.to_vec());
            // The API server lists these in the order in which they are tried.
            if !self.is_sorted && example.kind().is("flowcontrol.apiserver.k8s.io", "FlowSchema") {
                _ = sort(&mut objects, lens, ".spec.matchingPrecedence");
            }
            let mut columns = columns::of_kind(cluster, example, extras.wide);
            if self.spans_namespaces && !example.namespace().is_empty() {
                columns.insert(0, Column::namespace());
            }
            for key in &extras.label_columns {
                columns
                    .push(Column::new(&key.rsplit('/').next().unwrap_or(key).to_uppercase(), Cell::Label(key.clone())));
            }
            columns.extend(extras.show_labels.then(|| Column::new("LABELS", Cell::Selector("metadata.labels".into()))));
            Table::new(cluster, lens, &columns, &objects, self.several_kinds || extras.show_kind)
        };
        self.objects.chunk_by(|a, b| a.kind() == b.kind()).map(table).collect()
    }

    /// Fails if some names were not there. Call it once the rest is shown.
    pub fn finish(self) -> Result<()> {
        if self.missing.is_empty() { Ok(()) } else { wrong(self.missing.join("\n")) }
    }
}

impl Table {
    pub fn new(cluster: &Cluster, lens: Lens<'_>, columns: &[Column], objects: &[&Object], names_kinds: bool) -> Self {
        let now = gather_time(cluster);
        let rows = each(objects, lens, |object, root| {
            let name = if names_kinds { names::qualified(object) } else { object.name().to_owned() };
            columns::cells(columns, lens, object, root, &name, now)
        });
        Self { headings: columns.iter().map(|column| column.heading.clone()).collect(), rows }
    }
}

/// Objects that lack the field come first. Each kind stays together.
fn sort(objects: &mut [&Object], lens: Lens<'_>, field: &str) -> Result<()> {
    let (path, mut is_found) = (Path::parse(field)?, objects.is_empty());
    for objects in objects.chunk_by_mut(|a, b| a.kind() == b.kind()) {
        let keys = each(objects, lens, |_, root| SortKey::of(path.select(&root.to_json()).first().copied()));
        is_found |= keys.iter().any(|key| *key != SortKey::Missing);
        let mut pairs: Vec<_> = keys.into_iter().zip(objects.iter().copied()).collect();
        pairs.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        objects.iter_mut().zip(pairs).for_each(|(place, (_, object))| *place = object);
    }
    if is_found { Ok(()) } else { wrong(format!("none of these objects has a field {field} to sort by")) }
}

#[derive(PartialEq, PartialOrd)]
enum SortKey {
    Missing,
    /// Also a quantity, such as `10Gi`. Always finite.
    Number(f64),
    /// Runs of digits and of other characters, the former by length first, so that `a2` comes before `a10`.
    Text(Vec<(bool, usize, Vec<u8>)>),
}

impl SortKey {
    fn of(value: Option<&Value>) -> Self {
        let Some(text) = value.filter(|value| !value.is_null()).map(super::jsonpath::plain) else {
            return Self::Missing;
        };
        if let Some(number) = parse_quantity(&text).filter(|number| number.is_finite()) {
            return Self::Number(number);
        }
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
            let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
            if run[0].is_ascii_digit() { (false, digits.len(), digits.to_vec()) } else { (true, 0, run.to_vec()) }
        });
        Self::Text(runs.collect())
    }
}
