//! `logs`: a container's log with its rotated parts, or a node's journals, as one stream.

use std::collections::{BTreeSet, HashMap, VecDeque};

use serde::Serialize;

use super::selector::Selector;
use super::{Lens, Notes, Period, QueryError, Result, describe, fits, gather_time, get, names, suggestion, wrong};
use crate::index::{Chunk, Cluster, Kind, Log, Object};
use crate::layout::names_node_on_each_line;
use crate::logs::{Origin, parse_line, parse_line_with_node};
use crate::time::Timestamp;
use crate::time::Window;
use crate::views::status::{annotation, condition_status, text};

pub struct Request {
    /// A pod, a workload as `KIND/NAME`, or `node/NAME`.
    pub target: Option<String>,
    /// Labels, in place of a target.
    pub selector: Option<String>,
    pub namespace: Option<String>,
    pub container: Option<String>,
    pub all_containers: bool,
    pub previous: bool,
    pub unit: Vec<String>,
    pub tail: Option<usize>,
    /// Keep the time that the kubelet or the journal put before each line.
    pub timestamps: bool,
    pub period: Period,
}

#[derive(Serialize)]
pub struct Line<'l> {
    /// Its container or unit.
    #[serde(skip)]
    pub label: &'l str,
    pub time: Option<Timestamp>,
    pub path: &'l str,
    pub line: u64,
    pub text: String,
    #[serde(skip)]
    origin: (&'l Log, &'l Chunk),
}

/// The logs that follow one another to make a container's run or a unit's journal, oldest first.
struct Stream<'l> {
    label: String,
    parts: Vec<&'l Log>,
}

/// Reads a stream, a chunk at a time.
struct Cursor<'l> {
    label: &'l str,
    /// Each with the time at which the next part takes over.
    chunks: VecDeque<(&'l Log, &'l Chunk, Option<Timestamp>)>,
    ready: VecDeque<Line<'l>>,
    /// A line that has no time or host goes with the line before.
    time: Option<Timestamp>,
    is_ours: Option<bool>,
}

/// The lines of the latest moment, by the file that first had each. A gather may hold one journal twice: by itself,
/// and among those of all control plane nodes.
#[derive(Default)]
struct Seen<'l> {
    time: Option<Timestamp>,
    paths: HashMap<String, &'l str>,
}

impl<'l> Seen<'l> {
    fn is_copy(&mut self, line: &Line<'l>) -> bool {
        if std::mem::replace(&mut self.time, line.time) != line.time {
            self.paths.clear();
        }
        line.time.is_some() && *self.paths.entry(line.text.clone()).or_insert(line.path) != line.path
    }
}

/// Lines are chosen by their times and hosts alone, so only the chunks of those that are shown need masking.
struct Masker<'a> {
    lens: Lens<'a>,
    timestamps: bool,
    /// For each log, the chunk that was last masked, and its lines.
    chunks: HashMap<*const Log, (*const Chunk, Vec<String>)>,
}

impl Masker<'_> {
    fn mask<'l>(&mut self, line: Line<'l>) -> Line<'l> {
        if !self.lens.is_masked() {
            return line;
        }
        let (log, chunk) = line.origin;
        let (known, texts) = self.chunks.entry(log).or_insert((std::ptr::null(), Vec::new()));
        if !std::ptr::eq(*known, chunk) {
            let parse = if names_node_on_each_line(&log.path) { parse_line_with_node } else { parse_line };
            let bytes = self.lens.chunk(log, chunk);
            let text = |raw| if self.timestamps { String::from_utf8_lossy(raw) } else { parse(raw).text };
            (*known, *texts) = (chunk, lines(&bytes).map(text).map(String::from).collect());
        }
        Line { text: texts.get((line.line - chunk.first_line) as usize).cloned().unwrap_or_default(), ..line }
    }
}

struct Filter<'a> {
    cluster: &'a Cluster,
    window: Window,
    node: Option<&'a str>,
    timestamps: bool,
}

