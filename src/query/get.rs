//! `get`, as `oc get` does it.

use std::cmp::Ordering;

use rayon::prelude::*;
use serde_json::Value;

use super::cells::Cell;
use super::columns::{self, Column};
use super::jsonpath::{Path, Template};
use super::selector::{self, Selector};
use super::{Result, Sink, dump, fits, gather_time, names, suggestion, table, wrong};
use crate::document::Node;
use crate::formats::parse_quantity;
use crate::index::{Cluster, Kind, Object};
use crate::text::count;

const FORMATS: [&str; 6] = ["wide", "yaml", "json", "name", "jsonpath=", "custom-columns="];

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    choice: Choice,
    /// wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADING:PATH,...
    #[arg(long, short, value_name = "FORMAT")]
    output: Option<String>,
    /// Sort by this field, such as .metadata.creationTimestamp
    #[arg(long, value_name = "JSONPATH")]
    sort_by: Option<String>,
    /// Leave out the headings
    #[arg(long)]
    no_headers: bool,
    /// Add a column with all labels
    #[arg(long)]
    show_labels: bool,
    /// Add a column for each of these labels
    #[arg(long, short = 'L', value_name = "KEY", value_delimiter = ',')]
    label_columns: Vec<String>,
    /// Put the kind before each name
    #[arg(long)]
    show_kind: bool,
    /// Keep metadata.managedFields in YAML and JSON
    #[arg(long)]
    show_managed_fields: bool,
}

/// Which objects: the arguments that `get` and `describe` share.
#[derive(clap::Args)]
pub struct Choice {
    /// KIND[,KIND...] [NAME...], or KIND/NAME...
    #[arg(required = true, value_name = "WHAT")]
    words: Vec<String>,
    /// The namespace; * matches anything [default: default]
    #[arg(long, short)]
    namespace: Option<String>,
    /// Every namespace
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    /// Only those with these labels, such as 'app=web,tier in (a,b)'
    #[arg(long, short = 'l')]
    selector: Option<String>,
    /// Only those with these fields, such as status.phase!=Running
    #[arg(long, value_name = "SELECTOR")]
    field_selector: Option<String>,
    /// Pass over names that are not there
    #[arg(long)]
    ignore_not_found: bool,
}

pub struct Chosen<'c> {
    pub objects: Vec<&'c Object>,
    /// One object was asked for by name, so it is not printed as a list.
    is_single: bool,
    several_kinds: bool,
    /// The complaints about names that are not there, to be made once the rest is printed.
    missing: Vec<String>,
}

impl Chosen<'_> {
    pub fn finish(self) -> Result<()> {
        if self.missing.is_empty() { Ok(()) } else { wrong(self.missing.join("\n")) }
    }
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
    pub fn choose<'c>(&self, cluster: &'c Cluster, naming: Naming, sink: &mut dyn Sink) -> Result<Chosen<'c>> {
        let parse = |text: &Option<String>| text.as_deref().map_or(Ok(Selector::default()), Selector::parse);
        let (labels, fields) = (parse(&self.selector)?, parse(&self.field_selector)?);
        let (mut targets, mut notes) = (names::targets(cluster, &self.words)?, Vec::new());
        for (kind, _) in &mut targets {
            if let Some(twin) = gathered_twin(cluster, kind) {
                notes.push(format!("These were gathered as {}, and have that API's fields.", cluster.resource(&twin)));
                *kind = twin;
            }
        }
        let given = self.namespace.as_deref().filter(|_| !self.all_namespaces);
        let namespace = self.listed_namespace();
        let coverage = |kind| cluster.coverage(kind, names::exact(namespace));
        let mut chosen = Chosen {
            objects: Vec::new(),
            is_single: matches!(targets[..], [(_, Some(_))]),
            several_kinds: targets.iter().any(|(kind, _)| *kind != targets[0].0),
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
            let selected = select(&all, &labels, &fields);
            if selected.is_empty() && !all.is_empty() {
                let is_unknown =
                    |key: &&str| all.iter().all(|it| selector::field(it.load_whole().root(), key).is_none());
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
        notes.iter().for_each(|note| sink.note(note));
        Ok(chosen)
    }
}

/// Two APIs serve the same events. The other one, if the bundle has them only from that.
fn gathered_twin(cluster: &Cluster, kind: &Kind) -> Option<Kind> {
    let apis = ["Event", "Event.events.k8s.io"].map(Kind::parse);
    let is_lacking = apis.contains(kind) && cluster.of_kind(kind).is_empty();
    apis.into_iter().find(|api| is_lacking && !cluster.of_kind(api).is_empty())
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

pub(super) fn select<'c>(objects: &[&'c Object], labels: &Selector, fields: &Selector) -> Vec<&'c Object> {
    if labels.is_empty() && fields.is_empty() {
        return objects.to_vec();
    }
    let verdicts = each(objects, |_, root| labels.selects_labels(root) && fields.selects_fields(root));
    objects.iter().zip(verdicts).filter(|(_, selected)| *selected).map(|(object, _)| *object).collect()
}