/// Hands each line to `take`, oldest first.
pub fn stream<E: From<QueryError>>(
    cluster: &Cluster,
    lens: Lens<'_>,
    request: &Request,
    notes: &mut Notes,
    mut take: impl FnMut(Line<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let logs = cluster.logs();
    let target = request.target.as_deref().unwrap_or_default();
    let (kind, name) = match target.split_once('/') {
        Some((kind, name)) => (names::kind(cluster, kind)?, name),
        None => (Kind::parse("Pod"), target),
    };
    let node = kind.is("", "Node").then(|| cluster.node_for_host(name).map_or(name, Object::name));
    let streams = match (node, &request.selector) {
        (Some(node), _) => request.journals(cluster, logs, node)?,
        (None, Some(selector)) => request.selected(cluster, lens, logs, selector, notes)?,
        (None, None) => {
            let pod = request.pod(cluster, logs, &kind, name, notes)?;
            request.containers(cluster, logs, pod, notes)?
        }
    };
    let filter =
        Filter { cluster, window: request.period.at(gather_time(cluster))?, node, timestamps: request.timestamps };
    let mut cursors: Vec<_> = streams.iter().map(Cursor::new).collect();

    let (tail, mut last, mut is_empty) = (request.tail, VecDeque::new(), true);
    if let (Some(tail), [cursor], true) = (tail, &mut cursors[..], filter.window.is_open() && node.is_none()) {
        cursor.skip_to_last(tail);
    }
    let (mut seen, mut masker) =
        (Seen::default(), Masker { lens, timestamps: request.timestamps, chunks: HashMap::new() });
    while let Some(line) = earliest(&mut cursors, &filter).filter(|_| !lens.is_cancelled()) {
        if node.is_some() && seen.is_copy(&line) {
            continue;
        }
        is_empty = false;
        let Some(tail) = tail else {
            take(masker.mask(line))?;
            continue;
        };
        last.push_back(line);
        last.drain(..last.len().saturating_sub(tail));
    }
    last.into_iter().try_for_each(|line| take(masker.mask(line)))?;
    if is_empty && (node.is_some() || !streams.is_empty()) {
        notes.push(why_empty(&streams, node));
    }
    Ok(())
}

fn why_empty(streams: &[Stream<'_>], node: Option<&str>) -> String {
    let parts = || streams.iter().flat_map(|stream| &stream.parts);
    match (node, parts().filter_map(|log| log.digest.first).min(), parts().filter_map(|log| log.digest.last).max()) {
        (Some(node), ..) => format!("No such lines from {node} were gathered. Try: oc adm node-logs {node}"),
        (_, Some(first), Some(last)) => format!("No lines in that time: the log runs from {first} to {last}."),
        _ if parts().next().is_none() => "The bundle has no log of this run. Try the other, with or without -p.".into(),
        _ if parts().all(|log| log.text.is_empty()) => "The gathered log is empty.".into(),
        _ => "The log's lines have no times to choose by.".into(),
    }
}

fn earliest<'l>(cursors: &mut [Cursor<'l>], filter: &Filter<'_>) -> Option<Line<'l>> {
    cursors.iter_mut().for_each(|cursor| cursor.fill(filter));
    let waiting = cursors.iter_mut().filter(|cursor| !cursor.ready.is_empty());
    waiting.min_by_key(|cursor| cursor.ready[0].time).and_then(|it| it.ready.pop_front())
}

impl Request {
    fn journals<'l>(&self, cluster: &Cluster, logs: &'l [Log], node: &str) -> Result<Vec<Stream<'l>>> {
        let mut streams = Vec::new();
        for log in logs {
            if let Origin::Journal { unit, node: own } = &log.origin
                && own.as_ref().is_none_or(|own| own == node)
            {
                streams.push(Stream { label: unit.clone(), parts: vec![log] });
            }
        }
        let nodes = Kind::parse("Node");
        if !cluster.of_kind(&nodes).is_empty() {
            names::object(cluster, &nodes, None, node)?;
        }
        let units: BTreeSet<_> = streams.iter().map(|stream| &*stream.label).collect();
        let wanted: Vec<_> = self.unit.iter().map(|unit| unit.trim_end_matches(".service")).collect();
        if let Some(unit) = wanted.iter().find(|unit| !units.contains(**unit)) {
            let hint = match units.contains("") {
                true => " by itself; leave out -u for the journal of all units".to_owned(),
                false => suggestion(unit, units),
            };
            return wrong(format!("the journal of unit \"{unit}\" was not gathered{hint}"));
        }
        streams.retain(|stream| wanted.is_empty() || wanted.contains(&&*stream.label));
        Ok(streams)
    }

    /// The logs of every pod with these labels. One that lacks its log does not keep the others' back.
    fn selected<'l>(
        &self,
        cluster: &Cluster,
        lens: Lens<'_>,
        logs: &'l [Log],
        selector: &str,
        notes: &mut Notes,
    ) -> Result<Vec<Stream<'l>>> {
        let (kind, namespace) = (Kind::parse("Pod"), self.namespace.as_deref());
        let pods = get::select(
            &get::listing(cluster, &kind, namespace),
            lens,
            &Selector::parse(selector)?,
            &Selector::default(),
        );
        let coverage = cluster.coverage(&kind, names::exact(namespace));
        if pods.is_empty() {
            notes.push(names::nothing_found(cluster, &kind, namespace));
        } else if !coverage.is_whole() {
            notes.push(format!("There may be more pods: {}.", coverage.reason));
        }
        let (mut streams, mut lacking) = (Vec::new(), Vec::new());
        for pod in pods {
            let in_full =
                |Stream { label, parts }| Stream { label: [pod.namespace(), pod.name(), &label].join("/"), parts };
            match self.containers(cluster, logs, (pod.namespace(), pod.name()), notes) {
                Ok(own) => streams.extend(own.into_iter().map(in_full)),
                Err(error) => lacking.push(error.to_string()),
            }
        }
        if streams.is_empty() && !lacking.is_empty() {
            return wrong(lacking.join("\n"));
        }
        notes.extend(lacking);
        Ok(streams)
    }

    /// The namespace and name of the pod that stands for an object.
    fn pod<'a>(
        &self,
        cluster: &'a Cluster,
        logs: &'a [Log],
        kind: &Kind,
        name: &str,
        notes: &mut Notes,
    ) -> Result<(&'a str, &'a str)> {
        let logged = || logs.iter().filter_map(Log::container).map(|(namespace, pod, _)| (namespace, pod));
        match names::object(cluster, kind, self.namespace.as_deref(), name) {
            Ok(pod) if kind.is("", "Pod") => Ok((pod.namespace(), pod.name())),
            Ok(owner) => {
                let has_log = |pod: &Object| logged().any(|it| it == (pod.namespace(), pod.name()));
                Ok((owner.namespace(), pod_of(cluster, owner, has_log, notes)?.name()))
            }
            // Some collectors keep a log without its Pod.
            Err(error) => logged()
                .find(|(namespace, pod)| *pod == name && fits(self.namespace.as_deref(), namespace))
                .filter(|(namespace, _)| cluster.get(kind, namespace, name).is_none())
                .ok_or(error),
        }
    }

    fn containers<'l>(
        &self,
        cluster: &Cluster,
        logs: &'l [Log],
        (namespace, pod): (&str, &str),
        notes: &mut Notes,
    ) -> Result<Vec<Stream<'l>>> {
        let all = logs.iter().filter_map(|log| Some((log.container()?, log)));
        let own: Vec<_> = all.filter(|((space, name, _), _)| (*space, *name) == (namespace, pod)).collect();
        let gathered: BTreeSet<_> = own.iter().map(|((.., container), _)| *container).collect();
        let Some(&first_gathered) = gathered.first() else {
            let lack = match logs.iter().any(|log| log.origin == Origin::Unknown) {
                true => {
                    format!("no log is known to be from pod {namespace}/{pod}, but `mgtriage grep` searches all text")
                }
                false => format!("no log of pod {namespace}/{pod} was gathered"),
            };
            return wrong(format!("{lack}; try: oc adm inspect ns/{namespace}"));
        };
        let names = gathered.iter().map(|name| if name.is_empty() { "one that is not named" } else { name });
        let listed = Vec::from_iter(names).join(", ");
        let root = cluster.get(&Kind::parse("Pod"), namespace, pod).map(Object::root);
        let default = root.and_then(|root| {
            annotation(root, "kubectl.kubernetes.io/default-container")
                .or_else(|| root.text_at("spec.containers.0.name"))
        });
        let asked = self.container.as_deref();
        let chosen = asked.or(default.as_deref().filter(|name| gathered.contains(name))).unwrap_or(first_gathered);
        if !gathered.contains(chosen) && gathered.last() == Some(&"") {
            return wrong(format!("the log of pod {pod} does not say which container wrote it; leave out -c"));
        } else if !gathered.contains(chosen) {
            let guess = suggestion(chosen, gathered);
            return wrong(format!(
                "the bundle has no log of container \"{chosen}\" in pod {pod}, only of {listed}{guess}"
            ));
        }
        if asked.is_none() && !self.all_containers && gathered.len() > 1 {
            notes.push(format!("Defaulted container \"{chosen}\" out of: {listed}"));
        }
        let stream = |label: &'l str| {
            let parts = own.iter().filter(|((.., container), _)| *container == label).map(|(_, log)| *log);
            Stream { label: label.into(), parts: one_run(parts.collect(), self.previous) }
        };
        let streams: Vec<_> =
            gathered.into_iter().filter(|name| self.all_containers || *name == chosen).map(stream).collect();
        if self.previous && streams.iter().all(|stream| stream.parts.is_empty()) {
            return wrong(format!("the bundle has no log of a previous run of container \"{chosen}\" in pod {pod}"));
        }
        Ok(streams)
    }
}

/// One of a workload's pods: one with a log, and of those one in trouble.
fn pod_of<'c>(
    cluster: &'c Cluster,
    owner: &Object,
    has_log: impl Fn(&Object) -> bool,
    notes: &mut Notes,
) -> Result<&'c Object> {
    let (subject, candidates) = (owner.subject(), cluster.in_namespace(&Kind::parse("Pod"), owner.namespace()));
    let is_owned = |pod: &&Object| describe::owners(cluster, pod).iter().any(|(owner, _)| *owner == subject);
    let pods: Vec<_> = candidates.iter().filter(is_owned).collect();
    let rank = |pod: &&&Object| {
        (!has_log(pod), text(pod.root(), "status.phase") != "Running", condition_status(pod.root(), "Ready") == "True")
    };
    let Some(pod) = pods.iter().min_by_key(rank) else { return wrong(format!("the bundle has no pod of {subject}")) };
    if pods.len() > 1 {
        notes.push(format!("Found {} pods, using pod/{}", pods.len(), pod.name()));
    }
    Ok(pod)
}

/// The parts of the current or the previous run, oldest first. A rotated part belongs to the previous run if it began
/// before that ended.
fn one_run(mut parts: Vec<&Log>, previous: bool) -> Vec<&Log> {
    let previous_end = parts.iter().filter(|log| log.previous).filter_map(|log| log.digest.last).max();
    let is_previous =
        |log: &Log| log.previous || (log.rotated && log.digest.first.is_some() && log.digest.first <= previous_end);
    parts.retain(|log| !log.text.is_empty() && is_previous(log) == previous);
    parts.sort_by_key(|log| (!log.rotated, log.digest.first));
    parts
}