/// Reads each object without keeping it.
fn each<T: Send>(objects: &[&Object], read: impl Fn(&Object, Node<'_>) -> T + Sync) -> Vec<T> {
    objects.par_iter().with_min_len(64).map(|object| read(object, object.load_whole().root())).collect()
}

pub fn run(request: &Request, cluster: &Cluster, sink: &mut dyn Sink) -> Result<()> {
    let format = request.output.as_deref().unwrap_or_default();
    let (format, argument) = format.split_once('=').unwrap_or((format, ""));
    if !format.is_empty() && !FORMATS.iter().any(|known| known.trim_end_matches('=') == format) {
        return wrong(format!("-o takes {}, not \"{format}\"{}", FORMATS.join(", "), suggestion(format, FORMATS)));
    }
    let event = Kind::parse("Event");
    let mut chosen = request.choice.choose(cluster, Naming::Whole, sink)?;
    let is_for_events = names::kind(cluster, &request.choice.words[0]).is_ok_and(|kind| kind == event);
    if is_for_events
        && cluster.of_kind(&event).is_empty()
        && cluster.events().iter().all(|it| it.object.is_none())
        && !cluster.events().is_empty()
    {
        sink.note("The bundle has summaries of events instead, which `mgtriage events` shows.");
    }
    if let Some(path) = &request.sort_by {
        sort(&mut chosen.objects, path)?;
    }
    if chosen.is_single && chosen.objects.is_empty() {
        return chosen.finish();
    }
    let (objects, managed_fields) = (&chosen.objects, request.show_managed_fields);
    let whole = |managed_fields| {
        let mut values = each(objects, |object, root| dump::value(object, root, managed_fields));
        if chosen.is_single { values.remove(0) } else { dump::list(values) }
    };
    let text = match format {
        "name" => objects.iter().map(|object| names::qualified(object) + "\n").collect(),
        "json" => dump::json(&whole(managed_fields)),
        "yaml" => {
            let texts = each(objects, |object, root| dump::yaml(object, &dump::value(object, root, managed_fields)));
            if chosen.is_single { texts.concat() } else { dump::yaml_list(&texts) }
        }
        "jsonpath" if argument.is_empty() => {
            return wrong("give the template too, as in -o jsonpath='{.metadata.name}'");
        }
        "jsonpath" => Template::parse(argument)?.render(&whole(true)),
        "custom-columns" => request.table(&columns::custom(argument)?, objects, false, false, cluster),
        _ => {
            let mut tables = Vec::new();
            for objects in objects.chunk_by(|a, b| a.kind() == b.kind()) {
                let objects = &mut objects.to_vec();
                // The API server lists these in the order in which they are tried.
                if request.sort_by.is_none() && objects[0].kind().is("flowcontrol.apiserver.k8s.io", "FlowSchema") {
                    _ = sort(objects, ".spec.matchingPrecedence");
                }
                let columns = request.columns(cluster, objects[0], format == "wide");
                let spans_namespaces = names::exact(request.choice.listed_namespace()).is_none();
                let namespaces = spans_namespaces && !objects[0].namespace().is_empty();
                tables.push(request.table(
                    &columns,
                    objects,
                    namespaces,
                    chosen.several_kinds || request.show_kind,
                    cluster,
                ));
            }
            tables.join(if request.no_headers { "" } else { "\n" })
        }
    };
    sink.write(&text)?;
    chosen.finish()
}

impl Request {
    fn columns(&self, cluster: &Cluster, example: &Object, wide: bool) -> Vec<Column> {
        let mut columns = columns::of_kind(cluster, example, wide);
        for key in &self.label_columns {
            columns.push(Column::new(&key.rsplit('/').next().unwrap_or(key).to_uppercase(), Cell::Label(key.clone())));
        }
        columns.extend(self.show_labels.then(|| Column::new("LABELS", Cell::Selector("metadata.labels".into()))));
        columns
    }

    fn table(
        &self,
        columns: &[Column],
        objects: &[&Object],
        namespaces: bool,
        kinds: bool,
        cluster: &Cluster,
    ) -> String {
        let now = gather_time(cluster);
        let mut rows = each(objects, |object, root| {
            let name = if kinds { names::qualified(object) } else { object.name().to_owned() };
            let namespace = namespaces.then(|| object.namespace().to_owned());
            namespace.into_iter().chain(columns::cells(columns, object, root, &name, now)).collect()
        });
        if !self.no_headers {
            let headings = namespaces.then_some("NAMESPACE").into_iter().chain(columns.iter().map(|it| &*it.heading));
            rows.insert(0, headings.map(String::from).collect());
        }
        table::align(rows)
    }
}

/// Objects that lack the field come first. Each kind stays together.
fn sort(objects: &mut [&Object], field: &str) -> Result<()> {
    let (path, mut is_found) = (Path::parse(field)?, objects.is_empty());
    for objects in objects.chunk_by_mut(|a, b| a.kind() == b.kind()) {
        let keys = each(objects, |_, root| SortKey::of(path.select(&root.to_json()).first().copied()));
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