impl<'l> Cursor<'l> {
    fn new(stream: &'l Stream<'l>) -> Self {
        let mut chunks = VecDeque::new();
        for (position, &log) in stream.parts.iter().enumerate() {
            // Parts may repeat one another's lines. One that lies within this part does not replace its end.
            let next = stream.parts.get(position + 1).filter(|next| next.digest.last >= log.digest.last);
            chunks.extend(log.text.iter().map(|chunk| (log, chunk, next.and_then(|next| next.digest.first))));
        }
        Self { label: &stream.label, chunks, ready: VecDeque::new(), time: None, is_ours: None }
    }

    /// Passes over chunks that cannot hold any of the last lines.
    fn skip_to_last(&mut self, lines: usize) {
        let Some(&(last_log, last, _)) = self.chunks.back() else { return };
        let is_enough = |(log, chunk, _): &(&Log, &Chunk, _)| {
            std::ptr::eq(*log, last_log) && last.first_line - chunk.first_line > lines as u64
        };
        self.chunks.drain(..self.chunks.iter().rposition(is_enough).unwrap_or(0));
    }

    fn fill(&mut self, filter: &Filter<'_>) {
        while self.ready.is_empty() {
            let Some((log, chunk, end)) = self.chunks.pop_front() else { break };
            let (bytes, now) = (chunk.bytes(), gather_time(filter.cluster));
            let node = filter.node.filter(|_| mixes_nodes(log));
            let parse = if names_node_on_each_line(&log.path) { parse_line_with_node } else { parse_line };
            for (raw, line) in lines(&bytes).zip(chunk.first_line..) {
                let parsed = parse(raw);
                self.time = parsed.time_at(now).or(self.time);
                if let (Some(node), Some(host)) = (node, &parsed.host) {
                    self.is_ours = Some(is_host_of(filter.cluster, host, node));
                }
                let is_foreign = node.is_some() && self.is_ours != Some(true);
                let is_repeated = end.zip(self.time).is_some_and(|(end, time)| time >= end);
                if !is_foreign && !is_repeated && filter.window.holds(self.time) {
                    let text = if filter.timestamps { String::from_utf8_lossy(raw) } else { parsed.text };
                    self.ready.push_back(Line {
                        label: self.label,
                        time: self.time,
                        path: &log.path,
                        line,
                        text: text.into_owned(),
                        origin: (log, chunk),
                    });
                }
            }
        }
    }
}

/// Whether it is a journal that leaves it to each line to say whose it is.
pub fn mixes_nodes(log: &Log) -> bool {
    matches!(log.origin, Origin::Journal { node: None, .. })
}

/// Whether a journal's host is this node.
pub fn is_host_of(cluster: &Cluster, host: &str, node: &str) -> bool {
    host == node || cluster.node_for_host(host).is_some_and(|known| known.name() == node)
}

/// Without their endings.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let unended = (!bytes.is_empty() && !bytes.ends_with(b"\n")).then_some(bytes.len());
    memchr::memchr_iter(b'\n', bytes).chain(unended).scan(0, |start, end| {
        let line = &bytes[std::mem::replace(start, end + 1)..end];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    })
}
